//! Proves that no solution is shorter than the best, or finds one, on up to 25 cells.
//!
//! It starts with tables that cost little, and moves on to dearer ones when they would repay it.

mod batched;
mod detours;
mod node;
mod rounds;
mod tree;
mod visits;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use fifteen_core::Size;

pub(crate) use detours::{Reach, RouteFinder, Routes};
pub(crate) use visits::Visits;

use self::node::{GROUPS, VIEWS};
use self::rounds::Rounds;
use self::tree::Tree;
use crate::grid::Grid;
use crate::metric::Metric;
use crate::packed::Packed;
use crate::patterns::{Catalogue, Group, MOST_TILES, many_splits};
use crate::standing::Standing;
use crate::tables::Tables;
use crate::watch::{Halt, Meter};

/// What a slow processor does, for weighing work against the time left.
const NODES_A_SECOND: f64 = 2e7;

/// A set of tables, and how far to look for detours.
struct Stage {
    tiles: usize,
    splits: usize,
    boards: usize,
}

fn stages(grid: &Grid, metric: Metric) -> &'static [Stage] {
    const fn stage(tiles: usize, splits: usize, boards: usize) -> Stage {
        Stage {
            tiles,
            splits,
            boards,
        }
    }
    match (grid.size.area(), metric) {
        (..=16, _) => &const { [stage(MOST_TILES, 2, 5000)] },
        (..=25, Metric::Tile) => &const { [stage(4, 2, 5000), stage(MOST_TILES, 4, 50000)] },
        _ => &[],
    }
}

/// The proof of one puzzle.
pub(crate) struct Proof {
    stages: &'static [Stage],
    /// By stage.
    catalogues: Vec<OnceLock<Catalogue<Group>>>,
    state: Mutex<State>,
}

#[derive(Clone, Default)]
struct State {
    /// How many stages have been begun or passed over.
    passed: usize,
    rounds: Option<Arc<Rounds>>,
}

impl Proof {
    pub(crate) fn new(grid: &Grid, metric: Metric) -> Self {
        let stages = stages(grid, metric);
        Self {
            stages,
            catalogues: stages.iter().map(|_| OnceLock::new()).collect(),
            state: Mutex::default(),
        }
    }

    fn state(&self) -> std::sync::MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// About how many nodes it takes with the tables in hand, if there are any.
    pub(crate) fn forecast(&self, standing: &Standing) -> Option<f64> {
        Some(self.state().rounds.as_ref()?.forecast(standing.to_beat()))
    }

    /// Works for about so many nodes. False if it has no tables to work with yet.
    pub(crate) fn work(
        &self,
        nodes: u64,
        standing: &Standing,
        tables: &Tables,
        visits: &mut Visits,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let stage = self.state().passed;
        if stage < self.stages.len() && self.repays(stage, standing, tables, meter) {
            let tree = self.tree(stage, standing, tables, meter);
            let mut state = self.state();
            match tree {
                Err(Halt::Stopped) => return Err(Halt::Stopped),
                Ok(tree) if state.passed == stage => {
                    state.rounds =
                        Some(Arc::new(Rounds::new(tree, &standing.frame.start, standing)));
                }
                _ => {}
            }
            state.passed = state.passed.max(stage + 1);
        }
        let Some(rounds) = self.state().rounds.clone() else {
            return Ok(false);
        };
        rounds.work(nodes, standing, visits, meter).map(|()| true)
    }

    fn catalogue(&self, stage: usize, standing: &Standing) -> &Catalogue<Group> {
        let (grid, Stage { tiles, splits, .. }) = (&standing.frame.grid, &self.stages[stage]);
        self.catalogues[stage].get_or_init(|| {
            let all = many_splits(grid, *tiles);
            Catalogue::new(grid, standing.metric, &all[..all.len().min(*splits)])
        })
    }

    fn repays(
        &self,
        stage: usize,
        standing: &Standing,
        tables: &Tables,
        meter: &mut Meter,
    ) -> bool {
        let catalogue = self.catalogue(stage, standing);
        if !tables.library.has_room(catalogue) {
            return false;
        }
        let cost = tables.library.cost(catalogue) as f64;
        let is_needed = self
            .forecast(standing)
            .is_none_or(|nodes| nodes > cost + 1e7);
        let has_time = match meter.time_left() {
            Some(left) => Duration::from_secs_f64(2.0 * cost / NODES_A_SECOND) <= left,
            None => cost <= meter.nodes() as f64,
        };
        standing.frame.grid.size.area() <= Size::FIFTEEN.area() || is_needed && has_time
    }

    fn tree(
        &self,
        stage: usize,
        standing: &Standing,
        tables: &Tables,
        meter: &mut Meter,
    ) -> Result<Tree, Halt> {
        let (grid, metric) = (&standing.frame.grid, standing.metric);
        let catalogue = tables
            .library
            .build(grid, self.catalogue(stage, standing), meter)?;
        let reach = Reach {
            size: grid.size,
            metric,
            boards: self.stages[stage].boards,
        };
        let routes = tables.routes(reach, meter)?;
        assert!(
            catalogue.members.len() <= GROUPS
                && catalogue.views.len() <= VIEWS * (metric as usize + 1)
                && grid.size.area() <= Packed::MOST_CELLS
        );
        Ok(Tree {
            grid: grid.clone(),
            metric,
            catalogue,
            routes,
        })
    }
}
