//! Moving a grid onto the middles of its seams, to a fraction of a pixel.
//!
//! Whatever parts a board's tiles, be it a gap, a bevel or nothing, looks the same at every seam.
//! So each side of each cell is lined up with the mean of them all, centred on its own symmetry.

use fifteen_core::Size;
use image::RgbImage;

use crate::Corners;
use crate::homography::{Homography, Point};
use crate::warp::warp;

/// Cells are measured at their own size, within these bounds in pixels.
const CELL: [f32; 2] = [40.0, 128.0];
/// How far from a side its edges may lie, as a share of a cell.
const REACH: f32 = 0.16;
/// A step of this many levels counts half as much as the greatest, so that one bold edge in a
/// picture does not outvote a faint seam.
const BOLD: f32 = 24.0;
/// The weight of an outer side. It looks unlike a seam, so it only settles what the seams leave open.
const OUTER: f32 = 0.15;
/// How much better a tilted grid must line up than an upright one, since it has more freedom.
const TILT_GAIN: f32 = 1.04;
/// The steps by which corners move, in pixels.
const STEPS: [f32; 6] = [2.0, 1.0, 0.5, 0.25, 0.12, 0.06];
/// The most times that each step is tried.
const PASSES: usize = 6;
/// The mean seam sharpens as the grid settles.
const ROUNDS: usize = 3;

/// The shares of a step that each corner takes along one axis: the whole grid, its spread, and each side.
const UPRIGHT_MOVES: [[[f32; 4]; 4]; 2] = [
    [
        [1., 1., 1., 1.],
        [-1., 1., 1., -1.],
        [1., 0., 0., 1.],
        [0., 1., 1., 0.],
    ],
    [
        [1., 1., 1., 1.],
        [-1., -1., 1., 1.],
        [1., 1., 0., 0.],
        [0., 0., 1., 1.],
    ],
];

/// The corners of the grid that lies within a small share of a cell of this one.
pub(super) fn snap(picture: &RgbImage, corners: Corners, size: Size) -> Corners {
    let cells = [size.width(), size.height()].map(usize::from);
    let lengths = corners.lengths(picture);
    let cell =
        [0, 1].map(|axis| (lengths[axis] / cells[axis] as f32).clamp(CELL[0], CELL[1]) as usize);
    let margin = cell.map(|cell| (cell as f32 * REACH) as usize + 2);
    let inner = [0, 1].map(|axis| cells[axis] * cell[axis]);
    let outer = [0, 1].map(|axis| inner[axis] + 2 * margin[axis]);
    let around = corners.widened([0, 1].map(|axis| margin[axis] as f32 / inner[axis] as f32));
    let board = warp(
        picture,
        around.within(picture),
        outer[0] as u32,
        outer[1] as u32,
    );

    let sides = [0, 1].map(|axis| Side::all(&board, axis, cells, cell, margin));
    let start = Corners::WHOLE
        .0
        .map(|corner| [0, 1].map(|axis| margin[axis] as f32 + corner[axis] * inner[axis] as f32));
    let (upright, upright_match) = settle(&sides, start, false);
    let (tilted, tilted_match) = settle(&sides, start, true);
    let is_tilted = tilted_match > TILT_GAIN * upright_match;
    let settled = if is_tilted { tilted } else { upright };
    around.part(Corners(
        settled.map(|point| [0, 1].map(|axis| point[axis] / outer[axis] as f32)),
    ))
}

/// One side of one cell.
struct Side {
    /// Its middle, as shares of the grid.
    place: Point,
    is_outer: bool,
    /// The first border between pixels that was measured.
    first: usize,
    /// The step in colour at each border from there.
    steps: Vec<f32>,
}

impl Side {
    /// Those that part the cells along an axis, in a straightened board with a margin around it.
    fn all(
        board: &RgbImage,
        axis: usize,
        cells: [usize; 2],
        cell: [usize; 2],
        margin: [usize; 2],
    ) -> Vec<Self> {
        let other = 1 - axis;
        let (pixels, _) = board.as_chunks::<3>();
        let stride = [1, board.width() as usize];
        let step = |border: usize, along: usize| {
            let index = border * stride[axis] + along * stride[other];
            let channels = pixels[index - stride[axis]].iter().zip(pixels[index]);
            let step = channels.map(|(a, b)| f32::from(a.abs_diff(b))).sum::<f32>() / 3.0;
            step / (step + BOLD)
        };
        let side = |line: usize, index: usize| {
            let top = margin[other] + index * cell[other];
            let along = top..top + cell[other];
            let first = line * cell[axis] + 1;
            let mean =
                |border| along.clone().map(|at| step(border, at)).sum::<f32>() / along.len() as f32;
            let mut steps: Vec<f32> = (first..first + 2 * margin[axis] - 1).map(mean).collect();
            remove_texture(&mut steps);
            let mut place = [line as f32 / cells[axis] as f32; 2];
            place[other] = (index as f32 + 0.5) / cells[other] as f32;
            let is_outer = line == 0 || line == cells[axis];
            Self {
                place,
                is_outer,
                first,
                steps,
            }
        };
        (0..=cells[axis])
            .flat_map(|line| (0..cells[other]).map(move |index| side(line, index)))
            .collect()
    }

