//! The commands. Each one's own flags are beside its code.

use std::ffi::OsString;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use crate::commands::manual::{EXAMPLES, STATUSES};
use crate::commands::{compare, daily, goals, review, scramble, solve, teach, verify};
use crate::input::Input;

/// Check, solve and teach sliding puzzles, from 2x2 to 10x10
///
/// A board is rows split by /, with 0 for the blank, or any common way of writing one: lines, a
/// list, a table or a piece of code. A move letter names the way that the tile goes, and a number
/// repeats it: U2LD.
#[derive(Parser)]
#[command(name = "fifteen", version, max_term_width = 100)]
#[command(after_help = format!("Examples:\n{EXAMPLES}\n\nExit status:\n{STATUSES}"))]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Command,
    /// Print one JSON object a line, refusals included
    #[arg(long, global = true, display_order = 100)]
    pub(crate) json: bool,
}

/// The program's arguments. A board that starts with a dash, as `- 1 2 3` does, gets a space before
/// it, which the reader skips and which keeps clap from taking it for flags.
pub(crate) fn words() -> impl Iterator<Item = OsString> {
    let is_board = |word: &str| {
        let after_dashes = word.strip_prefix('-').unwrap_or("").trim_start_matches('-');
        after_dashes.starts_with(|next: char| !next.is_alphabetic()) && word.parse::<f64>().is_err()
    };
    std::env::args_os().map(move |word| match word.to_str() {
        Some(text) if is_board(text) => format!(" {text}").into(),
        _ => word,
    })
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print a date's daily board
    Daily(daily::Args),
    /// List the named goals
    Goals(goals::Args),
    /// Print random boards that can be solved
    Scramble(scramble::Args),
    /// Say whether a board can be solved, and why
    Check(Input),
    /// Find the shortest solution, or the best within a time limit
    Solve(solve::Args),
    /// Run the textbook searches side by side, and count their work
    Compare(compare::Args),
    /// Explain how a person solves a board, step by step
    Teach(teach::Args),
    /// Say where the moves of a solve went, stage by stage
    Review(review::Args),
    /// Mark a class's solutions: a board, a tab and a solution on each line
    Verify(verify::Args),
    /// Print the manual page, as roff
    Man,
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: Shell,
    },
}
