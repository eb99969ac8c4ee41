//! The best single and the best of each average, in every mode and at every size.

use fifteen_messages::{Message, m};

use super::sessions::day;
use super::table::{Line, Table};
use crate::actions::{Action, Screen};
use crate::model::{Progress, PutInOrder, Summary};
use crate::modes::event_name;
use crate::results::records::averages;
use crate::results::{AVERAGES, Series};
use crate::voice::names::solve_time;

pub(super) fn table(mut solves: Vec<Summary>, progress: &Progress) -> Table {
    let series = |solve: &Summary| Series::of(solve, progress);
    let kind = |solve: &Summary| (series(solve).event, solve.size);
    solves.order_by(series);
    let mut lines = Vec::new();
    for all in solves.chunk_by(|a, b| kind(a) == kind(b)) {
        let finishes = all.iter().filter(|solve| solve.finished.is_some());
        let Some(single) = finishes.min_by_key(|solve| (solve.played_ms, solve.id)) else {
            continue;
        };
        let (event, size) = kind(single);
        lines.push((vec![event_name(event, size)], None));
        let review = Action::Open(Screen::Review(single.id));
        lines.push(line(
            m::SINGLE.into(),
            (single.played_ms, single),
            Some(review),
        ));
        for count in AVERAGES {
            // No average runs from one session into the next. Its date is that of its last solve.
            let sessions = all.chunk_by(|a, b| series(a) == series(b));
            let each = sessions.flat_map(|session| {
                averages(count, session)
                    .into_iter()
                    .zip(session.iter().skip(count - 1))
            });
            let best = each
                .filter_map(|(ms, last)| Some((ms?, last)))
                .min_by_key(|(ms, last)| (*ms, last.started));
            lines.extend(best.map(|best| line(m::AverageOf { count }.into(), best, None)));
        }
    }
    Table {
        title: m::BESTS.into(),
        summary: if lines.is_empty() {
            m::NO_SOLVES
        } else {
            m::BESTS_ADVICE
        }
        .into(),
        columns: vec![m::BEST, m::COLUMN_TIME, m::COLUMN_DATE],
        lines,
    }
}

fn line(name: Message, (ms, solve): (u64, &Summary), action: Option<Action>) -> Line {
    (vec![name, solve_time(ms), day(solve)], action)
}