    /// Where a grid puts this side, among its steps.
    fn position(&self, grid: &Homography, axis: usize) -> f32 {
        grid.at(self.place)[axis] - self.first as f32
    }
}

/// Leaves only what stands above the median.
fn remove_texture(steps: &mut [f32]) {
    let mut sorted = steps.to_vec();
    sorted.sort_by(f32::total_cmp);
    for step in steps {
        *step = (*step - sorted[sorted.len() / 2]).max(0.0);
    }
}

/// The corners where the sides line up best, and how well they do.
fn settle(sides: &[Vec<Side>; 2], mut corners: [Point; 4], may_tilt: bool) -> ([Point; 4], f32) {
    let mut moves: Vec<(usize, [f32; 4])> = Vec::new();
    for axis in [0, 1] {
        moves.extend(UPRIGHT_MOVES[axis].map(|shares| (axis, shares)));
        if may_tilt {
            let alone = |corner| std::array::from_fn(|index| f32::from(index == corner));
            moves.extend((0..4).map(|corner| (axis, alone(corner))));
            moves.extend([
                (axis, UPRIGHT_MOVES[1 - axis][1]),
                (axis, [1., -1., 1., -1.]),
            ]);
        }
    }
    let mut best = 0.0;
    for _ in 0..ROUNDS {
        let mut matches = Vec::new();
        let grid = Homography::onto(corners);
        for axis in [0, 1] {
            let (seam, shift) = mean_seam(&sides[axis], &grid, axis);
            corners.iter_mut().for_each(|corner| corner[axis] += shift);
            matches.extend(
                sides[axis]
                    .iter()
                    .map(|side| (axis, side, correlate(&side.steps, &seam))),
            );
        }
        best = climb(&mut corners, &moves, |corners| {
            let grid = Homography::onto(corners);
            let each = matches.iter().map(|(axis, side, curve)| {
                let weight = if side.is_outer { OUTER } else { 1.0 };
                weight * sample(curve, side.position(&grid, *axis))
            });
            each.sum()
        });
    }
    (corners, best)
}

/// The mean steps across an inner side, centred and of unit length, and how far off centre the grid was.
fn mean_seam(sides: &[Side], grid: &Homography, axis: usize) -> (Vec<f32>, f32) {
    let reach = sides[0].steps.len() / 2;
    let mean = |shift: f32| {
        let mut seam = vec![0.0; 2 * reach + 1];
        for side in sides.iter().filter(|side| !side.is_outer) {
            let first = side.position(grid, axis) + shift - reach as f32;
            for (index, sum) in seam.iter_mut().enumerate() {
                *sum += sample(&side.steps, first + index as f32).max(0.0);
            }
        }
        seam
    };
    // A profile's convolution with itself peaks at twice its centre of symmetry.
    let seam = mean(0.0);
    let symmetry: Vec<f32> = (0..=4 * reach)
        .map(|sum| {
            let pairs = sum.saturating_sub(2 * reach)..=sum.min(2 * reach);
            pairs.map(|index| seam[index] * seam[sum - index]).sum()
        })
        .collect();
    let shift = peak(&symmetry).map_or(0.0, |peak| peak / 2.0 - reach as f32);
    let seam = mean(shift);
    let length = seam.iter().map(|step| step * step).sum::<f32>().sqrt();
    let scaled = seam.iter().map(|step| step / length.max(f32::EPSILON));
    (scaled.collect(), shift)
}

/// How well some steps match a seam that is centred on each of them.
fn correlate(steps: &[f32], seam: &[f32]) -> Vec<f32> {
    let reach = seam.len() / 2;
    let at = |centre: usize| {
        let steps = &steps[centre.saturating_sub(reach)..];
        let seam = &seam[reach.saturating_sub(centre)..];
        steps.iter().zip(seam).map(|(a, b)| a * b).sum()
    };
    (0..steps.len()).map(at).collect()
}

/// Makes every move that raises the score, in ever smaller steps, and returns the last score.
fn climb(
    corners: &mut [Point; 4],
    moves: &[(usize, [f32; 4])],
    score: impl Fn([Point; 4]) -> f32,
) -> f32 {
    let mut best = score(*corners);
    for step in STEPS {
        for _ in 0..PASSES {
            let before = best;
            for &(axis, shares) in moves {
                for step in [step, -step] {
                    let mut moved = *corners;
                    for (corner, share) in moved.iter_mut().zip(shares) {
                        corner[axis] += step * share;
                    }
                    let score = score(moved);
                    if score > best {
                        (*corners, best) = (moved, score);
                    }
                }
            }
            if best == before {
                break;
            }
        }
    }
    best
}

/// A curve between its values, and zero beyond them. It is a quadratic spline, since straight
/// pieces would peak only at whole pixels.
fn sample(curve: &[f32], at: f32) -> f32 {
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

/// Where a curve is highest, between its values. `None` if it is flat.
fn peak(curve: &[f32]) -> Option<f32> {
    let (index, top) = (1..)
        .zip(curve.windows(3))
        .max_by(|(_, a), (_, b)| a[1].total_cmp(&b[1]))?;
    let bend = 2.0 * top[1] - top[0] - top[2];
    (bend > 0.0).then(|| index as f32 + ((top[2] - top[0]) / (2.0 * bend)).clamp(-0.5, 0.5))
}
