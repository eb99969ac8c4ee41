//! The way in, which keeps its tables between boards.

use std::fmt;

use fifteen_core::{Moves, Puzzle};

use crate::auto::{self, Known};
use crate::chain::Chain;
use crate::frame::Frame;
use crate::plan::Plan;
use crate::pushes;
use crate::solution::Solution;
use crate::tables::Tables;
use crate::watch::{Meter, Watcher};

/// Solves puzzles. Make one and keep it: it builds its tables when a board first needs them, and
/// shares them between boards and between threads.
#[derive(Default)]
pub struct Solver {
    pub(crate) tables: Tables,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver with no tables yet. This costs nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Finds a solution at once, then shorter ones, until it has proved one shortest or the watcher
    /// stops it. It answers even if told to stop straight away.
    ///
    /// A proof is out of reach on a large, well-mixed board, so give the watcher a limit.
    pub fn auto(&self, puzzle: &Puzzle, watcher: &mut dyn Watcher) -> Solution {
        self.auto_with(puzzle, Plan::default(), watcher)
    }

    /// Does what [`auto`](Self::auto) does, with other memory or as one of several threads.
    pub fn auto_with(&self, puzzle: &Puzzle, plan: Plan, watcher: &mut dyn Watcher) -> Solution {
        let (frame, meter) = (&Frame::new(puzzle), &mut Meter::new(watcher));
        auto::solve(frame, Known::default(), plan, &self.tables, meter)
    }

    /// Finds a solution with few [pushes](Moves::pushes), and with no proof that they are the fewest.
    /// It ends by itself within seconds, and answers even if told to stop straight away.
    pub fn few_pushes(&self, puzzle: &Puzzle, watcher: &mut dyn Watcher) -> Moves {
        let (frame, meter) = (&Frame::new(puzzle), &mut Meter::new(watcher));
        frame.moves(&pushes::solve(frame, self.tables.weights(), meter))
    }

    /// Begins a run of puzzles that are mostly one slide apart, such as the positions of a game.
    pub fn chain(&self) -> Chain<'_> {
        Chain::new(&self.tables)
    }
}
