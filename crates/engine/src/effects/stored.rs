//! What passes between the engine and its storage.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::cause::Cause;
use crate::model::{
    Bookmarks, GameId, Notebook, Photo, Progress, Record, Settings, Summary, Unlisted,
};

/// All that start-up reads. It grows with the days played and the drills cleared, and not with the games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stored {
    pub settings: Settings,
    pub progress: Progress,
    pub bookmarks: Bookmarks,
    /// The bookmarked games, and the attempts at the date that a launch would open.
    pub games: Vec<Record>,
    pub unlisted: Vec<Unlisted>,
    pub dailies: Vec<Summary>,
    /// The proved pars of dailies: a cache.
    pub pars: BTreeMap<NaiveDate, u32>,
    pub photo: Option<Photo>,
    pub notebook: Notebook,
}

/// One write. Each replaces what was stored under the same name.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Game(Box<Record>),
    /// Removes a game that has no moves, or that now has another id.
    Forget(GameId),
    Unlisted(Box<Unlisted>),
    Settings(Settings),
    Progress(Progress),
    Bookmarks(Bookmarks),
    Par(NaiveDate, u32),
    Photo(Photo),
    Notebook(Notebook),
}

impl From<Record> for Change {
    fn from(record: Record) -> Self {
        Self::Game(Box::new(record))
    }
}

/// A quick read of every attempt at one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Daily(NaiveDate),
    /// The board of this game.
    Game(GameId),
    /// Any board but a daily, by its checksum.
    Board(u32),
}

/// Why a [`Query`] is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// To put the new day's board on show, whatever page is open.
    NewDay,
    /// To have its texts ready to send.
    Share,
    Review,
    Study,
    /// To answer a challenge with.
    Answer,
}

/// A whole history with its settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Export {
    pub settings: Settings,
    pub progress: Progress,
    pub games: Vec<Record>,
    pub notebook: Notebook,
}

/// Why a save failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotSaved {
    pub cause: Cause,
    /// Whether what waits is the player's own work, and not only where they were.
    pub holds_play: bool,
}

/// What a deletion could not remove, once it had removed the games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leftover {
    pub file: String,
    pub cause: Cause,
}
