//! What the numbers among the tokens mean: repeats, or tiles.

use super::tokens::{Token, Written, no_move};
use crate::{Direction, Moves, MovesError, Size};

/// One slide, named by its tile, its way or both.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) tile: Option<u16>,
    pub(super) way: Option<Direction>,
}

/// The steps, or the number of the first that cannot be read, and why.
pub(super) type Steps = Result<Vec<Step>, (usize, MovesError)>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbers {
    /// `U2`
    Repeat,
    /// `4L`, or only `4`
    TileFirst,
    /// `L4`
    TileLast,
}

impl Written {
    /// Each way to take the tokens, the usual one first.
    pub(super) fn readings(&self, size: Size) -> Vec<Steps> {
        let is_way = |token: &Token| matches!(token, Token::Way(_));
        let has_way = self.tokens.iter().any(is_way);
        match &self.tokens[..] {
            // Where no tile has two digits, they need nothing between them.
            [Token::Number(digits)] if size.area() <= 10 => {
                let digits = digits.chars().map(|it| Token::Number(it.into()));
                readings(&Vec::from_iter(digits), size)
            }
            // A count of the moves has a line to itself, or ways after it that name no tiles.
            [Token::Number(count), rest @ ..]
                if self.has_heading && (has_way || self.lines == 2 && rest.len() > 1)
                    || rest.len() > 1 && rest.iter().all(is_way) =>
            {
                let mut counted = readings(rest, size);
                counted.retain(|it| it.as_ref().is_ok_and(|it| count.parse() == Ok(it.len())));
                counted.extend(readings(&self.tokens, size));
                counted
            }
            tokens => readings(tokens, size),
        }
    }

    pub(super) fn scramble(&self) -> Result<Moves, MovesError> {
        let steps = steps(&self.tokens, Numbers::Repeat).map_err(|(_, cause)| cause)?;
        let ways = steps.iter().filter_map(|step| step.way);
        Ok(ways
            .map(|way| {
                if self.names_blank {
                    way.opposite()
                } else {
                    way
                }
            })
            .collect())
    }
}

fn readings(tokens: &[Token], size: Size) -> Vec<Steps> {
    let is_pair = |pair: &[Token]| matches!(pair, [Token::Way(_), Token::Number(_)]);
    let are_pairs = tokens.chunks(2).all(is_pair);
    let is_too_many = |token: &Token| {
        matches!(token, Token::Number(digits)
            if !digits.parse().is_ok_and(|it: u8| it < size.width().max(size.height())))
    };
    let kinds: &[Numbers] = match tokens.first() {
        Some(Token::Number(_)) => &[Numbers::TileFirst],
        _ if are_pairs && tokens.iter().any(is_too_many) => &[Numbers::TileLast],
        _ if are_pairs => &[Numbers::Repeat, Numbers::TileLast],
        _ => &[Numbers::Repeat],
    };
    kinds.iter().map(|&kind| steps(tokens, kind)).collect()
}

fn steps(mut tokens: &[Token], numbers: Numbers) -> Steps {
    let mut steps = Vec::new();
    loop {
        let number = steps.len() + 1;
        let tile = |digits: &str| {
            digits
                .parse()
                .map(Some)
                .map_err(|_| (number, no_move(digits)))
        };
        let (tile, way, repeat, rest) = match (tokens, numbers) {
            ([], _) => return Ok(steps),
            ([Token::Slip(cause), ..], _) => return Err((number, cause.clone())),
            ([Token::Number(digits), Token::Way(way), rest @ ..], Numbers::TileFirst)
            | ([Token::Way(way), Token::Number(digits), rest @ ..], Numbers::TileLast) => {
                (tile(digits)?, Some(*way), 1, rest)
            }
            ([Token::Way(way), Token::Number(digits), rest @ ..], Numbers::Repeat) => {
                let repeat = digits.parse().ok().filter(|it| (1..=9).contains(it));
                (
                    None,
                    Some(*way),
                    repeat.ok_or((number, MovesError::Repeat))?,
                    rest,
                )
            }
            ([Token::Number(digits), ..], Numbers::Repeat) => {
                return Err((number, no_move(digits)));
            }
            ([Token::Number(digits), rest @ ..], _) => (tile(digits)?, None, 1, rest),
            ([Token::Way(way), rest @ ..], _) => (None, Some(*way), 1, rest),
        };
        steps.extend(std::iter::repeat_n(Step { tile, way }, repeat));
        tokens = rest;
    }
}
