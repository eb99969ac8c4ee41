//! Made-up games that could have been played. The store's and the window's tests use them too.
#![allow(dead_code, reason = "each test program uses some of it")]

use chrono::{DateTime, NaiveDate, TimeDelta};
use fifteen_core::{Board, Direction, NamedGoal, Notation, Puzzle, Size};
use fifteen_engine::{GameId, Origin, Record};
use fifteen_tutor::{Method, lesson};

/// The tutor's way to the goal.
pub(crate) fn solution(puzzle: &Puzzle) -> Vec<Direction> {
    lesson(puzzle, Method::Rows, Notation::Letters)
        .iter()
        .flat_map(|step| step.moves.to_vec())
        .collect()
}

/// Spreads a number over all the bits of an id, as real ids are spread.
pub(crate) fn id(number: u64) -> GameId {
    GameId((u128::from(number) + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835))
}

/// A solved 4×4 game of about 100 moves. A higher number was played later.
pub(crate) fn free(number: u64) -> Record {
    wandering(number, Size::FIFTEEN, 80 + number as usize % 41)
}

/// A game of so many moves, which are random but never take the last one back.
pub(crate) fn wandering(number: u64, size: Size, moves: usize) -> Record {
    let goal = Board::ordered(size);
    let (mut board, mut back, mut state) = (goal.clone(), Vec::new(), id(number).0 as u64 | 1);
    while back.len() < moves {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        let direction = Direction::ALL[(state >> 62) as usize];
        if back.last() != Some(&direction) && board.slide(direction).is_some() {
            back.push(direction.opposite());
        }
        if board == goal {
            back.clear();
        }
    }
    back.reverse();
    let record = Record::new(
        id(number),
        Origin::Free,
        Puzzle::new(board, goal).unwrap(),
        Some(NamedGoal::Rows),
    );
    let start = DateTime::parse_from_rfc3339("2016-12-01T09:00:00.250+01:00").unwrap()
        + TimeDelta::minutes(50 * number as i64);
    solved(
        Record {
            started: Some(start),
            zone: Some("Europe/Oslo".into()),
            played_ms: 30_000 + state % 60_000,
            ..record
        },
        &back,
    )
}

/// A date's board, solved at noon UTC on that date.
pub(crate) fn daily(date: NaiveDate) -> Record {
    let start = date.and_hms_opt(12, 0, 0).unwrap().and_utc().fixed_offset();
    let record = Record::daily(id(start.timestamp().unsigned_abs()), date);
    let moves = solution(&record.puzzle);
    solved(
        Record {
            started: Some(start),
            zone: Some("UTC".into()),
            played_ms: 200_000,
            ..record
        },
        &moves,
    )
}

/// So many games in all, of which so many are the dailies of the days before `today`.
pub(crate) fn history(games: u64, days: u64, today: NaiveDate) -> Vec<Record> {
    let dailies = (1..=days).map(|ago| daily(today - chrono::Days::new(ago)));
    let mut history: Vec<Record> = dailies.chain((0..games - days).map(free)).collect();
    history.sort_by_key(|game| game.started);
    history
}

/// A game as it stood after so many presses.
pub(crate) fn cut(game: &Record, presses: usize) -> Record {
    Record {
        slides: game.slides[..presses].to_owned(),
        times: Vec::new(),
        finished: None,
        played_ms: presses as u64,
        ..game.clone()
    }
}

fn solved(record: Record, moves: &[Direction]) -> Record {
    let finish =
        record.started.unwrap().to_utc() + TimeDelta::milliseconds(record.played_ms as i64);
    Record {
        slides: moves.iter().map(|direction| direction.letter()).collect(),
        times: (0..)
            .take(moves.len())
            .map(|press| press * record.played_ms / (moves.len() as u64 - 1))
            .collect(),
        finished: Some(finish),
        ..record
    }
}
