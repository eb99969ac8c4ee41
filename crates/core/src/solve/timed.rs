//! A finished game, with the time of each press where that is known.

use crate::moves::runs;
use crate::{Board, Direction, Game, LogError, Puzzle, PuzzleError, Size, Variant};

/// The most single slides that a [`Solve`] may have.
pub const MAX_SOLVE_MOVES: usize = 100_000;

/// The most bytes of text that a solve or a link is looked for in: 256 KiB.
pub const MAX_SOLVE_TEXT: usize = 256 * 1024;

/// A game that ends on its goal, and perhaps its times.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solve {
    game: Game,
    times: Option<Vec<u64>>,
}

/// Why moves and times are not a solve.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// There are no moves.
    #[error("there are no moves")]
    NoMoves,
    /// There are more moves than [`MAX_SOLVE_MOVES`]: this many.
    #[error("there are {0} moves, and a solve may have at most {MAX_SOLVE_MOVES}")]
    TooManyMoves(usize),
    /// The board cannot reach the goal.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// A move cannot be made.
    #[error(transparent)]
    Move(#[from] LogError),
    /// With no board given, a move cannot be undone from the goal.
    #[error("these moves cannot end on the {size} goal: move {number} would be off the board")]
    #[non_exhaustive]
    OffTheBoard {
        /// Its place among the single slides, from 1.
        number: usize,
        /// The goal's size.
        size: Size,
    },
    /// The moves stop short of the goal.
    #[error("the moves do not end on the goal")]
    Unfinished,
    /// There is not one time for each press.
    #[error("each press needs one time, but the times number {times} and the presses {presses}")]
    #[non_exhaustive]
    TimeCount {
        /// How many times there are.
        times: usize,
        /// How many presses there are.
        presses: usize,
    },
    /// The time of this press, from 1, is before that of the one before it.
    #[error("the time of press {0} is earlier than that of the press before it")]
    TimeOrder(usize),
}

impl Solve {
    /// A solve from a game and its times: for each press of [`Game::log`], undos included, the
    /// milliseconds of play since the first press. Where undo was free, it is the final line alone.
    ///
    /// # Errors
    /// If the game is unfinished, or has no moves or too many. If the times are not one for each
    /// press, or ever decrease.
    pub fn new(game: Game, times: Option<Vec<u64>>) -> Result<Self, SolveError> {
        match game.count() {
            0 => return Err(SolveError::NoMoves),
            count if count > MAX_SOLVE_MOVES => return Err(SolveError::TooManyMoves(count)),
            _ if !game.is_solved() => return Err(SolveError::Unfinished),
            _ => {}
        }
        // Whoever is sent it replays it under the usual rules.
        let (game, times) = match game.variant() {
            Variant::Usual => (game, times),
            Variant::FreeUndo => (
                Game::from_log(game.start().clone(), &game.slides().to_string())?,
                None,
            ),
            Variant::Blind => (Game::from_log(game.start().clone(), &game.log())?, times),
        };
        if let Some(times) = &times {
            let presses = runs(&game.log()).count();
            if times.len() != presses {
                let times = times.len();
                return Err(SolveError::TimeCount { times, presses });
            }
            if let Some(index) = times.windows(2).position(|pair| pair[1] < pair[0]) {
                return Err(SolveError::TimeOrder(index + 2));
            }
        }
        Ok(Self { game, times })
    }

    /// A solve in which each slide is a press. Without a board, the slides are undone from the goal.
    pub(super) fn from_slides(
        slides: &[Direction],
        board: Option<&Board>,
        goal: &Board,
        times: Option<Vec<u64>>,
    ) -> Result<Self, SolveError> {
        if slides.len() > MAX_SOLVE_MOVES {
            return Err(SolveError::TooManyMoves(slides.len()));
        }
        let start = match board {
            Some(board) => Puzzle::new(board.clone(), goal.clone())?,
            None => undone(slides, goal)?,
        };
        let log: String = slides.iter().map(|slide| slide.letter()).collect();
        Self::new(Game::from_log(start, &log)?, times)
    }

    /// The game: its start, its goal and every press.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The milliseconds at each press of [`Game::log`]. The last is the time of the whole solve.
    pub fn times(&self) -> Option<&[u64]> {
        self.times.as_deref()
    }

    /// The milliseconds at each of [`Game::slides`]. The tiles of one push share its time.
    pub fn slide_times(&self) -> Option<Vec<u64>> {
        let log = self.game.log();
        let presses = runs(&log).flatten().zip(self.times()?);
        let each = presses.flat_map(|((.., tiles), &time)| std::iter::repeat_n(time, tiles.into()));
        Some(each.collect())
    }
}

fn undone(slides: &[Direction], goal: &Board) -> Result<Puzzle, SolveError> {
    let mut puzzle = Puzzle::solved(goal.clone());
    for (index, slide) in slides.iter().enumerate().rev() {
        let (number, size) = (index + 1, goal.size());
        puzzle
            .slide(slide.opposite())
            .ok_or(SolveError::OffTheBoard { number, size })?;
    }
    Ok(puzzle)
}
