//! Finding codes in text that a chat app or a mail program has been at.
//!
//! A code follows a link's mark, or is a word by itself. After a mark it is read on over anything that
//! can break a word, up to the length that it states. Then its checksum decides.

use std::borrow::Cow;
use std::cmp::Reverse;

use percent_encoding::percent_decode_str;

use super::code::{self, ChallengeError, Format, OVERHEAD};
use super::name::is_invisible;
use super::timed::MAX_SOLVE_TEXT;

/// How many redirectors a link can be inside, each of which escapes it again.
const MOST_REDIRECTORS: usize = 3;
/// An escape can leave so many letters and digits before a code, as `\u003d` does.
const LONGEST_ESCAPE: usize = 5;
/// The most bytes of a tag or an entity that is a break, such as `<wbr />` or `&#x200B;`.
const LONGEST_MARKUP: usize = 10;

/// What follows a link's mark.
#[derive(Clone)]
pub(super) struct Linked<'a> {
    /// Whether the mark is a challenge's, and not that of a player's dailies.
    pub(super) is_challenge: bool,
    /// Its first letters and digits, which tell one damaged link from another.
    pub(super) start: &'a str,
    pub(super) code: Result<String, ChallengeError>,
    /// Whether more letters or digits follow it, as a chat's next time of day can.
    has_tail: bool,
    /// Where in the text its mark is.
    at: usize,
}

impl Linked<'_> {
    /// Other sites have such marks too, as in `#c=red`.
    fn may_be_ours(&self) -> bool {
        let is_its_kind = |first: u8| first.is_ascii_digit() == self.is_challenge;
        self.start.len() > OVERHEAD || self.start.bytes().next().is_none_or(is_its_kind)
    }

    /// Whether it is only the start of a whole link on the same line.
    fn is_label_of(&self, other: &Self, text: &str) -> bool {
        let between = &text[self.at.min(other.at)..self.at.max(other.at)];
        matches!((&self.code, &other.code), (Err(_), Ok(code)) if code.starts_with(self.start))
            && !between.contains('\n')
    }
}

pub(super) fn unescaped(text: &str) -> Cow<'_, str> {
    let mut text = unfolded(text);
    for _ in 0..MOST_REDIRECTORS {
        match Some(&text)
            .filter(|it| it.contains('%'))
            .map(|it| percent_decode_str(it).into())
        {
            Some(Cow::<[u8]>::Owned(bytes)) => {
                text = String::from_utf8_lossy(&bytes).into_owned().into()
            }
            _ => break,
        }
    }
    text
}

/// Quoted-printable ends a line with `=` anywhere, in the middle of a redirector's escape too. One that
/// may be a mark's own is left.
fn unfolded(text: &str) -> Cow<'_, str> {
    let (mut joined, mut from) = (String::new(), 0);
    for (at, _) in text.match_indices('=') {
        let rest = &text[at + 1..];
        let ends_a_mark = matches!(text.as_bytes()[..at], [.., before, b'c' | b'd'] if !before.is_ascii_alphanumeric());
        if let Some(next) = rest
            .strip_prefix("\r\n")
            .or(rest.strip_prefix('\n'))
            .filter(|_| !ends_a_mark)
        {
            joined += &text[from..at];
            from = text.len() - next.len();
        }
    }
    match from {
        0 => text.into(),
        _ => (joined + &text[from..]).into(),
    }
}

/// The code of the first challenge's link, or else the word that is most like one.
pub(super) fn first_challenge(text: &str) -> Result<String, ChallengeError> {
    if text.len() > MAX_SOLVE_TEXT {
        return Err(ChallengeError::TooLong);
    }
    let text = unescaped(text);
    let whole = || {
        words(&text)
            .filter(|code| code.starts_with(['1', '2']))
            .min_by_key(|code| Reverse(code.len()))
    };
    let found = match links(&text).find(|link| link.is_challenge) {
        Some(link) => link,
        None => match whole() {
            Some(code) => return Ok(code.to_owned()),
            None => {
                let likely = text
                    .split(is_outside)
                    .filter(|word| looks_like_a_code(word));
                let start = likely
                    .min_by_key(|word| Reverse(word.len()))
                    .and_then(|word| text.find(word));
                read_on(&text[start.ok_or(ChallengeError::NotFound)?..], true)
            }
        },
    };
    match found.has_tail {
        true => Err(ChallengeError::Altered),
        false => found.code,
    }
}

/// In order. No mark is a break, so no text is read on over twice.
fn links(text: &str) -> impl Iterator<Item = Linked<'_>> {
    let starts = text
        .bytes()
        .enumerate()
        .filter(|(_, byte)| matches!(byte, b'#' | b':'));
    starts.filter_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        let is_site = rest.starts_with('#');
        let rest = after(rest, if is_site { "#" } else { "://" })?;
        let (is_challenge, rest) = after(rest, "c")
            .map(|rest| (true, rest))
            .or_else(|| Some((false, after(rest, "d")?)))?;
        let marked = after(rest, if is_site { "=" } else { "/" })?;
        let rest = past_breaks(marked);
        // Quoted-printable writes `=` as `=3D`, and may end a line before it.
        let quoted = after(rest, "3D")
            .or_else(|| after(rest, "=3D"))
            .map(past_breaks);
        let rest = quoted
            .filter(|rest| rest.starts_with(['1', '2', 'R']))
            .unwrap_or(rest);
        let mut link = Linked {
            at,
            ..read_on(rest, is_challenge)
        };
        if link.code.is_err() && marked.starts_with(char::is_whitespace) {
            link.code = Err(ChallengeError::CutShort);
        }
        (is_site || link.code.is_ok() || before.ends_with("dailyfifteen")).then_some(link)
    })
}

