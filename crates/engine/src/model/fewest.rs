//! The board that Fewest moves is asked for.

use fifteen_core::Size;
use serde::{Deserialize, Serialize};

/// The most moves that any board needs, for each width and height from 2 (OEIS A151944).
const FARTHEST: [[u8; 3]; 3] = [[6, 21, 36], [21, 31, 53], [36, 53, 80]];

/// A number from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Bounded<const LEAST: u8, const MOST: u8>(u8);

pub type Side = Bounded<2, 4>;
pub type WantedPar = Bounded<2, 80>;

impl<const LEAST: u8, const MOST: u8> From<u8> for Bounded<LEAST, MOST> {
    fn from(value: u8) -> Self {
        Self(value.clamp(LEAST, MOST))
    }
}

impl<const LEAST: u8, const MOST: u8> Bounded<LEAST, MOST> {
    pub(crate) const fn get(self) -> u8 {
        self.0
    }
}

impl WantedPar {
    /// The size of these sides, and this par or else the highest that there is at that size.
    pub(super) fn at(self, width: Side, height: Side) -> (Size, Self) {
        let [width, height] = [width.0, height.0].map(usize::from);
        let size = Size::new(width, height).unwrap_or(Size::FIFTEEN);
        (size, self.min(Self(FARTHEST[width - 2][height - 2])))
    }
}
