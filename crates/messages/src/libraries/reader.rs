//! What the board reader assumed, and why it refused. A row of 0 is that of a flat list.

use fifteen_core::{DecodeError, MAX_BOARD_TEXT, MovesError, Note, ReadError, SizeError};

use crate::{Message, m};

#[rustfmt::skip]
impl From<Note> for Message {
    fn from(note: Note) -> Self {
        match note {
            Note::WordyLines => m::NOTE_WORDY_LINES.into(),
            Note::LeadingSize(size) =>
                m::NoteLeadingSize { width: size.width().into(), height: size.height().into() }.into(),
            Note::LeadingNumber(text) => m::NoteLeadingNumber { text }.into(),
            Note::TrailingNumber(text) => m::NoteTrailingNumber { text }.into(),
            Note::Header(text) => m::NoteHeader { text }.into(),
            Note::HeadingRow => m::NOTE_HEADING_ROW.into(),
            Note::HeadingColumn => m::NOTE_HEADING_COLUMN.into(),
            Note::HeadingRowAndColumn => m::NOTE_HEADING_ROW_AND_COLUMN.into(),
            Note::JoinedLines => m::NOTE_JOINED_LINES.into(),
            Note::GapInRow { row, column } => m::NoteGapInRow { row, column }.into(),
            Note::GapInList(number) => m::NoteGapInList { number }.into(),
            Note::BlankNumber(number) => m::NoteBlankNumber { number }.into(),
            Note::Scramble { moves, size } => m::NoteScramble { moves, size }.into(),
            other => other.to_string().into(),
        }
    }
}

#[rustfmt::skip]
impl From<ReadError> for Message {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::TooLong => m::ReadTooLong { limit: MAX_BOARD_TEXT / 1024 }.into(),
            ReadError::Empty => m::READ_EMPTY.into(),
            ReadError::Seed => m::READ_SEED.into(),
            ReadError::Several => m::READ_SEVERAL.into(),
            ReadError::List => m::READ_LIST.into(),
            ReadError::SideBySide => m::READ_SIDE_BY_SIDE.into(),
            ReadError::EitherEnd { first, last, .. } =>
                m::ReadEitherEnd { first: first.into(), second: last.into() }.into(),
            ReadError::Header { text, .. } => m::ReadHeader { text }.into(),
            ReadError::Spreadsheet(text) => m::ReadSpreadsheet { text }.into(),
            ReadError::Size(error) => error.into(),
            ReadError::Moves(error) => error.into(),
            ReadError::NeedsSize { cells, .. } => m::ReadNeedsSize { cells }.into(),
            ReadError::Count { size: None, found: cells, .. } => m::ReadFitsNoSize { cells }.into(),
            ReadError::Count { size: Some(size), found: cells, .. } =>
                m::ReadCount { cells, size, total: size.area() }.into(),
            ReadError::WrongSize { given: size, found, .. } =>
                m::ReadWrongSize { size, width: found.width().into(), height: found.height().into() }.into(),
            ReadError::Ragged { row, found: cells, other_row, width, .. } =>
                m::ReadRagged { row, cells, other_row, width }.into(),
            ReadError::NoBlank { row, .. } => m::ReadNoBlank { row: row.unwrap_or(0) }.into(),
            ReadError::NotATile { text, row, size, .. } =>
                m::ReadNotATile { text: quoted(&text, '"'), row: row.unwrap_or(0), size, total: size.area() - 1 }.into(),
            ReadError::Repeated { repeated, row, missing, .. } => {
                let (number, row) = (repeated.into(), row.unwrap_or(0));
                match missing {
                    Some(missing) => m::ReadRepeatedAndMissing { number, row, missing: missing.into() }.into(),
                    None => m::ReadRepeated { number, row }.into(),
                }
            }
            ReadError::Missing(number) => m::ReadMissing { number: number.into() }.into(),
            ReadError::TwoBlanks { first, second, .. } =>
                m::ReadTwoBlanks { first: sign(first), second: sign(second) }.into(),
            ReadError::Slide { number, direction, size, .. } => m::ReadSlide { number, direction, size }.into(),
            other => other.to_string().into(),
        }
    }
}

impl From<SizeError> for Message {
    fn from(error: SizeError) -> Self {
        match error {
            SizeError::OutOfRange { width, height } => {
                m::ReadSizeOutOfRange { width, height }.into()
            }
            SizeError::Unreadable => m::READ_SIZE_UNREADABLE.into(),
            other => other.to_string().into(),
        }
    }
}

impl From<MovesError> for Message {
    fn from(error: MovesError) -> Self {
        match error {
            MovesError::Letter(letter) => m::ReadNotAMove {
                text: quoted(&letter.to_string(), '\''),
            }
            .into(),
            MovesError::Word(word) => m::ReadNotAMove {
                text: quoted(&word, '"'),
            }
            .into(),
            MovesError::Repeat => m::READ_REPEAT.into(),
            other => other.to_string().into(),
        }
    }
}

impl From<DecodeError> for Message {
    fn from(_: DecodeError) -> Self {
        m::READ_NOT_TEXT.into()
    }
}

fn sign(text: Option<String>) -> Message {
    text.map_or(m::READ_A_GAP.into(), |text| quoted(&text, '"').into())
}

/// With control characters written out. The published site has no `Debug` to do that.
fn quoted(text: &str, mark: char) -> String {
    let mut quoted = String::from(mark);
    for letter in text.chars() {
        if letter.is_control() || letter == mark || letter == '\\' {
            quoted.extend(letter.escape_default());
        } else {
            quoted.push(letter);
        }
    }
    quoted.push(mark);
    quoted
}
