//! Solves that come from elsewhere: challenge links and chats of them, a player's dailies, slidysim's replay
//! links and written moves.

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
use crate::solution::Written;
use crate::{Board, Fault, Mover, MovesError, Puzzle, SolutionError, read_board, split_solution};

/// Why text is not a solve of any kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadSolveError {
    /// There is nothing like one in the text.
    #[error(
        "there is no solve in the text: give a challenge, a slidysim replay link, or moves such as U2LD, left up, or the tiles' numbers"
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
    /// It is moves, of which one cannot be made.
    #[error(transparent)]
    Solution(#[from] SolutionError),
    /// It is moves that are a solve only as this other mover's.
    #[error("the moves end on the goal only if they name the way that {} goes", match .0 {
        Mover::Tile => "each tile",
        Mover::Blank => "the blank",
    })]
    OtherMover(Mover),
}

/// Reads a [`Challenge`], a [slidysim link](read_slidysim) or moves in any form that
/// [`read_solution`](crate::read_solution) takes.
///
/// A link brings its own board and goal. Moves are played from `board`, or else from a board that
/// the text starts with, or else from the board that undoing them from `goal` gives. The usual
/// `goal` stands for the usual one at any size.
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
    read_solve_by(text, board, goal, Mover::Tile)
}

/// Does what [`read_solve`] does, where written moves name the ways of this mover.
///
/// # Errors
/// As for [`read_solve`].
pub fn read_solve_by(
    text: &str,
    board: Option<&Board>,
    goal: &Board,
    mover: Mover,
) -> Result<Solve, ReadSolveError> {
    if text.len() > MAX_SOLVE_TEXT {
        return Err(ReadSolveError::TooLong);
    }
    // Part of a slidysim link can look like a broken challenge, so its refusal comes first.
    match (Challenge::find(text), read_slidysim(text)) {
        (Ok(Challenge { solve, .. }), _) | (_, Ok(solve)) => Ok(solve),
        (Err(ChallengeError::NotFound), Err(SlidysimError::NotFound)) => {
            from_moves(text, board, goal, mover).or_else(|refusal| {
                let parts = board
                    .is_none()
                    .then(|| split_solution(text, None))
                    .flatten();
                let (board, moves) = parts.ok_or(refusal.clone())?;
                let board = read_board(board, None).or(Err(refusal))?.board;
                let usual = Board::ordered(board.size());
                let is_usual = *goal == Board::ordered(goal.size());
                from_moves(
                    moves,
                    Some(&board),
                    if is_usual { &usual } else { goal },
                    mover,
                )
            })
        }
        (Err(cause), Err(SlidysimError::NotFound)) => Err(cause.into()),
        (_, Err(cause)) => Err(cause.into()),
    }
}

fn from_moves(
    text: &str,
    board: Option<&Board>,
    goal: &Board,
    mover: Mover,
) -> Result<Solve, ReadSolveError> {
    let written = Written::solution(text);
    if !written.is_moves(board.is_some()) {
        return Err(ReadSolveError::NotFound);
    }
    if let Some(board) = board {
        Puzzle::new(board.clone(), goal.clone()).map_err(SolveError::from)?;
    }
    let read = |mover| match written.slides(board, goal, mover) {
        Ok(slides) => Ok(Solve::from_slides(&slides, board, goal, None)?),
        Err(SolutionError {
            fault: Fault::Text(cause),
            ..
        }) => Err(cause.into()),
        Err(SolutionError {
            fault: Fault::NoStart(size),
            number,
            ..
        }) if written.is_scramble() => Err(SolveError::OffTheBoard { number, size }.into()),
        Err(error) => Err(error.into()),
    };
    read(mover).map_err(|refusal| match read(mover.other()) {
        Ok(_) => ReadSolveError::OtherMover(mover.other()),
        Err(_) => refusal,
    })
}
