//! A win, to see and to hear.

use std::time::Duration;

use fifteen_core::ShareFact;
use fifteen_messages::{Message, m};

use super::scene::Scene;
use crate::model::{Par, Stars};
use crate::voice::names;

pub(crate) struct Card {
    pub(crate) headline: Message,
    pub(crate) details: Vec<Message>,
    /// Counts to set beside each other, each with whose it is.
    pub(crate) counts: Vec<(Message, usize)>,
    pub(crate) footer: Option<Message>,
    /// What is said after the headline.
    pub(crate) aloud: Vec<Message>,
}

impl Card {
    /// It leads on to the next board, once these have been said.
    pub(super) fn plain(
        headline: impl Into<Message>,
        aloud: impl IntoIterator<Item = Message>,
    ) -> Self {
        Self {
            headline: headline.into(),
            details: Vec::new(),
            counts: Vec::new(),
            footer: None,
            aloud: aloud.into_iter().chain([m::GO_ON_ADVICE.into()]).collect(),
        }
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
            stars => praise.unwrap_or(Message::from(match stars {
                Some(Stars {
                    count: Stars::MOST, ..
                }) => m::PRAISE_TIDY,
                _ if standing.facts().is_empty() => m::PRAISE_UNAIDED,
                _ => m::PRAISE_FINISHED,
            })),
        };
        let par = scene.par.map(Par::fact);
        let facts = standing.facts().into_iter().map(Message::from);
        let records = names::new_records(scene.context.results.records_of(record.id));

        let mut details = vec![scene.outcome.clone().or(records).unwrap_or(praise.clone())];
        // With no stars there is no meter to show par.
        details.extend(par.clone().filter(|_| standing.most_stars.is_none()));
        details.extend(figures.iter().flatten().cloned());
        if figures.is_none() || scene.context.settings.show_clock {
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
        Self {
            headline: ShareFact::Solved(scene.game.count()).into(),
            details,
            counts: Vec::new(),
            footer: None,
            aloud: first
                .into_iter()
                .flatten()
                .chain(figures)
                .chain(facts)
                .collect(),
        }
    }

    pub(crate) fn in_words(self) -> Message {
        Message::sentences([self.headline].into_iter().chain(self.aloud))
    }
}
