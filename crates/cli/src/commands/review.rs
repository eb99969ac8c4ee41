//! `fifteen review`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use fifteen_core::{
    Board, MAX_SOLVE_TEXT, Moves, NamedGoal, ReadSolveError, Size, Solve, read_solve_by,
};
use fifteen_tutor::{Coaching, StageReport, coach};
use serde::Serialize;

use crate::answer::{Answer, Reply, moves_text};
use crate::goal::{Goal, GoalParser};
use crate::input::Question;
use crate::method::Way;
use crate::mover::{self, Whose};
use crate::output::Output;
use crate::refusal::{Refusal, Stop};
use crate::source::Source;
use crate::watch::seconds;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A challenge, a slidysim replay link, moves, or a file that holds one. Moves are letters,
    /// words, arrows or tile numbers. Without it, standard input is read
    solve: Vec<String>,
    /// Read the solve from a file, in UTF-8 or UTF-16
    #[arg(long, value_name = "PATH", conflicts_with = "solve")]
    file: Option<PathBuf>,
    /// The board that the moves start from. Without it, they are undone from the goal
    #[arg(long, allow_negative_numbers = true)]
    board: Option<String>,
    /// The width and height for moves [default: 4]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The goal of the moves: a name from `fifteen goals`, or a board [default: rows]
    #[arg(long, value_name = "NAME|BOARD", allow_negative_numbers = true)]
    #[arg(value_parser = GoalParser, hide_possible_values = true)]
    goal: Option<Goal>,
    /// Whose way the letters, words and arrows name
    #[arg(long, value_enum, default_value_t = Whose::Tile)]
    moves: Whose,
    /// The method whose stages the solve is cut into
    #[arg(long, value_enum, default_value_t = Way::Rows)]
    method: Way,
    /// How long to look for the shortest ways through the stages, in all
    #[arg(long, value_name = "SECONDS", default_value = "5")]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
}

impl Args {
    fn read(&self, notes: &mut Vec<String>) -> Result<Solve, Refusal> {
        let goal = self.goal.clone().unwrap_or(Goal::Named(NamedGoal::Rows));
        let (board, goal) = match &self.board {
            None => (None, goal.board(goal.size_or(self.size), notes)?),
            Some(text) => {
                let misread = |error| Refusal::unreadable(format!("in --board, {error}"));
                let reply =
                    Question::read(text, self.size, &goal, misread)?.reply(Question::puzzle);
                notes.extend(reply.notes);
                let puzzle = reply.outcome?;
                (Some(puzzle.board().clone()), puzzle.goal().clone())
            }
        };
        let source = Source::new(&self.solve, self.file.as_deref(), "a solve");
        let source = source.named_file().map_or(source, Source::File);
        let text = source.text(MAX_SOLVE_TEXT)?.ok_or(ReadSolveError::TooLong);
        let solve =
            text.and_then(|text| read_solve_by(&text, board.as_ref(), &goal, self.moves.into()));
        let solve = solve.map_err(|error| match error {
            ReadSolveError::OtherMover(other) => {
                Refusal::unreadable(format!("{error}: add {}", mover::flag(other)))
            }
            _ => Refusal::unreadable(error),
        })?;
        let start = solve.game().start();
        if board.is_some_and(|board| board != *start.board())
            || self.size.is_some_and(|size| size != start.size())
            || self.goal.is_some() && goal != *start.goal()
        {
            notes.push(
                "The solve has its own board and goal, so --board, --size and --goal were not used."
                    .to_owned(),
            );
        }
        Ok(solve)
    }
}

#[derive(Serialize)]
struct Review {
    board: Board,
    goal: Board,
    moves: Moves,
    length: usize,
    seconds: Option<f64>,
    tutor: usize,
    advice: Vec<String>,
    stages: Vec<Stage>,
}

#[derive(Serialize)]
struct Stage {
    #[serde(rename = "stage")]
    name: String,
    board: Board,
    length: usize,
    seconds: Option<f64>,
    tutor: usize,
    head_start: isize,
    best: Moves,
    shortest: bool,
}

impl Review {
    fn new(solve: &Solve, coaching: Coaching) -> Self {
        let (start, moves) = (solve.game().start(), solve.game().slides());
        let times = solve.slide_times();
        let seconds_between = |from: usize, to: usize| {
            let times = times.as_ref()?;
            let after = |count: usize| times[..count].last().copied().unwrap_or(0);
            Some(
                Duration::from_millis(after(to) - after(from))
                    .div_duration_f64(Duration::from_secs(1)),
            )
        };
        let stage = |report: StageReport| Stage {
            name: report.span.english(),
            board: report.board,
            length: report.played.len(),
            seconds: seconds_between(report.from, report.from + report.played.len()),
            tutor: report.tutor.len(),
            head_start: report.head_start,
            best: report.best,
            shortest: report.shortest,
        };
        Self {
            board: start.board().clone(),
            goal: start.goal().clone(),
            length: moves.len(),
            seconds: seconds_between(0, moves.len()),
            moves,
            tutor: coaching.tutor_moves,
            advice: coaching.habits.iter().map(|it| it.english()).collect(),
            stages: coaching.stages.into_iter().map(stage).collect(),
        }
    }

    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let names = self.stages.iter().map(|stage| stage.name.len());
        let width = names.fold("Stage".len(), usize::max);
        let time =
            |seconds: Option<f64>| seconds.map_or_else(String::new, |it| format!("{it:>9.3}"));
        let heading = self.seconds.map_or("", |_| "  Seconds");
        writeln!(
            out,
            "{:width$}  Moves{heading}  Tutor  Head start  Best way",
            "Stage"
        )?;
        for stage in &self.stages {
            let proof = if stage.shortest {
                "shortest"
            } else {
                "not proved shortest"
            };
            writeln!(
                out,
                "{:width$}{:>7}{}{:>7}{:>12}  {}, {proof}: {}",
                stage.name,
                stage.length,
                time(stage.seconds),
                stage.tutor,
                stage.head_start,
                stage.best.len(),
                stage.best
            )?;
        }
        Ok(())
    }
}

impl Answer for Review {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.advice.is_empty() {
            writeln!(out, "No habit cost you any moves.")?;
        }
        for sentence in &self.advice {
            writeln!(out, "{sentence}")?;
        }
        let time = self
            .seconds
            .map_or_else(String::new, |it| format!(" in {it:.3} s"));
        writeln!(out, "\nBoard:  {}\nGoal:   {}", self.board, self.goal)?;
        writeln!(out, "Moves:  {}", self.moves)?;
        writeln!(out, "Length: {}{time}", moves_text(self.length))?;
        writeln!(out, "Tutor:  {}\n", moves_text(self.tutor))?;
        self.write_table(out)?;
        writeln!(
            out,
            "\nThe tutor and the best way start each stage from your position. A head start is how many moves\n\
             fewer you left the tutor than it would have left itself. Tutor and Head start add up to its {}.",
            self.tutor
        )
    }
}

pub(crate) fn run(args: &Args, output: &mut Output) -> Result<(), Stop> {
    let mut notes = Vec::new();
    let outcome = args.read(&mut notes).map(|solve| {
        let started = Instant::now();
        let out_of_time = || started.elapsed() >= args.time_limit;
        Review::new(
            &solve,
            coach(solve.game(), args.method.method(), out_of_time),
        )
    });
    Ok(output.reply(&Reply { outcome, notes }, None)?)
}
