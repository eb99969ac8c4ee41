//! Pictures whose answers are known.

mod canvas;
pub(crate) mod jpeg;
pub(crate) mod no_board;
pub(crate) mod numbered;
pub(crate) mod photo;
pub(crate) mod pictures;
pub(crate) mod programs;
pub(crate) mod screenshot;
mod taquin;

use fifteen_core::{Board, Tile};
use fifteen_vision::Corners;
use image::RgbImage;

/// A picture of a board, and the truth about it.
pub(crate) struct Drawn {
    pub(crate) image: RgbImage,
    /// The outer border of the cells, where the middle of a gap would run.
    pub(crate) corners: Corners,
    pub(crate) board: Board,
    pub(crate) goal: Board,
    /// The finished picture, as a player would have it. Numbered boards have none.
    pub(crate) finished: Option<RgbImage>,
    /// The pairs of tiles that look the same, in both orders.
    pub(crate) alike: Vec<[Tile; 2]>,
}
