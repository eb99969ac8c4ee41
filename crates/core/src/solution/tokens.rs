//! The ways and the numbers in a text, without its labels, comments and filling.

use crate::read::{Divider, is_fault, plain};
use crate::{Direction, MovesError};

/// In the order of [`Direction::ALL`].
const WORDS: [[&str; 2]; 4] = [
    ["up", "north"],
    ["down", "south"],
    ["left", "west"],
    ["right", "east"],
];
const ARROWS: [&str; 4] = ["↑⇧⬆￪", "↓⇩⬇￬", "←⇦⬅￩", "→⇨➡⮕￫"];
/// The words that stand among moves and are none.
const FILLING: &str =
    "move moves step steps slide tile blank space go then and to into the action direction";

/// One thing that is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Way(Direction),
    /// Its digits.
    Number(String),
    Slip(MovesError),
}

/// A solution or a scramble, before it meets a board.
#[derive(Default)]
pub(crate) struct Written {
    pub(super) tokens: Vec<Token>,
    /// Whether the text says that its ways are the blank's.
    pub(super) names_blank: bool,
    /// Whether a number has the first line to itself, as a count of the moves may.
    pub(super) has_heading: bool,
    pub(super) lines: usize,
}

impl Written {
    /// As [`new`](Self::new), with the arrows of a keyboard too, which around a board are borders.
    pub(crate) fn solution(text: &str) -> Self {
        let way = |sign| "^v<>".find(sign).map(|at| Direction::ALL[at].letter());
        let signs = text.chars().filter(|&it| !it.is_whitespace() && it != ',');
        match signs.map(way).collect::<Option<String>>() {
            Some(letters) => Self::new(&letters),
            None => Self::new(text),
        }
    }

    pub(super) fn new(text: &str) -> Self {
        let text = plain(text).replace("=>", "->");
        let mut written = Self::default();
        let mut lines = Vec::new();
        for line in text.lines().filter(|line| !line.starts_with("```")) {
            let comment = line.find('#').filter(|&at| !is_fault(&line[at..]));
            let line = &line[..comment.unwrap_or(line.len())];
            let lower = line.to_ascii_lowercase();
            written.names_blank |= lower.replace("to the blank", "").contains("blank");
            // `fifteen solve` prints its moves with a remark in brackets.
            let line = unlabelled(line.split(" (the ").next().unwrap_or(line)).trim();
            lines.extend((!line.is_empty()).then_some(line));
        }
        written.has_heading = lines.first().is_some_and(|it| it.parse::<u32>().is_ok());
        written.lines = lines.len();
        written.read(&lines.join(" "));
        written
    }

    fn read(&mut self, text: &str) {
        // Between other moves, as in `U → L`, that arrow only parts them.
        let is_other_arrow = |sign| sign != '→' && arrow(sign).is_some();
        let arrow_parts = text.contains(char::is_alphanumeric)
            && !text.contains(is_other_arrow)
            && text.rfind('→') < text.rfind(char::is_alphanumeric);
        // Unless it closes a quotation, the sign in `U'` is a cuber's, and turns the move round.
        let is_quoted = !text
            .split('\'')
            .next()
            .is_some_and(|it| it.ends_with(char::is_alphanumeric));
        let is_filling = |sign| match sign {
            '\'' => is_quoted,
            '→' => arrow_parts,
            _ => Divider::of(sign).is_some() || "-._*•".contains(sign),
        };
        let (mut rest, mut items) = (text, 0);
        while let Some(first) = rest.chars().next() {
            let before = text[..text.len() - rest.len()].trim_end();
            let (word, after) = rest.split_at(first_word(rest).len().max(first.len_utf8()));
            rest = after;
            if first.is_ascii_digit() {
                rest = after.strip_prefix(".0").unwrap_or(after);
                // The numbers in `2. up`, `step 2: up`, `3 moves` and `LUL (3)` are no moves.
                let is_item = word.parse() == Ok(items + 1)
                    && (items > 0 || self.tokens.is_empty())
                    && after.starts_with(['.', ')', ':'])
                    && after[1..].starts_with(' ');
                let last = &before[before.trim_end_matches(char::is_alphabetic).len()..];
                let is_label = after.starts_with(':') && is_among(last, "move step");
                let is_count = is_among(first_word(after.trim_start()), "moves steps")
                    || before.ends_with(" (")
                        && after == ")"
                        && word.parse() == Ok(self.tokens.len());
                items += usize::from(is_item);
                if !is_item && !is_label && !is_count {
                    self.tokens.push(Token::Number(word.to_owned()));
                }
            } else if first == '#' {
                let cell = format!("#{}", first_word(after));
                self.tokens.push(Token::Slip(no_move(&cell)));
            } else if !is_filling(first) && !is_among(word, FILLING) {
                self.tokens.extend(ways(word));
            }
        }
    }

