//! A number for each pair of cells.

use std::ops::{Index, IndexMut};

use pathfinding::kuhn_munkres::kuhn_munkres;
use pathfinding::matrix::Matrix;

#[derive(Clone)]
pub(super) struct Table {
    side: usize,
    values: Vec<f32>,
}

impl Table {
    pub(super) fn new(side: usize, mut value: impl FnMut(usize, usize) -> f32) -> Self {
        let values = (0..side * side).map(|at| value(at / side, at % side));
        Self {
            side,
            values: values.collect(),
        }
    }

    pub(super) fn side(&self) -> usize {
        self.side
    }

    /// A different column for each row, with the highest sum.
    pub(super) fn assign(&self) -> Vec<usize> {
        // Kuhn and Munkres's method needs exact sums.
        let whole = |(row, column): (usize, usize)| (self[row][column] * 256.0) as i64;
        kuhn_munkres(&Matrix::from_fn(self.side, self.side, whole)).1
    }
}

/// A row.
impl Index<usize> for Table {
    type Output = [f32];

    fn index(&self, row: usize) -> &[f32] {
        &self.values[row * self.side..][..self.side]
    }
}

impl IndexMut<usize> for Table {
    fn index_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[row * self.side..][..self.side]
    }
}
