//! A game without its slides and boards.

use chrono::{DateTime, FixedOffset, Utc};
use fifteen_core::{Help, NamedGoal, Size};

use super::origin::Origin;
use super::record::{GameId, Record, board_sum};
use super::stars::Par;

/// What streaks, statistics and lists need of a game. The fields are those of [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    /// A stored summary keeps only its variant and its date.
    pub origin: Origin,
    pub size: Size,
    /// The checksum of its start and goal. Format 2 did not store it.
    pub board: Option<u32>,
    pub goal_name: Option<NamedGoal>,
    /// How many single tiles slid, undos included.
    pub moves: u32,
    pub started: Option<DateTime<FixedOffset>>,
    pub finished: Option<DateTime<Utc>>,
    pub played_ms: u64,
    pub help: Help,
    pub keeps_day: bool,
    pub attempt: u32,
    pub replay: bool,
    pub overtime: bool,
    pub abandoned: bool,
    pub par: Option<Par>,
}

impl Summary {
    /// Whether it was finished with no solution known to have been seen, and so makes its day.
    pub(crate) const fn is_own_finish(&self) -> bool {
        self.finished.is_some() && (!self.help.solution || self.keeps_day)
    }
}

impl From<&Record> for Summary {
    fn from(record: &Record) -> Self {
        Self {
            id: record.id,
            origin: record.origin,
            size: record.puzzle.size(),
            board: Some(board_sum(&record.puzzle)),
            goal_name: record.goal_name,
            moves: count(&record.slides).max(record.result_moves),
            started: record.started,
            finished: record.finished,
            played_ms: record.played_ms,
            help: record.help,
            keeps_day: record.keeps_day,
            attempt: record.attempt,
            replay: record.replay,
            overtime: record.overtime,
            abandoned: record.abandoned,
            par: record.par,
        }
    }
}

/// Counts a log's tiles without replaying it: this runs at every move.
fn count(slides: &str) -> u32 {
    let tiles = |byte: u8| match byte {
        b'1'..=b'9' => u32::from(byte - b'1'),
        _ => u32::from(byte.is_ascii_alphabetic()),
    };
    slides.bytes().map(tiles).fold(0, u32::saturating_add)
}