    fn count(&self) -> [usize; 3] {
        let mut counts = [0; 3];
        for token in &self.tokens {
            counts[match token {
                Token::Way(_) => 0,
                Token::Number(_) => 1,
                Token::Slip(_) => 2,
            }] += 1;
        }
        counts
    }

    /// Whether it is mostly ways, so that whatever else it has is a slip among them.
    pub(crate) fn is_scramble(&self) -> bool {
        let [ways, numbers, slips] = self.count();
        matches!(self.tokens.first(), Some(Token::Way(_))) && 2 * slips <= ways && numbers <= ways
    }

    /// Whether it is meant as moves at all. Beside a board, anything like one is.
    pub(crate) fn is_moves(&self, has_board: bool) -> bool {
        let [ways, numbers, slips] = self.count();
        let is_blank = |token: &Token| matches!(token, Token::Number(digits) if digits == "0");
        let is_plainly_moves = 2 * slips <= ways
            && !matches!(self.tokens.first(), Some(Token::Slip(_)))
            && (ways > 0 || !self.tokens.iter().any(is_blank));
        ways + numbers > 0 && (has_board || is_plainly_moves)
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it.eq_ignore_ascii_case(word))
}

fn arrow(sign: char) -> Option<Direction> {
    let at = ARROWS.iter().position(|arrows| arrows.contains(sign))?;
    Some(Direction::ALL[at])
}

/// The digits, or else the letters, that a text starts with.
fn first_word(text: &str) -> &str {
    let rest = match text.starts_with(|first: char| first.is_ascii_digit()) {
        true => text.trim_start_matches(|next: char| next.is_ascii_digit()),
        false => text.trim_start_matches(char::is_alphabetic),
    };
    &text[..text.len() - rest.len()]
}

/// What follows labels such as `Moves:` and `path =`. In `4:L` the colon ends no label.
fn unlabelled(line: &str) -> &str {
    let mut line = line.rsplit('=').next().unwrap_or(line);
    while let Some((label, rest)) = line.split_once(':') {
        let word = first_word(label.trim_start_matches(|it: char| !it.is_alphanumeric()));
        let is_slip = |token: &Token| matches!(token, Token::Slip(_));
        if !word.starts_with(char::is_alphabetic) || !ways(word).iter().any(is_slip) {
            break;
        }
        line = rest;
    }
    line
}

/// The ways of an arrow, of letters, or of one word or several run together.
fn ways(word: &str) -> Vec<Token> {
    let lower = word.to_ascii_lowercase();
    let (mut rest, mut named) = (lower.as_str(), Vec::new());
    while let Some((way, after)) = (Direction::ALL.into_iter().zip(WORDS))
        .find_map(|(way, words)| Some((way, words.iter().find_map(|it| rest.strip_prefix(it))?)))
    {
        named.push(Token::Way(way));
        rest = after;
    }
    if rest.is_empty() {
        return named;
    }
    let token = |letter| match Direction::from_letter(letter).or(arrow(letter)) {
        Some(way) => Token::Way(way),
        None => Token::Slip(MovesError::Letter(letter)),
    };
    let letters: Vec<Token> = word.chars().map(token).collect();
    let slips = letters.iter().filter(|it| matches!(it, Token::Slip(_)));
    match letters.len() == 1 || 4 * slips.count() <= letters.len() {
        true => letters,
        false => vec![Token::Slip(no_move(word))],
    }
}

pub(super) fn no_move(word: &str) -> MovesError {
    MovesError::Word(word.chars().take(20).collect())
}
