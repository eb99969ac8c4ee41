//! The steps in turn, for each way of taking the text, until one gives a board.

use super::error::{MAX_BOARD_TEXT, ReadError};
use super::lines::{self, Pass};
use super::reading::{Note, Reading};
use super::tiles::Known;
use super::words::{Divider, Word, is_packed_cell};
use super::{left_out, margins, rows, words};
use crate::Size;

/// Reads a board from rows, a list, a table, a drawing or a piece of code.
///
/// `size` shapes a flat list, which must otherwise be square. Text in rows must agree with it.
///
/// ```
/// use fifteen_core::read_board;
///
/// let reading = read_board("start = [[1, 2, 3], [4, None, 5]]", None)?;
/// assert_eq!(reading.board.to_string(), "1 2 3/4 0 5");
///
/// let refusal = read_board("1 2 3\n4 0 4", None).unwrap_err();
/// assert_eq!(
///     refusal.to_string(),
///     "tile 4 is there a second time in row 2, and tile 5 is missing"
/// );
/// # Ok::<(), fifteen_core::ReadError>(())
/// ```
///
/// # Errors
/// If the text is not one board, or could be more than one.
pub fn read_board(text: &str, size: Option<Size>) -> Result<Reading, ReadError> {
    let given = size;
    read_known(
        text,
        Known {
            given,
            ..Known::default()
        },
    )
}

pub(super) fn read_known(text: &str, known: Known) -> Result<Reading, ReadError> {
    if text.len() > MAX_BOARD_TEXT {
        return Err(ReadError::TooLong);
    }
    let text = lines::rejoined(words::plain(text));
    let reading = first_reading(&text, known)?;
    let refusal = text
        .lines()
        .find_map(|line| left_out::refusal(line, &reading.board, known));
    refusal.map_or(Ok(reading), Err)
}

fn read_in(text: &str, pass: Pass, known: Known) -> Result<Reading, ReadError> {
    let (lines, stated) = lines::find(text, pass);
    margins::read(rows::split(&lines), Known { stated, ..known })
}

fn first_reading(text: &str, known: Known) -> Result<Reading, ReadError> {
    let read = |pass| read_in(text, pass, known);
    let refusal = match read(Pass::Usual) {
        Ok(reading) if reading.notes.is_empty() => return Ok(reading),
        // What was inferred may only have made up for a `#` that was the blank.
        Ok(reading) => {
            let plainer = read(Pass::HashIsAMark)
                .ok()
                .filter(|other| other.notes.is_empty());
            return Ok(plainer.unwrap_or(reading));
        }
        Err(
            sure @ (ReadError::Several
            | ReadError::List
            | ReadError::SideBySide
            | ReadError::Spreadsheet(_)),
        ) => return Err(sure),
        Err(refusal) => refusal,
    };
    if let Ok(reading) = read(Pass::HashIsAMark) {
        return Ok(reading);
    }
    if let Ok(reading) = read(Pass::BareLinesOnly) {
        return Ok(reading.after(Note::WordyLines));
    }
    match read(Pass::DotsDivide) {
        Err(cause) if cause == ReadError::Empty || refusal != ReadError::Empty => {}
        outcome => return outcome,
    }
    let packed = read(Pass::RunTogether).or_else(|cause| {
        let marked = with_stray_as_blank(text).ok_or(cause.clone())?;
        // `v123` is more often a name than a board.
        let reading = read_in(&marked, Pass::RunTogether, known).ok();
        reading.filter(|it| it.board.size().area() > 4).ok_or(cause)
    });
    match packed {
        Err(_) if is_seed(text) => Err(ReadError::Seed),
        Err(_) if !looks_run_together(text) => Err(refusal),
        outcome => outcome,
    }
}

/// Marks as the blank the one character among packed tiles that is no tile, as in `1234567G8`.
fn with_stray_as_blank(text: &str) -> Option<String> {
    let parts = |letter| letter == '\n' || Divider::of(letter).is_some();
    let strays = |word: &str| word.matches(|letter| !is_packed_cell(letter)).count();
    let is_packed =
        |word: &&str| word.contains(|it: char| it.is_ascii_digit()) && strays(word) == 1;
    let mut words = text.split(parts).filter(is_packed);
    let word = words.next().filter(|_| words.next().is_none())?;
    Some(text.replacen(
        word,
        &word.replace(|letter| !is_packed_cell(letter), "_"),
        1,
    ))
}

fn is_seed(text: &str) -> bool {
    text.trim().split_once('#').is_some_and(|(size, seed)| {
        size.parse::<Size>().is_ok() && !seed.is_empty() && !seed.contains(char::is_whitespace)
    })
}

/// Whether the cells, taken as words, are mostly too long to be tiles.
fn looks_run_together(text: &str) -> bool {
    let cells = |pass| {
        lines::find(text, pass)
            .0
            .into_iter()
            .flat_map(|line| line.words)
    };
    let is_long = |word: &Word| word.text.len() > 2 && !word.text.contains('.');
    let long = cells(Pass::Usual).filter(is_long).count();
    2 * long >= cells(Pass::Usual).count() && cells(Pass::RunTogether).count() > 3
}
