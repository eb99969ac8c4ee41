//! A code from the outside: its format, length and checksum, and its link.

use std::ops::Range;

use super::bits::{ALPHABET, worth};
use super::timed::MAX_SOLVE_TEXT;

/// What stands before a challenge's code in a site's link.
pub(super) const SITE_MARK: &str = "#c=";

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
    /// Of [`Dailies`](super::Dailies). Quoted-printable would take a hex digit after `=` for an escape.
    Dailies,
}

impl Format {
    pub(super) const fn of(first: u8) -> Result<Self, ChallengeError> {
        match first {
            b'1' => Ok(Self::First),
            b'2' => Ok(Self::Second),
            b'R' => Ok(Self::Dailies),
            b'3'..=b'9' | b'S'..=b'Z' => Err(ChallengeError::Newer),
            _ => Err(ChallengeError::Altered),
        }
    }
}

/// The code that holds a body.
pub(super) fn wrap(format: Format, body: &str) -> String {
    let (first, digit_count) = match format {
        Format::First => ("1", LENGTH_DIGITS),
        Format::Second if body.len() < LONG => ("2", 1),
        Format::Second => ("2z", LENGTH_DIGITS),
        Format::Dailies => ("R", LENGTH_DIGITS),
    };
    [
        first,
        &digits(body.len() as u64, digit_count),
        body,
        &checksum(body),
    ]
    .concat()
}

/// The format and the body of a code whose length and checksum are true.
pub(super) fn unwrap(code: &str) -> Option<(Format, &str)> {
    let (format, body) = (Format::of(code.bytes().next()?).ok()?, checked_body(code)?);
    (wrap(format, body) == code).then_some((format, body))
}

/// `kind` is `c` for a challenge, and `d` for a player's dailies.
pub(super) fn link(site: Option<&str>, kind: &str, code: &str) -> String {
    match site.and_then(|site| site.split('#').next()) {
        None | Some("") => ["dailyfifteen://", kind, "/", code].concat(),
        Some(site) => [site, "#", kind, "=", code].concat(),
    }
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

/// How many characters the code that starts so says that it has.
pub(super) fn stated_length(code: &str) -> usize {
    let Range { start, end } = length_digits(code);
    let length = code.bytes().take(end).skip(start).map(worth);
    let length = length.fold(0, |sum, digit| sum * ALPHABET.len() + digit as usize);
    end + length + CHECKSUM_DIGITS as usize
}

/// What stands between the length and the checksum, if that checksum is true of it.
pub(super) fn checked_body(code: &str) -> Option<&str> {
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
