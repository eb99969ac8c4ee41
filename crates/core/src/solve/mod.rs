//! Solves that come from elsewhere: challenge links and chats of them, a player's dailies, slidysim's replay
//! links and move letters.

mod bits;
mod challenge;
mod chat;
mod code;
mod dailies;
mod dailies_format;
mod fields;
mod format1;
mod format2;
mod name;
mod scan;
mod score;
mod slidysim;
mod timed;

pub use self::challenge::Challenge;
pub use self::chat::Chat;
pub use self::code::ChallengeError;
pub use self::dailies::{Dailies, DayFinish, DayGame, DayResult};
pub use self::name::{isolated_name, plain_name};
pub use self::score::{Score, StageOrder};
pub use self::slidysim::{SlidysimError, read_slidysim};
pub use self::timed::{MAX_SOLVE_MOVES, MAX_SOLVE_TEXT, Solve, SolveError};
use crate::read::read_letters;
use crate::{Board, MovesError};

/// Why text is not a solve of any kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadSolveError {
    /// There is nothing like one in the text.
    #[error(
        "there is no solve in the text: give a challenge, a slidysim replay link, or move letters such as U2LD"
    )]
    NotFound,
    /// The text is over [`MAX_SOLVE_TEXT`].
    #[error("the text is over {} KiB, which is too long to be one solve", MAX_SOLVE_TEXT / 1024)]
    TooLong,
    /// It is a challenge that cannot be read.
    #[error(transparent)]
    Challenge(#[from] ChallengeError),
    /// It is a slidysim link that cannot be read.
    #[error(transparent)]
    Slidysim(#[from] SlidysimError),
    /// It is move letters, with a slip in them.
    #[error(transparent)]
    Moves(#[from] MovesError),
    /// It is moves that are no solve.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

/// Reads a [`Challenge`], a [slidysim link](read_slidysim) or move letters.
///
/// A link brings its own board and goal. Letters are played from `board`, or without one from the
/// board that undoing them from `goal` gives.
///
/// ```
/// use fifteen_core::{Board, Size, read_solve};
///
/// let solve = read_solve("ULU", None, &Board::ordered(Size::FIFTEEN))?;
/// let start = solve.game().start().board();
/// assert_eq!(start.to_string(), "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12");
/// # Ok::<(), fifteen_core::ReadSolveError>(())
/// ```
///
/// # Errors
/// If the text is none of these, or its moves do not end on its goal.
pub fn read_solve(
    text: &str,
    board: Option<&Board>,
    goal: &Board,
) -> Result<Solve, ReadSolveError> {
    if text.len() > MAX_SOLVE_TEXT {
        return Err(ReadSolveError::TooLong);
    }
    // Part of a slidysim link can look like a broken challenge, so its refusal comes first.
    match (Challenge::find(text), read_slidysim(text)) {
        (Ok(Challenge { solve, .. }), _) | (_, Ok(solve)) => Ok(solve),
        (Err(ChallengeError::NotFound), Err(SlidysimError::NotFound)) => {
            let moves = read_letters(text).ok_or(ReadSolveError::NotFound)??;
            Ok(Solve::from_slides(&moves, board, goal, None)?)
        }
        (Err(cause), Err(SlidysimError::NotFound)) => Err(cause.into()),
        (_, Err(cause)) => Err(cause.into()),
    }
}
