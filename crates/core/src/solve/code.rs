//! A challenge's code from the outside: its format, length and checksum, and its place in a text.

use std::cmp::Reverse;
use std::ops::Range;

use percent_encoding::percent_decode_str;

use super::bits::{ALPHABET, worth};
use super::timed::MAX_SOLVE_TEXT;

/// What stands before the code in a site's link, and in the installed app's.
pub(super) const SITE_MARK: &str = "#c=";
const APP_MARK: &str = "dailyfifteen://c/";

const LENGTH_DIGITS: u32 = 3;
const CHECKSUM_DIGITS: u32 = 6;
/// In format 2 a length below this is one digit. Any other is this digit, and then as in format 1.
const LONG: usize = ALPHABET.len() - 1;

/// How many characters a long code has besides its body.
pub(super) const OVERHEAD: usize = 1 + (LENGTH_DIGITS + CHECKSUM_DIGITS) as usize;
/// The longest body whose length can be written.
pub(super) const LONGEST_BODY: usize = ALPHABET.len().pow(LENGTH_DIGITS) - 1;

/// Why text gives no challenge.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChallengeError {
    /// There is no link or code in the text.
    #[error("there is no challenge in the text: paste its whole link, or its code")]
    NotFound,
    /// The code has fewer characters than it says.
    #[error("this challenge is cut short: copy the whole link, or ask for it again")]
    CutShort,
    /// The checksum is wrong, or the presses do not solve the board.
    #[error("this challenge has been altered since it was made: ask for it again")]
    Altered,
    /// The code is in a later format.
    #[error("this challenge was made by a newer version: update to open it")]
    Newer,
    /// The text is over [`MAX_SOLVE_TEXT`].
    #[error("the text is over {} KiB, which is too long to be a challenge", MAX_SOLVE_TEXT / 1024)]
    TooLong,
    /// The link holds a score, and its moves were wanted.
    #[error("this link holds a result and no moves: ask for one made with Send my whole solve")]
    NoMoves,
}

/// A code's first character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    First,
    Second,
}

/// The code that holds a body.
pub(super) fn wrap(format: Format, body: &str) -> String {
    let (first, digit_count) = match format {
        Format::First => ("1", LENGTH_DIGITS),
        Format::Second if body.len() < LONG => ("2", 1),
        Format::Second => ("2z", LENGTH_DIGITS),
    };
    [
        first,
        &digits(body.len() as u64, digit_count),
        body,
        &checksum(body),
    ]
    .concat()
}

pub(super) fn link(site: Option<&str>, code: &str) -> String {
    match site.and_then(|site| site.split('#').next()) {
        None | Some("") => [APP_MARK, code].concat(),
        Some(site) => [site, SITE_MARK, code].concat(),
    }
}

/// The body of the code in a text: the first link's, or else that of the word most like a code.
pub(super) fn find_body(text: &str) -> Result<(Format, String), ChallengeError> {
    if text.len() > MAX_SOLVE_TEXT {
        return Err(ChallengeError::TooLong);
    }
    // Mail filters put a link inside one of their own.
    let text = percent_decode_str(text).decode_utf8_lossy();
    let after = |mark: &str| Some(text.find(mark)? + mark.len());
    let linked = [SITE_MARK, APP_MARK].into_iter().filter_map(after).min();
    let start = linked.or_else(|| {
        let codes = text
            .split(is_outside)
            .filter(|word| looks_like_a_code(word));
        text.find(codes.min_by_key(|word| (checked_body(word).is_none(), Reverse(word.len())))?)
    });
    unwrap(&text[start.ok_or(ChallengeError::NotFound)?..])
}

fn is_outside(letter: char) -> bool {
    !letter.is_ascii_alphanumeric()
}

fn looks_like_a_code(word: &str) -> bool {
    let has_both_cases = word.contains(|letter: char| letter.is_ascii_lowercase())
        && word.contains(|letter: char| letter.is_ascii_uppercase());
    // A short code can chance to have letters of one case.
    word.len() > OVERHEAD
        && word.starts_with(|first| matches!(first, '1'..='9'))
        && (has_both_cases || checked_body(word).is_some())
}

/// The body of the code that a text starts with.
fn unwrap(text: &str) -> Result<(Format, String), ChallengeError> {
    let (first_line, mut rest) = first_word(text);
    // A mail or a terminal may have broken the code over lines, and quoted each.
    let mut code = first_line.to_owned();
    while is_short(&code) && rest.trim_start_matches(' ').starts_with(['\r', '\n']) {
        let (word, after) = first_word(rest.trim_start_matches(['\r', '\n', ' ', '>']));
        code.push_str(word);
        rest = after;
    }
    let format = match first_line.bytes().next() {
        None | Some(b'1') => Format::First,
        Some(b'2') => Format::Second,
        Some(b'3'..=b'9') => return Err(ChallengeError::Newer),
        Some(_) => return Err(ChallengeError::Altered),
    };
    match checked_body(&code) {
        Some(body) if wrap(format, body) == code => Ok((format, body.to_owned())),
        // With a true checksum nothing is missing, whatever the length says.
        None if is_short(first_line) => Err(ChallengeError::CutShort),
        _ => Err(ChallengeError::Altered),
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_outside).unwrap_or(text.len()))
}

/// Where the digits of a code's length stand. Its body follows them.
fn length_digits(code: &str) -> Range<usize> {
    let long = LENGTH_DIGITS as usize;
    match code.as_bytes() {
        [b'2', b'z', ..] => 2..2 + long,
        [b'2', ..] => 1..2,
        _ => 1..1 + long,
    }
}

/// Whether a code has fewer characters than it says.
fn is_short(code: &str) -> bool {
    let Range { start, end } = length_digits(code);
    let length = code.bytes().take(end).skip(start).map(worth);
    let length = length.fold(0, |sum, digit| sum * ALPHABET.len() + digit as usize);
    code.len() < end + length + CHECKSUM_DIGITS as usize
}

/// What stands between the length and the checksum, if that checksum is true of it.
fn checked_body(code: &str) -> Option<&str> {
    let body =
        code.get(length_digits(code).end..code.len().checked_sub(CHECKSUM_DIGITS as usize)?)?;
    code.ends_with(&checksum(body)).then_some(body)
}

/// The 32-bit FNV-1a hash, which changes with any one character.
fn checksum(body: &str) -> String {
    let hash = body.bytes().fold(0x811C_9DC5_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    digits(hash.into(), CHECKSUM_DIGITS)
}

/// A number in base 62, highest digit first.
fn digits(number: u64, count: u32) -> String {
    let base = ALPHABET.len() as u64;
    let digit = |place| char::from(ALPHABET[(number / base.pow(place) % base) as usize]);
    (0..count).rev().map(digit).collect()
}
