//! The way in, which keeps its tables between boards.

use std::fmt;

use fifteen_core::{Direction, Puzzle};

use crate::chain::Chain;
use crate::frame::Frame;
use crate::plan::Plan;
use crate::solution::Solution;
use crate::tables::Tables;
use crate::team::Team;
use crate::watch::Watcher;

/// The most of its memory that a solver gives to tables, and to the searches that use them.
const TABLES_PERCENT: usize = 82;
const SEARCHES_PERCENT: usize = 12;

/// Solves puzzles. Make one and keep it: it builds its tables when a board first needs them, and
/// shares them between boards and between threads.
#[derive(Default)]
pub struct Solver {
    pub(crate) tables: Tables,
    /// What it may hold in all, if it was told.
    memory: Option<usize>,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver with no tables yet, which suits a phone or a browser. This costs nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver that holds about so many bytes at most, in its tables and its searches together.
    /// From 256 MB it builds the large tables that prove a 5×5 board, if the
    /// [time left](Watcher::time_left) can repay them. It has room for them all in 1 GB.
    pub fn with_memory(bytes: usize) -> Self {
        Self {
            tables: Tables::new(bytes / 100 * TABLES_PERCENT),
            memory: Some(bytes),
        }
    }

    /// The bytes that it leaves to the searches of a puzzle.
    pub(crate) fn search_memory(&self, has_tables: bool) -> usize {
        match self.memory {
            None => 80 << 20,
            Some(bytes) if has_tables => bytes / 100 * SEARCHES_PERCENT,
            Some(bytes) => bytes.saturating_sub(self.tables.library.held()) / 5 * 2,
        }
    }

    /// Finds a solution at once, then shorter ones, until it has proved one shortest or the watcher
    /// stops it. It answers even if told to stop straight away.
    ///
    /// A proof is out of reach on a large, well-mixed board, so give the watcher a limit.
    pub fn auto(&self, puzzle: &Puzzle, watcher: &mut dyn Watcher) -> Solution {
        self.auto_with(puzzle, Plan::default(), watcher)
    }

    /// Does what [`auto`](Self::auto) does, in pushes or with other memory.
    pub fn auto_with(&self, puzzle: &Puzzle, plan: Plan, watcher: &mut dyn Watcher) -> Solution {
        self.team(puzzle, plan).work(watcher)
    }

    /// Begins a search for several threads to share.
    pub fn team(&self, puzzle: &Puzzle, plan: Plan) -> Team<'_> {
        Team::new(self, Frame::new(puzzle), plan, None)
    }

    /// The same, with a solution in hand and a floor that is taken on trust.
    pub(crate) fn team_knowing(
        &self,
        puzzle: &Puzzle,
        plan: Plan,
        solution: &[Direction],
        floor: usize,
    ) -> Team<'_> {
        let frame = Frame::new(puzzle);
        let known = frame.path(solution);
        let team = Team::new(self, frame, plan, Some(known));
        team.standing.raise(floor as u32);
        team
    }

    /// Begins a run of puzzles that are mostly one slide apart, such as the positions of a game.
    pub fn chain(&self) -> Chain<'_> {
        Chain::new(self)
    }
}
