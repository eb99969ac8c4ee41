//! Step one: plain characters, and the words that they make.

use crate::Size;

/// Turns look-alike characters into the ASCII that they stand for, one for one, so that columns
/// still line up.
pub(crate) fn plain(text: &str) -> String {
    let shifted =
        |letter: char, from: char, to: u8| char::from((letter as u32 - from as u32) as u8 + to);
    let letters = text.chars().filter_map(|letter| {
        Some(match letter {
            '\t' => '\t',
            '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => return None,
            '\u{2060}'..='\u{2069}' | '\u{FE0F}' | '\u{FEFF}' => return None,
            '！'..='～' => shifted(letter, '！', b'!'),
            '\u{660}'..='\u{669}' => shifted(letter, '\u{660}', b'0'),
            '\u{6F0}'..='\u{6F9}' => shifted(letter, '\u{6F0}', b'0'),
            '\u{966}'..='\u{96F}' => shifted(letter, '\u{966}', b'0'),
            '、' | '\u{60C}' => ',',
            '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
            '\u{2018}'..='\u{201F}' | '«' | '»' => '"',
            '\u{2500}'..='\u{257F}' | '¦' => '|',
            '×' => 'x',
            _ if letter.is_whitespace() => ' ',
            _ if letter.is_control() => return None,
            _ => letter,
        })
    });
    // Line ends as a program spells them, then blanks and addresses that are made of dividers.
    let spellings = [
        ("\\r", ""),
        ("\\n", "\n"),
        ("[]", "__"),
        ("[ ]", "___"),
        ("#N/A", "N\u{2044}A"),
        ("N/A", "N\u{2044}A"),
        ("n/a", "n\u{2044}a"),
        ("://", ":  "),
        ("/0!", "\u{2044}0!"),
    ];
    let text = spellings
        .iter()
        .fold(letters.collect(), |text: String, (from, to)| {
            text.replace(from, to)
        });
    [" by ", "-by-"].into_iter().fold(text, sides_joined)
}

/// Turns `3 by 2` into `3x2`.
fn sides_joined(text: String, by: &str) -> String {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let mut parts = text.split(by);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        let is_size = text.ends_with(is_digit) && part.starts_with(is_digit);
        text + if is_size { "x" } else { by } + part
    })
}

/// What stands between two words, from the weakest divider to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Divider {
    Space,
    Tab,
    Comma,
    Bar,
    Slash,
    Bracket,
}

impl Divider {
    pub(crate) fn of(letter: char) -> Option<Self> {
        Some(match letter {
            ' ' | '"' | '\'' | '`' | ':' | '=' => Self::Space,
            '\t' => Self::Tab,
            ',' => Self::Comma,
            ';' | '|' | '&' => Self::Bar,
            '/' | '\\' => Self::Slash,
            '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' => Self::Bracket,
            _ => return None,
        })
    }
}

/// What a word may stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Number(u32),
    /// A lone letter, with its worth as a digit: `a` is 10.
    Letter(u32),
    /// A word for the blank, such as `None` or `-1`.
    Blank,
    /// Punctuation or a symbol: the blank, or else decoration.
    Mark,
    /// Short and with a digit in it, so probably a mistyped tile.
    Typo,
    /// What a spreadsheet shows for a cell that it cannot work out, such as `#REF!`.
    Fault,
    Prose,
}

/// A word and its place in its line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) meaning: Meaning,
    pub(super) start: usize,
}

impl<'a> Word<'a> {
    fn new(text: &'a str, start: usize) -> Self {
        Self {
            text,
            meaning: meaning(text),
            start,
        }
    }

    pub(super) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.meaning, Meaning::Number(_))
    }

    /// The text, cut to a length that suits a message.
    pub(super) fn excerpt(&self) -> String {
        match self.text.char_indices().nth(20) {
            Some((end, _)) => format!("{}…", &self.text[..end]),
            None => self.text.replace('\u{2044}', "/"),
        }
    }

    /// The size that a word such as `4x4` states.
    pub(super) fn size(&self) -> Option<Size> {
        self.text
            .contains(['x', 'X'])
            .then(|| self.text.parse().ok())?
    }

    /// Whether this could be cells of one character each, such as `9a7b`.
    pub(super) fn could_be_run_together(&self) -> bool {
        self.text.chars().all(is_packed_cell)
            && self.size().is_none_or(|size| size.width() != size.height())
    }

    /// Each character as a word of its own.
    pub(super) fn characters(self) -> impl Iterator<Item = Self> {
        let prefix = if self.text.len() == 18 && self.text.starts_with("0x") {
            2
        } else {
            0
        };
        self.text
            .char_indices()
            .skip(prefix)
            .map(move |(offset, letter)| {
                Self::new(
                    &self.text[offset..offset + letter.len_utf8()],
                    self.start + offset,
                )
            })
    }
}

