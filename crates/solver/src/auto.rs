//! One thread's share of the tuned path: an answer at once, then better ones, then a proof.
//!
//! It takes turns between beam searches, which shorten the answer, and a prover, which raises the
//! floor under it, until the two meet. Turns are measured in nodes, so unless the watcher says how
//! long there is, one thread gets the same answers in the same order on any machine.

use fifteen_core::Size;

use crate::estimate::LinearConflict;
use crate::frame::Frame;
use crate::idastar::IdaStar;
use crate::metric::Metric;
use crate::proof::Visits;
use crate::pushes::Pusher;
use crate::shorten::{Shortener, Time};

use crate::team::Team;
use crate::watch::{Halt, Meter};

/// The prover's nodes for each of the beam's: on up to 16 cells, and on more once within reach.
const NEAR_CERTAIN: u64 = 24;
const HOPEFUL: u64 = 12;

/// The beam's nodes for each of the prover's, while a proof is out of reach.
const LONG_SHOT: u64 = 16;

/// With no time known, a proof is within reach if it may take this many times the nodes so far.
const REACH: f64 = 256.0;

pub(crate) struct Auto<'a, 'w> {
    team: &'a Team<'a>,

    part: usize,
    meter: &'a mut Meter<'w>,
}

impl<'a, 'w> Auto<'a, 'w> {
    pub(crate) fn new(team: &'a Team, part: usize, meter: &'a mut Meter<'w>) -> Self {
        Self { team, part, meter }
    }

    /// Ends only with a [`Halt`], which a proof brings about too.
    pub(crate) fn improve(&mut self) -> Result<(), Halt> {
        let Team {
            solver,
            plan,
            proof,
            standing,
            ..
        } = self.team;
        let (frame @ Frame { grid, start, .. }, tables) = (&standing.frame, &solver.tables);
        self.meter.poll()?;
        // A board near its goal needs no tables. The dearer they are, the longer this tries.
        let conflicts = LinearConflict(grid);
        let is_its_job = self.part == 0 && plan.metric == Metric::Tile;
        let mut simple = is_its_job.then(|| IdaStar::new(grid, start, &conflicts));
        if let Some(simple) = &mut simple {
            simple.work((grid.size.area() as u64).pow(3) / 2, standing, self.meter)?;
        }
        let memory = plan.memory.unwrap_or(solver.search_memory) / plan.threads;
        let has_visits = grid.size.area() <= 25;
        let for_visits = if has_visits { memory / 3 } else { 0 };
        let visits = &mut Visits::new(for_visits);
        let mut shortener = Shortener::new(frame, tables.weights(), memory - for_visits, self.part);
        let mut pusher = Pusher::new(frame, tables.weights(), memory - for_visits, self.part);
        let is_small = grid.size.area() <= Size::FIFTEEN.area();
        // The first beam also leaves a fair answer for a stop that comes while tables are built.
        let mut time = Time::Shared;
        loop {
            self.meter.poll()?;
            let (before, best) = (self.meter.nodes(), standing.best().clone());
            let found = match plan.metric {
                Metric::Tile => shortener.next(&best, time, self.meter)?,
                Metric::Push => Some(pusher.next(self.meter)?),
            };
            found.into_iter().for_each(|path| standing.offer(path));
            self.meter.poll()?;
            let spent = self.meter.nodes() - before + 1;
            let forecast = proof
                .forecast(standing)
                .or(simple.as_ref().map(|simple| simple.forecast(standing)));
            let nodes;
            (time, nodes) = match forecast {
                _ if is_small => (Time::Shared, spent * NEAR_CERTAIN),
                Some(nodes) if self.is_within_reach(nodes) => (Time::Shared, spent * HOPEFUL),
                _ => (Time::All, spent / LONG_SHOT),
            };
            if !proof.work(nodes, standing, tables, visits, self.meter)?
                && let Some(simple) = &mut simple
            {
                simple.work(nodes, standing, self.meter)?;
            }
        }
    }

    fn is_within_reach(&mut self, nodes: f64) -> bool {
        match self.meter.time_left() {
            Some(left) => nodes <= left.as_secs_f64() * 1e9,
            None => nodes <= self.meter.nodes() as f64 * REACH,
        }
    }
}
