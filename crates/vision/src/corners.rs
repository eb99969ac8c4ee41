//! Where a board lies in a picture.

use image::RgbImage;
use serde::{Deserialize, Serialize};

use crate::homography::Point;

/// A board's four corners, clockwise from its top left. Each is `[across, down]`, as fractions of
/// the picture's width and height, so they hold at any scale.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Corners(pub [[f32; 2]; 4]);

impl Corners {
    /// The whole picture.
    pub const WHOLE: Self = Self([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]);

    /// In a picture's pixels, where the first pixel covers 0 to 1.
    pub(crate) fn within(self, picture: &RgbImage) -> [Point; 4] {
        let (width, height) = (picture.width() as f32, picture.height() as f32);
        self.0.map(|[x, y]| [x * width, y * height])
    }
}
