//! Putting grids in order, without the repeats and the parts of each other that a search turns up.

use image::RgbImage;

use super::{Grid, Showing};
use crate::Corners;

/// How many of the best grids are compared with each other.
const MOST: usize = 48;
/// Two grids have the same cells if their corners are within this share of a cell.
const SAME: f32 = 0.25;
/// How steeply a score grows with the grid's share of the picture, and falls with its cells. A board
/// is what its picture is of, while chance and clutter make small grids of many cells.
const BY_SHARE: f32 = 0.3;
const BY_CELLS: f32 = -0.2;
/// The same for its shorter side over its longer, in cells. Most boards are square.
const BY_SQUARENESS: f32 = 0.3;
/// Of a grid and a part of it, the one with this share of the other's score may still be the board.
const NEARLY: f32 = 0.9;
/// The share of the whole's score that such a part gets at most.
const JUST_UNDER: f32 = 0.97;
/// A grid with less than this share of the score of another in the same place is no rival to it.
const POORER: f32 = 0.7;
/// Two grids are in the same place if their corners are within this share of the sides.
const SAME_PLACE: f32 = 0.55;

/// The best first.
pub(super) fn ranked(picture: &RgbImage, mut found: Vec<Grid>) -> Vec<Grid> {
    for grid in &mut found {
        grid.score *= grid.prominence(picture);
    }
    found.retain(|grid| grid.score > 0.0);
    found.sort_by(|a, b| b.score.total_cmp(&a.score));

    let mut kept: Vec<Grid> = Vec::new();
    for grid in found {
        if kept.len() < MOST && !kept.iter().any(|better| better.outdoes(&grid)) {
            kept.push(grid);
        }
    }
    // Part of a picture fits together as well as the whole, so the whole must be read first.
    let mut ranked = kept.clone();
    for part in &mut ranked {
        let is_whole = |whole: &&Grid| whole.score >= NEARLY * part.score && whole.holds(part);
        let wholes = kept
            .iter()
            .filter(is_whole)
            .filter(|whole| whole.size != part.size);
        part.score = wholes
            .map(|whole| JUST_UNDER * whole.score)
            .fold(part.score, f32::min);
    }
    ranked.sort_by(|a, b| b.score.total_cmp(&a.score));
    ranked
}

impl Grid {
    /// How likely a board is to have this size and shape, whatever the evidence.
    fn prominence(&self, picture: &RgbImage) -> f32 {
        let [width, height] = self.corners.lengths(picture);
        let share = width * height / (picture.width() * picture.height()) as f32;
        let [columns, rows] = [self.size.width(), self.size.height()].map(f32::from);
        let squareness = columns.min(rows) / columns.max(rows);
        share.powf(BY_SHARE) * (columns * rows).powf(BY_CELLS) * squareness.powf(BY_SQUARENESS)
    }

    /// Whether a grid that scores less is not worth reading.
    fn outdoes(&self, other: &Self) -> bool {
        let is_lined = self.showing == Showing::Lines && other.showing == Showing::Lines;
        let is_far_poorer = other.score < POORER * self.score
            && self.corners.distance(other.corners, [1.0; 2]) < SAME_PLACE;
        // Part of a grid is no board, though four weeks of a calendar would read as one. But a
        // square board may have gained a row from whatever stands beside it.
        let is_square = |grid: &Self| grid.size.width() == grid.size.height();
        let may_have_grown =
            is_square(other) && !is_square(self) && other.score >= NEARLY * self.score;
        (is_lined && is_far_poorer) || (self.holds(other) && !may_have_grown)
    }

    /// Whether all the other's cells are among its own. Lines and shapes each get a reading of their own.
    fn holds(&self, other: &Self) -> bool {
        let sides = |grid: &Self| [grid.size.width(), grid.size.height()];
        let (outer, inner) = (sides(self), sides(other));
        let is_at = |place: [u8; 2]| {
            let part = Corners::WHOLE.0.map(|corner| {
                [0, 1].map(|axis| {
                    (f32::from(place[axis]) + corner[axis] * f32::from(inner[axis]))
                        / f32::from(outer[axis])
                })
            });
            let part = self.corners.part(Corners(part));
            part.distance(other.corners, inner.map(f32::from)) < SAME
        };
        let places = |axis: usize| 0..(outer[axis] + 1).saturating_sub(inner[axis]);
        self.showing == other.showing && places(0).any(|x| places(1).any(|y| is_at([x, y])))
    }
}
