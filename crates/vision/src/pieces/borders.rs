//! The borders between cells: whether there are any, and exactly where they run.

use fifteen_core::{Direction, Size};

use super::cells::{Cells, SIDE};
use super::colour::Colour;
use crate::Corners;
use crate::homography::Homography;
use crate::numeric::{between, mean, median};

/// How far from a border its gap and bevels may reach, in pixels.
pub(super) const REACH: usize = SIDE * 3 / 16;
/// How far a border may lie from where the corners put it, in pixels.
const MOST_SHIFT: f32 = SIDE as f32 / 16.0;
/// A smaller shift is not worth cutting the board again.
const LEAST_SHIFT: f32 = 0.3;
/// The share of the borders' sharpness that a shift of a pixel must gain, so that doubt moves nothing.
const SHIFT_COST: f32 = 0.01;

/// How much two lines differ. The root lets a faint step in a smooth piece count beside a rough one.
pub(super) fn step(first: &[Colour], second: &[Colour]) -> f32 {
    let steps = first.iter().zip(second);
    mean(steps.map(|(&a, &b)| (a - b).length().sqrt()))
}

/// The borders that run down the board, and those that run across.
pub(super) struct Borders {
    size: Size,
    axes: [Vec<Border>; 2],
}

/// The border between two cells.
struct Border {
    /// Its middle, from -1 to 1 across and down the board.
    place: [f32; 2],
    /// The steps from the middle of one cell to the middle of the other, less the usual step.
    steps: [f32; SIDE + 1],
}

/// How far the borders of one axis lie from their places: at the centre, and its change across, down and both.
type Shift = [f32; 4];

impl Borders {
    pub(super) fn new(cells: &Cells) -> Self {
        let size = cells.size;
        let axes = [Direction::Right, Direction::Down].map(|side| {
            let pairs = (size.cells()).filter_map(|cell| Some([cell, size.step(cell, side)?]));
            let border = |[first, second]: [fifteen_core::Cell; 2]| Border {
                place: [
                    f32::from(first.column + second.column + 1) / f32::from(size.width()) - 1.0,
                    f32::from(first.row + second.row + 1) / f32::from(size.height()) - 1.0,
                ],
                steps: steps(cells, size.index(first), side, size.index(second)),
            };
            pairs.map(border).collect()
        });
        Self { size, axes }
    }

    /// How much more the picture changes at the borders than anywhere between them, mostly on the weaker axis.
    pub(super) fn strength(&self) -> f32 {
        let [across, down] = self.axes.each_ref().map(|borders| {
            let peak = |is_near: bool| {
                let offsets = (0..=SIDE).filter(|at| (at.abs_diff(SIDE / 2) <= REACH) == is_near);
                let steps = offsets.map(|at| mean(borders.iter().map(|border| border.steps[at])));
                steps.fold(0.0, f32::max)
            };
            peak(true) - peak(false)
        });
        (2.0 * across.min(down) + across.max(down)) / 3.0
    }

    /// Better corners than those that the cells were cut by, if the borders are off their places.
    pub(super) fn mend(&self, corners: Corners) -> Option<Corners> {
        let shifts = self.axes.each_ref().map(|borders| best_shift(borders));
        let mut amounts = shifts.iter().map(|shift| reach(*shift));
        if amounts.all(|amount| amount < LEAST_SHIFT) {
            return None;
        }
        let view = Homography::onto(corners.0);
        let pixels = [self.size.width(), self.size.height()].map(|n| f32::from(n) * SIDE as f32);
        Some(Corners(Corners::WHOLE.0.map(|corner| {
            let place = corner.map(|at| 2.0 * at - 1.0);
            view.at([0, 1].map(|axis| corner[axis] + shift_at(shifts[axis], place) / pixels[axis]))
        })))
    }
}

fn steps(cells: &Cells, first: usize, side: Direction, second: usize) -> [f32; SIDE + 1] {
    let before = (0..=SIDE / 2).rev().map(|depth| (first, side, depth));
    let after = (0..=SIDE / 2).map(|depth| (second, side.opposite(), depth));
    let lines = before.chain(after);
    let lines: Vec<_> = (lines.map(|(cell, side, depth)| cells.line(cell, side, depth))).collect();
    let middle = |at: usize| &lines[at][REACH..SIDE - REACH];
    let steps = std::array::from_fn(|at| step(middle(at), middle(at + 1)));
    let usual = median(steps);
    steps.map(|step| step - usual)
}

fn shift_at([centre, across, down, both]: Shift, [x, y]: [f32; 2]) -> f32 {
    centre + across * x + down * y + both * x * y
}

/// No corner moves further than this.
fn reach(shift: Shift) -> f32 {
    shift.iter().map(|term| term.abs()).sum()
}

fn best_shift(borders: &[Border]) -> Shift {
    let mut best = (symmetry(borders, [0.0; 4]), [0.0; 4]);
    for stride in [2.0, 1.0, 1.0, 0.5, 0.5, 0.25, 0.25, 0.125] {
        for (term, sign) in (0..4).flat_map(|term| [(term, 1.0), (term, -1.0)]) {
            let mut shift = best.1;
            shift[term] += sign * stride;
            let symmetry = symmetry(borders, shift) * (1.0 - SHIFT_COST * reach(shift));
            if symmetry > best.0 && reach(shift) <= MOST_SHIFT {
                best = (symmetry, shift);
            }
        }
    }
    best.1
}

/// Highest when all borders' steps coincide, and mirror each other about the middle of the gap.
fn symmetry(borders: &[Border], shift: Shift) -> f32 {
    let step = |offset: f32| {
        let steps = borders.iter().map(|border| {
            let at = (SIDE / 2) as f32 + offset + shift_at(shift, border.place);
            between(&border.steps, at)
        });
        mean(steps).max(0.0)
    };
    // Half pixels, or a whole shift would look sharper than one that interpolation blurs.
    let offsets = (0..2 * REACH).map(|half| 0.25 + half as f32 / 2.0);
    offsets.map(|offset| step(offset) * step(-offset)).sum()
}
