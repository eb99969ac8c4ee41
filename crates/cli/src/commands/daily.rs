//! `fifteen daily`.

use std::io::{self, Write};

use chrono::{Local, NaiveDate};
use fifteen_core::{Board, Extra, ExtraKind, NamedGoal, daily_puzzle};
use serde::Serialize;

use crate::answer::Answer;
use crate::output::Output;
use crate::refusal::Stop;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The date, as YYYY-MM-DD. Without it, today's on this device
    #[arg(value_parser = date)]
    date: Option<NaiveDate>,
    /// Print the date's second puzzle in place of its daily
    #[arg(long)]
    extra: bool,
}

fn date(text: &str) -> Result<NaiveDate, &'static str> {
    // Left to itself, chrono would take 25-12-26 as a day of the year 25.
    let has_year = text
        .split_once('-')
        .is_some_and(|(year, _)| year.len() == 4);
    let date = text.parse().ok().filter(|_| has_year);
    date.ok_or("write a day of the calendar as YYYY-MM-DD, such as 2026-12-25")
}

#[derive(Serialize)]
struct Daily {
    date: NaiveDate,
    board: Board,
}

impl Answer for Daily {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Daily Fifteen {}\n{}", self.date, self.board)
    }
}

#[derive(Serialize)]
struct DailyExtra {
    date: NaiveDate,
    kind: ExtraKind,
    /// The first of `boards`, and its goal.
    board: Board,
    goal: Board,
    goal_name: NamedGoal,
    boards: Vec<Board>,
    par: Option<usize>,
    picture: Option<&'static str>,
}

impl DailyExtra {
    fn of(date: NaiveDate) -> Self {
        let Extra {
            kind,
            puzzles,
            goal,
            par,
            picture,
            ..
        } = Extra::of(date);
        Self {
            date,
            kind,
            board: puzzles[0].board().clone(),
            goal: puzzles[0].goal().clone(),
            goal_name: goal,
            boards: puzzles
                .iter()
                .map(|puzzle| puzzle.board().clone())
                .collect(),
            par,
            picture,
        }
    }
}

impl Answer for DailyExtra {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let sizes = Vec::from_iter(self.boards.iter().map(|board| board.size().to_string()));
        let facts = [
            Some(sizes.join(" then ")),
            match self.kind {
                ExtraKind::Plain => Some(format!("goal {}", self.goal_name)),
                ExtraKind::FewestMoves => Some("fewest moves".to_owned()),
                ExtraKind::Blindfold => Some("blindfold".to_owned()),
                ExtraKind::Relay => Some("relay".to_owned()),
            },
            self.par.map(|par| format!("par {par}")),
            self.picture.map(|picture| format!("picture {picture}")),
        ];
        let facts = Vec::from_iter(facts.into_iter().flatten()).join(", ");
        writeln!(out, "Daily Fifteen extra {}: {facts}", self.date)?;
        self.boards
            .iter()
            .try_for_each(|board| writeln!(out, "{board}"))
    }
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Stop> {
    let date = args.date.unwrap_or_else(|| Local::now().date_naive());
    if args.extra {
        return Ok(output.answer(DailyExtra::of(date))?);
    }
    let board = daily_puzzle(date).board().clone();
    Ok(output.answer(Daily { date, board })?)
}
