//! A row of a table of friends, as the window draws it.

use std::time::Duration;

use chrono::NaiveDate;
use fifteen_core::isolated_name;
use fifteen_messages::{Message, m, precise_time};
use serde::{Deserialize, Serialize};

use super::context::Context;
use super::places::Finish;
use crate::model::Who;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlaceView {
    /// Those who tie share one.
    pub place: Option<usize>,
    pub who: Who,
    pub name: String,
    /// It may be empty.
    pub detail: String,
    pub stars: usize,
    pub count: Option<u64>,
    /// Their result in the day's extra, or how many of the week's they have solved.
    pub extra: Option<String>,
    /// All of it, in words.
    pub words: String,
    /// The day that it is of.
    pub date: Option<NaiveDate>,
}

impl Who {
    pub(crate) fn name(&self) -> Message {
        match self {
            Self::You => m::COLUMN_YOU.into(),
            Self::Friend(name) | Self::Removed(name) => isolated_name(name).into(),
            Self::Unnamed(_) => m::NO_NAME.into(),
        }
    }
}

impl Finish<'_> {
    /// Its time or its count, and whatever it declares.
    pub(crate) fn result(&self) -> Message {
        let moves = m::Moves {
            moves: self.count as usize,
        }
        .into();
        let figure = self
            .ms
            .map_or(moves, |ms| precise_time(Duration::from_millis(ms)));
        Message::series(
            [figure]
                .into_iter()
                .chain(self.facts().into_iter().map(Message::from)),
        )
    }

    pub(crate) fn in_words(&self) -> Message {
        m::LabelAndValue {
            label: self.who.name(),
            value: self.result(),
        }
        .into()
    }
}

impl PlaceView {
    pub(crate) fn new(
        place: Option<usize>,
        who: &Who,
        count: Option<u64>,
        stars: usize,
        details: Vec<Message>,
        context: Context<'_>,
    ) -> Self {
        let figures = [
            place.map(|number| m::PlaceNumber { number }.into()),
            count.map(|moves| {
                m::Moves {
                    moves: moves as usize,
                }
                .into()
            }),
            (stars > 0).then(|| m::Stars { count: stars }.into()),
        ];
        let words = [who.name()]
            .into_iter()
            .chain(figures.into_iter().flatten())
            .chain(details.clone());
        Self {
            place,
            who: who.clone(),
            name: context.say(who.name()),
            detail: context.say(Message::series(details)),
            stars,
            count,
            words: context.say(Message::series(words)),
            date: None,
            extra: None,
        }
    }

    /// The first rows of a day's table. A second result of someone's is named in their row.
    pub(crate) fn of_day(date: NaiveDate, most: usize, context: Context<'_>) -> Vec<Self> {
        let (all, table) = (
            context.results.finishes(date.into()),
            context.results.day_table(date),
        );
        let row = |finish: &Finish<'_>| {
            let code = |it: &Finish<'_>| it.entry.map(|entry| entry.code.clone());
            let others = all
                .iter()
                .filter(|other| other.who == finish.who && code(other) != code(finish));
            let others = others.flat_map(|other| {
                let also = Message::from(m::AlsoTook {
                    count: other.count as usize,
                });
                [also]
                    .into_iter()
                    .chain(other.facts().into_iter().map(Message::from))
            });
            let details = finish
                .facts()
                .into_iter()
                .map(Message::from)
                .chain(others)
                .collect();
            let place = 1 + table.partition_point(|other| other.rank() < finish.rank());
            let stars = finish.stars(context.results).unwrap_or(0);
            Self {
                date: Some(date),
                ..Self::new(
                    Some(place),
                    &finish.who,
                    Some(finish.count.into()),
                    stars,
                    details,
                    context,
                )
            }
        };
        table.iter().take(most).map(row).collect()
    }
}
