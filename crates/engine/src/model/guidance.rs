//! The player's place in Guide me, and the picture of their own puzzle.

use fifteen_core::{Moves, Puzzle};
use fifteen_tutor::Method;
use serde::{Deserialize, Serialize};

use super::record::checksum;
use super::settings::{GuideWay, Settings};

/// What a way through a board is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Aim {
    /// Whether one move can slide several tiles of a line.
    pub(crate) pushes: bool,
    /// With none, it is as short as can be found.
    pub(crate) tutor: Option<Method>,
}

impl From<&Settings> for Aim {
    fn from(settings: &Settings) -> Self {
        Self {
            pushes: settings.guide_pushes,
            tutor: (settings.guide_way == GuideWay::Tutor).then_some(settings.method),
        }
    }
}

/// A way through a board, and how far the player has followed it. Its counts are of slides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guidance {
    pub(crate) start: Puzzle,
    pub(crate) slides: Moves,
    pub(crate) at: usize,
    /// Where they last went on by their own hand.
    pub(crate) sure: usize,
    pub(crate) aim: Aim,
    /// The slides from here on were chosen for that aim.
    pub(crate) aimed_from: usize,
    /// The id of its [`Scan`].
    pub(crate) scan: Option<u32>,
    /// Whether the next launch opens on it.
    pub(crate) is_open: bool,
}

impl Guidance {
    /// Whether it leads to the goal, and has some way to go.
    pub(crate) fn is_under_way(&self) -> bool {
        self.at.max(self.sure).max(self.aimed_from) < self.slides.len()
            && self.start.is_solved_by(&self.slides)
    }
}

/// A board that was cut out of a screenshot or a photo, and straightened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scan {
    /// Tells it from any other.
    pub(crate) id: u32,
    /// In base64.
    pub(crate) jpeg: String,
    /// Whether its tiles show their own numbers.
    pub(crate) is_numbered: bool,
}

impl Scan {
    pub(crate) fn new(jpeg: String, is_numbered: bool) -> Self {
        Self {
            id: checksum(jpeg.bytes()),
            jpeg,
            is_numbered,
        }
    }
}
