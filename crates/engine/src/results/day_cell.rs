//! A day as the calendar and the week draw it.

use chrono::NaiveDate;
use fifteen_messages::{Message, m};
use serde::{Deserialize, Serialize};

use super::context::Context;
use super::days::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayCell {
    pub date: NaiveDate,
    pub mark: Mark,
    /// The count of the day's result.
    pub moves: Option<u32>,
    pub stars: usize,
}

/// What became of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Future,
    Unplayed,
    Begun,
    /// It counts towards a streak.
    Solved,
    /// Solved, but begun after its date.
    SolvedLater,
    SolutionShown,
}

impl DayCell {
    pub(crate) fn of(day: Day<'_>, Context { results, now, .. }: Context<'_>) -> Self {
        let result = day.result();
        Self {
            date: day.date,
            mark: match result {
                Some(_) if day.solve().is_none() => Mark::SolutionShown,
                Some(_) if day.counts() => Mark::Solved,
                Some(_) => Mark::SolvedLater,
                None if !day.attempts.is_empty() => Mark::Begun,
                None if day.date > now.today() => Mark::Future,
                None => Mark::Unplayed,
            },
            moves: result.map(|game| game.moves),
            stars: result
                .and_then(|game| results.standing(game).stars)
                .map_or(0, |stars| stars.count),
        }
    }

    /// The seven days that end today.
    pub(crate) fn week(context: Context<'_>) -> Vec<Self> {
        let days = context.results.week(context.now);
        days.map(|day| Self::of(day, context)).collect()
    }

    /// The stars of a week, in words.
    pub fn stars_of(week: &[Self]) -> Message {
        let count = week.iter().map(|day| day.stars).sum();
        m::StarsThisWeek { count }.into()
    }
}
