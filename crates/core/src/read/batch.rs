//! Where one board ends and the next begins, in a stream of lines.

use super::error::{MAX_BOARD_TEXT, ReadError};
use super::left_out;
use super::lines::{self, Pass};
use super::passes::read_board;
use super::reading::{Note, Reading};
use super::rows::{self, Row};
use super::tiles::Known;
use super::words::{self, Divider, Meaning, Word};
use crate::solution::read_letters;
use crate::{Board, Size};

/// The most lines that one board may span: enough for a line to each cell of the largest.
const MOST_LINES: usize = 128;

/// Gathers a stream's lines into the texts of its boards, in constant memory.
///
/// A line comes straight back if it is a whole board, a scramble, or cannot be part of a board.
/// Rows, and a heading above them, are held until they make a square board or one of the size
/// given. Other rows end at an empty line, or where the next board begins. Empty lines, borders,
/// and lines that start with `#` or `//` are skipped.
///
/// ```
/// let mut batch = fifteen_core::Batch::new(None);
/// assert_eq!(batch.push(1, "1 2/3 0")[0].text, "1 2/3 0");
/// assert!(batch.push(2, "1 2 3").is_empty());
/// assert!(batch.push(3, "4 0 5").is_empty());
/// let board = batch.finish().unwrap();
/// assert_eq!((board.line, board.text.as_str()), (2, "1 2 3\n4 0 5"));
/// ```
#[derive(Clone, Debug)]
pub struct Batch {
    size: Option<Size>,
    held: Option<Held>,
    /// The last comment that spoke of a goal. It holds for the boards after it.
    goal_comment: String,
}

/// The text of one board in a [`Batch`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardText {
    /// The number of its first line.
    pub line: u64,
    /// Its lines.
    pub text: String,
    goal_comment: String,
}

impl BoardText {
    /// Reads it as [`read_board_or_scramble`](crate::read_board_or_scramble) does, except that its
    /// header may also count the boards.
    ///
    /// # Errors
    /// With the refusal to report for these lines.
    pub fn read(&self, size: Option<Size>, goal: Option<&Board>) -> Result<Reading, ReadError> {
        let read = |text| {
            let reading = super::read_either(text, size, goal, true)?;
            let known = Known {
                goal,
                ..Known::default()
            };
            left_out::refusal(&self.goal_comment, &reading.board, known).map_or(Ok(reading), Err)
        };
        read(&self.text).or_else(|refusal| match self.text.split_once('\n') {
            // A scramble, or a board with a number of its own, has no room for a count.
            Some((count, rest)) if is_count(count) && !rest.contains('\n') => {
                let note = Note::LeadingNumber(count.trim().to_owned());
                Ok(read(rest).or(Err(refusal))?.after(note))
            }
            _ => Err(refusal),
        })
    }
}

/// The start of a board.
#[derive(Clone, Debug)]
struct Held {
    board: BoardText,
    /// The rows so far, less any header above them.
    rows: Vec<Vec<Meaning>>,
    /// Whether an empty line followed the first row, so that empty lines end nothing.
    is_spaced: bool,
    /// Whether the lines so far would be a board, if they were all.
    is_board: bool,
    /// Whether that board is sure enough to be given back without waiting for another line.
    is_complete: bool,
}

impl Batch {
    /// A batch with no lines yet. `size` is the one that its boards will be read with.
    pub const fn new(size: Option<Size>) -> Self {
        Self {
            size,
            held: None,
            goal_comment: String::new(),
        }
    }

    /// Takes the line of this number, and returns the boards that it ends, in order: at most two.
    pub fn push(&mut self, number: u64, line: &str) -> Vec<BoardText> {
        let mut ended = self.push_before_more(number, line);
        let is_complete = self.held.as_ref().is_some_and(|held| held.is_complete);
        ended.extend(self.finish_if(is_complete));
        ended
    }

