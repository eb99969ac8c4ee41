//! Solutions as people write them: letters, words, arrows, tile numbers, or tiles with their ways.
//!
//! [`tokens`] finds the ways and the numbers in the text, [`steps`] says what the numbers mean, and
//! [`play`] makes the moves on a board.

mod class;
mod error;
mod play;
mod split;
mod steps;
mod tokens;

pub use self::class::{Class, HandedIn, Mark};
pub use self::error::{Fault, SolutionError};
pub use self::split::split_solution;
pub(crate) use self::tokens::Written;
use crate::{Moves, MovesError, Puzzle};

/// Whose way a letter, a word or an arrow names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mover {
    /// `U` means that a tile goes up.
    #[default]
    Tile,
    /// `U` means that the blank goes up, as in many courses.
    Blank,
}

impl Mover {
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Tile => Self::Blank,
            Self::Blank => Self::Tile,
        }
    }
}

/// Reads a solution of a puzzle, and gives it as the ways that the tiles go. It may pass through
/// the goal before it ends there.
///
/// ```
/// use fifteen_core::{Mover, Puzzle, read_solution};
///
/// let puzzle = Puzzle::new("1 2 3/0 4 6/7 5 8".parse()?, "1 2 3/4 5 6/7 8 0".parse()?)?;
/// for text in ["LUL", "left, up, left", "← ↑ ←", "4 5 8", "4L 5U 8L"] {
///     assert_eq!(read_solution(text, &puzzle, Mover::Tile)?.to_string(), "LUL");
/// }
/// assert_eq!(read_solution("rdr", &puzzle, Mover::Blank)?.to_string(), "LUL");
///
/// let wrong = read_solution("4 8", &puzzle, Mover::Tile).unwrap_err();
/// assert_eq!(wrong.to_string(), "move 2 cannot be made: tile 8 is not beside the blank");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a move cannot be read or made, or the last does not leave the goal.
pub fn read_solution(text: &str, puzzle: &Puzzle, mover: Mover) -> Result<Moves, SolutionError> {
    let written = Written::solution(text);
    let read = |mover| {
        let moves = written.slides(Some(puzzle.board()), puzzle.goal(), mover)?;
        match puzzle.is_solved_by(&moves) {
            true => Ok(moves),
            false => Err(SolutionError::new(
                moves.len(),
                Some(moves.len()),
                Fault::Unfinished,
            )),
        }
    };
    read(mover).map_err(|error| SolutionError {
        solves_as: read(mover.other()).is_ok().then_some(mover.other()),
        ..error
    })
}

/// The moves of a scramble, if the text is mostly ways. It names no tiles.
pub(crate) fn read_letters(text: &str) -> Option<Result<Moves, MovesError>> {
    let written = Written::new(text);
    written.is_scramble().then(|| written.scramble())
}
