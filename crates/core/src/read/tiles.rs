//! Step five: the board's shape, its blank and its tiles.

use super::error::ReadError;
use super::reading::{Note, Reading};
use super::rows::{Row, commonest};
use super::words::{Meaning, Word};
use crate::{Board, Size};

/// What is known of a board before its cells are read.
#[derive(Clone, Copy, Default)]
pub(super) struct Known<'a> {
    /// The caller's size.
    pub(super) given: Option<Size>,
    /// The text's size, as in `4x4:`.
    pub(super) stated: Option<Size>,
    /// The caller's goal, which a header may name.
    pub(super) goal: Option<&'a Board>,
    /// Whether it is one of many, which a header may count.
    pub(super) is_listed: bool,
}

const EMPTY: Word = Word {
    text: "",
    meaning: Meaning::Blank,
    start: 0,
};

/// The board that these rows are, with nothing left over.
pub(super) fn board(rows: &[Row], known: Known) -> Result<Reading, ReadError> {
    let mut cells = Cells {
        words: rows
            .iter()
            .flat_map(|row| &row.entries)
            .map(|entry| entry.word)
            .collect(),
        width: None,
        notes: Vec::new(),
    };
    let size = match rows {
        [] => return Err(ReadError::Empty),
        [row] => cells.shape_list(row.empty_field(), known)?,
        _ if rows.iter().all(|row| row.len() == 1) => cells.shape_list(None, known)?,
        _ if is_wrapped_list(rows, known) => {
            cells.notes.push(Note::JoinedLines);
            cells.shape_list(None, known)?
        }
        _ => cells.shape_rows(rows, known)?,
    };
    let numbers = cells.numbers(size)?;
    let board = Board::new(size, &numbers).map_err(|_| ReadError::Count {
        size: Some(size),
        found: numbers.len(),
    })?;
    Ok(Reading::new(board, cells.notes))
}

/// Whether uneven lines, too few or too many to be the rows, fill the size that was given.
fn is_wrapped_list(rows: &[Row], known: Known) -> bool {
    known.given.is_some_and(|size| {
        rows.len() != usize::from(size.height())
            && rows.iter().any(|row| row.len() != rows[0].len())
            && rows.iter().map(Row::len).sum::<usize>() == size.area()
    })
}

/// Whether two sizes have the same sides. People write them in either order.
pub(super) fn has_sides(size: Size, sides: Size) -> bool {
    size == sides || (size.width(), size.height()) == (sides.height(), sides.width())
}

/// The column that a row leaves empty, if the rows that are one cell longer agree on it.
fn gap_in(short: &Row, rows: &[Row]) -> Option<usize> {
    let full_rows = rows.iter().filter(|full| full.len() == short.len() + 1);
    let mut columns = full_rows.filter_map(|full| short.gap_under(full));
    columns
        .next()
        .filter(|&column| columns.all(|other| other == column))
}

/// The cells in reading order.
struct Cells<'a> {
    words: Vec<Word<'a>>,
    /// The length of a row, if the text has rows.
    width: Option<usize>,
    notes: Vec<Note>,
}

