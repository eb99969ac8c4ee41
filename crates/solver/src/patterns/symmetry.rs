//! The ways to flip and turn a board onto itself.

use crate::grid::{Axis, Grid};

#[derive(Clone, Copy)]
pub(super) struct Symmetry(u8);

impl Symmetry {
    /// The first changes nothing.
    pub(super) fn all(grid: &Grid) -> impl Iterator<Item = Self> + use<> {
        let is_square = grid.size.width() == grid.size.height();
        (0..if is_square { 8 } else { 4 }).map(Self)
    }

    fn turns(self) -> bool {
        self.0 & 4 != 0
    }

    pub(super) fn cell(self, grid: &Grid, cell: u8) -> u8 {
        let flip = |bit: u8, at: u8, side: u8| if self.0 & bit != 0 { side - 1 - at } else { at };
        let row = flip(1, grid.place(cell).row, grid.size.height());
        let column = flip(2, grid.place(cell).column, grid.size.width());
        match self.turns() {
            true => grid.at(column, row),
            false => grid.at(row, column),
        }
    }

    pub(super) fn axis(self, axis: Axis) -> Axis {
        if self.turns() { axis.crossed() } else { axis }
    }
}
