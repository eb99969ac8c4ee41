//! Why text is not a board.

use crate::board::name;
use crate::{Direction, MovesError, Size, SizeError};

/// The most bytes that one board's text may have: 64 KiB.
pub const MAX_BOARD_TEXT: usize = 64 * 1024;

/// Why text is not a board. Rows are the board's, and count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The text is over [`MAX_BOARD_TEXT`].
    #[error("the text is over {} KiB, which is too long to be one board", MAX_BOARD_TEXT / 1024)]
    TooLong,
    /// There are no tiles in the text.
    #[error(
        "there is no board in the text: write its rows, such as 1 2 3/4 0 5, with 0 for the blank"
    )]
    Empty,
    /// The text is another program's random seed, such as `4x4#20271`.
    #[error(
        "this is another program's random seed, not a board: copy its game ID, which lists the tiles"
    )]
    Seed,
    /// One board follows another.
    #[error("the text holds more than one board")]
    Several,
    /// Boards stand beside each other, as a start and its goal may.
    #[error("the text holds more than one board, side by side: give one at a time")]
    SideBySide,
    /// Without its first number the text is one board, and without its last another.
    #[error(
        "there is one number too many, which could be the {first} at the start or the {last} at the end: take it out"
    )]
    #[non_exhaustive]
    EitherEnd {
        /// The first number, as it was written.
        first: String,
        /// The last number, as it was written.
        last: String,
    },
    /// A header says more than the board bears out.
    #[error(
        "the header {text} says more than the board shows, and may name a goal: take it out, and choose the goal"
    )]
    #[non_exhaustive]
    Header {
        /// The header, as it was written.
        text: String,
        /// The size of the board below it.
        size: Size,
    },
    /// A cell holds this error of a spreadsheet's, such as `#REF!`.
    #[error("{0} is a spreadsheet's error, and not a tile: mend that cell")]
    Spreadsheet(String),
    /// A side is too short or too long.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A flat list is not square, and no size was given.
    #[error(
        "a list of {cells} cells does not make a square board: split it into rows with / or line breaks, or give its size"
    )]
    #[non_exhaustive]
    NeedsSize {
        /// How many cells the list has.
        cells: usize,
    },
    /// A flat list does not fill the size given, or any size.
    #[error("the list has {}, {}", cells(*.found), needed(*.size))]
    #[non_exhaustive]
    Count {
        /// The size given.
        size: Option<Size>,
        /// How many cells the list has.
        found: usize,
    },
    /// The text has one size, and another was given.
    #[error("the size given is {given}, but the board is {} wide and {} high", found.width(), found.height())]
    #[non_exhaustive]
    WrongSize {
        /// The size given.
        given: Size,
        /// The size in the text.
        found: Size,
    },
    /// The rows differ in length.
    #[error("row {row} has {}, but row {other_row} has {width}", cells(*.found))]
    #[non_exhaustive]
    Ragged {
        /// The first row of an odd length.
        row: usize,
        /// Its length.
        found: usize,
        /// The first row of the commonest length.
        other_row: usize,
        /// That length.
        width: usize,
    },
    /// Every tile is there, but nothing shows where the blank is.
    #[error("the blank is missing{}: write 0 where it belongs", in_row(*.row))]
    #[non_exhaustive]
    NoBlank {
        /// The row that is a cell short, if the board is in rows.
        row: Option<usize>,
    },
    /// A cell holds neither one of the board's tiles nor a blank.
    #[error("{text:?}{} is not a tile: a {size} board has tiles 1 to {}", in_row(*.row), size.area() - 1)]
    #[non_exhaustive]
    NotATile {
        /// What the cell holds, cut short if it is long.
        text: String,
        /// Its row, if the board is in rows.
        row: Option<usize>,
        /// The size that the board was read as.
        size: Size,
    },
    /// A tile or the blank stands twice.
    #[error("{} is there a second time{}{}", name(*.repeated), in_row(*.row), and_missing(*.missing))]
    #[non_exhaustive]
    Repeated {
        /// Its number, with 0 for the blank.
        repeated: u8,
        /// The row of its second place, if the board is in rows.
        row: Option<usize>,
        /// The lowest number that is missing, if the size is known.
        missing: Option<u8>,
    },
    /// A flat list lacks a tile.
    #[error("tile {0} is missing")]
    Missing(u8),
    /// A number, such as a count, and then one board after another.
    #[error("the text is a list of several boards")]
    List,
    /// Two different signs stand for the blank.
    #[error(
        "both {} and {} were taken for the blank: a board has only one, and its tiles count from 1",
        sign(.first.as_deref()), sign(.second.as_deref())
    )]
    #[non_exhaustive]
    TwoBlanks {
        /// The first sign as it was written, or `None` for a gap.
        first: Option<String>,
        /// The second sign as it was written, or `None` for a gap.
        second: Option<String>,
    },
    /// The text is move letters, with a slip in them.
    #[error(transparent)]
    Moves(#[from] MovesError),
    /// A scramble's move cannot be made.
    #[error(
        "move {number} of the scramble cannot be made from the {size} goal: no tile can slide {direction}, and a letter names the way that the tile goes"
    )]
    #[non_exhaustive]
    Slide {
        /// Its place among the single slides, from 1.
        number: usize,
        /// The way that no tile could go.
        direction: Direction,
        /// The goal's size.
        size: Size,
    },
}

fn sign(text: Option<&str>) -> String {
    text.map_or_else(|| "a gap".to_owned(), |text| format!("{text:?}"))
}

fn cells(count: usize) -> String {
    crate::share::counted(count, "cell")
}

fn needed(size: Option<Size>) -> String {
    match size {
        Some(size) => format!("but a {size} board has {}", size.area()),
        None => "which do not make a board with sides from 2 to 10".to_owned(),
    }
}

fn in_row(row: Option<usize>) -> String {
    row.map(|row| format!(" in row {row}")).unwrap_or_default()
}

fn and_missing(number: Option<u8>) -> String {
    number
        .map(|number| format!(", and {} is missing", name(number)))
        .unwrap_or_default()
}
