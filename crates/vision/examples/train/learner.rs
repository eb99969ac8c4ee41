//! A network as it learns, by backpropagation and Muon's orthogonalised momentum.

use std::iter::zip;

use rand::{Rng, RngExt};

use crate::lesson::Lesson;
use crate::matrix::Matrix;
use crate::network::{Layer, Shape};

const MOMENTUM: f32 = 0.93;
/// Weights shrink by this share of the rate, which keeps them in the range that a byte holds well.
const DECAY: f32 = 0.02;
/// A polynomial whose repetition takes every singular value of a matrix to about one.
const NEWTON_SCHULZ: [f32; 3] = [3.4445, -4.775, 2.0315];

pub(crate) struct Learner(Vec<Stage>);

struct Stage {
    layer: Layer,
    weights: Vec<f32>,
    momentum: Vec<f32>,
    /// Those of every lesson, each ending in a one for the bias.
    patches: Vec<f32>,
    patch_slopes: Vec<f32>,
    outputs: Vec<f32>,
}

impl Learner {
    pub(crate) fn new(rng: &mut impl Rng, shape: &Shape, lessons: usize) -> Self {
        let stage = |layer: Layer| {
            let (count, reach) = (
                layer.outputs * layer.row(),
                (4.0 / layer.patch as f32).sqrt(),
            );
            let patch = [vec![0.0; layer.patch], vec![1.0]].concat();
            let patches = patch.repeat(lessons * layer.patches);
            Stage {
                weights: (0..count)
                    .map(|_| rng.random_range(-reach..reach))
                    .collect(),
                momentum: vec![0.0; count],
                patch_slopes: patches.clone(),
                patches,
                outputs: vec![0.0; lessons * layer.patches * layer.outputs],
                layer,
            }
        };
        Self(shape.layers().into_iter().map(stage).collect())
    }

    /// Takes one step, and gives the mean loss before it.
    pub(crate) fn learn(&mut self, lessons: &[Lesson], rate: f32) -> f32 {
        let inputs: Vec<f32> = lessons
            .iter()
            .flat_map(|lesson| &lesson.view)
            .copied()
            .collect();
        let last = self.0.len() - 1;
        let mut values = &inputs[..];
        for (index, stage) in self.0.iter_mut().enumerate() {
            values = stage.forward(values, index < last);
        }

        let width = values.len() / lessons.len();
        let mut slopes = vec![0.0; values.len()];
        let marked = zip(lessons, zip(values.chunks(width), slopes.chunks_mut(width)));
        let loss: f32 = marked
            .map(|(lesson, (answer, slopes))| lesson.mark(answer, slopes))
            .sum();

        for index in (0..=last).rev() {
            let gradient = self.0[index].gradient(&slopes);
            if index > 0 {
                slopes = self.0[index].backward(&slopes);
                for (slope, &output) in zip(&mut slopes, &self.0[index - 1].outputs) {
                    *slope *= f32::from(output > 0.0);
                }
            }
            self.0[index].descend(gradient, rate);
        }
        loss / lessons.len() as f32
    }

    /// The weights as the library loads them.
    pub(crate) fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for row in self
            .0
            .iter()
            .flat_map(|stage| stage.weights.chunks(stage.layer.row()))
        {
            let unit =
                row.iter().fold(0.0, |most, weight| weight.abs().max(most)) / f32::from(i8::MAX);
            bytes.extend(unit.to_le_bytes());
            bytes.extend(
                row.iter()
                    .map(|weight| ((weight / unit).round() as i8).cast_unsigned()),
            );
        }
        bytes
    }
}

impl Stage {
    fn forward(&mut self, inputs: &[f32], is_hidden: bool) -> &[f32] {
        let (layer, row) = (&self.layer, self.layer.row());
        for (input, patches) in zip(
            inputs.chunks(layer.inputs),
            self.patches.chunks_mut(layer.patches * row),
        ) {
            layer.gather(input, patches);
        }
        Matrix::new(&self.patches, row).times_into(
            Matrix::new(&self.weights, row).transposed(),
            &mut self.outputs,
        );
        if is_hidden {
            self.outputs
                .iter_mut()
                .for_each(|output| *output = output.max(0.0));
        }
        &self.outputs
    }

    fn gradient(&self, slopes: &[f32]) -> Vec<f32> {
        Matrix::new(slopes, self.layer.outputs)
            .transposed()
            .times(Matrix::new(&self.patches, self.layer.row()))
    }

    /// The loss's slope at each input, from that at each output.
    fn backward(&mut self, slopes: &[f32]) -> Vec<f32> {
        let (layer, row) = (&self.layer, self.layer.row());
        Matrix::new(slopes, layer.outputs)
            .times_into(Matrix::new(&self.weights, row), &mut self.patch_slopes);
        let lessons = self.patch_slopes.chunks(layer.patches * row);
        let mut inputs = vec![0.0; lessons.len() * layer.inputs];
        for (input, patches) in zip(inputs.chunks_mut(layer.inputs), lessons) {
            for run in &layer.runs {
                for (sum, slope) in zip(
                    &mut input[run.input.clone()],
                    &patches[run.patch * row..][run.within.clone()],
                ) {
                    *sum += slope;
                }
            }
        }
        inputs
    }

    fn descend(&mut self, mut gradient: Vec<f32>, rate: f32) {
        for (momentum, slope) in zip(&mut self.momentum, &mut gradient) {
            *momentum = MOMENTUM * *momentum + *slope;
            *slope += MOMENTUM * *momentum;
        }
        orthogonalise(&mut gradient, self.layer.row());
        for (weight, step) in zip(&mut self.weights, gradient) {
            *weight -= rate * (step + DECAY * *weight);
        }
    }
}

fn orthogonalise(values: &mut [f32], columns: usize) {
    let [a, b, c] = NEWTON_SCHULZ;
    let rows = values.len() / columns;
    let norm = values.iter().map(|value| value * value).sum::<f32>().sqrt() + f32::EPSILON;
    values.iter_mut().for_each(|value| *value /= norm);
    for _ in 0..5 {
        let matrix = Matrix::new(values, columns);
        let gram = matrix.times(matrix.transposed());
        let square = Matrix::new(&gram, rows).times(Matrix::new(&gram, rows));
        let factor: Vec<f32> = zip(gram, square)
            .map(|(gram, square)| b * gram + c * square)
            .collect();
        let change = Matrix::new(&factor, rows).times(matrix);
        for (value, change) in zip(values.iter_mut(), change) {
            *value = a * *value + change;
        }
    }
}
