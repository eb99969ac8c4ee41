//! A finish as it is shared.

use std::time::Duration;

use chrono::NaiveDate;

use super::name::{LONGEST_NAME, plain_name};
use super::timed::Solve;
use crate::{Dated, Extra, Help, Puzzle, Variant, daily_puzzle};

/// How a board was finished, for a friend to beat. It travels in a [link](Self::link), and a daily's
/// holds no tile and no move unless it is sent [whole](Self::with_solve).
///
/// ```
/// use fifteen_core::{Score, StageOrder};
///
/// let sent = Score::daily("2026-12-31".parse()?, 81).with_stages(StageOrder::Rows, &[24, 29, 9, 15, 4]);
/// assert!(sent.code().len() <= 24);
///
/// let received = Score::find(&format!("Beat this: {}.", sent.link(Some("https://example.org/"))))?;
/// assert_eq!((received.count(), received.solve()), (81, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Score {
    pub(super) puzzle: Puzzle,
    pub(super) dated: Option<Dated>,
    pub(super) variant: Variant,
    pub(super) time: Option<Duration>,
    pub(super) count: u32,
    pub(super) stages: Option<(StageOrder, Vec<u32>)>,
    pub(super) help: Help,
    pub(super) replay: bool,
    pub(super) overtime: bool,
    pub(super) name: Option<String>,
    pub(super) solve: Option<Solve>,
    pub(super) answers: Option<u32>,
}

/// How a game is cut into stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageOrder {
    /// Rows until two are left, and then columns.
    Rows,
    /// A row and a column in turn.
    Fringe,
}

impl Score {
    /// The most characters of a name.
    pub const LONGEST_NAME: usize = LONGEST_NAME;

    /// A finish in so many moves, with nothing declared.
    pub fn new(puzzle: Puzzle, count: u32) -> Self {
        Self {
            puzzle,
            dated: None,
            variant: Variant::Usual,
            time: None,
            count,
            stages: None,
            help: Help::default(),
            replay: false,
            overtime: false,
            name: None,
            solve: None,
            answers: None,
        }
    }

    /// The same, of a date's daily.
    pub fn daily(date: NaiveDate, count: u32) -> Self {
        Self {
            dated: Some(Dated::Daily(date)),
            ..Self::new(daily_puzzle(date), count)
        }
    }

    /// The same, of a date's extra. One that is played against the clock has its time.
    pub fn extra(date: NaiveDate, count: u32, time: Option<Duration>) -> Self {
        let mut extra = Extra::of(date);
        Self {
            dated: Some(Dated::Extra(date)),
            variant: extra.kind.variant(),
            time,
            ..Self::new(extra.puzzles.swap_remove(0), count)
        }
    }

    /// The same, of a board on which [undo is free](Variant::FreeUndo).
    pub fn fewest_moves(puzzle: Puzzle, count: u32) -> Self {
        Self {
            variant: Variant::FreeUndo,
            ..Self::new(puzzle, count)
        }
    }

    /// Adds the moves of each stage, if they add up to the count.
    pub fn with_stages(mut self, order: StageOrder, moves: &[u32]) -> Self {
        let total: u64 = moves.iter().copied().map(u64::from).sum();
        self.stages = (total == u64::from(self.count)).then(|| (order, moves.to_vec()));
        self
    }

    /// Declares the help used.
    pub const fn with_help(mut self, help: Help) -> Self {
        self.help = help;
        self
    }

    /// Declares whether the sender had solved the board before.
    pub const fn with_replay(mut self, replay: bool) -> Self {
        self.replay = replay;
        self
    }

    /// Declares whether the sender finished after their deadline.
    pub const fn with_overtime(mut self, overtime: bool) -> Self {
        self.overtime = overtime;
        self
    }

    /// Adds the sender's name, as [`plain_name`] leaves it.
    pub fn with_name(mut self, name: &str) -> Self {
        self.name = plain_name(name);
        self
    }

    /// The same finish, without its presses.
    pub fn without_solve(mut self) -> Self {
        (self.solve, self.answers) = (None, None);
        self
    }

    /// Adds every press and its time, if they are of this board and this count.
    pub fn with_solve(mut self, solve: Solve) -> Self {
        let is_it =
            *solve.game().start() == self.puzzle && solve.game().count() == self.count as usize;
        self.solve = is_it.then_some(solve);
        self
    }

    /// The board and its goal. Of a relay, it is the first.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The date, if the board is a daily.
    pub const fn date(&self) -> Option<NaiveDate> {
        match self.dated {
            Some(Dated::Daily(date)) => Some(date),
            Some(Dated::Extra(_)) | None => None,
        }
    }

    /// Which puzzle of which date it is of, if of any.
    pub const fn dated(&self) -> Option<Dated> {
        self.dated
    }

    /// The rules under which it was counted.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// How long it took, if it is an extra that is played against the clock.
    pub const fn time(&self) -> Option<Duration> {
        self.time
    }

    /// The sender's moves.
    pub const fn count(&self) -> u32 {
        self.count
    }

    /// The moves of each stage. Format 1 has none, and nor has the link of a daily of thousands of moves.
    pub fn stages(&self) -> Option<(StageOrder, &[u32])> {
        self.stages
            .as_ref()
            .map(|(order, moves)| (*order, &moves[..]))
    }

    /// The help that the sender declared.
    pub const fn help(&self) -> Help {
        self.help
    }

    /// Whether the sender had solved the board before.
    pub const fn is_replay(&self) -> bool {
        self.replay
    }

    /// Whether the sender finished after their deadline.
    pub const fn is_overtime(&self) -> bool {
        self.overtime
    }

    /// The sender's name, if they gave one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The sender's presses, if it was sent whole.
    pub const fn solve(&self) -> Option<&Solve> {
        self.solve.as_ref()
    }

    /// The count that it answers, if it came as a reply in format 1.
    pub const fn answers(&self) -> Option<u32> {
        self.answers
    }
}
