//! Where a board lies in a picture.

use image::RgbImage;
use serde::{Deserialize, Serialize};

use crate::homography::{Homography, Point, distance};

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

    /// Corners as a player left them, brought onto the picture and put in order if their sides cross.
    /// `None` if they enclose nothing.
    pub(crate) fn untangled(self) -> Option<Self> {
        let mut corners = Self(self.0.map(|corner| corner.map(|at| at.clamp(0.0, 1.0))));
        if !corners.is_convex() {
            let [x, y] = [0, 1].map(|axis| corners.0.iter().map(|at| at[axis] / 4.0).sum::<f32>());
            let bearing = |corner: &Point| (corner[1] - y).atan2(corner[0] - x);
            corners.0.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
        }
        corners.is_convex().then_some(corners)
    }

    /// The mean width and height, in a picture's pixels.
    pub(crate) fn lengths(self, picture: &RgbImage) -> [f32; 2] {
        let [a, b, c, d] = self.within(picture);
        [
            distance(a, b).midpoint(distance(d, c)),
            distance(a, d).midpoint(distance(b, c)),
        ]
    }

    /// Where corners lie in the whole picture, from where they lie in this part once it is straightened.
    pub(crate) fn part(self, inner: Self) -> Self {
        let view = Homography::onto(self.0);
        Self(inner.0.map(|corner| view.at(corner)))
    }

    /// With a margin on every side, as shares of the width and of the height.
    pub(crate) fn widened(self, [x, y]: [f32; 2]) -> Self {
        self.part(Self([
            [-x, -y],
            [1.0 + x, -y],
            [1.0 + x, 1.0 + y],
            [-x, 1.0 + y],
        ]))
    }

    /// The farthest that any of the others lies from its fellow here, across or down, where the
    /// width and the height count for so much.
    pub(crate) fn distance(self, other: Self, extent: [f32; 2]) -> f32 {
        let apart = |index: usize| {
            let [ahead, behind] = self.sides_at(index);
            let offset = towards(self.0[index], other.0[index]);
            let forward = cross(offset, behind).abs() * extent[index % 2];
            let backward = cross(offset, ahead).abs() * extent[1 - index % 2];
            forward.max(backward) / cross(ahead, behind).abs()
        };
        (0..4).map(apart).fold(0.0, f32::max)
    }

    /// Whether they go clockwise round an area with no dent, as any view of a rectangle does.
    pub(crate) fn is_convex(self) -> bool {
        (0..4)
            .map(|index| self.sides_at(index))
            .all(|[ahead, behind]| cross(ahead, behind) > 0.0)
    }

    /// The ways from a corner to the next one and to the one before.
    fn sides_at(self, index: usize) -> [Point; 2] {
        [1, 3].map(|step| towards(self.0[index], self.0[(index + step) % 4]))
    }
}

fn towards(from: Point, to: Point) -> Point {
    [to[0] - from[0], to[1] - from[1]]
}

fn cross(a: Point, b: Point) -> f32 {
    a[0] * b[1] - a[1] * b[0]
}
