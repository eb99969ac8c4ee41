//! What the player asks of the game on show.

use fifteen_core::{Cell, Direction};
use serde::{Deserialize, Serialize};

use crate::model::GameId;

/// An input for the game on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayAction {
    /// A click or tap.
    Press(Cell),
    /// The pointer entered a cell.
    Hover(Cell),
    Swipe(Cell, Direction),
    /// The pointer has taken hold of this game's board: it has come down on it, or reached its blank.
    Grip(GameId),
    /// An arrow key, whose meaning is a setting.
    Arrow(Direction),
    Undo,
    FinishUntimed,
    /// The player takes a board that they cannot see to be solved.
    Done,

    /// Puts the cursor on a cell that took focus or was touched.
    Point(Cell),
    /// Focus has come back to the board.
    NameCursor,
    JumpToBlank,
    Select,
    SlideSelected,
    PressAtCursor,

    Hint,
    Teach(bool),
    /// Puts away the offer of the tutor.
    DeclineTutor,
    ShowMe,
    /// Ends the moves that are being played out.
    StopShowing,
}

impl PlayAction {
    /// The tiles and the cursor are on offer whenever the board is on show.
    pub(super) const fn needs_an_offer(self) -> bool {
        match self {
            Self::Undo
            | Self::FinishUntimed
            | Self::Done
            | Self::Hint
            | Self::Teach(_)
            | Self::DeclineTutor
            | Self::ShowMe
            | Self::StopShowing => true,
            Self::Press(_)
            | Self::Hover(_)
            | Self::Swipe(..)
            | Self::Grip(_)
            | Self::Arrow(_)
            | Self::Point(_)
            | Self::NameCursor
            | Self::JumpToBlank
            | Self::Select
            | Self::SlideSelected
            | Self::PressAtCursor => false,
        }
    }
}

/// An input for the player of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayerAction {
    /// Shows the board after this many moves.
    GoTo(usize),
    Step(isize),
    PlayOrPause,
    Pace,
    /// The window's timer ran out.
    Beat,
}

/// Something that the player wants said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Blank,
    Position,
    Line,
    Column,
    Board,
    Goal,
    Selection,
    TimeLeft,
    TimePlayed,
    Count,
    Par,
    /// The tutor's step.
    Step,
    /// Where the tile with this number is, and where it belongs.
    Where(u32),
}

impl Question {
    /// Whether its answer tells where a tile is.
    pub(crate) const fn shows_tiles(self) -> bool {
        match self {
            Self::Line | Self::Column | Self::Board | Self::Selection | Self::Where(_) => true,
            Self::Blank
            | Self::Position
            | Self::Goal
            | Self::TimeLeft
            | Self::TimePlayed
            | Self::Count
            | Self::Par
            | Self::Step => false,
        }
    }
}
