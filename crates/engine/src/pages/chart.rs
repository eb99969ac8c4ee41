//! A line through some points, with a dashed one beside it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chart {
    /// How far along each is from the first, its height, and that of the dashed line there.
    pub points: Vec<(i64, u32, Option<u32>)>,
    pub top: u32,
    /// What is written at the top, the middle and the bottom.
    pub scale: [String; 3],
    /// What is written under its ends, and of the dashed line.
    pub ends: Vec<String>,
    pub legend: String,
}

/// Rounds up to a number whose half is round too, for the scale's middle line.
pub(super) fn round_up(highest: u32) -> u32 {
    let step = 2 * 10_u32.pow((highest / 2).max(10).ilog10());
    highest.max(1).div_ceil(step).saturating_mul(step)
}
