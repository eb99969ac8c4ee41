//! What each cell seems to show, before any thought of the others' numbers.

use std::ops::Range;
use std::sync::LazyLock;
use std::{array, iter};

use fifteen_core::Cell;

use super::network::{LOCATOR, MOVE, Network, PRESENCE, READER, TENS, UNITS, softmax};
use super::window::{AROUND_CELL, AROUND_NUMBER, Spot};
use crate::cut::Cut;
use crate::numeric::median;

static LOCATING: LazyLock<Network> =
    LazyLock::new(|| Network::new(&LOCATOR, include_bytes!("locator.bin")));
static READING: LazyLock<Network> =
    LazyLock::new(|| Network::new(&READER, include_bytes!("reader.bin")));

/// A number with this chance needs no second look.
const CERTAIN: f32 = 0.995;
/// A number with this chance shows where its board writes numbers.
const LEGIBLE: f32 = 0.7;
/// A move with no part as large as this would change little.
const CENTRED: f32 = 0.25;
/// How many doublings a board's numbers differ in height, as old-style digits do.
const LIKE_HEIGHT: f32 = 0.6;
/// A board is given up once this many cells are seen, if under a third of them are legible.
const PATIENCE: usize = 7;
/// Moves from a cell to its middle and its corners, where a busy picture can hide a number from the locator.
const COMMON_PLACES: [[f32; 3]; 5] = [
    [0.0, 0.0, -1.5],
    [-1.2, -1.2, -2.3],
    [1.2, -1.2, -2.3],
    [-1.2, 1.2, -2.3],
    [1.2, 1.2, -2.3],
];
/// The cells in which those are tried while no number has been found. The first may just be the blank.
const SEARCHED: Range<usize> = 1..4;
/// Moves to the other views of a doubtful number, whose errors tend to differ.
const OTHER_VIEWS: [[f32; 3]; 4] = [
    [0.0; 3],
    [-0.3, 0.15, 0.15],
    [0.3, -0.15, 0.15],
    [0.0, 0.0, -0.15],
];

/// What is written in a cell.
pub(super) struct Label {
    /// The chance of each number, with the blank as 0.
    pub(super) chances: [f32; 100],
    spot: Spot,
}

/// A board's labels in reading order, and where in a cell they stand.
pub(super) struct Labels {
    pub(super) cells: Vec<Label>,
    /// From a cell's middle, in cells.
    pub(super) offset: [f32; 2],
}

/// `None` if too few cells show a number that belongs on the board.
pub(super) fn read(cut: &Cut) -> Option<Labels> {
    let is_legible = |label: &Label| label.best_below(cut.size.area()) > LEGIBLE;
    let mut cells = Vec::new();
    // A board writes all of its numbers alike, so the legible ones show where to look for the rest.
    let mut found = Vec::new();
    for cell in cut.size.cells() {
        let whole = whole(cut, cell);
        let towards = LOCATING.answer(whole.view(&cut.image, AROUND_CELL, LOCATING.pixels));
        let mut label = Label::near(cut, whole.moved(&towards));
        if !is_legible(&label) {
            let guesses = match usual(&found) {
                Some(usual) => &[usual][..],
                None if SEARCHED.contains(&cells.len()) => &COMMON_PLACES,
                None => &[],
            };
            let mut others = guesses.iter().map(|by| Label::near(cut, whole.moved(by)));
            label = others.find(is_legible).unwrap_or(label);
        }
        if is_legible(&label) {
            found.push(whole.move_to(label.spot));
        }
        cells.push(label);
        if cells.len() >= PATIENCE && 3 * found.len() < cells.len() {
            return None;
        }
    }

    let usual = usual(&found)?;
    for (cell, label) in iter::zip(cut.size.cells(), &mut cells) {
        let expected = whole(cut, cell).moved(&usual);
        if label.best() < CERTAIN || !label.stands_like(expected) {
            *label = label.reconsidered(cut, expected);
        }
    }
    Some(Labels {
        cells,
        offset: [usual[0], usual[1]].map(|steps| steps / Spot::STEPS),
    })
}

fn usual(moves: &[[f32; 3]]) -> Option<[f32; 3]> {
    let middle = |part: usize| median(moves.iter().map(|by| by[part]));
    (!moves.is_empty()).then(|| array::from_fn(middle))
}

fn whole(cut: &Cut, cell: Cell) -> Spot {
    let side = cut.side as f32;
    Spot {
        centre: [cell.column, cell.row].map(|at| (f32::from(at) + 0.5) * side),
        height: side,
    }
}

impl Label {
    /// One look, which also tells where the number stands more exactly.
    fn at(cut: &Cut, spot: Spot) -> Self {
        let answer = READING.answer(spot.view(&cut.image, AROUND_NUMBER, READING.pixels));
        let [presence, tens, units] = [PRESENCE, TENS, UNITS].map(|part| softmax(&answer[part]));
        let chances = array::from_fn(|number| match number {
            0 => presence[0] + presence[1] * tens[0] * units[0],
            _ => presence[1] * tens[number / 10] * units[number % 10],
        });
        // With no number there, the move means nothing.
        let spot = if presence[1] > presence[0] {
            spot.moved(&answer[MOVE])
        } else {
            spot
        };
        Self { chances, spot }
    }

    /// A look, and another if that finds a number which it did not have in its middle.
    fn near(cut: &Cut, spot: Spot) -> Self {
        let first = Self::at(cut, spot);
        let is_centred = spot
            .move_to(first.spot)
            .iter()
            .all(|part| part.abs() < CENTRED);
        if is_centred {
            first
        } else {
            Self::at(cut, first.spot)
        }
    }

    /// The mean of several looks, here or where the number was expected, whichever reads better.
    fn reconsidered(&self, cut: &Cut, expected: Spot) -> Self {
        let other = Self::near(cut, expected);
        let merit = |label: &Self| (label.stands_like(expected), label.best());
        let spot = if merit(self) > merit(&other) {
            self.spot
        } else {
            other.spot
        };
        let looks = OTHER_VIEWS.map(|by| Self::at(cut, spot.moved(&by)));
        let mean = |number: usize| {
            looks.iter().map(|look| look.chances[number]).sum::<f32>() / looks.len() as f32
        };
        Self {
            chances: array::from_fn(mean),
            spot,
        }
    }

    /// Whether it is within a height of this spot, and of much the same size.
    fn stands_like(&self, expected: Spot) -> bool {
        let [across, down, doublings] = expected.move_to(self.spot);
        across.hypot(down) < Spot::STEPS && doublings.abs() < LIKE_HEIGHT
    }

    fn best(&self) -> f32 {
        self.best_below(self.chances.len())
    }

    /// The chance of the likeliest number below this one.
    fn best_below(&self, limit: usize) -> f32 {
        self.chances[1..limit].iter().copied().fold(0.0, f32::max)
    }
}
