//! A run of slides and its text.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use crate::Direction;
use crate::serde_text::serde_as_text;

/// A run of slides. Its text is `U2LD`: a letter for the way that the tile goes, and a number to
/// repeat it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves(Vec<Direction>);

/// Why text is not a run of slides.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// Something other than a move letter.
    #[error("{0:?} is not a move: the moves are U, D, L and R")]
    Letter(char),
    /// A word or a number, cut short if it is long, that names no move.
    #[error("{0:?} is not a move: the moves are U, D, L and R")]
    Word(String),
    /// A repeat that no board has room for.
    #[error("a move repeats from 1 to 9 times, since no board has room for more")]
    Repeat,
}

/// Splits move text into its letters as written, each with its direction and repeat.
pub(crate) fn runs(text: &str) -> impl Iterator<Item = Result<(char, Direction, u8), MovesError>> {
    let mut letters = text
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .peekable();
    std::iter::from_fn(move || {
        let letter = letters.next()?;
        let repeat = letters
            .next_if(char::is_ascii_digit)
            .map_or(1, |digit| digit as u8 - b'0');
        Some(match Direction::from_letter(letter) {
            None => Err(MovesError::Letter(letter)),
            Some(_) if repeat == 0 || letters.peek().is_some_and(char::is_ascii_digit) => {
                Err(MovesError::Repeat)
            }
            Some(direction) => Ok((letter, direction, repeat)),
        })
    })
}

impl Moves {
    /// How many moves they are where one push slides several tiles: a run of one direction is one.
    pub fn pushes(&self) -> usize {
        self.chunk_by(PartialEq::eq).count()
    }
}

impl Deref for Moves {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl From<Vec<Direction>> for Moves {
    fn from(directions: Vec<Direction>) -> Self {
        Self(directions)
    }
}

impl FromIterator<Direction> for Moves {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().collect())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for run in self.chunk_by(PartialEq::eq).flat_map(|run| run.chunks(9)) {
            write!(f, "{}", run[0].letter())?;
            if run.len() > 1 {
                write!(f, "{}", run.len())?;
            }
        }
        Ok(())
    }
}

impl FromStr for Moves {
    type Err = MovesError;

    fn from_str(text: &str) -> Result<Self, MovesError> {
        let mut directions = Vec::new();
        for run in runs(text) {
            let (_, direction, repeat) = run?;
            directions.extend(std::iter::repeat_n(direction, repeat.into()));
        }
        Ok(Self(directions))
    }
}

serde_as_text!(Moves);