    /// Does what [`push`](Self::push) does, for a line whose next has already arrived. A board is
    /// then held if it may be only the top of a larger one, as `0 1 2 3` may.
    pub fn push_before_more(&mut self, number: u64, line: &str) -> Vec<BoardText> {
        let board = BoardText {
            line: number,
            text: line.to_owned(),
            goal_comment: self.goal_comment.clone(),
        };
        let plain = words::plain(line);

        let is_border = |letter| Divider::of(letter).is_some() || "+-".contains(letter);
        if plain.trim().is_empty() {
            let ends = self.held.as_mut().is_some_and(|held| {
                held.is_spaced |= held.rows.len() == 1;
                let may_be_header = !held.is_board && held.rows.concat().len() <= 3;
                held.rows.len() > 1 && !held.is_spaced && !may_be_header
            });
            return Vec::from_iter(self.finish_if(ends));
        } else if plain.trim().starts_with("//")
            || plain.trim().starts_with('#') && !words::is_fault(plain.trim())
        {
            if plain.to_lowercase().contains("goal") {
                // Enough for the largest board, and little to copy.
                self.goal_comment = plain.chars().take(512).collect();
            }
            // The `#` may be the blank in a last row, without which the rest is another board.
            if let Some(held) = self.held.as_mut().filter(|held| held.has_room_for(line))
                && !plain.contains(char::is_alphabetic)
            {
                held.board.text.extend(["\n", line]);
            }
            return Vec::new();
        } else if plain.chars().all(is_border) {
            return Vec::new();
        }
        let Some((row, is_whole)) = self.part(&plain).filter(|_| line.len() <= MAX_BOARD_TEXT)
        else {
            let board = self.under_header(board);
            return self.finish().into_iter().chain([board]).collect();
        };
        // Above a row with spaces or commas, `250` is a count and not three cells.
        if let Some(held) = self
            .held
            .as_mut()
            .filter(|_| plain.trim().contains([' ', ',', '\t']))
            && let Ok(count) = held.board.text.trim().parse::<u16>()
        {
            held.rows = vec![vec![Meaning::Number(count.into())]];
        }
        let goes_on = (self.held.as_ref())
            .is_some_and(|held| held.goes_on_with(&row, is_whole) && held.has_room_for(line));
        let is_alone = is_whole && !goes_on;
        let board = if is_alone {
            self.under_header(board)
        } else {
            board
        };
        let ended = self.finish_if(!goes_on);
        let fills_size = self.hold(board, row, is_alone) && self.size.is_some();
        ended
            .into_iter()
            .chain(self.finish_if(fills_size))
            .collect()
    }

    /// Gives up the lines that are held. Call it at the end of the stream, and before reporting a
    /// line that could not be pushed.
    pub fn finish(&mut self) -> Option<BoardText> {
        self.finish_if(true)
    }

    fn finish_if(&mut self, ends: bool) -> Option<BoardText> {
        self.held.take_if(|_| ends).map(|held| held.board)
    }

    /// Gives a board of one line the lines that are held, if they are a header to it.
    fn under_header(&mut self, board: BoardText) -> BoardText {
        // A long number is a packed board with a slip in it.
        let is_long = |text: &str| {
            text.split(|it: char| !it.is_numeric())
                .any(|it| it.len() > 4)
        };
        let may_be_header = |held: &&Held| !held.is_board && !is_long(&held.board.text);
        let Some(held) = self.held.as_ref().filter(may_be_header) else {
            return board;
        };
        let text = [&held.board.text, "\n", &board.text].concat();
        let joined = BoardText {
            text,
            ..board.clone()
        };
        match (joined.read(self.size, None), board.read(self.size, None)) {
            (Ok(with), Ok(alone)) if with.board == alone.board => {}
            (Err(ReadError::Header { .. }), Ok(_)) if held.rows.iter().all(|it| it.len() < 3) => {}
            _ => return board,
        }
        self.held = None;
        joined
    }

