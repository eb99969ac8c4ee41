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
/// A grid with this share of the score of a part of it may still be the board, with one faint row.
const NEARLY: f32 = 0.8;
/// The part then gets this share of its score.
const JUST_UNDER: f32 = 0.95;
/// A grid is no rival with less than this share of the score of another
const POORER: f32 = 0.7;
/// whose corners are within this share of its sides.
const SAME_PLACE: f32 = 0.55;

/// The best first.
pub(super) fn ranked(picture: &RgbImage, mut found: Vec<Grid>) -> Vec<Grid> {
    found.retain(|grid| grid.score > 0.0);
    for grid in &mut found {
        let [width, height] = grid.corners.lengths(picture);
        let share = width * height / (picture.width() * picture.height()) as f32;
        grid.score *= share.powf(BY_SHARE) * (grid.size.area() as f32).powf(BY_CELLS);
    }
    found.sort_by(|a, b| b.score.total_cmp(&a.score));

    // Part of a better grid is no board, though four weeks of a calendar would read as one.
    let mut kept: Vec<Grid> = Vec::new();
    for grid in found {
        if kept.len() < MOST
            && !kept
                .iter()
                .any(|better| better.holds(&grid) || better.hides(&grid))
        {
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
    /// Whether the other is a far poorer account of the same place.
    fn hides(&self, other: &Self) -> bool {
        self.showing == Showing::Lines
            && other.showing == Showing::Lines
            && other.score < POORER * self.score
            && self.corners.distance(other.corners) < SAME_PLACE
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
            let apart = self.corners.part(Corners(part)).distance(other.corners);
            apart * f32::from(inner[0].max(inner[1])) < SAME
        };
        let places = |axis: usize| 0..(outer[axis] + 1).saturating_sub(inner[axis]);
        self.showing == other.showing && places(0).any(|x| places(1).any(|y| is_at([x, y])))
    }
}
