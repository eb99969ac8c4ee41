//! Judging a reading against the truth.

use fifteen_core::{Board, Cell};
use fifteen_vision::Tiles;

use crate::rows::Trial;
use crate::scenes::Drawn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right,
    /// A board was there, and none was found.
    NotFound,
    /// Wrong, with a ring on every misread tile.
    Ringed,
    /// Wrong, with a misread tile that has no ring. So is a board of the wrong size, or where there is none.
    NotRinged,
}

impl Verdict {
    pub(crate) fn of(trial: &Trial, read: Option<&Tiles>) -> Self {
        match (&trial.truth, read) {
            (None, None) => Self::Right,
            (Some(_), None) => Self::NotFound,
            (Some((drawn, is_right)), Some(tiles)) if is_right(drawn, tiles) => Self::Right,
            (Some((drawn, _)), Some(tiles)) if is_ringed(drawn, tiles) => Self::Ringed,
            (_, Some(_)) => Self::NotRinged,
        }
    }
}

/// Tiles are compared by where they belong, since a picture's misplaced gap renumbers them all.
fn is_ringed(drawn: &Drawn, tiles: &Tiles) -> bool {
    let home = |board: &Board, goal: &Board, cell| goal.find(board.tile_at(cell)?);
    let is_misread = |&cell: &Cell| {
        let read = home(tiles.board(), tiles.goal(), cell).map(|home| drawn.goal.tile_at(home));
        match (read, drawn.board.tile_at(cell)) {
            (None, None) => false,
            (Some(Some(read)), Some(tile)) => read != tile && !drawn.alike.contains(&[read, tile]),
            _ => true,
        }
    };
    let size = drawn.board.size();
    size == tiles.board().size()
        && (size.cells().filter(is_misread)).all(|cell| tiles.unsure().contains(&cell))
}
