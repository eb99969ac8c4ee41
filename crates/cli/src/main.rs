//! The `fifteen` command. Its flags, JSON fields and exit statuses are in `docs/command-line.md`.

mod answer;
mod args;
mod batch;
mod commands;
mod figure;
mod goal;
mod input;
mod interrupt;
mod lines;
mod method;
mod mover;
mod output;
mod picture;
mod progress;
mod refusal;
mod searches;
mod source;
mod trace;
mod watch;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::args::{Args, Command};
use crate::output::Output;
use crate::refusal::{Refusal, Stop};

fn main() -> ExitCode {
    match Args::try_parse_from(args::words()) {
        Ok(Args { command, json }) => {
            let mut output = Output::new(json);
            let outcome = run(command, &mut output);
            output.finish(outcome)
        }
        Err(error) if error.use_stderr() && std::env::args_os().any(|word| word == "--json") => {
            Output::new(true).finish(Err(Refusal::usage(&error).into()))
        }
        Err(error) => error.exit(),
    }
}

fn run(command: Command, output: &mut Output) -> Result<(), Stop> {
    match command {
        Command::Daily(args) => commands::daily::run(&args, output),
        Command::Goals(args) => commands::goals::run(&args, output),
        Command::Scramble(args) => commands::scramble::run(&args, output),
        Command::Check(input) => commands::check::run(input, output),
        Command::Solve(args) => commands::solve::run(args, output),
        Command::Compare(args) => commands::compare::run(args, output),
        Command::Teach(args) => commands::teach::run(args, output),
        Command::Review(args) => commands::review::run(&args, output),
        Command::Verify(args) => commands::verify::run(&args, output),
        Command::Man => commands::manual::page(Args::command(), output),
        Command::Completions { shell } => {
            commands::manual::completions(shell, Args::command(), output)
        }
    }
}
