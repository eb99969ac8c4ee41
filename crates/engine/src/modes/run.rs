//! What the modes that are played against the clock have in common: their scrambles and their splits.

use fifteen_core::{Board, Puzzle, Size, scramble};
use fifteen_messages::{Message, m};

use crate::effects::Now;
use crate::model::{Record, Split};
use crate::voice::names;

/// More would not be read in a line, and have a page of their own.
pub(super) const MOST_SPLITS_TOLD: usize = 10;

/// A random board that takes more than one push, since the clock starts with the first. It is not the `last` again.
pub(super) fn scrambled(size: Size, last: Option<&Puzzle>, now: &Now) -> Puzzle {
    let (goal, mut seed) = (Board::ordered(size), now.entropy as u64);
    loop {
        let puzzle = scramble(&goal, seed);
        if !is_one_push(&puzzle) && last != Some(&puzzle) {
            return puzzle;
        }
        seed = seed.wrapping_add(1);
    }
}

fn is_one_push(puzzle: &Puzzle) -> bool {
    let mut board = puzzle.board().clone();
    if let Some(direction) = board.blank().direction_to(puzzle.goal().blank()) {
        while board != *puzzle.goal() && board.slide(direction.opposite()).is_some() {}
    }
    board == *puzzle.goal()
}

/// `Splits 12.345, 4.120 and 0.800`, for a short run.
pub(super) fn splits_in_words(record: &Record) -> Option<Message> {
    let splits = record.splits();
    let times = Message::all(splits.iter().map(|split| names::solve_time(split.ms)));
    (2..=MOST_SPLITS_TOLD)
        .contains(&splits.len())
        .then(|| m::FactSplits { times }.into())
}

/// A board is known by its size where those differ, and otherwise by its number.
pub(crate) fn split_name(splits: &[Split], at: usize) -> Message {
    match splits.iter().all(|split| split.size == splits[at].size) {
        true => (at + 1).into(),
        false => splits[at].size.into(),
    }
}
