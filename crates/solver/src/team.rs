//! One puzzle, and any number of threads at work on it.

use std::fmt;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use crate::auto;
use crate::construct::Construction;
use crate::frame::Frame;
use crate::plan::Plan;
use crate::position::Path;
use crate::proof::Proof;
use crate::solution::Solution;
use crate::solver::Solver;
use crate::standing::Standing;
use crate::watch::{Meter, Watcher};

/// A search that several threads share. The solver starts none: each of the caller's calls
/// [`work`](Self::work). They look for short answers in different ways, and divide the proof.
///
/// ```
/// use fifteen_solver::fifteen_core::{Board, Size, scramble};
/// use fifteen_solver::{Plan, Solver};
///
/// let (solver, puzzle) = (Solver::new(), scramble(&Board::ordered(Size::FIFTEEN), 7));
/// let team = solver.team(&puzzle, Plan::default().threads(2));
/// std::thread::scope(|scope| {
///     scope.spawn(|| team.work(&mut |_nodes| false));
///     assert!(team.work(&mut |_nodes| false).shortest);
/// });
/// ```
pub struct Team<'a> {
    pub(crate) solver: &'a Solver,
    pub(crate) plan: Plan,
    pub(crate) standing: Standing,
    pub(crate) proof: Proof,
    joined: AtomicUsize,
    nodes: AtomicU64,
}

impl fmt::Debug for Team<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Team").finish_non_exhaustive()
    }
}

impl<'a> Team<'a> {
    /// With no solution `known`, it makes one by rule.
    pub(crate) fn new(solver: &'a Solver, frame: Frame, plan: Plan, known: Option<Path>) -> Self {
        let mut nodes = 0;
        let best = known.unwrap_or_else(|| {
            let mut construction = Construction::new(&frame.grid, &frame.start);
            while !construction.position().is_solved() {
                nodes += construction.finish_more();
            }
            construction.into_path()
        });
        let standing = Standing::new(frame, plan.metric, best);
        standing.raise(crate::estimate::first_floor(&standing.frame, plan.metric));
        Self {
            proof: Proof::new(&standing.frame.grid, plan.metric),
            joined: AtomicUsize::new(0),
            nodes: AtomicU64::new(nodes),
            solver,
            plan,
            standing,
        }
    }

    /// Searches until the team has a proof or this watcher says to stop, and gives the best of
    /// any thread. The watcher hears of the whole team's nodes and answers.
    pub fn work(&self, watcher: &mut dyn Watcher) -> Solution {
        let part = self.joined.fetch_add(1, Relaxed);
        let mut member = Member {
            team: self,
            watcher,
            counted: 0,
            told: None,
        };
        member.catch_up(0);
        let meter = &mut Meter::new(&mut member);
        // A stop is no failure here: the best so far is the answer.
        _ = auto::improve(self, part, meter);
        let nodes = meter.nodes();
        member.catch_up(nodes);
        self.solution()
    }

    /// The best so far.
    pub fn solution(&self) -> Solution {
        self.standing.solution(self.nodes.load(Relaxed))
    }
}

/// Stands between one thread's search and its watcher.
struct Member<'a> {
    team: &'a Team<'a>,
    watcher: &'a mut dyn Watcher,
    /// How many of the thread's nodes the team has counted.
    counted: u64,
    /// The length and the floor that the watcher knows of.
    told: Option<(u32, u32)>,
}

impl Member<'_> {
    /// Adds the thread's nodes to the team's, tells any news, and gives the team's nodes.
    fn catch_up(&mut self, nodes: u64) -> u64 {
        let (standing, more) = (&self.team.standing, nodes - self.counted);
        self.counted = nodes;
        let nodes = self.team.nodes.fetch_add(more, Relaxed) + more;
        let now = Some((standing.length(), standing.floor()));
        if std::mem::replace(&mut self.told, now) != now {
            self.watcher.improved(&standing.solution(nodes));
        }
        nodes
    }
}

impl Watcher for Member<'_> {
    fn should_stop(&mut self, nodes: u64) -> bool {
        let nodes = self.catch_up(nodes);
        self.team.standing.is_proved() || self.watcher.should_stop(nodes)
    }

    fn time_left(&mut self) -> Option<Duration> {
        self.watcher.time_left()
    }
}
