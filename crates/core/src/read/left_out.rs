//! The last step: lines that a reading left out, though they could make it another puzzle.

use super::error::ReadError;
use super::lines::{Pass, uncommented};
use super::margins;
use super::tiles::Known;
use super::words::words;
use crate::{Board, NamedGoal, Size};

/// Why a board cannot be taken from a text with this line in it, if there is a reason.
pub(super) fn refusal(line: &str, board: &Board, known: Known) -> Option<ReadError> {
    let size = board.size();
    let goal = other_goal(line, board, known).map(|text| ReadError::Header { text, size });
    lost_row(line, size).or(goal)
}

/// The refusal for a line that is one more row with a slip: `oops,7,8`.
fn lost_row(line: &str, size: Size) -> Option<ReadError> {
    let (width, height) = (usize::from(size.width()), usize::from(size.height()));
    let line = line.split("# ").next()?.split("//").next()?.trim();
    let is_packed = line.chars().count() <= width + 1;
    let cells: Vec<&str> = match is_packed {
        true => line.split_inclusive(|_| true).collect(),
        false => line
            .split([' ', '\t', ',', ';'])
            .filter(|it| !it.is_empty())
            .collect(),
    };
    let (next_row, radix) = (margins::next_row(size), if is_packed { 16 } else { 10 });
    let number = |text: &str| u32::from_str_radix(text, radix).ok();
    let is_tile = |text: &&str| number(text).is_some_and(|it| next_row.contains(&it));
    let runs = cells
        .iter()
        .flat_map(|cell| cell.split(|it: char| !it.is_digit(radix)));
    // A date can hold two such numbers, so two tell only where that row would make a square.
    let is_row = match width == height + 1 {
        true => runs.filter(is_tile).count() > 1,
        false => {
            !is_packed
                && cells.len() == width
                && cells.iter().copied().filter(is_tile).count() + 1 == width
        }
    };
    let is_odd = |cell: &&str| number(cell).is_none_or(|it| it >= next_row.end);
    let odd: Vec<&str> = cells.into_iter().filter(is_odd).collect();
    // A short word such as `Level` has hexadecimal digits too.
    let is_row = is_row && width > 2 && (!is_packed || odd.len() == 1);
    let odd = odd.into_iter().max_by_key(|cell| cell.len());
    Some(ReadError::NotATile {
        text: odd.filter(|_| is_row)?.chars().take(20).collect(),
        row: None,
        size: Size::new(width, height + 1).ok()?,
    })
}

/// The name in words such as `goal: spiral`, unless that goal is the one that will be used.
fn other_goal(line: &str, board: &Board, known: Known) -> Option<String> {
    let words = words(uncommented(line, Pass::Usual), '-');
    let label = words
        .iter()
        .position(|it| it.text.eq_ignore_ascii_case("goal"))?;
    let name = words.get(label + 1)?.text;
    let named = name.parse::<NamedGoal>().ok()?.board(board.size())?;
    (named != Board::ordered(board.size()) && known.goal != Some(&named)).then(|| name.to_owned())
}
