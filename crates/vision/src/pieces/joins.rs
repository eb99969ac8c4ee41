//! How well each piece would lie beside each other.

use fifteen_core::{Direction, Size};

use super::cells::Cells;
use super::edge::Edge;
use super::network::Network;
use super::rim::Rims;
use super::seam::seam;
use super::setting::Setting;
use super::table::Table;

static NETWORK: Network = Network::new(include_bytes!("seams.bin"));

/// No seam counts for less, since a glare or a printed number can spoil a true one.
const WORST: f32 = -12.0;

/// The logarithm of how much likelier two edges are if they meet than if they do not.
#[derive(Clone)]
pub(super) struct Joins {
    /// For the second piece to the right of the first, and below it.
    tables: [Table; 2],
}

impl Joins {
    pub(super) fn new(cells: &Cells, rims: &Rims, setting: &Setting) -> Self {
        let area = cells.size.area();
        let tables = [Direction::Right, Direction::Down].map(|side| {
            let [firsts, seconds] = [side, side.opposite()].map(|side| {
                let edges = (0..area).map(|cell| Edge::new(cells, rims, setting, cell, side));
                edges.collect::<Vec<_>>()
            });
            Table::new(area, |first, second| match first == second {
                true => WORST,
                false => (NETWORK.pass(&seam(&firsts[first], &seconds[second])).score).max(WORST),
            })
        });
        Self { tables }
    }

    /// The blank is no evidence for any neighbour, nor against one.
    pub(super) fn without(&self, blank: usize) -> Self {
        let tables = self.tables.each_ref().map(|table| {
            Table::new(table.side(), |a, b| match a == blank || b == blank {
                true => 0.0,
                false => table[a][b],
            })
        });
        Self { tables }
    }

    /// For `other` on this side of `piece`.
    pub(super) fn score(&self, piece: usize, side: Direction, other: usize) -> f32 {
        match side {
            Direction::Right => self.tables[0][piece][other],
            Direction::Left => self.tables[0][other][piece],
            Direction::Down => self.tables[1][piece][other],
            Direction::Up => self.tables[1][other][piece],
        }
    }

    /// Every piece's score on this side of `piece`.
    pub(super) fn scores(&self, piece: usize, side: Direction) -> impl Iterator<Item = f32> {
        (0..self.tables[0].side()).map(move |other| self.score(piece, side, other))
    }

    /// The most that this side can gain. It gains nothing at the picture's border.
    pub(super) fn best(&self, piece: usize, side: Direction) -> f32 {
        self.scores(piece, side).fold(0.0, f32::max)
    }
}

/// Each two cells that touch: the first, the side that the second is on, and the second.
pub(super) fn touching(size: Size) -> impl Iterator<Item = (usize, Direction, usize)> {
    [Direction::Right, Direction::Down]
        .into_iter()
        .flat_map(move |side| {
            size.cells().filter_map(move |cell| {
                Some((size.index(cell), side, size.index(size.step(cell, side)?)))
            })
        })
}
