//! Reading numbered tiles.
//!
//! One small network finds the number in each cell, and another reads it from close by. Their
//! chances go into an assignment, since each number stands once. `scripts/train-digits` makes the
//! weights.

mod assign;
mod label;
mod network;
#[cfg(test)]
mod tests;
mod window;

use std::iter::zip;

use fifteen_core::{Board, Size};
use image::RgbImage;

use self::label::Labels;
use crate::cut::Cut;
use crate::{Corners, Tiles};

/// A cell's side as it is read. A small number in a corner is then still a dozen pixels high.
const SIDE: u32 = 88;
/// A cell that gives its number this chance bears the board out in full.
const BORNE_OUT: f32 = 0.2;
/// How fast the fit falls with cells that belie the board. One of sixteen takes it to 0.5, and
/// the three that a month lacks of a 7x5 board take it under 0.3.
const STRICTNESS: f32 = 2.8;
/// What is left of the fit if the blank shows a number, as on a keypad.
const WITHOUT_BLANK: f32 = 0.4;
const HOPELESS: f32 = 0.02;

/// The tiles, and from 0 to 1 how well the cells fit a numbered board of this size.
pub(crate) fn read(
    picture: &RgbImage,
    corners: Corners,
    size: Size,
    goal: &Board,
) -> Option<(Tiles, f32)> {
    let labels = label::read(&Cut::new(picture, corners, size, SIDE))?;
    let chances: Vec<_> = labels.cells.iter().map(|label| label.chances).collect();
    let tiles = assign::assign(&chances, goal);
    let fit = fit(&labels, tiles.board());
    (fit > HOPELESS).then_some((tiles, fit))
}

fn fit(labels: &Labels, board: &Board) -> f32 {
    let size = board.size();
    let belied: Vec<f32> = zip(&labels.cells, board.numbers())
        .map(|(label, &number)| (1.0 - label.chances[usize::from(number)] / BORNE_OUT).max(0.0))
        .collect();
    let numbers = (-STRICTNESS * belied.iter().sum::<f32>() / (size.area() as f32).sqrt()).exp();
    let blank = 1.0 - (1.0 - WITHOUT_BLANK) * belied[size.index(board.blank())];
    // Of two frames that read the same, the one with its numbers in the middle is the better.
    let centred = 1.0
        - labels
            .offset
            .iter()
            .map(|offset| offset * offset)
            .sum::<f32>()
            / 2.0;
    numbers * blank * centred
}
