//! Resampling a four-sided part of a picture as a rectangle.

use std::borrow::Cow;

use image::{Rgb, RgbImage};

use crate::Corners;
use crate::homography::{Homography, Point, distance};

/// The most samples along each side of a pixel, which bounds the work for corners far off the picture.
const MOST_SAMPLES: u32 = 16;
/// Samples may lie this many pixels apart, since each blends its two neighbours.
const WIDEST_STEP: f32 = 1.25;

/// A picture with no longer side than this.
pub(crate) fn shrunk(picture: &RgbImage, longest: u32) -> Cow<'_, RgbImage> {
    if picture.width().max(picture.height()) <= longest {
        return Cow::Borrowed(picture);
    }
    Cow::Owned(view(picture, Corners::WHOLE, longest))
}

/// Part of a picture, straightened, and shrunk if it has a longer side than this.
pub(crate) fn view(picture: &RgbImage, part: Corners, longest: u32) -> RgbImage {
    let lengths = part.lengths(picture);
    let scale = (longest as f32 / lengths[0].max(lengths[1])).min(1.0);
    let [width, height] = lengths.map(|length| ((length * scale).round() as u32).max(1));
    warp(picture, part.within(picture), width, height)
}

/// What lies within four points, clockwise from the top left, seen from straight above. Each pixel
/// is the mean of the area that it covers, and the picture's edge goes on for ever.
pub(crate) fn warp(picture: &RgbImage, points: [Point; 4], width: u32, height: u32) -> RgbImage {
    if picture.is_empty() {
        return RgbImage::new(width, height);
    }
    let [a, b, c, d] = points;
    let samples = |length: f32, pixels: u32| {
        ((length / pixels as f32 / WIDEST_STEP).ceil() as u32).clamp(1, MOST_SAMPLES)
    };
    let across = samples(distance(a, b).max(distance(d, c)), width);
    let down = samples(distance(a, d).max(distance(b, c)), height);
    let step = [width * across, height * down].map(|samples| 1.0 / samples as f32);
    let share = 1.0 / (across * down) as f32;
    let view = Homography::onto(points);
    RgbImage::from_fn(width, height, |x, y| {
        let mut sum = [0.0; 3];
        for row in y * down..(y + 1) * down {
            for column in x * across..(x + 1) * across {
                let point = [
                    (column as f32 + 0.5) * step[0],
                    (row as f32 + 0.5) * step[1],
                ];
                let colour = blend(picture, view.at(point));
                sum = std::array::from_fn(|channel| sum[channel] + colour[channel]);
            }
        }
        Rgb(sum.map(|sum| (sum * share + 0.5) as u8))
    })
}

/// The colour at a point, from the four pixels around it.
fn blend(picture: &RgbImage, [x, y]: Point) -> [f32; 3] {
    let around = |at: f32, length: u32| {
        let at = (at - 0.5).clamp(0.0, (length - 1) as f32);
        let before = (at as u32).min(length - 1);
        let after = (before + 1).min(length - 1);
        (before as usize, after as usize, at - before as f32)
    };
    let (left, right, rightward) = around(x, picture.width());
    let (top, bottom, downward) = around(y, picture.height());
    let (pixels, _) = picture.as_raw().as_chunks::<3>();
    let pixel = |x: usize, y: usize| pixels[y * picture.width() as usize + x].map(f32::from);
    let mix = |from: [f32; 3], to: [f32; 3], share: f32| -> [f32; 3] {
        std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
    };
    mix(
        mix(pixel(left, top), pixel(right, top), rightward),
        mix(pixel(left, bottom), pixel(right, bottom), rightward),
        downward,
    )
}
