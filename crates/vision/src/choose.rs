//! Deciding which grid is the board, and whether it has numbers or pieces, by reading it each way.

use fifteen_core::{Board, Size};
use image::RgbImage;

use crate::find::{Grid, Showing};
use crate::{Corners, Faces, Hints, Reading, numbers, pieces};

/// The most grids that are read, and the cells after which no other is begun. These bound the time.
const MOST_GRIDS: usize = 6;
const MOST_CELLS: usize = 100;
/// Numbers that fit less well than this may be a calendar's or a keypad's.
const NUMBERS_FIT: f32 = 0.3;
/// Pieces that fit less well than this may be icons, or a gallery.
const PIECES_FIT: f32 = 0.5;
/// No picture looks this much like numbers by chance.
const NUMBERS_SHOW: f32 = 0.05;
/// The sides of the square boards that marked corners are tried with when no grid shows.
const USUAL_SIDES: [usize; 4] = [3, 4, 5, 6];

/// One way to read a picture.
struct Candidate {
    reading: Reading,
    /// From 0 to 1.
    fit: f32,
    /// Whether it fits well enough to be a board without the player's word for it.
    is_board: bool,
}

/// The reading whose grid and tiles are together the best, if any is a board. The grids come best first.
pub(crate) fn choose(picture: &RgbImage, grids: &[Grid], hints: Hints) -> Option<Reading> {
    let mut candidates: Vec<Candidate> = Vec::new();
    let (mut best, mut merit, mut cells) = (None::<Reading>, 0.0, 0);
    for (rank, grid) in grids.iter().enumerate().take(MOST_GRIDS) {
        // No fit is more than 1, so no later grid could do better.
        if grid.score <= merit || cells >= MOST_CELLS {
            break;
        }
        cells += grid.size.area();
        let has_numbers = best
            .as_ref()
            .is_some_and(|best| best.tiles.faces() == Faces::Numbers);
        // A strip two cells wide fits almost anything, so unless it is the best grid it needs clear numbers.
        let is_suspect = rank > 0 && grid.size.width().min(grid.size.height()) == Size::MIN_SIDE;
        let may_be_pieces = grid.showing == Showing::Lines && !has_numbers && !is_suspect;
        match read(
            picture,
            grid.snapped(picture),
            grid.size,
            may_be_pieces,
            hints,
        ) {
            Some(read) if read.is_board && read.fit * grid.score > merit => {
                (best, merit) = (Some(read.reading), read.fit * grid.score);
            }
            doubtful => candidates.extend(doubtful.filter(|_| !is_suspect)),
        }
    }
    best.or_else(|| as_marked(picture, candidates, hints))
}

/// The player who marks corners says that a board is there. So the best is made of the grids near
/// them, or of the corners as they are.
fn as_marked(picture: &RgbImage, mut candidates: Vec<Candidate>, hints: Hints) -> Option<Reading> {
    let marks = hints.corners?;
    let usual = || {
        USUAL_SIDES
            .iter()
            .flat_map(|&side| Size::new(side, side))
            .collect()
    };
    let sizes: Vec<Size> = hints.size.map_or_else(usual, |size| vec![size]);
    candidates.extend(
        sizes
            .into_iter()
            .filter_map(|size| read(picture, marks, size, true, hints)),
    );
    let best = candidates
        .into_iter()
        .reduce(|best, next| if next.fit > best.fit { next } else { best })?;
    (best.fit > 0.0 || hints.size.is_some()).then_some(best.reading)
}

fn read(
    picture: &RgbImage,
    corners: Corners,
    size: Size,
    may_be_pieces: bool,
    hints: Hints,
) -> Option<Candidate> {
    let goal = hints.goal.and_then(|goal| goal(size));
    let goal = goal
        .filter(|goal| goal.size() == size)
        .unwrap_or_else(|| Board::ordered(size));
    let fit = |read: &Option<(_, f32)>| read.as_ref().map_or(0.0, |&(_, fit)| fit);

    let numbers = numbers::read(picture, corners, size, &goal);
    let mut pieces = None;
    if may_be_pieces && fit(&numbers) < NUMBERS_FIT {
        pieces = pieces::read(picture, corners, size, hints.finished);
    }
    let is_board = fit(&numbers) >= NUMBERS_FIT || fit(&pieces) >= PIECES_FIT;
    // Numbers on a picture are the surer guide, even where some are hard to make out.
    let (tiles, fit) = match fit(&numbers) >= NUMBERS_SHOW.min(fit(&pieces)) {
        true => numbers.or(pieces)?,
        false => pieces?,
    };
    Some(Candidate {
        reading: Reading { corners, tiles },
        fit,
        is_board,
    })
}
