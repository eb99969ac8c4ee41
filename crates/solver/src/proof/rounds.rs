//! Iterative deepening, with each round shared among any threads that come to work on it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use super::batched::{self, Batched};
use super::node::Node;
use super::tree::Tree;
use super::visits::Visits;
use crate::locked;
use crate::standing::Standing;
use crate::watch::{Halt, Meter};

/// The most nodes that a thread passes on to one that has none.
const HANDED_ON: usize = 32;

/// About how a round's nodes multiply when its bound goes up by two.
const GROWTH: f64 = 7.0;

/// Once the last round is so few steps above the floor, those between would only add to its work.
const SKIPPED: u32 = 2;

/// The highest bound that a node can count to.
const DEEPEST: u32 = 250;

pub(super) struct Rounds {
    tree: Tree,
    roots: Vec<Node>,
    round: Mutex<Round>,
    /// Whether a thread is waiting for nodes.
    wanted: AtomicBool,
}

#[derive(Default)]
struct Round {
    /// It looks for solutions of up to so many moves. `None` before the first.
    bound: Option<u32>,
    /// What is left of it, but for what the `busy` threads hold.
    pool: Vec<Node>,
    busy: usize,
    nodes: u64,
    /// The bound and the nodes of the highest round that was finished or sampled.
    known: (u32, f64),
}

impl Rounds {
    /// `sampled` is a bound, and about how many nodes its round has.
    pub(super) fn new(tree: Tree, standing: &Standing, sampled: Option<(u32, f64)>) -> Self {
        let roots = tree.roots(&standing.frame.start);
        let floor = roots.iter().map(Node::least).min().unwrap_or_default();
        standing.raise(floor);
        let round = Round {
            known: sampled.unwrap_or((floor, 1.0)),
            ..Round::default()
        };
        Self {
            tree,
            roots,
            round: Mutex::new(round),
            wanted: AtomicBool::new(false),
        }
    }

    fn round(&self) -> MutexGuard<'_, Round> {
        locked(&self.round)
    }

    /// About how many nodes it takes to prove that no solution is within a bound.
    pub(super) fn forecast(&self, bound: u32) -> f64 {
        let round = self.round();
        let (known, nodes) = round.known;
        let forecast = nodes * GROWTH.powf((f64::from(bound) - f64::from(known)) / 2.0);
        forecast.max(round.nodes as f64)
    }

    /// Works at the proof for about so many nodes, or until it is done.
    pub(super) fn work(
        &self,
        nodes: u64,
        standing: &Standing,
        visits: &mut Visits,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        if let Some(goal) = self.tree.nearest_goal(&self.roots) {
            standing.offer(batched::path(&self.tree, &standing.frame.start, goal));
        }
        let (until, mut search) = (
            meter.nodes().saturating_add(nodes),
            Batched::new(&self.tree),
        );
        while meter.nodes() < until && !standing.is_proved() && standing.floor() <= DEEPEST {
            if !self.join(&mut search, standing) {
                std::thread::yield_now();
                meter.poll()?;
                continue;
            }
            let before = meter.nodes();
            let outcome = self.search(&mut search, until, standing, visits, meter);
            let mut round = self.round();
            round.nodes += meter.nodes() - before;
            round.pool.extend(search.give(search.waiting()));
            round.busy -= 1;
            outcome?;
        }
        Ok(())
    }

    /// Takes nodes from the pool, if there are any. The first to find a round done opens the next.
    fn join(&self, search: &mut Batched, standing: &Standing) -> bool {
        let (mut round, step) = (self.round(), self.tree.metric.step());
        if round.pool.is_empty() && round.busy == 0 {
            if let Some(bound) = round.bound {
                standing.raise(bound + step);
                let nodes = std::mem::take(&mut round.nodes).max(1);
                if bound >= round.known.0 {
                    round.known = (bound, nodes as f64);
                }
            }

            let (floor, last) = (standing.floor(), standing.to_beat());
            let bound = if last <= floor + SKIPPED * step {
                last
            } else {
                floor
            };
            let bound = bound.min(DEEPEST - (DEEPEST + bound) % step);
            round.bound = Some(bound);
            round
                .pool
                .extend(self.roots.iter().filter(|root| root.least() <= bound));
        }
        let has_work = !round.pool.is_empty();
        self.wanted.store(!has_work, Relaxed);
        search.bound = round.bound.unwrap_or_default();
        search.take(round.pool.drain(..));
        round.busy += usize::from(has_work);
        has_work
    }

    /// When a shorter solution turns up it lowers its bound and goes on, since what it has passed
    /// holds nothing within either bound.
    fn search(
        &self,
        search: &mut Batched,
        until: u64,
        standing: &Standing,
        visits: &mut Visits,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        while search.waiting() > 0 && meter.nodes() < until && !standing.is_proved() {
            search.bound = search.bound.min(standing.to_beat());
            visits.grow();
            let (nodes, goal) = search.advance(visits);
            if let Some(goal) = goal.filter(|goal| goal.least() <= search.bound) {
                standing.offer(batched::path(&self.tree, &standing.frame.start, goal));
            }
            if self.wanted.load(Relaxed) && search.waiting() > HANDED_ON {
                self.wanted.store(false, Relaxed);
                self.round().pool.extend(search.give(HANDED_ON));
            }
            meter.count(nodes as u64)?;
        }
        Ok(())
    }
}
