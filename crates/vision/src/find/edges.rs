//! Evidence of straight edges that run down a picture.

use std::ops::Range;

use image::RgbImage;

/// A step in colour is averaged over this many rows either way, first with its sign, which cancels
/// noise, and then without, which evens out texture.
const SMOOTHING: usize = 3;
/// A step is compared with those this far to its side, clear of its own blur.
const SURROUNDINGS: Range<usize> = 2..6;
/// How many times its surroundings a step in plain texture may be.
const TEXTURE: f32 = 1.4;
/// The step, in levels of 255, that JPEG's blocks leave in a smooth area.
const NOISE: f32 = 0.6;
/// A step that stands out of a flat area by this many levels is half certain.
const FAINT: f32 = 2.5;
/// The share of an edge's evidence that the columns beside it get, so that it may be missed by one.
const SPREAD: f32 = 0.85;
/// How many borders on each side show what evidence is usual thereabouts.
const NEIGHBOURS: usize = 24;
/// About how many rows share one chance of a false edge, which sets how far a short stretch may stray.
const LUCK: f32 = 12.0;
/// The least range that is stretched to a whole one, where chance leaves little room above it.
const LEAST_ROOM: f32 = 0.25;
/// A board may end where the picture does, with no edge to show it.
const AT_BORDER: f32 = 0.6;

/// For each border between columns, how surely an edge runs along any stretch of it.
pub(super) struct Edges {
    /// One more than the picture's width.
    borders: usize,
    /// Row by row, the evidence above that row.
    totals: Vec<f32>,
}

impl Edges {
    pub(super) fn new(picture: &RgbImage) -> Self {
        let width = picture.width() as usize;
        let borders = width + 1;
        let (steps, bends) = (steps(picture), bends(picture));
        let mut totals = vec![0.0; borders * (picture.height() as usize + 1)];
        let mut evidence = vec![AT_BORDER; borders];
        let rows = steps.chunks_exact(width - 1).zip(bends.chunks_exact(width));
        for (y, (steps, bends)) in rows.enumerate() {
            weigh(steps, bends, &mut evidence[1..width]);
            let (above, below) = totals[y * borders..].split_at_mut(borders);
            for x in 0..borders {
                let beside = evidence[x.saturating_sub(1)].max(evidence[(x + 1).min(borders - 1)]);
                below[x] = above[x] + evidence[x].max(SPREAD * beside);
            }
        }
        Self { borders, totals }
    }

    /// The picture's height.
    pub(super) fn length(&self) -> usize {
        self.totals.len() / self.borders - 1
    }

    /// The evidence at one border, summed over the rows above this one.
    pub(super) fn total(&self, border: usize, row: usize) -> f32 {
        self.totals[row * self.borders + border]
    }

    /// From 0 to 1 for each border, how far its evidence over these rows is beyond chance.
    pub(super) fn profile(&self, rows: Range<usize>) -> Vec<f32> {
        let length = rows.len() as f32;
        let mean = |x| (self.total(x, rows.end) - self.total(x, rows.start)) / length;
        let means: Vec<f32> = (0..self.borders).map(mean).collect();
        let mut sums = vec![0.0];
        sums.extend(means.iter().scan(0.0, |sum, mean| {
            *sum += mean;
            Some(*sum)
        }));
        let beyond_chance = |(x, mean): (usize, &f32)| {
            let (from, to) = (
                x.saturating_sub(NEIGHBOURS),
                self.borders.min(x + NEIGHBOURS),
            );
            let usual = (sums[to] - sums[from]).max(0.0) / (to - from) as f32;
            let chance = usual + (usual * LUCK / length).sqrt();
            ((mean - chance) / (1.0 - chance).max(LEAST_ROOM)).max(0.0)
        };
        means.iter().enumerate().map(beyond_chance).collect()
    }
}

/// Row by row, the smoothed step in colour between each two columns.
fn steps(picture: &RgbImage) -> Vec<f32> {
    let width = picture.width() as usize;
    let colours = smooth_down(picture.as_raw(), 3 * width);
    let mut steps = Vec::with_capacity(colours.len() / 3);
    for row in colours.as_chunks().0.chunks_exact(width) {
        steps.extend(row.windows(2).map(|pair| difference(pair[0], pair[1])));
    }
    smooth_down(&steps, width - 1)
}

/// Row by row, the smoothed step in colour down to each pixel. A curve has these, and a straight edge has not.
fn bends(picture: &RgbImage) -> Vec<f32> {
    let (width, (pixels, _)) = (picture.width() as usize, picture.as_chunks::<3>());
    let mut bends = vec![0.0; width];
    let pairs = pixels.iter().zip(&pixels[width..]);
    bends
        .extend(pairs.map(|(above, below)| difference(above.map(f32::from), below.map(f32::from))));
    smooth_down(&bends, width)
}

fn difference(a: [f32; 3], b: [f32; 3]) -> f32 {
    (0..3)
        .map(|channel| (a[channel] - b[channel]).abs())
        .sum::<f32>()
        / 3.0
}

/// The mean of each value and those above and below it.
fn smooth_down<T: Copy + Into<f32>>(values: &[T], width: usize) -> Vec<f32> {
    let height = values.len() / width;
    let mut means = vec![0.0; values.len()];
    for (y, means) in means.chunks_exact_mut(width).enumerate() {
        let rows = y.saturating_sub(SMOOTHING)..(y + SMOOTHING + 1).min(height);
        let share = 1.0 / rows.len() as f32;
        for row in values[rows.start * width..rows.end * width].chunks_exact(width) {
            for (mean, &value) in means.iter_mut().zip(row) {
                *mean += share * value.into();
            }
        }
    }
    means
}

/// How far each step of a row stands out from its calmer side. The other side may well hold
/// the far edge of a gap or a bevel.
fn weigh(steps: &[f32], bends: &[f32], evidence: &mut [f32]) {
    let reach = SURROUNDINGS.end - 1;
    // What lies off the picture is never the calmer side.
    let beyond = [f32::from(u8::MAX); SURROUNDINGS.end - 1];
    let padded = [&beyond, steps, &beyond].concat();
    for ((evidence, around), bends) in evidence
        .iter_mut()
        .zip(padded.windows(2 * reach + 1))
        .zip(bends.windows(2))
    {
        let left: f32 = SURROUNDINGS.map(|far| around[reach - far]).sum();
        let right: f32 = SURROUNDINGS.map(|far| around[reach + far]).sum();
        let calm = (left.min(right) / SURROUNDINGS.len() as f32).max((bends[0] + bends[1]) / 2.0);
        let step = around[reach];
        let is_peak = (step >= around[reach - 1]) & (step >= around[reach + 1]);
        let excess = (step - TEXTURE * calm - NOISE).max(0.0) * f32::from(is_peak);
        *evidence = excess / (excess + calm / 2.0 + FAINT);
    }
}
