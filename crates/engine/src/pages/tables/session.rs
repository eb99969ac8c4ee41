//! The session on show: a plot of its times, and every solve.

use fifteen_core::isolated_name;
use fifteen_messages::{Message, m};

use super::table::{PACE_COLUMNS, Table, TableView, pace};
use crate::actions::{Action, Screen, SessionAction, controls};
use crate::model::{Progress, SessionId, Summary};
use crate::modes::{event_name, solve_result};
use crate::pages::chart::{Chart, round_up};
use crate::results::records::averages;
use crate::results::{AVERAGES, Context};
use crate::voice::names::solve_time;

/// More would run together on a phone, so each is then the mean of several.
const MOST_POINTS: usize = 100;

pub(super) fn name(id: SessionId, progress: &Progress) -> Message {
    let name = progress.sessions.name(id);
    name.map_or(m::SESSION.into(), |name| isolated_name(&name).into())
}

/// The latest first.
pub(super) fn table(context: Context<'_>) -> Table {
    let Some(session) = context.results.sessions.latest() else {
        return Table::empty(m::SESSION, m::SESSION_EMPTY);
    };
    let line = |(at, solve): (usize, &Summary)| {
        let ms = solve.finished.map_or(0, |_| solve.played_ms);
        let cells = [(at + 1).into(), solve_result(solve, session)]
            .into_iter()
            .chain(pace(solve.moves, solve.pushes, ms));
        (
            cells.collect(),
            Some(Action::Open(Screen::Review(solve.id))),
        )
    };
    Table {
        title: name(session.of.session, &context.results.progress),
        summary: event_name(session.of.event, session.of.size).then(summary(&session.solves)),
        columns: [&[m::COLUMN_SOLVE], &PACE_COLUMNS[..]].concat(),
        lines: session.solves.iter().enumerate().rev().map(line).collect(),
    }
}

pub(super) fn view(page: usize, context: Context<'_>) -> TableView {
    let session = context.results.sessions.latest();
    TableView {
        chart: session.and_then(|session| chart(&session.solves, context)),
        controls: controls! {
            BesideMain m::NAME_SESSION => Action::Open(Screen::SessionName);
            BesideMain m::NEW_SESSION => Action::Session(SessionAction::New);
            BesideMain m::SESSIONS => Action::Open(Screen::Sessions);
            BesideMain m::EXPORT_SESSION => Action::Session(SessionAction::Export);
        },
        ..table(context).view(page, context)
    }
}

fn times(solves: &[Summary]) -> impl Iterator<Item = u64> + Clone {
    solves
        .iter()
        .filter(|solve| solve.finished.is_some())
        .map(|solve| solve.played_ms)
}

fn mean(solves: &[Summary]) -> Option<u64> {
    let count = times(solves).count() as u64;
    (times(solves).sum::<u64>() + count / 2).checked_div(count)
}

/// The plot in a sentence or two.
fn summary(solves: &[Summary]) -> Message {
    if solves.is_empty() {
        return m::SESSION_EMPTY.into();
    }
    let (number, total) = (times(solves).count(), solves.len());
    let figures = [times(solves).min(), mean(solves), times(solves).max()];
    let spread = match figures.map(|ms| ms.map(solve_time)) {
        [Some(quickest), Some(average), Some(slowest)] if number > 1 => Some(
            m::SessionSpread {
                quickest,
                average,
                slowest,
            }
            .into(),
        ),
        _ => None,
    };
    Message::sentences(
        [m::SessionSolved { number, total }.into()]
            .into_iter()
            .chain::<Option<Message>>(spread),
    )
}

/// The dashed line is the shortest of the averages.
fn chart(solves: &[Summary], context: Context<'_>) -> Option<Chart> {
    let (count, run) = (AVERAGES[0], solves.len().div_ceil(MOST_POINTS).max(1));
    let (rolling, height) = (averages(count, solves), |ms: u64| {
        u32::try_from(ms).unwrap_or(u32::MAX)
    });
    let point = |(at, some): (usize, &[Summary])| {
        let number = at * run + some.len();
        let average = number.checked_sub(count).and_then(|first| rolling[first]);
        Some((number as i64, height(mean(some)?), average.map(height)))
    };
    let points = Vec::from_iter(solves.chunks(run).enumerate().filter_map(point));
    let ([first, .., last], highest) = (
        &points[..],
        points.iter().map(|it| it.1.max(it.2.unwrap_or(0))).max()?,
    ) else {
        return None;
    };
    let top = round_up(highest);
    Some(Chart {
        top,
        scale: [top, top / 2, 0].map(|ms| context.say(solve_time(ms.into()))),
        ends: vec![first.0.to_string(), last.0.to_string()],
        legend: context.say(m::AverageOf { count }),
        points,
    })
}