    /// The cells of a line that could be a row, or none for a heading, and whether it is also a
    /// whole board.
    fn part(&self, line: &str) -> Option<(Vec<Meaning>, bool)> {
        let cells = |pass| {
            let rows = rows::split(&lines::find(line, pass).0);
            let meanings = |row: &Row| row.entries.iter().map(|cell| cell.word.meaning).collect();
            (rows.len() <= 1).then(|| rows.first().map_or_else(Vec::new, meanings))
        };
        let mut row: Vec<Meaning> = cells(Pass::Usual)?;
        if row.len() <= 1 && line.trim().len() > 2 {
            let mut others = [Pass::DotsDivide, Pass::RunTogether]
                .into_iter()
                .filter_map(cells);
            row = others.find(|cells| cells.len() > 1).unwrap_or(row);
        }
        let widest = self.size.map_or(Size::MAX_SIDE, Size::width);
        let repeats = |(index, cell)| index > 1 && row[1..index].contains(cell);
        if (row.len() > usize::from(widest) + 1 || row.iter().enumerate().any(repeats))
            && !is_count(line)
            || read_letters(line).is_some()
        {
            return None;
        }
        match read_board(line, self.size) {
            // Only the smallest board is often a row of another.
            Ok(reading) => (reading.board.size().area() == 4 && self.size.is_none())
                .then_some((row, reading.noted.is_empty())),
            Err(ReadError::Seed) => None,
            Err(_) => (!row.is_empty() || is_heading(line)).then_some((row, false)),
        }
    }

    /// Adds a line to those held, and tells whether they are now a board.
    fn hold(&mut self, line: BoardText, row: Vec<Meaning>, is_alone: bool) -> bool {
        let held = match &mut self.held {
            Some(held) => {
                held.board.text.extend(["\n", &line.text]);
                held
            }
            none => none.insert(Held {
                board: line,
                rows: Vec::new(),
                is_spaced: false,
                is_board: false,
                is_complete: false,
            }),
        };
        if held.is_header_of(&row) {
            (held.rows, held.is_spaced) = (Vec::new(), false);
        }
        let width = row.len();
        held.rows.extend((width > 0).then_some(row));
        let reading = held.board.read(self.size, None);
        held.is_board = reading.is_ok();
        held.is_complete = reading.is_ok_and(|reading| {
            let size = reading.board.size();
            // `1 2 3 4` is a board only by a guess, and a column of cells may go on.
            let is_sure = width > 1 && (held.rows.len() > 1 || is_alone);
            size.width() == size.height() && is_sure
        });
        held.is_board
    }
}

impl Held {
    fn has_room_for(&self, line: &str) -> bool {
        self.board.text.len() + line.len() < MAX_BOARD_TEXT
            && self.board.text.lines().count() < MOST_LINES
    }

    /// Whether the rows so far are too short to be anything but a header to this one.
    fn is_header_of(&self, row: &[Meaning]) -> bool {
        self.rows.iter().all(|held| held.len() < row.len().min(3))
    }

    /// Whether a line with these cells belongs to this board, and does not begin the next.
    fn goes_on_with(&self, row: &[Meaning], is_whole: bool) -> bool {
        let Some(first) = self.rows.first().filter(|_| !row.is_empty()) else {
            return self.rows.is_empty() && !is_whole;
        };
        if self.is_header_of(row) && !self.is_board {
            // Under its side, `0 1 2 3` is a row.
            return !is_whole || self.rows == [[Meaning::Number(4)]];
        }
        // A board that is complete is not given up for a stray line, or for a size such as `4 4`.
        if self.is_complete && (row.len() != first.len() || row[1..].contains(&row[0])) {
            return false;
        }
        // Once the rows could be all there are, any tile that comes again begins another board.
        // Until then one may be a slip of the hand, and a first cell may be a heading.
        let may_be_all = self.rows.len() >= first.len() || self.is_board;
        let skip = usize::from(!may_be_all);
        let comes_again = |cell: &&Meaning| {
            matches!(cell, Meaning::Number(_) | Meaning::Letter(_))
                && self.rows.iter().any(|held| held[skip..].contains(cell))
        };
        let slips = usize::from(!may_be_all && !is_whole);
        let is_as_wide = first.len().abs_diff(row.len()) <= 1;
        row[skip..].iter().filter(comes_again).count() <= slips && (is_as_wide || slips > 0)
    }
}

fn is_count(line: &str) -> bool {
    line.trim().parse::<u16>().is_ok()
}

/// Whether a line with no cells introduces a board, as `Puzzle 2`, `4x4` and `Start:` do.
fn is_heading(line: &str) -> bool {
    let is_figure = |word: &Word| word.is_number() || word.size().is_some();
    line.trim_end().ends_with([':', '=', '[', '{', '('])
        || words::words(line, '-').iter().any(is_figure)
}
