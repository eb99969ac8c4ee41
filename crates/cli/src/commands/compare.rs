//! `fifteen compare`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use fifteen_core::{Board, Puzzle, ReadError};
use fifteen_solver::{Algorithm, Search, SolveError, Solver, Statistics};
use indicatif::HumanCount;
use serde::Serialize;

use crate::answer::{Answer, Reply};
use crate::figure::Figure;
use crate::input::{Input, Question};
use crate::output::Output;
use crate::progress::Progress;
use crate::refusal::{Refusal, Status, Stop};
use crate::searches::{names, search};
use crate::watch::{Watch, seconds, seconds_since};
use crate::{batch, interrupt};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// The searches to run in place of the usual ten, such as bfs,idastar:zero,weighted:manhattan:1.5
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = search)]
    searches: Vec<Algorithm>,
    /// How long each search of each board may take, once its tables are built
    #[arg(long, value_name = "SECONDS", default_value = "5")]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// How many boards of a batch to work on at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = batch::threads())]
    threads: Option<usize>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Limit {
    Time,
    Memory,
}

/// One search of one board.
struct Trial {
    statistics: Statistics,
    seconds: f64,
    limit: Option<Limit>,
}

fn trial(
    solver: &Solver,
    puzzle: &Puzzle,
    algorithm: Algorithm,
    time_limit: Duration,
    progress: Option<Progress>,
) -> Result<Trial, Refusal> {
    if let Some(heuristic) = algorithm.heuristic() {
        // This builds the tables, off the clock. If it is stopped, so is the search.
        _ = solver.estimate(puzzle, heuristic, &mut |_| interrupt::pressed());
    }
    let (started, watch) = (Instant::now(), &mut Watch::new(time_limit, progress));
    let report = solver.search(puzzle, Search::new(algorithm), watch);
    if interrupt::pressed() {
        let message = "stopped by Ctrl-C, before every search had run";
        return Err(Refusal::new(Status::Limit, message));
    }
    Ok(Trial {
        statistics: report.statistics,
        seconds: seconds_since(started),
        limit: report.outcome.err().map(|error| match error {
            SolveError::MemoryLimit { .. } => Limit::Memory,
            _ => Limit::Time,
        }),
    })
}

/// One search's sums over the boards so far.
#[derive(Clone, Default)]
struct Totals {
    boards: u64,
    solved: u64,
    estimate: u64,
    length: u64,
    nodes: u64,
    expanded: u64,
    frontier: u64,
    /// The sum, and how many boards had a factor.
    branching: (f64, u64),
    seconds: f64,
    limit: Option<Limit>,
}

impl Totals {
    fn add(&mut self, trial: &Trial) {
        let cost = trial.statistics;
        self.boards += 1;
        self.solved += u64::from(cost.length.is_some());
        self.estimate += u64::from(cost.estimate.unwrap_or(0));
        self.length += cost.length.unwrap_or(0) as u64;
        self.nodes += cost.nodes;
        self.expanded += cost.expanded;
        self.frontier += cost.frontier;
        if let Some(factor) = cost.branching() {
            self.branching = (self.branching.0 + factor, self.branching.1 + 1);
        }
        self.seconds += trial.seconds;
        self.limit = self.limit.or(trial.limit);
    }

    fn means(&self, algorithm: Algorithm) -> Row {
        let mean = |sum: u64| Figure(sum as f64 / self.boards as f64);
        // A mean of only the boards that it solved would flatter a search.
        let (whole, (factors, with_factor)) = (self.limit.is_none(), self.branching);
        let (name, heuristic) = names(algorithm);
        Row {
            algorithm: name,
            heuristic,
            weight: match algorithm {
                Algorithm::Weighted(_, weight) => Some(Figure(weight.get())),
                _ => None,
            },
            estimate: mean(self.estimate),
            length: whole.then(|| mean(self.length)),
            shortest: whole && algorithm.proves_shortest(),
            nodes: mean(self.nodes),
            expanded: mean(self.expanded),
            frontier: mean(self.frontier),
            branching: (whole && with_factor > 0).then(|| factors / with_factor as f64),
            seconds: self.seconds / self.boards as f64,
            limit: self.limit,
            boards: self.boards,
            solved: self.solved,
        }
    }
}

/// One search's means. Those of one board are its own figures.
#[derive(Serialize)]
struct Row {
    algorithm: String,
    heuristic: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<Figure>,
    estimate: Figure,
    length: Option<Figure>,
    shortest: bool,
    nodes: Figure,
    expanded: Figure,
    frontier: Figure,
    branching: Option<f64>,
    seconds: f64,
    limit: Option<Limit>,
    boards: u64,
    solved: u64,
}

fn line<T: std::fmt::Display>(cells: [T; 10]) -> String {
    let [
        search,
        guide,
        h,
        length,
        nodes,
        expanded,
        frontier,
        b,
        seconds,
        result,
    ] = cells;
    format!(
        "{search:<12} {guide:<15} {h:>8} {length:>6} {nodes:>11} {expanded:>11} {frontier:>9} {b:>9} {seconds:>7}  {result}"
    )
}

