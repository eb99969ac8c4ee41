//! A player's dailies, on their way to another device.

use chrono::{DateTime, FixedOffset, NaiveDate, Utc};

use super::code::{self, Format, LONGEST_BODY};
use super::dailies_format;
use crate::Help;

/// Every day's result, and a few games whole. [`Chat::read`](crate::Chat::read) finds its link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies {
    /// The player's name.
    pub name: Option<String>,
    /// The latest first, and one for each date.
    pub days: Vec<DayResult>,
    /// Those that must go on from where they stand.
    pub games: Vec<DayGame>,
}

/// What became of a day that was begun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DayResult {
    /// The daily's date.
    pub date: NaiveDate,
    /// The UTC offset at which it was begun, if that was on its own date.
    pub on_time: Option<FixedOffset>,
    /// The help that its finish declares or, with none, that has been had so far.
    pub help: Help,
    /// `None` if it has not been finished.
    pub finish: Option<DayFinish>,
}

/// A finish, without its presses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DayFinish {
    /// Its moves.
    pub count: u32,
    /// Those of each stage by rows, or none. Only the [latest days](Dailies::IN_DETAIL) carry them.
    pub stages: Vec<u32>,
    /// It arrives as the end of its second on those days, and of its hour on the others.
    pub at: DateTime<Utc>,
    /// Whether the board had been solved before.
    pub replay: bool,
    /// Whether it makes its day, though it declares a solution.
    pub keeps_day: bool,
}

/// One attempt at a daily, with all that is stored of it. Moments are to the millisecond.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DayGame {
    /// The same on every device.
    pub id: u128,
    /// The daily's date.
    pub date: NaiveDate,
    /// Every press, as [`Game::log`](crate::Game::log) writes it.
    pub slides: String,
    /// The time played at each press, in order, or none.
    pub times: Vec<u64>,
    /// The local time of the first move.
    pub started: Option<DateTime<FixedOffset>>,
    /// The name of its zone.
    pub zone: Option<String>,
    /// The moment of the last move, if it is solved.
    pub finished: Option<DateTime<Utc>>,
    /// The time played.
    pub played_ms: u64,
    /// The help that has been had.
    pub help: Help,
    /// When that last grew.
    pub helped: Option<DateTime<Utc>>,
    /// Which try at its board it is.
    pub attempt: u32,
    /// Whether it is a replay, keeps its day, is abandoned, has a hint counted and has the tutor on.
    pub flags: [bool; 5],
    /// The code of the challenge that it answers.
    pub rival: Option<String>,
}

impl Dailies {
    /// How many of the latest days carry their stages, and the second of their finish.
    pub const IN_DETAIL: usize = 14;

    /// `SITE#d=CODE`, or with no site `dailyfifteen://d/CODE`. `None` if its games are too long for a link.
    pub fn link(&self, site: Option<&str>) -> Option<String> {
        let body = Some(dailies_format::write(self)).filter(|body| body.len() <= LONGEST_BODY)?;
        Some(code::link(site, "d", &code::wrap(Format::Dailies, &body)))
    }

    pub(super) fn of_code(code: &str) -> Option<Self> {
        let (_, body) = code::unwrap(code).filter(|(format, _)| *format == Format::Dailies)?;
        dailies_format::read(body)
    }
}
