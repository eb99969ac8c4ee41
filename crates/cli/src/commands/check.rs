//! `fifteen check`.

use std::io::{self, Write};

use fifteen_core::{Board, Parity, Tile};
use serde::Serialize;

use crate::answer::Answer;
use crate::batch;
use crate::input::{Input, Question};
use crate::output::Output;
use crate::refusal::{Refusal, Status, Stop, advice};

#[derive(Serialize)]
struct Checked {
    board: Board,
    goal: Board,
    solvable: bool,
    inversions: usize,
    blank_row: usize,
    summary: String,
    working: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    swap: Option<(Tile, Tile)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<String>,
}

impl Answer for Checked {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Board: {}\nGoal:  {}\n", self.board, self.goal)?;
        writeln!(out, "{}\n\n{}", self.summary, self.working.join("\n"))?;
        self.advice
            .iter()
            .try_for_each(|advice| writeln!(out, "\n{advice}"))
    }

    fn write_in_batch(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}: {}", self.board, self.summary)?;
        if let Some(advice) = &self.advice {
            write!(out, " {advice}")?;
        }
        writeln!(out)
    }

    fn status(&self) -> Status {
        if self.solvable {
            Status::Done
        } else {
            Status::Unsolvable
        }
    }
}

fn answer(question: &Question) -> Result<Checked, Refusal> {
    let (verdict, parity) = (question.verdict()?, Parity::of(&question.board));
    Ok(Checked {
        board: question.board.clone(),
        goal: question.goal.clone(),
        solvable: verdict.solvable,
        inversions: parity.inversions,
        blank_row: parity.blank_row,
        summary: verdict.summary,
        working: verdict.working,
        swap: verdict.swap,
        advice: advice(verdict.advice),
    })
}

pub(crate) fn run(input: Input, output: &mut Output) -> Result<(), Stop> {
    if input.batch {
        return batch::run(input, Some(1), answer, output);
    }
    let reply = input.only_question(output)?.reply(answer);
    Ok(output.reply(&reply, None)?)
}