fn heading(about: &str) -> String {
    #[rustfmt::skip]
    let columns = [
        "Search", "Heuristic", "Estimate", "Length", "Nodes", "Expanded", "Frontier", "Branching",
        "Seconds", "Result",
    ];
    format!("{about}\n\n{}\n", line(columns))
}

impl Answer for Row {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let slides = |Figure(mean)| format!("{mean:.*}", usize::from(self.boards > 1));
        let count = |Figure(mean)| HumanCount(mean.round() as u64).to_string();
        let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
        let mut result = match self.limit {
            Some(Limit::Time) => "time limit",
            Some(Limit::Memory) => "memory limit",
            None if self.shortest => "shortest",
            None => "not proved",
        }
        .to_owned();
        if self.limit.is_some() && self.boards > 1 {
            result += &format!(", solved {} of {}", self.solved, self.boards);
        }
        let search = match self.weight {
            Some(Figure(weight)) => format!("{} {weight}", self.algorithm),
            None => self.algorithm.clone(),
        };
        let cells = [
            search,
            or_dash(self.heuristic.clone()),
            slides(self.estimate),
            or_dash(self.length.map(slides)),
            count(self.nodes),
            count(self.expanded),
            count(self.frontier),
            or_dash(self.branching.map(|factor| format!("{factor:.2}"))),
            format!("{:.3}", self.seconds),
            result,
        ];
        writeln!(out, "{}", line(cells))
    }
}

/// A row, with the one board that it is about.
#[derive(Serialize)]
struct BoardRow<'a> {
    board: &'a Board,
    goal: &'a Board,
    #[serde(flatten)]
    row: Row,
}

impl Answer for BoardRow<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.row.write(out)
    }
}

pub(crate) fn run(mut args: Args, output: &mut Output) -> Result<(), Stop> {
    if args.searches.is_empty() {
        args.searches = Algorithm::COMPARED.to_vec();
    }
    let solved = if args.input.batch {
        many_boards(args, output)?
    } else {
        one_board(&args, output)?
    };
    if solved == Some(false) {
        let message = "every search reached a limit; raise --time-limit, or try an easier board";
        output.fail(Status::Limit, message)?;
    }
    Ok(())
}

/// Prints each search as it ends. Gives whether any found a solution, if any was run.
fn one_board(args: &Args, output: &mut Output) -> Result<Option<bool>, Stop> {
    let Reply { outcome, mut notes } = args.input.only_question(output)?.reply(Question::puzzle);
    let puzzle = match outcome {
        Ok(puzzle) => puzzle,
        Err(refusal) => return Ok(output.refuse(&refusal, &notes, None).map(|()| None)?),
    };
    interrupt::listen();
    let (solver, board, goal) = (Solver::new(), puzzle.board(), puzzle.goal());
    let about = format!("Board: {board}\nGoal:  {goal}");
    output.preface(&heading(&about), &mut notes)?;
    let mut solved = false;
    for &algorithm in &args.searches {
        output.flush()?;
        let (mut totals, progress) = (Totals::default(), Some(Progress::new()));
        totals.add(&trial(
            &solver,
            &puzzle,
            algorithm,
            args.time_limit,
            progress,
        )?);
        solved |= totals.solved > 0;
        let row = totals.means(algorithm);
        let (outcome, notes) = (Ok(BoardRow { board, goal, row }), notes.clone());
        output.reply(&Reply { outcome, notes }, None)?;
    }
    Ok(Some(solved))
}

/// Prints the means, even of a batch that is cut short. Gives the same as [`one_board`].
fn many_boards(args: Args, output: &mut Output) -> Result<Option<bool>, Stop> {
    interrupt::listen();
    let (solver, searches, limit) = (Solver::new(), args.searches.clone(), args.time_limit);
    let answer = move |question: &Question| -> Result<Vec<Trial>, Refusal> {
        let puzzle = question.puzzle()?;
        let trial = |&algorithm| trial(&solver, &puzzle, algorithm, limit, None);
        searches.iter().map(trial).collect()
    };
    let mut totals = vec![Totals::default(); args.searches.len()];
    let mut is_empty = true;
    let add = |reply: Reply<Vec<Trial>>, line, output: &mut Output| {
        is_empty = false;
        match reply.outcome {
            Ok(trials) => {
                let pairs = totals.iter_mut().zip(&trials);
                pairs.for_each(|(totals, trial)| totals.add(trial));
                output.remark(&reply.notes, Some(line))
            }
            Err(refusal) => output.refuse(&refusal, &reply.notes, Some(line)),
        }
    };
    let ending = batch::gather(args.input, args.threads, answer, add, output);
    let boards = totals[0].boards;
    if boards > 0 {
        let about = format!("Boards: {}. Each figure is their mean.", HumanCount(boards));
        output.preface(&heading(&about), &mut Vec::new())?;
        for (totals, &algorithm) in totals.iter().zip(&args.searches) {
            output.answer(totals.means(algorithm))?;
        }
    }
    ending?;
    if is_empty {
        return Err(Refusal::unreadable(ReadError::Empty).into());
    }
    Ok((boards > 0).then(|| totals.iter().any(|totals| totals.solved > 0)))
}
