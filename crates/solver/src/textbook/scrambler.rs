//! Random boards at an exact distance from the goal.

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::ops::{Range, RangeInclusive};

use fifteen_core::{Board, Direction, Puzzle, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::algorithm::{Algorithm, Heuristic};
use super::bfs;
use super::report::Search;
use super::run::Run;
use super::visited::{Id, Visited};
use crate::frame::Frame;
use crate::solver::Solver;
use crate::watch::{Meter, Watcher};

/// Up to this many cells, every board can be listed: there are under two million.
const LISTED_CELLS: usize = 10;

/// The farthest that a 4×4 board is from a goal with its blank in a corner (Korf and Schultze 2005).
const FARTHEST_FIFTEEN: u32 = 80;

/// The most slides between one proof and the next.
const LONGEST_WALK: u32 = 200;

/// After so many walks in a row have ended on boards that were dealt, most of the depth has been.
/// Listing it then costs no more than dealing has, and only a list can tell that none is left.
const MOST_REPEATS: u32 = 16;

/// Why there is no board at a depth.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DepthError {
    /// No board is that far from the goal.
    #[error("no board of this size is more than {farthest} moves from this goal")]
    TooDeep {
        /// The greatest depth that there is.
        farthest: u32,
    },
    /// The watcher said to stop, or the system had no more memory to give.
    #[error("the search was stopped before it had proved a board to be at that depth")]
    Stopped,
}

/// Draws boards whose shortest solutions are proved to have a chosen length.
///
/// Up to 10 cells, each such board is as likely as the next. On more, it is the end of random walks.
///
/// ```
/// use fifteen_solver::fifteen_core::{Board, Size};
/// use fifteen_solver::{Scrambler, Solver};
///
/// let (solver, never) = (Solver::new(), &mut |_| false);
/// let puzzle = Scrambler::new(Board::ordered(Size::FIFTEEN), 12).draw(&solver, 7, never)?;
/// assert_eq!(solver.auto(&puzzle, never).moves.len(), 12);
/// # Ok::<(), fifteen_solver::DepthError>(())
/// ```
pub struct Scrambler {
    solved: Puzzle,
    depths: RangeInclusive<u32>,
    /// The boards up to some depth, in order of depth.
    listed: Option<Visited>,
    /// Of each depth that has been dealt from since they were last all used up.
    stocks: BTreeMap<u32, Stock>,
}

/// What tells the boards of one depth that are still to deal.
enum Stock {
    AllBut(HashSet<Board>),
    Only(Vec<Id>),
}

impl fmt::Debug for Scrambler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scrambler").finish_non_exhaustive()
    }
}

impl Scrambler {
    /// For boards that are `depth` slides from a goal. This costs nothing.
    pub fn new(goal: Board, depth: u32) -> Self {
        Self::within(goal, depth..=depth)
    }

    /// For boards at any of these depths. Each depth that has a board is as likely as the next.
    ///
    /// # Panics
    /// If the range is empty.
    pub fn within(goal: Board, depths: RangeInclusive<u32>) -> Self {
        assert!(!depths.is_empty(), "there is no depth in {depths:?}");
        Self {
            solved: Puzzle::solved(goal),
            depths,
            listed: None,
            stocks: BTreeMap::new(),
        }
    }

    /// The board that a seed gives, on every platform and however long it takes.
    ///
    /// # Errors
    /// If no board is that deep, or the watcher stops the search. On a large board a depth that is
    /// out of reach never ends it otherwise, so give the watcher a limit.
    pub fn draw(
        &mut self,
        solver: &Solver,
        seed: u64,
        watcher: &mut dyn Watcher,
    ) -> Result<Puzzle, DepthError> {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let depths = self.depths_with_boards(watcher)?;
        let depth = choose(depths, &[], random);
        match self.is_small() {
            true => Ok(self.listed_puzzle(random.random_range(self.listed_at(depth)))),
            false => self.climb(depth, solver, random, &mut 0, watcher),
        }
    }

