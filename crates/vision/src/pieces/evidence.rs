//! How likely each way to put the pieces together is, once the blank is chosen.
//!
//! A piece is named by the index of the cell where it was seen, and a home by its index in the
//! finished picture. The blank counts as a piece, whose home is the gap. Scores are logarithms of odds.

use fifteen_core::{Board, Direction, Parity, Size};

use super::blank::Blank;
use super::joins::{Joins, touching};
use super::table::Table;
use crate::tiles::numbered;

/// The score of a gap in another corner than the bottom right, which all other cells share once more.
const ELSEWHERE: f32 = -3.0;

pub(super) struct Evidence {
    pub(super) size: Size,
    pub(super) blank: Blank,
    pub(super) joins: Joins,
    /// For each piece in each home.
    pub(super) homes: Table,
    touching: Vec<(usize, Direction, usize)>,
}

/// One way to put the pieces together.
#[derive(Clone)]
pub(super) struct Assembly {
    /// The piece in each home.
    pub(super) pieces: Vec<usize>,
    pub(super) blank: usize,
    pub(super) score: f32,
}

impl Evidence {
    /// `likeness` scores each piece in each home of the finished picture, if there is one.
    pub(super) fn new(size: Size, blank: Blank, joins: &Joins, likeness: Option<&Table>) -> Self {
        let homes = Table::new(size.area(), |piece, home| match piece == blank.cell {
            true => blank.score + gap_score(size, home),
            false => likeness.map_or(0.0, |likeness| likeness[piece][home]),
        });
        Self {
            size,
            blank,
            joins: joins.without(blank.cell),
            homes,
            touching: touching(size).collect(),
        }
    }

    pub(super) fn score(&self, pieces: &[usize]) -> f32 {
        let homes = (pieces.iter().enumerate()).map(|(home, &piece)| self.homes[piece][home]);
        let joins = (self.touching.iter())
            .map(|&(first, side, second)| self.joins.score(pieces[first], side, pieces[second]));
        homes.sum::<f32>() + joins.sum::<f32>()
    }

    pub(super) fn assemble(&self, pieces: Vec<usize>) -> Assembly {
        Assembly {
            score: self.score(&pieces),
            blank: self.blank.cell,
            pieces,
        }
    }
}

impl Assembly {
    /// The home of each piece.
    pub(super) fn homes(&self) -> Vec<usize> {
        let mut homes = vec![0; self.pieces.len()];
        for (home, &piece) in self.pieces.iter().enumerate() {
            homes[piece] = home;
        }
        homes
    }

    /// The board and its goal.
    pub(super) fn boards(&self, size: Size) -> (Board, Board) {
        numbered(size, &self.homes(), size.cell(self.blank))
    }

    pub(super) fn is_solvable(&self, size: Size) -> bool {
        let (board, goal) = self.boards(size);
        Parity::of(&board).matches(Parity::of(&goal))
    }
}

fn gap_score(size: Size, home: usize) -> f32 {
    let sides = Direction::ALL.iter();
    let neighbours = sides.filter_map(|&side| size.step(size.cell(home), side));
    match neighbours.count() {
        _ if home == size.area() - 1 => 0.0,
        2 => ELSEWHERE,
        _ => ELSEWHERE - (size.area() as f32).ln(),
    }
}
