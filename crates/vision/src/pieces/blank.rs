//! Which cell is the blank: it is plain, it has no rim, and no piece continues it.

use fifteen_core::{Direction, Size};

use super::borders::REACH;
use super::cells::{Cells, SIDE};
use super::colour::Colour;
use super::joins::Joins;
use super::look::{Faces, Look};
use super::rim::Rims;
use crate::numeric::{mean, ramp};

/// What each e-fold of contrast, and of a rim's step, counts against a cell.
const CONTRAST_WEIGHT: f32 = 4.0;
const RIM_WEIGHT: f32 = 5.0;
/// Less than this many levels is noise.
const NOISE: f32 = 1.5;
/// The share of a cell's best joins that it is likely to make in the finished picture.
const JOINS_MADE: f32 = 0.6;
/// A cell that scores this far below the likeliest is not worth a search.
const HOPELESS: f32 = 14.0;
/// The plainest cells score within this of each other by their own looks.
const PLAINEST: f32 = 10.0;
const MOST_CANDIDATES: usize = 4;

/// The contrast, in levels, that no blank has, and that a textured one may.
const CONTRAST: [f32; 2] = [30.0, 10.0];
/// The same for the neighbours that look blank too, as when the cells are too small or off the board.
const MORE_BLANKS: [f32; 2] = [2.0, 0.3];
/// A cell looks like the blank if its face and its rim differ by fewer levels than these.
const SAME_FACE: f32 = 6.0;
const SAME_RIM: f32 = 20.0;

/// A cell that may be the blank.
#[derive(Clone, Copy)]
pub(super) struct Blank {
    pub(super) cell: usize,
    /// The logarithm of its odds, by its own look.
    pub(super) score: f32,
    /// From 0 to 1, whether a board could have such a blank.
    pub(super) fit: f32,
}

impl Blank {
    /// Every cell.
    pub(super) fn all(cells: &Cells, rims: &Rims, faces: &Faces) -> Vec<Self> {
        let looks = faces.looks();
        let steps: Vec<f32> = (0..looks.len())
            .map(|cell| rim_step(cells, rims, cell))
            .collect();
        let all = (0..looks.len()).map(|cell| Self::new(cells.size, cell, &looks, &steps));
        all.collect()
    }

    /// Whether any of the plainest could be a board's blank.
    pub(super) fn is_among(all: &[Self]) -> bool {
        let highest = all.iter().map(|blank| blank.score).fold(f32::MIN, f32::max);
        let could_be = |blank: &Self| blank.fit > 0.0 && blank.score >= highest - PLAINEST;
        all.iter().any(could_be)
    }

    /// The few that are worth a search, the likeliest first.
    pub(super) fn likely(mut blanks: Vec<Self>, joins: &Joins) -> Vec<Self> {
        let rank = |blank: &Self| {
            let best = Direction::ALL.map(|side| joins.best(blank.cell, side));
            blank.score - JOINS_MADE * best.iter().sum::<f32>()
        };
        blanks.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        blanks.truncate(MOST_CANDIDATES);
        let highest = blanks.first().map_or(0.0, rank);
        blanks.retain(|blank| rank(blank) >= highest - HOPELESS);
        blanks
    }

    fn new(size: Size, cell: usize, looks: &[Look<4>], rim_steps: &[f32]) -> Self {
        let neighbours = Direction::ALL.map(|side| size.step(size.cell(cell), side));
        let neighbours = neighbours.into_iter().flatten().map(|at| size.index(at));
        let more_blanks = neighbours.filter(|&other| {
            let [colour, detail] = looks[cell].apart(&looks[other]);
            (colour + detail).sqrt() < SAME_FACE && rim_steps[other] < rim_steps[cell] + SAME_RIM
        });
        let contrast = looks[cell].contrast().sqrt();
        Self {
            cell,
            score: -CONTRAST_WEIGHT * (contrast + NOISE).ln()
                - RIM_WEIGHT * (rim_steps[cell] + NOISE).ln(),
            fit: ramp(contrast, CONTRAST) * ramp(more_blanks.count() as f32, MORE_BLANKS),
        }
    }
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
