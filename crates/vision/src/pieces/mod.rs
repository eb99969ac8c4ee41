//! Putting picture tiles together.

use fifteen_core::Size;
use image::RgbImage;

use crate::{Corners, Tiles};

/// The tiles, and from 0 to 1 how well the cells fit one picture cut to this size.
pub(crate) fn read(
    _picture: &RgbImage,
    _corners: Corners,
    _size: Size,
    _finished: Option<&RgbImage>,
) -> Option<(Tiles, f32)> {
    None
}
