//! The zero-aware tables that a solver keeps, within its memory.

use std::sync::Arc;

use super::catalogue::Catalogue;
use super::layout::{LayoutBuilder, Shape};
use super::orders::MOST_TILES;
use super::pattern::{Group, Key, Pattern};
use super::zero_aware_table::{ZeroAwareBuilder, ZeroAwareTable};
use crate::grid::Grid;
use crate::metric::Metric;
use crate::table_cache::{Build, TableCache};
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

    /// How many tables of a shape it builds at the same time.
    fn builders(&self, shape: Shape) -> usize {
        (self.bytes / 5 / ZeroAwareBuilder::scratch(shape)).clamp(1, MOST_BUILDERS)
    }

    /// The bytes that are left for tables of a shape, beside their layout and their builders.
    fn room(&self, shape: Shape) -> usize {
        let scratch = self.builders(shape) * ZeroAwareBuilder::scratch(shape);
        self.bytes
            .saturating_sub(LayoutBuilder::bytes(&shape) + scratch)
    }

    /// Whether a catalogue's tables fit, if no others are in use.
    pub(crate) fn fits(&self, catalogue: &Catalogue<Group>) -> bool {
        let keys = catalogue.keys();
        largest(&keys).is_some_and(|shape| bytes(&keys) <= self.room(shape))
    }

    /// Whether the searches of other boards are using the room that a catalogue needs.
    pub(crate) fn is_crowded(&self, catalogue: &Catalogue<Group>) -> bool {
        let keys = catalogue.keys();
        let room = largest(&keys).map_or(0, |shape| self.room(shape));
        // A search's own first tables are small, and go when it moves on.
        let others = self
            .tables
            .used_beside(&keys)
            .saturating_sub(self.bytes / 16);
        others + bytes(&keys) > room
    }

    /// How many tables of the largest groups it has room for.
    pub(crate) fn capacity(&self, grid: &Grid, metric: Metric) -> usize {
        let shape = Shape {
            size: grid.size,
            metric,
            tiles: MOST_TILES.min(grid.size.area() - 1),
        };
        self.room(shape) / ZeroAwareTable::bytes(shape)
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
        let shape = largest(&keys).ok_or(Halt::NoRoom)?;
        let room = self
            .room(shape)
            .saturating_sub(self.layouts.used_beside(&shapes));
        let tables = self.tables.claim(&keys, room);
        // A layout stays for as long as a table uses it.
        let layouts = self.layouts.claim(&shapes, 0);
        let layouts = layouts.build(usize::MAX, |at| LayoutBuilder::new(shapes[at]), meter)?;
        let begin = |at: usize| ZeroAwareBuilder::new(layouts[at].clone(), keys[at].1);
        let tables = tables.build(self.builders(shape), begin, meter)?;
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

fn largest(keys: &[Key]) -> Option<Shape> {
    keys.iter()
        .map(|key| key.0)
        .max_by_key(|shape| shape.blocks())
}

fn bytes(keys: &[Key]) -> usize {
    keys.iter().map(ZeroAwareBuilder::bytes).sum()
}
