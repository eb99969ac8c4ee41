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

/// After so many nodes, a prover looks whether other tables would serve it better.
const SLICE: u64 = 2_000_000;

/// What a slow processor does, for weighing work against the time left.
const NODES_A_SECOND: f64 = 2e7;

/// A forecast is rough, so a proof is within reach if it may take this many times the time left.
const LUCK: f64 = 4.0;

/// With no time known, it is within reach if it may take this many times the nodes so far.
const REACH: f64 = 256.0;

/// On a board that has tables, a beam seldom gains after so many nodes, but the floor still can.
const SATED: u64 = 150_000_000;

/// Ends only with a [`Halt`], which a proof brings about too. `part` is its place in the team.
pub(crate) fn improve(team: &Team, part: usize, meter: &mut Meter) -> Result<(), Halt> {
    let Team {
        solver,
        plan,
        proof,
        standing,
        ..
    } = team;
    let (frame @ Frame { grid, start, .. }, tables) = (&standing.frame, &solver.tables);
    meter.poll()?;
    // A board near its goal needs no tables. The dearer they are, the longer this tries.
    let conflicts = LinearConflict(grid);
    let is_its_job = part == 0 && plan.metric == Metric::Tile;
    let mut simple = is_its_job.then(|| IdaStar::new(grid, start, &conflicts));
    if let Some(simple) = &mut simple {
        simple.work((grid.size.area() as u64).pow(3) / 2, standing, meter)?;
    }
    let memory = plan
        .memory
        .unwrap_or_else(|| solver.search_memory(proof.has_tables()))
        / plan.threads;
    let for_visits = if proof.has_tables() { memory / 3 } else { 0 };
    let mut prover = Prover {
        team,
        simple,
        visits: Visits::new(for_visits),
    };
    let mut shortener = Shortener::new(frame, tables.weights(grid), memory - for_visits, part);
    let mut pusher = Pusher::new(frame, tables.weights(grid), memory - for_visits, part);
    let is_small = grid.size.area() <= Size::FIFTEEN.area();
    // The first beam also leaves a fair answer for a stop that comes while tables are built.
    let mut time = Time::Shared;
    loop {
        meter.poll()?;
        let (before, best) = (meter.nodes(), standing.best().clone());
        let found = match plan.metric {
            Metric::Tile => shortener.next(&best, time, meter)?,
            Metric::Push => pusher.next(meter)?,
        };
        found.into_iter().for_each(|path| standing.offer(path));
        meter.poll()?;

        let spent = meter.nodes() - before + 1;
        let mut nodes;
        (time, nodes) = match (is_small, prover.prepare(meter)?) {
            (true, _) => (Time::Shared, spent * NEAR_CERTAIN),
            (false, true) => (Time::Shared, spent * HOPEFUL),
            (false, false) => (Time::All, spent / LONG_SHOT),
        };
        while nodes > SLICE {
            prover.work(SLICE, meter)?;
            prover.prepare(meter)?;
            nodes -= SLICE;
        }
        prover.work(nodes, meter)?;
    }
}

/// A thread's part in the proof.
struct Prover<'a> {
    team: &'a Team<'a>,
    /// The search without tables, which one thread has.
    simple: Option<IdaStar<'a, LinearConflict<'a>>>,
    visits: Visits,
}

impl Prover<'_> {
    /// Tells whether a proof is within reach, and if so gets the tables that are best for it.
    fn prepare(&self, meter: &mut Meter) -> Result<bool, Halt> {
        let Team {
            solver,
            proof,
            standing,
            ..
        } = self.team;
        let left = meter
            .time_left()
            .map(|left| left.as_secs_f64() * NODES_A_SECOND);
        let reach = left.map_or(meter.nodes() as f64 * REACH, |left| left * LUCK);
        let outlook = proof.outlook(standing, &solver.tables, left.unwrap_or(f64::MAX));
        let is_near = |simple: &IdaStar<_>| simple.forecast(standing) <= reach;
        let is_hopeful = match outlook {
            Some(outlook) => outlook.nodes <= reach || meter.nodes() > SATED,
            None => proof.has_tables() || self.simple.as_ref().is_some_and(is_near),
        };
        if is_hopeful {
            proof.equip(outlook, standing, &solver.tables, meter)?;
        }
        Ok(is_hopeful)
    }

    fn work(&mut self, nodes: u64, meter: &mut Meter) -> Result<(), Halt> {
        let Team {
            proof, standing, ..
        } = self.team;
        if !proof.work(nodes, standing, &mut self.visits, meter)?
            && let Some(simple) = &mut self.simple
        {
            simple.work(nodes, standing, meter)?;
        }
        meter.poll()
    }
}
