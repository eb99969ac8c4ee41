//! Marking many solutions, some of them of the same board.

use std::collections::BTreeMap;

use super::{Mover, SolutionError, read_solution};
use crate::Puzzle;

/// The solutions that a class hands in, marked against the best that is known for each board.
///
/// Hand in every solution, tell it what a solver found for each of its puzzles, and then mark.
///
/// ```
/// use fifteen_core::{Class, Mover, Puzzle};
///
/// let puzzle = Puzzle::new("1 2 3/0 4 6/7 5 8".parse()?, "1 2 3/4 5 6/7 8 0".parse()?)?;
/// let mut class = Class::new(Mover::Tile);
/// let handed_in = ["4 5 8", "LRLUL", "LU"].map(|text| class.hand_in(&puzzle, text));
/// assert_eq!(class.puzzles().len(), 1);
/// class.found(&puzzle, 3, 3);
///
/// let marks = handed_in.map(|it| class.mark(it)).map(|it| (it.solves, it.shortest, it.best));
/// assert_eq!(marks, [(true, true, Some(3)), (true, false, Some(3)), (false, false, Some(3))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Class {
    mover: Mover,
    puzzles: Vec<Puzzle>,
    best: BTreeMap<Puzzle, Best>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Best {
    length: Option<usize>,
    lower_bound: usize,
}

/// A solution that has been handed in, and waits for its mark.
#[derive(Clone, Debug)]
pub struct HandedIn {
    puzzle: Puzzle,
    length: Result<usize, SolutionError>,
}

/// How good a solution is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// Whether it solves its board.
    pub solves: bool,
    /// How many moves it has, if all can be read.
    pub length: Option<usize>,
    /// The fewest moves in any solution of its board, a solver's or the class's own.
    pub best: Option<usize>,
    /// No solution of its board is shorter than this, as proved.
    pub lower_bound: usize,
    /// Whether it solves its board, and it is proved that none is shorter.
    pub shortest: bool,
    /// Why it does not solve its board.
    pub error: Option<SolutionError>,
}

impl HandedIn {
    /// The puzzle that it is for.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }
}

impl Class {
    /// A class with nothing handed in, whose moves name the ways of this mover.
    pub const fn new(mover: Mover) -> Self {
        Self {
            mover,
            puzzles: Vec::new(),
            best: BTreeMap::new(),
        }
    }

    /// Takes a solution in any form that [`read_solution`] does.
    pub fn hand_in(&mut self, puzzle: &Puzzle, solution: &str) -> HandedIn {
        if !self.best.contains_key(puzzle) {
            self.best.insert(puzzle.clone(), Best::default());
            self.puzzles.push(puzzle.clone());
        }
        let length = read_solution(solution, puzzle, self.mover).map(|moves| moves.len());
        if let Ok(length) = length {
            self.found(puzzle, length, 0);
        }
        HandedIn {
            puzzle: puzzle.clone(),
            length,
        }
    }

    /// Each different puzzle once, in the order in which they were first handed in.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// Takes the length of a solution of one of its puzzles, and the solver's lower bound.
    pub fn found(&mut self, puzzle: &Puzzle, length: usize, lower_bound: usize) {
        if let Some(best) = self.best.get_mut(puzzle) {
            best.length = Some(best.length.map_or(length, |known| known.min(length)));
            best.lower_bound = best.lower_bound.max(lower_bound);
        }
    }

    /// Marks a solution by all that is known so far.
    pub fn mark(&self, handed_in: HandedIn) -> Mark {
        let best = self
            .best
            .get(&handed_in.puzzle)
            .copied()
            .unwrap_or_default();
        let (length, error) = match handed_in.length {
            Ok(length) => (Some(length), None),
            Err(error) => (error.length, Some(error)),
        };
        Mark {
            solves: error.is_none(),
            length,
            best: best.length,
            lower_bound: best.lower_bound,
            shortest: error.is_none() && length == Some(best.lower_bound),
            error,
        }
    }
}
