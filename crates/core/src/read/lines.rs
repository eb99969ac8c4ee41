//! Step two: the parts of the text that hold cells, without comments, titles and labels.

use std::ops::RangeInclusive;

use super::words::{Meaning, Word, is_fault, words};
use crate::Size;

/// A way to take the text. The first is tried first, and the rest only if it gives no board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pass {
    Usual,
    /// Each character is a cell, as in `123406758`.
    RunTogether,
    /// A `#` starts no comment, unless it opens a line of words.
    HashIsAMark,
    /// A line with any prose on it is a title, however many numbers it has.
    BareLinesOnly,
    /// Dots part the cells, as in `1.2.3`, which is otherwise a date or a version.
    DotsDivide,
}

/// A run of cells within one line.
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    /// Never empty.
    pub(super) words: Vec<Word<'a>>,
}

/// The runs of cells, and any size that the words around them state.
pub(super) fn find(text: &str, pass: Pass) -> (Vec<Line<'_>>, Option<Size>) {
    let (mut lines, mut among_prose, mut stated) = (Vec::new(), Vec::new(), None);
    for text in text.lines().map(|line| uncommented(line, pass)) {
        let mut words = words(text, if pass == Pass::DotsDivide { '.' } else { '-' });
        words.retain(|word| {
            let is_cells = pass == Pass::RunTogether && word.could_be_run_together();
            let size = word.size().filter(|_| !is_cells);
            stated = stated.or(size);
            size.is_none()
        });
        let same_part =
            |left: &Word, right: &Word| !text[left.end()..right.start].contains([':', '=']);
        for part in words
            .chunk_by(same_part)
            .filter(|part| !is_label(text, part, pass))
        {
            let run = match pass {
                Pass::RunTogether => run_together(part),
                _ => without_prose(part),
            };
            let cells: Vec<_> = match pass {
                Pass::RunTogether => run.iter().flat_map(|word| word.characters()).collect(),
                _ => run.to_vec(),
            };
            let is_bare = cells.len() >= words.len();
            let has_tile = cells.iter().any(|word| word.meaning != Meaning::Mark);
            if pass == Pass::RunTogether && run.len() < part.len() {
                // Four digits among words are more often a year than a board.
                among_prose.extend((cells.len() > 4).then_some(Line { text, words: cells }));
            } else if has_tile && (is_bare || cells.len() > 1 && pass != Pass::BareLinesOnly) {
                // A lone number with words beside it is a figure, such as `Moves: 12`.
                lines.push(Line { text, words: cells });
            }
        }
    }
    if lines.is_empty() {
        lines = among_prose;
    }
    if pass == Pass::RunTogether && !are_run_together(&lines) {
        lines.clear();
    }
    (lines, stated)
}

/// Whether some characters touch, other than as the two digits of a tile do in `13 1 2 4`.
fn are_run_together(lines: &[Line]) -> bool {
    let has_run = |line: &Line, lengths: RangeInclusive<usize>| {
        let mut runs = line.words.chunk_by(|left, right| left.end() == right.start);
        runs.any(|run| lengths.contains(&run.len()))
    };
    let mut with_pairs = lines.iter().filter(|line| has_run(line, 2..=2)).peekable();
    lines.iter().any(|line| has_run(line, 3..=usize::MAX))
        || with_pairs.peek().is_some() && with_pairs.all(|line| !has_run(line, 1..=1))
}

/// Puts a nested list that has a line for each cell back on one line, where brackets end its rows.
pub(super) fn rejoined(text: String) -> String {
    let is_spread = || {
        find(&text, Pass::Usual)
            .0
            .iter()
            .all(|line| line.words.len() == 1)
    };
    if text.contains("],") && is_spread() {
        let lines: Vec<_> = text
            .lines()
            .map(|line| uncommented(line, Pass::Usual))
            .collect();
        lines.join(" ")
    } else {
        text
    }
}

pub(super) fn uncommented(line: &str, pass: Pass) -> &str {
    let is_remark = line.trim_start().starts_with('#') && line.contains(char::is_alphabetic);
    let hash_comments = pass != Pass::HashIsAMark || is_remark;
    let is_cell = |at| {
        let (before, after) = line.split_at(at);
        is_fault(after)
            || before.ends_with(char::is_numeric) && after[1..].starts_with(char::is_numeric)
    };
    let hash = line.find('#').filter(|&at| hash_comments && !is_cell(at));
    let line = &line[..hash.unwrap_or(line.len())];
    let line = line.split("//").next().unwrap_or(line);
    // These signs have other uses, so they start a remark only between cells and prose.
    let signs = ["<-", "←", "->", "→", "--", " - ", "%", "/*", " ("];
    let remark = |(index, sign)| {
        let (before, after) = line.split_at(line.find(sign)?);
        let (cells, after) = (words(before, '-'), words(after, '-'));
        let is_prose = |word: &&Word| {
            word.meaning == Meaning::Prose || index < 2 && word.meaning == Meaning::Blank
        };
        let first = after
            .iter()
            .find(|word| word.is_number() || is_prose(word))?;
        let numbers = after.iter().filter(|word| word.is_number()).count();
        (cells.iter().any(Word::is_number) && !first.is_number() && numbers < 3).then_some(before)
    };
    let cells = signs.into_iter().enumerate().filter_map(remark);
    cells.min_by_key(|cells| cells.len()).unwrap_or(line)
}

/// Whether these words only name what follows a `:` or `=`, as `Row 1` and `int board[4][4]` do.
fn is_label(line: &str, part: &[Word], pass: Pass) -> bool {
    let names_something = part
        .last()
        .is_some_and(|last| line[last.end()..].contains([':', '=']));
    let numbers = part.iter().filter(|word| word.is_number()).count();
    let fewest = if part[0].is_number() { 2 } else { 4 };
    names_something && (numbers < fewest || pass == Pass::RunTogether)
}

/// The cells between any words before and after them. Words that are mostly prose have none.
fn without_prose<'a, 'b>(part: &'b [Word<'a>]) -> &'b [Word<'a>] {
    let is_prose = |word: &Word| word.meaning == Meaning::Prose;
    let (Some(first), Some(last)) = (
        part.iter().position(Word::is_number),
        part.iter().rposition(Word::is_number),
    ) else {
        let is_letters = part
            .iter()
            .all(|word| !is_prose(word) && word.meaning != Meaning::Typo);
        return if is_letters { part } else { &[] };
    };
    let start = part[..first]
        .iter()
        .rposition(is_prose)
        .map_or(0, |index| index + 1);
    let end = part[last..]
        .iter()
        .position(is_prose)
        .map_or(part.len(), |index| last + index);
    let numbers = part.iter().filter(|word| word.is_number()).count();
    let prose = |words: &[Word]| words.iter().filter(|word| is_prose(word)).count();
    // A long run of numbers is a board, however wordy the sentence around it.
    let around = if numbers < 4 { part } else { &part[start..end] };
    if numbers > prose(around) {
        &part[start..end]
    } else {
        &[]
    }
}

/// The words that could be cells run together, between any plain words before and after them.
fn run_together<'a, 'b>(part: &'b [Word<'a>]) -> &'b [Word<'a>] {
    let is_prose = |word: &&Word| {
        word.meaning == Meaning::Prose
            && !word.text.contains(char::is_numeric)
            && !word.could_be_run_together()
    };
    let start = part.iter().take_while(is_prose).count();
    let after = part[start..].iter().rev().take_while(is_prose).count();
    let run = &part[start..part.len() - after];
    if run.iter().all(Word::could_be_run_together) {
        run
    } else {
        &[]
    }
}
