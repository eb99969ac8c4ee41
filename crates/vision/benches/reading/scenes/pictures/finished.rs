//! The finished picture, in the forms that a player has it.

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use rand::{Rng, RngExt};

use super::style::{colour, pixel};
use crate::scenes::jpeg;

/// The board's `picture`, its uncropped `source` or the `solved` board: scaled, perhaps within a
/// margin or a screenshot, and saved as JPEG.
pub(super) fn draw(
    rng: &mut impl Rng,
    source: &RgbImage,
    picture: &RgbImage,
    solved: impl FnOnce() -> RgbImage,
) -> RgbImage {
    let whole = match rng.random_range(0..4) {
        0 => source.clone(),
        1 => solved(),
        _ => picture.clone(),
    };
    let is_thumbnail = rng.random_bool(0.3);
    let side = rng.random_range(if is_thumbnail { 100..200 } else { 200..700 });
    let shorter = whole.width().min(whole.height());
    let (width, height) = (
        whole.width() * side / shorter,
        whole.height() * side / shorter,
    );
    let scaled = imageops::resize(&whole, width, height, FilterType::Triangle);
    let shown = match rng.random_range(0..6) {
        0 => with_margin(rng, &scaled, 0.15),
        1 => in_screenshot(rng, &scaled),
        _ => scaled,
    };
    jpeg::saved(&shown, rng.random_range(60..=92))
}

/// Each margin is up to this share of the picture.
fn with_margin(rng: &mut impl Rng, picture: &RgbImage, most: f32) -> RgbImage {
    let (width, height) = picture.dimensions();
    let [left, right, top, bottom] = [width, width, height, height]
        .map(|length| (rng.random_range(0.0..most) * length as f32) as u32);
    let ground = pixel(colour(rng));
    let mut page = RgbImage::from_pixel(left + width + right, top + height + bottom, ground);
    imageops::replace(&mut page, picture, left.into(), top.into());
    page
}

/// Among bars and buttons.
fn in_screenshot(rng: &mut impl Rng, picture: &RgbImage) -> RgbImage {
    let panel = with_margin(rng, picture, 0.05);
    let (width, height) = panel.dimensions();
    let [wide, high] = [width, height].map(|length| rng.random_range(length..length * 5 / 2));
    let mut screen = RgbImage::from_pixel(wide, high, pixel(colour(rng)));
    for _ in 0..rng.random_range(4..12) {
        let fill: Rgb<u8> = pixel(colour(rng));
        let button = RgbImage::from_pixel(rng.random_range(10..wide), high / 14, fill);
        let (x, y) = (rng.random_range(0..wide), rng.random_range(0..high));
        imageops::replace(&mut screen, &button, x.into(), y.into());
    }
    let [x, y] = [wide - width, high - height].map(|room| rng.random_range(0..=room));
    imageops::replace(&mut screen, &panel, x.into(), y.into());
    screen
}
