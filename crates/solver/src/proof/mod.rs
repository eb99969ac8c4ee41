//! Proves that no solution is shorter than the best, or finds one, on up to 25 cells.
//!
//! It starts with tables that cost little, and moves on to dearer ones when they would repay it.

mod batched;
mod choice;
mod detours;
mod node;
mod rounds;
mod stage;
#[cfg(test)]
mod tests;
mod tree;
mod visits;

use std::sync::{Arc, Mutex, OnceLock};

pub(crate) use detours::{Reach, RouteFinder, Routes};
pub(crate) use visits::Visits;

use self::choice::Survey;
use self::rounds::Rounds;
use self::stage::Stage;
use self::tree::Tree;
use crate::grid::Grid;
use crate::locked;
use crate::metric::Metric;
use crate::patterns::{Catalogue, Group};
use crate::standing::Standing;
use crate::tables::Tables;
use crate::watch::{Halt, Meter};

/// How many nodes a search generates while the views of a later stage are chosen.
const CHOOSING: f64 = 5e6;

/// Views are chosen for a round at most so many moves above the floor, since few come further.
const FORESIGHT: u32 = 16;

/// The proof of one puzzle.
pub(crate) struct Proof {
    stages: &'static [Stage],
    /// By stage.
    catalogues: Vec<OnceLock<Catalogue<Group>>>,
    state: Mutex<State>,
}

#[derive(Clone)]
struct State {
    /// The stage in hand, with its search.
    current: Option<(usize, Arc<Rounds>)>,
    /// The first stage for which the system has no memory.
    refused: usize,
}

/// The quickest way to a proof.
#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    stage: usize,
    /// About how many nodes it takes, with its tables counted as nodes.
    pub(crate) nodes: f64,
}

impl Proof {
    pub(crate) fn new(grid: &Grid, metric: Metric) -> Self {
        let stages = Stage::all(grid, metric);
        Self {
            stages,
            catalogues: stages.iter().map(|_| OnceLock::new()).collect(),
            state: Mutex::new(State {
                current: None,
                refused: stages.len(),
            }),
        }
    }

    /// Whether it has tables, or may get some.
    pub(crate) fn has_tables(&self) -> bool {
        locked(&self.state).refused > 0
    }

    /// It weighs only tables that take at most half of the nodes `left`. `None` before it has any.
    pub(crate) fn outlook(
        &self,
        standing: &Standing,
        tables: &Tables,
        left: f64,
    ) -> Option<Outlook> {
        let State { current, refused } = locked(&self.state).clone();
        let (stage, rounds) = current?;
        let now = rounds.forecast(standing.to_beat());
        let mut best = Outlook { stage, nodes: now };
        for later in (stage + 1..refused).take_while(|_| now > CHOOSING) {
            let catalogue = self.catalogue(later, standing, tables);
            let cost = CHOOSING + tables.library.cost(catalogue);
            let nodes = cost + now * self.stages[stage].strength / self.stages[later].strength;
            // With little memory, several stages come to the same views.
            let views = |stage| self.catalogue(stage, standing, tables).views.len();
            let is_richer = views(later)
                > if best.stage == 0 {
                    0
                } else {
                    views(best.stage)
                };
            let is_affordable = 2.0 * cost <= left && !tables.library.is_crowded(catalogue);
            if is_richer && is_affordable && nodes < best.nodes {
                best = Outlook {
                    stage: later,
                    nodes,
                };
            }
        }
        Some(best)
    }

    /// Moves on to the tables of an outlook, or with none to the first, if it is time to.
    pub(crate) fn equip(
        &self,
        outlook: Option<Outlook>,
        standing: &Standing,
        tables: &Tables,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let stage = outlook.map_or(0, |outlook| outlook.stage);
        let is_due = |state: &State| {
            stage < state.refused
                && state
                    .current
                    .as_ref()
                    .is_none_or(|current| current.0 < stage)
        };
        if !is_due(&locked(&self.state)) || meter.nodes() < self.stages[stage].after {
            return Ok(());
        }
        let rounds = self.rounds(stage, standing, tables, meter);
        let mut state = locked(&self.state);
        match rounds {
            Err(Halt::Stopped) => return Err(Halt::Stopped),
            Err(Halt::NoRoom) => state.refused = state.refused.min(stage),
            Ok(rounds) if is_due(&state) => state.current = Some((stage, Arc::new(rounds))),
            Ok(_) => {}
        }
        Ok(())
    }

    /// Works for about so many nodes. False if it has no tables to work with.
    pub(crate) fn work(
        &self,
        nodes: u64,
        standing: &Standing,
        visits: &mut Visits,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let Some((stage, rounds)) = locked(&self.state).current.clone() else {
            return Ok(false);
        };
        visits.enter(stage);
        rounds.work(nodes, standing, visits, meter).map(|()| true)
    }

    fn catalogue(&self, stage: usize, standing: &Standing, tables: &Tables) -> &Catalogue<Group> {
        let catalogue = || self.stages[stage].catalogue(&standing.frame.grid, &tables.library);
        self.catalogues[stage].get_or_init(catalogue)
    }

    fn rounds(
        &self,
        stage: usize,
        standing: &Standing,
        tables: &Tables,
        meter: &mut Meter,
    ) -> Result<Rounds, Halt> {
        let (grid, start, metric) = (&standing.frame.grid, &standing.frame.start, standing.metric);
        let (wanted, stage) = (self.catalogue(stage, standing, tables), &self.stages[stage]);
        if !tables.library.fits(wanted) {
            return Err(Halt::NoRoom);
        }
        let mut catalogue = tables.library.build(grid, wanted, meter)?;
        let reach = Reach {
            size: grid.size,
            metric,
            boards: stage.boards,
        };
        let (routes, mut sampled) = (tables.routes(reach, meter)?, None);
        if stage.chooses_views() {
            let bound = standing.to_beat().min(standing.floor() + FORESIGHT);
            let survey = Survey {
                grid,
                start,
                catalogue: &catalogue,
                routes: &routes,
                bound,
            };
            let (views, nodes) = survey.choose(meter)?;
            (catalogue, sampled) = (catalogue.only(views), Some((bound, nodes)));
        }
        let tree = Tree {
            grid: grid.clone(),
            metric,
            catalogue,
            routes,
        };
        Ok(Rounds::new(tree, standing, sampled))
    }
}
