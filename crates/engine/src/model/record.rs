//! A game as it is stored and exported.

use std::fmt;

use chrono::{DateTime, FixedOffset, NaiveDate, Utc};
use fifteen_core::{Board, Game, Help, LogError, NamedGoal, Puzzle, Solve};
use fifteen_messages::{Phrase, m};
use serde::{Deserialize, Serialize};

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

/// Where a game's board came from.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// A date's board.
    Daily,
    /// A random board from New game.
    Free,
    /// A board that the player brought. It counts for nothing, so it stands in for an unknown kind.
    #[default]
    Pasted,
    /// A position from an earlier game.
    Practice,
    /// A step of the picture puzzle.
    Picture,
    WarmUp,
    Drill,
    /// A scramble against the clock.
    Speed,
}

impl Kind {
    /// Whether it is played with no count, clock or stars.
    pub(crate) const fn is_gentle(self) -> bool {
        matches!(self, Self::Picture | Self::WarmUp)
    }

    pub(crate) const fn has_par(self) -> bool {
        matches!(
            self,
            Self::Daily | Self::Free | Self::Pasted | Self::Practice
        )
    }

    /// Whether its games go into the history.
    pub(crate) const fn is_kept(self) -> bool {
        !matches!(self, Self::WarmUp | Self::Drill)
    }
}

/// How long a game may take.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn title(self) -> Phrase {
        match self {
            Self::Easy => m::EASY,
            Self::Medium => m::MEDIUM,
            Self::Hard => m::HARD,
        }
    }

    pub const fn description(self) -> Phrase {
        match self {
            Self::Easy => m::EASY_DESCRIPTION,
            Self::Medium => m::MEDIUM_DESCRIPTION,
            Self::Hard => m::HARD_DESCRIPTION,
        }
    }

    pub(crate) const fn deadline_ms(self) -> Option<u64> {
        match self {
            Self::Easy => None,
            Self::Medium => Some(60 * 60_000),
            Self::Hard => Some(45 * 60_000),
        }
    }
}

/// One attempt at one board. A Restart leaves this record behind and begins another.
///
/// Only its id, puzzle and slides must be there to be read, so a later format can add any field
/// that has a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub id: GameId,
    #[serde(default)]
    pub kind: Kind,
    /// The daily's date. Only a daily has one.
    pub date: Option<NaiveDate>,
    /// The start and the goal.
    pub puzzle: Puzzle,
    /// The goal's name, unless the player gave the goal as a board.
    pub goal_name: Option<NamedGoal>,
    #[serde(default)]
    pub difficulty: Difficulty,
    /// Every press, as [`Game::log`] writes it.
    pub slides: String,
    /// The time played at each press, from 0. It is empty if any of them is not known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub times: Vec<u64>,
    /// The local time of the first move. Kept to the millisecond, as is `finished`.
    pub started: Option<DateTime<FixedOffset>>,
    /// The IANA name of the zone at the first move, where the system gave one.
    pub zone: Option<String>,
    pub finished: Option<DateTime<Utc>>,
    #[serde(default)]
    pub played_ms: u64,
    /// The help used in this attempt and in those that it restarted.
    #[serde(default)]
    pub help: Help,
    /// When its help last grew, if that is known. A merge needs it, to tell help that came after
    /// another copy's finish.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub helped: Option<DateTime<Utc>>,
    /// 1, and one more for each Restart.
    #[serde(default = "first")]
    pub attempt: u32,
    /// Whether the board had been solved before this attempt ended.
    #[serde(default)]
    pub replay: bool,
    /// Whether the deadline passed and the player went on untimed.
    #[serde(default)]
    pub overtime: bool,
    /// Whether a Restart or another game displaced it unfinished.
    #[serde(default)]
    pub abandoned: bool,
    /// Whether a hint has been counted for the board as it stands.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hinted: bool,
    /// Whether Teach me is on. It is help only once a move has been made with it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tutor_on: bool,
    /// Par as it stood at the finish. A daily's is its date's, and is not kept here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<Par>,
    /// Its place among boards that come in order, from 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: usize,
    /// Whether a picture puzzle is of the player's photo.
    #[serde(default, skip_serializing_if = "is_default")]
    pub photo: bool,
    /// The code of the challenge that it answers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<String>,
}

/// The name of a goal that has one.
pub(crate) fn goal_name(goal: &Board) -> Option<NamedGoal> {
    let is_it = |name: &NamedGoal| name.board(goal.size()).as_ref() == Some(goal);
    NamedGoal::offered(goal.size()).into_iter().find(is_it)
}

/// The help of someone who has had each of these.
pub(crate) fn both_helps(mut help: Help, other: Help) -> Help {
    help.hints = help.hints.max(other.hints);
    help.tutor |= other.tutor;
    help.solution |= other.solution;
    help
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

const fn first() -> u32 {
    1
}

impl Record {
    /// A first attempt with no moves made and no deadline.
    pub fn new(id: GameId, kind: Kind, puzzle: Puzzle, goal_name: Option<NamedGoal>) -> Self {
        Self {
            id,
            kind,
            date: None,
            puzzle,
            goal_name,
            difficulty: Difficulty::Easy,
            slides: String::new(),
            times: Vec::new(),
            started: None,
            zone: None,
            finished: None,
            played_ms: 0,
            help: Help::default(),
            helped: None,
            attempt: 1,
            replay: false,
            overtime: false,
            abandoned: false,
            hinted: false,
            tutor_on: false,
            par: None,
            step: 0,
            photo: false,
            rival: None,
        }
    }

    /// A first attempt at a date's board.
    pub fn daily(id: GameId, date: NaiveDate) -> Self {
        let puzzle = fifteen_core::daily_puzzle(date);
        Self {
            date: Some(date),
            ..Self::new(id, Kind::Daily, puzzle, Some(NamedGoal::Rows))
        }
    }

    /// A finished game, with its times if they are known.
    pub(crate) fn solve(&self) -> Option<Solve> {
        let times =
            Some(self.times.clone()).filter(|_| self.played_ms > 0 && !self.times.is_empty());
        Solve::new(self.game().ok()?, times).ok()
    }

    /// Someone else's solve against the clock, to look at.
    pub(crate) fn of_solve(id: GameId, solve: &Solve) -> Self {
        let (start, times) = (solve.game().start(), solve.times().unwrap_or_default());
        Self {
            slides: solve.game().log(),
            times: times.to_vec(),
            played_ms: times.last().copied().unwrap_or(0),
            ..Self::new(id, Kind::Speed, start.clone(), goal_name(start.goal()))
        }
    }

    /// Replays the slides.
    pub fn game(&self) -> Result<Game, LogError> {
        Game::from_log(self.puzzle.clone(), &self.slides)
    }
}
