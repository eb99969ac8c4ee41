//! All that a group's table knows of a board, but for which of its tiles is which.
//!
//! The tiles stand on a set of cells, and the blank roams a *region* for free. A set with one of
//! its regions is a *block*, and a table has an entry for each order of the tiles in each block.
//!
//! - In tiles, only the group's own slides cost, so the region is all that the blank can reach
//!   without them.
//! - In pushes, the region is the line of the next push, and what costs is turning into a line
//!   that crosses it. The set is where the tiles stand when the blank is in the line's first cell.

use crate::grid::{Axis, Grid, members};
use crate::metric::{Metric, slides};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Block {
    pub(super) cells: u32,
    pub(super) region: u32,
}

/// Where the blank is and, in pushes alone, the line that it will move along.
#[derive(Clone, Copy)]
pub(crate) struct Blank {
    pub(crate) cell: u8,
    pub(crate) axis: Option<Axis>,
}

pub(super) fn set_of(cells: impl IntoIterator<Item = u8>) -> u32 {
    cells.into_iter().fold(0, |set, cell| set | 1 << cell)
}

/// Moves the blank along a line, and with it those of some tiles that are in its way.
pub(super) fn push(grid: &Grid, tiles: &mut [u8], mut blank: u8, to: u8) {
    for cell in slides(grid, blank, to) {
        if let Some(tile) = tiles.iter_mut().find(|tile| **tile == cell) {
            *tile = blank;
        }
        blank = cell;
    }
}

impl Block {
    /// The block of tiles in these cells, and the tiles' numbers in reading order.
    pub(super) fn of(grid: &Grid, mut tiles: Vec<u8>, blank: Blank) -> (Self, Vec<u8>) {
        let region = match blank.axis {
            None => flood(grid, blank.cell, set_of(tiles.iter().copied())),
            Some(axis) => {
                let line = set_of(grid.line(blank.cell, axis));
                push(grid, &mut tiles, blank.cell, line.trailing_zeros() as u8);
                line
            }
        };
        let mut order: Vec<u8> = (0..tiles.len() as u8).collect();
        order.sort_unstable_by_key(|&tile| tiles[usize::from(tile)]);
        let cells = set_of(tiles);
        (Self { cells, region }, order)
    }

    /// Adds every block of a set of cells to a list.
    pub(super) fn list(grid: &Grid, metric: Metric, cells: u32, blocks: &mut Vec<Self>) {
        let mut free = !cells & ((1 << grid.size.area()) - 1);
        while free != 0 {
            let first = free.trailing_zeros() as u8;
            let mut add = |region| blocks.push(Self { cells, region });
            if metric == Metric::Tile {
                let region = flood(grid, first, cells);
                add(region);
                free &= !region;
            } else {
                let lines = [Axis::Row, Axis::Column].map(|axis| set_of(grid.line(first, axis)));
                let begins = |line: &u32| line.trailing_zeros() == u32::from(first);
                lines.into_iter().filter(begins).for_each(add);
                free &= free - 1;
            }
        }
    }

    /// In pushes, the axis of its line.
    pub(super) fn axis(self) -> Axis {
        match self.region >> self.region.trailing_zeros() & 2 {
            0 => Axis::Column,
            _ => Axis::Row,
        }
    }

    /// Something that every move changes: whether an odd number of the tiles stand on a
    /// chessboard's dark cells, or whether the line is a row.
    pub(super) fn is_odd(self, grid: &Grid, metric: Metric) -> bool {
        match metric {
            Metric::Tile => {
                let colours = members(self.cells.into()).map(|cell| grid.distance(0, cell));
                colours.sum::<u32>() % 2 == 1
            }
            Metric::Push => self.axis() == Axis::Row,
        }
    }
}

/// The cells that the blank can reach without moving these tiles.
fn flood(grid: &Grid, blank: u8, tiles: u32) -> u32 {
    let (width, all) = (grid.size.width(), (1 << grid.size.area()) - 1);
    let (free, first_column) = (all & !tiles, all / ((1 << width) - 1));
    let mut region: u32 = 1 << blank;
    loop {
        let sideways = region << 1 & !first_column | (region & !first_column) >> 1;
        let grown = region | free & (sideways | region << width | region >> width);
        if grown == region {
            return region;
        }
        region = grown;
    }
}
