//! Several ways to count the moves left, of which the highest holds.
//!
//! Each way is a *view*. In tiles it adds up the groups of one split. A push moves tiles of several
//! groups, so in pushes a view is one group alone.

use std::sync::Arc;

use super::groups::Split;
use super::layout::LayoutBuilder;
use super::pattern::{Group, Pattern};
use super::zero_aware_table::{ZeroAwareBuilder, ZeroAwareTable};
use crate::grid::{Axis, Grid};
use crate::metric::Metric;
use crate::table_cache::{Build, TableCache};
use crate::watch::{Halt, Meter};

/// Views, as lists of its members. Those are [`Group`]s until their tables are built.
#[derive(Clone)]
pub(crate) struct Catalogue<M = Pattern> {
    pub(crate) members: Vec<M>,
    pub(crate) views: Vec<Vec<usize>>,
}

impl<M: Clone> Catalogue<M> {
    /// Some of its views, and only their members.
    pub(crate) fn only(&self, views: impl IntoIterator<Item = usize>) -> Self {
        let mut kept = Vec::new();
        let views = views.into_iter().map(|view| {
            let members = self.views[view].iter();
            members.map(|&member| place(&mut kept, member)).collect()
        });
        Self {
            views: views.collect(),
            members: kept.iter().map(|&at| self.members[at].clone()).collect(),
        }
    }
}

/// An item's place in a list, to which it is added if it is new.
fn place<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|it| *it == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

impl Catalogue<Group> {
    pub(crate) fn new(grid: &Grid, metric: Metric, splits: &[Split]) -> Self {
        let mut groups = Vec::new();
        let mut view = |split: &Split| {
            split
                .iter()
                .map(|homes| place(&mut groups, homes.clone()))
                .collect()
        };
        let views = splits.iter().map(&mut view).collect();
        let ending = |axis| {
            groups
                .iter()
                .map(move |homes| Group::new(grid, homes, axis))
        };
        match metric {
            Metric::Tile => Self {
                members: ending(None).collect(),
                views,
            },
            Metric::Push => Self {
                members: [Axis::Row, Axis::Column]
                    .into_iter()
                    .map(Some)
                    .flat_map(ending)
                    .collect(),
                views: (0..2 * groups.len()).map(|member| vec![member]).collect(),
            },
        }
    }
}

/// The zero-aware tables that a solver keeps.
pub(crate) struct Library {
    layouts: TableCache<LayoutBuilder>,
    tables: TableCache<ZeroAwareBuilder>,
    bytes: usize,
}

impl Library {
    /// It keeps about so many bytes, also while it builds.
    pub(crate) fn new(bytes: usize) -> Self {
        Self {
            layouts: TableCache::new(bytes / 10),
            tables: TableCache::new(Self::for_tables(bytes)),
            bytes,
        }
    }

    fn for_tables(bytes: usize) -> usize {
        bytes / 10 * 6
    }

    fn keys(catalogue: &Catalogue<Group>) -> Vec<<ZeroAwareBuilder as Build>::Key> {
        let mut keys = Vec::new();
        for group in &catalogue.members {
            place(&mut keys, group.key);
        }
        keys
    }

    /// How many of a catalogue's tables there is room to build at the same time.
    fn builders(&self, catalogue: &Catalogue<Group>) -> usize {
        let scratch = |group: &Group| ZeroAwareBuilder::scratch(group.key.0);
        let most = catalogue.members.iter().map(scratch).max();
        self.bytes / 10 * 3 / most.unwrap_or(1)
    }

    pub(crate) fn has_room(&self, catalogue: &Catalogue<Group>) -> bool {
        let bytes: usize = Self::keys(catalogue)
            .iter()
            .map(ZeroAwareBuilder::bytes)
            .sum();
        bytes <= Self::for_tables(self.bytes) && self.builders(catalogue) > 0
    }

    /// How many nodes a search would generate while the missing tables are built.
    pub(crate) fn cost(&self, catalogue: &Catalogue<Group>) -> u64 {
        const NODES_A_BLOCK: u64 = 150;
        let missing = Self::keys(catalogue)
            .into_iter()
            .filter(|key| !self.tables.has(key));
        missing
            .map(|(shape, _)| shape.blocks() as u64 * NODES_A_BLOCK)
            .sum()
    }

    pub(crate) fn build(
        &self,
        grid: &Grid,
        catalogue: &Catalogue<Group>,
        meter: &mut Meter,
    ) -> Result<Catalogue, Halt> {
        let keys = Self::keys(catalogue);
        let shapes: Vec<_> = keys.iter().map(|key| key.0).collect();
        let layouts = self.layouts.all(
            &shapes,
            usize::MAX,
            |at| LayoutBuilder::new(shapes[at]),
            meter,
        )?;
        let begin = |at: usize| ZeroAwareBuilder::new(layouts[at].clone(), keys[at].1);
        let tables = self
            .tables
            .all(&keys, self.builders(catalogue).max(1), begin, meter)?;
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
