//! Colours, and the patterns on a tile's face.

use rand::{Rng, RngExt};

/// Red, green and blue, from 0 to 1.
pub(super) type Colour = [f32; 3];

pub(super) const BLACK: Colour = [0.0; 3];
pub(super) const WHITE: Colour = [1.0; 3];

pub(super) fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|i| from[i] + (to[i] - from[i]) * share)
}

/// Towards white by a positive share, and towards black by a negative one.
pub(super) fn lighten(colour: Colour, share: f32) -> Colour {
    mix(colour, if share > 0.0 { WHITE } else { BLACK }, share.abs())
}

pub(super) fn luma([red, green, blue]: Colour) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

/// Pale, dark, grey and strong colours, each about as often as apps use them.
pub(super) fn any_colour(rng: &mut impl Rng) -> Colour {
    let colour = rng.random();
    match rng.random_range(0..6) {
        0 | 1 => lighten(colour, rng.random_range(0.6..1.0)),
        2 => lighten(colour, -rng.random_range(0.5..1.0)),
        3 => [rng.random(); 3],
        _ => colour,
    }
}

/// What lies over a tile's colour.
#[derive(Clone, Copy)]
pub(super) enum Texture {
    Plain,
    /// Streaks, with how many cross a cell in each direction.
    Grain {
        streaks: [f32; 2],
        depth: f32,
    },
    /// Blots with sharp and soft edges, which stand in for a picture.
    Picture {
        colours: [Colour; 3],
        blots: f32,
    },
}

impl Texture {
    /// The colour at a place, which is measured in cells.
    pub(super) fn over(self, colour: Colour, x: f32, y: f32) -> Colour {
        match self {
            Self::Plain => colour,
            Self::Grain {
                streaks: [across, down],
                depth,
            } => {
                let (x, y) = (x * across, y * down);
                lighten(
                    colour,
                    depth * (noise(x, y) + 0.5 * noise(2.7 * x, 2.7 * y)),
                )
            }
            Self::Picture {
                colours: [first, second, third],
                blots,
            } => {
                let (x, y) = (x * blots, y * blots);
                let (coarse, fine) = (noise(x, y), noise(5.3 * x, 5.3 * y));
                let ground = mix(first, second, 0.5 + 0.5 * noise(y + 40.0, x));
                let blot = ((coarse + 0.3 * fine - 0.2) * 15.0).clamp(0.0, 1.0);
                lighten(mix(ground, third, blot), 0.3 * fine * coarse)
            }
        }
    }
}

/// Smooth noise from -1 to 1, with a bump about every unit.
fn noise(x: f32, y: f32) -> f32 {
    let at = |x: u32, y: u32| {
        let hash = x.wrapping_mul(0x9E37_79B1) ^ y.wrapping_mul(0x85EB_CA77);
        (hash ^ hash >> 15).wrapping_mul(0xC2B2_AE3D) as i32 as f32 / i32::MAX as f32
    };
    let (column, row) = (x as u32, y as u32);
    let [u, v] = [x - column as f32, y - row as f32].map(|t| t * t * (3.0 - 2.0 * t));
    let along = |row| at(column, row) * (1.0 - u) + at(column + 1, row) * u;
    along(row) * (1.0 - v) + along(row + 1) * v
}
