//! Pattern databases for any size: small groups, with tables that ignore the blank.

use std::collections::VecDeque;

use fifteen_core::Size;

use super::groups::Split;
use super::lookup::{Lookup, Placing, Strides, entries, placing};
use crate::estimate::Estimate;
use crate::grid::Grid;
use crate::position::Position;
use crate::table_cache::{Build, TableCache};
use crate::watch::{Halt, Meter};

pub(crate) struct Plain([Lookup; 2]);

impl Plain {
    /// The most tiles in a group for which all of a size's tables take about a tenth of a second.
    fn group_size(grid: &Grid) -> usize {
        match grid.size.area() {
            ..=25 => 4,
            26..=49 => 3,
            _ => 2,
        }
    }

    pub(crate) fn new(
        grid: &Grid,
        cache: &TableCache<PlainBuilder>,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let tables = |split: &Split| {
            let keys: Vec<_> = split
                .iter()
                .map(|homes| (grid.size, homes.clone()))
                .collect();
            let begin = |at: usize| Ok(PlainBuilder::new(grid, &split[at]));
            cache.claim(&keys, 24 << 20).build(usize::MAX, begin, meter)
        };
        Lookup::both(grid, Self::group_size(grid), tables).map(Self)
    }
}

impl Estimate for Plain {
    /// Each split's sum.
    type State = [u32; 2];

    fn start(&self, position: &Position) -> [u32; 2] {
        self.0.each_ref().map(|split| split.sum(position))
    }

    #[inline]
    fn after(&self, position: &Position, to: u8, mut sums: [u32; 2]) -> [u32; 2] {
        let (tile, from) = (position.tile_at(to), position.blank());
        for (sum, split) in sums.iter_mut().zip(&self.0) {
            *sum = sum
                .wrapping_add_signed(split.change(tile, from, to, |tile| position.cell_of(tile)));
        }
        sums
    }

    fn slides([first, second]: [u32; 2]) -> u32 {
        first.max(second)
    }
}

/// A breadth-first search outward from the tiles' homes. A tile may go to any free cell beside it.
pub(crate) struct PlainBuilder {
    grid: Grid,
    tiles: usize,
    slides: Vec<u8>,
    queue: VecDeque<Placing>,
}

impl PlainBuilder {
    const PLACINGS_A_STEP: usize = 16_384;
    const UNSEEN: u8 = u8::MAX;

    fn new(grid: &Grid, homes: &[u8]) -> Self {
        let mut slides = vec![Self::UNSEEN; entries(grid.size, homes)];
        slides[Strides::new(grid.size, homes.len()).index(placing(homes))] = 0;
        Self {
            grid: grid.clone(),
            tiles: homes.len(),
            slides,
            queue: [placing(homes)].into(),
        }
    }
}

impl Build for PlainBuilder {
    /// The size, and the tiles' homes.
    type Key = (Size, Vec<u8>);
    type Table = Vec<u8>;

    fn bytes((size, homes): &Self::Key) -> usize {
        entries(*size, homes)
    }

    fn step(&mut self) -> Option<Vec<u8>> {
        let strides = Strides::new(self.grid.size, self.tiles);
        for _ in 0..Self::PLACINGS_A_STEP {
            let Some(cells) = self.queue.pop_front() else {
                return Some(std::mem::take(&mut self.slides));
            };
            let here = strides.index(cells);
            let further = self.slides[here] + 1;
            for tile in 0..self.tiles {
                for cell in self.grid.neighbours(cells[tile]) {
                    let slides = &mut self.slides[strides.moved(here, tile, cells[tile], cell)];
                    if *slides == Self::UNSEEN && !cells.contains(&cell) {
                        *slides = further;
                        let mut next = cells;
                        next[tile] = cell;
                        self.queue.push_back(next);
                    }
                }
            }
        }
        None
    }
}
