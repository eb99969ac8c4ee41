//! Running a job.

use std::time::Duration;

use fifteen_core::{Board, Game, Moves, Puzzle};
use fifteen_solver::{
    Algorithm, Metric, Plan, Scrambler, Search, Solution, SolveError, Solver, Watcher,
};
use fifteen_tutor::{Exercise, Method};
use qrcode::bits::Bits;
use qrcode::{EcLevel, QrCode, Version};

use super::kinds::{Answer, Cost, Ending, Job, Way};

/// How often a job with many small answers sends those that it has.
const BATCH_MS: u64 = 250;

/// What a compared search may hold. A phone has that much.
const COMPARED_BYTES: usize = 32 << 20;

/// What a proof may hold. A desktop has that much.
const PROOF_BYTES: usize = 1 << 30;

/// The host's side of a running job.
pub trait Runner {
    fn monotonic_ms(&self) -> u64;
    fn is_cancelled(&self) -> bool;
    fn report(&mut self, answer: Answer);

    fn cores(&self) -> usize {
        1
    }

    /// Runs this on a thread for each of those, and returns when all have.
    fn on_every_core(&mut self, work: &(dyn Fn(&mut dyn Runner) + Sync));
}

/// Runs a job to its end, or until it is cancelled. A host keeps one [`Solver`] for all its jobs,
/// so that its tables are built once.
pub fn run(job: Job, solver: &Solver, runner: &mut dyn Runner) {
    match job {
        Job::Solve { puzzles, limit_ms } => solve(&puzzles, Metric::Tile, limit_ms, solver, runner),
        Job::Prove(puzzle) => prove(&puzzle, runner),
        Job::Pushes { puzzle, limit_ms } => {
            solve(&[puzzle], Metric::Push, limit_ms, solver, runner)
        }
        Job::Compare {
            puzzle,
            from,
            limit_ms,
        } => compare(&puzzle, from, limit_ms, solver, runner),
        Job::Coach {
            start,
            moves,
            method,
            limit_ms,
        } => coach(&start, &moves, method, limit_ms, runner),
        Job::Ways {
            start,
            method,
            tiles,
            limit_ms,
        } => {
            let ways = Exercise::new(&start, method, tiles).ways(stopper(limit_ms, runner));
            runner.report(Answer::Ways(ways));
        }
        Job::Distances {
            start,
            moves,
            limit_ms,
        } => {
            distances(&start, &moves, limit_ms, solver, runner);
        }
        Job::Scramble {
            size,
            par,
            seed,
            limit_ms,
        } => {
            let puzzle = {
                let should_stop = stopper(limit_ms, runner);
                Scrambler::new(Board::ordered(size), par.into()).draw(
                    solver,
                    seed.into(),
                    &mut |_| should_stop(),
                )
            };
            runner.report(Answer::Scramble(puzzle.ok()));
        }
        Job::QrCode(text) => runner.report(Answer::QrCode(qr_code(&text).unwrap_or_default())),
    }
}

/// A screen is neither torn nor smudged, and the least correction leaves the largest squares. The text
/// goes as plain bytes, since the library's own choice of modes can come out longer.
fn qr_code(text: &str) -> Option<String> {
    let code = (1..=40).find_map(|version| {
        let mut bits = Bits::new(Version::Normal(version));
        bits.push_byte_data(text.as_bytes()).ok()?;
        bits.push_terminator(EcLevel::L).ok()?;
        QrCode::with_bits(bits, EcLevel::L).ok()
    })?;
    Some(code.render().quiet_zone(false).dark_color('#').build())
}

/// Says when a time has passed, or the job has been cancelled.
fn stopper(limit_ms: u64, runner: &dyn Runner) -> impl Fn() -> bool {
    let until = runner.monotonic_ms().saturating_add(limit_ms);
    move || runner.is_cancelled() || runner.monotonic_ms() >= until
}

fn coach(start: &Puzzle, moves: &Moves, method: Method, limit_ms: u64, runner: &mut dyn Runner) {
    let mut game = Game::new(start.clone());
    // A game that was played blind can have passed through its goal, and is coached as far as that.
    let is_playable = moves
        .iter()
        .all(|&direction| game.is_solved() || game.slide(direction).is_ok());
    for allowed in [0]
        .into_iter()
        .chain((limit_ms > 0).then_some(limit_ms))
        .filter(|_| is_playable)
    {
        let coaching = fifteen_tutor::coach(&game, method, stopper(allowed, runner));
        if runner.is_cancelled() {
            return;
        }
        runner.report(Answer::Coaching {
            coaching,
            last: allowed == limit_ms,
        });
    }
}

