//! Reads boards as people write them.
//!
//! [`passes`] takes the text through [`words`], [`lines`], [`rows`], [`margins`] and [`tiles`] in
//! turn. Being generous is safe because a board checks itself: a wrong reading almost never has
//! every tile exactly once. [`left_out`] guards the exception, a board that has lost a whole row.

mod batch;
mod error;
mod header;
mod left_out;
mod lines;
mod margins;
mod passes;
mod reading;
mod rows;
mod tiles;
mod words;

pub use self::batch::{Batch, BoardText};
pub use self::error::{MAX_BOARD_TEXT, ReadError};
pub use self::passes::read_board;
pub use self::reading::{Note, Reading};
use self::tiles::Known;
pub(crate) use self::words::{Divider, is_fault, plain};
use crate::solution::read_letters;
use crate::{Board, Size};

/// Reads a board as [`read_board`] does, or else move letters, which it plays from a goal.
///
/// Without `goal`, letters start from the usual goal at `size`, or at 4×4. A header above a board
/// may name `goal`, or the usual one.
///
/// ```
/// use fifteen_core::{Size, read_board_or_scramble};
///
/// let reading = read_board_or_scramble("D R2", Size::new(3, 3).ok(), None)?;
/// assert_eq!(reading.board.to_string(), "1 2 3/0 4 5/7 8 6");
/// # Ok::<(), fifteen_core::ReadError>(())
/// ```
///
/// # Errors
/// If the text is neither, if a move cannot be made, or if letters come with a `goal` that is not
/// of the `size` given.
pub fn read_board_or_scramble(
    text: &str,
    size: Option<Size>,
    goal: Option<&Board>,
) -> Result<Reading, ReadError> {
    read_either(text, size, goal, false)
}

fn read_either(
    text: &str,
    size: Option<Size>,
    goal: Option<&Board>,
    is_listed: bool,
) -> Result<Reading, ReadError> {
    let known = Known {
        given: size,
        stated: None,
        goal,
        is_listed,
    };
    let moves = match passes::read_known(text, known) {
        Err(refusal) if refusal != ReadError::TooLong => read_letters(text).ok_or(refusal)??,
        outcome => return outcome,
    };
    let usual = || Board::ordered(size.unwrap_or(Size::FIFTEEN));
    let mut board = goal.cloned().unwrap_or_else(usual);
    let found = board.size();
    if let Some(given) = size.filter(|&given| given != found) {
        return Err(ReadError::WrongSize { given, found });
    }
    for (number, &direction) in (1..).zip(moves.iter()) {
        board.slide(direction).ok_or(ReadError::Slide {
            number,
            direction,
            size: found,
        })?;
    }
    let note = Note::Scramble {
        moves: moves.len(),
        size: found,
    };
    Ok(Reading::new(board, vec![note]))
}
