//! What a network sees of a picture: a small window, whatever the colours and the light.

use std::{array, iter};

use image::RgbImage;

use crate::numeric::median;

/// A pixel is seen as its place along the window's main contrast, and its distance from the
/// commonest colour. The second shows a number when the main contrast is that of a tile's edge.
pub(super) const CHANNELS: usize = 2;

/// The locator's window, in cells. It is wide enough for corners that are a little off.
pub(super) const AROUND_CELL: [f32; 2] = [1.25, 1.25];
/// The reader's window, in heights of a number. It is wide enough for two broad digits.
pub(super) const AROUND_NUMBER: [f32; 2] = [2.4, 1.6];

/// Contrast is stretched no further than this many levels of 255 are, or JPEG's noise would look like ink.
const LEAST_CONTRAST: f32 = 6.0;
/// JPEG keeps brightness sharper than hue, so hue counts for less.
const HUE_WEIGHT: f32 = 0.35;

/// Brightness, and two axes of hue.
type Colour = [f32; 3];

/// Where a cell or a number stands, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) centre: [f32; 2],
    pub(super) height: f32,
}

impl Spot {
    /// A move's steps across and down are in these parts of a height, which suits their spread.
    pub(super) const STEPS: f32 = 4.0;

    /// After a move: steps across, steps down, and doublings of the height.
    pub(super) fn moved(self, by: &[f32]) -> Self {
        Self {
            centre: [0, 1].map(|axis| self.centre[axis] + by[axis] * self.height / Self::STEPS),
            height: self.height * by[2].clamp(-3.5, 1.0).exp2(),
        }
    }

    /// The move that leads to another spot.
    pub(super) fn move_to(self, other: Self) -> [f32; 3] {
        let steps =
            |axis: usize| (other.centre[axis] - self.centre[axis]) * Self::STEPS / self.height;
        [steps(0), steps(1), (other.height / self.height).log2()]
    }

    /// A network's input, from a window so many heights wide and high.
    pub(super) fn view(self, image: &RgbImage, window: [f32; 2], pixels: [usize; 2]) -> Vec<f32> {
        let limits = [image.width(), image.height()];
        let [across, down] = [0, 1].map(|axis| {
            taps(
                self.centre[axis],
                window[axis] * self.height,
                pixels[axis],
                limits[axis],
            )
        });
        contrasts(&resample(image, &across, &down), pixels)
    }
}

/// The pixels of a line that make up one sample of it.
struct Taps {
    first: usize,
    weights: Vec<f32>,
}

/// A tent filter for each sample. Past the picture's edge, its last pixels go on.
fn taps(centre: f32, length: f32, samples: usize, limit: u32) -> Vec<Taps> {
    let (step, last) = (length / samples as f32, limit as f32 - 1.0);
    let reach = (0.8 * step).max(1.0);
    let sample = |index| {
        let at = (centre - length / 2.0 + (index as f32 + 0.5) * step - 0.5).clamp(0.0, last);
        let (first, end) = ((at - reach + 1.0) as usize, (at + reach).min(last) as usize);
        let tent = (first..=end).map(|pixel| reach - (pixel as f32 - at).abs());
        let total: f32 = tent.clone().sum();
        Taps {
            first,
            weights: tent.map(|weight| weight / total).collect(),
        }
    };
    (0..samples).map(sample).collect()
}

fn resample(image: &RgbImage, across: &[Taps], down: &[Taps]) -> Vec<Colour> {
    let left = across[0].first;
    let right = across
        .iter()
        .map(|taps| taps.first + taps.weights.len())
        .fold(left, usize::max);
    let mut line = vec![[0.0; 3]; right - left];
    let mut colours = Vec::with_capacity(across.len() * down.len());
    for rows in down {
        line.fill([0.0; 3]);
        for (row, weight) in iter::zip(rows.first.., &rows.weights) {
            let bytes = &image.as_raw()[3 * (row * image.width() as usize + left)..];
            for (sum, &byte) in iter::zip(line.as_flattened_mut(), bytes) {
                *sum += weight * f32::from(byte);
            }
        }
        colours.extend(across.iter().map(|columns| {
            let [red, green, blue] = weighted_sum(iter::zip(
                line[columns.first - left..].iter().copied(),
                columns.weights.iter().copied(),
            ));
            let luma = 0.299 * red + 0.587 * green + 0.114 * blue;
            [luma, HUE_WEIGHT * (red - luma), HUE_WEIGHT * (blue - luma)]
        }));
    }
    colours
}

fn contrasts(colours: &[Colour], pixels: [usize; 2]) -> Vec<f32> {
    let ground = array::from_fn(|axis| median(colours.iter().map(|colour| colour[axis])));
    let offsets: Vec<Colour> = colours
        .iter()
        .map(|colour| difference(*colour, ground))
        .collect();
    let weights = middle_weights(pixels);
    let weighted = || iter::zip(offsets.iter().copied(), weights.iter().copied());

    // Each step turns the axis towards the direction of most contrast. It starts from the mean, so
    // it ends up pointing at the ink, whether that is lighter or darker than its tile.
    let mut axis = unit(weighted_sum(weighted()));
    for _ in 0..2 {
        axis =
            unit(weighted_sum(weighted().map(|(offset, weight)| {
                (offset, weight * dot(offset, axis))
            })));
    }
    let variance: f32 = weighted()
        .map(|(offset, weight)| weight * dot(offset, offset))
        .sum();
    let spread = variance.sqrt() + LEAST_CONTRAST;
    // The root lifts faint ink beside a strong edge.
    let seen = |offset: &Colour| {
        [
            dot(*offset, axis) / spread,
            (dot(*offset, *offset).sqrt() / spread).sqrt() - 0.5,
        ]
    };
    offsets
        .iter()
        .map(seen)
        .collect::<Vec<_>>()
        .into_flattened()
}

/// Weights that sum to one, and fall to nothing at the window's edges.
fn middle_weights(pixels: [usize; 2]) -> Vec<f32> {
    let [across, down] = pixels.map(|count| {
        let bump =
            (0..count).map(|index| (((2 * index + 1) * (2 * (count - index) - 1)) as f32).powi(2));
        let total: f32 = bump.clone().sum();
        bump.map(|weight| weight / total).collect::<Vec<_>>()
    });
    down.iter()
        .flat_map(|row| across.iter().map(move |column| row * column))
        .collect()
}

fn weighted_sum(terms: impl Iterator<Item = (Colour, f32)>) -> Colour {
    terms.fold([0.0; 3], |sum, (colour, weight)| {
        array::from_fn(|axis| sum[axis] + weight * colour[axis])
    })
}

fn difference(first: Colour, second: Colour) -> Colour {
    array::from_fn(|axis| first[axis] - second[axis])
}

fn dot(first: Colour, second: Colour) -> f32 {
    first[0] * second[0] + first[1] * second[1] + first[2] * second[2]
}

fn unit(colour: Colour) -> Colour {
    let length = dot(colour, colour).sqrt().max(f32::EPSILON);
    colour.map(|value| value / length)
}
