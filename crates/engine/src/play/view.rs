//! The game on show, as the window draws it.

use fifteen_core::{Board, Cell, Direction, Tile};
use fifteen_messages::Phrase;
use serde::{Deserialize, Serialize};

use crate::actions::{Action, Choice, Control, Row};
use crate::model::{GameId, Par, Picture, Stars};
use crate::modes::StopwatchView;
use crate::results::{DayCell, Grade, PlaceView};

/// The game on show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameView {
    pub id: GameId,
    /// Otherwise it shows no count, and a hint is only an arrow.
    pub counted: bool,
    pub picture: Option<TilePicture>,
    pub title: String,
    pub subtitle: String,
    /// A few words each, over the board.
    pub badges: Vec<String>,
    pub board: Board,
    pub goal: Board,
    pub goal_description: String,
    /// The arrangement that home marks follow: the goal, or the tutor's way to it.
    pub homes: Board,
    /// The cells that a press would slide.
    pub movable: Vec<Cell>,
    /// The cells of the finished rows.
    pub finished: Vec<Cell>,
    /// The tiles of the stage that was last finished.
    pub glowing: Vec<Tile>,
    /// The tiles that do not matter yet.
    pub dimmed: Vec<Tile>,
    /// The tile that has just refused to move, and how many have since the last move.
    pub refused: Option<(Cell, u32)>,
    pub count: usize,
    pub par: Option<Par>,
    pub meter: Option<MeterView>,
    pub squares: Vec<SquareView>,
    /// The seven days that end today, where they have a bearing.
    pub week: Vec<DayCell>,
    /// The first rows of its day's table, if a friend is in that.
    pub friends: Vec<PlaceView>,
    pub comparison: Option<Comparison>,
    pub clock: Option<ClockView>,
    pub stopwatch: Option<StopwatchView>,
    pub cursor: Cell,
    /// Whether the arrows move the cursor now.
    pub cursor_in_use: bool,
    /// Rises with each key that steers the cursor, so that focus can come to it.
    pub cursor_keys: u32,
    pub selected: Option<Cell>,
    /// Whether the tiles are to be drawn and named without their numbers.
    pub is_hidden: bool,
    /// Whether a pointer makes no slide until it has [taken hold](crate::PlayAction::Grip).
    pub awaits_grip: bool,
    /// Whether the tiles must be hidden, since the clock has stopped for a hidden window.
    pub paused: bool,
    pub phase: Phase,
    /// One line of help, for the first few moves.
    pub tip: Option<String>,
    /// The slide to make next.
    pub arrow: Option<Direction>,
    pub hint: Option<HintView>,
    pub lesson: Option<LessonView>,
    pub playback: Option<PlaybackView>,
    pub controls: Vec<Control>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TilePicture {
    pub picture: Picture,
    pub numbers: bool,
}

/// Counts to set beside each other, each with whose it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    pub title: Option<String>,
    pub counts: Vec<(String, usize)>,
}

/// What the count is measured against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MeterView {
    /// The most stars that are still to be had, and the words that lead up to them.
    pub stars: usize,
    pub target: String,
    /// How much of the way to their limit the count has gone.
    pub percent: usize,
    /// Par, or a friend's count.
    pub against: String,
    pub words: String,
}

/// One stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SquareView {
    pub label: String,
    /// `None` until it is begun.
    pub moves: Option<usize>,
    pub grade: Option<Grade>,
    /// Once the game is won: all of it in words, and what pressing it does.
    pub review: Option<(String, Action)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockView {
    pub text: String,
    pub label: Phrase,
    pub urgent: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    Playing,
    /// With its headline, and what follows that.
    Lost([String; 2]),
    Solved(Box<CardView>),
}

/// The card of a win, and what stands under it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardView {
    pub headline: String,
    /// `None` until par is known, and in a game that is not rated.
    pub stars: Option<Stars>,
    pub details: Vec<String>,
    pub note: Option<NoteView>,
    pub rows: Vec<Row>,
    pub onward: Option<Choice>,
    pub footer: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoteView {
    pub title: String,
    pub paragraphs: Vec<String>,
    pub choice: Option<Choice>,
}

impl GameView {
    pub fn card(&self) -> Option<&CardView> {
        match &self.phase {
            Phase::Solved(card) => Some(card),
            Phase::Playing | Phase::Lost(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintView {
    /// The tile to slide, once the search has ended and if the hint names one.
    pub cell: Option<Cell>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonView {
    pub heading: String,
    pub stage_index: usize,
    pub stage_count: usize,
    pub say: String,
    pub tile: Option<Tile>,
    pub target: Option<Cell>,
    /// The cells that its sentences name.
    pub named: Vec<Cell>,
    /// The blank's way to where it can move the tile, its own cell first.
    pub route: Vec<Cell>,
    pub locked: Vec<Tile>,
    pub trouble: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlaybackView {
    /// Of the solution. A lesson's step needs no card of its own.
    pub text: Option<String>,
    /// The cells that the blank passes next, its own first. Only Show me draws them.
    pub route: Vec<Cell>,
}
