//! The time of day at which the player is reminded.

use serde::{Deserialize, Serialize};

/// An hour or a minute: a multiple of `STEP` below `END`, which wraps round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct TimePart<const END: u8, const STEP: u8>(u8);

pub type Hour = TimePart<24, 1>;
pub type Minute = TimePart<60, 5>;

impl<const END: u8, const STEP: u8> From<u8> for TimePart<END, STEP> {
    fn from(value: u8) -> Self {
        Self(value % END / STEP * STEP)
    }
}

impl<const END: u8, const STEP: u8> TimePart<END, STEP> {
    pub(crate) const fn get(self) -> u8 {
        self.0
    }

    pub(super) fn stepped(self, forwards: bool) -> Self {
        Self::from(self.0 + if forwards { STEP } else { END - STEP })
    }
}
