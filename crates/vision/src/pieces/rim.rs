//! What a game draws around every piece: the gap, an outline, a bevel.

use std::ops::Range;

use fifteen_core::Direction;

use super::borders::{REACH, step};
use super::cells::{Cells, SIDE};
use super::colour::Colour;
use crate::numeric::{mean, median, quantile};

/// The pixels of a line that no other side's rim reaches.
const MIDDLE: usize = SIDE - 2 * REACH;
/// A rim's step is in every piece, and a line of the picture only in some, so the weak ones are heard.
const WEAK_CELLS: f32 = 0.3;
/// A step is the rim's if it exceeds the picture's usual step by this share of that,
const ABOVE_USUAL: f32 = 0.3;
/// and by this share of the rim's highest, since JPEG rings beside a sharp line,
const ABOVE_RINGING: f32 = 0.18;
/// and is more than rounding leaves in a flat colour.
const FAINTEST_STEP: f32 = 0.9;
/// How much deeper than two other sides a shadow may make a rim, in pixels.
const MOST_SHADOW: usize = 4;
/// A line that keeps less of the picture's contrast than this is mostly noise once it is restored.
const LEAST_CONTRAST: f32 = 0.35;
/// A restored line may differ from the clean one by this many times what lines so far apart usually do.
const MOST_DIFFERENCE: f32 = 1.2;

/// The rims of all four sides.
pub(super) struct Rims([Rim; 4]);

/// The rim on one side of every cell. Depths are in pixels from the cell's border.
#[derive(Clone, Copy)]
pub(super) struct Rim {
    /// The first line that shows the picture alone.
    pub(super) clean: usize,
    /// The first line through which the picture shows, as it does through a bevel.
    pub(super) outer: usize,
    /// How the outer line is shaded.
    pub(super) shading: Shading,
}

/// A change of contrast and of colour.
#[derive(Clone, Copy)]
pub(super) struct Shading {
    gain: f32,
    offset: Colour,
}

/// At each depth from one side, the middles of all the cells' lines, end to end.
struct Lines(Vec<Vec<Colour>>);

impl Rims {
    pub(super) fn new(cells: &Cells) -> Self {
        let sides = Direction::ALL.map(|side| Lines::new(cells, side));
        let steps = sides.each_ref().map(Lines::steps);
        let mut depths = steps.each_ref().map(|steps| clean_depth(steps, REACH));
        depths.sort_unstable();
        let deepest = REACH.min(depths[1] + MOST_SHADOW);
        Self([0, 1, 2, 3].map(|side| sides[side].rim(clean_depth(&steps[side], deepest))))
    }

    pub(super) fn on(&self, side: Direction) -> Rim {
        self.0[side as usize]
    }

    /// The depth from which every side is clean.
    pub(super) fn deepest(&self) -> usize {
        self.0.iter().map(|rim| rim.clean).fold(0, usize::max)
    }

    /// The clean pixels of a line that runs along this side.
    pub(super) fn along(&self, side: Direction) -> Range<usize> {
        let [start, end] = match side {
            Direction::Up | Direction::Down => [Direction::Left, Direction::Right],
            Direction::Left | Direction::Right => [Direction::Up, Direction::Down],
        };
        self.on(start).clean..SIDE - self.on(end).clean
    }
}

impl Lines {
    fn new(cells: &Cells, side: Direction) -> Self {
        let line = |depth| {
            let mut line = Vec::new();
            for cell in 0..cells.size.area() {
                line.extend_from_slice(&cells.line(cell, side, depth)[REACH..][..MIDDLE]);
            }
            line
        };
        Self((0..=2 * REACH).map(line).collect())
    }

    /// From each line to the next. A step counts for more if it is the same all along, as texture's is not.
    fn steps(&self) -> Vec<f32> {
        let straight = |(first, second): (&[Colour], &[Colour])| {
            let even: Colour = mean(first.iter().zip(second).map(|(&a, &b)| a - b));
            (step(first, second) + 2.0 * even.length().sqrt()) / 3.0
        };
        let in_weak_cells =
            |pair: &[Vec<Colour>]| quantile(by_cell(&pair[0], &pair[1]).map(straight), WEAK_CELLS);
        self.0.windows(2).map(in_weak_cells).collect()
    }

    fn rim(&self, clean: usize) -> Rim {
        let lines = &self.0;
        let from_clean = |line: &[Colour]| {
            median(by_cell(line, &lines[clean]).map(|(line, clean)| step(line, clean)))
        };
        let restored = (0..clean).find_map(|outer| {
            let shading = Shading::between(&lines[outer], &lines[clean]);
            let line: Vec<_> = lines[outer].iter().map(|&at| shading.undo(at)).collect();
            let shows = shading.gain <= 1.0 / LEAST_CONTRAST
                && from_clean(&line) <= MOST_DIFFERENCE * from_clean(&lines[2 * clean - outer]);
            shows.then_some((outer, shading))
        });
        let (outer, shading) = restored.unwrap_or((clean, Shading::NONE));
        Rim {
            clean,
            outer,
            shading,
        }
    }
}

fn by_cell<'a>(
    first: &'a [Colour],
    second: &'a [Colour],
) -> impl Iterator<Item = (&'a [Colour], &'a [Colour])> {
    first.chunks(MIDDLE).zip(second.chunks(MIDDLE))
}

fn clean_depth(steps: &[f32], deepest: usize) -> usize {
    let usual = median(steps[REACH..].iter().copied());
    let near = &steps[..deepest];
    let highest = near.iter().copied().fold(usual, f32::max);
    let limit = usual + (ABOVE_USUAL * usual).max(ABOVE_RINGING * (highest - usual));
    let last = (near.iter()).rposition(|&step| step > limit.max(FAINTEST_STEP));
    // Even with no rim, the outermost line is blurred with the next cell's.
    last.map_or(1, |last| last + 1)
}

impl Shading {
    const NONE: Self = Self {
        gain: 1.0,
        offset: Colour([0.0; 3]),
    };

    /// What gives the shaded colours the mean and the spread of the true ones.
    fn between(shaded: &[Colour], truth: &[Colour]) -> Self {
        let [(from, narrow), (to, wide)] = [shaded, truth].map(|colours| {
            let centre: Colour = mean(colours.iter().copied());
            let squares = colours.iter().map(|&colour| (colour - centre).squared());
            (centre, (1.0 + mean::<f32>(squares)).sqrt())
        });
        let gain = wide / narrow;
        let offset = to - from * gain;
        Self { gain, offset }
    }

    pub(super) fn undo(self, colour: Colour) -> Colour {
        colour * self.gain + self.offset
    }
}
