//! Step four: numbers that stand around a board and are no part of it.

use std::ops::Range;

use super::error::ReadError;
use super::header::{is_accounted_for, is_blank};
use super::reading::{Note, Reading};
use super::rows::{Row, without_decoration};
use super::tiles::{Known, board, has_sides};
use super::words::{Meaning, Word};
use crate::Size;

/// Reads rows as one board, or finds the refusal that tells most.
pub(super) fn read(written: Vec<Row>, known: Known) -> Result<Reading, ReadError> {
    if let Some(fault) = words(&written).find(|word| word.meaning == Meaning::Fault) {
        return Err(ReadError::Spreadsheet(fault.excerpt()));
    }
    let rows = without_decoration(written.clone());
    let marks = words(&written).filter(|word| word.meaning == Meaning::Mark);
    trimmed(&rows, known).map_err(|refusal| match board(&written, known) {
        _ if holds_several(&rows, known) => match rows[0].len() {
            1 => ReadError::List,
            _ => ReadError::Several,
        },
        _ if stand_side_by_side(&rows) => ReadError::SideBySide,
        // One symbol that fills a cell is no bullet or border.
        Err(blanks @ ReadError::TwoBlanks { .. }) if marks.count() == 1 => blanks,
        _ => refusal,
    })
}

fn words<'a>(rows: &[Row<'a>]) -> impl Iterator<Item = Word<'a>> {
    rows.iter()
        .flat_map(|row| &row.entries)
        .map(|entry| entry.word)
}

/// Reads rows as they stand, or else without a margin, which it notes. Margins that would leave
/// different boards are refused.
fn trimmed(rows: &[Row], known: Known) -> Result<Reading, ReadError> {
    let refusal = match board(rows, known) {
        // A whole board that only lacks a size might also be a numbered, smaller one: never guess.
        settled @ (Ok(_) | Err(ReadError::NeedsSize { .. } | ReadError::Empty)) => return settled,
        Err(refusal) => refusal,
    };
    let (mut found, mut sure_refusal) = (None::<Reading>, None);
    let ends = [[true, false], [false, true], [true, true]].map(|cut| ends(rows, cut));
    let trims = [size_line(rows), header(rows), footer(rows)].into_iter();
    for trim in trims.chain(ends).chain(headings(rows)).flatten() {
        let read = board(&trim.rows, known)
            .map(|read| Reading::new(read.board, [trim.notes, read.noted].concat()));
        match read {
            Ok(reading) if suits(rows, &reading, known) => {
                let first = found.get_or_insert_with(|| reading.clone());
                return match (&first.noted[0], &reading.noted[0]) {
                    _ if first.board == reading.board => continue,
                    (Note::LeadingNumber(first), Note::TrailingNumber(last)) => {
                        let (first, last) = (first.clone(), last.clone());
                        Err(ReadError::EitherEnd { first, last })
                    }
                    _ => Err(refusal),
                };
            }
            Ok(Reading { board, noted, .. }) => {
                let size = board.size();
                if let Some(Note::Header(text)) = noted.into_iter().next()
                    && !words(above(rows)).all(|word| is_in_next_row(word, size))
                {
                    sure_refusal = Some(ReadError::Header { text, size });
                }
            }
            Err(cause) if trim.is_sure && cause != ReadError::Empty => {
                sure_refusal.get_or_insert(cause);
            }
            Err(_) => {}
        }
    }
    found.ok_or(sure_refusal.unwrap_or(refusal))
}

/// Whether the uncut rows agree with what was read without a margin.
fn suits(rows: &[Row], reading: &Reading, known: Known) -> bool {
    let (board, size, noted) = (&reading.board, reading.board.size(), &reading.noted);
    let last_is_apart = ends_apart(rows)[1];
    // A number that is cut from a list leaves no gap, and with two guesses a row such as
    // `7 1 2 3 4` would pass for a board.
    let is_plain = !noted.iter().any(|note| matches!(note, Note::GapInList(_)));
    noted.iter().all(|note| match note {
        Note::LeadingSize(sides) => has_sides(size, *sides),
        Note::Header(_) => is_accounted_for(&Vec::from_iter(words(above(rows))), board, known),
        // Too few numbers to head the columns are a header.
        Note::HeadingRow => {
            rows[0].len() >= size.width().into() || !rows[0].entries[0].word.is_number()
        }
        Note::LeadingNumber(_) => {
            rows[0].len() == 1 || is_plain && (size.area() > 4 || noted.len() == 1)
        }
        Note::TrailingNumber(text) if text.contains(' ') => is_blank(
            &Vec::from_iter(text.split(' ').flat_map(str::parse)),
            board.blank(),
        ),
        Note::TrailingNumber(_) => words(rows).last().is_some_and(|last| {
            // It may be a tile in a row that is too long, or begin a row that is cut short.
            let may_be_tile = match size.width() == size.height() {
                true => !last_is_apart && last.meaning == Meaning::Number(size.area() as u32),
                false => is_in_next_row(last, size),
            };
            (last_is_apart && noted.len() == 1 || size.area() > 4)
                && (is_plain || rows.len() > 1)
                && !(may_be_tile && rows.len() > 1)
        }),
        _ => true,
    })
}

