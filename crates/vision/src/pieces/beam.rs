//! Fills the frame from a corner outwards, keeping the best few hundred beginnings at each step.
//!
//! Beginnings are compared by how far they fall short of the best that their pieces could do. By
//! their scores alone, those that spend the easy pieces first would crowd out the true one.

use fifteen_core::{Cell, Direction, Size};

use super::evidence::{Assembly, Evidence};
use super::table::Table;

const WIDTH: usize = 400;

#[derive(Clone)]
struct Beginning {
    /// The piece in each home that is filled.
    pieces: [u8; Size::MAX_SIDE as usize * Size::MAX_SIDE as usize],
    /// A bit for each piece that is placed.
    used: u128,
    shortfall: f32,
}

/// How far each choice falls short of the best for the pieces in it.
struct Shortfalls {
    /// For each piece in each home, with the sides that it turns to the frame.
    homes: Table,
    /// For a placed piece and a new one, by the side of the new one that they meet at.
    joins: [Table; 4],
}

/// The assemblies that were found from all four corners.
pub(super) fn search(evidence: &Evidence) -> Vec<Assembly> {
    let size = evidence.size;
    let shortfalls = Shortfalls::new(evidence);
    let (bottom, right) = (size.height() - 1, size.width() - 1);
    [(0, 0), (0, right), (bottom, 0), (bottom, right)]
        .into_iter()
        .flat_map(|(row, column)| fill(size, &shortfalls, Cell::new(row, column)))
        .map(|end| evidence.assemble(end.pieces.map(usize::from)[..size.area()].to_vec()))
        .collect()
}

fn fill(size: Size, shortfalls: &Shortfalls, corner: Cell) -> Vec<Beginning> {
    // In growing squares, so that most homes have two neighbours by their turn.
    let mut order: Vec<Cell> = size.cells().collect();
    order.sort_by_key(|home| {
        let down = home.row.abs_diff(corner.row);
        let across = home.column.abs_diff(corner.column);
        (down.max(across), down.min(across))
    });
    let mut beam = vec![Beginning {
        pieces: [0; _],
        used: 0,
        shortfall: 0.0,
    }];
    for (turn, &cell) in order.iter().enumerate() {
        let home = size.index(cell);
        let filled = |side| {
            let next = size
                .step(cell, side)
                .filter(|at| order[..turn].contains(at))?;
            Some((&shortfalls.joins[side as usize], size.index(next)))
        };
        let neighbours: Vec<_> = Direction::ALL.into_iter().filter_map(filled).collect();
        let mut choices = Vec::new();
        for (from, beginning) in beam.iter().enumerate() {
            for piece in (0..size.area()).filter(|piece| beginning.used >> piece & 1 == 0) {
                let joins = (neighbours.iter())
                    .map(|(joins, at)| joins[usize::from(beginning.pieces[*at])][piece]);
                let shortfall = shortfalls.homes[piece][home] + joins.sum::<f32>();
                choices.push((beginning.shortfall + shortfall, from as u16, piece as u8));
            }
        }
        if choices.len() > WIDTH {
            choices.select_nth_unstable_by(WIDTH, |a, b| a.0.total_cmp(&b.0));
            choices.truncate(WIDTH);
        }
        let extend = |(shortfall, from, piece): (f32, u16, u8)| {
            let mut next = beam[usize::from(from)].clone();
            next.pieces[home] = piece;
            next.used |= 1 << piece;
            next.shortfall = shortfall;
            next
        };
        beam = choices.into_iter().map(extend).collect();
    }
    beam
}

impl Shortfalls {
    fn new(evidence: &Evidence) -> Self {
        let Evidence { size, joins, .. } = evidence;
        // A join is shared by two pieces.
        let hopes: Vec<[f32; 4]> = (0..size.area())
            .map(|piece| Direction::ALL.map(|side| joins.best(piece, side) / 2.0))
            .collect();
        let hope = |piece: usize, side: Direction| hopes[piece][side as usize];
        Self {
            homes: Table::new(size.area(), |piece, home| {
                let scores = &evidence.homes[piece];
                let best = scores.iter().copied().fold(f32::MIN, f32::max);
                let outer = (Direction::ALL.into_iter())
                    .filter(|&side| size.step(size.cell(home), side).is_none());
                best - scores[home] + outer.map(|side| hope(piece, side)).sum::<f32>()
            }),
            joins: Direction::ALL.map(|side| {
                Table::new(size.area(), |placed, piece| {
                    hope(piece, side) + hope(placed, side.opposite())
                        - joins.score(piece, side, placed)
                })
            }),
        }
    }
}
