//! What cells, boards, dates and times are called.

use std::time::Duration;

use chrono::{Datelike, NaiveDate, NaiveTime, Timelike};
use fifteen_core::{Board, Cell, NamedGoal, Notation, Size};
use fifteen_messages::{Message, Phrase, m, precise_time};
use fifteen_tutor::message::Cause;
use fifteen_tutor::{Method, Stage};

use crate::model::{Average, Best, Latest};

/// A cell as the voice and its button name it: `B2, tile 7` or `B3, blank`.
pub fn cell(board: &Board, cell: Cell) -> Message {
    match board.tile_at(cell).map(|tile| tile.number().into()) {
        Some(number) => m::CellWithTile { cell, number }.into(),
        None => m::CellWithBlank { cell }.into(),
    }
}

/// The same where the tiles may be hidden.
pub fn cell_as_shown(board: &Board, at: Cell, is_hidden: bool) -> Message {
    match is_hidden && at != board.blank() {
        true => m::CellWithHiddenTile { cell: at }.into(),
        false => cell(board, at),
    }
}

/// The whole board, line by line.
pub fn board(board: &Board, notation: Notation) -> Message {
    Message::sentences((0..board.size().height()).map(|row| line(board, row, notation)))
}

pub(crate) fn line(board: &Board, row: u8, notation: Notation) -> Message {
    let (line, tiles) = (notation.line(row), contents(board, |cell| cell.row == row));
    m::BoardLine { line, tiles }.into()
}

pub(crate) fn column(board: &Board, column: u8) -> Message {
    let tiles = contents(board, |cell| cell.column == column);
    let column = usize::from(column) + 1;
    m::BoardColumn { column, tiles }.into()
}

fn contents(board: &Board, wanted: impl Fn(&Cell) -> bool) -> Message {
    let name = |cell| {
        board
            .tile_at(cell)
            .map_or(m::BOARD_BLANK.into(), Message::from)
    };
    Message::series(board.size().cells().filter(wanted).map(name))
}

/// `Friday 25 December`, with the year if it is not this one.
pub(crate) fn date(date: NaiveDate, today: NaiveDate) -> Message {
    match date.year() == today.year() {
        true => m::DateThisYear { date }.into(),
        false => m::DateInFull { date }.into(),
    }
}

/// `3 × 3 · Easy`.
pub(crate) fn size_and_sort(size: Size, sort: Phrase) -> Message {
    m::TitleOfGame {
        width: size.width().into(),
        height: size.height().into(),
        sort: sort.into(),
    }
    .into()
}

/// `4 by 4, Rows`.
pub(crate) fn size_and_goal(size: Size, name: Option<NamedGoal>) -> Message {
    m::SizeAndGoal {
        size,
        goal: goal(name),
    }
    .into()
}

/// `4 by 4, in exactly 14 moves`, once its par is known.
pub(crate) fn at_par(board: Message, par: Option<usize>) -> Message {
    match par {
        Some(moves) => m::InExactly { board, moves }.into(),
        None => board,
    }
}

pub(crate) fn goal(goal: Option<NamedGoal>) -> Message {
    goal.map_or(m::GOAL_OWN.into(), Message::from)
}

pub(crate) fn goal_in_full(goal: Option<NamedGoal>) -> Message {
    goal.map_or(
        m::GOAL_OWN_DESCRIPTION.into(),
        fifteen_messages::goal_description,
    )
}

pub(crate) const fn method(method: Method) -> Phrase {
    match method {
        Method::Corners => m::CORNERS_METHOD,
        Method::Fringe => m::FRINGE_METHOD,
        _ => m::ROWS_METHOD,
    }
}

/// `New record: best time`, unless there are none.
pub fn new_records(broken: &[Best]) -> Option<Message> {
    let name = |best: &Best| match *best {
        Best::Time => Message::from(m::RECORD_TIME),
        Best::Moves => m::RECORD_MOVES.into(),
        Best::Par => m::RECORD_PAR.into(),
        Best::AverageOf(count) => m::RecordAverage { count }.into(),
    };
    let (count, records) = (broken.len(), Message::all(broken.iter().map(name)));
    (count > 0).then(|| m::NewRecords { count, records }.into())
}

