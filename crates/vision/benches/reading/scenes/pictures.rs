//! Shuffled picture boards, drawn as games draw them.

mod finished;
pub(super) mod sources;
mod style;

use fifteen_core::{Board, Cell, Size, Tile, scramble};
use fifteen_vision::Tiles;
use image::imageops::{self, FilterType};
use image::{GenericImageView, RgbImage};
use rand::{Rng, RngExt};

use self::style::Style;
use super::Drawn;

/// Two pieces look the same if, this many pixels a side, no colour differs by more than `SAME_LEVELS`.
const SAME_SIDE: u32 = 16;
const SAME_LEVELS: u8 = 6;

/// A solvable board, from the tuning half of the pictures or from the other.
pub(crate) fn draw(rng: &mut impl Rng, held_back: bool, size: Size) -> Drawn {
    let source = sources::choose(rng, held_back);
    let style = Style::random(rng);
    let picture = sources::centre(&source, size, style.piece_side());
    let goal = goal(rng, size);
    let board = scramble(&goal, rng.random()).board().clone();
    let solved = || style.draw(&picture, &goal, &goal);
    Drawn {
        image: style.draw(&picture, &board, &goal),
        corners: style.corners(size),
        finished: Some(finished::draw(rng, &source, &picture, solved)),
        alike: alike(&picture, &goal),
        board,
        goal,
    }
}

/// Whether the gap and every piece were read, allowing pieces that look the same to stand for each other.
pub(crate) fn is_right(drawn: &Drawn, tiles: &Tiles) -> bool {
    let is_read = |(cell, tile)| {
        let read = tiles.board().tile_at(cell);
        read.is_some_and(|read| read == tile || drawn.alike.contains(&[read, tile]))
    };
    *tiles.goal() == drawn.goal && drawn.board.tiles().all(is_read) && tiles.puzzle().is_some()
}

/// Four games in five leave out the bottom right piece, and most others another corner's.
fn goal(rng: &mut impl Rng, size: Size) -> Board {
    let (bottom, right) = (size.height() - 1, size.width() - 1);
    let gap = match rng.random_range(0..20) {
        0 => size.cell(rng.random_range(0..size.area())),
        1 => Cell::new(0, 0),
        2 => Cell::new(0, right),
        3 => Cell::new(bottom, 0),
        _ => Cell::new(bottom, right),
    };
    let mut numbers: Vec<u8> = (1..size.area() as u8).collect();
    numbers.insert(size.index(gap), 0);
    Board::new(size, &numbers).expect("each number stands once")
}

pub(super) fn alike(picture: &RgbImage, goal: &Board) -> Vec<[Tile; 2]> {
    let side = picture.width() / u32::from(goal.size().width());
    let look = |(cell, tile): (Cell, Tile)| {
        let (x, y) = (u32::from(cell.column) * side, u32::from(cell.row) * side);
        let piece = picture.view(x, y, side, side);
        let small = imageops::resize(&*piece, SAME_SIDE, SAME_SIDE, FilterType::Triangle);
        (tile, small.into_raw())
    };
    let looks: Vec<_> = goal.tiles().map(look).collect();
    let pairs = looks.iter().flat_map(|a| looks.iter().map(move |b| (a, b)));
    pairs
        .filter(|(a, b)| a.0 != b.0)
        .filter(|(a, b)| (a.1.iter().zip(&b.1)).all(|(a, b)| a.abs_diff(*b) <= SAME_LEVELS))
        .map(|(a, b)| [a.0, b.0])
        .collect()
}