fn solve(
    puzzles: &[Puzzle],
    metric: Metric,
    limit_ms: u64,
    solver: &Solver,
    runner: &mut dyn Runner,
) {
    for puzzle in puzzles.iter().rev() {
        let until = Some(runner.monotonic_ms().saturating_add(limit_ms));
        let mut search = Watch {
            puzzle,
            until,
            runner,
        };
        let best = solver.auto_with(puzzle, Plan::default().metric(metric), &mut search);
        if search.runner.is_cancelled() {
            return;
        }
        search.report(&best, true);
    }
}

/// It has a solver of its own, whose large tables go when it ends.
fn prove(puzzle: &Puzzle, runner: &mut dyn Runner) {
    let solver = Solver::with_memory(PROOF_BYTES);
    let team = solver.team(puzzle, Plan::default().threads(runner.cores()));
    runner.on_every_core(&|runner| {
        team.work(&mut Watch::endless(puzzle, runner));
    });
    if !runner.is_cancelled() {
        Watch::endless(puzzle, runner).report(&team.solution(), true);
    }
}

fn compare(puzzle: &Puzzle, from: usize, limit_ms: u64, solver: &Solver, runner: &mut dyn Runner) {
    for (search, &algorithm) in Algorithm::COMPARED.iter().enumerate().skip(from) {
        let answer = |boards, ending| Answer::Cost {
            search,
            cost: Cost { boards, ending },
        };
        runner.report(answer(0, None));
        // This builds any tables, which take none of the search's time.
        if let Some(heuristic) = algorithm.heuristic() {
            let _ = solver.estimate(puzzle, heuristic, &mut |_| runner.is_cancelled());
        }
        let (began_ms, mut batches) = (runner.monotonic_ms(), 0);
        let report = solver.search(
            puzzle,
            Search::new(algorithm).memory(COMPARED_BYTES),
            &mut |boards| {
                let ms = runner.monotonic_ms() - began_ms;
                if ms / BATCH_MS > std::mem::replace(&mut batches, ms / BATCH_MS) {
                    runner.report(answer(boards, None));
                }
                runner.is_cancelled() || ms >= limit_ms
            },
        );
        if runner.is_cancelled() {
            return;
        }
        let ending = match report.outcome {
            Ok(way) if way.shortest => Ending::Shortest(way.moves.len()),
            Ok(way) => Ending::Solved(way.moves.len()),
            Err(SolveError::MemoryLimit { .. }) => Ending::OutOfMemory,
            Err(_) => Ending::OutOfTime,
        };
        runner.report(answer(report.statistics.nodes, Some(ending)));
    }
}

fn distances(
    start: &Puzzle,
    moves: &Moves,
    limit_ms: u64,
    solver: &Solver,
    runner: &mut dyn Runner,
) {
    let mut position = start.clone();
    for &direction in moves.iter() {
        position.slide(direction);
    }
    let mut chain = solver.chain();
    let (mut batch, mut sent_ms) = (Vec::new(), runner.monotonic_ms());
    for from in (0..=moves.len()).rev() {
        let best = {
            let should_stop = stopper(limit_ms, runner);
            chain.solve(&position, &mut |_| should_stop())
        };
        if runner.is_cancelled() {
            return;
        }
        batch.push(best.shortest.then_some(best.moves.len()));
        if from == 0 || runner.monotonic_ms() >= sent_ms + BATCH_MS {
            let distances = batch.drain(..).rev().collect();
            runner.report(Answer::Distances { from, distances });
            sent_ms = runner.monotonic_ms();
        }
        if let Some(before) = from.checked_sub(1) {
            position.slide(moves[before].opposite());
        }
    }
}

struct Watch<'a> {
    puzzle: &'a Puzzle,
    until: Option<u64>,
    runner: &'a mut dyn Runner,
}

impl<'a> Watch<'a> {
    fn endless(puzzle: &'a Puzzle, runner: &'a mut dyn Runner) -> Self {
        Self {
            puzzle,
            until: None,
            runner,
        }
    }

    fn report(&mut self, best: &Solution, last: bool) {
        self.runner.report(Answer::Way(Way {
            puzzle: self.puzzle.clone(),
            moves: best.moves.clone(),
            shortest: best.shortest,
            lower_bound: best.lower_bound,
            last,
        }));
    }
}

impl Watcher for Watch<'_> {
    fn should_stop(&mut self, _nodes: u64) -> bool {
        self.runner.is_cancelled() || self.time_left() == Some(Duration::ZERO)
    }

    fn time_left(&mut self) -> Option<Duration> {
        Some(self.until.map_or(Duration::MAX, |until| {
            Duration::from_millis(until.saturating_sub(self.runner.monotonic_ms()))
        }))
    }

    fn improved(&mut self, best: &Solution) {
        self.report(best, false);
    }
}
