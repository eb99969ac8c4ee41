//! What a board looks like across the sides of its cells.

use image::RgbImage;

use crate::homography::{Homography, Point};
use crate::numeric::median;

/// Steps are summed with their signs over this many pixels along a side, which cancels fine texture.
const STRETCH: usize = 10;
/// A step of this many levels counts half as much as the greatest, so that one bold edge in a
/// picture does not outvote a faint seam.
const BOLD: f32 = 24.0;
/// The weight of signed steps. With no gap between tiles, their signs are left to chance.
const SIGNED: f32 = 0.5;
/// An edge with this share of a seam's strongest is half believed. JPEG's ringing has less.
const FAINT: f32 = 0.12;
/// How far, in pixels, two pairs of edges may differ on the middle that they share.
const SLACK: f32 = 0.6;

/// Which of a grid's lines along one axis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Line {
    First,
    Inner,
    Last,
}

/// One side of one cell.
pub(super) struct Side {
    /// Its middle, as shares of the grid.
    place: Point,
    pub(super) line: Line,
    /// The first border between pixels that was measured.
    first: usize,
    /// The step in colour at each border from there.
    steps: Vec<f32>,
    /// The step in brightness, with its sign.
    rises: Vec<f32>,
}

impl Side {
    /// Those that part the cells along an axis, in a straightened board with a margin around it.
    pub(super) fn all(
        board: &RgbImage,
        axis: usize,
        cells: [usize; 2],
        cell: [usize; 2],
        margin: [usize; 2],
    ) -> Vec<Self> {
        let other = 1 - axis;
        let (pixels, _) = board.as_chunks::<3>();
        let stride = [1, board.width() as usize];
        let step = |border: usize, start: usize| {
            let mut sums = [0; 3];
            for along in start..start + STRETCH {
                let index = border * stride[axis] + along * stride[other];
                let (before, after) = (pixels[index - stride[axis]], pixels[index]);
                for channel in 0..3 {
                    sums[channel] += i32::from(after[channel]) - i32::from(before[channel]);
                }
            }
            let [step, rise] = [sums.map(i32::abs), sums]
                .map(|sums| sums.iter().sum::<i32>() as f32 / (3 * STRETCH) as f32);
            (step / (step + BOLD), rise / (step + BOLD))
        };
        let side = |line: usize, index: usize| {
            let top = margin[other] + index * cell[other] + cell[other] % STRETCH / 2;
            let starts = (0..cell[other] / STRETCH).map(|stretch| top + stretch * STRETCH);
            let first = line * cell[axis] + 1;
            let total = |border| {
                let each = starts.clone().map(|start| step(border, start));
                each.fold((0.0, 0.0), |sum, (step, rise)| (sum.0 + step, sum.1 + rise))
            };
            let (mut steps, rises): (Vec<f32>, _) =
                (first..first + 2 * margin[axis] - 1).map(total).unzip();
            remove_texture(&mut steps);
            let mut place = [line as f32 / cells[axis] as f32; 2];
            place[other] = (index as f32 + 0.5) / cells[other] as f32;
            let line = match line {
                0 => Line::First,
                line if line == cells[axis] => Line::Last,
                _ => Line::Inner,
            };
            Self {
                place,
                line,
                first,
                steps,
                rises,
            }
        };
        (0..=cells[axis])
            .flat_map(|line| (0..cells[other]).map(move |index| side(line, index)))
            .collect()
    }

    /// Where a grid puts this side, among its steps.
    pub(super) fn position(&self, grid: &Homography, axis: usize) -> f32 {
        grid.at(self.place)[axis] - self.first as f32
    }
}

/// Leaves only what stands above the median.
fn remove_texture(steps: &mut [f32]) {
    let texture = median(steps.iter().copied());
    for step in steps {
        *step = (*step - texture).max(0.0);
    }
}

/// The steps across the sides on some of a grid's lines, summed, with the grid's line in the middle.
pub(super) struct Seam {
    steps: Vec<f32>,
    /// The same with each side's root taken, which leaves little of what only a few sides have.
    shared: Vec<f32>,
    rises: Vec<f32>,
}

