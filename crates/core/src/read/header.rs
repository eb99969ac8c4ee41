//! Whether a header says only what the board bears out. Whatever else it says may be the goal.

use super::tiles::Known;
use super::words::{Meaning, Word};
use crate::{Board, Cell};

/// Whether each number is the board's size, a count of boards, the blank's row and column, or the
/// blank's place in the goal that will be used.
pub(super) fn is_accounted_for(header: &[Word], board: &Board, known: Known) -> bool {
    let size = board.size();
    let (width, height) = (usize::from(size.width()), usize::from(size.height()));
    let tiles = size.area() - 1;
    let number = |word: &Word| match word.meaning {
        Meaning::Number(number) => Some(number as usize),
        // Courses write -1 for the usual goal.
        Meaning::Blank => Some(tiles),
        Meaning::Letter(_) | Meaning::Mark => None,
        _ => Some(usize::MAX),
    };
    let numbers: Vec<usize> = header.iter().filter_map(number).collect();
    let goal = known.goal.filter(|goal| goal.size() == size);
    let is_place = |numbers: &[usize]| match *numbers {
        [] => true,
        [place] => place == tiles || goal.is_some_and(|goal| size.index(goal.blank()) == place),
        _ => is_blank(numbers, board.blank()),
    };
    let is_count = |count: usize| count == 1 || known.is_listed && count > 0;
    let follows_sides = |rest: &[usize]| is_place(rest) || matches!(*rest, [it] if is_count(it));
    let starts_with_size = |numbers: &[usize]| {
        let after = |size: &[usize]| numbers.strip_prefix(size);
        let sides = [&[width, height][..], &[height, width], &[width]];
        let sides = &sides[..if width == height { 3 } else { 2 }];
        sides.iter().filter_map(|it| after(it)).any(follows_sides)
            || (after(&[tiles]).or(after(&[tiles + 1]))).is_some_and(is_place)
    };
    starts_with_size(&numbers)
        || is_blank(&numbers, board.blank())
        || matches!(numbers[..], [count, ref rest @ ..]
            if is_count(count) && count != tiles && starts_with_size(rest))
}

/// Whether two numbers are the blank's row and column, in either order, from 0 or from 1.
pub(super) fn is_blank(numbers: &[usize], blank: Cell) -> bool {
    let (row, column) = (usize::from(blank.row), usize::from(blank.column));
    (0..2).any(|first| {
        numbers == [row + first, column + first] || numbers == [column + first, row + first]
    })
}
