//! Slow work on the whole history, which runs beside play, and what comes of it.

use std::any::Any;

use fifteen_messages::Preferences;

use super::cause::Cause;
use super::stored::{Export, Leftover};
use crate::model::{GameId, Summary};

/// Ties a reply to the request that it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RequestId(pub(crate) u64);

/// Works something out from the summaries of all games, which come in any order.
pub(crate) type Summarise =
    Box<dyn FnOnce(Result<Vec<Summary>, Cause>) -> Box<dyn Any + Send> + Send>;

pub(crate) enum Task {
    Summarise(RequestId, Summarise),
    Export {
        file_name: String,
        /// Whether it goes through the share sheet.
        is_shared: bool,
    },
    /// Reads and checks a file, and writes nothing.
    Import,
    /// Saves these games of Speed as a table.
    SaveSession {
        file_name: String,
        games: Vec<GameId>,
        system: Preferences,
    },
    SaveCalendarEntry {
        file_name: String,
        text: String,
    },
}

/// What a file holds, if it is no export.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Session,
    CalendarEntry,
}

/// How an export, an import or a deletion stands.
#[derive(Clone, Debug)]
pub enum Transferred {
    /// The player chose no file.
    Cancelled,
    Importing(ImportStep),
    Exported {
        delivery: Delivery,
        games: usize,
        /// How many more were written as they stand, since they cannot be read.
        unreadable: usize,
        /// Why the file holds only the unsaved games.
        without_store: Option<Cause>,
    },
    Read(Imported),
    /// The file is no export, but has links in it.
    Links(String),
    Merged(Tally),
    Erased(Option<Leftover>),
    Failed(Cause),
}

/// What is known to have become of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Written,
    Shared,
    /// A browser was asked to download it. One inside another app may do nothing, and never says.
    Download,
}

/// So many games of so many, at each step of an import.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportStep {
    Checked(usize, usize),
    Merged(usize, usize),
    Saved(usize, usize),
}

/// A file that has been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub export: Export,
    /// How many values were not understood, and took their defaults.
    pub unknown_values: usize,
}

/// What became of an import's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    /// Those that were here, but had gone further in the file.
    pub updated: usize,
    pub already_here: usize,
    /// How many results of friends were added.
    pub of_friends: usize,
}
