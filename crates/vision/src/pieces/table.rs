//! A number for each pair of cells.

use std::ops::{Index, IndexMut};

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
