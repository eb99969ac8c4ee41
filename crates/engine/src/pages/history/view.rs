//! What crosses to the window: the history screens' views.

use chrono::NaiveDate;
use fifteen_messages::Phrase;
use serde::{Deserialize, Serialize};

use crate::actions::{Choice, Control, Filter, Tab};
use crate::model::GameId;
use crate::results::DayCell;

/// The tab on show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HistoryView {
    Days(Box<DaysView>),
    Games(Pending<GamesList>),
    Records(RecordsView),
}

impl HistoryView {
    pub const fn tab(&self) -> Tab {
        match self {
            Self::Days(_) => Tab::Days,
            Self::Games(_) => Tab::Games,
            Self::Records(_) => Tab::Records,
        }
    }

    pub(in crate::pages) fn lines(&self) -> &[GameLine] {
        match self {
            Self::Days(days) => &days.calendar.games,
            Self::Games(Pending::Ready(list)) => &list.games,
            Self::Games(Pending::Waiting | Pending::Failed(_)) | Self::Records(_) => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DaysView {
    /// The streaks, and the days solved.
    pub totals: Vec<Figure>,
    pub calendar: Calendar,
    pub plot: Plot,
}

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
    /// The headings of the columns.
    pub weekdays: [String; 7],
    /// Each day with its accessible name. Those of other months are `None`.
    pub weeks: Vec<[Option<(DayCell, String)>; 7]>,
    pub has_next_month: bool,
    pub today: NaiveDate,
    pub selected: NaiveDate,
    /// The selected day in words, and what became of it.
    pub title: String,
    pub result: Phrase,
    /// The label of the button that opens the selected day, unless it is yet to come.
    pub open: Option<Phrase>,
    /// The way to the selected day's extra, unless it is yet to come.
    pub extra: Option<Choice>,
    /// The selected day's finished games, its result first.
    pub games: Vec<GameLine>,
}

/// A game to share and review, or to continue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameLine {
    pub id: GameId,
    pub title: String,
    pub detail: String,
    pub stars: usize,
    pub controls: Vec<Control>,
    /// Why it has no Review.
    pub note: Option<Phrase>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GamesList {
    /// A row for each way to narrow it, which begins with the way to widen it again.
    pub filters: Vec<Vec<Chip>>,
    pub has_newer: bool,
    pub has_older: bool,
    /// Such as `Games 1 to 10 of 42, latest first.`
    pub caption: String,
    pub games: Vec<GameLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chip {
    pub label: String,
    pub is_on: bool,
    /// What pressing it asks for.
    pub filter: Filter,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordsView {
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

/// Moves and par, from the first solved day to the latest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub points: Vec<Point>,
    /// The top of the scale: a round number.
    pub top: u32,
    /// How far the player has come, if they have.
    pub progress: Option<String>,
    /// The plot in a sentence or two.
    pub summary: String,
}

/// One solved day, or the mean of a run of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub from: NaiveDate,
    pub to: NaiveDate,
    pub moves: u32,
    pub par: u32,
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
