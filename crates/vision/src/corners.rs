//! Where a board lies in a picture.

use serde::{Deserialize, Serialize};

/// A board's four corners, clockwise from its top left. Each is `[across, down]`, as fractions of
/// the picture's width and height, so they hold at any scale.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Corners(pub [[f32; 2]; 4]);

impl Corners {
    /// The whole picture.
    pub const WHOLE: Self = Self([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]);
}
