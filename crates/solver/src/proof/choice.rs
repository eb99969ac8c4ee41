//! Chooses, for one board, the views that leave the least of its tree.
//!
//! Which views prune best differs greatly from board to board. A weighted sample of each depth
//! stands for the tree that the views chosen so far leave (Chen, 1992), and shows how much of it
//! each other view would cut off.

use super::detours::{Junction, Routes};
use super::node::{GROUPS, VIEWS};
use crate::grid::Grid;
use crate::packed::Packed;
use crate::patterns::{Catalogue, Reading};
use crate::position::Position;
use crate::watch::{Halt, Meter};

/// How much likelier a node is to be sampled for each two moves that it has to spare.
const IMPORTANCE: f64 = 6.0;

/// A node costs as much as one look-up for each so many of its groups, and this many more.
const GROUPS_A_NODE: usize = 16;

/// How many nodes stand for each depth.
const SAMPLES: usize = 500;

#[derive(Clone)]
struct Sample {
    board: Packed,
    blank: u8,
    junction: Junction,
    /// By group: its reading and its distance.
    groups: Vec<(Reading, u32)>,
    /// How many nodes it stands for.
    weight: f64,
}

pub(super) struct Survey<'a> {
    pub(super) grid: &'a Grid,
    pub(super) start: &'a Position,
    pub(super) catalogue: &'a Catalogue,
    pub(super) routes: &'a Routes,
    pub(super) bound: u32,
}

impl Survey<'_> {
    /// The views to use, and about how many nodes they leave.
    pub(super) fn choose(&self, meter: &mut Meter) -> Result<(Vec<usize>, f64), Halt> {
        let (root, views) = (self.root(), 0..self.catalogue.views.len());
        let highest = views
            .clone()
            .rev()
            .max_by_key(|&view| self.sum(view, &root));
        let (mut chosen, mut least) = (Vec::from_iter(highest), f64::MAX);
        while chosen.len() < VIEWS {
            let nodes = self.nodes_left(&chosen, meter)?;
            let cost = |view: usize| {
                let mut groups = Vec::from_iter(
                    chosen
                        .iter()
                        .chain([&view])
                        .flat_map(|&view| &self.catalogue.views[view]),
                );
                groups.sort_unstable();
                groups.dedup();
                (groups.len() <= GROUPS)
                    .then(|| (nodes[view] * (GROUPS_A_NODE + groups.len()) as f64, view))
            };
            let best = views
                .clone()
                .filter_map(cost)
                .min_by(|a, b| a.0.total_cmp(&b.0));
            let Some((_, view)) = best else { break };
            least = nodes[view];
            if chosen.contains(&view) {
                break;
            }
            chosen.push(view);
        }
        Ok((chosen, least))
    }

    fn root(&self) -> Sample {
        let groups = self
            .catalogue
            .members
            .iter()
            .map(|group| group.read(self.start, None));
        Sample {
            board: Packed::new(self.start),
            blank: self.start.blank(),
            junction: self.routes.starts[usize::from(self.start.blank())],
            groups: groups.collect(),
            weight: 1.0,
        }
    }

    fn sum(&self, view: usize, sample: &Sample) -> u32 {
        self.catalogue.views[view]
            .iter()
            .map(|&group| sample.groups[group].1)
            .sum()
    }

    /// For each view, about how many nodes it would leave beside the chosen ones.
    fn nodes_left(&self, chosen: &[usize], meter: &mut Meter) -> Result<Vec<f64>, Halt> {
        let members = &self.catalogue.members;
        let holders = |code: u8| {
            let holds = |&group: &usize| {
                members[group]
                    .group
                    .homes
                    .contains(&(code ^ self.grid.blank_home))
            };
            Vec::from_iter((0..members.len()).filter(holds))
        };
        let holders = Vec::from_iter((0..Packed::CODES as u8).map(holders));
        let readers = Vec::from_iter(members.iter().map(|group| group.reader()));
        let (mut nodes, mut level) = (vec![0.0; self.catalogue.views.len()], vec![self.root()]);
        for left in (0..self.bound).rev() {
            let mut children = Vec::new();
            for parent in &level {
                let generated = parent.weight * parent.junction.count() as f64;
                for (view, nodes) in nodes.iter_mut().enumerate() {
                    *nodes += generated * f64::from(self.sum(view, parent) <= left + 1);
                }
                for turn in self.routes.turns(parent.junction) {
                    let mut child = parent.clone();
                    for &group in &holders[usize::from(parent.board.code_at(turn.cell))] {
                        let (reading, distance) = parent.groups[group];
                        let exit = members[group].exits[usize::from(turn.edge)];
                        let (reading, rises) = readers[group].after(reading, exit);
                        child.groups[group] = (reading, distance + 2 * u32::from(rises) - 1);
                    }
                    child.board =
                        parent
                            .board
                            .slid(parent.board.code_at(turn.cell), turn.cell, parent.blank);
                    (child.blank, child.junction) = (turn.cell, turn.junction);
                    let highest = chosen.iter().map(|&view| self.sum(view, &child)).max();
                    if let Some(spare) = left.checked_sub(highest.unwrap_or_default()) {
                        children
                            .push((child.weight * IMPORTANCE.powf(f64::from(spare / 2)), child));
                    }
                }
            }
            meter.poll()?;
            level = thinned(children, SAMPLES);
        }
        Ok(nodes)
    }
}

/// Keeps about so many, each with a chance in proportion to its importance, and weighs them up to
/// stand for the rest.
fn thinned(samples: Vec<(f64, Sample)>, most: usize) -> Vec<Sample> {
    if samples.len() <= most {
        return samples.into_iter().map(|(_, sample)| sample).collect();
    }
    let share = samples
        .iter()
        .map(|(importance, _)| importance)
        .sum::<f64>()
        / most as f64;
    let mut due = 0.5;
    let keep = |(importance, mut sample): (f64, Sample)| {
        let chance = (importance / share).min(1.0);
        due += chance;
        sample.weight /= chance;
        (due >= 1.0).then(|| {
            due -= 1.0;
            sample
        })
    };
    samples.into_iter().filter_map(keep).collect()
}
