//! A board on a table, as a camera sees it.

use fifteen_vision::Corners;
use image::{Rgb, imageops};
use rand::{Rng, RngExt};

use super::Drawn;
use super::canvas::Canvas;

/// The most that the camera is turned about its own axis, in degrees.
const MOST_TURN: f32 = 25.0;
/// The most that the board leans away from it, each way.
const MOST_LEAN: f32 = 25.0;
/// How far away the board is, in lengths of its longer side.
const DISTANCE: std::ops::Range<f32> = 1.6..3.5;
/// Blur and noise are given for a photo of this height.
const USUAL_HEIGHT: f32 = 1200.0;

type Vector = [f32; 3];

/// Photographs the board at an angle, in uneven light, with blur and noise.
pub(crate) fn take(rng: &mut impl Rng, held_back: bool, drawn: Drawn, frame: [u32; 2]) -> Drawn {
    let mut canvas = Canvas::new(rng, held_back, frame);
    if rng.random_bool(0.7) {
        canvas.wallpaper(rng, canvas.whole());
    }
    let pose = Pose::random(rng, &drawn, frame.map(|length| length as f32));
    let (width, height) = (drawn.image.width() as f32, drawn.image.height() as f32);
    for (x, y, pixel) in canvas.image.enumerate_pixels_mut() {
        let [u, v] = pose.on_board([x as f32 + 0.5, y as f32 + 0.5]);
        if (0.0..1.0).contains(&u) && (0.0..1.0).contains(&v) {
            let [x, y] =
                [(u, width), (v, height)].map(|(at, all)| (at * all - 0.5).clamp(0.0, all - 1.0));
            *pixel =
                imageops::interpolate_bilinear(&drawn.image, x, y).expect("a point on the board");
        }
    }

    let blur = rng.random_range(0.6..1.8) * frame[1] as f32 / USUAL_HEIGHT;
    let mut image = imageops::blur(&canvas.image, blur);
    let lamp = frame.map(|length| rng.random_range(0.0..length as f32));
    let (falloff, noise) = (rng.random_range(0.1..0.8), rng.random_range(2.0..10.0));
    let tint: Vector = [(); 3].map(|()| rng.random_range(0.8..1.0));
    let haze = rng.random_range(0.0..25.0);
    for (x, y, Rgb(levels)) in image.enumerate_pixels_mut() {
        let away = (x as f32 - lamp[0]).powi(2) + (y as f32 - lamp[1]).powi(2);
        let light = 1.0 / (1.0 + falloff * away / (frame[1] as f32).powi(2));
        let grain = noise * (rng.random::<f32>() - rng.random::<f32>());
        for (level, tint) in levels.iter_mut().zip(tint) {
            *level = (f32::from(*level) * light * tint + haze + grain) as u8;
        }
    }
    let corners = Corners(drawn.corners.0.map(|corner| {
        let [x, y] = pose.in_photo(corner);
        [x / frame[0] as f32, y / frame[1] as f32]
    }));
    Drawn {
        image,
        corners,
        ..drawn
    }
}

/// Where the board lies before a pinhole camera.
struct Pose {
    /// Its top left corner, and its sides from there.
    origin: Vector,
    across: Vector,
    down: Vector,
    /// In pixels.
    focal_length: f32,
    centre: [f32; 2],
}

impl Pose {
    /// Any pose that shows the whole board.
    fn random(rng: &mut impl Rng, drawn: &Drawn, frame: [f32; 2]) -> Self {
        let (width, height) = (drawn.image.width() as f32, drawn.image.height() as f32);
        let longer = width.max(height);
        loop {
            let angles =
                [MOST_LEAN, MOST_LEAN, MOST_TURN].map(|most| rng.random_range(-most..most));
            let across = rotated([width / longer, 0.0, 0.0], angles);
            let down = rotated([0.0, height / longer, 0.0], angles);
            let distance = rng.random_range(DISTANCE);
            let middle = [
                rng.random_range(-0.3..0.3),
                rng.random_range(-0.2..0.2),
                distance,
            ];
            let pose = Self {
                origin: [0, 1, 2].map(|i| middle[i] - across[i].midpoint(down[i])),
                across,
                down,
                focal_length: distance * frame[1] * rng.random_range(0.45..0.85),
                centre: frame.map(|length| length / 2.0),
            };
            let is_seen =
                |[x, y]: [f32; 2]| (0.0..frame[0]).contains(&x) && (0.0..frame[1]).contains(&y);
            if Corners::WHOLE
                .0
                .iter()
                .all(|&corner| is_seen(pose.in_photo(corner)))
            {
                return pose;
            }
        }
    }

    fn in_photo(&self, [u, v]: [f32; 2]) -> [f32; 2] {
        let point = [0, 1, 2].map(|i| self.origin[i] + u * self.across[i] + v * self.down[i]);
        [0, 1].map(|i| self.centre[i] + self.focal_length * point[i] / point[2])
    }

    /// Where a pixel's ray meets the board's plane, by Cramer's rule.
    fn on_board(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let ray = [x - self.centre[0], y - self.centre[1], self.focal_length];
        let volume = |a: Vector, b: Vector| {
            let term = |i: usize| {
                ray[i] * (a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3])
            };
            term(0) + term(1) + term(2)
        };
        let whole = volume(self.across, self.down);
        [
            volume(self.down, self.origin) / whole,
            volume(self.origin, self.across) / whole,
        ]
    }
}

/// Turned about each axis in order, by so many degrees.
fn rotated(mut vector: Vector, angles: Vector) -> Vector {
    for (axis, angle) in angles.into_iter().enumerate() {
        let (sin, cos) = angle.to_radians().sin_cos();
        let (a, b) = ((axis + 1) % 3, (axis + 2) % 3);
        (vector[a], vector[b]) = (
            cos * vector[a] - sin * vector[b],
            sin * vector[a] + cos * vector[b],
        );
    }
    vector
}
