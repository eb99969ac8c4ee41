//! The boards of a run, each to review.

use fifteen_messages::{Message, m};

use super::table::{PACE_COLUMNS, Table, pace};
use crate::actions::Action;
use crate::model::{Record, Split, Summary};
use crate::modes::{self, split_name};
use crate::voice::names::{self, solve_time};

pub(super) fn table(run: &Record) -> Table {
    let (splits, whole) = (run.splits(), Summary::from(run));
    let line = |(at, split): (usize, &Split)| {
        let ms = Some(split.ms).filter(|_| at < run.earlier.len() || run.finished.is_some());
        let time = ms.map_or(m::UNFINISHED_SOLVE.into(), solve_time);
        let cells = [split_name(&splits, at), time].into_iter().chain(pace(
            split.moves,
            split.pushes,
            ms.unwrap_or(0),
        ));
        (
            cells.collect(),
            (split.moves > 0).then_some(Action::ReviewBoard(split.id)),
        )
    };
    let time = whole
        .finished
        .map_or(m::UNFINISHED_SOLVE.into(), |_| solve_time(whole.played_ms));
    Table {
        title: m::SPLITS.into(),
        summary: modes::of(run).listed(&whole).then(names::labelled(
            m::IN_ALL,
            Message::series([time, names::moves(whole.moves)]),
        )),
        columns: [&[m::BOARD], &PACE_COLUMNS[..]].concat(),
        lines: splits.iter().enumerate().map(line).collect(),
    }
}
