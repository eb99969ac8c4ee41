//! Which cell is the blank: it is plain, it has no rim, and no piece continues it.

use fifteen_core::Direction;

use super::borders::REACH;
use super::cells::{Cells, SIDE};
use super::colour::Colour;
use super::joins::Joins;
use super::look::Faces;
use super::numeric::mean;
use super::rim::Rims;

/// What each e-fold of contrast, and of a rim's step, counts against a cell.
const CONTRAST_WEIGHT: f32 = 4.0;
const RIM_WEIGHT: f32 = 5.0;
/// Less than this many levels is noise.
const NOISE: f32 = 1.5;
/// The share of a cell's best joins that it is likely to make in the finished picture.
const JOINS_MADE: f32 = 0.6;
/// A cell that scores this far below the likeliest is not worth a search.
const HOPELESS: f32 = 14.0;
const MOST_CANDIDATES: usize = 4;

/// A cell that may be the blank.
#[derive(Clone, Copy)]
pub(super) struct Blank {
    pub(super) cell: usize,
    /// The logarithm of its odds, by its own look.
    pub(super) score: f32,
}

/// At least one, the likeliest first.
pub(super) fn candidates(cells: &Cells, rims: &Rims, faces: &Faces, joins: &Joins) -> Vec<Blank> {
    let looks = faces.looks::<4>();
    let judge = |cell: usize| {
        let score = -CONTRAST_WEIGHT * (looks[cell].contrast().sqrt() + NOISE).ln()
            - RIM_WEIGHT * (rim_step(cells, rims, cell) + NOISE).ln();
        let joins: f32 = Direction::ALL
            .map(|side| joins.best(cell, side))
            .iter()
            .sum();
        (score - JOINS_MADE * joins, Blank { cell, score })
    };
    let mut ranked: Vec<_> = (0..looks.len()).map(judge).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let least = ranked[0].0 - HOPELESS;
    ranked.truncate(MOST_CANDIDATES);
    ranked.retain(|(rank, _)| *rank >= least);
    ranked.into_iter().map(|(_, blank)| blank).collect()
}

/// How far a cell's colour changes through its rim, in levels.
fn rim_step(cells: &Cells, rims: &Rims, cell: usize) -> f32 {
    mean(Direction::ALL.map(|side| {
        let colour = |depth| -> Colour {
            let line = cells.line(cell, side, depth);
            mean(line[REACH..SIDE - REACH].iter().copied())
        };
        let clean = rims.on(side).clean;
        let inside = colour(clean + 1);
        // The outermost line is blurred with the next cell's.
        let steps = (1..=clean).map(|depth| (colour(depth) - inside).length());
        steps.fold(0.0, f32::max)
    }))
}
