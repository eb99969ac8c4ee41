//! From a picture to a reading.

use fifteen_core::{Board, Size};
use image::RgbImage;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::choose::choose;
use crate::cut::Cut;
use crate::warp::shrunk;
use crate::{Corners, Tiles, find};

/// A picture with a longer side than this is read at this size, so a caller that can scale it more
/// cheaply may do so first.
pub const LONGEST_SIDE: u32 = 2048;

/// What the caller knows of the board.
#[derive(Clone, Copy, Default)]
pub struct Hints<'a> {
    /// Its size.
    pub size: Option<Size>,
    /// Roughly where it lies, as a finger would mark it.
    pub corners: Option<Corners>,
    /// The picture that its tiles make, alone or within a screenshot.
    pub finished: Option<&'a RgbImage>,
    /// The goal of numbered tiles at each size, if it is not rows. Parity is evidence only against the right goal.
    pub goal: Option<&'a dyn Fn(Size) -> Option<Board>>,
}

/// A board as it was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// Where it lies.
    pub corners: Corners,
    /// What stands on it.
    pub tiles: Tiles,
}

/// Nothing in a picture looks like a board.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("No board was found in the picture.")]
pub struct NoBoard;

/// Finds a board in a picture, and reads it.
pub fn read(picture: &RgbImage, hints: Hints) -> Result<Reading, NoBoard> {
    if picture.is_empty() {
        return Err(NoBoard);
    }
    let picture = &*shrunk(picture, LONGEST_SIDE);
    let corners = hints.corners.and_then(Corners::untangled);
    let grids = find::grids(picture, corners, hints.size);
    choose(picture, &grids, Hints { corners, ..hints }).ok_or(NoBoard)
}

/// The board that was read, seen from straight above, with cells that are squares of this side.
pub fn straighten(picture: &RgbImage, reading: &Reading, side: u32) -> RgbImage {
    Cut::new(picture, reading.corners, reading.tiles.board().size(), side).image
}
