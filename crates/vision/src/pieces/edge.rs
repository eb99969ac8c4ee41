//! What one side of a piece says about the picture beyond it.

use std::array::from_fn;

use fifteen_core::Direction;

use super::cells::Cells;
use super::colour::Colour;
use super::rim::Rims;
use super::setting::{Setting, Standing};
use crate::numeric::{between, mean};

/// An edge is judged in this many stretches,
pub(super) const STRETCHES: usize = 12;
/// each of this many samples.
pub(super) const SAMPLES: usize = 6;
const LENGTH: usize = STRETCHES * SAMPLES;
/// The lines that show which way the picture runs, and all the lines that show its texture.
const NEAR_LINES: usize = 4;
const LINES: usize = 16;
/// How many samples to each side a stroke is followed.
const AROUND: usize = SAMPLES;
/// Keeps a faint stroke's slant near zero, in squared levels.
const FAINT: f32 = 4.0;
/// The most samples that a stroke moves along the edge for each pixel outwards.
const STEEPEST: f32 = 2.0;

type Line = [Colour; LENGTH];

pub(super) struct Edge {
    pub(super) stretches: [Stretch; STRETCHES],
    /// The depths of the rim's clean line and of its outer line.
    pub(super) depths: [f32; 2],
    pub(super) standing: Standing,
    /// Whether it is the piece's top or bottom.
    pub(super) is_level: bool,
}

pub(super) struct Stretch {
    /// The first clean line, and the outer line restored.
    pub(super) lines: [[Colour; SAMPLES]; 2],
    /// Those two with their strokes carried on: the first to the cell's border, the second past a trim.
    pub(super) carried: [[Colour; SAMPLES]; 2],
    /// The change for each pixel outwards.
    pub(super) outwards: Colour,
    /// The change from the stretch before to the stretch after.
    pub(super) onwards: Colour,
    /// The colour further in.
    pub(super) deep: Colour,
    /// The share of the board that has this stretch's colour.
    pub(super) share: f32,
    /// The least and the most of each channel nearby.
    pub(super) range: [Colour; 2],
    /// Mean squares of change: of brightness along and across, of tint, and of brightness further in.
    pub(super) roughness: [f32; 4],
    /// Which way strokes run, as a doubled angle's cosine and sine, shorter where they disagree.
    pub(super) grain: [f32; 2],
}

impl Edge {
    pub(super) fn new(
        cells: &Cells,
        rims: &Rims,
        setting: &Setting,
        cell: usize,
        side: Direction,
    ) -> Self {
        let (rim, along) = (rims.on(side), rims.along(side));
        let line = |depth| -> Line {
            let pixels = &cells.line(cell, side, depth)[along.clone()];
            let stride = (pixels.len() - 1) as f32 / (LENGTH - 1) as f32;
            from_fn(|at| between(pixels, at as f32 * stride))
        };
        let lines: [Line; LINES] = from_fn(|depth| line(rim.clean + depth));
        let outer = line(rim.outer).map(|colour| rim.shading.undo(colour));
        let near: [Slopes; LENGTH] = from_fn(|at| Slopes::new(&lines[..NEAR_LINES], at));
        let far: [Slopes; LENGTH] = from_fn(|at| Slopes::new(&lines[NEAR_LINES..], at));
        let slants: [f32; LENGTH] = from_fn(|at| Slopes::sum(&near[around(at, at + 1)]).slant());
        let carry = |line: &Line, pixels: f32| -> Line {
            from_fn(|at| between(line, at as f32 + slants[at] * pixels))
        };
        let carried = [carry(&lines[0], rim.clean as f32 + 0.5), carry(&outer, 1.5)];

        let stretches = from_fn(|stretch| {
            let (start, end) = (stretch * SAMPLES, (stretch + 1) * SAMPLES);
            let samples = |line: &Line| -> [Colour; SAMPLES] { from_fn(|at| line[start + at]) };
            let colour = |lines: &[Line]| -> Colour { mean(lines.iter().flat_map(samples)) };
            let nearby = &lines[0][around(start, end)];
            let extreme = |pick: fn(f32, f32) -> f32| {
                (nearby.iter()).fold(nearby[0], |extreme, &colour| extreme.zip(colour, pick))
            };
            let [before, after] = [&nearby[..AROUND], &nearby[nearby.len() - AROUND..]]
                .map(|part| mean::<Colour>(part.iter().copied()));
            let [near, far] = [&near, &far].map(|slopes| Slopes::sum(&slopes[start..end]));
            Stretch {
                lines: [&lines[0], &outer].map(samples),
                carried: carried.each_ref().map(samples),
                outwards: (colour(&lines[..2]) - colour(&lines[3..6])) * (1.0 / 3.5),
                onwards: after - before,
                deep: colour(&lines[NEAR_LINES..]),
                share: setting.share_of(colour(&lines[..NEAR_LINES])),
                range: [extreme(f32::min), extreme(f32::max)],
                roughness: [near.along, near.across, near.tint, far.along + far.across],
                grain: Slopes::sum(&[near, far]).grain(),
            }
        });
        Self {
            stretches,
            depths: [rim.clean as f32, rim.outer as f32],
            standing: setting.standing(cell),
            is_level: matches!(side, Direction::Up | Direction::Down),
        }
    }
}

fn around(start: usize, end: usize) -> std::ops::Range<usize> {
    start.saturating_sub(AROUND)..LENGTH.min(end + AROUND)
}

/// The structure tensor: mean products of the changes along an edge and outwards across it.
#[derive(Clone, Copy)]
struct Slopes {
    along: f32,
    across: f32,
    both: f32,
    tint: f32,
}

impl Slopes {
    fn new(lines: &[Line], at: usize) -> Self {
        let (before, after) = (at.saturating_sub(1), (at + 1).min(LENGTH - 1));
        Self::mean(lines.windows(2).map(|pair| {
            let [outer, inner] = [&pair[0], &pair[1]];
            let along = (outer[after] + inner[after] - outer[before] - inner[before]) * 0.25;
            let across = outer[at] - inner[at];
            Self {
                along: along.brightness() * along.brightness(),
                across: across.brightness() * across.brightness(),
                both: along.brightness() * across.brightness(),
                tint: along.tint_squared() + across.tint_squared(),
            }
        }))
    }

    fn sum(slopes: &[Self]) -> Self {
        Self::mean(slopes.iter().copied())
    }

    fn mean(slopes: impl ExactSizeIterator<Item = Self>) -> Self {
        let share = 1.0 / slopes.len() as f32;
        let [along, across, both, tint] = slopes.fold([0.0; 4], |sum, slope| {
            let terms = [slope.along, slope.across, slope.both, slope.tint];
            from_fn(|term| sum[term] + share * terms[term])
        });
        Self {
            along,
            across,
            both,
            tint,
        }
    }

    /// How far along the edge lies the colour that will be here a pixel further out.
    fn slant(self) -> f32 {
        (self.both / (self.along + FAINT)).clamp(-STEEPEST, STEEPEST)
    }

    fn grain(self) -> [f32; 2] {
        [self.along - self.across, 2.0 * self.both]
            .map(|term| term / (self.along + self.across + FAINT))
    }
}
