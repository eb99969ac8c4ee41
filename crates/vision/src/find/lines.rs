//! The long straight lines of a picture that run more down than across, by Hough's transform.

use image::RgbImage;

/// The steepest lean from upright, about 37°: a turned board, and perspective on top of that.
const MOST_SLOPE: f32 = 0.75;
/// Fine enough that a line a few hundred pixels long falls in one bin.
const SLOPE_STEP: f32 = 1.0 / 160.0;
/// How far the slope at one pixel may be from its line's.
const SLOPE_ERROR: f32 = 0.14;
/// The width of a bin, and how far a pixel may lie from its line.
const NEAR: f32 = 1.5;
/// The least gradient that makes an edge: a step of five levels, through Sobel's kernel.
const FAINTEST: i32 = 20;
/// The fewest pixels that make a line.
const SHORTEST: u16 = 32;
/// Enough for a board's lines to be among them beside a striped cloth.
const MOST_LINES: usize = 48;

/// The line `x = offset + slope * y`, measured from the picture's centre.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) offset: f32,
    pub(super) slope: f32,
    /// How many pixels lie on it.
    pub(super) length: f32,
    /// The mean `y` of those pixels.
    pub(super) middle: f32,
}

/// A point on an edge, measured from the picture's centre.
#[derive(Clone, Copy)]
struct Pixel {
    x: f32,
    y: f32,
    slope: f32,
}

/// The longest first.
pub(super) fn lines(picture: &RgbImage) -> Vec<Line> {
    let mut pixels = edge_pixels(picture);
    let mut votes = Votes::new(picture);
    for &pixel in &pixels {
        votes.cast(pixel, 1);
    }
    let mut lines = Vec::new();
    while let Some((offset, slope)) = votes.winner().filter(|_| lines.len() < MOST_LINES) {
        let is_on = |pixel: &mut Pixel| {
            (pixel.x - offset - slope * pixel.y).abs() <= NEAR
                && (pixel.slope - slope).abs() <= SLOPE_ERROR + 2.0 * SLOPE_STEP
        };
        let on: Vec<Pixel> = pixels.extract_if(.., is_on).collect();
        for &pixel in &on {
            votes.cast(pixel, -1);
        }
        let (offset, slope) = regress(on.iter().map(|pixel| (pixel.y, pixel.x, 1.0)));
        let length = on.len() as f32;
        let middle = on.iter().map(|pixel| pixel.y).sum::<f32>() / length;
        lines.push(Line {
            offset,
            slope,
            length,
            middle,
        });
    }
    lines
}

/// The intercept and slope of the least-squares line through points `(from, to, weight)`.
pub(super) fn regress(points: impl Iterator<Item = (f32, f32, f32)> + Clone) -> (f32, f32) {
    let total: f32 = points.clone().map(|(.., weight)| weight).sum();
    let mean = |of: &dyn Fn(f32, f32) -> f32| {
        let terms = points
            .clone()
            .map(|(from, to, weight)| weight * of(from, to));
        terms.sum::<f32>() / total
    };
    let (from, to) = (mean(&|from, _| from), mean(&|_, to| to));
    let spread = mean(&|a, _| (a - from).powi(2)).max(f32::EPSILON);
    let slope = mean(&|a, b| (a - from) * (b - to)) / spread;
    (to - slope * from, slope)
}

/// Where the colour changes fastest along each row, to a fraction of a pixel.
fn edge_pixels(picture: &RgbImage) -> Vec<Pixel> {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let rows: Vec<&[u8]> = picture.chunks_exact(3 * width).collect();
    let mut pixels = Vec::new();
    for (y, rows) in (1..).zip(rows.windows(3)) {
        let gradients: Vec<[i32; 2]> = (1..width - 1).map(|x| gradient(rows, x)).collect();
        for (x, around) in (2..).zip(gradients.windows(3)) {
            let [before, here, after] = [0, 1, 2].map(|index| around[index][0].abs());
            if here < FAINTEST || here <= before || here < after {
                continue;
            }
            let slope = -around[1][1] as f32 / around[1][0] as f32;
            let shift = (after - before) as f32 / (2 * (2 * here - before - after)) as f32;
            if slope.abs() < MOST_SLOPE {
                pixels.push(Pixel {
                    x: x as f32 + 0.5 + shift - width as f32 / 2.0,
                    y: y as f32 + 0.5 - height as f32 / 2.0,
                    slope,
                });
            }
        }
    }
    pixels
}

/// Sobel's gradient in the middle one of three rows, in the channel that changes most along it.
fn gradient(rows: &[&[u8]], x: usize) -> [i32; 2] {
    let [top, middle, bottom] = [0, 1, 2].map(|row| &rows[row][3 * (x - 1)..][..9]);
    let of_channel = |c: usize| {
        let across = |row: &[u8]| i32::from(row[6 + c]) - i32::from(row[c]);
        let down = |at: usize| i32::from(bottom[at + c]) - i32::from(top[at + c]);
        [
            across(top) + 2 * across(middle) + across(bottom),
            down(0) + 2 * down(3) + down(6),
        ]
    };
    let stronger = |a: [i32; 2], b: [i32; 2]| if a[0].abs() >= b[0].abs() { a } else { b };
    stronger(stronger(of_channel(0), of_channel(1)), of_channel(2))
}

/// For each slope and offset, how many pixels lie on that line.
struct Votes {
    /// The largest offset either way.
    reach: f32,
    offsets: usize,
    counts: Vec<u16>,
}

impl Votes {
    const SLOPES: usize = (2.0 * MOST_SLOPE / SLOPE_STEP) as usize + 1;

    fn new(picture: &RgbImage) -> Self {
        let reach = (picture.width() + picture.height()) as f32 / 2.0;
        let offsets = (2.0 * reach / NEAR) as usize + 1;
        let counts = vec![0; Self::SLOPES * offsets];
        Self {
            reach,
            offsets,
            counts,
        }
    }

    fn slope(row: usize) -> f32 {
        row as f32 * SLOPE_STEP - MOST_SLOPE
    }

    fn cast(&mut self, pixel: Pixel, vote: i16) {
        let row = |slope: f32| (((slope + MOST_SLOPE) / SLOPE_STEP) as usize).min(Self::SLOPES);
        for row in row(pixel.slope - SLOPE_ERROR)..row(pixel.slope + SLOPE_ERROR) {
            let offset = pixel.x - Self::slope(row) * pixel.y;
            let count =
                &mut self.counts[row * self.offsets + ((offset + self.reach) / NEAR) as usize];
            *count = count.wrapping_add_signed(vote);
        }
    }

    /// The offset and slope with the most votes, if they are enough.
    fn winner(&self) -> Option<(f32, f32)> {
        let most = self
            .counts
            .iter()
            .copied()
            .max()
            .filter(|&most| most >= SHORTEST)?;
        let bin = self.counts.iter().position(|&count| count == most)?;
        let offset = ((bin % self.offsets) as f32 + 0.5) * NEAR - self.reach;
        Some((offset, Self::slope(bin / self.offsets)))
    }
}
