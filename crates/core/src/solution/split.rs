//! Where a board ends and its solution begins.

use crate::{Size, read_board};

/// A board ends within so many bytes, and at one of the first so many breaks.
const LONGEST_BOARD: usize = 2048;
const MOST_BREAKS: usize = 256;

/// Parts a text into a board and the solution after it, at a tab or a line's end, or if it has
/// neither at a space, a comma or a semicolon. `size` is as for [`read_board`].
///
/// A board's first cells can be a smaller board, so this takes the largest, where it first is whole.
/// In one line of columns, those before a column that holds the whole board are left out.
///
/// ```
/// let parts = fifteen_core::split_solution("0 1 2 3\n4 5 6 7\n1 2", None);
/// assert_eq!(parts, Some(("0 1 2 3\n4 5 6 7", "1 2")));
/// ```
pub fn split_solution(text: &str, size: Option<Size>) -> Option<(&str, &str)> {
    let is_ruled = text
        .trim_end_matches(['\r', '\n'])
        .contains(['\t', '\r', '\n']);
    let breaks = if is_ruled {
        ['\t', '\r', '\n']
    } else {
        [' ', ',', ';']
    };
    let ends = text
        .match_indices(breaks)
        .map(|(at, _)| at)
        .take(MOST_BREAKS);
    let is_one_line = !text.trim_end().contains(['\r', '\n']);
    let mut largest = (0, None);
    for end in ends
        .chain([text.len()])
        .take_while(|&end| end <= LONGEST_BOARD)
    {
        let (all, solution) = (&text[..end], text.get(end + 1..).unwrap_or(""));
        let boards = match all.rsplit_once('\t').filter(|_| is_one_line) {
            Some((before, last)) => [Some(last), go_together(before, last).then_some(all)],
            None => [Some(all), None],
        };
        for board in boards.into_iter().flatten() {
            // With no tab to go by, a guess could make a board of the first tiles of a solution.
            if let Ok(reading) = read_board(board, size)
                && (is_ruled || reading.noted.is_empty())
                && reading.board.size().area() > largest.0
            {
                largest = (reading.board.size().area(), Some((board, solution)));
            }
        }
    }
    largest.1
}

/// Whether the last two columns could both be cells, or both rows. Otherwise a solution's tiles
/// could fill a board that lacks them.
fn go_together(before: &str, last: &str) -> bool {
    let numbers = |column: &str| {
        let runs = column.split(|it: char| !it.is_numeric());
        runs.filter(|it| !it.is_empty()).count()
    };
    let previous = before.rsplit('\t').next().unwrap_or(before);
    let is_cell = |column: &str| column.trim().chars().count() <= 3;
    let is_pair = numbers(previous) > 1 || numbers(last) > 1;
    (is_pair || is_cell(previous) == is_cell(last))
        && numbers(previous).abs_diff(numbers(last)) <= 1
}
