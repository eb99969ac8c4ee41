//! A win, to see and to hear.

use std::time::Duration;

use fifteen_core::ShareFact;
use fifteen_messages::{Message, Phrase, m};

use super::praise;
use super::scene::Scene;
use crate::actions::{Choice, Screen};
use crate::model::{Par, Stars};
use crate::voice::names;

pub(crate) struct Card {
    pub(crate) headline: Message,
    pub(crate) details: Vec<Message>,
    /// Counts to set beside each other, each with whose it is.
    pub(crate) counts: Vec<(Message, usize)>,
    /// A card of its own, under this one.
    pub(crate) note: Option<Note>,
    /// Those that lead to a page about this win, each with its label and any second line.
    pub(crate) rows: Vec<(Message, Option<Phrase>, Screen)>,
    /// The one row that leads on.
    pub(crate) onward: Option<Choice>,
    pub(crate) footer: Option<Message>,
    /// What is said after the headline.
    pub(crate) aloud: Vec<Message>,
}

pub(crate) struct Note {
    pub(crate) title: Message,
    pub(crate) paragraphs: Vec<Message>,
    pub(crate) choice: Option<Choice>,
}

impl Card {
    pub(super) fn new(headline: impl Into<Message>, aloud: Vec<Message>) -> Self {
        Self {
            headline: headline.into(),
            details: Vec::new(),
            counts: Vec::new(),
            note: None,
            rows: Vec::new(),
            onward: None,
            footer: None,
            aloud,
        }
    }

    /// It leads on to the next board, once these have been said.
    pub(super) fn plain(
        headline: impl Into<Message>,
        aloud: impl IntoIterator<Item = Message>,
    ) -> Self {
        Self::new(
            headline,
            aloud.into_iter().chain([m::GO_ON_ADVICE.into()]).collect(),
        )
    }

    /// Of a game that is played for its count. A mode may have rarer praise, and figures of its
    /// own to give in place of the time.
    pub(super) fn rated(
        scene: &Scene<'_>,
        praise: Option<Message>,
        figures: Option<Vec<Message>>,
    ) -> Self {
        let (record, standing) = (scene.record, scene.standing());
        let praise = match standing.stars {
            _ if standing.help.solution => m::PRAISE_SEEN.into(),
            Some(Stars { perfect: true, .. }) => m::PRAISE_PERFECT.into(),
            _ => praise.unwrap_or_else(|| praise::of_any_game(scene)),
        };
        let par = scene.par.map(Par::fact);
        let facts = standing.facts().into_iter().map(Message::from);
        let records = names::new_records(scene.context.results.records_of(record.id));
        let has_own_figures = figures.is_some();

        // Such a mode's own praise says as much of its count, and a time that is not on show is no news.
        let records = records.filter(|_| !has_own_figures || scene.context.settings.show_clock);
        let mut details = vec![scene.outcome.clone().or(records).unwrap_or(praise.clone())];
        details.extend(figures.iter().flatten().cloned().chain(par.clone()));
        if !has_own_figures || scene.context.settings.show_clock {
            details.push(ShareFact::Time(Duration::from_millis(record.played_ms)).into());
        }
        details.extend(facts.clone());

        let first = [
            scene.outcome.clone(),
            par,
            standing.stars.map(Message::from),
            Some(praise),
        ];
        let figures = figures.unwrap_or_else(|| vec![names::duration(record.played_ms / 1_000)]);
        let aloud = first.into_iter().flatten().chain(figures).chain(facts);
        Self {
            details,
            ..Self::new(ShareFact::Solved(scene.game.count()), aloud.collect())
        }
    }

    /// Of a game that is judged by its time.
    pub(super) fn raced(scene: &Scene<'_>, figures: Option<Message>) -> Self {
        let ms = scene.summary().played_ms;
        let headline = match ms {
            0..60_000 => Message::from(m::SolvedInSeconds {
                time: Message::decimal(ms as f64 / 1e3),
            }),
            _ => m::SolvedInTime {
                time: names::time(ms),
            }
            .into(),
        };
        let facts = scene.standing().facts().into_iter().map(Message::from);
        let details = Vec::from_iter(figures.into_iter().chain(facts));
        Self {
            details: details.clone(),
            ..Self::new(headline, details)
        }
    }

    pub(crate) fn in_words(self) -> Message {
        Message::sentences([self.headline].into_iter().chain(self.aloud))
    }
}
