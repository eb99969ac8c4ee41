//! Zero-aware tables as a textbook search reads them: two splits, a slide at a time.

use super::catalogue::Catalogue;
use super::library::Library;
use super::orders::MOST_TILES;
use super::pattern::edge;
use super::zero_aware_table::Reading;
use crate::estimate::Estimate;
use crate::grid::Grid;
use crate::metric::Metric;
use crate::position::Position;
use crate::watch::{Halt, Meter};

const CELLS: usize = 16;

pub(crate) struct ZeroAware<'a> {
    grid: &'a Grid,
    catalogue: Catalogue,
    /// By tile: its group in each split.
    groups: [[usize; 2]; CELLS],
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Readings {
    /// By split, then by group.
    groups: [[Reading; CELLS.div_ceil(MOST_TILES)]; 2],
    sums: [u32; 2],
}

impl<'a> ZeroAware<'a> {
    pub(crate) fn fits(grid: &Grid) -> bool {
        grid.size.area() <= CELLS
    }

    pub(crate) fn new(grid: &'a Grid, library: &Library, meter: &mut Meter) -> Result<Self, Halt> {
        let catalogue = library.build(grid, &Catalogue::pair(grid, MOST_TILES), meter)?;
        let mut groups = [[0; 2]; CELLS];
        for (view, members) in catalogue.views.iter().enumerate() {
            for (group, &member) in members.iter().enumerate() {
                for &home in &catalogue.members[member].group.homes {
                    groups[usize::from(home)][view] = group;
                }
            }
        }
        Ok(Self {
            grid,
            catalogue,
            groups,
        })
    }
}

impl Estimate for ZeroAware<'_> {
    type State = Readings;

    fn start(&self, position: &Position) -> Readings {
        let mut state = Readings::default();
        for (view, members) in self.catalogue.views.iter().enumerate() {
            for (group, &member) in members.iter().enumerate() {
                let (reading, distance) = self.catalogue.members[member].read(position, None);
                state.groups[view][group] = reading;
                state.sums[view] += distance;
            }
        }
        state
    }

    #[inline]
    fn after(&self, position: &Position, to: u8, mut state: Readings) -> Readings {
        let edge = edge(self.grid, Metric::Tile, position.blank(), to);
        let groups = self.groups[usize::from(position.tile_at(to))];
        for (view, group) in groups.into_iter().enumerate() {
            let pattern = &self.catalogue.members[self.catalogue.views[view][group]];
            let before = &mut state.groups[view][group];
            let (after, rises) = pattern
                .reader()
                .after(*before, pattern.exits[usize::from(edge)]);
            (*before, state.sums[view]) = (after, state.sums[view] + 2 * u32::from(rises) - 1);
        }
        state
    }

    fn slides(state: Readings) -> u32 {
        state.sums[0].max(state.sums[1])
    }
}