/// The tiles that one more row would add to a board.
pub(super) fn next_row(size: Size) -> Range<u32> {
    size.area() as u32..size.area() as u32 + u32::from(size.width())
}

fn is_in_next_row(word: Word, size: Size) -> bool {
    matches!(word.meaning, Meaning::Number(number) if next_row(size).contains(&number))
}

/// Rows with a margin cut off.
struct Trim<'a> {
    rows: Vec<Row<'a>>,
    notes: Vec<Note>,
    /// Whether the margin is plainly one, so that a fault in the rest is the fault to report.
    is_sure: bool,
}

impl<'a> Trim<'a> {
    fn new(rows: &[Row<'a>], note: Note, is_sure: bool) -> Self {
        Self {
            rows: rows.to_vec(),
            notes: vec![note],
            is_sure,
        }
    }
}

fn excerpts(rows: &[Row]) -> String {
    Vec::from_iter(words(rows).map(|word| word.excerpt())).join(" ")
}

/// A first line such as `4 4` or `4 x 4`, with the sides in either order.
fn size_line<'a>(rows: &[Row<'a>]) -> Option<Trim<'a>> {
    let words: Vec<&str> = words(rows.get(..1)?).map(|word| word.text).collect();
    let ([first, second] | [first, "x" | "X", second]) = words[..] else {
        return None;
    };
    let note = Note::LeadingSize(Size::new(first.parse().ok()?, second.parse().ok()?).ok()?);
    // Above two rows of three, two numbers may as well be a row that lacks a cell.
    let is_sure = rows.get(1)?.len() > rows[0].len() && [rows.len(), rows[1].len()] != [3, 3];
    Some(Trim::new(&rows[1..], note, is_sure))
}

/// The short lines at the top.
fn above<'a, 'b>(rows: &'b [Row<'a>]) -> &'b [Row<'a>] {
    let width = rows.iter().map(Row::len).max().unwrap_or(0);
    let is_short = |row: &&Row| row.len() < width && row.len() <= 3;
    &rows[..rows.iter().take_while(is_short).count()]
}

/// A few numbers on short lines above the board.
fn header<'a>(rows: &[Row<'a>]) -> Option<Trim<'a>> {
    let (header, rest) = rows.split_at(above(rows).len());
    let tells_of_it = |word: Word| {
        matches!(word.meaning, Meaning::Number(number)
            if [rest.len(), rest.len().pow(2) - 1].contains(&(number as usize)))
    };
    (2..=5).contains(&words(header).count()).then(|| {
        let is_square = rest.iter().all(|row| row.len() == rest.len());
        let is_sure = is_square && words(header).any(tells_of_it);
        Trim::new(rest, Note::Header(excerpts(header)), is_sure)
    })
}

/// Two numbers after the board, which may be the blank's row and column.
fn footer<'a>(rows: &[Row<'a>]) -> Option<Trim<'a>> {
    let (rest, last) = rows.split_at(rows.len().checked_sub(1)?);
    (last[0].len() == 2 && rows[0].len() > 2)
        .then(|| Trim::new(rest, Note::TrailingNumber(excerpts(last)), false))
}

/// Whether the first number, and the last, are set apart from the cells by how they are written.
fn ends_apart(rows: &[Row]) -> [bool; 2] {
    let is_column = rows.iter().all(|row| row.len() == 1);
    [(rows.first(), 0), (rows.last(), 1)].map(|(row, end)| {
        row.is_some_and(|row| row.ends_apart[end] || row.len() == 1 && !is_column)
    })
}

