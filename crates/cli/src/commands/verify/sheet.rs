//! The lines to verify: a board, a tab and a solution on each.

use std::path::Path;

use fifteen_core::{
    Class, HandedIn, Mover, Puzzle, ReadError, read_board, read_board_or_scramble, read_solution,
    split_solution,
};

use super::Args;
use crate::answer::Reply;
use crate::input::{Question, misread};
use crate::lines::{Line, Lines};
use crate::output::Output;
use crate::refusal::{Refusal, Stop};
use crate::source::Source;

/// Hands in each line, and gives it with its number.
pub(super) fn read(
    args: &Args,
    class: &mut Class,
    output: &mut Output,
) -> Result<Vec<(u64, Reply<HandedIn>)>, Stop> {
    let source = Source::new(&args.lines, args.file.as_deref(), "boards and solutions");
    let source = match source {
        // A board and its solution have a break between them.
        Source::Words([word]) if !word.contains([' ', '\t', ',', ';']) => {
            Source::File(Path::new(word))
        }
        _ => source.named_file().map_or(source, Source::File),
    };
    let failure = |error| source.failure(&error);
    let mut replies = Vec::new();
    for next in Lines::new(source.open()?).map_err(failure)? {
        let (line, content) = next.map_err(failure)?;
        let reply = match content {
            Line::Text(text) if is_empty_or_comment(&text) => continue,
            Line::Text(text) if replies.is_empty() && is_heading(&text) => {
                output.remark([&"Skipped it as a heading.".to_owned()], Some(line))?;
                continue;
            }
            Line::Text(text) => {
                hand_in(&with_tabs(text, args), args, class).unwrap_or_else(Reply::from)
            }
            Line::TooLong => {
                Refusal::unreadable("the line is too long to be a board and its solution").into()
            }
            Line::NotText(error) => Refusal::from(error).into(),
        };
        replies.push((line, reply));
    }
    if replies.is_empty() {
        return Err(Refusal::unreadable(format!("there is nothing to verify: {FORM}")).into());
    }
    Ok(replies)
}

const FORM: &str = "each line needs a board, a tab and a solution";

/// A `#` that starts the first of several cells is a spreadsheet's error, and no comment.
fn is_empty_or_comment(line: &str) -> bool {
    let bare =
        line.trim_start_matches(|it: char| it.is_whitespace() || ",;\"\u{FEFF}".contains(it));
    bare.is_empty()
        || bare.starts_with("```")
        || bare.starts_with("# ")
        || bare.starts_with('#') && !bare.contains('\t')
}

fn is_heading(line: &str) -> bool {
    let has_nothing = |cell| read_board_or_scramble(cell, None, None) == Err(ReadError::Empty);
    line.split('\t').all(has_nothing)
}

/// Parts a line of CSV at tabs, if a cell of it is a whole board. Other commas are a board's own.
fn with_tabs(line: String, args: &Args) -> String {
    let cells = |delimiter| {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.has_headers(false).delimiter(delimiter);
        let cells = reader
            .from_reader(line.as_bytes())
            .into_records()
            .next()?
            .ok()?;
        let is_board = |cell| read_board(cell, args.size).is_ok_and(|it| it.noted.is_empty());
        (cells.len() > 1 && cells.iter().any(is_board)).then(|| Vec::from_iter(&cells).join("\t"))
    };
    let delimiters = b";,".iter().filter(|_| !line.contains('\t'));
    delimiters.copied().find_map(cells).unwrap_or(line)
}

/// The column that has most of the digits, or else all of them, which may each be a row or a cell.
fn without_names(columns: &str) -> &str {
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).count();
    let has_most = |column: &&str| 2 * digits(column) > digits(columns);
    columns.split('\t').find(has_most).unwrap_or(columns)
}

fn hand_in(line: &str, args: &Args, class: &mut Class) -> Result<Reply<HandedIn>, Refusal> {
    // Where no board can be read, the last cell is taken for the solution, to say what is wrong with the rest.
    let parts = split_solution(line, args.size).or_else(|| {
        let (before, solution) = line
            .trim_end()
            .rsplit_once('\t')
            .or(line.split_once('\t'))?;
        Some((without_names(before), solution))
    });
    let (board, solution) = parts.ok_or_else(|| Refusal::unreadable(FORM))?;
    let has_columns_only_before = line.contains('\t') && line.ends_with(board);
    if has_columns_only_before && solution.is_empty() {
        return Err(Refusal::unreadable(format!("{FORM}, in that order")));
    }
    let next = solution.split('\t').next().unwrap_or(solution);
    if read_board(next, args.size).is_ok_and(|it| it.noted.is_empty()) {
        let why = "the line has more than one board: give the goal with --goal";
        return Err(Refusal::unreadable(why));
    }
    let question = Question::read(board, args.size, &args.goal, misread)?;
    Ok(question.reply(|question| {
        let puzzle = question.puzzle()?;
        Ok(class.hand_in(
            &puzzle,
            without_later_columns(solution, &puzzle, args.moves.into()),
        ))
    }))
}

/// The cells after the board that hold its solution: the first, or one for each move.
fn without_later_columns<'a>(cells: &'a str, puzzle: &Puzzle, mover: Mover) -> &'a str {
    const MOST_LATER: usize = 8;
    let read = |text| read_solution(text, puzzle, mover);
    let length = |text| read(text).map_or_else(|it| it.length, |it| Some(it.len()));
    let first = cells.split('\t').next().unwrap_or(cells);
    let shorter = cells
        .rmatch_indices('\t')
        .take(MOST_LATER)
        .map(|(end, _)| &cells[..end]);
    let mut ways = std::iter::once(cells).chain(shorter).chain([first]);
    if length(first) > Some(1) {
        return first;
    }
    let solving = ways.clone().find(|text| read(text).is_ok());
    solving
        .or_else(|| ways.find(|text| length(text).is_some()))
        .unwrap_or(first)
}
