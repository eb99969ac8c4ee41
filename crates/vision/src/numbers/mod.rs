//! Reading numbered tiles.

use fifteen_core::{Board, Size};
use image::RgbImage;

use crate::{Corners, Tiles};

/// The tiles, and from 0 to 1 how well the cells fit a numbered board of this size.
pub(crate) fn read(
    _picture: &RgbImage,
    _corners: Corners,
    _size: Size,
    _goal: &Board,
) -> Option<(Tiles, f32)> {
    None
}
