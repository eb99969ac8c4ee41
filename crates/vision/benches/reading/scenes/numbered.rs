//! Boards of numbered tiles, drawn as apps draw them. `scripts/reading.sh` lists and fetches the fonts.

pub(super) mod fonts;
mod paint;
mod style;
mod texture;

use fifteen_core::{Board, Size, scramble};
use fifteen_vision::{Corners, Faces, Tiles};
use rand::{Rng, RngExt};

use self::style::Style;
use super::Drawn;

/// Draws a shuffled board that can be solved.
pub(crate) fn draw(rng: &mut impl Rng, held_back: bool, size: Size) -> Drawn {
    let goal = Board::ordered(size);
    let board = scramble(&goal, rng.random()).board().clone();
    let (font, side) = (fonts::choose(rng, held_back), rng.random_range(40..=200));
    let style = Style::random(rng, font, side);
    let (image, _) = paint::board(&style, size, board.numbers());
    let [x, y] = [image.width(), image.height()].map(|side| style.frame as f32 / side as f32);
    Drawn {
        image,
        corners: Corners([[x, y], [1.0 - x, y], [1.0 - x, 1.0 - y], [x, 1.0 - y]]),
        board,
        goal,
        finished: None,
        alike: Vec::new(),
    }
}

/// Whether the board was read whole.
pub(crate) fn is_right(drawn: &Drawn, tiles: &Tiles) -> bool {
    tiles.faces() == Faces::Numbers && *tiles.board() == drawn.board
}
