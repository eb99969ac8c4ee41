//! The calendar: a month of days, and the selected one in full.

use chrono::{Datelike, Months, NaiveDate, TimeDelta};
use fifteen_messages::{Message, Phrase, m};

use super::lines::{line, score};
use super::view::{Calendar, DayCell, GameLine, Mark};
use crate::actions::{CalendarAction, PageAction};
use crate::effects::Now;
use crate::model::{GameId, Summary};
use crate::output::{Output, Running};
use crate::pages::page::{Drafts, Next, Page};
use crate::pages::pars::seek_pars;
use crate::results::{Context, Day, Days, MOST_DAYS_AHEAD, Results};

pub(in crate::pages) struct CalendarPage {
    selected: NaiveDate,
    _pars: Option<Running>,
}

impl CalendarPage {
    /// It opens where it was left today, or else on today.
    pub(in crate::pages) fn new(drafts: &Drafts, context: Context<'_>, out: &mut Output) -> Self {
        let today = context.now.today();
        let left = drafts.day.filter(|&(_, on)| on == today);
        Self {
            selected: left.map_or(today, |(date, _)| date),
            _pars: seek_pars(NaiveDate::MIN, context.results, out),
        }
    }

    pub(in crate::pages) fn view(&self, context: Context<'_>) -> Calendar {
        view(self.selected, context)
    }
}

impl Page for CalendarPage {
    fn apply(
        &mut self,
        action: PageAction,
        drafts: &mut Drafts,
        Context { now, results, .. }: Context<'_>,
        out: &mut Output,
    ) -> Option<Next> {
        let PageAction::Calendar(action) = action else {
            return None;
        };
        let wanted = match action {
            CalendarAction::Select(date) => date,
            CalendarAction::StepDays(by) => step_days(self.selected, by),
            CalendarAction::StepMonths(by) => step_months(self.selected, by),
        };
        let date = clamp(wanted, results.days(), now);
        if date < wanted && date == self.selected {
            out.say(m::DAY_TO_COME);
        }
        if matches!(action, CalendarAction::StepMonths(_)) {
            out.say(Message::sentence(m::Month { date }));
        }
        (self.selected, drafts.day) = (date, Some((date, now.today())));
        None
    }

    fn listed_games(&self, context: Context<'_>) -> Vec<GameId> {
        let finishes = context.results.days().on(self.selected).finishes();
        finishes.iter().map(|game| game.id).collect()
    }
}

/// The nearest date that can be selected: none before the year 1, and none after today but one
/// that a traveller has already begun.
fn clamp(date: NaiveDate, days: &Days, now: &Now) -> NaiveDate {
    let today = now.today();
    let reached = days
        .iter()
        .rev()
        .map(|day| day.date)
        .find(|&date| (date - today).num_days() <= MOST_DAYS_AHEAD);
    let first = NaiveDate::from_yo_opt(1, 1).unwrap_or(NaiveDate::MIN);
    date.min(reached.map_or(today, |reached| reached.max(today)))
        .max(first)
}

fn step_days(date: NaiveDate, by: i8) -> NaiveDate {
    date.checked_add_signed(TimeDelta::days(by.into()))
        .unwrap_or(date)
}

fn step_months(date: NaiveDate, by: i8) -> NaiveDate {
    let months = Months::new(by.unsigned_abs().into());
    let stepped = if by < 0 {
        date.checked_sub_months(months)
    } else {
        date.checked_add_months(months)
    };
    stepped.unwrap_or(date)
}

