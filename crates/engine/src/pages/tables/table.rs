//! A table, and the part of it that is on show.

use fifteen_messages::{Message, Phrase, m};
use serde::{Deserialize, Serialize};

use crate::actions::{Action, Control};
use crate::pages::chart::Chart;
use crate::results::Context;
use crate::voice::names;

const LINES_A_PAGE: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableView {
    pub title: String,
    /// What the table and its chart come to.
    pub summary: String,
    pub chart: Option<Chart>,
    pub controls: Vec<Control>,
    pub columns: Vec<Phrase>,
    pub lines: Vec<TableLine>,
    /// Whether there are lines on a page before this one, and on one after it.
    pub has_more: [bool; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableLine {
    /// One alone is a heading for the lines under it.
    pub cells: Vec<String>,
    pub action: Option<Action>,
}

pub(super) type Line = (Vec<Message>, Option<Action>);

pub(super) struct Table {
    pub(super) title: Message,
    pub(super) summary: Message,
    pub(super) columns: Vec<Phrase>,
    pub(super) lines: Vec<Line>,
}

impl Table {
    /// One with nothing in it, and why.
    pub(super) fn empty(title: Phrase, why: impl Into<Message>) -> Self {
        Self {
            title: title.into(),
            summary: why.into(),
            columns: Vec::new(),
            lines: Vec::new(),
        }
    }

    pub(super) const fn last_page(&self) -> usize {
        self.lines.len().saturating_sub(1) / LINES_A_PAGE
    }

    /// `Lines 51 to 100 of 120`.
    pub(super) fn caption(&self, page: usize) -> Message {
        let (before, total) = (page * LINES_A_PAGE, self.lines.len());
        m::SomeLines {
            from: before + 1,
            to: total.min(before + LINES_A_PAGE),
            total,
        }
        .into()
    }

    pub(super) fn view(&self, page: usize, context: Context<'_>) -> TableView {
        let page = page.min(self.last_page());
        let line = |(cells, action): &Line| TableLine {
            cells: cells.iter().map(|cell| context.say(cell)).collect(),
            action: action.clone(),
        };
        TableView {
            title: context.say(&self.title),
            summary: context.say(&self.summary),
            chart: None,
            controls: Vec::new(),
            columns: self.columns.clone(),
            lines: self
                .lines
                .iter()
                .skip(page * LINES_A_PAGE)
                .take(LINES_A_PAGE)
                .map(line)
                .collect(),
            has_more: [page > 0, page < self.last_page()],
        }
    }
}

/// The moves of a solve as tiles and as pushes, and the tiles a second.
pub(super) fn pace(moves: u32, pushes: u32, ms: u64) -> [Message; 3] {
    [
        Some((moves as usize).into()),
        (pushes > 0).then(|| (pushes as usize).into()),
        names::rate(moves, ms),
    ]
    .map(|it| it.unwrap_or(Message::text("")))
}

pub(super) const PACE_COLUMNS: [Phrase; 4] = [
    m::COLUMN_TIME,
    m::COLUMN_TILES,
    m::COLUMN_PUSHES,
    m::COLUMN_RATE,
];
