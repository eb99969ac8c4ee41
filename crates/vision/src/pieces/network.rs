//! A small network that tells from a seam whether its two pieces are neighbours.
//!
//! Two layers judge each stretch, and two more judge the mean of those. `scripts/train-seams` makes the weights.

use super::edge::STRETCHES;
use super::seam::{MEASURES, Seam};

pub(super) const FIRST: usize = 48;
pub(super) const SECOND: usize = 24;
pub(super) const THIRD: usize = 24;

/// Where each layer's weights start. A layer holds its biases, and then the weights from each input.
pub(super) const LAYERS: [usize; 4] = {
    let second = (MEASURES + 1) * FIRST;
    let third = second + (FIRST + 1) * SECOND;
    [0, second, third, third + (SECOND + 1) * THIRD]
};
pub(super) const WEIGHTS: usize = LAYERS[3] + THIRD + 1;

pub(super) struct Network(pub(super) [f32; WEIGHTS]);

/// What each layer made of a seam.
#[allow(dead_code, reason = "only the trainer looks behind the score")]
pub(super) struct Pass {
    pub(super) first: [[f32; FIRST]; STRETCHES],
    pub(super) second: [[f32; SECOND]; STRETCHES],
    pub(super) pooled: [f32; SECOND],
    pub(super) third: [f32; THIRD],
    /// The logarithm of how much likelier neighbours are to make this seam than any two pieces.
    pub(super) score: f32,
}

impl Network {
    /// From little-endian floats.
    pub(super) const fn new(bytes: &[u8; 4 * WEIGHTS]) -> Self {
        let (floats, _) = bytes.as_chunks();
        let mut weights = [0.0; WEIGHTS];
        let mut at = 0;
        while at < WEIGHTS {
            weights[at] = f32::from_le_bytes(floats[at]);
            at += 1;
        }
        Self(weights)
    }

    pub(super) fn pass(&self, seam: &Seam) -> Pass {
        let first = (seam.each_ref()).map(|measures| rectify(self.layer(0, measures)));
        let second = (first.each_ref()).map(|first| rectify(self.layer(1, first)));
        let pooled = std::array::from_fn(|unit| {
            second.iter().map(|second| second[unit]).sum::<f32>() / STRETCHES as f32
        });
        let third = rectify(self.layer(2, &pooled));
        let [score] = self.layer(3, &third);
        Pass {
            first,
            second,
            pooled,
            third,
            score,
        }
    }

    fn layer<const IN: usize, const OUT: usize>(
        &self,
        layer: usize,
        inputs: &[f32; IN],
    ) -> [f32; OUT] {
        let (rows, _) = self.0[LAYERS[layer]..].as_chunks::<OUT>();
        let mut outputs = rows[0];
        for (input, row) in inputs.iter().zip(&rows[1..=IN]) {
            for (output, weight) in outputs.iter_mut().zip(row) {
                *output += input * weight;
            }
        }
        outputs
    }
}

fn rectify<const UNITS: usize>(units: [f32; UNITS]) -> [f32; UNITS] {
    units.map(|unit| unit.max(0.0))
}
