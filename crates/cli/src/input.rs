//! The flags that give a command its boards, and the reading of them.

use std::path::PathBuf;

use fifteen_core::{
    Board, BoardText, MAX_BOARD_TEXT, NamedGoal, Puzzle, ReadError, Reading, Size, Verdict, check,
    read_board_or_scramble,
};
use fifteen_vision::{Faces, Tiles};

use crate::answer::Reply;
use crate::goal::{Goal, GoalParser};
use crate::output::Output;
use crate::picture::{self, Picture};
use crate::refusal::{Refusal, Stop};
use crate::source::Source;

#[derive(clap::Args)]
pub(crate) struct Input {
    /// The board, such as "1 2 3/4 0 5", or move letters to play from the goal. Without it, --file or --image, standard input is read
    #[arg(allow_negative_numbers = true)]
    board: Vec<String>,
    /// Read the board from a file, in UTF-8 or UTF-16
    #[arg(long, value_name = "PATH", conflicts_with = "board")]
    file: Option<PathBuf>,
    #[command(flatten)]
    picture: Picture,
    /// The goal: a name from `fifteen goals`, or a board
    #[arg(long, value_name = "NAME|BOARD", default_value = "rows")]
    #[arg(value_parser = GoalParser, hide_possible_values = true, allow_negative_numbers = true)]
    goal: Goal,
    /// The width and height of a board that is a flat list, a picture or move letters [default for letters: 4]
    #[arg(long, value_name = "WxH")]
    pub(crate) size: Option<Size>,
    /// Read many boards, answer in order, and go on past a bad one
    #[arg(long)]
    pub(crate) batch: bool,
}

/// A board and a goal of its size, which it may not be able to reach.
pub(crate) struct Question {
    pub(crate) board: Board,
    pub(crate) goal: Board,
    notes: Vec<String>,
    /// The reading, if the board came from a picture.
    tiles: Option<Tiles>,
}

impl Input {
    pub(crate) fn source(&self) -> Source<'_> {
        let wanted = if self.batch { "boards" } else { "a board" };
        Source::new(&self.board, self.file.as_deref(), wanted)
    }

    /// Reads the whole input as one board. A picture's reading is shown before any answer.
    pub(crate) fn only_question(&self, output: &mut Output) -> Result<Question, Stop> {
        let Some(tiles) = self.picture.read(self.size, &self.goal)? else {
            return Ok(self.written_question()?);
        };
        output.reading(&tiles)?;
        Ok(Question::pictured(tiles, &self.goal)?)
    }

    fn written_question(&self) -> Result<Question, Refusal> {
        let text = self.source().text(MAX_BOARD_TEXT)?;
        self.question(&text.ok_or_else(|| self.misread(ReadError::TooLong))?)
            .map_err(|refusal| match self.source().named_file() {
                Some(path) => Refusal::unreadable(format!(
                    "{} is not a board; to read that file, put --file before it, or --image for a picture",
                    path.display()
                )),
                None => refusal,
            })
    }

    fn question(&self, text: &str) -> Result<Question, Refusal> {
        Question::read(text, self.size, &self.goal, |error| self.misread(error))
    }

    pub(crate) fn question_in_batch(&self, board: &BoardText) -> Result<Question, Refusal> {
        let read = |goal: Option<&Board>| board.read(self.size, goal);
        Question::read_with(read, self.size, &self.goal, |error| self.misread(error))
    }

    pub(crate) fn misread(&self, error: ReadError) -> Refusal {
        match error {
            ReadError::Several | ReadError::List | ReadError::TooLong if !self.batch => {
                Refusal::unreadable(format!("{error}; to read many boards, add --batch"))
            }
            _ => misread(error),
        }
    }
}

/// The reader's words, with the flag that would help.
pub(crate) fn misread(error: ReadError) -> Refusal {
    let flag = match error {
        ReadError::NeedsSize { .. } => " with --size WxH",
        ReadError::Header { .. } => " with --goal",
        _ => "",
    };
    Refusal::unreadable(format!("{error}{flag}"))
}

impl Question {
    pub(crate) fn read(
        text: &str,
        size: Option<Size>,
        goal: &Goal,
        misread: impl FnOnce(ReadError) -> Refusal,
    ) -> Result<Self, Refusal> {
        let read = |goal: Option<&Board>| read_board_or_scramble(text, size, goal);
        Self::read_with(read, size, goal, misread)
    }

    fn read_with(
        read: impl Fn(Option<&Board>) -> Result<Reading, ReadError>,
        size: Option<Size>,
        goal: &Goal,
        misread: impl FnOnce(ReadError) -> Refusal,
    ) -> Result<Self, Refusal> {
        // A goal that does not fit move letters may fit a board, so it is refused only below.
        let read_at = |size| read(goal.board(size, &mut Vec::new()).ok().as_ref());
        let reading = match read_at(goal.size_or(size)) {
            // Only now is the size known at which the header may name this goal.
            Err(ReadError::Header { size, .. }) => read_at(size),
            outcome => outcome,
        };
        let mut reading = reading.map_err(misread)?;
        Ok(Self {
            goal: goal.board(reading.board.size(), &mut reading.notes)?,
            board: reading.board,
            notes: reading.notes,
            tiles: None,
        })
    }

    fn pictured(tiles: Tiles, goal: &Goal) -> Result<Self, Refusal> {
        let (board, mut notes) = (tiles.board().clone(), Vec::new());
        let goal = match tiles.faces() {
            Faces::Numbers => goal.board(board.size(), &mut notes)?,
            Faces::Pieces => {
                if !matches!(goal, Goal::Named(NamedGoal::Rows)) {
                    notes.push(
                        "Ignored --goal, since the pieces of a picture have only one.".to_owned(),
                    );
                }
                tiles.goal().clone()
            }
        };
        Ok(Self {
            board,
            goal,
            notes,
            tiles: Some(tiles),
        })
    }

    pub(crate) fn verdict(&self) -> Result<Verdict, Refusal> {
        let mut verdict = check(&self.board, &self.goal).map_err(Refusal::unreadable)?;
        if let Some(tiles) = &self.tiles {
            picture::amend(&mut verdict, tiles);
        }
        Ok(verdict)
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle, Refusal> {
        Puzzle::new(self.board.clone(), self.goal.clone())
            .or_else(|_| Err(Refusal::unsolvable(self.board.clone(), self.verdict()?)))
    }

    pub(crate) fn reply<A>(self, answer: impl FnOnce(&Self) -> Result<A, Refusal>) -> Reply<A> {
        Reply {
            outcome: answer(&self),
            notes: self.notes,
        }
    }
}
