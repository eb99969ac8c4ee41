//! Finding the grids in a picture that may be boards.
//!
//! A grid is a set of evenly spaced edges each way. They are looked for in the picture as it is,
//! and in each view of it that would straighten a photo. Only reading a grid shows that it is a board.

mod edges;
mod lines;
mod seam;
mod snap;
mod spacing;
mod tilt;
mod upright;

use fifteen_core::Size;
use image::RgbImage;

use crate::Corners;
use crate::warp::{shrunk, view};

/// The longest side at which a picture is searched as it is. A screenshot's board may be small, but is sharp.
const SHARP_SIDE: u32 = 1024;
/// The same for a straightened view, whose lines are blurred and not quite true.
const SOFT_SIDE: u32 = 560;
/// A picture with a shorter side than this has no room for two cells.
const SHORTEST_SIDE: u32 = 24;
/// The room that is searched around marked corners, as a share of the board.
const AROUND_MARKS: f32 = 0.25;
/// How far a marked corner may be from the true one, as a share of the board.
const MARK_ERROR: f32 = 0.22;
/// Two grids of one size are the same if their corners are within this share of a cell.
const SAME: f32 = 0.25;

/// Evenly spaced lines that may be a board's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) corners: Corners,
    pub(crate) size: Size,
    /// How well the picture's edges bear it out. Each clear line adds about one.
    pub(crate) score: f32,
}

impl Grid {
    /// The same grid, exactly on the middles of its seams.
    pub(crate) fn snapped(self, picture: &RgbImage) -> Self {
        let corners = snap::snap(picture, self.corners, self.size);
        Self { corners, ..self }
    }

    fn resembles(&self, other: &Self) -> bool {
        let cells = f32::from(self.size.width().max(self.size.height()));
        self.size == other.size && self.corners.distance(other.corners) < SAME / cells
    }

    /// From its place in a view to its place in the picture that the view is part of.
    fn out_of(self, view: Corners) -> Self {
        let corners = view.part(self.corners);
        Self { corners, ..self }
    }
}

/// The different grids anywhere in a picture, or near marked corners, the best first.
pub(crate) fn grids(picture: &RgbImage, marks: Option<Corners>) -> Vec<Grid> {
    let mut found = anywhere(picture);
    if let Some(marks) = marks {
        let around = marks.widened([AROUND_MARKS; 2]);
        let close_up = anywhere(&view(picture, around, SHARP_SIDE));
        found.extend(close_up.into_iter().map(|grid| grid.out_of(around)));
        found.retain(|grid| marks.distance(grid.corners) < MARK_ERROR);
    }
    found.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut different: Vec<Grid> = Vec::new();
    for grid in found.into_iter().take_while(|grid| grid.score > 0.0) {
        if !different.iter().any(|better| better.resembles(&grid)) {
            different.push(grid);
        }
    }
    different
}

fn anywhere(picture: &RgbImage) -> Vec<Grid> {
    let has_room = |picture: &RgbImage| picture.width().min(picture.height()) >= SHORTEST_SIDE;
    let sharp = shrunk(picture, SHARP_SIDE);
    if !has_room(&sharp) {
        return Vec::new();
    }
    let mut found = upright::grids(&sharp);
    for tilted in tilt::views(&shrunk(&sharp, SOFT_SIDE)) {
        let straightened = view(&sharp, tilted, SOFT_SIDE);
        if has_room(&straightened) {
            let grids = upright::grids(&straightened);
            found.extend(grids.into_iter().map(|grid| grid.out_of(tilted)));
        }
    }
    found
}
