//! Statistics: streaks, moves over par, and records.

use chrono::NaiveDate;

use fifteen_messages::{Message, Words, m};

use super::view::{Figure, Pending, RecordTable, Statistics};
use super::{habits, names, plot};
use crate::effects::job::Lane;
use crate::effects::{Cause, Effect, Findings, Reply, Survey, Task};
use crate::model::Records;
use crate::pages::page::{Around, Memory, Next, Page};
use crate::pages::screen::Screen;
use crate::results::Context;
use crate::voice::names::{latest, time};

pub(in crate::pages) struct StatisticsPage {
    records: Option<Result<Vec<Records>, Cause>>,
}

impl StatisticsPage {
    fn new(around: &mut Around<'_>) -> Self {
        around
            .out
            .effect(Effect::Background(Task::Survey(Survey::Records)));
        Self { records: None }
    }
}

impl Page for StatisticsPage {
    type Action = ();
    type View = Statistics;

    fn open(screen: Screen, around: &mut Around<'_>) -> Option<Self> {
        (screen == Screen::Statistics).then(|| Self::new(around))
    }

    fn apply(&mut self, (): (), _around: &mut Around<'_>) -> Option<Next<Self>> {
        None
    }

    fn hear(&mut self, news: &Reply, around: &mut Around<'_>) -> Option<Next<Self>> {
        // Only once the records have come: each par is saved, and a long read would wait for them all.
        if matches!(news, Reply::Surveyed(Survey::Records, _)) {
            around.context.results.seek_pars(NaiveDate::MIN, around.out);
        }
        match news {
            Reply::Reloaded(_) => *self = Self::new(around),
            Reply::Surveyed(_, Ok(Findings::Records(records))) => {
                self.records = Some(Ok(records.clone()));
            }
            Reply::Surveyed(Survey::Records, Err(cause)) => self.records = Some(Err(cause.clone())),
            _ => {}
        }
        None
    }

    fn close(self, around: &mut Around<'_>) {
        around.out.cancel(Lane::Days);
    }

    fn view(&self, context: Context<'_>, _memory: &Memory) -> Statistics {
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
                Some(Err(cause)) => Pending::Failed(words.say(names::not_read(cause))),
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
            title: words.say(names::size_and_goal(records.size, Some(records.goal))),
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
