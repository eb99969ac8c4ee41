//! The calendar: a month of days, and the selected one in full.

use chrono::{Datelike, Months, NaiveDate, TimeDelta};
use fifteen_messages::{Message, Phrase, m};

use super::lines::{line, score};
use super::view::{Calendar, GameLine};
use crate::actions::CalendarAction;
use crate::effects::Now;
use crate::model::Summary;
use crate::modes::extra_choice;
use crate::output::Output;
use crate::results::{Context, Day, DayCell, Days, MOST_DAYS_AHEAD, Mark};

/// The day that is selected after an action.
pub(super) fn steer(
    selected: NaiveDate,
    action: CalendarAction,
    context: Context<'_>,
    out: &mut Output,
) -> NaiveDate {
    let wanted = match action {
        CalendarAction::Select(date) => date,
        CalendarAction::StepDays(by) => step_days(selected, by),
        CalendarAction::StepMonths(by) => step_months(selected, by),
    };
    let date = clamp(wanted, context.results.days(), context.now);
    if date < wanted && date == selected {
        out.say(m::DAY_TO_COME);
    }
    if matches!(action, CalendarAction::StepMonths(_)) {
        out.say(Message::sentence(m::Month { date }));
    }
    date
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

pub(super) fn view(selected: NaiveDate, context: Context<'_>) -> Calendar {
    let (Context { results, now, .. }, words) = (context, context.words());
    let column_of = |date| context.place_in_week(date);
    let (days, today) = (results.days(), now.today());
    let first = selected.with_day(1).unwrap_or(selected);
    let mut weeks: Vec<[Option<(DayCell, String)>; 7]> = Vec::new();
    for date in first
        .iter_days()
        .take_while(|date| date.month() == first.month())
    {
        let column = column_of(date);
        if column == 0 || weeks.is_empty() {
            weeks.push(Default::default());
        }
        if let Some(week) = weeks.last_mut() {
            week[column] = Some(named_cell(days.on(date), context));
        }
    }
    let day = days.on(selected);
    let mark = DayCell::of(day, context).mark;

    let next_month = step_months(first, 1);
    Calendar {
        month: words.say(m::Month { date: first }),
        weekdays: std::array::from_fn(|column| {
            let date = step_days(first, (7 + column - column_of(first)) as i8);
            words.say(m::WeekdayShort { date })
        }),
        weeks,
        has_next_month: clamp(next_month, days, now) == next_month,
        today,
        selected,
        title: words.say(m::DateInFull { date: selected }),
        result: advice(mark, selected == today),
        open: match mark {
            Mark::Future => None,
            _ if selected > today => None,
            Mark::Unplayed => Some(m::PLAY_THIS_DAY),
            _ if day
                .attempts
                .iter()
                .all(|game| game.origin.is_a_result_alone()) =>
            {
                Some(m::PLAY_THIS_DAY)
            }
            Mark::Begun => Some(m::CONTINUE_THIS_DAY),
            Mark::Solved | Mark::SolvedLater | Mark::SolutionShown => Some(m::OPEN_THIS_DAY),
        },
        extra: (selected <= today).then(|| extra_choice(selected, context)),
        games: finishes(day, context),
    }
}

/// With its accessible name.
fn named_cell(day: Day, context: Context<'_>) -> (DayCell, String) {
    let (cell, result) = (DayCell::of(day, context), day.result());
    let state = match (cell.mark, result.map(|game| score(game, context.results))) {
        (Mark::Solved, Some(score)) => m::DaySolved { score }.into(),
        (Mark::SolvedLater, Some(score)) => m::DaySolvedLater { score }.into(),
        (_, Some(score)) => score,
        (Mark::Future, None) => m::DAY_FUTURE.into(),
        (Mark::Begun, None) => m::DAY_BEGUN.into(),
        (_, None) => m::DAY_UNPLAYED.into(),
    };
    let (date, today) = (day.date, day.date == context.now.today());
    (cell, context.say(m::Day { date, today, state }))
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
