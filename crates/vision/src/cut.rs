//! A board cut out of its picture and straightened.

use fifteen_core::{Cell, Size};
use image::{GenericImageView, RgbImage, SubImage};

use crate::Corners;
use crate::warp::warp;

/// The cells of a board, as equal squares. Their borders run down the middle of any gaps between tiles.
pub(crate) struct Cut {
    pub(crate) size: Size,
    /// A cell's side, in pixels.
    pub(crate) side: u32,
    pub(crate) image: RgbImage,
}

impl Cut {
    pub(crate) fn new(picture: &RgbImage, corners: Corners, size: Size, side: u32) -> Self {
        let [width, height] = [size.width(), size.height()].map(|cells| side * u32::from(cells));
        let image = warp(picture, corners.within(picture), width, height);
        Self { size, side, image }
    }

    pub(crate) fn cell(&self, cell: Cell) -> SubImage<&RgbImage> {
        let (x, y) = (u32::from(cell.column), u32::from(cell.row));
        self.image
            .view(x * self.side, y * self.side, self.side, self.side)
    }
}
