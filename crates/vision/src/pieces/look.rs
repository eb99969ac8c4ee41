//! A rectangle of a picture, as the mean colours of a few blocks.

use super::cells::{Cells, SIDE};
use super::colour::Colour;
use super::rim::Rims;
use crate::numeric::mean;

/// A picture's running sums, from which any rectangle's mean colour follows at once.
pub(super) struct Sums {
    pub(super) extent: [usize; 2],
    /// Taken from every pixel, which keeps the sums small enough for floats.
    base: Colour,
    sums: Vec<Colour>,
}

impl Sums {
    /// The picture must have a pixel.
    pub(super) fn new(width: usize, pixels: &[Colour]) -> Self {
        let base: Colour = mean(pixels.iter().copied());
        let mut sums = vec![Colour::default(); width + 1];
        for row in pixels.chunks(width) {
            let mut sum = Colour::default();
            sums.push(sum);
            for &pixel in row {
                sum = sum + (pixel - base);
                sums.push(sums[sums.len() - width - 1] + sum);
            }
        }
        let extent = [width, pixels.len() / width];
        Self { extent, base, sums }
    }

    /// A rectangle that overhangs the picture is cut to it.
    pub(super) fn look<const N: usize>(&self, start: [f32; 2], extent: [f32; 2]) -> Look<N> {
        let [columns, rows] = [0, 1].map(|axis| {
            let limit = self.extent[axis] as f32;
            let from = start[axis].clamp(0.0, limit - 1.0);
            let to = (start[axis] + extent[axis]).clamp(from + 1.0, limit);
            (from, (to - from) / N as f32)
        });
        let strips = |row: usize| -> [Colour; N] {
            let y = rows.0 + row as f32 * rows.1;
            let mut before = self.at(columns.0, y);
            std::array::from_fn(|column| {
                let after = self.at(columns.0 + (column + 1) as f32 * columns.1, y);
                after - std::mem::replace(&mut before, after)
            })
        };
        let share = 1.0 / (columns.1 * rows.1);
        let mut above = strips(0);
        let blocks: [[Colour; N]; N] = std::array::from_fn(|row| {
            let below = strips(row + 1);
            let above = std::mem::replace(&mut above, below);
            std::array::from_fn(|column| (below[column] - above[column]) * share)
        });
        let colour: Colour = mean(blocks.into_iter().flatten());
        Look {
            colour: colour + self.base,
            detail: blocks.map(|row| row.map(|block| block - colour)),
        }
    }

    fn at(&self, x: f32, y: f32) -> Colour {
        let [width, height] = self.extent;
        let (column, row) = ((x as usize).min(width - 1), (y as usize).min(height - 1));
        let along = |row: usize| {
            let pair = &self.sums[row * (width + 1) + column..][..2];
            pair[0] + (pair[1] - pair[0]) * (x - column as f32)
        };
        let above = along(row);
        above + (along(row + 1) - above) * (y - row as f32)
    }
}

/// `N` blocks a side.
#[derive(Clone, Copy)]
pub(super) struct Look<const N: usize> {
    pub(super) colour: Colour,
    /// Each block less the mean colour.
    pub(super) detail: [[Colour; N]; N],
}

impl<const N: usize> Look<N> {
    /// Each block's colour.
    pub(super) fn blocks(&self) -> impl Iterator<Item = Colour> {
        (self.detail.as_flattened().iter()).map(|&detail| detail + self.colour)
    }

    /// The mean square of the detail.
    pub(super) fn contrast(&self) -> f32 {
        mean(self.detail.as_flattened().iter().map(|at| at.squared()))
    }

    /// The square of the difference in colour, and the mean square of the difference in detail.
    pub(super) fn apart(&self, other: &Self) -> [f32; 2] {
        let blocks = self.detail.as_flattened().iter();
        let blocks = blocks.zip(other.detail.as_flattened());
        let detail: f32 = blocks.map(|(&a, &b)| (a - b).squared()).sum();
        let colour = self.colour - other.colour;
        [colour.squared(), detail / (N * N) as f32]
    }
}

/// What each cell shows within its rim.
pub(super) struct Faces {
    /// The share of a cell that is left out at each side.
    pub(super) inset: f32,
    sums: Vec<Sums>,
}

impl Faces {
    pub(super) fn new(cells: &Cells, rims: &Rims) -> Self {
        let sums = (0..cells.size.area()).map(|cell| Sums::new(SIDE, cells.pixels(cell)));
        Self {
            // Two pixels more keep clear of rounded corners and of JPEG's ringing.
            inset: (rims.deepest() + 2) as f32 / SIDE as f32,
            sums: sums.collect(),
        }
    }

    pub(super) fn looks<const N: usize>(&self) -> Vec<Look<N>> {
        let (start, extent) = (self.inset, 1.0 - 2.0 * self.inset);
        let [start, extent] = [start, extent].map(|share| [share * SIDE as f32; 2]);
        (self.sums.iter().map(|sums| sums.look(start, extent))).collect()
    }
}
