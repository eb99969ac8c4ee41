//! Depth-first search within a bound, many nodes at a time.
//!
//! Taken one at a time, each node waits for a table look-up and then for the branch that depends on
//! it. This search takes a batch of nodes off its stack at once, whatever their depths. Each stage
//! is a loop over the batch with no such branch, so the processor overlaps the look-ups.

use super::detours::{Junction, Turn};
use std::cmp::Reverse;

use super::node::{GROUPS, Limit, Node, Trail, Units, VIEWS};
use super::tree::{Changed, Probe, Tree};
use super::visits::Visits;
use crate::metric::Metric;
use crate::packed::Packed;
use crate::patterns::{EDGES, Reading};
use crate::position::{Path, Position};

/// The most nodes that are expanded together.
const BATCH: usize = 64;

/// The most children of a batch. It is the range of a `u8`, so their indices need no bounds check.
const CHILDREN: usize = 256;

/// That a move's parent has no move to spare in the view that is asked first, and that the move
/// adds to that view.
const IS_TIGHT: u8 = 1 << 6;
const RISES: u8 = 1 << 7;

const PROBES: usize = GROUPS.next_power_of_two();

/// A move from a node of the batch, as the first view that is asked sees it.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Move {
    turn: Turn,
    /// Its parent's place in the batch, under [`IS_TIGHT`] and [`RISES`].
    parent: u8,
    /// With `view`, which of the tree's [changes](Tree::changes) it makes.
    mover: u8,
    view: u8,
    group: u8,
    reading: Reading,
}

/// A look-up for a child: the group, its place and the move's edge, a byte each from the lowest.
#[derive(Clone, Copy, Default)]
struct Job(u32);

impl Job {
    #[inline]
    fn parts(self) -> (usize, usize, usize) {
        let [group, child, edge, _] = self.0.to_le_bytes().map(usize::from);
        (child, group, edge % EDGES)
    }
}

pub(super) struct Batched<'a> {
    tree: &'a Tree,
    probes: [Probe<'a>; PROBES],
    changes: [[Changed; VIEWS]; Packed::CODES],
    units: Units,
    /// The most moves in a solution that is still of interest.
    pub(super) bound: u32,
    /// The first `waiting` of these are still to be expanded. The rest are room for children.
    stack: Vec<Node>,
    waiting: usize,
    batch: [Node; BATCH],
    moves: [Move; CHILDREN],
    jobs: [Job; CHILDREN * VIEWS],
}

impl<'a> Batched<'a> {
    pub(super) fn new(tree: &'a Tree) -> Box<Self> {
        Box::new(Self {
            tree,
            probes: tree.probes(),
            changes: tree.changes(),
            units: Trail::units(tree.rank_bits()),
            bound: 0,
            stack: Vec::new(),
            waiting: 0,
            batch: [Node::default(); BATCH],
            moves: [Move::default(); CHILDREN],
            jobs: [Job::default(); CHILDREN * VIEWS],
        })
    }

    pub(super) fn waiting(&self) -> usize {
        self.waiting
    }

    /// Puts nodes on top of its stack.
    pub(super) fn take(&mut self, nodes: impl IntoIterator<Item = Node>) {
        self.stack.truncate(self.waiting);
        self.stack.extend(nodes);
        self.waiting = self.stack.len();
    }

    /// Parts with so many nodes from the bottom of its stack, where they have most beneath them.
    pub(super) fn give(&mut self, count: usize) -> impl Iterator<Item = Node> {
        self.waiting -= count;
        self.stack.drain(..count)
    }

    /// Expands a batch. It gives how many nodes that generated, and one that the tables call solved.
    pub(super) fn advance(&mut self, visits: &mut Visits) -> (usize, Option<Node>) {
        let generated = self.list_moves();
        let kept = self.sift(generated);
        let jobs = self.make_children(kept);
        self.complete(jobs);
        (generated, self.settle(kept, visits))
    }

