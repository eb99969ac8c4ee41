//! A board cut out of its picture and straightened.

use fifteen_core::{Cell, Size};
use image::{GenericImageView, Rgb, RgbImage, SubImage, imageops};

use crate::Corners;

/// The cells of a board, as equal squares. Their borders run down the middle of any gaps between tiles.
pub(crate) struct Cut {
    pub(crate) size: Size,
    /// A cell's side, in pixels.
    pub(crate) side: u32,
    pub(crate) image: RgbImage,
}

impl Cut {
    pub(crate) fn new(picture: &RgbImage, corners: Corners, size: Size, side: u32) -> Self {
        let (width, height) = (
            side * u32::from(size.width()),
            side * u32::from(size.height()),
        );
        let [a, b, c, d] = corners.0;
        let image = RgbImage::from_fn(width, height, |x, y| {
            let (u, v) = (
                (x as f32 + 0.5) / width as f32,
                (y as f32 + 0.5) / height as f32,
            );
            let at = |i: usize| {
                (a[i] * (1.0 - u) + b[i] * u) * (1.0 - v) + (d[i] * (1.0 - u) + c[i] * u) * v
            };
            let (x, y) = (
                at(0) * picture.width() as f32 - 0.5,
                at(1) * picture.height() as f32 - 0.5,
            );
            imageops::interpolate_bilinear(picture, x.max(0.0), y.max(0.0)).unwrap_or(Rgb([0; 3]))
        });
        Self { size, side, image }
    }

    pub(crate) fn cell(&self, cell: Cell) -> SubImage<&RgbImage> {
        let (x, y) = (u32::from(cell.column), u32::from(cell.row));
        self.image
            .view(x * self.side, y * self.side, self.side, self.side)
    }
}
