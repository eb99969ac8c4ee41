//! The separate shapes in a picture, such as numbers.

use std::cmp::Reverse;

use image::RgbImage;

use crate::homography::Point;

/// The least step in any channel, across two pixels, that outlines a shape.
const OUTLINE: u8 = 40;
/// No number lower than this can be read.
const LOWEST: usize = 8;
/// A number is at most this many times as wide as it is high.
const WIDEST: usize = 3;
/// The widest space between a number's digits, in heights.
const SPACE: f32 = 0.45;
/// How much taller one number may be than another: some typefaces' digits rise and fall.
const TALLER: f32 = 1.6;
/// Enough for the largest board, with room for whatever is larger than its numbers.
const MOST: usize = 500;

/// The bounds of a shape, or of two digits side by side.
#[derive(Clone, Copy)]
pub(super) struct Blot {
    least: [usize; 2],
    most: [usize; 2],
}

impl Blot {
    pub(super) fn centre(self) -> Point {
        [0, 1].map(|axis| (self.least[axis] + self.most[axis] + 1) as f32 / 2.0)
    }

    pub(super) fn height(self) -> usize {
        self.most[1] - self.least[1] + 1
    }

    pub(super) fn is_like(self, other: Self) -> bool {
        let (mine, theirs) = (self.height() as f32, other.height() as f32);
        mine.max(theirs) <= TALLER * mine.min(theirs)
    }

    fn width(self) -> usize {
        self.most[0] - self.least[0] + 1
    }

    fn with(self, other: Self) -> Self {
        Self {
            least: [0, 1].map(|axis| self.least[axis].min(other.least[axis])),
            most: [0, 1].map(|axis| self.most[axis].max(other.most[axis])),
        }
    }

    /// Whether the two are a number's digits.
    fn belongs_with(self, other: Self) -> bool {
        let both = self.with(other);
        let height = self.height().max(other.height());
        let is_level = 2 * both.height() < 3 * height;
        let space = both.width().saturating_sub(self.width() + other.width());
        let is_digit = self.width() < self.height();
        is_level && is_digit && (space as f32) < SPACE * height as f32 && both.width() <= 2 * height
    }
}

/// The tallest first.
pub(super) fn blots(picture: &RgbImage) -> Vec<Blot> {
    let mut shapes = shapes(picture);
    shapes.retain(|shape| shape.height() >= LOWEST && shape.width() <= WIDEST * shape.height());
    shapes.sort_by_key(|shape| Reverse(shape.height()));
    let mut blots: Vec<Blot> = Vec::new();
    for shape in shapes.into_iter().take(MOST) {
        match blots
            .iter_mut()
            .find(|blot| blot.is_like(shape) && blot.belongs_with(shape))
        {
            Some(blot) => *blot = blot.with(shape),
            None => blots.push(shape),
        }
    }
    blots
}

/// The bounds of each connected outline.
fn shapes(picture: &RgbImage) -> Vec<Blot> {
    let (pixels, _) = picture.as_chunks::<3>();
    let width = picture.width() as usize;
    // The picture's own border is left clear, so every outlined pixel has four neighbours.
    let mut outlined = vec![false; pixels.len()];
    for row in (width..pixels.len() - width).step_by(width) {
        for index in row + 1..row + width - 1 {
            let differ = |step: usize| {
                let (before, after) = (pixels[index - step], pixels[index + step]);
                (0..3).any(|channel| before[channel].abs_diff(after[channel]) >= OUTLINE)
            };
            outlined[index] = differ(1) || differ(width);
        }
    }
    let dot = |index: usize| {
        let place = [index % width, index / width];
        Blot {
            least: place,
            most: place,
        }
    };
    let (mut shapes, mut reached) = (Vec::new(), Vec::new());
    for start in 0..outlined.len() {
        if !outlined[start] {
            continue;
        }
        let mut shape = dot(start);
        reached.push(start);
        while let Some(index) = reached.pop() {
            if std::mem::take(&mut outlined[index]) {
                shape = shape.with(dot(index));
                reached.extend([index - 1, index + 1, index - width, index + width]);
            }
        }
        shapes.push(shape);
    }
    shapes
}
