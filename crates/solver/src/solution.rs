//! What a search gives back.

use fifteen_core::Moves;

/// A way from a board to its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The slides.
    pub moves: Moves,
    /// Whether it is proved that no solution is shorter.
    pub shortest: bool,
    /// No solution is shorter than this, as far as has been proved. With [`shortest`](Self::shortest),
    /// it counts in the [metric](crate::Plan::metric) that was asked for.
    pub lower_bound: usize,
    /// How many boards the search generated. Building tables does not count.
    pub nodes: u64,
}

/// Why a search ended with no solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The watcher said to stop.
    #[error("the search was stopped after {nodes} nodes, before it found a solution")]
    Stopped {
        /// How many boards the search generated.
        nodes: u64,
    },
    /// The boards that the search must keep filled its memory.
    #[error(
        "the search reached its memory limit of {} MiB after {nodes} nodes, before it found a solution",
        bytes >> 20
    )]
    MemoryLimit {
        /// The limit.
        bytes: usize,
        /// How many boards the search generated.
        nodes: u64,
    },
}
