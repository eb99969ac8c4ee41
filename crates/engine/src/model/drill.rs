//! What a drill asks for: a stretch of the player's own to play again, or one skill.

use fifteen_tutor::{Method, Span};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillTask {
    pub(crate) subject: Subject,
    pub(crate) method: Method,
    /// How many tiles are to be home, in the method's order.
    pub(crate) tiles: u8,
    /// The player's moves when they last played it.
    pub(crate) last_time: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Subject {
    Stretch(Span),
    Skill(Skill),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    OneTile,
    LastTwo,
    Row,
    ColumnPair,
    LastSix,
    TwoTiles,
}
