//! Deciding which grid is the board, and whether it has numbers or pieces, by reading it each way.

use fifteen_core::{Board, Size};
use image::RgbImage;

use crate::find::{Grid, Showing};
use crate::{Corners, Hints, Reading, numbers, pieces};

/// The most grids that are read.
const MOST_GRIDS: usize = 6;
/// Tiles that fit less well than this are something else: a calendar, a keypad or a gallery.
const LEAST_FIT: f32 = 0.35;
/// Numbers that fit this well need no second opinion, even if a picture lies behind them.
const SURE_FIT: f32 = 0.5;
/// The sides of the square boards that marked corners are tried with when no grid shows.
const USUAL_SIDES: [usize; 4] = [3, 4, 5, 6];

/// The grid whose score and fit are together the best, if any is a board. They come best first.
pub(crate) fn among(picture: &RgbImage, grids: &[Grid], hints: Hints) -> Option<Reading> {
    let (mut best, mut merit) = (None, 0.0);
    for grid in grids.iter().take(MOST_GRIDS) {
        // No fit is more than 1.
        if grid.score <= merit {
            break;
        }
        let corners = grid.snapped(picture);
        if let Some((reading, fit)) = read(picture, corners, grid.size, grid.showing, hints)
            && fit >= LEAST_FIT
            && fit * grid.score > merit
        {
            (best, merit) = (Some(reading), fit * grid.score);
        }
    }
    best
}

/// The best that can be made of what lies within the player's own corners.
pub(crate) fn as_marked(picture: &RgbImage, marks: Corners, hints: Hints) -> Option<Reading> {
    let usual = || {
        USUAL_SIDES
            .iter()
            .flat_map(|&side| Size::new(side, side))
            .collect()
    };
    let sizes: Vec<Size> = hints.size.map_or_else(usual, |size| vec![size]);
    let readings = sizes
        .into_iter()
        .filter_map(|size| read(picture, marks, size, Showing::Lines, hints));
    readings
        .max_by(|(_, a), (_, b)| a.total_cmp(b))
        .map(|(reading, _)| reading)
}

/// The cells as numbers or as pieces, whichever fits them better, and how well.
fn read(
    picture: &RgbImage,
    corners: Corners,
    size: Size,
    showing: Showing,
    hints: Hints,
) -> Option<(Reading, f32)> {
    let goal = hints.goal.and_then(|goal| goal(size));
    let goal = goal
        .filter(|goal| goal.size() == size)
        .unwrap_or_else(|| Board::ordered(size));
    let numbers = numbers::read(picture, corners, size, &goal);
    let is_settled =
        showing == Showing::Shapes || numbers.as_ref().is_some_and(|&(_, fit)| fit >= SURE_FIT);
    let pieces = (!is_settled).then(|| pieces::read(picture, corners, size, hints.finished));
    let readings = numbers.into_iter().chain(pieces.flatten());
    let (tiles, fit) = readings.max_by(|(_, a), (_, b)| a.total_cmp(b))?;
    Some((Reading { corners, tiles }, fit))
}
