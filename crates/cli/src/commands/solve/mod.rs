//! `fifteen solve`.

mod options;
mod solved;

use std::thread::{self, available_parallelism};
use std::time::{Duration, Instant};

use fifteen_core::{Board, Direction, Size};
use fifteen_solver::{Algorithm, Plan, Search, Solution, SolveError, Solver, Team};

use self::options::Options;
use self::solved::{Cost, Solved};
use crate::input::{Input, Question};
use crate::output::Output;
use crate::progress::Progress;
use crate::refusal::{Refusal, Status, Stop};
use crate::trace::Trace;
use crate::watch::{Watch, seconds_since};
use crate::{batch, interrupt};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    options: Options,
}

/// What every board of a run is solved with.
struct Work {
    solver: Solver,
    algorithm: Algorithm,
    options: Options,
    /// How many threads share the memory.
    threads: usize,
}

/// The best solution that so many threads find before the watch stops them.
fn together(team: &Team, threads: usize, watch: &mut Watch) -> Solution {
    thread::scope(|scope| {
        for _ in 1..threads {
            let mut watch = watch.unseen();
            // A thread that cannot be started only leaves more to the others.
            _ = thread::Builder::new().spawn_scoped(scope, move || team.work(&mut watch));
        }
        team.work(watch);
    });
    team.solution()
}

fn answer(
    question: &Question,
    work: &Work,
    threads: usize,
    progress: Option<Progress>,
) -> Result<Solved, Refusal> {
    let (puzzle, solver, options) = (question.puzzle()?, &work.solver, work.options);
    let (started, limit, metric) = (Instant::now(), options.time_limit, options.metric());
    let plan = Plan::default().metric(metric).threads(work.threads);
    let watch = &mut Watch::new(limit, progress).counting(metric);
    let (solution, cost, trace) = if work.algorithm == Algorithm::Auto {
        (
            together(&solver.team(&puzzle, plan), threads, watch),
            None,
            None,
        )
    } else {
        let search = Search::new(work.algorithm).trace(options.trace.unwrap_or(0));
        let memory = options
            .memory
            .map_or(Solver::MEMORY_LIMIT, |bytes| bytes / work.threads);
        let report = solver.search(&puzzle, search.memory(memory), watch);
        let statistics = report.statistics;
        let cost = statistics.estimate.map(|estimate| Cost {
            estimate,
            expanded: statistics.expanded,
            frontier: statistics.frontier,
            branching: statistics.branching(),
        });
        let trace = Trace::new(report.trace, report.thresholds, statistics.expanded);
        let trace = options.trace.map(|_| Box::new(trace));
        match report.outcome {
            Ok(solution) => (solution, cost, trace),
            Err(error) => return Err(unanswered(&question.board, &error, limit, trace)),
        }
    };
    let first_moves = options.first_moves.then(|| {
        let letter = |way: Direction| options.moves.way(way).letter();
        let ways = solver.first_moves(&puzzle, &solution, plan, watch)?;
        Some(ways.into_iter().map(letter).collect())
    });
    let mut board = question.board.clone();
    let mut boards = Vec::from_iter(options.steps.then(|| board.clone()));
    let mut tiles = Vec::new();
    for &direction in solution.moves.iter() {
        tiles.extend(board.slide(direction));
        boards.extend(options.steps.then(|| board.clone()));
    }
    Ok(Solved {
        board: question.board.clone(),
        goal: question.goal.clone(),
        moves: solution
            .moves
            .iter()
            .map(|&way| options.moves.way(way))
            .collect(),
        tiles,
        length: solution.moves.len(),
        pushes: solution.moves.pushes(),
        shortest: solution.shortest,
        lower_bound: solution.lower_bound,
        first_moves,
        nodes: solution.nodes,
        seconds: seconds_since(started),
        cost,
        trace,
        boards,
        mover: options.moves,
        metric,
    })
}

fn unanswered(
    board: &Board,
    error: &SolveError,
    limit: Duration,
    trace: Option<Box<Trace>>,
) -> Refusal {
    let (message, nodes) = match *error {
        SolveError::Stopped { nodes } if interrupt::pressed() => (
            format!("stopped by Ctrl-C after {nodes} nodes, before a solution was found"),
            Some(nodes),
        ),
        SolveError::Stopped { nodes } => (
            format!(
                "the search reached its time limit of {} s after {nodes} nodes, before it found a solution; \
                 raise --time-limit, or use --algorithm auto, which always answers",
                limit.as_secs_f64()
            ),
            Some(nodes),
        ),
        SolveError::MemoryLimit { nodes, .. }
            if trace.as_ref().is_some_and(|trace| trace.is_whole()) =>
        {
            (
                format!("{error}; the trace counts towards it, so ask for a shorter one"),
                Some(nodes),
            )
        }
        SolveError::MemoryLimit { nodes, .. } => (
            format!("{error}; --algorithm idastar and auto need far less"),
            Some(nodes),
        ),
        _ => (error.to_string(), None),
    };
    Refusal {
        board: Some(board.clone()),
        nodes,
        trace,
        ..Refusal::new(Status::Limit, message)
    }
}

pub(crate) fn run(Args { input, options }: Args, output: &mut Output) -> Result<(), Stop> {
    let cores = || available_parallelism().map_or(1, usize::from);
    let work = Work {
        solver: Solver::with_memory(options.budget()),
        algorithm: options.algorithm()?,
        options,
        threads: options.threads.unwrap_or_else(cores),
    };
    if input.batch {
        interrupt::listen();
        let answer = move |question: &Question| answer(question, &work, 1, None);
        return batch::run(input, options.threads, answer, output);
    }
    // Until the board is read, Ctrl-C should simply end the program.
    let question = input.only_question(output)?;
    interrupt::listen();
    // One thread proves a small board in moments, and gives the same solution each time.
    let is_alone =
        options.threads.is_none() && question.board.size().area() <= Size::FIFTEEN.area();
    let threads = if work.algorithm == Algorithm::Auto && !is_alone {
        work.threads
    } else {
        1
    };
    let work = Work { threads, ..work };
    let reply = question.reply(|question| answer(question, &work, threads, Some(Progress::new())));
    Ok(output.reply(&reply, None)?)
}