/// The links that are the game's own, less any that only shows a shortened copy of the one beside it.
pub(super) fn links_to_count(text: &str) -> impl Iterator<Item = Linked<'_>> {
    let mut all = links(text).filter(Linked::may_be_ours).peekable();
    let mut before = None;
    let judged = std::iter::from_fn(move || {
        let link = all.next()?;
        let mut beside = before.iter().chain(all.peek());
        let counts = !beside.any(|other| link.is_label_of(other, text));
        before = Some(link.clone());
        Some(counts.then_some(link))
    });
    judged.flatten()
}

/// The words that are true codes, whatever stands before them.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut at = 0;
    text.as_bytes()
        .split(|byte| !byte.is_ascii_alphanumeric())
        .filter_map(move |word| {
            let (start, end) = (at, at + word.len());
            at = end + 1;
            let starts = start..=(start + LONGEST_ESCAPE).min(end.checked_sub(OVERHEAD + 1)?);
            let is_true = |code: &&str| {
                code::stated_length(code) == code.len() && code::unwrap(code).is_some()
            };
            starts.map(|start| &text[start..end]).find(is_true)
        })
}

/// The code that a text starts with.
fn read_on(text: &str, is_challenge: bool) -> Linked<'_> {
    let (start, mut rest) = first_word(text);
    let mut code = start.to_owned();
    // What is joined over a space or a line may be the next thing said, and not the rest of the code.
    let mut surely_its_own = start.len();
    while code.len() < code::stated_length(&code) {
        let next = past_breaks(rest);
        let (word, after) = first_word(next);
        if word.is_empty() {
            break;
        }
        if surely_its_own == code.len()
            && !rest[..rest.len() - next.len()].contains(char::is_whitespace)
        {
            surely_its_own += word.len();
        }
        code.push_str(word);
        rest = after;
    }
    let length = code::stated_length(&code);
    let is_true = code.get(..length).and_then(code::unwrap).is_some();
    let has_tail = is_true && code.len() > length;
    let is_its_kind = |first: u8| first.is_ascii_digit() == is_challenge;
    let code = match code
        .bytes()
        .next()
        .filter(|first| is_its_kind(*first))
        .map(Format::of)
    {
        _ if is_true => Ok(code[..length].to_owned()),
        // With a true checksum nothing is missing, whatever the length says.
        Some(Ok(_)) if surely_its_own < length && code::checked_body(start).is_none() => {
            Err(ChallengeError::CutShort)
        }
        None if !text.starts_with(|first: char| first.is_ascii_alphanumeric()) => {
            Err(ChallengeError::CutShort)
        }
        Some(Err(refusal)) => Err(refusal),
        _ => Err(ChallengeError::Altered),
    };
    Linked {
        is_challenge,
        start,
        code,
        has_tail,
        at: 0,
    }
}

/// The text after a piece of a mark, which may itself be broken.
fn after<'a>(text: &'a str, piece: &str) -> Option<&'a str> {
    piece.chars().try_fold(text, |text, letter| {
        // A space in a mark is more likely prose, as in `C# c = 2`.
        let is_prose =
            text.starts_with(' ') && !text.trim_start_matches(' ').starts_with(['\r', '\n']);
        text.strip_prefix(letter)
            .or_else(|| past_breaks(text).strip_prefix(letter).filter(|_| !is_prose))
    })
}

/// The text after whatever a program may have put into a long word.
fn past_breaks(mut text: &str) -> &str {
    let mut is_escaped = false;
    while let Some(first) = text.chars().next() {
        let markup = |end: u8| {
            let is_inside = |byte: &u8| byte.is_ascii_alphanumeric() || b"# /".contains(byte);
            let at = 1 + text
                .bytes()
                .skip(1)
                .take(LONGEST_MARKUP)
                .take_while(is_inside)
                .count();
            if text.as_bytes().get(at) == Some(&end) {
                at + 1
            } else {
                0
            }
        };
        let length = match text.as_bytes() {
            _ if first.is_whitespace() || is_invisible(first) => first.len_utf8(),
            [b'>', ..] | [b'=', b'\r' | b'\n', ..] => 1,
            // In quoted-printable: a space at a line's end, or the bytes of something invisible.
            [b'=', b'2', b'0', b'\r' | b'\n' | b'=', ..] => 3,
            [b'=', b'8'..=b'9' | b'A'..=b'F', low, rest @ ..]
                if low.is_ascii_hexdigit() && (is_escaped || rest.starts_with(b"=")) =>
            {
                is_escaped = true;
                3
            }
            [b'\\', b'n' | b'r', ..] => 2,
            [b'<', b'w' | b'b', ..] => markup(b'>'),
            [b'&', ..] => markup(b';'),
            _ => 0,
        };
        if length == 0 {
            break;
        }
        text = &text[length..];
    }
    text
}

fn is_outside(letter: char) -> bool {
    !letter.is_ascii_alphanumeric()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_outside).unwrap_or(text.len()))
}

fn looks_like_a_code(word: &str) -> bool {
    let has_both_cases = word.contains(|letter: char| letter.is_ascii_lowercase())
        && word.contains(|letter: char| letter.is_ascii_uppercase());
    word.len() > OVERHEAD
        && word.starts_with(|first| matches!(first, '1'..='9'))
        && (has_both_cases || code::checked_body(word).is_some())
}
