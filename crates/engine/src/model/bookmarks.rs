//! Which games are in play on this device.

use std::borrow::Cow;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::record::GameId;

/// A place that holds one game in play. Starting a game in one never touches another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    #[serde(rename = "daily")]
    Day(NaiveDate),
    /// Its name is stored.
    #[serde(untagged)]
    Named(Cow<'static, str>),
}

impl Slot {
    pub const fn named(name: &'static str) -> Self {
        Self::Named(Cow::Borrowed(name))
    }

    pub(crate) const fn date(&self) -> Option<NaiveDate> {
        match self {
            Self::Day(date) => Some(*date),
            Self::Named(_) => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmarks {
    /// The slot that was open, and the local date on which a launch should open it again.
    pub open: Option<(Slot, NaiveDate)>,
    /// The games that hold the named slots. A date's own game is that date's latest attempt.
    pub in_play: Vec<GameId>,
    /// The game that the last Restart or new game displaced, while it can be brought back.
    pub displaced: Option<GameId>,
    /// The unfinished game that a new game last displaced, or that an import last brought.
    pub earlier: Option<GameId>,
}

impl Bookmarks {
    /// A launch on a new day opens that day's board, and any other opens what was open.
    pub(crate) fn slot_to_open(&self, today: NaiveDate) -> Slot {
        let open = self.open.clone().filter(|(_, day)| *day == today);
        open.map_or(Slot::Day(today), |(slot, _)| slot)
    }

    /// The date whose board a launch opens, if it opens no other game.
    pub(crate) fn date_to_open(&self, today: NaiveDate) -> NaiveDate {
        self.slot_to_open(today).date().unwrap_or(today)
    }

    pub(crate) fn games(&mut self) -> impl Iterator<Item = &mut GameId> {
        let others = self.displaced.iter_mut().chain(&mut self.earlier);
        self.in_play.iter_mut().chain(others)
    }
}
