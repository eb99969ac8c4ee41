//! Merging results that came alone. One is kept only while it tells something that no other record of
//! its day does, so it is never doubled, and its whole game takes its place.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate, TimeDelta};

use super::merge::Merge;
use crate::effects::Change;
use crate::model::{GameId, Record, Summary, both_helps, checksum};

/// A link gives the moment of an old finish only to the hour.
pub(super) const SAME_FINISH: TimeDelta = TimeDelta::hours(1);

/// It follows from what the result tells, and so is the same on every device.
pub(super) fn result_id(result: &Record) -> GameId {
    let day = result
        .origin
        .date()
        .map_or(0, |date| date.num_days_from_ce().cast_unsigned());
    let moments = [result.started.map(|at| at.to_utc()), result.finished]
        .map(|at| at.map_or(0, |at| at.timestamp()));
    let help = [
        result.help.hints.into(),
        result.help.tutor.into(),
        result.help.solution.into(),
    ];
    let rest = checksum(moments.into_iter().chain(help).flat_map(i64::to_le_bytes));
    GameId(u128::from(day) << 64 | u128::from(result.result_moves) << 32 | u128::from(rest))
}

impl Merge {
    /// Plans these, once every whole game has been. `ours` is of all that is stored, and `here` is the results alone among it.
    pub(super) fn add_results(
        &mut self,
        ours: &[Summary],
        here: Vec<Record>,
        incoming: Vec<Record>,
    ) {
        let mut days: BTreeMap<NaiveDate, Vec<Summary>> = BTreeMap::new();
        let whole = ours
            .iter()
            .copied()
            .chain(self.written().map(Summary::from));
        for game in whole.filter(|game| !game.origin.is_a_result_alone() && game.started.is_some())
        {
            if let Some(date) = game.origin.date() {
                days.entry(date).or_default().push(game);
            }
        }
        let here = here.into_iter().map(|result| (result, true));
        for (result, is_here) in here.chain(incoming.into_iter().map(|result| (result, false))) {
            let Some(date) = result.origin.date() else {
                continue;
            };
            let (day, id, is_finished) = (
                days.entry(date).or_default(),
                result.id,
                result.finished.is_some(),
            );
            let kept = news(result, date, day);
            day.extend(kept.as_ref().map(Summary::from));
            let is_unchanged = kept.as_ref().is_some_and(|kept| kept.id == id);
            match (is_here, is_unchanged) {
                (true, true) => continue,
                (true, false) => self.changes.push(Change::Forget(id)),
                (false, _) => {}
            }
            self.changes.extend(kept.map(Change::from));
            let tally = &mut self.tally;
            match (is_here, is_unchanged) {
                _ if !is_finished => {}
                (true, _) => {
                    (tally.added, tally.updated) =
                        (tally.added.saturating_sub(1), tally.updated + 1)
                }
                (false, true) => tally.added += 1,
                (false, false) => tally.already_here += 1,
            }
        }
    }
}

/// What a result tells that the other records of its day do not: its finish, or that the day was begun
/// on time, or help.
fn news(mut result: Record, date: NaiveDate, day: &[Summary]) -> Option<Record> {
    let is_same_finish = |other: &&Summary| {
        let apart = result
            .finished
            .zip(other.finished)
            .map(|(one, other)| (one - other).abs());
        other.moves == result.result_moves && apart.is_some_and(|apart| apart < SAME_FINISH)
    };
    if let Some(twin) = day.iter().find(is_same_finish) {
        (result.finished, result.result_moves, result.result_stages) = (None, 0, Vec::new());
        (result.replay, result.keeps_day) = (false, false);
        result.id = result_id(&result);
        // The other device knows that the solution was seen first, and this one is to judge it so too.
        if result.help.solution && !twin.help.solution {
            result.helped = twin.finished.map(|at| at - TimeDelta::milliseconds(1));
            return Some(result);
        }
    }
    let is_on_time = |game: &Summary| game.started.is_some_and(|at| at.date_naive() <= date);
    let is_told = day
        .iter()
        .map(|game| game.help)
        .reduce(both_helps)
        .is_some_and(|help| both_helps(help, result.help) == help)
        && (day.iter().any(is_on_time) || !is_on_time(&Summary::from(&result)));
    (result.finished.is_some() || !is_told).then_some(result)
}
