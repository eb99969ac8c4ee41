//! What a caller asks of one search, and lends to it.

use crate::metric::Metric;

/// What a search counts, and the memory that it may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Plan {
    pub(crate) metric: Metric,
    pub(crate) memory: Option<usize>,
    pub(crate) threads: usize,
}

impl Default for Plan {
    /// The plan of [`Solver::auto`](crate::Solver::auto): single tiles, on one thread.
    fn default() -> Self {
        Self {
            metric: Metric::Tile,
            memory: None,
            threads: 1,
        }
    }
}

impl Plan {
    /// What counts as a move. The fewest pushes are proved on up to 16 cells.
    pub const fn metric(mut self, metric: Metric) -> Self {
        self.metric = metric;
        self
    }

    /// About the most bytes that searches hold beside the solver's tables, in place of the share
    /// that the [solver](crate::Solver::with_memory) leaves them. A large board fills some 50 MB
    /// for each second that it is given.
    pub const fn memory(mut self, bytes: usize) -> Self {
        self.memory = Some(bytes);
        self
    }

    /// How many threads search at the same time, in a [`Team`](crate::Team) or on different
    /// puzzles. They divide that memory among them.
    pub const fn threads(mut self, threads: usize) -> Self {
        self.threads = if threads == 0 { 1 } else { threads };
        self
    }
}
