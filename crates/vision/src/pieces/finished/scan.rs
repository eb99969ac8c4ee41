//! Looks all over the finished picture for placements where each piece is like some home, and each
//! home like some piece. That needs no assignment, so thousands can be tried.

use fifteen_core::Size;

use super::placement::Placement;
use crate::pieces::look::{Faces, Look, Sums};

/// Homes are tried at this many steps to a home's side,
const STEPS: usize = 4;
/// and at scales that move the outermost home by this share of its side.
const SCALE_STEP: f32 = 0.18;
/// A smaller home, in pixels, shows nothing.
const LEAST_PITCH: f32 = 8.0;
/// Bounds the work at one scale, in comparisons of a piece with a home.
const MOST_COMPARISONS: usize = 400_000;
/// Light changes a piece's colour more than its detail.
const COLOUR_WEIGHT: f32 = 0.25;
/// A greater squared difference in colour may be the light's, and counts no more.
const MOST_COLOUR: f32 = 200.0;

/// The best placement at each scale, between these shares of the largest that fits.
pub(super) fn placements(
    picture: &Sums,
    faces: &Faces,
    size: Size,
    shape: f32,
    blank: usize,
    [most, least]: [f32; 2],
) -> Vec<Placement> {
    let mut pieces = faces.looks();
    pieces.remove(blank);
    let largest = Placement::largest_pitch(picture, size, shape);
    let shrink = 1.0 - SCALE_STEP * 2.0 / f32::from(size.width().max(size.height()).max(4));
    std::iter::successors(Some(most), |scale| Some(scale * shrink))
        .take_while(|&scale| scale > least)
        .map(|scale| largest.map(|pitch| pitch * scale))
        .filter_map(|pitch| best_at(picture, &pieces, size, pitch, faces.inset))
        .collect()
}

fn best_at(
    picture: &Sums,
    pieces: &[Look<2>],
    size: Size,
    pitch: [f32; 2],
    inset: f32,
) -> Option<Placement> {
    if pitch[0].min(pitch[1]) < LEAST_PITCH {
        return None;
    }
    // A lattice of homes, centred in the picture.
    let stride = pitch.map(|pitch| pitch / STEPS as f32);
    let room = [0, 1].map(|axis| (picture.extent[axis] as f32 - pitch[axis]) / stride[axis]);
    let [columns, rows] = room.map(|room| room.round() as usize + 1);
    if columns * rows * pieces.len() > MOST_COMPARISONS {
        return None;
    }
    let start = |at: usize| {
        let place = [at % columns, at / columns];
        [0, 1].map(|axis| {
            (place[axis] as f32 + room[axis] / 2.0 - room[axis].round() / 2.0) * stride[axis]
        })
    };

    let mut distances = Vec::with_capacity(columns * rows * pieces.len());
    for at in 0..columns * rows {
        let face = [0, 1].map(|axis| start(at)[axis] + inset * pitch[axis]);
        let home = picture.look(face, pitch.map(|pitch| pitch * (1.0 - 2.0 * inset)));
        distances.extend(pieces.iter().map(|piece| {
            let [colour, detail] = piece.apart(&home);
            (COLOUR_WEIGHT * colour.min(MOST_COLOUR) + detail)
                .sqrt()
                .sqrt()
        }));
    }
    let distances: Vec<&[f32]> = distances.chunks(pieces.len()).collect();
    let least = |row: &&[f32]| row.iter().copied().fold(f32::MAX, f32::min);
    let nearest_piece: Vec<f32> = distances.iter().map(least).collect();

    let cells = [size.width(), size.height()].map(usize::from);
    let homes: Vec<usize> = (size.cells())
        .map(|home| STEPS * (usize::from(home.row) * columns + usize::from(home.column)))
        .collect();
    let mut nearest_home = vec![0.0; pieces.len()];
    let mut cost = |first: usize| {
        nearest_home.fill(f32::MAX);
        let (mut sum, mut gap) = (0.0, 0.0_f32);
        for home in homes.iter().map(|home| first + home) {
            for (nearest, distance) in nearest_home.iter_mut().zip(distances[home]) {
                *nearest = distance.min(*nearest);
            }
            sum += nearest_piece[home];
            gap = gap.max(nearest_piece[home]);
        }
        sum - gap + nearest_home.iter().sum::<f32>()
    };
    let firsts = (0..rows.saturating_sub(STEPS * (cells[1] - 1))).flat_map(|row| {
        (0..columns.saturating_sub(STEPS * (cells[0] - 1))).map(move |x| row * columns + x)
    });
    let (_, first) = (firsts.map(|at| (cost(at), at))).min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(Placement {
        centre: [0, 1].map(|axis| start(first)[axis] + cells[axis] as f32 / 2.0 * pitch[axis]),
        pitch,
        inset,
    })
}
