//! Step three: rows. The commonest divider parts the cells, and line ends and other dividers part
//! the rows.

use super::lines::Line;
use super::words::{Divider, Meaning, Word};

/// A cell as it was written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<'a> {
    pub(super) word: Word<'a>,
    /// How many commas, tabs or bars stand before it in its row.
    field: usize,
}

/// A row as it was written. An empty cell has no entry: it shows only in the others' places.
#[derive(Clone, Debug, Default)]
pub(super) struct Row<'a> {
    pub(super) entries: Vec<Entry<'a>>,
    /// What parts the cells, unless it is only space.
    divider: Option<Divider>,
    /// How many of those the row has.
    dividers: usize,
    /// Whether its first cell, and its last, are parted from the rest more strongly than usual.
    pub(super) ends_apart: [bool; 2],
}

/// The commonest of some values, and of equals the least.
pub(super) fn commonest<T: Copy + Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for value in values {
        match counts.iter_mut().find(|(seen, _)| *seen == value) {
            Some((_, count)) => *count += 1,
            None => counts.push((value, 1)),
        }
    }
    let best = counts
        .into_iter()
        .min_by_key(|&(value, count)| (usize::MAX - count, value));
    best.map(|(value, _)| value)
}

/// The strongest divider in each gap between a line's words.
fn gaps<'a>(line: &'a Line) -> impl Iterator<Item = Option<Divider>> + 'a {
    // Brackets around a single word, as in `<blank>`, belong to it and divide nothing.
    let own = |word: &Word| {
        let (before, after) = (&line.text[..word.start], &line.text[word.end()..]);
        usize::from(
            before.ends_with(['(', '[', '{', '<']) && after.starts_with([')', ']', '}', '>']),
        )
    };
    line.words.windows(2).map(move |pair| {
        let gap = &line.text[pair[0].end() + own(&pair[0])..pair[1].start - own(&pair[1])];
        gap.chars().filter_map(Divider::of).max()
    })
}

/// Cuts lines into rows.
pub(super) fn split<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    let usual = commonest(lines.iter().flat_map(gaps)).flatten();
    let mut rows = Vec::new();
    for line in lines {
        let gaps: Vec<_> = gaps(line).collect();
        // A stray comma or space ends no row, but one after every few cells does.
        let period = gaps
            .iter()
            .position(|&gap| gap != usual)
            .map_or(0, |index| index + 1);
        let is_regular = lines.len() == 1
            && period > 1
            && line.words.len().is_multiple_of(period)
            && (1..)
                .zip(&gaps)
                .all(|(place, &gap)| (gap != usual) == (place % period == 0));
        let mut start = 0;
        for end in 1..=line.words.len() {
            let ends_row = gaps.get(end - 1).is_none_or(|&gap| {
                gap != usual && is_regular || gap > usual && gap >= Some(Divider::Bar)
            });
            if ends_row {
                let (words, within) = (&line.words[start..end], &gaps[start..end - 1]);
                let [first, last] = [within.first(), within.last()].map(|gap| gap > Some(&usual));
                let is_item = matches!(words, [first, second, ..]
                    if first.text.ends_with('.') && !second.text.ends_with('.'));
                rows.push(Row {
                    ends_apart: [first || is_item, last],
                    ..Row::new(line.text, words, usual)
                });
                start = end;
            }
        }
    }
    rows
}

/// Where 0 marks the blank, a symbol at either end of a row is a bullet or a border.
pub(super) fn without_decoration(mut rows: Vec<Row>) -> Vec<Row> {
    let mut entries = rows.iter().flat_map(|row| &row.entries);
    if entries.any(|entry| entry.word.meaning == Meaning::Number(0)) {
        let is_cell = |entry: &Entry| entry.word.meaning != Meaning::Mark;
        for Row { entries, .. } in &mut rows {
            entries.truncate(
                entries
                    .iter()
                    .rposition(is_cell)
                    .map_or(0, |index| index + 1),
            );
            entries.drain(..entries.iter().position(is_cell).unwrap_or(0));
        }
        rows.retain(|row| row.len() > 0);
    }
    rows
}

impl<'a> Row<'a> {
    fn new(line: &str, words: &[Word<'a>], usual: Option<Divider>) -> Self {
        let divider = usual.filter(|usual| (Divider::Tab..=Divider::Bar).contains(usual));
        let count = |letters: &mut dyn Iterator<Item = char>| {
            let dividers = letters
                .map_while(Divider::of)
                .take_while(|&found| Some(found) <= divider);
            dividers.filter(|&found| Some(found) == divider).count()
        };
        let mut row = Self {
            divider,
            ..Self::default()
        };
        for &word in words {
            row.dividers += count(&mut line[..word.start].chars().rev());
            row.entries.push(Entry {
                word,
                field: row.dividers,
            });
        }
        if let Some(last) = words.last() {
            row.dividers += count(&mut line[last.end()..].chars());
        }
        row
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    /// The one column of a full row that this row leaves empty, if the rest line up.
    pub(super) fn gap_under(&self, full: &Self) -> Option<usize> {
        let gap = |place: fn(&Entry) -> usize| {
            let (mine, theirs) = (
                self.entries.iter().map(place),
                full.entries.iter().map(place),
            );
            let column = mine
                .clone()
                .zip(theirs.clone())
                .take_while(|(a, b)| a == b)
                .count();
            mine.skip(column)
                .eq(theirs.skip(column + 1))
                .then_some(column)
        };
        match self.divider {
            None => gap(|entry| entry.word.end()).or(gap(|entry| entry.word.start)),
            // A tab at the end of a line is easily lost in copying. A comma is not.
            Some(divider) => gap(|entry| entry.field).filter(|&column| {
                divider == Divider::Tab || full.entries[column].field <= self.dividers
            }),
        }
    }

    /// Whether an empty cell would show at the end of this row, and not only within it.
    pub(super) fn shows_its_end(&self) -> bool {
        self.divider > Some(Divider::Tab)
    }

    /// The place of a flat list's one empty field.
    pub(super) fn empty_field(&self) -> Option<usize> {
        let before = self
            .entries
            .iter()
            .zip(0..)
            .take_while(|(entry, field)| entry.field == *field);
        (self.dividers == self.len()).then(|| before.count())
    }
}
