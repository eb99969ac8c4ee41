//! What every search has while it runs: the order of children, a budget, counts and a trace.

use fifteen_core::{Board, Direction, Puzzle};

use super::algorithm::{Algorithm, Weight};
use super::memory::{Budget, Limit};
use super::report::{Expansion, Report, Search, Statistics};
use crate::estimate::first_floor;
use crate::frame::Frame;
use crate::grid::NO_CELL;
use crate::metric::Metric;
use crate::position::{Path, Position};
use crate::solution::{Solution, SolveError};

pub(super) struct Run<'a> {
    pub(super) frame: &'a Frame,
    pub(super) budget: Budget,
    pub(super) statistics: Statistics,
    pub(super) thresholds: Vec<u32>,
    goal: &'a Board,
    search: Search,
    /// By the blank's cell, the cells whose tiles can go up, down, left and right. Those are ways
    /// on the caller's board, so that a trace is the same however the frame has turned it.
    sources: Vec<[u8; 4]>,
    trace: Vec<Expansion>,
}

impl<'a> Run<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, frame: &'a Frame, search: Search) -> Self {
        let source = |blank: u8, way: Direction| {
            let goes = |&cell: &u8| frame.original(cell).direction_to(frame.original(blank));
            let mut cells = frame.grid.neighbours(blank);
            cells.find(|cell| goes(cell) == Some(way))
        };
        let sources = |blank| Direction::ALL.map(|way| source(blank, way).unwrap_or(NO_CELL));
        Self {
            frame,
            budget: Budget::new(search.memory),
            statistics: Statistics::default(),
            thresholds: Vec::new(),
            goal: puzzle.goal(),
            search,
            sources: frame.grid.cells().map(sources).collect(),
            trace: Vec::new(),
        }
    }

    pub(super) fn algorithm(&self) -> Algorithm {
        self.search.algorithm
    }

    /// A board's `f`, in millionths.
    pub(super) fn rank(&self, g: u32, h: u32) -> u64 {
        let (of_g, of_h) = match self.search.algorithm {
            Algorithm::Greedy(_) => (0, Weight::ONE),
            Algorithm::Weighted(_, weight) => (Weight::ONE.0, weight),
            _ => (Weight::ONE.0, Weight::ONE),
        };
        u64::from(g) * u64::from(of_g) + u64::from(h) * u64::from(of_h.0)
    }

    /// Notes that a board is expanded, and gives the cells that its blank can go to, but for `back`.
    #[inline]
    pub(super) fn expand(
        &mut self,
        position: &Position,
        back: u8,
        g: u32,
        h: u32,
    ) -> Result<impl Iterator<Item = u8> + use<>, Limit> {
        if self.trace.len() < self.search.trace {
            self.trace(position, g, h)?;
        }
        self.statistics.expanded += 1;
        let cells = self.sources[usize::from(position.blank())].into_iter();
        Ok(cells.filter(move |&cell| cell != NO_CELL && cell != back))
    }

    #[cold]
    fn trace(&mut self, position: &Position, g: u32, h: u32) -> Result<(), Limit> {
        // A board's numbers are allocated apart, in steps of 16 bytes.
        self.budget
            .take(position.tiles().len().next_multiple_of(16) + 16)?;
        let expansion = Expansion {
            board: self.board(position),
            g,
            h,
            f: self.rank(g, h) as f64 / f64::from(Weight::ONE.0),
            threshold: self.thresholds.last().copied(),
        };
        self.budget.push(&mut self.trace, expansion)
    }

    /// Notes how many boards are on the frontier now.
    #[inline]
    pub(super) fn holds(&mut self, boards: u64) {
        self.statistics.frontier = self.statistics.frontier.max(boards);
    }

    /// A position as the caller would write it.
    pub(super) fn board(&self, position: &Position) -> Board {
        let size = self.goal.size();
        let index = |cell: u8| size.index(self.frame.original(cell));
        let mut numbers = vec![0; size.area()];
        for (cell, &home) in (0..).zip(position.tiles()) {
            numbers[index(cell)] = self.goal.numbers()[index(home)];
        }
        Board::new(size, &numbers).expect("a position holds each tile once")
    }

    pub(super) fn report(self, found: Result<Path, Limit>, nodes: u64) -> Report {
        let statistics = Statistics {
            length: found.as_ref().ok().map(Vec::len),
            nodes,
            ..self.statistics
        };
        let outcome = match found {
            Ok(path) => {
                let shortest = self.algorithm().proves_shortest() || path.is_empty();
                let floor =
                    first_floor(self.frame, Metric::Tile).max(statistics.estimate.unwrap_or(0));
                Ok(Solution {
                    moves: self.frame.moves(&path),
                    shortest,
                    lower_bound: if shortest { path.len() } else { floor as usize },
                    nodes,
                })
            }
            Err(Limit::Stopped) => Err(SolveError::Stopped { nodes }),
            Err(Limit::Memory(bytes)) => Err(SolveError::MemoryLimit { bytes, nodes }),
        };
        Report {
            outcome,
            statistics,
            trace: self.trace,
            thresholds: self.thresholds,
        }
    }
}
