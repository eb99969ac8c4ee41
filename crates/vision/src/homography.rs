//! How a flat rectangle looks from an angle.

/// `[across, down]`.
pub(crate) type Point = [f32; 2];

/// The perspective that takes the unit square to four points.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Homography([[f32; 3]; 3]);

impl Homography {
    /// The points go clockwise from the top left. If three are in line, every answer is NaN.
    pub(crate) fn onto(points: [Point; 4]) -> Self {
        // Heckbert's closed form, from "Fundamentals of Texture Mapping and Image Warping".
        let [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = points;
        let (sum_x, sum_y) = ((x0 - x1) + (x2 - x3), (y0 - y1) + (y2 - y3));
        let determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
        let g = (sum_x * (y3 - y2) - (x3 - x2) * sum_y) / determinant;
        let h = ((x1 - x2) * sum_y - sum_x * (y1 - y2)) / determinant;
        Self([
            [x1 - x0 + g * x1, x3 - x0 + h * x3, x0],
            [y1 - y0 + g * y1, y3 - y0 + h * y3, y0],
            [g, h, 1.0],
        ])
    }

    /// Where a point of the square, or of the plane around it, is seen.
    pub(crate) fn at(&self, [u, v]: Point) -> Point {
        let [x, y, depth] = self.0.map(|[a, b, c]| a * u + b * v + c);
        [x / depth, y / depth]
    }
}

pub(crate) fn distance(from: Point, to: Point) -> f32 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}