impl Seam {
    pub(super) fn mean(sides: &[Side], line: Line, grid: &Homography, axis: usize) -> Self {
        let reach = sides[0].steps.len() / 2;
        let [mut steps, mut roots, mut rises] = [(); 3].map(|()| vec![0.0_f32; 2 * reach + 1]);
        for side in sides.iter().filter(|side| side.line == line) {
            let first = side.position(grid, axis) - reach as f32;
            for index in 0..steps.len() {
                let step = sample(&side.steps, first + index as f32);
                steps[index] += step;
                roots[index] += step.sqrt();
                rises[index] += sample(&side.rises, first + index as f32);
            }
        }
        let mut shared: Vec<f32> = roots.iter().map(|sum| sum * sum).collect();
        remove_texture(&mut shared);
        Self {
            steps,
            shared,
            rises,
        }
    }

    /// It is greatest when the sides' edges fall on each other. Signs keep the way into a gap from
    /// passing for the way out.
    pub(super) fn sharpness(&self) -> f32 {
        energy(&self.steps) + SIGNED * energy(&self.rises)
    }

    /// How well a side matches this seam, were it centred on each of the side's steps.
    pub(super) fn matches(&self, side: &Side) -> Vec<f32> {
        let (reach, strength) = (
            self.steps.len() / 2,
            energy(&self.steps).sqrt().max(f32::EPSILON),
        );
        let at = |centre: usize| {
            let steps = &side.steps[centre.saturating_sub(reach)..];
            let seam = &self.steps[reach.saturating_sub(centre)..];
            steps.iter().zip(seam).map(|(a, b)| a * b).sum::<f32>() / strength
        };
        (0..side.steps.len()).map(at).collect()
    }

    /// Each peak's distance from the grid's line, and from 0 to 1 how surely it is an edge.
    fn edges(&self) -> Vec<(f32, f32)> {
        let faint = FAINT * self.shared.iter().copied().fold(0.0, f32::max);
        let edge = |(index, around): (usize, &[f32])| {
            let [before, here, after] = [around[0], around[1], around[2]];
            let shift = (after - before) / (2.0 * (2.0 * here - before - after));
            let place = (index + 1) as f32 + shift - (self.shared.len() / 2) as f32;
            let belief = 1.0 / (1.0 + (faint / here).powi(2));
            (here > before.max(faint / 4.0) && here >= after).then_some((place, belief))
        };
        self.shared
            .windows(3)
            .enumerate()
            .filter_map(edge)
            .collect()
    }
}

/// How far a grid must move along an axis for the most edges to mirror each other: those of an inner
/// seam, and those of the two outer lines. Faint edges count too, since a bevel is lit from one side.
pub(super) fn off_centre(sides: &[Side], grid: &Homography, axis: usize) -> f32 {
    let [first, inner, last] = [Line::First, Line::Inner, Line::Last]
        .map(|line| Seam::mean(sides, line, grid, axis).edges());
    let mut middles = Vec::new();
    for (these, those) in [(&inner, &inner), (&first, &last)] {
        for (place, belief) in these {
            middles.extend(
                those
                    .iter()
                    .map(|other| (place.midpoint(other.0), belief * other.1)),
            );
        }
    }
    let around = |&(centre, _): &(f32, f32)| {
        let add = |(sum, total): (f32, f32), &(middle, belief): &(f32, f32)| {
            let weight = belief * (-((middle - centre) / SLACK).powi(2) / 2.0).exp();
            (sum + weight * middle, total + weight)
        };
        middles.iter().fold((0.0, 0.0), add)
    };
    let best = middles
        .iter()
        .map(around)
        .max_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or(0.0, |(sum, total)| sum / total)
}

fn energy(curve: &[f32]) -> f32 {
    curve.iter().map(|value| value * value).sum()
}

/// A curve between its values, and zero beyond them. It is a quadratic spline, since straight
/// pieces would peak only at whole pixels.
pub(super) fn sample(curve: &[f32], at: f32) -> f32 {
    let nearest = (at + 0.5) as usize;
    match curve.get(nearest.wrapping_sub(1)..nearest.saturating_add(2)) {
        Some(&[before, here, after]) => {
            let past = at - nearest as f32;
            before * (0.5 - past).powi(2) / 2.0
                + here * (0.75 - past * past)
                + after * (0.5 + past).powi(2) / 2.0
        }
        _ => 0.0,
    }
}