    /// Takes a batch off the stack, and lists and counts its moves.
    fn list_moves(&mut self) -> usize {
        let routes = &*self.tree.routes;
        let taken = self
            .waiting
            .min(CHILDREN / routes.widest.next_multiple_of(4));
        self.waiting -= taken;
        self.batch[..taken].copy_from_slice(&self.stack[self.waiting..][..taken]);
        let (tight, mut count) = (Limit::new(self.bound.saturating_sub(2)), 0);
        for (parent, node) in (0..).zip(&self.batch[..taken]) {
            // Only a view with no move to spare can cut a child off, so one of those goes first.
            let tight = node.over(&tight);
            let (parent, view) = (
                parent | (IS_TIGHT * u8::from(tight.any())),
                tight.first() as u8,
            );
            // Four are written at a time, and the next node overwrites those that are not real.
            let mut listed = 0;
            loop {
                let turns = &routes.turns[node.junction.first() + listed..][..4];
                for (at, &turn) in (count + listed..).zip(turns) {
                    let next = &mut self.moves[at % CHILDREN];
                    (next.turn, next.parent, next.view) = (turn, parent, view);
                }
                listed += 4;
                if listed >= node.junction.count() {
                    break;
                }
            }
            count += node.junction.count();
        }
        count
    }

    /// Asks one view of so many moves, and keeps and counts those that it leaves within the bound.
    fn sift(&mut self, count: usize) -> usize {
        let (batch, probes) = (&self.batch, &self.probes);
        let pushes = self.tree.metric == Metric::Push;
        let probe = |next: &Move| &probes[usize::from(next.group) % PROBES];
        let exit = |next: &Move| probe(next).exits[usize::from(next.turn.edge) % EDGES];
        for next in &mut self.moves[..count] {
            let parent = &batch[usize::from(next.parent) % BATCH];
            next.mover = if pushes {
                parent.ending
            } else {
                parent.board.code_at(next.turn.cell)
            };
            next.group = changed(&self.changes, next).first;
            next.reading = parent.readings[usize::from(next.group)];
            probe(next).reader.aim(next.reading, exit(next));
        }
        for next in &mut self.moves[..count] {
            next.reading = probe(next).reader.guess(next.reading, exit(next));
        }
        let mut kept = 0;
        for at in 0..count {
            let mut next = self.moves[at % CHILDREN];
            let rises;
            (next.reading, rises) = probe(&next).reader.check(next.reading);
            next.parent |= RISES * u8::from(rises);
            self.moves[kept % CHILDREN] = next;
            kept += usize::from(next.parent < RISES | IS_TIGHT);
        }
        kept
    }

    /// Puts the children of so many moves on the stack, and lists and counts what they still need.
    /// Inlined, it copies each node by way of the stack, and waits for that.
    #[inline(never)]
    fn make_children(&mut self, count: usize) -> usize {
        if self.stack.len() < self.waiting + CHILDREN {
            self.stack.resize(self.waiting + CHILDREN, Node::default());
        }
        let mut jobs = 0;
        let pushes = self.tree.metric == Metric::Push;
        let children = self.stack[self.waiting..].iter_mut().zip(0..);
        for ((child, at), next) in children.zip(&self.moves[..count]) {
            let (parent, turn) = (&self.batch[usize::from(next.parent) % BATCH], next.turn);
            let (group, rises) = (usize::from(next.group), next.parent >= RISES);
            *child = *parent;
            child.board = match pushes {
                true => parent.board.pushed(turn.cell, parent.blank, turn.stride),
                false => parent.board.slid(next.mover, turn.cell, parent.blank),
            };
            child.trail = parent.trail.then(turn.rank, &self.units);
            (child.junction, child.blank) = (turn.junction, turn.cell);
            child.readings[group] = next.reading;
            child.totals.add(self.probes[group % PROBES].rise, rises);
            let changed = changed(&self.changes, next);
            let job = |group: u32| Job(group | at << 8 | u32::from(turn.edge) << 16);
            self.jobs[jobs..][..VIEWS].copy_from_slice(&changed.others.map(job));
            jobs += usize::from(changed.more);
        }
        jobs
    }

