//! The real `fifteen` binary, run as a user runs it.

mod batch;
mod boards;
mod class;
mod input;
mod manual;
mod picture;
mod review;
mod solve;
mod teach;
#[cfg(unix)]
mod terminal;
mod verify;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use fifteen_core::{Board, Moves, Puzzle};
use serde_json::Value;

/// Solved by `ULU`.
const EASY: &str = "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12";
const SWAPPED: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";

/// A board on which no search ends by itself.
fn endless() -> String {
    let goal = Board::ordered("7".parse().unwrap());
    fifteen_core::scramble(&goal, 1).board().to_string()
}

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        Self {
            status: output.status.code().expect("ended by a signal"),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn objects(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The only line of output, from a run that ended with this status.
    fn object(&self, status: i32) -> Value {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        serde_json::from_str(&self.out).unwrap()
    }
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fifteen"));
    command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn run(args: &[&str]) -> Run {
    feed(args, "")
}

fn feed(args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let mut child = command(args).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    // The command may rightly stop reading.
    std::thread::spawn(move || _ = stdin.write_all(&input));
    Run::of(child)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn puzzle(answer: &Value) -> Puzzle {
    let board = |field| text(&answer[field]).parse().unwrap();
    Puzzle::new(board("board"), board("goal")).unwrap()
}

fn assert_solves(answer: &Value) {
    let moves: Moves = text(&answer["moves"]).parse().unwrap();
    assert!(puzzle(answer).is_solved_by(&moves), "{answer}");
    assert_eq!(answer["length"], moves.len());
}
