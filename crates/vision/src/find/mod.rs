//! Finding the grids in a picture that may be boards.
//!
//! A grid is a set of evenly spaced edges each way. They are looked for in the picture as it is,
//! and in each view of it that would straighten a photo. Only reading a grid shows that it is a board.

mod blots;
mod edges;
mod lined;
mod lines;
mod rank;
mod seam;
mod snap;
mod spacing;
mod tilt;
mod unlined;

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
/// How many times as long as it is wide a cell may be.
const LONGEST_CELL: f32 = 2.1;
/// How far a grid may overhang the picture, as a share of it.
const OVERHANG: f32 = 0.03;

/// What shows that a grid is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Showing {
    /// The edges of its tiles.
    Lines,
    /// A shape in each cell.
    Shapes,
}

/// Evenly spaced cells that may be a board's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) corners: Corners,
    pub(crate) size: Size,
    pub(crate) showing: Showing,
    /// How well the picture bears it out.
    pub(crate) score: f32,
}

impl Grid {
    /// Its corners, exactly on the middles of its seams if it has any.
    pub(crate) fn snapped(&self, picture: &RgbImage) -> Corners {
        match self.showing {
            Showing::Lines => snap::snap(picture, self.corners, self.size),
            Showing::Shapes => self.corners,
        }
    }

    /// Whether it lies near the player's marks and has the player's size, where there are any.
    pub(crate) fn is_as_told(&self, marks: Option<Corners>, size: Option<Size>) -> bool {
        marks.is_none_or(|marks| marks.distance(self.corners, [1.0; 2]) < MARK_ERROR)
            && size.is_none_or(|size| size == self.size)
    }

    /// The grids in the picture that have a row or a column more or less, or lie a cell to one side.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        /// The cells by which the near side and the far side move.
        const MOVES: [[i8; 2]; 6] = [[-1, 0], [0, 1], [1, 0], [0, -1], [-1, -1], [1, 1]];
        let moved = move |axis: usize, [near, far]: [i8; 2]| {
            let mut sides = [self.size.width(), self.size.height()];
            let part = Corners::WHOLE.0.map(|mut corner| {
                let by = if corner[axis] == 0.0 { near } else { far };
                corner[axis] += f32::from(by) / f32::from(sides[axis]);
                corner
            });
            sides[axis] = sides[axis].checked_add_signed(far - near)?;
            let size = Size::new(sides[0].into(), sides[1].into()).ok()?;
            let corners = self.corners.part(Corners(part));
            let is_inside = |at: &f32| (-OVERHANG..1.0 + OVERHANG).contains(at);
            let is_sound = corners.is_convex() && corners.0.as_flattened().iter().all(is_inside);
            is_sound.then_some(Self {
                corners,
                size,
                ..self
            })
        };
        (MOVES.into_iter()).flat_map(move |by| (0..2).filter_map(move |axis| moved(axis, by)))
    }

    /// A grid between these pixels, across and down.
    fn upright(
        picture: &RgbImage,
        bounds: [[f32; 2]; 2],
        size: Size,
        showing: Showing,
        score: f32,
    ) -> Self {
        let [left, right] = bounds[0].map(|x| x / picture.width() as f32);
        let [top, bottom] = bounds[1].map(|y| y / picture.height() as f32);
        let corners = Corners([[left, top], [right, top], [right, bottom], [left, bottom]]);
        Self {
            corners,
            size,
            showing,
            score,
        }
    }

    /// From its place in a view to its place in the picture that the view is part of.
    fn out_of(self, view: Corners) -> Self {
        let corners = view.part(self.corners);
        Self { corners, ..self }
    }
}

/// The different grids anywhere in a picture, or near marked corners, the best first.
pub(crate) fn grids(picture: &RgbImage, marks: Option<Corners>, size: Option<Size>) -> Vec<Grid> {
    let mut found = anywhere(picture);
    if let Some(marks) = marks {
        let around = around(marks);
        let close_up = anywhere(&view(picture, around, SHARP_SIDE));
        found.extend(close_up.into_iter().map(|grid| grid.out_of(around)));
    }
    found.retain(|grid| grid.is_as_told(marks, size));
    rank::ranked(picture, found)
}

/// The marks with room around them, unless they taper so steeply that it runs off to their horizon.
fn around(marks: Corners) -> Corners {
    let around = marks.widened([AROUND_MARKS; 2]);
    let is_near = |at: &f32| (-1.0..2.0).contains(at);
    let is_sound = around.is_convex() && around.0.as_flattened().iter().all(is_near);
    if is_sound { around } else { marks }
}

fn upright(picture: &RgbImage) -> Vec<Grid> {
    [lined::grids(picture), unlined::grids(picture)].concat()
}

fn anywhere(picture: &RgbImage) -> Vec<Grid> {
    let has_room = |picture: &RgbImage| picture.width().min(picture.height()) >= SHORTEST_SIDE;
    let sharp = shrunk(picture, SHARP_SIDE);
    if !has_room(&sharp) {
        return Vec::new();
    }
    let mut found = upright(&sharp);
    for tilted in tilt::views(&shrunk(&sharp, SOFT_SIDE)) {
        let straightened = view(&sharp, tilted, SOFT_SIDE);
        if has_room(&straightened) {
            let grids = upright(&straightened);
            found.extend(grids.into_iter().map(|grid| grid.out_of(tilted)));
        }
    }
    found
}