    /// Does so many of the children's look-ups.
    fn complete(&mut self, jobs: usize) {
        let (jobs, children) = (
            &self.jobs[..jobs],
            &mut self.stack[self.waiting..][..CHILDREN],
        );
        for (child, group, edge) in jobs.iter().map(|job| job.parts()) {
            let probe = &self.probes[group % PROBES];
            probe
                .reader
                .aim(children[child].readings[group], probe.exits[edge]);
        }
        for (child, group, edge) in jobs.iter().map(|job| job.parts()) {
            let (probe, reading) = (
                &self.probes[group % PROBES],
                &mut children[child].readings[group],
            );
            *reading = probe.reader.guess(*reading, probe.exits[edge]);
        }
        for (child, group, _) in jobs.iter().map(|job| job.parts()) {
            let (probe, child) = (&self.probes[group % PROBES], &mut children[child]);
            let rises;
            (child.readings[group], rises) = probe.reader.check(child.readings[group]);
            child.totals.add(probe.rise, rises);
        }
    }

    /// Makes a dead end of each child that is out of bounds or a repeat, and looks for the goal.
    fn settle(&mut self, count: usize, visits: &mut Visits) -> Option<Node> {
        let children = &mut self.stack[self.waiting..][..count];
        self.waiting += count;
        let [bound, roomy] = [0, 2].map(|spare| Limit::new(self.bound.saturating_sub(spare)));
        let unseen = self.tree.unseen();
        let (mut has_goal, mut worth_noting) = (false, 0);
        for (child, at) in children.iter_mut().zip(0..) {
            let is_over = child.over(&bound).any();
            child.junction =
                std::hint::select_unpredictable(is_over, Junction::default(), child.junction);
            // Little lies under a node with no moves to spare.
            self.jobs[worth_noting % CHILDREN] = Job(at);
            worth_noting += usize::from(!child.over(&roomy).any());
            has_goal |= child.may_end_in(unseen);
        }
        let noted = &mut self.jobs[..worth_noting];
        let mut places = [0; CHILDREN];
        for (place, job) in places.iter_mut().zip(&*noted) {
            *place = visits.place(children[job.0 as usize].board) as u32;
        }
        for (place, job) in places.iter().zip(&*noted) {
            let child = &mut children[job.0 as usize];
            let is_repeat = visits.is_repeat(*place as usize, child);
            child.junction =
                std::hint::select_unpredictable(is_repeat, Junction::default(), child.junction);
        }
        // High in the tree it pays to try the most promising first.
        if count > BATCH && 2 * worth_noting > count {
            children.sort_unstable_by_key(|child| Reverse(child.totals.sum()));
        }
        has_goal.then(|| self.tree.nearest_goal(children))?
    }
}

#[inline]
fn changed<'a>(changes: &'a [[Changed; VIEWS]; Packed::CODES], next: &Move) -> &'a Changed {
    &changes[usize::from(next.mover) % Packed::CODES][usize::from(next.view) % VIEWS]
}

/// A solution that is no longer than the one that a goal node stands for. Its trail may hold only
/// the opening, and then a small search finds the rest again.
#[cold]
pub(super) fn path(tree: &Tree, start: &Position, goal: Node) -> Path {
    let (mut position, mut path) = (start.clone(), Path::new());
    let made = tree.retrace(goal.trail, &mut position, &mut path);
    if !position.is_solved() {
        let (roots, mut rest) = (tree.roots(&position), Batched::new(tree));
        let bound = goal.least() - made;
        rest.bound = bound;
        let mut found = tree
            .nearest_goal(&roots)
            .filter(|goal| goal.least() <= bound);
        rest.take(roots.into_iter().filter(|root| root.least() <= bound));
        let visits = &mut Visits::new(0);
        let goal = loop {
            match found {
                Some(goal) => break goal,
                None => found = rest.advance(visits).1.filter(|goal| goal.least() <= bound),
            }
        };
        path.extend(self::path(tree, &position, goal));
    }
    path
}
