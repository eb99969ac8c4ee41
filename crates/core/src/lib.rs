//! The rules of sliding puzzles: boards, goals, games, the daily board, the share line and links.
//!
//! The crate does no I/O, reads no clock and draws no entropy.
//!
//! ```
//! use fifteen_core::{Board, Direction, Game, Puzzle};
//!
//! let board: Board = "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12".parse()?;
//! let goal = Board::ordered(board.size());
//! let mut game = Game::new(Puzzle::new(board, goal)?);
//! for direction in [Direction::Up, Direction::Left, Direction::Up] {
//!     game.slide(direction)?;
//! }
//! assert!(game.is_solved());
//! assert_eq!(game.count(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod board;
mod daily;
mod encoding;
mod extra;
mod game;
mod goal;
mod grid;
mod moves;
mod notation;
mod parity;
mod puzzle;
mod read;
mod scramble;
mod serde_text;
mod share;
mod solution;
mod solve;
mod split_mix;
mod verdict;

pub use board::{Board, BoardError, Tile};
pub use daily::daily_puzzle;
pub use encoding::{DecodeError, Encoding, decode_text};
pub use extra::{Dated, Extra, ExtraKind};
pub use game::{Game, LogError, SlideError, Variant};
pub use goal::{NamedGoal, UnknownGoal};
pub use grid::{Cell, Direction, Size, SizeError};
pub use moves::{Moves, MovesError};
pub use notation::Notation;
pub use parity::Parity;
pub use puzzle::{Puzzle, PuzzleError};
pub use read::{
    Batch, BoardText, MAX_BOARD_TEXT, Note, ReadError, Reading, read_board, read_board_or_scramble,
};
pub use scramble::scramble;
pub use share::{Help, ShareFact, ShareLine, clock_text};
pub use solution::{
    Class, Fault, HandedIn, Mark, Mover, SolutionError, read_solution, split_solution,
};
pub use solve::{
    Challenge, ChallengeError, Chat, Dailies, DayFinish, DayGame, DayResult, MAX_SOLVE_MOVES,
    MAX_SOLVE_TEXT, ReadSolveError, Score, SlidysimError, Solve, SolveError, StageOrder,
    isolated_name, plain_name, read_slidysim, read_solve, read_solve_by,
};
pub use verdict::{Finding, Reason, Verdict, check};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
