//! Shortest and near-shortest solutions to sliding puzzles, from 2×2 to 10×10, against any goal.
//!
//! The crate does no I/O, reads no clock and starts no thread. A time limit is a [`Watcher`] that
//! reads the caller's clock.
//!
//! ```
//! use fifteen_core::{Board, Puzzle};
//! use fifteen_solver::Solver;
//! use std::time::{Duration, Instant};
//!
//! let board: Board = "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12".parse()?;
//! let goal = Board::ordered(board.size());
//! let puzzle = Puzzle::new(board, goal)?;
//!
//! let deadline = Instant::now() + Duration::from_secs(5);
//! let solution = Solver::new().auto(&puzzle, &mut |_nodes| Instant::now() > deadline);
//! assert_eq!(solution.moves.to_string(), "ULU");
//! assert!(solution.shortest);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

mod auto;
mod beam;
#[cfg(test)]
mod breadth_first;
mod chain;
mod construct;
mod estimate;
mod first_moves;
mod frame;
mod grid;
mod idastar;
mod memory;
mod metric;
mod pace;
mod packed;
mod patterns;
mod plan;
mod position;
mod proof;

mod pushes;
mod shorten;
mod solution;
mod solver;
mod standing;
mod stretch;
mod table_cache;
mod tables;
mod team;
mod textbook;
mod watch;

pub use chain::Chain;
pub use fifteen_core;
pub use metric::Metric;
pub use plan::Plan;
pub use solution::{Solution, SolveError};
pub use solver::Solver;
pub use team::Team;
pub use textbook::*;
pub use watch::Watcher;

/// No lock here guards anything that a panic could leave half made.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex
        .lock()
        .unwrap_or_else(std::sync::PoisonError::into_inner)
}
