//! A language's messages, in a Fluent bundle.
//!
//! The build joins a folder into one Fluent file, with the messages in the English order. So the code
//! knows a message by its place, and a page downloads no table of ids.

use std::borrow::Cow;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::resolver::errors::{ReferenceKind, ResolverError};
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

use crate::locale::{self, GROUPED_FROM};

pub(crate) struct Catalogue {
    file: Arc<FluentResource>,
    bundle: FluentBundle<Arc<FluentResource>>,
}

impl Catalogue {
    /// Refuses a text that is not Fluent, or that has not this many messages and terms.
    pub(crate) fn parse(text: String, entries: usize, locale: &'static str) -> Option<Self> {
        let file = Arc::new(FluentResource::try_new(text).ok()?);
        let mut bundle = FluentBundle::new_concurrent(vec![locale.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(one_paragraph));
        bundle.set_formatter(Some(grouped));
        bundle.add_builtins().ok()?;
        (bundle.add_function("DATETIME", move |values, options| {
            date(locale, values, options).into()
        }))
        .ok()?;
        // The messages share an id. Only the parts and the terms are looked up by theirs.
        let repeats = bundle.add_resource(file.clone()).err().unwrap_or_default();
        let is_shared = |repeat| matches!(repeat, FluentError::Overriding { id, .. } if id == "m");
        (repeats.into_iter().all(is_shared) && file.entries().count() == entries)
            .then_some(Self { file, bundle })
    }

    /// Words the first attribute that is asked for, or else the message's own text. `arguments` holds
    /// the plain variables, and `form` is asked for any other that turns out to be needed.
    pub(crate) fn word(
        &self,
        place: u16,
        is_asked: impl Fn(&str) -> bool,
        mut arguments: FluentArgs,
        form: impl Fn(&str) -> Option<String>,
    ) -> Option<String> {
        let Entry::Message(message) = self.file.get_entry(place.into())? else {
            return None;
        };
        let asked = message.attributes.iter().find(|it| is_asked(it.id.name));
        let pattern = asked.map(|it| &it.value).or(message.value.as_ref())?;
        let mut errors = Vec::new();
        let mut text = (self.bundle).format_pattern(pattern, Some(&arguments), &mut errors);
        if !errors.is_empty() {
            for variable in errors.drain(..).filter_map(missing_variable) {
                let value = form(&variable);
                arguments.set(variable, value);
            }
            text = (self.bundle).format_pattern(pattern, Some(&arguments), &mut errors);
        }
        Some(text.into_owned())
    }
}

fn missing_variable(error: FluentError) -> Option<String> {
    match error {
        FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable { id })) => {
            Some(id)
        }
        _ => None,
    }
}

/// A message may be broken over lines, and is still one paragraph.
fn one_paragraph(text: &str) -> Cow<'_, str> {
    match text.contains('\n') {
        true => text.replace('\n', " ").into(),
        false => text.into(),
    }
}

/// `DATETIME`, which `fluent-bundle` leaves to its host. A date reaches it as `2026-12-25`.
fn date(tag: &str, values: &[FluentValue], options: &FluentArgs) -> Option<String> {
    fn text<'a>(value: &'a FluentValue) -> &'a str {
        match value {
            FluentValue::String(text) => text,
            _ => "",
        }
    }
    let options = Vec::from_iter(options.iter().map(|(name, value)| (name, text(value))));
    let date = text(values.first()?).parse().ok()?;
    Some(locale::date(tag, date, &options))
}

/// `fluent-bundle` writes a number's digits, and leaves the grouping of them to its host.
fn grouped(value: &FluentValue, memoizer: &IntlLangMemoizer) -> Option<String> {
    match value {
        FluentValue::Number(it) if it.options.use_grouping && it.value as usize >= GROUPED_FROM => {
            let word = |Tag(tag): &Tag| locale::number(tag, it.value as u64, 0);
            memoizer.with_try_get((), word).ok()
        }
        _ => None,
    }
}

/// A bundle's locale, which its formatter can learn only from the memoizer.
struct Tag(String);

impl Memoizable for Tag {
    type Args = ();
    type Error = ();

    fn construct(locale: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Ok(Self(locale.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str =
        "moves = { $moves ->\n [one] Un paso\n *[other] { $moves }\n  pasos\n}\n-name = Español\n";

    fn parse(text: &str) -> Option<Catalogue> {
        Catalogue::parse(text.to_owned(), 2, "es")
    }

    #[test]
    fn a_message_over_several_lines_is_one_paragraph() {
        let arguments = FluentArgs::from_iter([("moves", 12_000)]);
        let text = parse(TEXT).unwrap().word(0, |_| false, arguments, |_| None);
        assert_eq!(text.unwrap(), "12.000 pasos");
    }

    #[test]
    fn a_damaged_catalogue_is_refused() {
        for text in [
            "",
            "<!doctype html>\n<title>404</title>",
            "Not found",
            "error = 404",
            "a = Twice\na = Twice",
            &format!("{TEXT}<script></script>"),
        ] {
            assert!(parse(text).is_none(), "{text}");
        }
        for end in 0..TEXT.find("Español").unwrap() {
            assert!(parse(&TEXT[..end]).is_none(), "{end}");
        }
    }
}
