//! The tree of moves that a proof goes through, and the tables that prune it.

use std::sync::Arc;

use super::detours::{Routes, Turn};
use super::node::{GROUPS, Node, Totals, Trail, VIEWS};
use crate::grid::{Axis, Grid};
use crate::metric::{Metric, slides};
use crate::packed::Packed;
use crate::patterns::{Catalogue, EDGES, Reader};
use crate::position::{Path, Position};

pub(super) struct Tree {
    pub(super) grid: Grid,
    pub(super) metric: Metric,
    /// No more than a node can follow.
    pub(super) catalogue: Catalogue,
    pub(super) routes: Arc<Routes>,
}

/// All that following a group needs, with no pointer to chase on the way.
#[derive(Clone, Copy)]
#[repr(align(128))]
pub(super) struct Probe<'a> {
    pub(super) reader: Reader<'a>,
    pub(super) exits: [u8; EDGES],
    /// Two moves in each view that has the group.
    pub(super) rise: Totals,
}

/// The groups that a move changes, for a search that asks one view first.
#[derive(Clone, Copy, Default)]
pub(super) struct Changed {
    pub(super) first: u8,
    pub(super) more: u8,
    pub(super) others: [u32; VIEWS],
}

impl Tree {
    /// How many bits a turn's rank takes.
    pub(super) fn rank_bits(&self) -> u32 {
        self.routes.widest.next_power_of_two().ilog2().max(1)
    }

    /// What solutions can end with. In pushes each axis has views, and nodes, of its own.
    fn endings(&self) -> &[Option<Axis>] {
        match self.metric {
            Metric::Tile => &[None],
            Metric::Push => &[Some(Axis::Row), Some(Axis::Column)],
        }
    }

    fn views(&self, ending: Option<Axis>) -> impl Iterator<Item = &Vec<usize>> {
        let Catalogue { members, views } = &self.catalogue;
        views
            .iter()
            .filter(move |view| members[view[0]].group.ending == ending)
    }

    /// By group. A few more spare the search a bounds check.
    pub(super) fn probes(&self) -> [Probe<'_>; GROUPS.next_power_of_two()] {
        let members = &self.catalogue.members;
        let mut probes = std::array::from_fn(|at| Probe {
            reader: members[at % members.len()].reader(),
            exits: members[at % members.len()].exits,
            rise: Totals::default(),
        });
        for &ending in self.endings() {
            for (view, groups) in self.views(ending).enumerate() {
                for &group in groups {
                    probes[group].rise.add(Totals::of(view, 2), true);
                }
            }
        }
        probes
    }

    /// By the sliding tile's code or, in pushes, by the node's ending. Then by the view to ask first.
    pub(super) fn changes(&self) -> [[Changed; VIEWS]; Packed::CODES] {
        let changed = |mover: usize| -> Option<Vec<u8>> {
            let home = mover as u8 ^ self.grid.blank_home;
            let holds = |&&group: &&usize| {
                self.metric == Metric::Push
                    || self.catalogue.members[group].group.homes.contains(&home)
            };
            let ending = if self.metric == Metric::Push {
                *self.endings().get(mover)?
            } else {
                None
            };
            let groups = self.views(ending).map(|view| view.iter().find(holds));
            groups
                .map(|group| group.map(|&group| group as u8))
                .collect()
        };
        std::array::from_fn(|mover| {
            let groups = changed(mover).unwrap_or(vec![0]);
            std::array::from_fn(|view| {
                let first = groups[view % groups.len()];
                let mut changed = Changed {
                    first,
                    ..Changed::default()
                };
                for &group in &groups {
                    let more = usize::from(changed.more);
                    if group != first && !changed.others[..more].contains(&group.into()) {
                        changed.others[more] = group.into();
                        changed.more += 1;
                    }
                }
                changed
            })
        })
    }

    /// The nodes one move from a position, with the earliest last.
    pub(super) fn roots(&self, start: &Position) -> Vec<Node> {
        let turns = self
            .routes
            .turns(self.routes.starts[usize::from(start.blank())]);
        let endings =
            |&turn| (0..self.endings().len()).map(move |ending| self.root(start, turn, ending));
        turns.iter().flat_map(endings).collect()
    }

    fn root(&self, start: &Position, turn: Turn, ending: usize) -> Node {
        let mut position = start.clone();
        self.follow(turn, &mut position, &mut Path::new());
        let mut node = Node {
            board: Packed::new(&position),
            trail: Trail::default().then(turn.rank, &Trail::units(self.rank_bits())),
            junction: turn.junction,
            blank: turn.cell,
            ending: ending as u8,
            ..Node::default()
        };
        let ending = self.endings()[ending];
        let next = ending.map(|_| self.grid.axis(start.blank(), turn.cell).crossed());
        for (view, groups) in self.views(ending).enumerate() {
            let mut moves = 1 + self.unseen();
            for &group in groups {
                let (reading, distance) = self.catalogue.members[group].read(&position, next);
                node.readings[group] = reading;
                moves += distance;
            }
            let moves = if position.is_solved() { 1 } else { moves };
            node.totals.add(Totals::of(view, moves), true);
            node.odd = moves as u8 % 2;
        }
        node
    }

    /// How many moves the tables leave out. In pushes they count the turns from line to line, and
    /// the last push has none after it.
    pub(super) fn unseen(&self) -> u32 {
        u32::from(self.metric == Metric::Push)
    }

    /// Whether every view says that a node has no move left, but for those that they leave out.
    fn is_goal(&self, node: &Node) -> bool {
        node.least() <= node.trail.depth() + self.unseen()
    }

    pub(super) fn nearest_goal(&self, nodes: &[Node]) -> Option<Node> {
        let goals = nodes.iter().filter(|node| self.is_goal(node));
        goals.min_by_key(|goal| goal.least()).copied()
    }

    fn follow(&self, turn: Turn, position: &mut Position, path: &mut Path) {
        for cell in slides(&self.grid, position.blank(), turn.cell) {
            position.slide(cell);
            path.push(cell);
        }
    }

    /// Makes as many of a trail's moves as it remembers, and counts them.
    pub(super) fn retrace(&self, trail: Trail, position: &mut Position, path: &mut Path) -> u32 {
        let mut junction = self.routes.starts[usize::from(position.blank())];
        let turn = |rank: u8| {
            let turn = self.routes.turns(junction)[junction.count() - 1 - usize::from(rank)];
            self.follow(turn, position, path);
            junction = turn.junction;
        };
        trail.ranks(self.rank_bits()).map(turn).count() as u32
    }
}
