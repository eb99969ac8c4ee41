//! The zero-aware tables that a solver keeps, within its memory.

use std::sync::Arc;

use super::catalogue::Catalogue;
use super::layout::{LayoutBuilder, Shape};
use super::orders::MOST_TILES;
use super::pattern::{Group, Pattern};
use super::zero_aware_table::{ZeroAwareBuilder, ZeroAwareTable};
use crate::grid::Grid;
use crate::metric::Metric;
use crate::table_cache::{Build, Room, TableCache};
use crate::watch::{Halt, Meter};

/// How many nodes a search generates in the time that a block of a table takes to build.
const NODES_A_BLOCK: usize = 50;

const MOST_BUILDERS: usize = 8;

pub(crate) struct Library {
    layouts: TableCache<LayoutBuilder>,
    tables: TableCache<ZeroAwareBuilder>,
    bytes: usize,
}

impl Library {
    /// It holds about so many bytes at most, also while it builds.
    pub(crate) fn new(bytes: usize) -> Self {
        Self {
            layouts: TableCache::default(),
            tables: TableCache::default(),
            bytes,
        }
    }

    /// The bytes that it holds now.
    pub(crate) fn held(&self) -> usize {
        self.layouts.held() + self.tables.held()
    }

    /// What is left for tables of a shape, beside their layout and their builders.
    fn room(&self, shape: Shape) -> Room {
        let scratch = ZeroAwareBuilder::scratch(shape);
        let at_once = (self.bytes / 5 / scratch).clamp(1, MOST_BUILDERS);
        let taken = LayoutBuilder::bytes(&shape) + at_once * scratch;
        Room {
            bytes: self.bytes.saturating_sub(taken),
            at_once,
        }
    }

    /// How many tables of the largest groups it has room for.
    pub(crate) fn shelves(&self, grid: &Grid, metric: Metric) -> usize {
        let shape = Shape {
            size: grid.size,
            metric,
            tiles: MOST_TILES.min(grid.size.area() - 1),
        };
        self.room(shape).bytes / ZeroAwareTable::bytes(shape)
    }

    /// How many nodes a search would generate while the missing tables are built.
    pub(crate) fn cost(&self, catalogue: &Catalogue<Group>) -> f64 {
        let keys = catalogue.keys().into_iter();
        let missing = keys.filter(|key| !self.tables.has(key));
        missing
            .map(|(shape, _)| (shape.blocks() * NODES_A_BLOCK) as f64)
            .sum()
    }

    pub(crate) fn build(
        &self,
        grid: &Grid,
        catalogue: &Catalogue<Group>,
        meter: &mut Meter,
    ) -> Result<Catalogue, Halt> {
        let keys = catalogue.keys();
        let shapes = Vec::from_iter(keys.iter().map(|key| key.0));
        let largest = shapes.iter().max_by_key(|shape| shape.blocks());
        let room = self.room(*largest.expect("a catalogue has a group"));
        let begin = |at: usize| LayoutBuilder::new(shapes[at]);
        let layouts = self
            .layouts
            .all(&shapes, Room::of(self.bytes / 4), begin, meter)?;
        let begin = |at: usize| ZeroAwareBuilder::new(layouts[at].clone(), keys[at].1);
        let tables = self.tables.all(&keys, room, begin, meter)?;
        let table = |group: &Group| -> Arc<ZeroAwareTable> {
            let at = keys.iter().position(|key| *key == group.key);
            tables[at.expect("each group's key is listed")].clone()
        };
        let pattern = |group: &Group| Pattern::new(grid, group.clone(), table(group));
        Ok(Catalogue {
            members: catalogue.members.iter().map(pattern).collect(),
            views: catalogue.views.clone(),
        })
    }
}
