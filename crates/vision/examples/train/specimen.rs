//! A small board to learn from, spoilt as screenshots and photos are.

use std::array;
use std::iter::zip;

use fifteen_core::Size;
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage, imageops};
use rand::{Rng, RngExt};

use crate::lesson::about_zero;
use crate::style::Style;
use crate::window::Spot;
use crate::{fonts, paint};

/// The board's side, in cells. It is the least that has corners, edges and a middle.
const CELLS: usize = 3;

pub(crate) struct Specimen {
    pub(crate) image: RgbImage,
    pub(crate) cells: Vec<Truth>,
}

/// What stands in a cell.
pub(crate) struct Truth {
    pub(crate) spot: Spot,
    pub(crate) number: u8,
    pub(crate) ink: Option<Spot>,
}

impl Specimen {
    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        let size = Size::new(CELLS, CELLS).expect("it is a board's size");
        let mut numbers: [u8; CELLS * CELLS] = array::from_fn(|_| any_number(rng));
        numbers[rng.random_range(0..size.area())] = 0;
        let style = any_style(rng);
        let (image, inks) = paint::board(&style, size, &numbers);

        let side = style.side as f32;
        let warp = Warp::random(rng, &style);
        let truth =
            |(cell, (number, ink)): (fifteen_core::Cell, (u8, Option<ab_glyph::Rect>))| Truth {
                spot: Spot {
                    centre: [cell.column, cell.row].map(|at| (f32::from(at) + 0.5) * side),
                    height: side,
                },
                number,
                ink: ink.map(|ink| {
                    let centre = [(ink.min.x + ink.max.x) / 2.0, (ink.min.y + ink.max.y) / 2.0];
                    // The bounds are rounded outwards, by half a pixel each on average.
                    Spot {
                        centre: warp.destination(centre),
                        height: ink.height() - 1.0,
                    }
                }),
            };
        let cells = zip(size.cells(), zip(numbers, inks)).map(truth).collect();
        let image = warp.apply(&compressed(rng, image), style.side * CELLS as u32);
        Self {
            image: if rng.random_bool(0.3) {
                photographed(rng, &image, style.lettering.height)
            } else {
                image
            },
            cells,
        }
    }
}

/// Small numbers are on every board, so they come up most.
fn any_number(rng: &mut impl Rng) -> u8 {
    let most = [9, 19, 39, 99, 99][rng.random_range(0..5)];
    rng.random_range(1..=most)
}

/// Numbers stand away from the middle or crowd their tile more often than in apps, since those
/// take more learning.
fn any_style(rng: &mut impl Rng) -> Style {
    let (font, side) = (fonts::choose(rng, false), rng.random_range(36..=84));
    let mut style = Style::random(rng, font, side);
    if rng.random_bool(0.12) {
        style.lettering.place = rng.random();
    }
    if rng.random_bool(0.05) {
        style.lettering.height = side as f32 * rng.random_range(0.5..0.7);
        style.lettering.tracking = rng.random_range(-0.15..0.0);
    }
    style
}

fn compressed(rng: &mut impl Rng, image: RgbImage) -> RgbImage {
    if rng.random_bool(0.4) {
        return image;
    }
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, rng.random_range(25..90))
        .encode_image(&image)
        .expect("a board can be encoded");
    image::load_from_memory(&jpeg)
        .expect("it was just encoded")
        .into_rgb8()
}

/// Blurred, unevenly lit and grainy.
fn photographed(rng: &mut impl Rng, image: &RgbImage, digit_height: f32) -> RgbImage {
    let mut photo = imageops::blur(image, digit_height * rng.random_range(0.02..0.07));
    let (light, haze, grain) = (
        rng.random_range(0.5..1.1),
        rng.random_range(0.0..40.0),
        rng.random_range(0.0..7.0),
    );
    let [across, down] = [(); 2].map(|()| about_zero(rng, 0.5) / image.width() as f32);
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        let (light, speck) = (
            light * (1.0 + across * x as f32 + down * y as f32),
            about_zero(rng, grain),
        );
        pixel.0 = pixel
            .0
            .map(|value| (f32::from(value) * light + haze + speck) as u8);
    }
    photo
}

/// Cuts out the cells a little askew, with ripples that make each digit a new shape.
struct Warp {
    frame: f32,
    middle: f32,
    /// How far each axis slips along the other.
    shear: [f32; 2],
    /// For each axis, the depth and the frequency of a ripple along it, and of one across it.
    ripples: [[[f32; 2]; 2]; 2],
}

impl Warp {
    fn random(rng: &mut impl Rng, style: &Style) -> Self {
        let height = style.lettering.height;
        Self {
            frame: style.frame as f32,
            middle: style.side as f32 * CELLS as f32 / 2.0,
            shear: [(); 2].map(|()| about_zero(rng, 0.09)),
            ripples: [(); 2].map(|()| {
                [(); 2].map(|()| {
                    [
                        about_zero(rng, 0.055) * height,
                        rng.random_range(3.0..7.0) / height,
                    ]
                })
            }),
        }
    }

    /// How far a place's source slips along each axis, for its position on one of them.
    fn slip(&self, axis: usize, at: f32) -> [f32; 2] {
        let mut slip = self.ripples[axis].map(|[depth, frequency]| depth * (at * frequency).sin());
        slip[1 - axis] += self.shear[axis] * (at - self.middle);
        slip
    }

    fn destination(&self, source: [f32; 2]) -> [f32; 2] {
        let start = source.map(|at| at - self.frame);
        // The slips change slowly, so a few rounds settle it.
        (0..3).fold(start, |[x, y], _| {
            let (by_x, by_y) = (self.slip(0, x), self.slip(1, y));
            [0, 1].map(|axis| start[axis] - by_x[axis] - by_y[axis])
        })
    }

    fn apply(&self, image: &RgbImage, side: u32) -> RgbImage {
        let [by_x, by_y] = [0, 1].map(|axis| {
            (0..side)
                .map(|at| self.slip(axis, at as f32))
                .collect::<Vec<_>>()
        });
        let last = image.width() as f32 - 1.001;
        RgbImage::from_fn(side, side, |x, y| {
            let source = |axis: usize, at: u32| {
                (at as f32 + self.frame + by_x[x as usize][axis] + by_y[y as usize][axis])
                    .clamp(0.0, last)
            };
            between(image, source(0, x), source(1, y))
        })
    }
}

fn between(image: &RgbImage, x: f32, y: f32) -> Rgb<u8> {
    let (left, top) = (x as u32, y as u32);
    let (u, v) = (x - left as f32, y - top as f32);
    let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)]
        .map(|(across, down)| image[(left + across, top + down)].0.map(f32::from));
    Rgb(array::from_fn(|i| {
        ((a[i] * (1.0 - u) + b[i] * u) * (1.0 - v) + (c[i] * (1.0 - u) + d[i] * u) * v + 0.5) as u8
    }))
}
