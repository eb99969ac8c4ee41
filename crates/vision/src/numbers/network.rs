//! The two small convolutional networks, and the format of their weights.

use std::iter;
use std::ops::Range;

use super::window::CHANNELS;

/// Finds the number in a whole cell. It answers with a move from the cell to the number.
pub(super) const LOCATOR: Shape = Shape {
    pixels: [32, 32],
    layers: &[
        Plan::Sliding {
            kernel: 4,
            stride: 2,
            outputs: 16,
        },
        Plan::Sliding {
            kernel: 3,
            stride: 2,
            outputs: 16,
        },
        Plan::Sliding {
            kernel: 3,
            stride: 1,
            outputs: 16,
        },
        Plan::Sliding {
            kernel: 3,
            stride: 2,
            outputs: 32,
        },
        Plan::Dense { outputs: 32 },
        Plan::Dense { outputs: MOVE.end },
    ],
};

/// Reads a number from close by. It answers with a move that centres it better, and with logits.
pub(super) const READER: Shape = Shape {
    pixels: [32, 24],
    layers: &[
        Plan::Sliding {
            kernel: 4,
            stride: 2,
            outputs: 16,
        },
        Plan::Sliding {
            kernel: 4,
            stride: 2,
            outputs: 32,
        },
        Plan::Sliding {
            kernel: 3,
            stride: 1,
            outputs: 32,
        },
        Plan::Sliding {
            kernel: 3,
            stride: 2,
            outputs: 48,
        },
        Plan::Dense { outputs: 64 },
        Plan::Dense { outputs: UNITS.end },
    ],
};

/// The parts of an answer.
pub(super) const MOVE: Range<usize> = 0..3;
/// No number, then a number.
pub(super) const PRESENCE: Range<usize> = 3..5;
pub(super) const TENS: Range<usize> = 5..15;
pub(super) const UNITS: Range<usize> = 15..25;

/// Sums are kept in this many parts, so that the compiler may use vector instructions.
const LANES: usize = 16;

pub(super) struct Shape {
    /// The width and height of what it looks at.
    pub(super) pixels: [usize; 2],
    layers: &'static [Plan],
}

enum Plan {
    /// A convolution, over a border of one zero.
    Sliding {
        kernel: usize,
        stride: usize,
        outputs: usize,
    },
    Dense {
        outputs: usize,
    },
}

/// Each output of a layer is a weighted sum of one patch of its input. Values run by row, then by
/// column, then by channel.
pub(super) struct Layer {
    /// How many values a patch has.
    pub(super) patch: usize,
    pub(super) outputs: usize,
    /// How many values it takes, and how many patches it makes of them.
    pub(super) inputs: usize,
    pub(super) patches: usize,
    /// Where the patches come from.
    pub(super) runs: Vec<Run>,
}

/// Values that lie together both in a layer's input and in one of its patches.
pub(super) struct Run {
    pub(super) input: Range<usize>,
    pub(super) patch: usize,
    pub(super) within: Range<usize>,
}

impl Shape {
    pub(super) fn layers(&self) -> Vec<Layer> {
        let ([mut width, mut height], mut channels) = (self.pixels, CHANNELS);
        let layer = |plan: &Plan| {
            let inputs = width * height * channels;
            let (patch, outputs, runs) = match *plan {
                Plan::Sliding {
                    kernel,
                    stride,
                    outputs,
                } => {
                    let runs = runs([width, height], channels, kernel, stride);
                    (width, height) = (width / stride, height / stride);
                    (kernel * kernel * channels, outputs, runs)
                }
                Plan::Dense { outputs } => {
                    (width, height) = (1, 1);
                    (
                        inputs,
                        outputs,
                        vec![Run {
                            input: 0..inputs,
                            patch: 0,
                            within: 0..inputs,
                        }],
                    )
                }
            };
            channels = outputs;
            Layer {
                patch,
                outputs,
                inputs,
                patches: width * height,
                runs,
            }
        };
        self.layers.iter().map(layer).collect()
    }
}

fn runs([width, height]: [usize; 2], channels: usize, kernel: usize, stride: usize) -> Vec<Run> {
    let covered = |at: usize, side: usize| at.max(1) - 1..(at + kernel - 1).min(side);
    let columns = width / stride;
    let rows_of = |patch| {
        let (x, y) = (patch % columns * stride, patch / columns * stride);
        let Range { start, end } = covered(x, width);
        covered(y, height).map(move |row| {
            let first = ((row + 1 - y) * kernel + start + 1 - x) * channels;
            Run {
                input: (row * width + start) * channels..(row * width + end) * channels,
                patch,
                within: first..first + (end - start) * channels,
            }
        })
    };
    (0..columns * (height / stride)).flat_map(rows_of).collect()
}

impl Layer {
    /// How many weights each output has: one for each value of a patch, and a bias.
    pub(super) const fn row(&self) -> usize {
        self.patch + 1
    }

    /// Copies the input into patches that start a row apart. It leaves the border's zeros alone.
    pub(super) fn gather(&self, input: &[f32], patches: &mut [f32]) {
        debug_assert_eq!(input.len(), self.inputs);
        for run in &self.runs {
            patches[run.patch * self.row()..][run.within.clone()]
                .copy_from_slice(&input[run.input.clone()]);
        }
    }
}

pub(super) struct Network {
    pub(super) pixels: [usize; 2],
    layers: Vec<(Layer, Vec<f32>)>,
}

impl Network {
    /// Each row of weights is stored as a little-endian `f32`, and then as signed bytes that it multiplies.
    pub(super) fn new(shape: &Shape, mut bytes: &[u8]) -> Self {
        let load = |layer: Layer| {
            let mut weights = Vec::new();
            for _ in 0..layer.outputs {
                let (unit, rest) = bytes
                    .split_first_chunk()
                    .expect("the weights fit the shape");
                let (row, rest) = rest.split_at(layer.row());
                weights.extend(
                    row.iter()
                        .map(|byte| f32::from(byte.cast_signed()) * f32::from_le_bytes(*unit)),
                );
                bytes = rest;
            }
            (layer, weights)
        };
        Self {
            pixels: shape.pixels,
            layers: shape.layers().into_iter().map(load).collect(),
        }
    }

    pub(super) fn answer(&self, mut values: Vec<f32>) -> Vec<f32> {
        for (index, (layer, weights)) in self.layers.iter().enumerate() {
            let mut patches = vec![0.0; layer.patches * layer.row()];
            layer.gather(&values, &mut patches);
            let is_last = index + 1 == self.layers.len();
            let least = if is_last { f32::MIN } else { 0.0 };
            values.clear();
            for patch in patches.chunks(layer.row()) {
                let output = |row: &[f32]| (dot(patch, row) + row[layer.patch]).max(least);
                values.extend(weights.chunks(layer.row()).map(output));
            }
        }
        values
    }
}

/// Leaves out what is left after the last whole set of lanes, which is only ever a row's bias.
fn dot(first: &[f32], second: &[f32]) -> f32 {
    let mut sums = [0.0; LANES];
    for (a, b) in iter::zip(first.as_chunks::<LANES>().0, second.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += a[lane] * b[lane];
        }
    }
    let quarter = |lane: usize| (sums[lane] + sums[lane + 4]) + (sums[lane + 8] + sums[lane + 12]);
    [0, 1, 2, 3].map(quarter).iter().sum()
}

/// The chances that these logits stand for.
pub(super) fn softmax(logits: &[f32]) -> Vec<f32> {
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    let odds = logits.iter().map(|logit| (logit - most).exp());
    let total: f32 = odds.clone().sum();
    odds.map(|odds| odds / total).collect()
}
