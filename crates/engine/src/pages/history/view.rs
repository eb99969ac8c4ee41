//! What crosses to the window: the history screens' views.

use chrono::NaiveDate;
use fifteen_messages::Phrase;
use serde::{Deserialize, Serialize};

use crate::actions::Control;
use crate::model::GameId;

/// Something that the host has been asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pending<T> {
    Waiting,
    Failed(String),
    Ready(T),
}

/// The month around the selected day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calendar {
    /// Such as `December 2026`.
    pub month: String,
    /// The streak, or how to begin one.
    pub streak: String,
    /// The headings of the columns.
    pub weekdays: [String; 7],
    /// The days of other months are `None`.
    pub weeks: Vec<[Option<DayCell>; 7]>,
    pub has_next_month: bool,
    pub today: NaiveDate,
    pub selected: NaiveDate,
    /// The selected day in words, and what became of it.
    pub title: String,
    pub result: Phrase,
    /// The label of the button that opens the selected day, unless it is yet to come.
    pub open: Option<Phrase>,
    /// The selected day's finished games, its result first.
    pub games: Vec<GameLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DayCell {
    pub date: NaiveDate,
    pub mark: Mark,
    /// The count of the day's result.
    pub moves: Option<u32>,
    pub stars: usize,
    /// The cell's accessible name.
    pub label: String,
}

/// What became of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Future,
    Unplayed,
    Begun,
    /// It counts towards a streak.
    Solved,
    /// Solved, but begun after its date.
    SolvedLater,
    SolutionShown,
}

/// A game to share and review, or to continue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameLine {
    pub id: GameId,
    pub title: String,
    pub detail: String,
    pub controls: Vec<Control>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GamesList {
    pub has_newer: bool,
    pub has_older: bool,
    /// Such as `Games 1 to 10 of 42, latest first.`
    pub caption: String,
    pub games: Vec<GameLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    /// Days solved, and the streaks.
    pub figures: Vec<Figure>,
    pub plot: Plot,
    /// `None` until a game has been studied.
    pub habits: Option<Habits>,
    /// One for each size and goal, the most played first.
    pub records: Pending<Vec<RecordTable>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    pub label: String,
    pub value: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits {
    /// Names the one that costs most.
    pub sentence: String,
    pub tables: Vec<RecordTable>,
}

/// Moves over par, from the first solved day to the latest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub points: Vec<Point>,
    /// The top of the scale: a round number.
    pub top: u32,
    /// The plot in a sentence or two.
    pub summary: String,
}

/// One solved day, or the mean of a run of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub from: NaiveDate,
    pub to: NaiveDate,
    pub over_par: u32,
    /// The point as text.
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordTable {
    pub title: String,
    pub figures: Vec<Figure>,
}

/// How the latest export, import or deletion stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome<Text = String> {
    /// With the percentage done, where that is known.
    Working(Text, Option<usize>),
    Done(Text),
    Failed(Text),
}
