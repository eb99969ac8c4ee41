//! Standard output, standard error and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::process::ExitCode;

use fifteen_core::Tile;
use fifteen_vision::Tiles;
use serde::Serialize;

use crate::answer::{Answer, Reply};
use crate::picture;
use crate::refusal::{Refusal, Status, Stop};

/// Writes answers for people or as JSON, and keeps the highest status among them.
pub(crate) struct Output {
    out: BufWriter<Stdout>,
    json: bool,
    status: Status,
    /// Once a board is read from a picture, the tiles that might be wrong.
    unsure: Option<Vec<Tile>>,
}

#[derive(Serialize)]
struct Object<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(flatten)]
    fields: &'a T,
    #[serde(skip_serializing_if = "Option::is_none")]
    unsure: Option<&'a [Tile]>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [String],
}

impl Output {
    pub(crate) fn new(json: bool) -> Self {
        Self {
            out: BufWriter::new(io::stdout()),
            json,
            status: Status::Done,
            unsure: None,
        }
    }

    pub(crate) fn answer(&mut self, answer: impl Answer) -> io::Result<()> {
        let reply = Reply {
            outcome: Ok(answer),
            notes: Vec::new(),
        };
        self.reply(&reply, None)
    }

    /// Writes the reply to a board, which in a batch has a line number.
    pub(crate) fn reply(
        &mut self,
        reply: &Reply<impl Answer>,
        line: Option<u64>,
    ) -> io::Result<()> {
        let answer = match &reply.outcome {
            Ok(answer) => answer,
            Err(refusal) => return self.refuse(refusal, &reply.notes, line),
        };
        self.status = self.status.max(answer.status());
        if self.json {
            return self.object(answer, &reply.notes, line);
        }
        self.remark(&reply.notes, line)?;
        match line {
            Some(_) => answer.write_in_batch(&mut self.out),
            None => answer.write(&mut self.out),
        }
    }

    /// Writes what only people need before some answers: a heading, and the notes, which are then
    /// taken as told.
    pub(crate) fn preface(&mut self, heading: &str, notes: &mut Vec<String>) -> io::Result<()> {
        if self.json {
            return Ok(());
        }
        self.remark(&std::mem::take(notes), None)?;
        self.bytes(heading.as_bytes())
    }

    /// Shows people what was read from a picture. In JSON, each later object tells of its doubts.
    pub(crate) fn reading(&mut self, tiles: &Tiles) -> io::Result<()> {
        self.unsure = Some(tiles.unsure_tiles());
        if !self.json {
            picture::draw(&mut self.out, tiles)?;
        }
        self.flush()
    }

    /// Sets the status for answers that are already written, and says why on standard error.
    pub(crate) fn fail(&mut self, status: Status, why: &str) -> io::Result<()> {
        self.status = self.status.max(status);
        self.remark([&why.to_owned()], None)
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes)
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub(crate) fn finish(mut self, outcome: Result<(), Stop>) -> ExitCode {
        let written = match outcome {
            Ok(()) => Ok(()),
            Err(Stop::Refused(refusal)) => self.refuse(&refusal, &[], None),
            Err(Stop::Output(error)) => Err(error),
        };
        // A closed pipe means that the reader has all that it wants.
        if let Err(error) = written.and_then(|()| self.flush())
            && error.kind() != ErrorKind::BrokenPipe
        {
            tell(format_args!("cannot write the output: {error}"));
            self.status = self.status.max(Status::Unreadable);
        }
        ExitCode::from(self.status as u8)
    }

    pub(crate) fn refuse(
        &mut self,
        refusal: &Refusal,
        notes: &[String],
        line: Option<u64>,
    ) -> io::Result<()> {
        self.status = self.status.max(refusal.status);
        if self.json {
            self.object(refusal, notes, line)
        } else {
            if let Some(trace) = &refusal.trace {
                trace.write(&mut self.out)?;
            }
            self.remark(notes.iter().chain([&refusal.error]), line)
        }
    }

    fn object(
        &mut self,
        fields: &impl Serialize,
        notes: &[String],
        line: Option<u64>,
    ) -> io::Result<()> {
        serde_json::to_writer(
            &mut self.out,
            &Object {
                line,
                fields,
                unsure: self.unsure.as_deref(),
                notes,
            },
        )?;
        writeln!(self.out)
    }

    /// Tells things on standard error, after all that has been written so far.
    pub(crate) fn remark<'a>(
        &mut self,
        remarks: impl IntoIterator<Item = &'a String>,
        line: Option<u64>,
    ) -> io::Result<()> {
        for remark in remarks {
            // In a terminal, both streams share the screen and must stay in order.
            self.flush()?;
            match line {
                Some(line) => tell(format_args!("line {line}: {remark}")),
                None => tell(remark),
            }
        }
        Ok(())
    }
}

/// Writes to standard error. If that is closed there is nobody to tell.
pub(crate) fn tell(message: impl Display) {
    _ = writeln!(io::stderr(), "fifteen: {message}");
}
