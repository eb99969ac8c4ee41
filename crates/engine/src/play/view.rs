//! The game on show, as the window draws it.

use fifteen_core::{Board, Cell, Direction, Tile};
use fifteen_messages::Phrase;
use serde::{Deserialize, Serialize};

use crate::actions::Control;
use crate::model::{GameId, Par, Picture, Stars};
use crate::modes::StopwatchView;

/// The game on show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameView {
    pub id: GameId,
    /// Otherwise it shows no count, and a hint is only an arrow.
    pub counted: bool,
    pub picture: Option<TilePicture>,
    pub title: String,
    pub subtitle: String,
    pub board: Board,
    pub goal: Board,
    pub goal_description: String,
    /// The arrangement that home marks follow: the goal, or the tutor's way to it.
    pub homes: Board,
    /// The cells that a press would slide.
    pub movable: Vec<Cell>,
    /// The cells of the finished rows.
    pub finished: Vec<Cell>,
    /// The tiles that do not matter yet.
    pub dimmed: Vec<Tile>,
    /// The tile that has just refused to move, and how many have since the last move.
    pub refused: Option<(Cell, u32)>,
    pub count: usize,
    pub par: Option<Par>,
    pub meter: Option<MeterView>,
    pub comparison: Option<Comparison>,
    pub clock: Option<ClockView>,
    pub stopwatch: Option<StopwatchView>,
    pub cursor: Cell,
    /// Whether the arrows move the cursor now.
    pub cursor_in_use: bool,
    /// Rises with each key that steers the cursor, so that focus can come to it.
    pub cursor_keys: u32,
    pub selected: Option<Cell>,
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
    pub par: Par,
    /// The most moves that earn three stars, and two.
    pub limits: [usize; 2],
    /// How many stars the help that was had still allows.
    pub most_stars: usize,
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockView {
    pub text: String,
    pub label: Phrase,
    pub urgent: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Playing,
    OutOfTime,
    Solved {
        headline: String,
        /// `None` until par is known, and in a game that is not rated.
        stars: Option<Stars>,
        details: Vec<String>,
        footer: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintView {
    /// The tile to slide, or `None` while the search runs.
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
