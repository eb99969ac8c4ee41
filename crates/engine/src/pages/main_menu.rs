//! The top of the main menu: today's board, the week, the streak and today's extra.

use fifteen_core::{Board, ShareFact, daily_puzzle};
use fifteen_messages::{Message, m};
use serde::{Deserialize, Serialize};

use crate::actions::Choice;
use crate::model::Who;
use crate::modes::extra_choice;
use crate::results::{Context, DayCell};
use crate::voice::names;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MenuView {
    /// Today's, at its start.
    pub board: Board,
    pub date: String,
    /// The seven days that end today.
    pub week: Vec<DayCell>,
    pub streak: String,
    /// All of the card, in words.
    pub words: String,
    pub extra: Choice,
    /// How many friends have played today, if any has.
    pub friends: Option<String>,
}

impl MenuView {
    pub(crate) fn new(context: Context<'_>) -> Self {
        let Context { now, results, .. } = context;
        let today = results.days().on(now.today());
        let days = results.streaks(now).current as usize;
        let streak = (days > 0).then(|| Message::from(m::DaysInARow { days }));
        let week = DayCell::week(context);

        let date = names::date(today.date, today.date);
        let mut facts = vec![date.clone()];
        facts.extend(
            today
                .result()
                .map(|game| ShareFact::Solved(game.moves as usize).into()),
        );
        facts.extend(streak.clone());
        facts.extend(
            week.iter()
                .any(|day| day.stars > 0)
                .then(|| DayCell::stars_of(&week)),
        );
        let count = results
            .day_table(today.date)
            .iter()
            .filter(|it| it.who != Who::You)
            .count();
        Self {
            extra: extra_choice(today.date, context),
            friends: (count > 0).then(|| context.say(m::PlayedToday { count })),
            board: daily_puzzle(today.date).board().clone(),
            date: context.say(date),
            week,
            streak: context.say(streak.unwrap_or(m::NO_STREAK_YET.into())),
            words: context.say(Message::series(facts)),
        }
    }
}
