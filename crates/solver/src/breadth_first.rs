//! The true distances that tests hold tables, bounds and pruning to.

use std::collections::HashSet;

use crate::grid::{Grid, NO_CELL};
use crate::metric::Metric;
use crate::position::Position;

/// Every board that can reach the goal, with its distance.
pub(crate) fn distances(grid: &Grid, metric: Metric) -> Vec<(Position, u32)> {
    let goal: Vec<u8> = grid.cells().collect();
    let mut boards = vec![(Position::new(&goal, grid.blank_home), 0)];
    let mut seen = HashSet::from([goal]);
    let mut at = 0;
    while let Some((position, distance)) = boards.get(at).cloned() {
        for way in 0..4 {
            let mut next = position.clone();
            while grid.steps(next.blank())[way] != NO_CELL {
                next.slide(grid.steps(next.blank())[way]);
                if seen.insert(next.tiles().to_vec()) {
                    boards.push((next.clone(), distance + 1));
                }
                if metric == Metric::Tile {
                    break;
                }
            }
        }
        at += 1;
    }
    boards
}
