//! Every session that has a solve, to reopen.

use std::cmp::Reverse;

use fifteen_messages::{Message, m};

use super::session;
use super::table::Table;
use crate::actions::{Action, PageAction, TableAction};
use crate::model::{Progress, PutInOrder, Summary};
use crate::modes::event_name;
use crate::results::Series;

/// The latest first, with a line for each mode and size that was played in it.
pub(super) fn table(mut solves: Vec<Summary>, progress: &Progress) -> Table {
    let series = |solve: &Summary| Series::of(solve, progress);
    solves.order_by(|solve| (Reverse(series(solve).session), series(solve)));
    let mut lines = Vec::new();
    for all in solves.chunk_by(|a, b| series(a).session == series(b).session) {
        lines.push((vec![session::name(series(&all[0]).session, progress)], None));
        for some in all.chunk_by(|a, b| series(a) == series(b)) {
            let Series {
                event,
                size,
                session,
            } = series(&some[0]);
            let cells = vec![
                event_name(event, size),
                some.len().into(),
                day(&some[some.len() - 1]),
            ];
            let reopen = TableAction::Reopen(session, event, size);
            lines.push((cells, Some(Action::Page(PageAction::Table(reopen)))));
        }
    }
    Table {
        title: m::SESSIONS.into(),
        summary: if lines.is_empty() {
            m::NO_SOLVES
        } else {
            m::SESSIONS_ADVICE
        }
        .into(),
        columns: vec![m::SPEED_MODE, m::COLUMN_SOLVES, m::COLUMN_DATE],
        lines,
    }
}

/// The date on which it was begun.
pub(super) fn day(solve: &Summary) -> Message {
    solve.started.map_or(Message::text(""), |start| {
        m::DateShort {
            date: start.date_naive(),
        }
        .into()
    })
}
