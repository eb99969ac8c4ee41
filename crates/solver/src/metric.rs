//! What counts as one move.

use crate::grid::{Grid, NO_CELL};
use crate::position::Path;

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Metric {
    /// Each tile that slides.
    #[default]
    Tile,
    /// A push of any number of tiles along a row or a column, as on a toy.
    Push,
}

impl Metric {
    /// How many moves some slides come to.
    pub fn count(self, moves: &fifteen_core::Moves) -> usize {
        match self {
            Self::Tile => moves.len(),
            Self::Push => moves.pushes(),
        }
    }

    /// How far apart the lengths of a board's solutions can be. Each slide takes the blank to the
    /// other colour of a chessboard, so in tiles they are all even or all odd.
    pub(crate) fn step(self) -> u32 {
        match self {
            Self::Tile => 2,
            Self::Push => 1,
        }
    }

    /// The cells that one move can take the blank to, but for those that undo or extend the move
    /// by which it came from `before`.
    pub(crate) fn moves(self, grid: &Grid, blank: u8, before: Option<u8>) -> Vec<u8> {
        let ahead = |way: usize| {
            let next = move |&cell: &u8| Some(grid.steps(cell)[way]).filter(|&to| to != NO_CELL);
            std::iter::successors(next(&blank), next)
        };
        match self {
            Self::Tile => Vec::from_iter(grid.neighbours(blank).filter(|&to| Some(to) != before)),
            Self::Push => {
                let last = before.map(|before| grid.axis(before, blank));
                let crosses = |&to: &u8| Some(grid.axis(blank, to)) != last;
                (0..4).flat_map(ahead).filter(crosses).collect()
            }
        }
    }
}

/// The slides of a move that takes the blank along a line.
pub(crate) fn slides(grid: &Grid, from: u8, to: u8) -> Path {
    let stride = grid.stride(grid.axis(from, to));
    let cell = |count: u8| match to > from {
        true => from + count * stride,
        false => from - count * stride,
    };
    (1..=from.abs_diff(to) / stride).map(cell).collect()
}