fn view(selected: NaiveDate, context: Context<'_>) -> Calendar {
    let (Context { results, now, .. }, words) = (context, context.words());
    let first_weekday = context.platform.preferences.first_weekday(words.language());
    let column_of =
        |date: NaiveDate| (date.weekday().num_days_from_monday() + 7 - first_weekday) as usize % 7;
    let (days, today) = (results.days(), now.today());
    let first = selected.with_day(1).unwrap_or(selected);
    let mut weeks: Vec<[Option<DayCell>; 7]> = Vec::new();
    for date in first
        .iter_days()
        .take_while(|date| date.month() == first.month())
    {
        let column = column_of(date);
        if column == 0 || weeks.is_empty() {
            weeks.push(Default::default());
        }
        if let Some(week) = weeks.last_mut() {
            week[column] = Some(day_cell(days.on(date), context));
        }
    }
    let day = days.on(selected);

    let next_month = step_months(first, 1);
    Calendar {
        month: words.say(m::Month { date: first }),
        streak: words.say(streak(results, now)),
        weekdays: std::array::from_fn(|column| {
            let date = step_days(first, (7 + column - column_of(first)) as i8);
            words.say(m::WeekdayShort { date })
        }),
        weeks,
        has_next_month: clamp(next_month, days, now) == next_month,
        today,
        selected,
        title: words.say(m::DateInFull { date: selected }),
        result: advice(mark(day, today), selected == today),
        open: match mark(day, today) {
            Mark::Future => None,
            _ if selected > today => None,
            Mark::Unplayed => Some(m::PLAY_THIS_DAY),
            Mark::Begun => Some(m::CONTINUE_THIS_DAY),
            Mark::Solved | Mark::SolvedLater | Mark::SolutionShown => Some(m::OPEN_THIS_DAY),
        },
        games: finishes(day, context),
    }
}

fn mark(day: Day, today: NaiveDate) -> Mark {
    match day.result() {
        Some(_) if day.solve().is_none() => Mark::SolutionShown,
        Some(_) if day.counts() => Mark::Solved,
        Some(_) => Mark::SolvedLater,
        None if !day.attempts.is_empty() => Mark::Begun,
        None if day.date > today => Mark::Future,
        None => Mark::Unplayed,
    }
}

pub(in crate::pages) fn day_cell(day: Day, context: Context<'_>) -> DayCell {
    let (today, words) = (context.now.today(), context.words());
    let result = day.result();
    let mark = mark(day, today);
    let state = match (mark, result.map(|game| score(game, context.results))) {
        (Mark::Solved, Some(score)) => m::DaySolved { score }.into(),
        (Mark::SolvedLater, Some(score)) => m::DaySolvedLater { score }.into(),
        (_, Some(score)) => score,
        (Mark::Future, None) => m::DAY_FUTURE.into(),
        (Mark::Begun, None) => m::DAY_BEGUN.into(),
        (_, None) => m::DAY_UNPLAYED.into(),
    };
    DayCell {
        date: day.date,
        mark,
        moves: result.map(|result| result.moves),
        stars: result
            .and_then(|result| context.results.standing(result).stars)
            .map_or(0, |stars| stars.count),
        label: words.say(m::Day {
            date: day.date,
            today: day.date == today,
            state,
        }),
    }
}

const fn advice(mark: Mark, is_today: bool) -> Phrase {
    match mark {
        Mark::Future => m::DAY_IS_FUTURE,
        Mark::Unplayed if is_today => m::TODAY_IS_UNPLAYED,
        Mark::Unplayed => m::DAY_IS_UNPLAYED,
        Mark::Begun => m::DAY_IS_BEGUN,
        Mark::Solved => m::SOLVED,
        Mark::SolvedLater => m::DAY_IS_SOLVED_LATER,
        Mark::SolutionShown => m::DAY_IS_SHOWN,
    }
}

fn finishes(day: Day, context: Context<'_>) -> Vec<GameLine> {
    let line = |(number, game): (usize, &Summary)| {
        line(
            game,
            m::FinishOfDay { number }.into(),
            score(game, context.results),
            context,
        )
    };
    day.finishes().into_iter().enumerate().map(line).collect()
}

fn streak(results: &Results, now: &Now) -> Message {
    match results.streaks(now).current as usize {
        0 if results.is_solved(now.today()) => m::STREAK_TOMORROW.into(),
        0 => m::STREAK_TODAY.into(),
        days => m::Streak { days }.into(),
    }
}