    /// A board that this has not dealt before, and its depth. Once none is left at any of its
    /// depths, it starts again. The same seeds in the same order give the same boards.
    ///
    /// ```
    /// use std::collections::HashSet;
    ///
    /// use fifteen_solver::fifteen_core::{Board, Size};
    /// use fifteen_solver::{Scrambler, Solver};
    ///
    /// let mut scrambler = Scrambler::within(Board::ordered(Size::FIFTEEN), 2..=3);
    /// let (solver, mut boards) = (Solver::new(), HashSet::new());
    /// for seed in 0..14 {
    ///     let (puzzle, depth) = scrambler.deal(&solver, seed, &mut |_| false)?;
    ///     assert!(depth == 2 || depth == 3);
    ///     assert!(boards.insert(puzzle.board().clone()));
    /// }
    /// # Ok::<(), fifteen_solver::DepthError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`draw`](Self::draw).
    pub fn deal(
        &mut self,
        solver: &Solver,
        seed: u64,
        watcher: &mut dyn Watcher,
    ) -> Result<(Puzzle, u32), DepthError> {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let (depths, nodes) = (self.depths_with_boards(watcher)?, &mut 0);
        loop {
            let spent = self.stocks.iter().filter_map(|(&depth, stock)| {
                matches!(stock, Stock::Only(ids) if ids.is_empty()).then_some(depth)
            });
            let mut spent = Vec::from_iter(spent);
            if spent.iter().copied().eq(depths.clone()) {
                self.stocks.clear();
                spent.clear();
            }
            let depth = choose(depths.clone(), &spent, random);
            if let Some(puzzle) = self.take(depth, solver, random, nodes, watcher)? {
                return Ok((puzzle, depth));
            }
        }
    }

