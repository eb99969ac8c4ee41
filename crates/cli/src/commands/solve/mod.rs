//! `fifteen solve`.

mod auto;

use std::io::{self, Write};
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use fifteen_core::{Board, Direction, Moves, Tile};
use fifteen_solver::{Algorithm, Search, SolveError, Solver, Weight};
use indicatif::HumanCount;
use serde::Serialize;

use crate::answer::{Answer, moves_text};
use crate::input::{Input, Question};
use crate::output::{Output, tell};
use crate::progress::Progress;
use crate::refusal::{Refusal, Status, Stop};
use crate::searches::{Guide, Kind, weight};
use crate::trace::Trace;
use crate::watch::{Watch, seconds, seconds_since};
use crate::{batch, interrupt};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, clap::Args)]
struct Options {
    /// The search [default: auto, or astar with --weight or --trace]
    #[arg(long, value_enum)]
    algorithm: Option<Kind>,
    /// What guides every search but auto and bfs [default: patterns]
    #[arg(long, value_enum)]
    heuristic: Option<Guide>,
    /// Multiply A*'s estimate, for a quicker answer that is at most W times too long
    #[arg(long, value_name = "W", value_parser = weight, allow_negative_numbers = true)]
    weight: Option<Weight>,
    /// List the first N boards expanded [default: 100]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "100")]
    #[arg(value_parser = trace_length, allow_negative_numbers = true)]
    trace: Option<usize>,
    /// How long each board may take. Ctrl-C ends a search sooner
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// How many threads to use. In a batch, each board has one [default: one for each core]
    #[arg(long, value_name = "N", value_parser = batch::threads())]
    threads: Option<usize>,
    /// Print every board on the way
    #[arg(long)]
    steps: bool,
    /// Whose moves the letters name
    #[arg(long, value_enum, default_value_t = Mover::Tile)]
    moves: Mover,
}

#[derive(Clone, Copy, ValueEnum)]
enum Mover {
    /// U means that a tile goes up
    Tile,
    /// U means that the blank goes up, as in many courses
    Blank,
}

impl Mover {
    fn way(self, tile_goes: Direction) -> Direction {
        match self {
            Self::Tile => tile_goes,
            Self::Blank => tile_goes.opposite(),
        }
    }
}

fn trace_length(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .map_err(|_| "give a number of boards, such as 20, or none; a board goes before --trace")
}

impl Options {
    /// The search that the flags ask for. Flags that it has no use for are pointed out.
    fn algorithm(self) -> Result<Algorithm, Refusal> {
        let kind = match self.algorithm {
            None if self.weight.is_some() || self.trace.is_some() => Kind::Astar,
            chosen => chosen.unwrap_or(Kind::Auto),
        };
        if kind == Kind::Auto && self.trace.is_some() {
            return Err(Refusal::unreadable(
                "auto runs several searches by turns, and has no trace: choose another --algorithm, such as astar",
            ));
        }
        let algorithm = kind.algorithm(self.heuristic.unwrap_or(Guide::Patterns), self.weight);
        if self.heuristic.is_some() && algorithm.heuristic().is_none() {
            tell(
                "--heuristic has no effect without --algorithm astar, idastar, greedy or weighted",
            );
        }
        if self.weight.is_some() && !matches!(algorithm, Algorithm::Weighted(..)) {
            tell("--weight has no effect without --algorithm astar or weighted");
        }
        Ok(algorithm)
    }
}

#[derive(Serialize)]
struct Solved {
    board: Board,
    goal: Board,
    moves: Moves,
    tiles: Vec<Tile>,
    length: usize,
    shortest: bool,
    nodes: u64,
    seconds: f64,
    #[serde(flatten)]
    cost: Option<Cost>,
    #[serde(flatten)]
    trace: Option<Box<Trace>>,
    /// With `--steps`, the start and then the board after each move.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    boards: Vec<Board>,
    #[serde(skip)]
    mover: Mover,
}

/// What the textbook searches tell beside their nodes.
#[derive(Serialize)]
struct Cost {
    estimate: u32,
    expanded: u64,
    frontier: u64,
    branching: Option<f64>,
}

