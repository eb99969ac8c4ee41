//! What is heard and felt, and has no words.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sound {
    Slide,
    Refusal,
    Edge,
    Stage,
    Win,
}
