//! Moving a grid onto the middles of its seams, to a fraction of a pixel.
//!
//! Whatever parts a board's tiles, be it a gap, a bevel or nothing, looks the same at every seam.
//! So each side of each cell is lined up with the mean of them all, centred on its own symmetry.

use fifteen_core::Size;
use image::RgbImage;

use super::seam::{Line, Seam, Side, off_centre, sample};
use crate::Corners;
use crate::homography::{Homography, Point};
use crate::warp::warp;

/// Cells are measured at their own size, within these bounds in pixels.
const CELL: [f32; 2] = [40.0, 128.0];
/// How far from a side its edges may lie, as a share of a cell.
const REACH: f32 = 0.16;
/// The weight of an outer side. It looks unlike a seam, so it only settles what the seams leave open.
const OUTER: f32 = 0.15;
/// How much better a tilted grid must line up than an upright one, since it has more freedom.
const TILT_GAIN: f32 = 1.04;
/// How much sharper another pitch must make the mean seam to be taken.
const CLEARLY: f32 = 1.08;
/// The steps by which corners move, in pixels.
const STEPS: [f32; 6] = [2.0, 1.0, 0.5, 0.25, 0.12, 0.06];
/// The most times that each step is tried.
const PASSES: usize = 6;
/// The mean seam sharpens as the grid settles.
const ROUNDS: usize = 3;

/// An axis, and the share of a step along it that each corner takes.
type Move = (usize, [f32; 4]);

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
    let start = [0, 1].into_iter().fold(start, |corners, axis| {
        respaced(&sides[axis], corners, axis, margin[axis])
    });
    let (upright, upright_match) = settle(&sides, start, false);
    let (tilted, tilted_match) = settle(&sides, start, true);
    let is_tilted = tilted_match > TILT_GAIN * upright_match;
    let settled = if is_tilted { tilted } else { upright };
    around.part(Corners(
        settled.map(|point| [0, 1].map(|axis| point[axis] / outer[axis] as f32)),
    ))
}

/// The grid with the pitch along an axis that makes its mean seam sharpest. A frame can lead the
/// search to a wrong one, which meets each seam at a different edge.
fn respaced(sides: &[Side], corners: [Point; 4], axis: usize, margin: usize) -> [Point; 4] {
    let steps = (1..margin).flat_map(|step| [step as f32, -(step as f32)]);
    let sharpness =
        |corners| Seam::mean(sides, Line::Inner, &Homography::onto(corners), axis).sharpness();
    let mut best = (corners, CLEARLY * sharpness(corners));
    for step in steps {
        let spread = moved(corners, (axis, UPRIGHT_MOVES[axis][1]), step);
        if sharpness(spread) > best.1 {
            best = (spread, sharpness(spread));
        }
    }
    best.0
}

/// The corners where the sides line up best, and how well they do.
fn settle(sides: &[Vec<Side>; 2], mut corners: [Point; 4], may_tilt: bool) -> ([Point; 4], f32) {
    let mut moves: Vec<Move> = Vec::new();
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
        for axis in [0, 1] {
            let shift = off_centre(&sides[axis], &Homography::onto(corners), axis);
            corners = moved(corners, (axis, UPRIGHT_MOVES[axis][0]), shift);
            let seam = Seam::mean(&sides[axis], Line::Inner, &Homography::onto(corners), axis);
            matches.extend(
                sides[axis]
                    .iter()
                    .map(|side| (axis, side, seam.matches(side))),
            );
        }
        best = climb(&mut corners, &moves, |corners| {
            let grid = Homography::onto(corners);
            let each = matches.iter().map(|(axis, side, curve)| {
                let weight = if side.line == Line::Inner { 1.0 } else { OUTER };
                weight * sample(curve, side.position(&grid, *axis))
            });
            each.sum()
        });
    }
    (corners, best)
}

/// Makes every move that raises the score, in ever smaller steps, and returns the last score.
fn climb(corners: &mut [Point; 4], moves: &[Move], score: impl Fn([Point; 4]) -> f32) -> f32 {
    let mut best = score(*corners);
    for step in STEPS {
        for _ in 0..PASSES {
            let before = best;
            for &way in moves {
                for step in [step, -step] {
                    let moved = moved(*corners, way, step);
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

fn moved(mut corners: [Point; 4], (axis, shares): Move, step: f32) -> [Point; 4] {
    for (corner, share) in corners.iter_mut().zip(shares) {
        corner[axis] += step * share;
    }
    corners
}
