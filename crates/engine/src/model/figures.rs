//! A player's records at one size and goal.

use fifteen_core::{NamedGoal, Size};

/// Times are in milliseconds.
#[derive(Clone, Debug, PartialEq)]
pub struct Records {
    pub size: Size,
    pub goal: NamedGoal,
    pub attempts: usize,
    pub solved: usize,
    pub best_time: Option<u64>,
    pub fewest_moves: Option<u64>,
    pub moves_a_second: Option<f64>,
    pub averages: [Average; 2],
}

/// The mean time of some attempts in a row, without the best and the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    pub of: usize,
    pub latest: Latest,
    pub best: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Latest {
    /// So many more attempts are needed.
    ToGo(usize),
    TooManyAbandoned,
    Time(u64),
}

/// A figure in which a record can be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    Time,
    Moves,
    AverageOf(usize),
    /// The highest par that has been made, in which more is better.
    Par,
}
