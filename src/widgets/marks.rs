//! What to pick out on a board.

use fifteen_core::{Board, Cell, Direction, Tile};
use fifteen_engine::Colours;
use fifteen_engine::play::{Spot, TilePicture};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    /// The arrangement that home marks follow.
    pub(crate) homes: Option<Board>,
    /// The white tiles.
    pub(crate) movable: Vec<Cell>,
    /// The tile that a hint or a step is about.
    pub(crate) pointed: Option<Cell>,
    /// The cell that a tile is going to.
    pub(crate) target: Option<(Cell, Tile)>,
    /// Other cells that a sentence names.
    pub(crate) named: Vec<Cell>,
    /// The slide to make next, as an arrow out of a cell.
    pub(crate) arrow: Option<(Cell, Direction)>,
    /// The tiles that may have been misread.
    pub(crate) ringed: Vec<Tile>,
    pub(crate) finished: Vec<Cell>,
    pub(crate) glowing: Vec<Tile>,
    pub(crate) dimmed: Vec<Tile>,
    pub(crate) refused: Option<(Cell, u32)>,
    /// The tiles that a pointer has pulled out of their cells.
    pub(crate) held: Vec<(Tile, Spot)>,
    pub(crate) picture: Option<TilePicture>,
    /// Where each tile stands in the player's picture of the board, which it then shows.
    pub(crate) scanned: Option<Board>,
    /// Whether the pieces of that picture go without their numbers.
    pub(crate) bare: bool,
    pub(crate) selected: Option<Cell>,
    pub(crate) locked: Vec<Tile>,
    /// The blank's route.
    pub(crate) route: Vec<Cell>,
    pub(crate) colours: Colours,
    pub(crate) solved: bool,
    /// Whether the tiles are all alike.
    pub(crate) is_hidden: bool,
    /// Whether each cell shows its name, for sentences that use those names.
    pub(crate) cell_names: bool,
}

/// The arrow on the tile that slides this way.
pub(crate) fn arrow_of(board: &Board, slide: Option<Direction>) -> Option<(Cell, Direction)> {
    slide.and_then(|way| Some((board.source(way)?, way)))
}