impl Solved {
    fn length_text(&self) -> String {
        let claim = if self.shortest {
            "shortest"
        } else if self.cost.is_some() {
            "perhaps more than needed"
        } else {
            "best known"
        };
        format!("{}, {claim}", moves_text(self.length))
    }
}

impl Answer for Solved {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Board:  {}\nGoal:   {}", self.board, self.goal)?;
        writeln!(out, "Length: {}", self.length_text())?;
        if self.length > 0 {
            let whose = match self.mover {
                Mover::Tile => "each tile",
                Mover::Blank => "the blank",
            };
            let tiles: Vec<_> = self.tiles.iter().map(Tile::to_string).collect();
            writeln!(out, "Moves:  {} (the way that {whose} goes)", self.moves)?;
            writeln!(out, "Tiles:  {}", tiles.join(" "))?;
        }
        writeln!(
            out,
            "Nodes:  {} in {:.3} s",
            HumanCount(self.nodes),
            self.seconds
        )?;
        if let Some(cost) = &self.cost {
            write!(
                out,
                "Search: estimate {}, expanded {}, frontier {}",
                cost.estimate,
                HumanCount(cost.expanded),
                HumanCount(cost.frontier)
            )?;
            if let Some(branching) = cost.branching {
                write!(out, ", branching {branching:.2}")?;
            }
            writeln!(out)?;
        }
        if let Some(trace) = &self.trace {
            writeln!(out)?;
            trace.write(out)?;
        }
        if let Some((start, later)) = self.boards.split_first() {
            writeln!(out, "\n{:>4}  {:<14} {start}", 0, "start")?;
            for (index, board) in later.iter().enumerate() {
                let slide = match self.mover {
                    Mover::Tile => format!("tile {} {}", self.tiles[index], self.moves[index]),
                    Mover::Blank => format!("blank {}", self.moves[index]),
                };
                writeln!(out, "{:>4}  {slide:<14} {board}", index + 1)?;
            }
        }
        Ok(())
    }

    fn write_in_batch(&self, out: &mut dyn Write) -> io::Result<()> {
        if !self.boards.is_empty() || self.trace.is_some() {
            self.write(out)?;
            return writeln!(out);
        }
        write!(
            out,
            "{}: {}, {} nodes",
            self.board,
            self.length_text(),
            HumanCount(self.nodes)
        )?;
        if self.length > 0 {
            write!(out, ": {}", self.moves)?;
        }
        writeln!(out)
    }
}

fn answer(
    question: &Question,
    solver: &Solver,
    algorithm: Algorithm,
    options: Options,
    threads: usize,
    progress: Option<Progress>,
) -> Result<Solved, Refusal> {
    let puzzle = question.puzzle()?;
    let (started, limit) = (Instant::now(), options.time_limit);
    let (solution, cost, trace) = if algorithm == Algorithm::Auto {
        (
            auto::solve(solver, &puzzle, limit, threads, progress),
            None,
            None,
        )
    } else {
        let search = Search::new(algorithm).trace(options.trace.unwrap_or(0));
        let report = solver.search(&puzzle, search, &mut Watch::new(limit, progress));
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
        shortest: solution.shortest,
        nodes: solution.nodes,
        seconds: seconds_since(started),
        cost,
        trace,
        boards,
        mover: options.moves,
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
    let algorithm = options.algorithm()?;
    let solver = Solver::new();
    if input.batch {
        interrupt::listen();
        let answer =
            move |question: &Question| answer(question, &solver, algorithm, options, 1, None);
        return batch::run(input, options.threads, answer, output);
    }
    // Until the board is read, Ctrl-C should simply end the program.
    let question = input.only_question(output)?;
    interrupt::listen();
    let cores = || available_parallelism().map_or(1, usize::from);
    let threads = options.threads.unwrap_or_else(cores);
    let reply = question.reply(|question| {
        answer(
            question,
            &solver,
            algorithm,
            options,
            threads,
            Some(Progress::new()),
        )
    });
    Ok(output.reply(&reply, None)?)
}
