//! What is said about one line.

use std::io::{self, Write};

use fifteen_core::{Board, Class, HandedIn, SolutionError};
use serde::Serialize;

use crate::answer::{Answer, moves_text};
use crate::mover;
use crate::refusal::{Refusal, Status};

#[derive(Serialize)]
pub(super) struct Marked {
    board: Option<Board>,
    solves: bool,
    length: Option<usize>,
    best: Option<usize>,
    lower_bound: Option<usize>,
    shortest: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip)]
    line: u64,
    #[serde(skip)]
    status: Status,
}

impl Marked {
    /// A line that was refused is marked too, so that each has the same fields.
    pub(super) fn new(line: u64, outcome: Result<HandedIn, Refusal>, class: &Class) -> Self {
        match outcome {
            Ok(handed_in) => {
                let board = Some(handed_in.puzzle().board().clone());
                let mark = class.mark(handed_in);
                Self {
                    board,
                    solves: mark.solves,
                    length: mark.length,
                    best: mark.best,
                    lower_bound: Some(mark.lower_bound),
                    shortest: mark.shortest,
                    error: mark.error.as_ref().map(with_flag),
                    line,
                    status: if mark.solves {
                        Status::Done
                    } else {
                        Status::Unsolvable
                    },
                }
            }
            Err(refusal) => Self {
                board: refusal.board,
                solves: false,
                length: None,
                best: None,
                lower_bound: None,
                shortest: false,
                error: Some(refusal.error),
                line,
                status: refusal.status,
            },
        }
    }
}

fn with_flag(error: &SolutionError) -> String {
    match error.solves_as {
        Some(other) => format!("{error}; with {} it solves the board", mover::flag(other)),
        None => error.to_string(),
    }
}

impl Answer for Marked {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "line {}: ", self.line)?;
        let (None, Some(length), Some(best)) = (&self.error, self.length, self.best) else {
            let mark = if self.board.is_some() {
                "wrong"
            } else {
                "unreadable"
            };
            return writeln!(out, "{mark}: {}", self.error.as_deref().unwrap_or_default());
        };
        write!(out, "solves in {}", moves_text(length))?;
        match self.lower_bound.filter(|&fewest| fewest < best) {
            _ if self.shortest => writeln!(out, ", shortest"),
            Some(fewest) => writeln!(out, ", and the shortest is between {fewest} and {best}"),
            None => writeln!(out, ", and the shortest is {best}"),
        }
    }

    fn write_in_batch(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write(out)
    }

    fn status(&self) -> Status {
        self.status
    }
}
