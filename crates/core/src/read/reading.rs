//! A board that was read, and what was dropped or inferred on the way.

use std::fmt;

use crate::{Board, Size};

/// A board that was read, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// A sentence for each thing that was dropped or inferred. Show them to whoever gave the text.
    pub notes: Vec<String>,
    /// The same notes as data, to word in another language.
    pub noted: Vec<Note>,
}

impl Reading {
    pub(super) fn new(board: Board, noted: Vec<Note>) -> Self {
        Self {
            board,
            notes: noted.iter().map(Note::to_string).collect(),
            noted,
        }
    }

    /// Adds what was done before the rest was read.
    pub(super) fn after(mut self, note: Note) -> Self {
        self.noted.insert(0, note);
        Self::new(self.board, self.noted)
    }
}

/// Something that the reader dropped or inferred. It prints as its English sentence. Rows, columns
/// and places count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Lines with words on them were dropped, though they had numbers too.
    WordyLines,
    /// The first two numbers were taken for these sides.
    LeadingSize(Size),
    /// This number, as it was written, stood before the board and was dropped.
    LeadingNumber(String),
    /// This number, or these two, as written, stood after the board and were dropped.
    TrailingNumber(String),
    /// These numbers, as they were written, stood above the board and were dropped.
    Header(String),
    /// The first row was dropped as headings.
    HeadingRow,
    /// The first column was dropped as headings.
    HeadingColumn,
    /// The first row and the first column were dropped as headings.
    HeadingRowAndColumn,
    /// Lines of uneven length were joined into one list.
    JoinedLines,
    /// A gap in a row was taken for the blank.
    GapInRow {
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
    },
    /// The gap at this place in a flat list was taken for the blank.
    GapInList(usize),
    /// This number, the one after the last tile, was taken for the blank.
    BlankNumber(usize),
    /// The text was move letters, which were played from the goal.
    Scramble {
        /// How many single slides there were.
        moves: usize,
        /// The goal's size.
        size: Size,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WordyLines => f.write_str("Dropped the lines that have words on them."),
            Self::LeadingSize(size) => write!(
                f,
                "Read the leading {} and {} as the size, not as tiles.",
                size.width(),
                size.height()
            ),
            Self::LeadingNumber(text) => write!(
                f,
                "Dropped the leading {text}, which is not part of the board."
            ),
            Self::TrailingNumber(text) => write!(f, "Dropped {text} after the board."),
            Self::Header(text) => write!(f, "Dropped {text} above the board as a header."),
            Self::HeadingRow => f.write_str("Dropped the first row as headings."),
            Self::HeadingColumn => f.write_str("Dropped the first column as headings."),
            Self::HeadingRowAndColumn => {
                f.write_str("Dropped the first row and the first column as headings.")
            }
            Self::JoinedLines => {
                f.write_str("The lines differ in length, so they were read as one list.")
            }
            Self::GapInRow { row, column } => write!(
                f,
                "Read the gap in row {row}, column {column} as the blank."
            ),
            Self::GapInList(place) => {
                write!(f, "Read the gap at place {place} in the list as the blank.")
            }
            Self::BlankNumber(number) => write!(f, "Read {number} as the blank."),
            Self::Scramble { moves, size } => write!(
                f,
                "Read the letters as a scramble of {}, played from the {size} goal.",
                crate::share::counted(*moves, "move")
            ),
        }
    }
}
