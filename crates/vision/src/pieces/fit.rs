//! Whether the cells really are one picture, cut to this size and shuffled.
//!
//! Each range runs from the value that rules a board out to the one that raises no doubt.

use fifteen_core::Direction;

use super::choice::Choice;
use super::joins::{Joins, touching};
use crate::numeric::{mean, ramp};

/// The strength of the borders between cells.
pub(super) const BORDERS: [f32; 2] = [0.3, 1.0];
/// How much surer than chance the seams are. Icons and numbered tiles all have the same edges.
const SURENESS: [f32; 2] = [0.05, 0.3];
/// The share of the seams that the edges speak against, as when the frame misses part of the board.
const FORCED: [f32; 2] = [0.45, 0.02];
/// The agreement with the finished picture.
const AGREEMENT: [f32; 2] = [0.4, 0.75];
/// The score of a seam that the edges speak against.
const AGAINST: f32 = -1.0;

/// From 0 to 1. `borders` is their strength, and `agreement` is with the finished picture.
pub(super) fn fit(choice: &Choice, borders: f32, agreement: Option<f32>) -> f32 {
    let by_finished = agreement.map_or(0.0, |agreement| ramp(agreement, AGREEMENT));
    ramp(borders, BORDERS) * choice.evidence.blank.fit * by_edges(choice).max(by_finished)
}

fn by_edges(Choice { best, evidence, .. }: &Choice) -> f32 {
    let (size, joins) = (evidence.size, &evidence.joins);
    let seams: Vec<_> = touching(size)
        .map(|(first, side, second)| (best.pieces[first], side, best.pieces[second]))
        .filter(|&(first, _, second)| first != best.blank && second != best.blank)
        .collect();
    // One seam may lie along a line in the picture.
    let forced = (seams.iter()).filter(|&&(a, side, b)| joins.score(a, side, b) < AGAINST);
    let forced = forced.skip(1).count() as f32 / seams.len() as f32;

    // Seams that were whole already are no sign of a puzzle: any picture has them.
    let mended = (seams.iter()).filter(|&&(first, side, second)| {
        size.step(size.cell(first), side) != Some(size.cell(second))
    });
    let sureness: f32 = mean(mended.map(|&(a, side, b)| sureness(joins, a, side, b)));
    let chance = 1.0 / (size.area() - 2) as f32;
    ramp((sureness - chance) / (1.0 - chance), SURENESS) * ramp(forced, FORCED)
}

/// How likely it is that these two meet, rather than either and some other piece.
fn sureness(joins: &Joins, first: usize, side: Direction, second: usize) -> f32 {
    let all = (joins.scores(first, side)).chain(joins.scores(second, side.opposite()));
    2.0 * joins.score(first, side, second).exp() / all.map(f32::exp).sum::<f32>()
}
