//! A daily's result that came from another device with no moves. It is listed and shared, and never on show.

use chrono::NaiveDate;
use fifteen_core::{Score, ShareLine};
use fifteen_messages::{Message, Phrase, m};

use super::daily::Daily;
use super::mode::Mode;
use super::rules::Rules;
use crate::model::{Record, Summary};

pub(super) struct ResultAlone(Daily);

impl ResultAlone {
    pub(super) const fn new(date: NaiveDate) -> Self {
        Self(Daily::new(date))
    }
}

impl Mode for ResultAlone {
    /// Nothing tells its time, or whether it was a first try.
    fn rules(&self) -> Rules {
        Rules {
            records: false,
            studied: false,
            has_moves: false,
            ..self.0.rules()
        }
    }

    fn family(&self) -> Phrase {
        self.0.family()
    }

    fn listed(&self, game: &Summary) -> Message {
        self.0.listed(game)
    }

    fn details(&self, _game: &Summary, score: Message) -> Vec<Message> {
        vec![m::LISTED_DAILY.into(), score]
    }

    fn share_line(&self, game: &Summary) -> ShareLine {
        self.0.share_line(game)
    }

    fn heading(&self, game: &Summary, facts: Message) -> Message {
        self.0.heading(game, facts)
    }

    fn score(&self, record: &Record, count: u32) -> Option<Score> {
        self.0.score(record, count)
    }
}
