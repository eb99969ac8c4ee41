//! The records at each size and goal, as tables.

use fifteen_messages::{Message, Words, m};

use super::view::{Figure, RecordTable};
use crate::model::Records;
use crate::voice::names::{latest, size_and_goal, time};

impl RecordTable {
    pub fn new(records: &Records, words: Words) -> Self {
        let or_none = |value: Option<Message>| value.unwrap_or(m::NONE_YET.into());
        let (number, total) = (records.solved, records.attempts);
        let mut figures: Vec<(Message, Message)> = vec![
            (
                m::RECORDS_SOLVED.into(),
                m::NumberOfTotal { number, total }.into(),
            ),
            (m::BEST_TIME.into(), or_none(records.best_time.map(time))),
            (
                m::FEWEST_MOVES.into(),
                or_none(records.fewest_moves.map(|moves| (moves as usize).into())),
            ),
            (
                m::MOVES_A_SECOND.into(),
                or_none(records.moves_a_second.map(Message::decimal)),
            ),
        ];
        for average in records.averages {
            let latest = latest(average, time);
            let count = average.of;
            figures.push((m::AverageOf { count }.into(), latest));
            figures.extend(
                average
                    .best
                    .map(|best| (m::BestAverageOf { count }.into(), time(best))),
            );
        }
        Self::of(
            size_and_goal(records.size, Some(records.goal)),
            figures,
            words,
        )
    }

    pub(super) fn of(title: Message, figures: Vec<(Message, Message)>, words: Words) -> Self {
        Self {
            title: words.say(title),
            figures: figures
                .into_iter()
                .map(|line| figure(line, words))
                .collect(),
        }
    }
}

fn figure((label, value): (Message, Message), words: Words) -> Figure {
    Figure {
        label: words.say(label),
        value: words.say(value),
    }
}
