//! What the game and the pages may read of the rest of the engine.

use chrono::{Datelike, NaiveDate};
use fifteen_messages::{Message, Words};

use super::known::Results;
use crate::effects::{Now, Platform};
use crate::model::Settings;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) now: &'a Now,
    pub(crate) settings: &'a Settings,
    pub(crate) results: &'a Results,
    pub(crate) platform: Platform,
    /// The address that a shared link leads to, if the app knows one.
    pub(crate) site: Option<&'a str>,
}

impl Context<'_> {
    /// The seven days that end today, which are the same for friends whose weeks begin on different days.
    pub(crate) fn week(&self) -> Vec<chrono::NaiveDate> {
        self.results.week(self.now).map(|day| day.date).collect()
    }

    /// Puts a message into the player's language.
    pub(crate) fn say(self, message: impl Into<Message>) -> String {
        self.words().say(message)
    }

    /// A date's place in its week, from 0, as the player's calendar has it.
    pub(crate) fn place_in_week(self, date: NaiveDate) -> usize {
        let first = self
            .platform
            .preferences
            .first_weekday(self.words().language());
        (date.weekday().num_days_from_monday() + 7 - first) as usize % 7
    }

    pub(crate) fn words(self) -> Words {
        self.platform.words(self.settings)
    }
}
