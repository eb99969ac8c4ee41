//! The daily board. Everything here is a fixed contract: a date's board never changes.

use chrono::NaiveDate;

use crate::split_mix::SplitMix64;
use crate::{Board, Direction, Puzzle, Size};

const SLIDES: usize = 120;

/// The 4×4 puzzle of a date: the same on every platform and in every version.
///
/// ```
/// let date = chrono::NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();
/// let puzzle = fifteen_core::daily_puzzle(date);
/// assert_eq!(puzzle.board().to_string(), "6 2 7 4/10 0 12 8/9 13 3 11/14 5 15 1");
/// ```
pub fn daily_puzzle(date: NaiveDate) -> Puzzle {
    walk(Size::FIFTEEN, SLIDES, &mut SplitMix64::of(date, 0))
}

/// Makes so many random slides from the usual goal, none of which takes back the last.
pub(crate) fn walk(size: Size, slides: usize, random: &mut SplitMix64) -> Puzzle {
    let mut puzzle = Puzzle::solved(Board::ordered(size));
    let mut back = None;
    for _ in 0..slides {
        let blank = puzzle.board().blank();
        let sides: Vec<Direction> = Direction::ALL
            .into_iter()
            .filter(|&side| Some(side) != back && size.step(blank, side).is_some())
            .collect();
        let side = sides[random.below(sides.len())];
        puzzle.slide(side.opposite());
        back = Some(side.opposite());
    }
    puzzle
}