    /// Takes a board from a depth's stock, unless that turns out to be empty.
    fn take(
        &mut self,
        depth: u32,
        solver: &Solver,
        random: &mut Xoshiro256PlusPlus,
        nodes: &mut u64,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Puzzle>, DepthError> {
        if !matches!(self.stock(depth), Stock::Only(_)) {
            for _ in 0..if self.is_small() { 0 } else { MOST_REPEATS } {
                let puzzle = self.climb(depth, solver, random, nodes, watcher)?;
                if let Stock::AllBut(dealt) = self.stock(depth)
                    && dealt.insert(puzzle.board().clone())
                {
                    return Ok(Some(puzzle));
                }
            }
            self.list(depth, &mut |more| watcher.should_stop(*nodes + more))?;
            let mut ids = Vec::from_iter(self.listed_at(depth));
            if let Some(Stock::AllBut(dealt)) = self.stocks.get(&depth) {
                ids.retain(|&id| {
                    dealt.is_empty() || !dealt.contains(self.listed_puzzle(id).board())
                });
            }
            *self.stock(depth) = Stock::Only(ids);
        }
        let id = match self.stock(depth) {
            Stock::Only(ids) if !ids.is_empty() => {
                ids.swap_remove(random.random_range(0..ids.len() as u32) as usize)
            }
            _ => return Ok(None),
        };
        Ok(Some(self.listed_puzzle(id)))
    }

    fn stock(&mut self, depth: u32) -> &mut Stock {
        (self.stocks.entry(depth)).or_insert_with(|| Stock::AllBut(HashSet::new()))
    }

    fn is_small(&self) -> bool {
        self.solved.size().area() <= LISTED_CELLS
    }

    /// Its depths, less those that are known to have no board.
    fn depths_with_boards(
        &mut self,
        watcher: &mut dyn Watcher,
    ) -> Result<RangeInclusive<u32>, DepthError> {
        let (least, most) = self.depths.clone().into_inner();
        let ends_in_a_corner = || Frame::new(&self.solved).grid.blank_home == 0;
        let farthest = match self.solved.size() {
            Size::FIFTEEN if ends_in_a_corner() => FARTHEST_FIFTEEN,
            _ if self.is_small() => self.list(most, watcher)?,
            _ => most,
        };
        if least > farthest {
            return Err(DepthError::TooDeep { farthest });
        }
        self.depths = least..=most.min(farthest);
        Ok(self.depths.clone())
    }

    /// Lists every board up to a depth, and gives the greatest depth that it has met.
    fn list(&mut self, depth: u32, watcher: &mut dyn Watcher) -> Result<u32, DepthError> {
        let deepest = |visited: &Visited| visited.depth(visited.len() - 1);
        // A small board is listed once, for all its depths.
        let is_enough = |visited: &&Visited| self.is_small() || deepest(visited) > depth;
        if let Some(visited) = self.listed.as_ref().filter(is_enough) {
            return Ok(deepest(visited));
        }
        let frame = Frame::new(&self.solved);
        let run = &mut Run::new(&self.solved, &frame, Search::new(Algorithm::Bfs));
        let (visited, _) = bfs::explore(run, &mut Meter::new(watcher), |_, g| g > depth)
            .map_err(|_| DepthError::Stopped)?;
        // Boards are met in the same order each time, so the ids in stock still hold.
        Ok(deepest(self.listed.insert(visited)))
    }

    fn listed_at(&self, depth: u32) -> Range<Id> {
        let visited = self.listed.as_ref().expect("the depth has been listed");
        let first_at = |depth| {
            let (mut low, mut high) = (0, visited.len());
            while low < high {
                match low.midpoint(high) {
                    middle if visited.depth(middle) < depth => low = middle + 1,
                    middle => high = middle,
                }
            }
            low
        };
        first_at(depth)..first_at(depth + 1)
    }

    fn listed_puzzle(&self, id: Id) -> Puzzle {
        let visited = self.listed.as_ref().expect("the board has been listed");
        let frame = Frame::new(&self.solved);
        let run = Run::new(&self.solved, &frame, Search::new(Algorithm::Bfs));
        Puzzle::new(run.board(&visited.position(id)), self.solved.goal().clone())
            .expect("slides led to it from the goal")
    }

    /// Walks on from the farthest board so far, and proves the distance of where that ends.
    fn climb(
        &self,
        depth: u32,
        solver: &Solver,
        random: &mut Xoshiro256PlusPlus,
        nodes: &mut u64,
        watcher: &mut dyn Watcher,
    ) -> Result<Puzzle, DepthError> {
        let (mut farthest, mut reached, mut failures) = (self.solved.clone(), 0, 0);
        // On a large board `auto` spends its time on short answers, and little of it on proof.
        let prover = match self.solved.size().area() {
            ..=16 => Algorithm::Auto,
            17..=25 => Algorithm::IdaStar(Heuristic::Patterns),
            _ => Algorithm::IdaStar(Heuristic::LinearConflict),
        };
        while reached < depth {
            // Far out, a long walk falls back towards the average board, and a short one may be
            // at a dead end. So after a failure, lengths are tried at random.
            let slides = match failures {
                0 => depth - reached,
                _ => random.random_range(1..=4 + failures / 2),
            };
            let mut puzzle = walk(farthest.clone(), slides.min(LONGEST_WALK), random);
            let solution = solver
                .solve(&puzzle, prover, &mut |more| {
                    watcher.should_stop(*nodes + more)
                })
                .map_err(|_| DepthError::Stopped)?;
            *nodes += solution.nodes;
            if !solution.shortest || watcher.should_stop(*nodes) {
                return Err(DepthError::Stopped);
            }
            let distance = solution.moves.len() as u32;
            failures = if distance > reached { 0 } else { failures + 1 };
            if distance >= reached {
                // Each board on a shortest path is one nearer than the last.
                reached = distance.min(depth);
                for &way in &solution.moves[..(distance - reached) as usize] {
                    puzzle.slide(way);
                }
                farthest = puzzle;
            }
        }
        Ok(farthest)
    }
}

/// One of the depths that are not `spent`, which is in order.
fn choose(depths: RangeInclusive<u32>, spent: &[u32], random: &mut Xoshiro256PlusPlus) -> u32 {
    let (least, most) = depths.into_inner();
    let place = match most - spent.len() as u32 {
        only if only == least => only,
        last => random.random_range(least..=last),
    };
    (spent.iter()).fold(place, |depth, &gone| depth + u32::from(gone <= depth))
}

/// Makes random slides, none of which undoes the last.
fn walk(mut puzzle: Puzzle, slides: u32, random: &mut Xoshiro256PlusPlus) -> Puzzle {
    let (mut made, mut back) = (0, None);
    while made < slides {
        let way = Direction::ALL[usize::from(random.random_range(0..4_u8))];
        if Some(way) != back && puzzle.slide(way).is_some() {
            (made, back) = (made + 1, Some(way.opposite()));
        }
    }
    puzzle
}
