//! Giving each number to one cell, and weighing the other ways to do so.

use fifteen_core::{Board, Cell, Parity};
use pathfinding::prelude::{Matrix, kuhn_munkres_min};

use crate::{Faces, Tiles};

/// A cost is a negative log of a chance, in these parts of a nat, since the assignment needs integers.
const NAT: i32 = 1000;
/// No reading is trusted so far that another number has less chance than this.
const LEAST_CHANCE: f32 = 1e-6;
/// A board that can be solved is taken for one that cannot if it costs no more than this besides.
const PARITY_WORTH: i32 = 7 * NAT;
/// A tile is unsure if a swap with another costs no more than this,
const CLOSE_SWAP: i32 = 8 * NAT;
/// or if its own number costs more than this, which is a chance of a half.
const POOR_READING: i32 = 7 * NAT / 10;
/// Beyond this, one swap's cost says nothing against another's.
const RULED_OUT: i32 = 14 * NAT;
const SWAPS_KEPT: usize = 4;

/// The likeliest board, from each cell's chance of each number.
pub(super) fn assign(chances: &[[f32; 100]], goal: &Board) -> Tiles {
    let size = goal.size();
    let cost = |(cell, number): (usize, usize)| {
        (-chances[cell][number].max(LEAST_CHANCE).ln() * NAT as f32) as i32
    };
    let costs = Costs {
        goal,
        of: Matrix::from_fn(size.area(), size.area(), cost),
    };
    let numbers: Vec<u8> = kuhn_munkres_min(&costs.of)
        .1
        .into_iter()
        .map(|number| number as u8)
        .collect();
    let mut board = Board::new(size, &numbers).expect("an assignment gives each number once");

    let is_solvable = |board: &Board| Parity::of(board).matches(Parity::of(goal));
    if !is_solvable(&board) {
        let cheap = costs
            .swaps(&board)
            .into_iter()
            .take_while(|&(cost, _)| cost <= PARITY_WORTH);
        let mut others = cheap.map(|(_, [first, second])| {
            let mut other = board.clone();
            other.swap(first, second);
            other
        });
        board = others.find(is_solvable).unwrap_or(board);
    }

    // A swap that was made for parity would cost less than nothing to undo, so its tiles come first.
    let swaps = costs.swaps(&board);
    let close = swaps
        .iter()
        .take_while(|&&(cost, _)| cost <= CLOSE_SWAP)
        .flat_map(|&(_, cells)| cells);
    let poor = size
        .cells()
        .filter(|&cell| costs.of_number(&board, cell, cell) > POOR_READING);
    let mut unsure = Vec::new();
    for cell in close.chain(poor) {
        if !unsure.contains(&cell) {
            unsure.push(cell);
        }
    }
    let of_tiles = swaps
        .iter()
        .map(|&(_, cells)| cells)
        .filter(|cells| !cells.contains(&board.blank()));
    Tiles {
        faces: Faces::Numbers,
        swaps: of_tiles.take(SWAPS_KEPT).collect(),
        board,
        goal: goal.clone(),
        unsure,
        alike: None,
        matched: None,
    }
}

struct Costs<'a> {
    goal: &'a Board,
    /// By a cell's index, and then by number.
    of: Matrix<i32>,
}

impl Costs<'_> {
    /// The cost of the number that the board has in `from`, were it in `cell`.
    fn of_number(&self, board: &Board, from: Cell, cell: Cell) -> i32 {
        self.of[(
            board.size().index(cell),
            usize::from(board.numbers()[board.size().index(from)]),
        )]
    }

    /// What each swap of two cells would add to the board's cost, the cheapest first. Of those that
    /// the picture rules out, the first takes its tiles nearest to home, as a trick board's does.
    fn swaps(&self, board: &Board) -> Vec<(i32, [Cell; 2])> {
        let size = board.size();
        let change = |from, to| self.of_number(board, from, to) - self.of_number(board, to, to);
        let with_earlier = |b: Cell| {
            let earlier = size.cells().take(size.index(b));
            earlier.map(move |a| (change(a, b) + change(b, a), [a, b]))
        };
        let detour = |from: Cell, to: Cell| {
            let home = board.tile_at(from).and_then(|tile| self.goal.find(tile));
            home.map_or(0, |home| {
                to.distance(home) as i32 - from.distance(home) as i32
            })
        };
        let mut swaps: Vec<_> = size.cells().flat_map(with_earlier).collect();
        swaps.sort_by_cached_key(|&(cost, [a, b])| {
            (cost.min(RULED_OUT), detour(a, b) + detour(b, a))
        });
        swaps
    }
}
