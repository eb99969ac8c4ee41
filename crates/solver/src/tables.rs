//! Every kind of table that a solver keeps.

use std::sync::{Arc, OnceLock};

use crate::beam::weights::Weights;
use crate::estimate::Guided;
use crate::grid::Grid;
use crate::patterns::{Library, Plain, PlainBuilder, ZeroAware};
use crate::proof::{Reach, RouteFinder, Routes};
use crate::table_cache::{Room, TableCache};
use crate::watch::{Halt, Meter};

pub(crate) struct Tables {
    weights: [OnceLock<Weights>; 2],
    plain: TableCache<PlainBuilder>,
    routes: TableCache<RouteFinder>,
    pub(crate) library: Library,
}

impl Default for Tables {
    /// Room for every goal of 4×4 in tiles, or for one in pushes.
    fn default() -> Self {
        Self::new(72 << 20)
    }
}

impl Tables {
    /// The zero-aware tables may take so many bytes. The other kinds are small.
    pub(crate) fn new(bytes: usize) -> Self {
        Self {
            weights: Default::default(),
            plain: TableCache::default(),
            routes: TableCache::default(),
            library: Library::new(bytes),
        }
    }

    pub(crate) fn weights(&self, grid: &Grid) -> &Weights {
        let set = Weights::set_for(grid.size);
        self.weights[set].get_or_init(|| Weights::learned(set))
    }

    /// Does some work with the pattern databases that a textbook search has on a grid.
    pub(crate) fn with_patterns<G: Guided>(
        &self,
        grid: &Grid,
        work: G,
        meter: &mut Meter,
    ) -> Result<G::Output, Halt> {
        Ok(if ZeroAware::fits(grid) {
            work.run(&ZeroAware::new(grid, &self.library, meter)?, meter)
        } else {
            work.run(&self.plain(grid, meter)?, meter)
        })
    }

    pub(crate) fn plain(&self, grid: &Grid, meter: &mut Meter) -> Result<Plain, Halt> {
        Plain::new(grid, &self.plain, meter)
    }

    pub(crate) fn routes(&self, reach: Reach, meter: &mut Meter) -> Result<Arc<Routes>, Halt> {
        let begin = |_| Ok(RouteFinder::new(reach));
        Ok(self
            .routes
            .all(&[reach], Room::of(8 << 20), begin, meter)?
            .remove(0))
    }
}
