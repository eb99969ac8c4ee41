//! Reading JSON field by field, so that one unknown value costs only itself.

use std::collections::BTreeMap;

use fifteen_messages::{Message, m};
use serde::de::DeserializeOwned;

use serde_json::value::RawValue;

const MOST_QUOTED: usize = 40;
const MOST_DETAIL: usize = 120;

/// Reads an object, leaving out each field that cannot be read and that `may_default`. Gives the
/// names of those with the value.
///
/// # Errors
/// They name the field.
pub(super) fn read<T: DeserializeOwned>(
    text: &str,
    may_default: fn(&str) -> bool,
) -> Result<(T, Vec<String>), Message> {
    let bad_text = |error| {
        Message::from(m::FileBadText {
            detail: detail(&error),
        })
    };
    let whole = match serde_json::from_str(text) {
        Ok(value) => return Ok((value, Vec::new())),
        Err(error) => error,
    };
    let Ok(fields) = serde_json::from_str::<BTreeMap<String, &RawValue>>(text) else {
        return Err(bad_text(whole));
    };
    let (mut kept, mut left_out) = (Vec::new(), Vec::new());
    for (name, value) in fields {
        let field = format!(
            "{}:{}",
            serde_json::to_string(&name).unwrap_or_default(),
            value.get()
        );
        // Alone in an object that is left open, a good field meets only the end of the text.
        match serde_json::from_str::<T>(&format!("{{{field}"))
            .err()
            .filter(|error| !error.is_eof())
        {
            None => kept.push(field),
            Some(_) if may_default(&name) => left_out.push(name),
            Some(error) => {
                return Err(m::FileBadField {
                    field: shortened(&name, MOST_QUOTED),
                    detail: format!(
                        "{}: {}",
                        shortened(value.get(), MOST_QUOTED),
                        detail(&error)
                    ),
                }
                .into());
            }
        }
    }
    if left_out.is_empty() {
        return Err(bad_text(whole));
    }
    let value = serde_json::from_str(&format!("{{{}}}", kept.join(","))).map_err(bad_text)?;
    Ok((value, left_out))
}

/// The text of the value that these names lead to, from object to object.
pub(super) fn member<'a>(text: &'a str, path: &[&str]) -> Option<&'a str> {
    path.iter().try_fold(text, |text, name| {
        Some(
            serde_json::from_str::<BTreeMap<String, &RawValue>>(text)
                .ok()?
                .remove(*name)?
                .get(),
        )
    })
}

/// The error's own words, without its place or what it found. Serde quotes that with `Debug`, which
/// prints nothing on the published site.
pub(super) fn detail(error: &serde_json::Error) -> String {
    let words = error.to_string();
    let words = words
        .rsplit_once(" at line ")
        .map_or(&*words, |(words, _)| words);
    let expected = words.rfind(", expected ").map_or(0, |comma| comma + 2);
    shortened(words[expected..].trim(), MOST_DETAIL)
}

/// Makes words that may quote the file short and plain.
fn shortened(words: &str, most_letters: usize) -> String {
    let plain = |letter: char| {
        if letter.is_alphanumeric() || matches!(letter, ' '..='~') {
            letter
        } else {
            '?'
        }
    };
    let mut short: String = words.chars().take(most_letters).map(plain).collect();
    if words.chars().nth(most_letters).is_some() {
        short.push('…');
    }
    short
}
