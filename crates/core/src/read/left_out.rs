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

/// A goal that is named, as in `goal: spiral`, listed, or packed into one word, unless it will be used.
fn other_goal(line: &str, board: &Board, known: Known) -> Option<String> {
    // A comment counts only from where it speaks of the goal.
    let bare = uncommented(line, Pass::Usual);
    let comment = line[bare.len()..].to_lowercase();
    let said = format!(
        "{bare} {}",
        &comment[comment.find("goal").unwrap_or(comment.len())..]
    );
    let (words, size) = (words(&said, '-'), board.size());
    let is_other = |goal: Board| goal != Board::ordered(size) && known.goal != Some(&goal);
    let packed = words.iter().filter(|it| it.text.len() == size.area());
    let packed = packed.map(|it| it.text.to_owned()).find(|text| {
        let digit = |it: char| it.to_digit(16).unwrap_or(0) as u8;
        let goal = Board::new(size, &Vec::from_iter(text.chars().map(digit)));
        size.area() > 4 && goal.is_ok_and(|goal| goal != *board && is_other(goal))
    });
    let after_label = (words.iter().map(|it| it.text))
        .skip_while(|it| !it.eq_ignore_ascii_case("goal"))
        .skip_while(|it| ["goal", "state", "is"].contains(&&*it.to_lowercase()));
    let names = [2, 1].map(|count| Vec::from_iter(after_label.clone().take(count)).join("-"));
    let named = names.into_iter().find_map(|name| {
        let goal = name.parse::<NamedGoal>().ok()?.board(size)?;
        Some(is_other(goal).then_some(name))
    });
    let cells = after_label.map_while(|it| it.parse::<u8>().ok());
    let listed = Board::new(size, &Vec::from_iter(cells))
        .ok()
        .filter(|goal| goal != board);
    let listed = listed
        .filter(|goal| is_other(goal.clone()))
        .map(|goal| goal.to_string());
    packed.or(named.flatten()).or(listed)
}
