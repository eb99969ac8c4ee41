//! `fifteen verify`.
//!
//! Every line is read before any is marked, since a later one may hold the best solution.

mod marked;
mod sheet;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;

use fifteen_core::{Class, Puzzle, Size};
use fifteen_solver::{Solution, Solver};

use self::marked::Marked;
use crate::answer::Reply;
use crate::goal::{Goal, GoalParser};
use crate::mover::Whose;
use crate::output::Output;
use crate::progress::Progress;
use crate::refusal::{Refusal, Status, Stop};
use crate::watch::{Watch, seconds};
use crate::{batch, interrupt};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The lines, or a file that holds them. Without it, standard input is read
    lines: Vec<String>,
    /// Read the lines from a file, in UTF-8 or UTF-16
    #[arg(long, value_name = "PATH", conflicts_with = "lines")]
    file: Option<PathBuf>,
    /// Whose way the letters, words and arrows name
    #[arg(long, value_enum, default_value_t = Whose::Tile)]
    moves: Whose,
    /// The goal: a name from `fifteen goals`, or a board
    #[arg(long, value_name = "NAME|BOARD", default_value = "rows")]
    #[arg(value_parser = GoalParser, hide_possible_values = true, allow_negative_numbers = true)]
    goal: Goal,
    /// The width and height of boards that are flat lists
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// How long to look for the shortest solution of each different board
    #[arg(long, value_name = "SECONDS", default_value = "5")]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// How many boards are solved at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = batch::threads())]
    threads: Option<usize>,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Stop> {
    let mut class = Class::new(args.moves.into());
    let lines = sheet::read(args, &mut class, output)?;
    // Until the lines are read, Ctrl-C should simply end the program.
    interrupt::listen();
    let mut searches = search(class.puzzles(), args)?;
    let mut progress = Progress::new();
    for (line, Reply { outcome, notes }) in lines {
        // The searches are in the order of each board's first line.
        if let Ok(handed_in) = &outcome
            && let Some((puzzle, search)) =
                searches.pop_front_if(|(it, _)| it == handed_in.puzzle())
        {
            let show = || {
                progress.show(|| {
                    format!("Solving the board of line {line}. Ctrl-C ends the searches.")
                });
                true
            };
            if let Ok(solution) = batch::wait(&search, output, show)? {
                class.found(&puzzle, solution.moves.len(), solution.lower_bound);
            }
            progress.clear();
        }
        let outcome = Ok(Marked::new(line, outcome, &class));
        output.reply(&Reply { outcome, notes }, Some(line))?;
    }
    if interrupt::pressed() {
        let why = "stopped by Ctrl-C: every line is marked, but some best lengths may be too long";
        output.fail(Status::Limit, why)?;
    }
    Ok(())
}

/// Starts a search for each puzzle. After Ctrl-C, each gives its first answer.
fn search(
    puzzles: &[Puzzle],
    args: &Args,
) -> Result<VecDeque<(Puzzle, Receiver<Solution>)>, Refusal> {
    let (pool, solver, limit) = (
        batch::pool(args.threads)?,
        Arc::new(Solver::new()),
        args.time_limit,
    );
    let start = |puzzle: &Puzzle| {
        let (sender, solution) = sync_channel(1);
        let (solver, its_own) = (Arc::clone(&solver), puzzle.clone());
        pool.spawn_fifo(move || {
            _ = sender.send(solver.auto(&its_own, &mut Watch::new(limit, None)))
        });
        (puzzle.clone(), solution)
    };
    Ok(puzzles.iter().map(start).collect())
}
