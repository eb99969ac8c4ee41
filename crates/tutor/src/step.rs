//! One step of a lesson, as a player is shown it.

use fifteen_core::{Cell, Moves, Tile};
use serde::{Deserialize, Serialize};

use crate::message::{Sentence, Topic};
use crate::stage::Stage;

/// One thing to do, and the words for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The stage's name, such as `Top row`.
    pub stage: String,
    /// The idea at work, such as `the last two go in together`.
    pub topic: String,
    /// The stage's place in the method, from 0.
    pub stage_index: usize,
    /// How many stages the method has for this goal.
    pub stage_count: usize,
    /// One or two plain sentences on what to do and why.
    pub say: String,
    /// The tile to watch.
    pub tile: Option<Tile>,
    /// The cell that [`tile`](Self::tile) is in once the step is done.
    pub target: Option<Cell>,
    /// The slides that do it. Never empty.
    pub moves: Moves,
    /// The finished tiles, which [`moves`](Self::moves) leaves alone.
    pub locked_before: Vec<Tile>,
    /// The tiles finished once it is done. No later step moves them, bar the final walk.
    pub locked: Vec<Tile>,
    /// What has gone wrong, if [`say`](Self::say) gives the way out of something.
    pub trouble: Option<Trouble>,
    /// What the English is worded from.
    pub messages: Messages,
}

/// A step's words as data, to be put into any language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Messages {
    /// The stage in hand.
    pub stage: Stage,
    /// The idea at work.
    pub topic: Topic,
    /// What to do and why. Exactly one of them gives the next slide.
    ///
    /// [`Step::say`] is the English of the first two. There is a third only when a lesson opens
    /// with [`Sentence::SolveAsIf`].
    pub sentences: Vec<Sentence>,
}

/// A classic way to get stuck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Trouble {
    /// Finished work has just been disturbed. The way out is to undo.
    BrokenRow,
    /// One tile of a pair is shut in by the other, which must be pulled out.
    BlockedPair,
    /// The last square is being turned the long way, or while an earlier tile is wrong.
    Spinning,
}