/// Whether a character can be a cell among others with nothing between them.
pub(super) fn is_packed_cell(letter: char) -> bool {
    letter.is_ascii_hexdigit() || "xX_.*-".contains(letter)
}

/// The words of a line, less the names of functions, as in `array([1, 2])`, a list's `1) `, arrows
/// and a closing full stop. `joiner` parts a word that is cells joined by it.
pub(super) fn words(line: &str, joiner: char) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut start = 0;
    let closes = |rest: &&str| {
        rest.ends_with([')', ']', '}', '"', '\''])
            || rest.ends_with(char::is_alphabetic) && rest.len() > 2 && !rest.contains('#')
    };
    let line = line
        .trim_end()
        .strip_suffix(['.', '!', '?'])
        .filter(closes)
        .unwrap_or(line);
    for text in line.split(|letter| Divider::of(letter).is_some()) {
        let is_arrow = matches!(text, "←" | "→" | "⇒")
            || text.bytes().all(|byte| byte == b'-')
                && line[..start].ends_with('<') != line[start + text.len()..].starts_with('>');
        let is_call = text.starts_with(char::is_alphabetic)
            && line[start + text.len()..].starts_with('(')
            || text.ends_with('!') && line[start + text.len()..].starts_with('[');
        let after = line[start + text.len()..].strip_prefix(") ");
        let is_item = after.is_some_and(|after| {
            line[..start].trim_end().is_empty() && after.contains(char::is_numeric)
        });
        if !text.is_empty() && !is_call && !is_item && !is_arrow {
            let divides = joins_cells(joiner, text);
            let mut offset = start;
            for part in text.split_terminator(|letter| divides && letter == joiner) {
                words.push(Word::new(part, offset));
                offset += part.len() + 1;
            }
        }
        start += text.len() + 1;
    }
    words
}

/// Whether a mark stands between cells, as in `1-2` and `1.x.3`, but not in a date or in `1.0`.
fn joins_cells(mark: char, text: &str) -> bool {
    let parts = text.split_terminator(mark);
    let others = parts.clone().filter(|part| !is_digits(part)).count();
    parts.clone().all(|part| (1..=2).contains(&part.len()))
        && match parts.count() {
            0 | 1 => false,
            2 => mark == '-' && others == 0,
            _ => others <= 1,
        }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn meaning(text: &str) -> Meaning {
    const BLANKS: [&str; 14] = [
        "-1",
        "-1.0",
        "blank",
        "empty",
        "gap",
        "hole",
        "space",
        "none",
        "null",
        "nil",
        "nan",
        "na",
        "xx",
        "n\u{2044}a",
    ];
    let bare = text.trim_matches(['*', '_', '#']);
    if let Some(number) = whole_number(bare) {
        Meaning::Number(number)
    } else if BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(bare)) {
        Meaning::Blank
    } else if let &[letter] = bare.as_bytes()
        && let Some(worth) = char::from(letter).to_digit(36)
    {
        Meaning::Letter(worth)
    } else if is_fault(text) {
        Meaning::Fault
    } else if !text.contains(char::is_alphanumeric) {
        Meaning::Mark
    } else if text.len() <= 4 && text.contains(|letter: char| letter.is_ascii_digit()) {
        Meaning::Typo
    } else {
        Meaning::Prose
    }
}

/// Whether text starts with a cell such as `#REF!`, `#NAME?` or `#BEZUG!`, or `###` before another.
pub(crate) fn is_fault(text: &str) -> bool {
    let (word, rest) = text.split_at(
        text.find(|it| Divider::of(it).is_some())
            .unwrap_or(text.len()),
    );
    let is_named = word.ends_with(['!', '?'])
        && word.contains(char::is_uppercase)
        && !word.contains(char::is_lowercase)
        && !rest
            .trim_start_matches(' ')
            .starts_with(char::is_alphabetic);
    word.starts_with('#') && is_named
        || word.starts_with("###") && rest.starts_with([',', ';', '\t'])
}

/// `7`, `07`, `7.`, `7.0` or `7.0e+00`, without the float parser, which is large in wasm.
fn whole_number(text: &str) -> Option<u32> {
    let (mantissa, exponent) = text
        .split_once("e+")
        .or(text.split_once("E+"))
        .unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (fraction, shift) = (fraction.trim_end_matches('0'), exponent.parse::<u8>().ok()?);
    let zeros = usize::from(shift).checked_sub(fraction.len())?;
    let digits = whole
        .bytes()
        .chain(fraction.bytes())
        .chain(std::iter::repeat_n(b'0', zeros));
    (!whole.is_empty() && is_digits(whole) && is_digits(fraction)).then(|| {
        digits.fold(0_u32, |sum, digit| {
            sum.saturating_mul(10).saturating_add((digit - b'0').into())
        })
    })
}