/// `1:07.250`.
pub(crate) fn time(ms: u64) -> Message {
    precise_time(Duration::from_millis(ms))
}

/// `17.950` or `1:07.250`, as speed-solvers write a time.
pub fn solve_time(ms: u64) -> Message {
    match ms {
        0..60_000 => m::PreciseTime {
            clock: (ms / 1_000).to_string(),
            thousandths: format!("{:03}", ms % 1_000),
        }
        .into(),
        _ => time(ms),
    }
}

/// `12.35 seconds`, and from a minute on `2 minutes 3 seconds`.
pub(crate) fn time_aloud(ms: u64) -> Message {
    match ms {
        0..60_000 => m::Seconds {
            time: Message::decimal(ms as f64 / 1e3),
        }
        .into(),
        _ => duration(ms / 1_000),
    }
}

pub(crate) fn moves(count: u32) -> Message {
    m::Moves {
        moves: count as usize,
    }
    .into()
}

pub(crate) fn labelled(label: impl Into<Message>, value: impl Into<Message>) -> Message {
    m::LabelAndValue {
        label: label.into(),
        value: value.into(),
    }
    .into()
}

/// An average, or why there is none.
pub(crate) fn latest(average: Average, time: fn(u64) -> Message) -> Message {
    match average.latest {
        Latest::ToGo(count) => m::AverageToGo { count }.into(),
        Latest::TooManyAbandoned => m::TOO_MANY_ABANDONED.into(),
        Latest::Time(ms) => time(ms),
    }
}

/// `1 hour 2 minutes 3 seconds`.
pub(crate) fn duration(seconds: u64) -> Message {
    let [hours, minutes, seconds] =
        [seconds / 3600, seconds / 60 % 60, seconds % 60].map(|part| part as usize);
    m::Duration {
        hours,
        minutes,
        seconds,
    }
    .into()
}

/// Counts that stand beside each other, each with whose it is.
pub(crate) fn counts(counts: &[(Message, usize)]) -> Message {
    Message::sentences(counts.iter().map(|(label, moves)| m::LabelAndValue {
        label: label.clone(),
        value: (*moves).into(),
    }))
}

/// A habit's name, and what to do about it.
pub(crate) const fn habit(cause: Cause) -> (Phrase, Phrase) {
    match cause {
        Cause::TakenBack => (m::TAKEN_BACK, m::TAKEN_BACK_REMEDY),
        Cause::BrokenRow => (m::BROKEN_ROW, m::BROKEN_ROW_REMEDY),
        Cause::BlockedPair => (m::BLOCKED_PAIR, m::BLOCKED_PAIR_REMEDY),
        Cause::LongWay => (m::LONG_WAY, m::LONG_WAY_REMEDY),
        Cause::LeftBehind => (m::LEFT_BEHIND, m::LEFT_BEHIND_REMEDY),
    }
}

/// Short enough to stand under a square.
pub(crate) fn square(stage: Stage) -> Message {
    match stage {
        Stage::Row(number) => m::SquareRow {
            number: number.into(),
        }
        .into(),
        Stage::Column(number) => m::SquareColumn {
            number: number.into(),
        }
        .into(),
        Stage::LastThree => m::SQUARE_LAST_THREE.into(),
        Stage::FinalWalk => m::SQUARE_FINAL_WALK.into(),
    }
}

/// `19:05`.
pub fn time_of_day(time: NaiveTime) -> String {
    format!("{}:{:02}", time.hour(), time.minute())
}

/// Moves a second, as a bare figure.
pub(crate) fn rate(moves: u32, ms: u64) -> Option<Message> {
    (ms > 0).then(|| Message::decimal(f64::from(moves) * 1e3 / ms as f64))
}
