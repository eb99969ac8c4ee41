//! Deciding which grid is the board, and whether it has numbers or pieces, by reading it each way.

use std::ops::{Range, RangeInclusive};

use fifteen_core::{Board, Size};
use image::RgbImage;

use crate::find::{Grid, Showing};
use crate::pieces::Pieces;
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
/// Pieces that make the finished picture this fully are the whole board, and nothing else.
const WHOLE: f32 = 0.8;
/// At this no other neighbour of a grid is tried.
const SURELY_WHOLE: f32 = 0.9;
/// The share of their merit that pieces keep if they make none of it. It may be the wrong picture.
const UNMATCHED: f32 = 0.6;
/// How often a grid may gain, lose or move by a row, and how much more whole each time must make it.
const MOST_MENDS: usize = 2;
const MENDED: f32 = 0.05;
/// The cells of a neighbour that is worth reading. Fewer match by chance, and more take too long.
const MENDED_CELLS: RangeInclusive<usize> = 6..=36;
/// Another reading with this share of the best one's merit puts it in doubt,
const RIVAL: f32 = 0.9;
/// if its corners are this many cells away: nearer is the same grid, and further is another board.
const RIVAL_CELLS: Range<f32> = 0.5..1.5;

/// One way to read a picture.
#[derive(Clone)]
struct Candidate {
    reading: Reading,
    /// From 0 to 1.
    fit: f32,
    /// Whether it fits well enough to be a board without the player's word for it.
    is_board: bool,
    /// For pieces that came with a finished picture: how fully they make it, from 0 to 1.
    wholeness: Option<f32>,
    /// How well the picture bears out its grid.
    score: f32,
}

impl Candidate {
    fn size(&self) -> Size {
        self.reading.tiles.board().size()
    }

    /// No more than its grid's score.
    fn merit(&self) -> f32 {
        let whole = self.wholeness.map_or(1.0, |it| (it / WHOLE).min(1.0));
        self.score * self.fit * (UNMATCHED + (1.0 - UNMATCHED) * whole)
    }

    /// Whether some of the finished picture, or some of the pieces, are left over.
    fn is_partial(&self) -> bool {
        self.wholeness.is_some_and(|wholeness| wholeness < WHOLE)
    }

    /// Whether its pieces make this much of the finished picture, and are too many to do so by chance.
    fn is_whole_board(&self, least: f32) -> bool {
        self.is_board && self.wholeness >= Some(least) && !is_strip(self.size())
    }

    /// Whether the other cuts the same board differently, and reads nearly as well.
    fn is_rivalled_by(&self, other: &Self) -> bool {
        let sides = [self.size().width(), self.size().height()].map(f32::from);
        let apart = self.reading.corners.distance(other.reading.corners, sides);
        other.is_board && other.merit() >= RIVAL * self.merit() && RIVAL_CELLS.contains(&apart)
    }
}

/// The reading whose grid and tiles are together the best, if any is a board. The grids come best first.
pub(crate) fn choose(picture: &RgbImage, grids: &[Grid], hints: Hints) -> Option<Reading> {
    let candidates = candidates(picture, grids, hints);
    let boards = candidates.iter().filter(|read| read.is_board);
    let board = highest(boards, |read| read.merit());
    let likeliest = board.or_else(|| highest(&candidates, |read| read.merit()));
    if let Some(mended) = likeliest.and_then(|read| mended(picture, read, hints)) {
        return Some(mended.reading);
    }
    let Some(board) = board else {
        return as_marked(picture, candidates, hints);
    };
    let mut reading = board.reading.clone();
    if !board.is_whole_board(WHOLE) && candidates.iter().any(|other| board.is_rivalled_by(other)) {
        pieces::ring(&mut reading.tiles, board.size().cells());
    }
    Some(reading)
}