impl Cells<'_> {
    fn shape_rows(&mut self, rows: &[Row], known: Known) -> Result<Size, ReadError> {
        // Of two lengths as common as each other, the longer is whole and the shorter has the gap.
        let lengths = rows.iter().map(|row| std::cmp::Reverse(row.len()));
        let width = commonest(lengths).map_or(0, |length| length.0);
        let mut odd_rows = rows
            .iter()
            .enumerate()
            .filter(|(_, row)| row.len() != width);
        if let Some((index, odd)) = odd_rows.next() {
            let is_one_short = odd.len() + 1 == width && odd_rows.next().is_none();
            // Beside a written blank, only a gap that can be seen is a second one.
            let is_seen = |column| column + 1 < width || odd.shows_its_end();
            let row = index + 1;
            match is_one_short.then(|| gap_in(odd, rows)) {
                Some(Some(column))
                    if self.lacks_only_the_blank() || self.has_blank() && is_seen(column) =>
                {
                    self.words.insert(index * width + column, EMPTY);
                    let column = column + 1;
                    self.notes.push(Note::GapInRow { row, column });
                }
                Some(None) if self.lacks_only_the_blank() => {
                    return Err(ReadError::NoBlank { row: Some(row) });
                }
                _ => {
                    return Err(ReadError::Ragged {
                        row,
                        found: odd.len(),
                        other_row: rows.iter().take_while(|row| row.len() != width).count() + 1,
                        width,
                    });
                }
            }
        }
        self.width = Some(width);
        let found = Size::new(width, rows.len())?;
        let given = known.given.filter(|&given| given != found);
        match given.or(known.stated.filter(|&stated| !has_sides(found, stated))) {
            Some(given) => Err(ReadError::WrongSize { given, found }),
            None => Ok(found),
        }
    }

    fn shape_list(&mut self, empty_field: Option<usize>, known: Known) -> Result<Size, ReadError> {
        if let (Some(given), Some(found)) = (known.given, known.stated)
            && !has_sides(found, given)
        {
            return Err(ReadError::WrongSize { given, found });
        }
        let size = known.given.or(known.stated);
        let fits =
            |count: usize| size.map_or(count.isqrt().pow(2) == count, |size| size.area() == count);
        let is_within = |place| (1..self.words.len()).contains(&place);
        if fits(self.words.len() + 1)
            && (self.lacks_only_the_blank()
                || self.has_blank() && empty_field.is_some_and(is_within))
        {
            let place = empty_field.ok_or(ReadError::NoBlank { row: None })?;
            self.words.insert(place, EMPTY);
            self.notes.push(Note::GapInList(place + 1));
        }
        let found = self.words.len();
        match size {
            Some(size) if fits(found) => Ok(size),
            None if fits(found) && found > 1 => Ok(Size::new(found.isqrt(), found.isqrt())?),
            Some(_) => Err(ReadError::Count { size, found }),
            None => Err(self.why_not_square()),
        }
    }

    fn why_not_square(&mut self) -> ReadError {
        let found = self.words.len();
        let mut sizes = (2..=10).filter_map(|width| Size::new(width, found / width).ok());
        let no_size = match sizes.find(|size| size.area() == found) {
            Some(size) if self.numbers(size).is_ok() => {
                return ReadError::NeedsSize { cells: found };
            }
            _ => ReadError::Count { size: None, found },
        };
        // A list that is one cell short still has its highest tile, which equals its length.
        let in_range =
            |value: Option<usize>| u8::try_from(value.filter(|&value| value <= found)?).ok();
        let numbers: Option<Vec<u8>> = self.values().into_iter().map(in_range).collect();
        let Some(numbers) = numbers.filter(|_| (3..=101).contains(&found)) else {
            return no_size;
        };
        if let Some(index) = (0..found).find(|&index| numbers[..index].contains(&numbers[index])) {
            return self.repeat(&numbers[..index], numbers[index], None);
        }
        match (0..found as u8).find(|number| !numbers.contains(number)) {
            Some(0) => ReadError::NoBlank { row: None },
            Some(tile) => ReadError::Missing(tile),
            None => no_size,
        }
    }

    /// The refusal for the cell after `before`, whose number is among them.
    fn repeat(&self, before: &[u8], repeated: u8, missing: Option<u8>) -> ReadError {
        let first = self.words[before.iter().take_while(|&&seen| seen != repeated).count()];
        let second = self.words[before.len()];
        let is_one_sign =
            first.is_number() && second.is_number() || first.text.eq_ignore_ascii_case(second.text);
        if repeated == 0 && !is_one_sign {
            let sign = |word: Word| (!word.text.is_empty()).then(|| word.excerpt());
            return ReadError::TwoBlanks {
                first: sign(first),
                second: sign(second),
            };
        }
        ReadError::Repeated {
            repeated,
            row: self.row_of(before.len()),
            missing,
        }
    }

    fn row_of(&self, index: usize) -> Option<usize> {
        self.width.map(|width| index / width + 1)
    }

    fn has_blank(&self) -> bool {
        self.values().contains(&Some(0))
    }

    /// Whether nothing marks a blank, on a board of one more cell than this.
    fn lacks_only_the_blank(&self) -> bool {
        !self.has_blank() && !self.values().contains(&Some(self.words.len() + 1))
    }

    /// Each cell's number, with 0 for any kind of blank, and `None` for anything else.
    fn values(&self) -> Vec<Option<usize>> {
        const X: u32 = 33;
        let is_letter = |word: &&Word| matches!(word.meaning, Meaning::Letter(_));
        let is_zero = |word: &Word| word.meaning == Meaning::Number(0);
        // Tiles written as letters come in twos at least: no board ends at tile 10.
        let letters_are_digits = self.words.iter().filter(is_letter).count() > 1;
        let has_zero = self.words.iter().any(is_zero);
        let value = |word: &Word| match word.meaning {
            Meaning::Letter(X) if self.words.len() <= X as usize => Some(0),
            Meaning::Letter(worth) if letters_are_digits => Some(worth as usize),
            Meaning::Number(number) => Some(number as usize),
            Meaning::Letter(_) if !has_zero => Some(0),
            Meaning::Blank | Meaning::Mark => Some(0),
            _ => None,
        };
        self.words.iter().map(value).collect()
    }

    /// The numbers, if each belongs on a board of this size and none stands twice.
    fn numbers(&mut self, size: Size) -> Result<Vec<u8>, ReadError> {
        let area = size.area();
        let mut values = self.values();
        if !values.contains(&Some(0))
            && let Some(next) = values.iter_mut().find(|value| **value == Some(area))
        {
            *next = Some(0);
            self.notes.push(Note::BlankNumber(area));
        }
        let mut numbers = Vec::new();
        for (index, (word, value)) in self.words.iter().zip(&values).enumerate() {
            let number = value
                .filter(|&value| value < area)
                .ok_or_else(|| ReadError::NotATile {
                    text: word.excerpt(),
                    row: self.row_of(index),
                    size,
                })? as u8;
            if numbers.contains(&number) {
                let missing = (0..area).find(|&number| !values.contains(&Some(number)));
                return Err(self.repeat(&numbers, number, missing.map(|number| number as u8)));
            }
            numbers.push(number);
        }
        Ok(numbers)
    }
}
