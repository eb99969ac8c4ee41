//! The named parts of a lesson.

use serde::{Deserialize, Serialize};

/// A part of a lesson that has a name. Rows and columns are numbered from 1, up to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "id", content = "number", rename_all = "kebab-case")]
pub enum Stage {
    /// What is left of a row: `Top row`, `Second row`.
    Row(u8),
    /// What is left of a column: `First column`.
    Column(u8),
    /// The three tiles of the last square.
    LastThree,
    /// The blank's way to a home outside the last square.
    FinalWalk,
}

/// The stages that one stretch of a game finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant's example shows its fields")]
pub enum Span {
    /// `Top row`
    One { stage: Stage },
    /// `Second column and last three`
    Two { first: Stage, last: Stage },
    /// `Second row to last three`
    Several { first: Stage, last: Stage },
}

impl Span {
    /// There must be at least one stage.
    pub(crate) fn of(stages: &[Stage]) -> Self {
        let (first, last) = (stages[0], stages[stages.len() - 1]);
        match stages.len() {
            1 => Self::One { stage: first },
            2 => Self::Two { first, last },
            _ => Self::Several { first, last },
        }
    }
}
