//! What passes between the engine and its storage.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use fifteen_core::{Dated, Puzzle};

use super::cause::Cause;
use crate::model::{
    Bookmarks, Few, Friends, GameId, Guidance, Notebook, Photo, Progress, Record, Scan, Settings,
    Summary,
};

/// All that start-up reads. It grows with the days played, friends' results and the drills cleared, and not with the games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stored {
    pub settings: Settings,
    pub progress: Progress,
    pub bookmarks: Bookmarks,
    /// The bookmarked games, the attempts at the date that a launch would open, and those unfinished since yesterday.
    pub games: Vec<Record>,
    /// The games in play that stay out of the history, by the names of their slots.
    pub unlisted: Few<String, Record>,
    /// And extras.
    pub dailies: Vec<Summary>,
    /// The proved pars of dailies: a cache.
    pub pars: BTreeMap<NaiveDate, u32>,
    pub photo: Option<Photo>,
    pub guidance: Option<Guidance>,
    pub scan: Option<Scan>,
    pub notebook: Notebook,
    pub friends: Friends,
}

/// One write. Each replaces what was stored under the same name.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Game(Box<Record>),
    /// Removes a game that has no moves, or that now has another id.
    Forget(GameId),
    Unlisted(String, Box<Record>),
    Settings(Settings),
    Progress(Progress),
    Bookmarks(Bookmarks),
    Par(NaiveDate, u32),
    Photo(Photo),
    Guidance(Option<Box<Guidance>>),
    Scan(Option<Scan>),
    Notebook(Notebook),
    Friends(Friends),
}

impl From<Record> for Change {
    fn from(record: Record) -> Self {
        Self::Game(Box::new(record))
    }
}

/// A quick read of a few records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    /// Every record at a board, with the daily or the extra that it is, if that is known.
    Board(Puzzle, Option<Dated>),
    /// The same, for the board of this game.
    Game(GameId),
    /// These alone.
    Games(Vec<GameId>),
}

/// A whole history with its settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Export {
    pub settings: Settings,
    pub progress: Progress,
    pub games: Vec<Record>,
    pub notebook: Notebook,
    pub friends: Friends,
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
