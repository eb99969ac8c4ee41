//! A game as it is kept.

use std::fmt;

use chrono::{DateTime, FixedOffset, NaiveDate, Utc};
use fifteen_core::{
    Board, Game, Help, LogError, NamedGoal, Puzzle, Size, Solve, Variant, daily_puzzle,
};
use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;
use super::origin::Origin;
use super::sessions::SessionId;
use super::stars::Par;

/// A game's random name, the same on every device. Its text is 32 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub u128);

impl GameId {
    const LINEAGE_BITS: u32 = 96;

    /// The last 24 digits, which all copies of a game share.
    pub(crate) const fn lineage(self) -> u128 {
        self.0 & ((1 << Self::LINEAGE_BITS) - 1)
    }

    /// The id of another copy, with these for its first 8 digits.
    pub(crate) fn branch(self, branch: u32) -> Self {
        Self(u128::from(branch) << Self::LINEAGE_BITS | self.lineage())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&text, 16)
            .map(Self)
            .map_err(|_| "a game's id is 32 hex digits")
    }
}

/// One of the boards of a run, once it is solved. It has a record of its own, with its slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Split {
    pub id: GameId,
    pub size: Size,
    pub moves: u32,
    pub pushes: u32,
    /// From the end of the board before it.
    pub ms: u64,
}

/// One attempt at one board. A Restart leaves this record behind and begins another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub origin: Origin,
    /// The start and the goal.
    pub puzzle: Puzzle,
    /// The goal's name, unless the player gave the goal as a board.
    pub goal_name: Option<NamedGoal>,
    pub difficulty: Difficulty,
    /// When a board that can come up again by itself was dealt. What was seen of it before then is
    /// not held against this game.
    pub dealt: Option<DateTime<Utc>>,
    /// Every press, as [`Game::log`] writes it.
    pub slides: String,
    /// The time played at each press, from 0. It is empty if any of them is not known.
    pub times: Vec<u64>,
    /// The local time of the first move. Every moment is kept to the millisecond.
    pub started: Option<DateTime<FixedOffset>>,
    /// The IANA name of the zone at the first move, where the system gave one.
    pub zone: Option<String>,
    pub finished: Option<DateTime<Utc>>,
    pub played_ms: u64,
    /// How long the board was looked at, where the tiles then hide.
    pub looked_ms: u64,
    /// In a run of several boards, those before this one. The latest record stands for the whole run.
    pub earlier: Vec<Split>,
    /// Whether its run went on to another board, whose record then took over `earlier`.
    pub continued: bool,
    /// Whether the player called it done when it was not solved.
    pub missed: bool,
    /// In Speed, the session that was open at its first move.
    pub session: Option<SessionId>,
    /// All the help that had been seen for its board, by any route, before it ended.
    pub help: Help,
    /// When the latest of that was seen, if that is known.
    pub helped: Option<DateTime<Utc>>,
    /// Whether it was stored as the player's own finish before a merge told of a solution.
    pub keeps_day: bool,
    /// 1, and one more for each earlier try at its board.
    pub attempt: u32,
    /// Whether the board had been solved before this attempt ended.
    pub replay: bool,
    /// Whether the deadline passed and the player went on untimed.
    pub overtime: bool,
    /// Whether a Restart or another game displaced it unfinished.
    pub abandoned: bool,
    /// Whether a hint has been counted for the board as it stands.
    pub hinted: bool,
    /// Whether Teach me is on.
    pub tutor_on: bool,
    /// Par as it stood at the finish. A daily's is its date's, and is not kept here.
    pub par: Option<Par>,
    /// The code of the challenge that it answers.
    pub rival: Option<String>,
    /// Of a result alone, which has no slides: its count, and that of each stage by rows if they came.
    pub result_moves: u32,
    pub result_stages: Vec<u32>,
}

/// The name of a goal that has one.
pub(crate) fn goal_name(goal: &Board) -> Option<NamedGoal> {
    let is_it = |name: &NamedGoal| name.board(goal.size()).as_ref() == Some(goal);
    NamedGoal::offered(goal.size()).into_iter().find(is_it)
}

/// Different boards can share one. It is stored, so it must be the same in every version.
pub(crate) fn board_sum(puzzle: &Puzzle) -> u32 {
    let numbers = [puzzle.board(), puzzle.goal()].map(|board| board.numbers());
    checksum(numbers.into_iter().flatten().copied())
}

/// FNV-1a.
pub(crate) fn checksum(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811C_9DC5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Record {
    /// A first attempt with no moves made.
    pub fn new(id: GameId, origin: Origin, puzzle: Puzzle, goal_name: Option<NamedGoal>) -> Self {
        Self {
            id,
            origin,
            puzzle,
            goal_name,
            difficulty: Difficulty::Easy,
            dealt: None,
            slides: String::new(),
            times: Vec::new(),
            started: None,
            zone: None,
            finished: None,
            played_ms: 0,
            looked_ms: 0,
            earlier: Vec::new(),
            continued: false,
            missed: false,
            session: None,
            help: Help::default(),
            helped: None,
            keeps_day: false,
            attempt: 1,
            replay: false,
            overtime: false,
            abandoned: false,
            hinted: false,
            tutor_on: false,
            par: None,
            rival: None,
            result_moves: 0,
            result_stages: Vec::new(),
        }
    }

    /// A first attempt at a date's board.
    pub fn daily(id: GameId, date: NaiveDate) -> Self {
        Self::new(
            id,
            Origin::Daily { date },
            daily_puzzle(date),
            Some(NamedGoal::Rows),
        )
    }

    /// The same board from its start. All that was seen of it stays declared.
    pub(crate) fn retry(&self, id: GameId, origin: Origin) -> Self {
        Self {
            difficulty: self.difficulty,
            dealt: self.dealt,
            help: self.help,
            helped: self.helped,
            attempt: self.attempt.saturating_add(1),
            replay: self.replay || self.finished.is_some(),
            rival: self.rival.clone(),
            ..Self::new(id, origin, self.puzzle.clone(), self.goal_name)
        }
    }

    pub(crate) const fn is_untouched(&self) -> bool {
        self.slides.is_empty() && self.earlier.is_empty()
    }

    pub(crate) const fn is_under_way(&self) -> bool {
        !self.is_untouched() && self.finished.is_none() && !self.missed
    }

    pub(crate) fn hides_tiles(&self) -> bool {
        self.origin.variant() == Variant::Blind && self.is_under_way()
    }

    /// Whether it is under way, and has stood at a position since its start.
    pub(crate) fn has_reached(&self, wanted: &Puzzle) -> bool {
        let mut position = self.puzzle.clone();
        let slides = self.game().map(|game| game.slides()).unwrap_or_default();
        self.is_under_way()
            && slides
                .iter()
                .any(|&slide| position.slide(slide).is_some() && position == *wanted)
    }

    /// A finished game, with its times if they are known.
    pub(crate) fn solve(&self) -> Option<Solve> {
        let times =
            Some(self.times.clone()).filter(|_| self.played_ms > 0 && !self.times.is_empty());
        Solve::new(self.game().ok()?, times).ok()
    }

    /// Replays the slides.
    pub fn game(&self) -> Result<Game, LogError> {
        Game::of(self.puzzle.clone(), self.origin.variant()).with_log(&self.slides)
    }
}
