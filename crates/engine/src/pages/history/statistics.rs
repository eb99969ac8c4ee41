//! Statistics: streaks, moves over par, and records.

use chrono::NaiveDate;

use fifteen_messages::{Message, Words, m};

use super::lines::not_read;
use super::view::{Figure, Pending, RecordTable, Statistics};
use super::{habits, plot};
use crate::effects::Cause;
use crate::model::Records;
use crate::modes::with_records;
use crate::output::{Output, Running};
use crate::pages::page::Page;
use crate::pages::pars::seek_pars;
use crate::results::{Context, records};
use crate::voice::names::{latest, size_and_goal, time};

#[derive(Default)]
pub(in crate::pages) struct StatisticsPage {
    records: Option<Result<Vec<Records>, Cause>>,
    pars: Option<Running>,
}

impl Page for StatisticsPage {
    fn read_again(&mut self, out: &mut Output) {
        *self = Self::default();
        out.summarise(
            |games| records::tables(with_records(games)),
            |page: &mut Self, records, context, out| {
                page.records = Some(records);
                // Only now: each par is saved, and a long read would wait for them all.
                page.pars = seek_pars(NaiveDate::MIN, context.results, out);
            },
        );
    }
}

impl StatisticsPage {
    pub(in crate::pages) fn new(out: &mut Output) -> Self {
        let mut page = Self::default();
        page.read_again(out);
        page
    }

    pub(in crate::pages) fn view(&self, context: Context<'_>) -> Statistics {
        let (Context { now, results, .. }, words) = (context, context.words());
        let streaks = results.streaks(now);
        let solved = results.days().iter().filter_map(|day| day.solve()).count();
        let figures = [
            (m::DAYS_SOLVED, solved),
            (m::CURRENT_STREAK, streaks.current as usize),
            (m::BEST_STREAK, streaks.best as usize),
        ];
        Statistics {
            figures: figures
                .map(|(label, value)| figure((label.into(), value.into()), words))
                .into(),
            plot: plot::view(results, words),
            habits: habits::view(results.notebook(), words),
            records: match &self.records {
                None => Pending::Waiting,
                Some(Err(cause)) => Pending::Failed(words.say(not_read(cause))),
                Some(Ok(records)) => Pending::Ready(
                    records
                        .iter()
                        .map(|records| RecordTable::new(records, words))
                        .collect(),
                ),
            },
        }
    }
}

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
        Self {
            title: words.say(size_and_goal(records.size, Some(records.goal))),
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
