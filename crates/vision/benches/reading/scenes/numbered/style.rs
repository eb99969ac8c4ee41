//! How one app draws its board. Lengths are in pixels.

use std::ops::Range;

use ab_glyph::FontVec;
use rand::{Rng, RngExt};

use super::fonts::stroke;
use super::texture::{BLACK, Colour, Texture, WHITE, any_colour, lighten, luma};

/// The least difference in luma between a number and its tile. White on a pale orange has this much.
const LEAST_CONTRAST: f32 = 0.27;
/// No app sets digits lower than this, or so small that their strokes are thinner than this.
const LEAST_HEIGHT: f32 = 10.0;
const LEAST_STROKE: f32 = 0.9;

pub(super) struct Style {
    pub(super) side: u32,
    pub(super) frame: u32,
    pub(super) frame_colour: Colour,
    /// What shows in the gaps.
    pub(super) tray: Colour,
    /// The colour of a hollow in the blank's place.
    pub(super) hollow: Option<Colour>,
    pub(super) gap: f32,
    pub(super) radius: f32,
    pub(super) bevel: f32,
    pub(super) shadow: f32,
    pub(super) outline: Option<(f32, Colour)>,
    /// How much lighter a tile's top is than its middle.
    pub(super) gradient: f32,
    pub(super) texture: Texture,
    pub(super) colouring: Colouring,
    /// Tiles' colours, each with that of its number.
    pub(super) palette: [[Colour; 2]; 5],
    pub(super) lettering: Lettering,
}

/// Which tiles share a colour.
#[derive(Clone, Copy)]
pub(super) enum Colouring {
    All,
    ByRow,
    InPlace,
    OddAndEven,
    Motley,
}

pub(super) struct Lettering {
    pub(super) font: &'static FontVec,
    /// A digit's height, unless two of them would not fit the tile.
    pub(super) height: f32,
    /// Space between digits, in heights.
    pub(super) tracking: f32,
    /// The least count of digits: 2 writes 7 as 07.
    pub(super) digits: usize,
    /// Where the number stands in the room that its tile leaves, from 0 to 1 across and down.
    pub(super) place: [f32; 2],
    pub(super) relief: Relief,
}

/// What sets a number off from its tile.
#[derive(Clone, Copy)]
pub(super) enum Relief {
    Flat,
    Shadow,
    Outline,
    /// A patch behind it, with its corners' radius in heights.
    Badge(f32),
}

impl Style {
    pub(super) fn random(rng: &mut impl Rng, font: &'static FontVec, side: u32) -> Self {
        let cell = side as f32;
        let texture = texture(rng);
        let palette = palette(rng);
        let [face, _] = palette[0];
        let tray = if rng.random_bool(0.15) {
            face
        } else {
            any_colour(rng)
        };
        let gap = cell * sometimes(rng, 0.75, 0.015..0.13);
        let bevel = cell * sometimes(rng, 0.3, 0.02..0.09);
        // Something must show where one tile ends.
        let stands_out = gap >= 1.0 && (luma(tray) - luma(face)).abs() > 0.08;
        let is_outlined = rng.random_bool(0.2) || !(stands_out || bevel > 0.0);
        let line = lighten(
            face,
            rng.random_range(0.3..0.9) * (0.35 - luma(face)).signum(),
        );
        Self {
            side,
            frame: (gap / 2.0 + cell * sometimes(rng, 0.8, 0.01..0.25)).ceil() as u32,
            frame_colour: if rng.random_bool(0.7) {
                tray
            } else {
                any_colour(rng)
            },
            tray,
            hollow: rng
                .random_bool(0.3)
                .then(|| lighten(tray, rng.random_range(-0.3..0.3))),
            gap,
            radius: cell
                * if rng.random_bool(0.04) {
                    0.42
                } else {
                    sometimes(rng, 0.65, 0.02..0.22)
                },
            bevel,
            shadow: cell * sometimes(rng, 0.3, 0.015..0.05),
            outline: is_outlined.then(|| ((cell * rng.random_range(0.0..0.035)).max(1.0), line)),
            gradient: sometimes(rng, 0.35, -0.1..0.25),
            texture,
            colouring: match rng.random_range(0..10) {
                0 => Colouring::ByRow,
                1 | 2 => Colouring::InPlace,
                3 => Colouring::OddAndEven,
                4 => Colouring::Motley,
                _ => Colouring::All,
            },
            palette,
            lettering: lettering(rng, font, cell, texture),
        }
    }
}

fn sometimes(rng: &mut impl Rng, chance: f64, range: Range<f32>) -> f32 {
    if rng.random_bool(chance) {
        rng.random_range(range)
    } else {
        0.0
    }
}

fn texture(rng: &mut impl Rng) -> Texture {
    let (fine, coarse) = (rng.random_range(8.0..30.0), rng.random_range(0.7..4.0));
    let depth = rng.random_range(0.04..0.16);
    match rng.random_range(0..20) {
        0 => Texture::Picture {
            colours: [(); 3].map(|()| any_colour(rng)),
            blots: coarse,
        },
        1 => Texture::Grain {
            streaks: [fine, fine],
            depth,
        },
        2 => Texture::Grain {
            streaks: [fine, coarse],
            depth,
        },
        3 | 4 => Texture::Grain {
            streaks: [coarse, fine],
            depth,
        },
        _ => Texture::Plain,
    }
}

/// The numbers keep one colour wherever it can be read.
fn palette(rng: &mut impl Rng) -> [[Colour; 2]; 5] {
    let mut ink = any_colour(rng);
    [(); 5].map(|()| {
        let face = any_colour(rng);
        while (luma(ink) - luma(face)).abs() < LEAST_CONTRAST {
            ink = [BLACK, WHITE, any_colour(rng)][rng.random_range(0..3)];
        }
        [face, ink]
    })
}

fn lettering(rng: &mut impl Rng, font: &'static FontVec, cell: f32, texture: Texture) -> Lettering {
    let is_on_picture = matches!(texture, Texture::Picture { .. });
    let is_in_corner = rng.random_bool(if is_on_picture { 0.7 } else { 0.03 });
    let (height, place) = if is_in_corner {
        let place = [(); 2].map(|()| f32::from(rng.random_bool(0.25)));
        (rng.random_range(0.13..0.26), place)
    } else {
        let place = [0.08, 0.2].map(|most| 0.5 + sometimes(rng, 0.5, -most..most));
        (rng.random_range(0.17..0.6), place)
    };
    Lettering {
        font,
        height: (cell * height)
            .max(LEAST_HEIGHT)
            .max(LEAST_STROKE / stroke(font)),
        tracking: sometimes(rng, 0.3, -0.08..0.1),
        digits: if rng.random_bool(0.02) { 2 } else { 1 },
        place,
        relief: match rng.random_range(0..if is_on_picture { 2 } else { 20 }) {
            0 => Relief::Outline,
            1 => Relief::Badge(rng.random_range(0.0..0.8)),
            2..5 => Relief::Shadow,
            _ => Relief::Flat,
        },
    }
}
