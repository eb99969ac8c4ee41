//! A date's second puzzle. Everything here is a fixed contract: a date's extra never changes.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate, Weekday};
use serde::Serialize;

use crate::daily::walk;
use crate::split_mix::SplitMix64;
use crate::{Board, Direction, NamedGoal, Puzzle, Size, Variant};

/// The daily has stream 0.
const STREAM: u64 = 1;
/// A goal that is named later must not change any date's.
const GOALS_DRAWN: usize = 25;
const PICTURES: [&str; 12] = [
    "lighthouse",
    "cat",
    "rocket",
    "fish",
    "train",
    "owl",
    "balloon",
    "castle",
    "dinosaur",
    "butterfly",
    "robot",
    "farm",
];

/// One of a date's two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dated {
    /// The [daily](crate::daily_puzzle).
    Daily(NaiveDate),
    /// The [`Extra`].
    Extra(NaiveDate),
}

impl Dated {
    /// Its date.
    pub const fn date(self) -> NaiveDate {
        match self {
            Self::Daily(date) | Self::Extra(date) => date,
        }
    }
}

/// A date alone stands for its daily.
impl From<NaiveDate> for Dated {
    fn from(date: NaiveDate) -> Self {
        Self::Daily(date)
    }
}

/// How an [`Extra`] is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ExtraKind {
    /// As the daily is.
    Plain,
    /// In exactly its par, with undo free.
    FewestMoves,
    /// With its tiles hidden from the first move.
    Blindfold,
    /// One board after another, on one clock.
    Relay,
}

impl ExtraKind {
    /// It goes by the day of the week.
    pub fn of(date: NaiveDate) -> Self {
        match date.weekday() {
            Weekday::Mon | Weekday::Fri | Weekday::Sat => Self::Plain,
            Weekday::Tue | Weekday::Thu => Self::FewestMoves,
            Weekday::Wed => Self::Blindfold,
            Weekday::Sun => Self::Relay,
        }
    }

    /// The rules of its moves.
    pub const fn variant(self) -> Variant {
        match self {
            Self::Plain | Self::Relay => Variant::Usual,
            Self::FewestMoves => Variant::FreeUndo,
            Self::Blindfold => Variant::Blind,
        }
    }
}

/// A date's second puzzle: the same on every platform and in every version.
///
/// ```
/// use fifteen_core::{Extra, ExtraKind};
///
/// let sunday = Extra::of("2027-01-03".parse()?);
/// assert_eq!((sunday.kind, sunday.puzzles.len()), (ExtraKind::Relay, 3));
/// # Ok::<(), chrono::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extra {
    /// How it is played.
    pub kind: ExtraKind,
    /// One, or those of a relay in their order.
    pub puzzles: Vec<Puzzle>,
    /// The name of their goal.
    pub goal: NamedGoal,
    /// In fewest moves, the length of its shortest solution.
    pub par: Option<usize>,
    /// The name of the picture on its tiles, if it has one.
    pub picture: Option<&'static str>,
}

impl Extra {
    /// It takes well under a millisecond, the proof of its par included.
    pub fn of(date: NaiveDate) -> Self {
        let random = &mut SplitMix64::of(date, STREAM);
        let size = |width, height| Size::new(width, height).expect("it is a size");
        let (mut goal, mut par, mut picture) = (NamedGoal::Rows, None, None);
        let sizes = match date.weekday() {
            Weekday::Mon | Weekday::Thu => vec![size(3, 3)],
            Weekday::Tue | Weekday::Fri => vec![size(4, 4)],
            Weekday::Wed => vec![size(3, 2)],
            Weekday::Sat => vec![size(5, 5)],
            Weekday::Sun => vec![size(4, 4), size(3, 3), size(2, 2)],
        };
        match date.weekday() {
            Weekday::Mon | Weekday::Fri => goal = other_goal(sizes[0], random),
            Weekday::Tue => par = Some(among(12..=16, random)),
            Weekday::Thu => {
                par = Some(among(8..=12, random));
                picture = Some(PICTURES[random.below(PICTURES.len())]);
            }
            Weekday::Wed | Weekday::Sat | Weekday::Sun => {}
        }
        let draw = |size| match par {
            Some(par) => at_par(size, par, random),
            None => shuffled(&goal.board(size).expect("it was on offer"), random),
        };
        let (kind, puzzles) = (ExtraKind::of(date), sizes.into_iter().map(draw).collect());
        Self {
            kind,
            puzzles,
            goal,
            par,
            picture,
        }
    }
}

fn among(numbers: RangeInclusive<usize>, random: &mut SplitMix64) -> usize {
    *numbers.start() + random.below(numbers.count())
}

fn other_goal(size: Size, random: &mut SplitMix64) -> NamedGoal {
    let mut goals = NamedGoal::offered(size);
    goals.retain(|goal| (1..GOALS_DRAWN).contains(&(*goal as usize)));
    goals[random.below(goals.len())]
}

/// The walk back solves it in `par`, and the search shows that nothing shorter does.
fn at_par(size: Size, par: usize, random: &mut SplitMix64) -> Puzzle {
    loop {
        let mut puzzle = walk(size, par, random);
        if !is_within(&mut puzzle, par - 1, None) {
            return puzzle;
        }
    }
}

/// Any board that takes at least a move for each cell is as likely as the next.
fn shuffled(goal: &Board, random: &mut SplitMix64) -> Puzzle {
    let mut numbers = goal.numbers().to_vec();
    loop {
        for last in (1..numbers.len()).rev() {
            numbers.swap(last, random.below(last + 1));
        }
        if let Ok(board) = Board::new(goal.size(), &numbers)
            && let Ok(mut puzzle) = Puzzle::new(board, goal.clone())
            && !is_within(&mut puzzle, numbers.len() - 1, None)
        {
            return puzzle;
        }
    }
}

/// Whether so many slides or fewer solve it. Each takes one tile one cell, so none do if the tiles
/// have further to go in all.
fn is_within(puzzle: &mut Puzzle, slides: usize, last: Option<Direction>) -> bool {
    let homes = puzzle.board().tiles();
    let to_go = homes.filter_map(|(cell, tile)| Some(cell.distance(puzzle.goal().find(tile)?)));
    match to_go.sum::<usize>() {
        0 => true,
        cells if cells > slides => false,
        _ => Direction::ALL.into_iter().any(|slide| {
            if last == Some(slide.opposite()) || puzzle.slide(slide).is_none() {
                return false;
            }
            let is_solved = is_within(puzzle, slides - 1, Some(slide));
            puzzle.slide(slide.opposite());
            is_solved
        }),
    }
}
