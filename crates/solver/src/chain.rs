//! Solves the positions of a game, each with what its neighbours' answers imply.

use std::collections::VecDeque;
use std::iter::once;

use fifteen_core::{Direction, Puzzle};

use crate::plan::Plan;
use crate::solution::Solution;
use crate::solver::Solver;
use crate::watch::Watcher;

/// How many answers a chain remembers.
const REMEMBERED: usize = 256;

/// What is known of a puzzle before it is searched.
#[derive(Default)]
struct Known {
    /// No solution is shorter than this.
    floor: usize,
    solution: Option<Vec<Direction>>,
}

/// Solves puzzles that are mostly one slide apart, such as the positions of a game, for less than
/// [`Solver::auto`](crate::Solver::auto) takes to solve each afresh.
///
/// Neighbours' distances differ by exactly one. So beside a position proved to need `d` slides
/// there is an answer of `d + 1` at once, and only `d - 1` is left to look for. A position that
/// was met before, or that the neighbour's answer leads through, takes no search at all.
///
/// Puzzles may come in any order, and from any game: one that is beside none of the last 256 is
/// solved afresh. From a game's end backwards, the quick answers come first.
///
/// ```
/// use fifteen_solver::Solver;
/// use fifteen_solver::fifteen_core::{Board, Moves, Puzzle, Size};
///
/// let solver = Solver::new();
/// let mut chain = solver.chain();
/// let mut position = Puzzle::solved(Board::ordered(Size::FIFTEEN));
/// let mut distances = Vec::new();
/// for &slide in "DRULDRULD".parse::<Moves>()?.iter() {
///     position.slide(slide);
///     distances.push(chain.solve(&position, &mut |_nodes| false).moves.len());
/// }
/// assert_eq!(distances, [1, 2, 3, 4, 5, 6, 5, 4, 3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Chain<'a> {
    solver: &'a Solver,
    /// The latest first.
    answers: VecDeque<(Puzzle, Solution)>,
}

impl std::fmt::Debug for Chain<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Chain").finish_non_exhaustive()
    }
}

impl<'a> Chain<'a> {
    pub(crate) fn new(solver: &'a Solver) -> Self {
        Self {
            solver,
            answers: VecDeque::new(),
        }
    }

    /// Answers as [`Solver::auto`](crate::Solver::auto) does, and tells the watcher the same
    /// things. Of several shortest solutions it may give another.
    pub fn solve(&mut self, puzzle: &Puzzle, watcher: &mut dyn Watcher) -> Solution {
        let (Known { floor, solution }, plan) = (self.known(puzzle), Plan::default());
        let team = match solution {
            Some(solution) => self.solver.team_knowing(puzzle, plan, &solution, floor),
            None => self.solver.team(puzzle, plan),
        };
        let solution = team.work(watcher);
        self.answers.truncate(REMEMBERED - 1);
        self.answers.push_front((puzzle.clone(), solution.clone()));
        solution
    }

    /// What the answers for this puzzle and its neighbours say of it.
    fn known(&self, puzzle: &Puzzle) -> Known {
        let mut known = Known::default();
        for slide in once(None).chain(Direction::ALL.map(Some)) {
            let mut near = puzzle.clone();
            if slide.is_some_and(|slide| near.slide(slide).is_none()) {
                continue;
            }
            let Some((_, answer)) = self.answers.iter().find(|(other, _)| *other == near) else {
                continue;
            };
            let floor = answer.lower_bound.saturating_sub(slide.iter().len());
            known.floor = known.floor.max(floor);
            let solution = match answer.moves.split_first() {
                Some((first, rest)) if slide == Some(first.opposite()) => rest.to_vec(),
                _ => [slide.as_slice(), &answer.moves].concat(),
            };
            if known
                .solution
                .as_ref()
                .is_none_or(|old| solution.len() < old.len())
            {
                known.solution = Some(solution);
            }
        }
        known
    }
}
