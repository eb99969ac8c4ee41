//! The main menu's card: today's board, the week and the streak.

use fifteen_core::{Board, ShareFact, daily_puzzle};
use fifteen_messages::{Message, Phrase, m};
use serde::{Deserialize, Serialize};

use super::history::{DayCell, day_cell};
use crate::results::{Context, Day};
use crate::voice::names;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MenuView {
    /// Today's, at its start.
    pub board: Board,
    pub date: String,
    /// What the card does.
    pub verb: Phrase,
    /// The seven days that end today, each with the name of its weekday.
    pub week: Vec<(DayCell, String)>,
    pub streak: String,
    /// All of the card, in words.
    pub words: String,
}

impl MenuView {
    pub(crate) fn new(context: Context<'_>) -> Self {
        let Context { now, results, .. } = context;
        let today = results.days().on(now.today());
        let days = results.streaks(now).current as usize;
        let streak = (days > 0).then(|| Message::from(m::DaysInARow { days }));
        let count = results
            .week(now)
            .filter_map(|day| Some(results.standing(day.result()?).stars?.count))
            .sum();

        let date = names::date(today.date, today.date);
        let mut facts = vec![date.clone()];
        facts.extend(
            today
                .result()
                .map(|game| ShareFact::Solved(game.moves as usize).into()),
        );
        facts.extend(streak.clone());
        facts.extend((count > 0).then(|| m::StarsThisWeek { count }.into()));
        let day = |day: Day| {
            (
                day_cell(day, context),
                context.say(m::WeekdayShort { date: day.date }),
            )
        };
        Self {
            board: daily_puzzle(today.date).board().clone(),
            date: context.say(date),
            verb: match today.result() {
                Some(_) => m::SEE_RESULT,
                None if today.attempts.is_empty() => m::PLAY_BOARD,
                None => m::CONTINUE,
            },
            week: results.week(now).map(day).collect(),
            streak: context.say(streak.unwrap_or(m::NO_STREAK_YET.into())),
            words: context.say(Message::series(facts)),
        }
    }
}
