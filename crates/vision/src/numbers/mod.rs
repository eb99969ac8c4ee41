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

use crate::cut::Cut;
use crate::{Corners, Faces, Tiles};

/// A cell's side as it is read. A small number in a corner is then still a dozen pixels high.
const SIDE: u32 = 88;
/// A cell that gives its number this chance bears the board out in full.
const BORNE_OUT: f32 = 0.2;
/// How fast the fit falls with cells that belie the board. One of sixteen takes it to 0.5, and
/// the three that a month lacks of a 7x5 board take it under 0.3.
const STRICTNESS: f32 = 2.8;
/// What is left of the fit if the blank shows a number, as on a keypad.
const WITHOUT_BLANK: f32 = 0.4;
/// How many times better tiles must fit when counted from 2, which few games do.
const CLEARLY_BETTER: f32 = 1.25;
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
    let weigh = |chances: &[[f32; 100]], goal: &Board| {
        let tiles = assign::assign(chances, goal);
        let fit = fit(chances, labels.offset, tiles.board());
        (tiles, fit)
    };
    let (mut tiles, mut fit) = weigh(&chances, goal);

    // Some games number every cell, and take out the 1. The tiles then show other numbers than
    // the board's, so they are given as pieces of a picture.
    let from_two: Vec<_> = chances.into_iter().map(counted_from_two).collect();
    let blank_first: Vec<u8> = (0..size.area() as u8).collect();
    let (pieces, better) = weigh(&from_two, &Board::new(size, &blank_first).ok()?);
    if better > CLEARLY_BETTER * fit {
        (tiles, fit) = (
            Tiles {
                faces: Faces::Pieces,
                ..pieces
            },
            better,
        );
    }
    (fit > HOPELESS).then_some((tiles, fit))
}

/// The chance of each tile, if the first shows a 2.
fn counted_from_two(mut chances: [f32; 100]) -> [f32; 100] {
    chances[1..].rotate_left(1);
    chances[99] = 0.0;
    chances
}

fn fit(chances: &[[f32; 100]], offset: [f32; 2], board: &Board) -> f32 {
    let size = board.size();
    let belied: Vec<f32> = zip(chances, board.numbers())
        .map(|(chances, &number)| (1.0 - chances[usize::from(number)] / BORNE_OUT).max(0.0))
        .collect();
    let numbers = (-STRICTNESS * belied.iter().sum::<f32>() / (size.area() as f32).sqrt()).exp();
    let blank = 1.0 - (1.0 - WITHOUT_BLANK) * belied[size.index(board.blank())];
    // Of two frames that read the same, the one with its numbers in the middle is the better.
    let centred = 1.0 - offset.iter().map(|offset| offset * offset).sum::<f32>() / 2.0;
    numbers * blank * centred
}