/// The readings of the grids that might be the best.
fn candidates(picture: &RgbImage, grids: &[Grid], hints: Hints) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let (mut merit, mut has_numbers, mut cells) = (0.0, false, 0);
    for (rank, grid) in grids.iter().enumerate().take(MOST_GRIDS) {
        // No later grid could do better.
        if grid.score <= merit || cells >= MOST_CELLS {
            break;
        }
        cells += grid.size.area();
        // Unless a strip is the best grid, it needs clear numbers.
        let is_suspect = rank > 0 && is_strip(grid.size);
        let may_be_pieces = grid.showing == Showing::Lines && !has_numbers && !is_suspect;
        let Some(read) = read(
            picture,
            grid.snapped(picture),
            grid.size,
            may_be_pieces,
            hints,
        ) else {
            continue;
        };
        let read = Candidate {
            score: grid.score,
            ..read
        };
        if read.is_board && read.merit() > merit {
            merit = read.merit();
            has_numbers = read.reading.tiles.faces() == Faces::Numbers;
        }
        if read.is_board || !is_suspect {
            candidates.push(read);
        }
    }
    candidates
}

/// For pieces that make only part of the finished picture, a grid close by whose pieces make it all.
fn mended(picture: &RgbImage, start: &Candidate, hints: Hints) -> Option<Candidate> {
    let mut best = start.clone();
    for _ in 0..MOST_MENDS {
        let least = best.wholeness.filter(|_| best.is_partial())? + MENDED;
        let grid = Grid {
            corners: best.reading.corners,
            size: best.size(),
            showing: Showing::Lines,
            score: best.score,
        };
        let neighbours = (grid.neighbours())
            .filter(|grid| MENDED_CELLS.contains(&grid.size.area()))
            .filter(|grid| grid.is_as_told(hints.corners, hints.size))
            .filter_map(|grid| as_pieces(picture, grid.snapped(picture), grid.size, hints))
            .filter(|read| read.wholeness > Some(least));
        let mut better = Vec::new();
        for read in neighbours {
            if read.is_whole_board(SURELY_WHOLE) {
                return Some(read);
            }
            better.push(read);
        }
        best = highest(better, |read| read.wholeness.unwrap_or(0.0))?;
        if best.is_whole_board(WHOLE) {
            return Some(best);
        }
    }
    None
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
    let Some(best) = highest(candidates, |read| read.fit) else {
        let tiles = pieces::guess(picture, marks, hints.size?, hints.finished)?;
        return Some(Reading {
            corners: marks,
            tiles,
        });
    };
    (best.fit > 0.0 || hints.size.is_some()).then_some(best.reading)
}

/// A strip two cells wide fits almost anything.
fn is_strip(size: Size) -> bool {
    size.width().min(size.height()) == Size::MIN_SIDE
}

/// The first of the highest.
fn highest<T>(all: impl IntoIterator<Item = T>, by: impl Fn(&T) -> f32) -> Option<T> {
    (all.into_iter()).reduce(|best, next| if by(&next) > by(&best) { next } else { best })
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
    let fit = |read: &Option<Candidate>| read.as_ref().map_or(0.0, |read| read.fit);

    let numbers = numbers::read(picture, corners, size, &goal).map(|(tiles, fit)| Candidate {
        reading: Reading { corners, tiles },
        fit,
        is_board: fit >= NUMBERS_FIT,
        wholeness: None,
        score: 1.0,
    });
    let mut pieces = None;
    if may_be_pieces && fit(&numbers) < NUMBERS_FIT {
        pieces = as_pieces(picture, corners, size, hints);
    }
    let is_board = numbers.iter().chain(&pieces).any(|read| read.is_board);
    // Numbers on a picture are the surer guide, even where some are hard to make out.
    let read = match fit(&numbers) >= NUMBERS_SHOW.min(fit(&pieces)) {
        true => numbers.or(pieces)?,
        false => pieces?,
    };
    Some(Candidate { is_board, ..read })
}

fn as_pieces(picture: &RgbImage, corners: Corners, size: Size, hints: Hints) -> Option<Candidate> {
    let Pieces {
        tiles,
        fit,
        wholeness,
    } = pieces::read(picture, corners, size, hints.finished)?;
    Some(Candidate {
        reading: Reading { corners, tiles },
        fit,
        is_board: fit >= PIECES_FIT,
        wholeness,
        score: 1.0,
    })
}
