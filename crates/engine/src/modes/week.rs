//! The card that sums up a week of dailies, and names the habit to work on.

use chrono::{Days, NaiveDate};
use fifteen_messages::{Message, m};

use super::card::Note;
use super::drill;
use crate::model::{Study, Summary};
use crate::results::{Context, DayCell};
use crate::voice::names;

/// One day is no week.
const LEAST_DAYS: usize = 2;

pub(super) struct Week<'a> {
    first: NaiveDate,
    solves: Vec<&'a Summary>,
    context: Context<'a>,
}

impl<'a> Week<'a> {
    /// The week that a date's win ends. If a week's last day was missed, it is the next win that does.
    pub(super) fn ended_by(date: NaiveDate, context: Context<'a>) -> Option<Self> {
        let own = Self::from(
            date.checked_sub_days(Days::new(context.place_in_week(date) as u64))?,
            context,
        );
        let is_solved = |date| context.results.days().on(date).solve().is_some();
        let week = if own.dates().last() == Some(date) {
            own
        } else {
            let mut since = own
                .first
                .pred_opt()?
                .iter_days()
                .take_while(|day| *day < date);
            own.before().filter(|_| !since.any(is_solved))?
        };
        (week.solves.len() >= LEAST_DAYS).then_some(week)
    }

    fn from(first: NaiveDate, context: Context<'a>) -> Self {
        let mut week = Self {
            first,
            solves: Vec::new(),
            context,
        };
        week.solves = week
            .dates()
            .filter_map(|date| context.results.days().on(date).solve())
            .collect();
        week
    }

    fn dates(&self) -> impl Iterator<Item = NaiveDate> + use<> {
        self.first.iter_days().take(7)
    }

    fn before(&self) -> Option<Self> {
        Some(Self::from(
            self.first.checked_sub_days(Days::new(7))?,
            self.context,
        ))
    }

    fn average(&self) -> Option<usize> {
        let (total, days) = (
            self.solves
                .iter()
                .map(|game| u64::from(game.moves))
                .sum::<u64>(),
            self.solves.len() as u64,
        );
        Some((total + days / 2).checked_div(days)? as usize)
    }

    /// `None` while the coach has yet to look over one of its games.
    fn studies(&self) -> Option<Vec<&'a Study>> {
        let notebook = self.context.results.notebook();
        let studied = self.solves.iter().filter(|game| {
            game.moves <= Study::MOST_MOVES
                && !game.help.solution
                && !game.origin.is_a_result_alone()
        });
        let games = studied.filter_map(|game| Some((game.id, game.finished?)));
        let is_waiting = games
            .clone()
            .any(|(id, finished)| notebook.lacks(id, finished));
        (!is_waiting).then(|| {
            games
                .filter_map(|(id, finished)| notebook.study_of(id, finished))
                .collect()
        })
    }

    /// What the coach makes of it, once it has looked.
    pub(super) fn advice(&self) -> Option<Message> {
        let studies = self.studies().filter(|studies| !studies.is_empty())?;
        Some(
            Study::worst_habit(&studies).map_or(m::WEEK_NO_HABIT.into(), |cause| {
                let (habit, remedy) = names::habit(cause);
                let moves = Study::cost(&studies, cause);
                Message::from(m::WeekHabit {
                    habit: habit.into(),
                    moves,
                })
                .then(remedy)
            }),
        )
    }

    pub(super) fn note(&self) -> Note {
        let (context, days) = (self.context, self.solves.len());
        let stars = |date| DayCell::of(context.results.days().on(date), context).stars;
        let mut figures = vec![Message::from(m::WeekSolved { days })];
        let has_every_par = self
            .solves
            .iter()
            .all(|game| context.results.with_par(game).par.is_some());
        figures.extend(has_every_par.then(|| {
            m::Stars {
                count: self.dates().map(stars).sum(),
            }
            .into()
        }));
        let (moves, before) = (
            self.average().unwrap_or(0),
            self.before().and_then(|week| week.average()),
        );
        figures.push(match before {
            Some(before) if before > moves => m::WeekFewer {
                moves,
                count: before - moves,
            }
            .into(),
            Some(before) if before < moves => m::WeekMore {
                moves,
                count: moves - before,
            }
            .into(),
            _ => m::WeekAverage { moves }.into(),
        });
        let is_over = self.dates().last() < Some(context.now.today());
        let habit = self
            .studies()
            .and_then(|studies| Study::worst_habit(&studies));
        Note {
            title: if is_over { m::LAST_WEEK } else { m::YOUR_WEEK }.into(),
            paragraphs: [Message::sentences(figures)]
                .into_iter()
                .chain(self.advice())
                .collect(),
            choice: habit.map(|cause| drill::against(cause, context)),
        }
    }
}