/// One number before the board, such as its side or its place in a list, one after it, such as the
/// length of its solution, or both.
fn ends<'a>(rows: &[Row<'a>], [leads, trails]: [bool; 2]) -> Option<Trim<'a>> {
    let all: Vec<Word> = words(rows).collect();
    let [first, second, .., next_to_last, last] = all[..] else {
        return None;
    };
    let apart = ends_apart(rows);
    // Where the same tile stands at both ends, two numbers at one end would leave a board too.
    let could_shift = !apart[0] && first.meaning == next_to_last.meaning
        || !apart[1] && second.meaning == last.meaning;
    let is_the_only_zero = |word: Word| {
        word.meaning == Meaning::Number(0)
            && all.iter().filter(|it| it.meaning == word.meaning).count() == 1
    };
    // A packed board's first or last character is no number by itself.
    let touch = |left: Word, right: Word, row: &Row| row.len() > 1 && left.end() == right.start;
    if apart == [!leads, !trails] && leads != trails
        || leads && touch(first, second, &rows[0])
        || trails && touch(next_to_last, last, rows.last()?)
        || trails && (!last.is_number() || is_the_only_zero(last) || leads && could_shift)
    {
        return None;
    }
    let (mut rest, mut notes) = (rows.to_vec(), Vec::new());
    if leads {
        rest[0].entries.remove(0);
        notes.push(Note::LeadingNumber(first.excerpt()));
    }
    if trails {
        rest.last_mut()?.entries.pop();
        notes.push(Note::TrailingNumber(last.excerpt()));
    }
    // In rows, dropping a cell must not open a gap for the blank to be read into.
    let width = rest.iter().map(Row::len).max()?;
    let has_gap = |row: &Row| (1..width).contains(&row.len());
    if leads && has_gap(&rest[0]) || trails && has_gap(rest.last()?) {
        return None;
    }
    rest.retain(|row| row.len() > 0);
    let is_no_tile = matches!(if leads { first } else { last }.meaning,
        Meaning::Number(number) if number as usize > all.len());
    let stands_alone = !trails && rest.len() < rows.len() && rest.iter().all(|row| row.len() > 1);
    let is_sure = stands_alone || is_no_tile && rows.len() == 1 && width.isqrt().pow(2) == width;
    Some(Trim {
        rows: rest,
        notes,
        is_sure,
    })
}

/// A table's column headings, its row headings, and both.
fn headings<'a>(rows: &[Row<'a>]) -> [Option<Trim<'a>>; 3] {
    let without_top = |rows: &[Row<'a>]| {
        let (top, rest) = rows.split_first()?;
        (rest.len() > 1 && are_headings(top.entries.iter().map(|entry| entry.word)))
            .then(|| rest.to_vec())
    };
    let without_side = |mut rows: Vec<Row<'a>>| {
        let side: Vec<Word> = rows
            .iter_mut()
            .map(|row| row.entries.remove(0).word)
            .collect();
        (rows.iter().all(|row| row.len() > 0) && are_headings(side.into_iter())).then_some(rows)
    };
    let trim = |rows: Option<Vec<_>>, note| Some(Trim::new(&rows?, note, false));
    [
        trim(without_top(rows), Note::HeadingRow),
        trim(without_side(rows.to_vec()), Note::HeadingColumn),
        trim(
            without_top(rows).and_then(without_side),
            Note::HeadingRowAndColumn,
        ),
    ]
}

/// Whether words count up from 0, 1 or A, or are none of them tiles.
fn are_headings<'a>(mut words: impl ExactSizeIterator<Item = Word<'a>> + Clone) -> bool {
    let counts = |first: u32, meaning: fn(u32) -> Meaning| {
        words
            .clone()
            .map(|word| word.meaning)
            .zip(first..)
            .all(|(found, count)| found == meaning(count))
    };
    words.len() > 1
        && (counts(0, Meaning::Number)
            || counts(1, Meaning::Number)
            || counts(10, Meaning::Letter)
            || words.all(|word| matches!(word.meaning, Meaning::Mark | Meaning::Typo)))
}

/// Whether two boards, of any sizes and with any margins, stand near the top.
fn holds_several(rows: &[Row], known: Known) -> bool {
    const MOST_ROWS: usize = Size::MAX_SIDE as usize;
    let is_board = |rows: &[Row]| {
        rows.iter().map(Row::len).sum::<usize>() <= MOST_ROWS * MOST_ROWS + 1
            && trimmed(rows, known).is_ok()
    };
    let end_of_next = |from: usize| {
        let mut spans = (from..rows.len().min(from + 2 * MOST_ROWS)).flat_map(|start| {
            (start + 1..=rows.len().min(start + MOST_ROWS)).map(move |end| start..end)
        });
        Some(spans.find(|span| is_board(&rows[span.clone()]))?.end)
    };
    end_of_next(0).and_then(end_of_next).is_some()
}

/// Whether every tile of a board stands equally often, and more than once.
fn stand_side_by_side(rows: &[Row]) -> bool {
    let mut counts = [0_usize; 101];
    for word in words(rows) {
        match word.meaning {
            Meaning::Number(number) => counts[number.min(100) as usize] += 1,
            _ => counts[0] += 1,
        }
    }
    let (blanks, boards) = (counts[0], counts[1]);
    let tiles = counts[1..].iter().take_while(|&&it| it == boards).count();
    // Blanks may be gaps, but without them a few tiles twice over are only a slip.
    boards > 1
        && (tiles > 4 || tiles > 2 && blanks == boards)
        && counts[1 + tiles..].iter().all(|&count| count == 0)
}
