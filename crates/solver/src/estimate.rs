//! The heuristics that need no tables.

use fifteen_core::Cell;

use crate::frame::Frame;
use crate::grid::Grid;
use crate::metric::Metric;
use crate::position::Position;
use crate::watch::Meter;

/// A count of the slides left that is never too high, and is 0 at the goal alone.
pub(crate) trait Estimate {
    /// What is carried from a position to the next, so that a slide costs little to follow.
    type State: Copy;

    fn start(&self, position: &Position) -> Self::State;

    /// The state of a position in which a tile has just slid into the cell `to`.
    fn after(&self, position: &Position, to: u8, before: Self::State) -> Self::State;

    fn slides(state: Self::State) -> u32;
}

/// Work that can be done with any estimate, for a caller that chooses one as it runs.
pub(crate) trait Guided {
    type Output;

    fn run(self, estimate: &impl Estimate, meter: &mut Meter) -> Self::Output;
}

/// A floor that costs next to nothing.
pub(crate) fn first_floor(Frame { grid, start, .. }: &Frame, metric: Metric) -> u32 {
    match metric {
        Metric::Tile => LinearConflict(grid).start(start),
        Metric::Push => fewest_pushes(grid, start),
    }
}

/// A count of the pushes left that is never too high, and is 0 at the goal alone.
pub(crate) fn fewest_pushes(grid: &Grid, start: &Position) -> u32 {
    // A push moves all but one of a line's cells at most, each tile by one cell, and pushes along
    // rows and along columns take turns.
    let headings = || {
        grid.tiles()
            .map(|tile| grid.between(start.cell_of(tile), tile))
    };
    let pushes = |cells: u32, side: u8| cells.div_ceil(u32::from(side) - 1);
    let across = pushes(
        headings().map(|to| u32::from(to.0.unsigned_abs())).sum(),
        grid.size.width(),
    );
    let down = pushes(
        headings().map(|to| u32::from(to.1.unsigned_abs())).sum(),
        grid.size.height(),
    );
    (2 * across.max(down)).saturating_sub(u32::from(across != down))
}

/// A slide brings at most one tile home.
pub(crate) struct Misplaced<'a>(pub(crate) &'a Grid);

impl Estimate for Misplaced<'_> {
    type State = u32;

    fn slides(state: u32) -> u32 {
        state
    }

    fn start(&self, position: &Position) -> u32 {
        let away = |&tile: &u8| position.cell_of(tile) != tile;
        self.0.tiles().filter(away).count() as u32
    }

    fn after(&self, position: &Position, to: u8, before: u32) -> u32 {
        let tile = position.tile_at(to);
        before + u32::from(tile == position.blank()) - u32::from(tile == to)
    }
}

/// A slide brings one tile at most one cell nearer home.
pub(crate) struct Manhattan<'a>(pub(crate) &'a Grid);

impl Estimate for Manhattan<'_> {
    type State = u32;

    fn slides(state: u32) -> u32 {
        state
    }

    fn start(&self, position: &Position) -> u32 {
        let distance = |tile| self.0.distance(tile, position.cell_of(tile));
        self.0.tiles().map(distance).sum()
    }

    #[inline]
    fn after(&self, position: &Position, to: u8, before: u32) -> u32 {
        let tile = position.tile_at(to);
        before + self.0.distance(tile, to) - self.0.distance(tile, position.blank())
    }
}

/// Tiles that are in their home row cannot pass each other in it. All but the longest run that is
/// already in order must step out and back: two vertical slides that Manhattan distance does not
/// count. Columns add sideways slides in the same way, so nothing is counted twice.
pub(crate) struct LinearConflict<'a>(pub(crate) &'a Grid);

impl LinearConflict<'_> {
    /// How many tiles must leave a row, where `tile_at` says what each cell holds.
    fn leaving_row(&self, row: u8, tile_at: impl Fn(u8) -> u8) -> u32 {
        let tiles = (0..self.0.size.width()).map(|column| tile_at(self.0.at(row, column)));
        self.out_of_order(tiles, |home| (home.row == row).then_some(home.column))
    }

    fn leaving_column(&self, column: u8, tile_at: impl Fn(u8) -> u8) -> u32 {
        let tiles = (0..self.0.size.height()).map(|row| tile_at(self.0.at(row, column)));
        self.out_of_order(tiles, |home| (home.column == column).then_some(home.row))
    }

    /// Patience sorting with the piles' tops as bits. A tile that lands on a pile, instead of
    /// starting one, is one that the longest rising run leaves out.
    fn out_of_order(
        &self,
        tiles: impl Iterator<Item = u8>,
        rank: impl Fn(Cell) -> Option<u8>,
    ) -> u32 {
        let (mut tops, mut left_out) = (0_u32, 0);
        for tile in tiles.filter(|&tile| tile != self.0.blank_home) {
            if let Some(rank) = rank(self.0.place(tile)) {
                let higher = tops >> rank << rank;
                left_out += u32::from(higher != 0);
                tops ^= (higher & higher.wrapping_neg()) | 1 << rank;
            }
        }
        left_out
    }
}

impl Estimate for LinearConflict<'_> {
    type State = u32;

    fn slides(state: u32) -> u32 {
        state
    }

    fn start(&self, position: &Position) -> u32 {
        let tile_at = |cell| position.tile_at(cell);
        let rows = (0..self.0.size.height()).map(|row| self.leaving_row(row, tile_at));
        let columns = (0..self.0.size.width()).map(|column| self.leaving_column(column, tile_at));
        Manhattan(self.0).start(position) + 2 * rows.chain(columns).sum::<u32>()
    }

    #[inline]
    fn after(&self, position: &Position, to: u8, before: u32) -> u32 {
        let (tile, from) = (position.tile_at(to), position.blank());
        let now = |cell| position.tile_at(cell);
        let then = |cell| match cell {
            _ if cell == from => tile,
            _ if cell == to => self.0.blank_home,
            _ => position.tile_at(cell),
        };
        // Only the tile's own row or column can change, and only if it has entered or left it.
        let [home, old, new] = [tile, from, to].map(|cell| self.0.place(cell));
        let (gained, lost) = if (old.row == home.row) != (new.row == home.row) {
            let row = home.row;
            (self.leaving_row(row, now), self.leaving_row(row, then))
        } else if (old.column == home.column) != (new.column == home.column) {
            (
                self.leaving_column(home.column, now),
                self.leaving_column(home.column, then),
            )
        } else {
            (0, 0)
        };
        Manhattan(self.0).after(position, to, before + 2 * gained) - 2 * lost
    }
}

#[cfg(test)]
mod tests;
