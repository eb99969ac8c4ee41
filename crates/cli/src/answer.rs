//! What a command has to say about one board.

use std::io::{self, Write};

use fifteen_core::Moves;
use fifteen_solver::Metric;
use serde::Serialize;

use crate::refusal::{Refusal, Status};

/// An answer, whose fields are its JSON.
pub(crate) trait Answer: Serialize {
    /// Writes it for people.
    fn write(&self, out: &mut dyn Write) -> io::Result<()>;

    /// Writes it for people, as one of many.
    fn write_in_batch(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write(out)?;
        writeln!(out)
    }

    fn status(&self) -> Status {
        Status::Done
    }
}

/// An answer or a refusal, with what the reader noted about its board.
pub(crate) struct Reply<A> {
    pub(crate) outcome: Result<A, Refusal>,
    pub(crate) notes: Vec<String>,
}

impl<A> From<Refusal> for Reply<A> {
    fn from(refusal: Refusal) -> Self {
        Self {
            outcome: Err(refusal),
            notes: Vec::new(),
        }
    }
}

/// `3 moves`, `1 push`.
pub(crate) fn length_text(metric: Metric, moves: &Moves) -> String {
    match (metric, metric.count(moves)) {
        (Metric::Tile, count) => moves_text(count),
        (Metric::Push, 1) => "1 push".to_owned(),
        (Metric::Push, count) => format!("{count} pushes"),
    }
}

/// `1 move`, `3 moves`.
pub(crate) fn moves_text(count: usize) -> String {
    format!("{count} {}", if count == 1 { "move" } else { "moves" })
}
