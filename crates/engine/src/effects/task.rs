//! Slow work on the whole history, which runs beside play, and what comes of it.

use super::cause::Cause;
use super::stored::{Export, Leftover};
use crate::model::{Best, GameId, Records, Summary};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    Survey(Survey),
    Export {
        file_name: String,
    },
    /// Reads and checks a file, and writes nothing.
    Import,
    /// Saves these games of Speed as a table.
    SaveSession {
        file_name: String,
        games: Vec<GameId>,
    },
}

/// A question that needs every game's summary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Survey {
    Records,
    /// Whether this game broke a record.
    NewRecord(GameId),
    /// Every first try at a scramble of Speed.
    Speed,
    /// A page of games, latest first. One past the end gives the last.
    Games {
        finished: bool,
        page: usize,
    },
}

/// The answer to the [`Survey`] of the same name.
#[derive(Clone, Debug, PartialEq)]
pub enum Findings {
    /// The most played first.
    Records(Vec<Records>),
    NewRecord(Vec<Best>),
    /// In the order in which they were begun.
    Speed(Vec<Summary>),
    Games(Listing),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub page: usize,
    /// How many games are on the pages before it, and on all pages.
    pub before: usize,
    pub all: usize,
    pub games: Vec<Summary>,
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
    Merged(Tally),
    Erased(Option<Leftover>),
    Failed(Cause),
}

/// What is known to have become of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Written,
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
}
