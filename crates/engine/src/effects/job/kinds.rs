//! The jobs that there are, and their answers.

use fifteen_core::{Moves, Puzzle, Size};
use fifteen_solver::Algorithm;
use fifteen_tutor::{Coaching, Method, Ways};
use serde::{Deserialize, Serialize};

/// Whether a search of this size nearly always ends in a proof.
pub(crate) const fn is_provable(size: Size) -> bool {
    size.area() <= Size::FIFTEEN.area()
}

/// Whether [`Job::Prove`] can be expected to end.
pub(crate) const fn is_provable_with_patience(size: Size) -> bool {
    size.area() <= 25
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Solves each of these, the last first, within a time for each.
    Solve { puzzles: Vec<Puzzle>, limit_ms: u64 },
    /// Solves a puzzle until it has a proof, with a desktop's memory and all its cores.
    Prove(Puzzle),
    /// Finds a way with the fewest pushes. Its [`Way`]'s proof and bound are about those.
    Pushes { puzzle: Puzzle, limit_ms: u64 },
    /// Runs [`Algorithm::COMPARED`] from this one on, within a time for each.
    Compare {
        puzzle: Puzzle,
        from: usize,
        limit_ms: u64,
    },
    /// Finds where a game's moves went. It answers at once, and again once it has sought each
    /// stage's shortest way, if there is time for that.
    Coach {
        start: Puzzle,
        moves: Moves,
        method: Method,
        limit_ms: u64,
    },
    /// Finds the ways through an exercise.
    Ways {
        start: Puzzle,
        method: Method,
        tiles: usize,
        limit_ms: u64,
    },
    /// Proves the distance to the goal at the start and after each move, from the quick end of the
    /// game backwards, within a time for each.
    Distances {
        start: Puzzle,
        moves: Moves,
        limit_ms: u64,
    },
    /// Draws a board whose shortest way is proved to be so long.
    Scramble {
        size: Size,
        par: u8,
        seed: u32,
        limit_ms: u64,
    },
    /// Draws a text as a QR code. As a job, the encoder stays out of the site's first load.
    QrCode(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Way(Way),
    /// Of the compared search with this index.
    Cost {
        search: usize,
        cost: Cost,
    },
    Coaching {
        coaching: Coaching,
        last: bool,
    },
    Ways(Ways),
    /// The distances after `from` moves and onwards. One with no proof is `None`.
    Distances {
        from: usize,
        distances: Vec<Option<usize>>,
    },
    /// `None` if the time ran out.
    Scramble(Option<Puzzle>),
    /// A line for each row, with `#` for a dark square. It is empty if no code holds the text.
    QrCode(String),
}

/// The best way found so far for one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Way {
    pub puzzle: Puzzle,
    pub moves: Moves,
    /// Whether it is proved that no way is shorter.
    pub shortest: bool,
    /// No way is shorter than this, as proved.
    pub lower_bound: usize,
    /// Whether the search of this puzzle has ended.
    pub last: bool,
}

impl Way {
    /// Takes in a later answer in tiles' moves. It may be worse, if its search began anew.
    pub(crate) fn merge(&mut self, later: Self) {
        if later.moves.len() <= self.moves.len() {
            self.moves = later.moves;
        }
        self.lower_bound = self.lower_bound.max(later.lower_bound);
        // One search's bound may prove another's way.
        self.shortest = self.lower_bound == self.moves.len();
        self.last = later.last;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    pub boards: u64,
    /// `None` while it runs.
    pub ending: Option<Ending>,
}

/// A solution comes with its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Shortest(usize),
    Solved(usize),
    OutOfTime,
    OutOfMemory,
}

impl Job {
    /// Takes out the part that an answer has done, and says whether that was all.
    pub(crate) fn advance(&mut self, answer: &Answer) -> bool {
        match (self, answer) {
            (Self::Solve { puzzles, .. }, Answer::Way(way)) => {
                puzzles.pop_if(|puzzle| way.last && *puzzle == way.puzzle);
                puzzles.is_empty()
            }
            (Self::Compare { from, .. }, Answer::Cost { search, cost }) => {
                *from = search + usize::from(cost.ending.is_some());
                *from == Algorithm::COMPARED.len()
            }
            (Self::Distances { moves, .. }, Answer::Distances { from, .. }) => {
                *moves = moves.iter().take(*from).copied().collect();
                *from == 0
            }
            (_, Answer::Way(Way { last, .. }) | Answer::Coaching { last, .. }) => *last,
            _ => true,
        }
    }
}
