//! What a game draws around every piece: the gap, an outline, a bevel.

use fifteen_core::Direction;

use super::borders::{REACH, step};
use super::cells::{Cells, SIDE};
use super::colour::Colour;
use super::numeric::{mean, median};

/// A step is the rim's if it exceeds the picture's usual step by this share of that,
const ABOVE_USUAL: f32 = 0.25;
/// and by this share of the rim's highest, since JPEG rings beside a sharp line.
const ABOVE_RINGING: f32 = 0.18;
/// A line that keeps less of the picture's contrast than this is mostly noise once it is restored.
const LEAST_CONTRAST: f32 = 0.35;
/// A restored line may differ from the clean one by this many times what lines so far apart usually do.
const MOST_DIFFERENCE: f32 = 1.2;

/// The rim on one side of every cell. Depths are in pixels from the cell's border.
#[derive(Clone, Copy)]
pub(super) struct Rim {
    /// The first line that shows the picture alone.
    pub(super) clean: usize,
    /// The first line through which the picture shows, as it does through a bevel.
    pub(super) outer: usize,
    /// What undoes the shading of the outer line.
    pub(super) shading: Shading,
}

/// The rims of all four sides.
pub(super) struct Rims([Rim; 4]);

impl Rims {
    pub(super) fn new(cells: &Cells) -> Self {
        Self(Direction::ALL.map(|side| Rim::new(cells, side)))
    }

    pub(super) fn on(&self, side: Direction) -> Rim {
        self.0[side as usize]
    }

    /// The depth from which every side is clean.
    pub(super) fn deepest(&self) -> usize {
        self.0.iter().map(|rim| rim.clean).fold(0, usize::max)
    }

    /// The clean pixels of a line that runs along this side.
    pub(super) fn along(&self, side: Direction) -> std::ops::Range<usize> {
        let [start, end] = match side {
            Direction::Up | Direction::Down => [Direction::Left, Direction::Right],
            Direction::Left | Direction::Right => [Direction::Up, Direction::Down],
        };
        self.on(start).clean..SIDE - self.on(end).clean
    }
}

impl Rim {
    fn new(cells: &Cells, side: Direction) -> Self {
        // The middle of each cell's line, end to end, at each depth.
        let middle = |cell, depth| cells.line(cell, side, depth).into_iter().skip(REACH);
        let line = |depth| {
            let cells = 0..cells.size.area();
            (cells.flat_map(|cell| middle(cell, depth).take(MIDDLE))).collect()
        };
        let lines: Vec<Vec<Colour>> = (0..=2 * REACH).map(line).collect();
        let clean = clean_depth(&lines);
        let restored = (0..clean).find_map(|outer| {
            let shading = Shading::between(&lines[outer], &lines[clean]);
            let line: Vec<_> = lines[outer].iter().map(|&at| shading.undo(at)).collect();
            let usual = usual_step(&lines[clean], &lines[2 * clean - outer]);
            let shows = shading.gain <= 1.0 / LEAST_CONTRAST
                && usual_step(&line, &lines[clean]) <= MOST_DIFFERENCE * usual;
            shows.then_some((outer, shading))
        });
        let (outer, shading) = restored.unwrap_or((clean, Shading::NONE));
        Self {
            clean,
            outer,
            shading,
        }
    }
}

/// The pixels of a line that no other side's rim reaches.
const MIDDLE: usize = SIDE - 2 * REACH;

/// The step between two lines in most cells.
fn usual_step(first: &[Colour], second: &[Colour]) -> f32 {
    let cells = first.chunks(MIDDLE).zip(second.chunks(MIDDLE));
    median(cells.map(|(first, second)| step(first, second)))
}

fn clean_depth(lines: &[Vec<Colour>]) -> usize {
    let steps = lines.windows(2).map(|pair| usual_step(&pair[0], &pair[1]));
    let steps: Vec<f32> = steps.collect();
    let (near, far) = steps.split_at(REACH);
    let usual = median(far.iter().copied());
    let highest = near.iter().copied().fold(usual, f32::max);
    let limit = usual + (ABOVE_USUAL * usual).max(ABOVE_RINGING * (highest - usual));
    let last = near
        .iter()
        .rposition(|&step| step > limit.max(FAINTEST_STEP));
    // Even with no rim, the outermost line is blurred with the next cell's.
    last.map_or(1, |last| last + 1)
}

/// Flat colours differ by this much from rounding alone.
const FAINTEST_STEP: f32 = 0.9;

/// A change of contrast and of colour.
#[derive(Clone, Copy)]
pub(super) struct Shading {
    gain: f32,
    offset: Colour,
}

impl Shading {
    const NONE: Self = Self {
        gain: 1.0,
        offset: Colour([0.0; 3]),
    };

    /// What gives the shaded colours the mean and the spread of the true ones.
    pub(super) fn between(shaded: &[Colour], truth: &[Colour]) -> Self {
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
