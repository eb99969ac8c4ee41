//! Where a board ends and its solution begins.

use crate::{Size, read_board};

/// A board ends within so many bytes, and at one of the first so many breaks.
const LONGEST_BOARD: usize = 2048;
const MOST_BREAKS: usize = 256;

/// Parts a text into a board and the solution after it, at a tab or a line's end, or if it has
/// neither at a space, a comma or a semicolon. `size` is as for [`read_board`].
///
/// A board's first cells can be a smaller board, so this takes the largest, where it first is whole.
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
    let mut largest = (0, None);
    for end in ends
        .chain([text.len()])
        .take_while(|&end| end <= LONGEST_BOARD)
    {
        // With no tab to go by, a guess could make a board of the first tiles of a solution.
        if let Ok(reading) = read_board(&text[..end], size)
            && (is_ruled || reading.noted.is_empty())
            && reading.board.size().area() > largest.0
        {
            largest = (
                reading.board.size().area(),
                Some((&text[..end], text.get(end + 1..).unwrap_or(""))),
            );
        }
    }
    largest.1
}
