//! The cells that a hovering pointer means to pass through. A fast one is seen only now and then,
//! and cuts its corners.

use fifteen_core::{Board, Cell};

use super::drag::Spot;

/// This near to a corner of a cell, in cells, a pointer is only passing.
const CORNER: f32 = 0.22;
/// A path that misses a corner by less than this tells nothing of which side was meant.
const CLEARLY: f32 = 0.05;

#[derive(Clone, Copy, Debug, Default)]
pub struct HoverPath {
    /// The latest cell, and where in it the pointer was last seen.
    at: Option<(Cell, Spot)>,
    before: Option<Cell>,
}

impl HoverPath {
    /// The cells entered, each beside the last. Beyond the board it runs along the edge.
    pub fn move_to(&mut self, spot: Spot, board: &Board) -> Vec<Cell> {
        let within = |at: f32, cells: u8| at.clamp(CORNER, f32::from(cells) - CORNER);
        let spot = Spot {
            x: within(spot.x, board.size().width()),
            y: within(spot.y, board.size().height()),
        };
        let near_an_edge = |at: f32| (at - at.round()).abs() < CORNER - f32::EPSILON * 64.0;
        let is_passing = self.at.is_some() && near_an_edge(spot.x) && near_an_edge(spot.y);
        let Some(to) = spot.cell(board).filter(|_| !is_passing) else {
            return Vec::new();
        };
        let Some((mut cell, from)) = self.at.replace((to, spot)) else {
            return vec![to];
        };
        let mut cells = Vec::new();
        while cell != to {
            let next = self.step(cell, to, from, spot);
            self.before = Some(std::mem::replace(&mut cell, next));
            cells.push(next);
        }
        cells
    }

    fn step(&self, cell: Cell, to: Cell, from: Spot, spot: Spot) -> Cell {
        let towards = |at: u8, to: u8| at + u8::from(to > at) - u8::from(to < at);
        let across = Cell::new(cell.row, towards(cell.column, to.column));
        let down = Cell::new(towards(cell.row, to.row), cell.column);
        // Nobody means to take a slide straight back.
        if down == cell || across != cell && self.before == Some(down) {
            return across;
        }
        if across == cell || self.before == Some(across) {
            return down;
        }
        // How far through the path each edge of the cell is reached.
        let reaches = |edge: u8, from: f32, to: f32| (f32::from(edge) - from) / (to - from);
        let lead = reaches(cell.row.max(down.row), from.y, spot.y)
            - reaches(cell.column.max(across.column), from.x, spot.x);
        let was_going_across = self.before.is_some_and(|before| before.row == cell.row);
        if lead > CLEARLY || lead > -CLEARLY && was_going_across {
            across
        } else {
            down
        }
    }
}
