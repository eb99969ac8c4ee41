//! A game without its slides and boards.

use chrono::{DateTime, FixedOffset, Utc};
use fifteen_core::{Help, NamedGoal, Size};

use super::origin::Origin;
use super::record::{GameId, Record, Split, board_sum};
use super::sessions::SessionId;
use super::stars::Par;

/// What streaks, statistics and lists need of a game. The fields are those of [`Record`], but that
/// the size, the moves and the time of a run are those of all its boards so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    /// A stored summary keeps only its variant, its date and its event.
    pub origin: Origin,
    pub size: Size,
    /// The checksum of its start and goal. Format 2 did not store it.
    pub board: Option<u32>,
    pub goal_name: Option<NamedGoal>,
    /// How many single tiles slid, undos included unless they are free.
    pub moves: u32,
    /// The same, where a run of one direction is one. Format 2 did not store it, and gives 0.
    pub pushes: u32,
    pub started: Option<DateTime<FixedOffset>>,
    pub finished: Option<DateTime<Utc>>,
    pub played_ms: u64,
    pub looked_ms: u64,
    pub continued: bool,
    pub missed: bool,
    pub session: Option<SessionId>,
    pub help: Help,
    pub keeps_day: bool,
    pub attempt: u32,
    pub replay: bool,
    pub overtime: bool,
    pub abandoned: bool,
    pub par: Option<Par>,
}

impl Summary {
    /// Whether it is finished, or never will be.
    pub(crate) const fn has_ended(&self) -> bool {
        self.finished.is_some() || self.abandoned || self.missed
    }

    /// Whether it was finished with no solution known to have been seen, and so makes its day.
    pub(crate) const fn is_own_finish(&self) -> bool {
        self.finished.is_some() && (!self.help.solution || self.keeps_day)
    }
}

impl From<&Record> for Summary {
    fn from(record: &Record) -> Self {
        let splits = record.splits();
        let sum = |part: fn(&Split) -> u32| splits.iter().map(part).fold(0, u32::saturating_add);
        Self {
            id: record.id,
            origin: record.origin,
            size: record.size(),
            board: Some(board_sum(&record.puzzle)),
            goal_name: record.goal_name,
            moves: sum(|it| it.moves).max(record.result_moves),
            pushes: sum(|it| it.pushes),
            started: record.started,
            finished: record.finished,
            played_ms: record.played_ms.saturating_add(record.earlier_ms()),
            looked_ms: record.looked_ms,
            continued: record.continued,
            missed: record.missed,
            session: record.session,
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
