//! Gradient descent on the network, by Adam's rule.
//!
//! Each edge must choose its neighbour from all the board's pieces, or choose none.

use std::array::from_fn;

use rand::{Rng, RngExt};

use crate::edge::STRETCHES;
use crate::lesson::{Axis, Lesson};
use crate::network::{LAYERS, Network, Pass, WEIGHTS};
use crate::seam::{Seam, seam};

/// A seam whose score matters less than this to the loss is not worth the pass backwards.
const NEGLIGIBLE: f32 = 0.003;
/// How much of their past the means of the gradient and of its square keep at each step.
const MEMORY: [f32; 2] = [0.9, 0.995];

pub(crate) struct Learner {
    network: Network,
    gradient: [f32; WEIGHTS],
    means: [[f32; 2]; WEIGHTS],
}

impl Learner {
    pub(crate) fn new(rng: &mut impl Rng) -> Self {
        Self {
            network: Network(from_fn(|_| rng.random_range(-0.25..0.25))),
            gradient: [0.0; WEIGHTS],
            // A large square keeps the first steps small.
            means: [[0.0, 1.0]; WEIGHTS],
        }
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        self.network.0.map(f32::to_le_bytes).concat()
    }

    /// Returns the loss for each edge.
    pub(crate) fn learn(&mut self, lesson: &Lesson, rate: f32) -> f32 {
        let loss: f32 = lesson.0.iter().map(|axis| self.judge(axis)).sum();
        let steps = self.gradient.iter_mut().zip(&mut self.means);
        for (weight, (gradient, [mean, square])) in self.network.0.iter_mut().zip(steps) {
            let gradient = std::mem::take(gradient);
            *mean += (1.0 - MEMORY[0]) * (gradient - *mean);
            *square += (1.0 - MEMORY[1]) * (gradient * gradient - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-6);
        }
        loss / 2.0
    }

    /// Adds the gradient of one axis's loss, and returns that loss.
    fn judge(&mut self, Axis { edges, next }: &Axis) -> f32 {
        let pieces = edges.len();
        let pairs = (0..pieces).flat_map(|a| (0..pieces).map(move |b| [a, b]));
        let passes: Vec<_> = (pairs.filter(|[a, b]| a != b))
            .map(|[a, b]| {
                let seam = seam(&edges[a][0], &edges[b][1]);
                ([a, b], self.network.pass(&seam), seam)
            })
            .collect();

        // Weighing "none" by its prior odds makes a score a ratio of likelihoods.
        let joined = next.iter().flatten().count();
        let none = ((pieces - 1) * (pieces - joined)) as f64 / joined as f64;
        let mut totals = vec![[none; 2]; pieces];
        for ([a, b], pass, _) in &passes {
            totals[*a][0] += f64::from(pass.score).exp();
            totals[*b][1] += f64::from(pass.score).exp();
        }
        let mut loss = totals.iter().flatten().map(|total| total.ln()).sum::<f64>()
            - (2 * (pieces - joined)) as f64 * none.ln();
        for ([a, b], pass, seam) in &passes {
            let truth = f64::from(next[*a] == Some(*b));
            let odds = f64::from(pass.score).exp();
            let blame = (odds / totals[*a][0] + odds / totals[*b][1] - 2.0 * truth) as f32;
            loss -= 2.0 * truth * f64::from(pass.score);
            if blame.abs() > NEGLIGIBLE {
                self.backwards(seam, pass, blame);
            }
        }
        loss as f32 / (2 * pieces) as f32
    }

    fn backwards(&mut self, seam: &Seam, pass: &Pass, blame: f32) {
        let third = active(self.layer(3, &pass.third, [blame]), &pass.third);
        let pooled = (self.layer(2, &pass.pooled, third)).map(|blame| blame / STRETCHES as f32);
        for ((measures, first), second) in seam.iter().zip(&pass.first).zip(&pass.second) {
            let blames = self.layer(1, first, active(pooled, second));
            self.layer(0, measures, active(blames, first));
        }
    }

    /// Adds one layer's gradient, and passes the blame for its outputs back to its inputs.
    fn layer<const IN: usize, const OUT: usize>(
        &mut self,
        layer: usize,
        inputs: &[f32; IN],
        blames: [f32; OUT],
    ) -> [f32; IN] {
        let (gradients, _) = self.gradient[LAYERS[layer]..].as_chunks_mut::<OUT>();
        for (row, input) in gradients.iter_mut().zip([1.0].iter().chain(inputs)) {
            *row = from_fn(|output| row[output] + input * blames[output]);
        }
        let (weights, _) = self.network.0[LAYERS[layer]..].as_chunks::<OUT>();
        from_fn(|input| {
            let weights = weights[input + 1].iter().zip(blames);
            weights.map(|(weight, blame)| weight * blame).sum()
        })
    }
}

/// A unit that was off takes no blame.
fn active<const UNITS: usize>(blames: [f32; UNITS], units: &[f32; UNITS]) -> [f32; UNITS] {
    from_fn(|unit| if units[unit] > 0.0 { blames[unit] } else { 0.0 })
}
