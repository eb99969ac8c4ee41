//! A group of tiles, with the table that serves it.
//!
//! Groups that are flipped or turned images of each other share a table, and each looks at the
//! board in its own way.

use std::sync::Arc;

use super::block::{Blank, Block};
use super::layout::{Shape, exit};
use super::symmetry::Symmetry;
use super::zero_aware_table::{Reader, Reading, ZeroAwareTable};
use crate::grid::{Axis, Grid};
use crate::metric::Metric;
use crate::position::Position;

/// One more than the highest number that [`edge`] gives.
pub(crate) const EDGES: usize = 64;

/// A number for a move of the blank, that tells as much of it as a table needs.
pub(crate) fn edge(grid: &Grid, metric: Metric, from: u8, to: u8) -> u8 {
    let cell = if metric == Metric::Tile {
        from.min(to)
    } else {
        to
    };
    2 * cell + grid.axis(from, to) as u8
}

/// Names a table: its layout, and the goal's block.
pub(super) type Key = (Shape, Block);

/// A group whose table need not have been built.
#[derive(Clone)]
pub(crate) struct Group {
    /// Its tiles' homes, in the order that the table's goal has them.
    pub(crate) homes: Vec<u8>,
    /// In pushes, the axis of a solution's last push.
    pub(crate) ending: Option<Axis>,
    pub(super) key: Key,
    symmetry: Symmetry,
}

impl Group {
    pub(crate) fn new(grid: &Grid, homes: &[u8], ending: Option<Axis>) -> Self {
        let cell = grid.blank_home;
        let blank = Blank { cell, axis: ending };
        let ((block, order), symmetry) = Symmetry::all(grid)
            .map(|symmetry| (seen(grid, symmetry, homes.iter().copied(), blank), symmetry))
            .min_by_key(|((block, _), _)| *block)
            .expect("one symmetry changes nothing");
        let shape = Shape {
            size: grid.size,
            metric: ending.map_or(Metric::Tile, |_| Metric::Push),
            tiles: homes.len(),
        };
        Self {
            homes: order.iter().map(|&at| homes[usize::from(at)]).collect(),
            ending,
            key: (shape, block),
            symmetry,
        }
    }
}

fn seen(
    grid: &Grid,
    symmetry: Symmetry,
    cells: impl Iterator<Item = u8>,
    blank: Blank,
) -> (Block, Vec<u8>) {
    let blank = Blank {
        cell: symmetry.cell(grid, blank.cell),
        axis: blank.axis.map(|axis| symmetry.axis(axis)),
    };
    let cells = cells.map(|cell| symmetry.cell(grid, cell));
    Block::of(grid, cells.collect(), blank)
}

#[derive(Clone)]
pub(crate) struct Pattern {
    pub(crate) group: Group,
    /// By edge: the table's exit.
    pub(crate) exits: [u8; EDGES],
    table: Arc<ZeroAwareTable>,
}

impl Pattern {
    pub(super) fn new(grid: &Grid, group: Group, table: Arc<ZeroAwareTable>) -> Self {
        let (metric, mut exits) = (group.key.0.metric, [0; EDGES]);
        let seen = |cell| group.symmetry.cell(grid, cell);
        for from in grid.cells() {
            for to in grid.neighbours(from) {
                exits[usize::from(edge(grid, metric, from, to))] =
                    exit(grid, metric, seen(from), seen(to));
            }
        }
        Self {
            group,
            exits,
            table,
        }
    }

    pub(crate) fn reader(&self) -> Reader<'_> {
        self.table.reader()
    }

    /// A position's reading and distance. In pushes, `axis` is that of the next.
    pub(crate) fn read(&self, position: &Position, axis: Option<Axis>) -> (Reading, u32) {
        let (layout, cell) = (&self.table.layout, position.blank());
        let cells = self.group.homes.iter().map(|&home| position.cell_of(home));
        let (block, order) = seen(
            &layout.grid,
            self.group.symmetry,
            cells,
            Blank { cell, axis },
        );
        self.table.read(layout.entry(block, &order))
    }
}
