//! The tiles that were read, with the doubts about them, and their correction by hand.

use std::cmp::Ordering;

use fifteen_core::{Board, Cell, Parity, Puzzle, Size, Tile};
use serde::{Deserialize, Serialize};

/// What tells a board's tiles apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Faces {
    /// Each shows its number.
    Numbers,
    /// Each is a piece of one picture, and is numbered by where it belongs, in reading order.
    Pieces,
}

/// A board as it was read. Doubts name cells, since a correction changes the number that stands in one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tiles {
    pub(crate) faces: Faces,
    pub(crate) board: Board,
    pub(crate) goal: Board,
    /// The least sure first.
    pub(crate) unsure: Vec<Cell>,
    /// A few swaps of two tiles that the picture might also bear, the likeliest first.
    pub(crate) swaps: Vec<[Cell; 2]>,
    /// Two pieces that nobody could tell apart, so that either may stand for the other.
    pub(crate) alike: Option<[Cell; 2]>,
    pub(crate) matched: Option<bool>,
}

impl Tiles {
    /// Whether they are numbers or pieces.
    pub const fn faces(&self) -> Faces {
        self.faces
    }

    /// Where each stands.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Where each belongs. A picture's gap may be in any cell.
    pub const fn goal(&self) -> &Board {
        &self.goal
    }

    /// The cells whose tiles might be wrong, the least sure first.
    pub fn unsure(&self) -> &[Cell] {
        &self.unsure
    }

    /// The tiles that stand in those cells, less the blank.
    pub fn unsure_tiles(&self) -> Vec<Tile> {
        self.unsure
            .iter()
            .filter_map(|&cell| self.board.tile_at(cell))
            .collect()
    }

    /// For pieces that came with a finished picture: whether it was theirs, and so was used.
    pub const fn matched(&self) -> Option<bool> {
        self.matched
    }

    /// `None` if the goal cannot be reached.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::new(self.board.clone(), self.goal.clone()).ok()
    }

    /// For a board that cannot be solved, the likeliest two cells whose swap would mend it.
    pub fn likeliest_swap(&self) -> Option<[Cell; 2]> {
        if self.is_solvable() {
            return None;
        }
        let has_tile = |cell: &Cell| self.board.tile_at(*cell).is_some();
        let likeliest = self.swaps.iter().find(|cells| cells.iter().all(has_tile));
        likeliest.copied().or_else(|| {
            let mut last = self.board.size().cells().rev().filter(has_tile);
            last.next().zip(last.next()).map(|(b, a)| [a, b])
        })
    }

    /// The tiles that stand in the cells of the likeliest swap.
    pub fn tiles_to_swap(&self) -> Option<(Tile, Tile)> {
        let [first, second] = self.likeliest_swap()?.map(|cell| self.board.tile_at(cell));
        first.zip(second)
    }

    /// Corrects the reading: what was read in each of these cells belongs to the other. A picture's
    /// blank stays where it was seen, so a swap with it moves the gap in the finished picture.
    ///
    /// # Panics
    ///
    /// If a cell is off the board.
    pub fn swap(&mut self, cells: [Cell; 2]) {
        let blank = self.board.blank();
        match cells {
            [gap, piece] | [piece, gap] if gap == blank && self.faces == Faces::Pieces => {
                self.move_gap(piece);
            }
            [first, second] => self.board.swap(first, second),
        }
        let is_other = |pair: &[Cell; 2]| !pair.iter().all(|cell| cells.contains(cell));
        self.unsure.retain(|cell| !cells.contains(cell));
        self.swaps.retain(is_other);
        self.alike = self.alike.filter(is_other);
        self.choose_solvable();
    }

    /// Of two pieces that look alike, takes the choice that can be solved.
    pub(crate) fn choose_solvable(&mut self) {
        if let Some([first, second]) = self.alike.filter(|_| !self.is_solvable()) {
            self.board.swap(first, second);
        }
    }

    fn is_solvable(&self) -> bool {
        Parity::of(&self.board).matches(Parity::of(&self.goal))
    }

    /// Sends the piece in this cell to the finished picture's gap, and numbers the pieces afresh.
    fn move_gap(&mut self, piece: Cell) {
        let size = self.board.size();
        let home = |cell| {
            let tile = self.board.tile_at(cell);
            size.index(
                tile.and_then(|tile| self.goal.find(tile))
                    .unwrap_or(self.goal.blank()),
            )
        };
        let mut homes: Vec<usize> = size.cells().map(home).collect();
        homes.swap(size.index(piece), size.index(self.board.blank()));
        (self.board, self.goal) = numbered(size, &homes, self.board.blank());
    }
}

/// The board and the goal of a picture, from the index of the cell where each cell's piece belongs.
/// The blank's is the gap.
pub(crate) fn numbered(size: Size, homes: &[usize], blank: Cell) -> (Board, Board) {
    let gap = homes[size.index(blank)];
    let number = |home: usize| match home.cmp(&gap) {
        Ordering::Less => home as u8 + 1,
        Ordering::Equal => 0,
        Ordering::Greater => home as u8,
    };
    let board = |numbers: Vec<u8>| Board::new(size, &numbers).expect("each home is used once");
    (
        board(homes.iter().copied().map(number).collect()),
        board((0..size.area()).map(number).collect()),
    )
}
