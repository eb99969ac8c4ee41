//! The pars that days lack, which a page seeks while it shows those days.

use chrono::NaiveDate;
use fifteen_core::daily_puzzle;

use crate::effects::Change;
use crate::output::{Output, Running};
use crate::results::Results;

/// The time allowed for proving each.
const LIMIT_MS: u64 = 60_000;

/// The last first.
pub(crate) fn seek_pars(
    mut dates: Vec<NaiveDate>,
    results: &Results,
    out: &mut Output,
) -> Option<Running> {
    dates.retain(|date| results.par(*date).is_none());
    let puzzles = Some(Vec::from_iter(dates.iter().copied().map(daily_puzzle)))
        .filter(|it| !it.is_empty())?;
    Some(
        out.solve(puzzles, LIMIT_MS, move |(): &mut (), way, _, out| {
            let date = dates.pop_if(|date| way.last && daily_puzzle(*date) == way.puzzle);
            if let Some(date) = date.filter(|_| way.shortest) {
                out.save(Change::Par(date, way.moves.len() as u32));
            }
        }),
    )
}
