//! Flat drawings, of which the benchmark's pictures have few.

use image::{Rgb, RgbImage};
use rand::{Rng, RngExt};

const SIDE: u32 = 600;

/// Ovals, boxes and diamonds in a few colours, perhaps outlined.
pub(crate) fn draw(rng: &mut impl Rng) -> RgbImage {
    let palette: [Rgb<u8>; 7] = [(); 7].map(|()| Rgb(rng.random()));
    let outline = if rng.random() { 5.0 } else { 0.0 };
    let mut picture = RgbImage::from_pixel(SIDE, SIDE, palette[0]);
    for shape in 0..rng.random_range(12..40) {
        let largest = 400.0 / (1.0 + shape as f32 / 4.0);
        let centre = [(); 2].map(|()| rng.random_range(0.0..SIDE as f32));
        let radii = [(); 2].map(|()| rng.random_range(largest / 6.0..largest));
        let angle: f32 = rng.random_range(-1.5..1.5);
        let (sine, cosine) = angle.max(0.0).sin_cos();
        let kind = rng.random_range(0..4);
        let fill = palette[rng.random_range(0..palette.len())];
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            let (x, y) = (x as f32 - centre[0], y as f32 - centre[1]);
            let u = (x * cosine + y * sine).abs() / radii[0];
            let v = (y * cosine - x * sine).abs() / radii[1];
            let reach = match kind {
                0 => u.max(v),
                1 => u + v,
                _ => (u * u + v * v).sqrt(),
            };
            if reach < 1.0 {
                let is_outline = (1.0 - reach) * radii[0].min(radii[1]) < outline;
                *pixel = if is_outline { Rgb([30; 3]) } else { fill };
            }
        }
    }
    picture
}
