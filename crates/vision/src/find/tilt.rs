//! The angle that a photo was taken at, from how its parallel lines fan out.

use image::RgbImage;

use super::lines::{Line, lines, regress};
use crate::Corners;
use crate::homography::Point;

/// How many fans are tried each way. The strongest may be a table's grain.
const FANS: usize = 2;
/// How far a line's ends may stray from its fan, in pixels.
const STRAY: f32 = 1.0;
/// The most that slopes may differ from one side of the picture to the other.
const MOST_FANNING: f32 = 0.8;
/// The room left beyond a fan's outer lines, as a share of its width. A board's own may be too faint.
const MARGIN: f32 = 0.3;

/// Parts of a picture that may each be a rectangle seen at an angle, the likeliest first.
pub(super) fn views(picture: &RgbImage) -> Vec<Corners> {
    let mirrored = RgbImage::from_fn(picture.height(), picture.width(), |x, y| picture[(y, x)]);
    let (down, across) = (fans(picture), fans(&mirrored));
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let view = |down: &Fan, across: &Fan| {
        let ([left, right], [top, bottom]) = (down.bounds, across.bounds);
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        Corners(corners.map(|(x, y)| {
            let [x, y] = meeting((x, down.slope_at(x)), (y, across.slope_at(y)));
            [x / width + 0.5, y / height + 0.5]
        }))
    };
    down.iter()
        .flat_map(|down| across.iter().map(|across| view(down, across)))
        .filter(|view| view.is_convex())
        .collect()
}

/// Where a line that runs down meets one that runs across. Each is an offset and a slope.
fn meeting((x, lean): (f32, f32), (y, rise): (f32, f32)) -> Point {
    let x = (x + lean * y) / (1.0 - lean * rise);
    [x, y + rise * x]
}

/// Lines through one vanishing point. Their slopes change evenly with their offsets.
#[derive(Clone, Copy)]
struct Fan {
    slope: f32,
    fanning: f32,
    /// The offsets between which a board may lie.
    bounds: [f32; 2],
}

impl Fan {
    fn through(lines: &[Line], width: f32) -> Self {
        let points = lines
            .iter()
            .map(|line| (line.offset, line.slope, line.length.powi(2)));
        let (slope, fanning) = regress(points);
        let offsets = lines.iter().map(|line| line.offset);
        let first = offsets.clone().fold(f32::MAX, f32::min);
        let last = offsets.fold(f32::MIN, f32::max);
        let margin = MARGIN * (last - first);
        let bounds = [
            (first - margin).max(first.min(-width / 2.0) - STRAY),
            (last + margin).min(last.max(width / 2.0) + STRAY),
        ];
        Self {
            slope,
            fanning,
            bounds,
        }
    }

    fn slope_at(&self, offset: f32) -> f32 {
        self.slope + self.fanning * offset
    }

    /// From 0 to 1, how well a line follows the fan's own through its middle.
    fn agreement(&self, line: &Line) -> f32 {
        let x = line.offset + line.slope * line.middle;
        let offset = (x - self.slope * line.middle) / (1.0 + self.fanning * line.middle);
        let stray = (line.slope - self.slope_at(offset)) * line.length / 2.0;
        (1.0 - (stray / STRAY).powi(2)).max(0.0)
    }
}

/// The fans that the most lines follow, of those that any two lines make.
fn fans(picture: &RgbImage) -> Vec<Fan> {
    let width = picture.width() as f32;
    let mut lines = lines(picture);
    let strongest = || {
        let support = |fan: &Fan| -> f32 {
            let each = lines.iter().map(|line| line.length * fan.agreement(line));
            each.sum()
        };
        let pairs = (0..lines.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
        let (_, fan) = pairs
            .map(|pair| Fan::through(&pair.map(|index| lines[index]), width))
            .filter(|fan| fan.fanning.abs() * width < MOST_FANNING)
            .map(|fan| (support(&fan), fan))
            .max_by(|(a, _), (b, _)| a.total_cmp(b))?;
        let members: Vec<Line> = lines
            .extract_if(.., |line| fan.agreement(line) > 0.0)
            .collect();
        (members.len() > 2).then(|| Fan::through(&members, width))
    };
    std::iter::from_fn(strongest).take(FANS).collect()
}
