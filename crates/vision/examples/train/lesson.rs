//! One view of a board, and the answer that it should get.

use std::iter::zip;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::network::{LOCATOR, MOVE, PRESENCE, READER, TENS, UNITS, softmax};
use crate::specimen::Specimen;
use crate::window::{AROUND_CELL, AROUND_NUMBER, Spot};

/// A move that is further off than this costs no more steeply, so a few wild ones do not rule.
const NEAR: f32 = 0.15;
/// How often the reader is shown an edge or a texture beside a number, where there is room.
const BESIDE: f64 = 0.3;

pub(crate) struct Lesson {
    pub(crate) view: Vec<f32>,
    /// The move to the number, if there is one.
    towards: Option<[f32; 3]>,
    /// The number, or 0 for none, if it is to be read.
    number: Option<u8>,
}

impl Lesson {
    pub(crate) fn in_locating(rng: &mut impl Rng, specimen: &Specimen) -> Self {
        let numbered: Vec<_> = specimen
            .cells
            .iter()
            .filter_map(|cell| Some((cell.spot, cell.ink?)))
            .collect();
        let &(cell, ink) = numbered.choose(rng).expect("a specimen has a number");
        let spot = cell.moved(&[0.85, 0.85, 0.15].map(|most| about_zero(rng, most)));
        Self {
            view: spot.view(&specimen.image, AROUND_CELL, LOCATOR.pixels),
            towards: Some(spot.move_to(ink)),
            number: None,
        }
    }

    pub(crate) fn in_reading(rng: &mut impl Rng, specimen: &Specimen) -> Self {
        let cell = specimen.cells.choose(rng).expect("a specimen has cells");
        let anywhere = cell.spot.moved(&[
            about_zero(rng, 2.0),
            about_zero(rng, 2.0),
            rng.random_range(-3.0..-0.8),
        ]);
        let is_clear = |ink: Spot| {
            (0..2).any(|axis| {
                (ink.centre[axis] - anywhere.centre[axis]).abs()
                    > AROUND_NUMBER[axis] * (ink.height + anywhere.height) / 3.0
            })
        };
        let ink = cell
            .ink
            .filter(|&ink| !(is_clear(ink) && rng.random_bool(BESIDE)));
        let spot = ink.map_or(anywhere, |ink| {
            ink.moved(&[1.6, 1.3, 0.55].map(|most| about_zero(rng, most)))
        });
        Self {
            view: spot.view(
                &specimen.image,
                stretched(rng, AROUND_NUMBER),
                READER.pixels,
            ),
            towards: ink.map(|ink| spot.move_to(ink)),
            number: Some(ink.map_or(0, |_| cell.number)),
        }
    }

    /// Gives an answer's loss, and sets the loss's slope at each of its values.
    pub(crate) fn mark(&self, answer: &[f32], slopes: &mut [f32]) -> f32 {
        let mut loss = 0.0;
        for (index, right) in zip(MOVE, self.towards.into_iter().flatten()) {
            let error = answer[index] - right;
            slopes[index] = error.clamp(-NEAR, NEAR);
            loss += slopes[index] * (error - slopes[index] / 2.0);
        }
        let choices = match self.number {
            None => vec![],
            Some(0) => vec![(PRESENCE, 0)],
            Some(number) => vec![(PRESENCE, 1), (TENS, number / 10), (UNITS, number % 10)],
        };
        for (logits, right) in choices {
            let mut chances = softmax(&answer[logits.clone()]);
            loss -= chances[usize::from(right)].max(f32::MIN_POSITIVE).ln();
            chances[usize::from(right)] -= 1.0;
            slopes[logits].copy_from_slice(&chances);
        }
        loss
    }
}

/// Most often near zero, and never further from it than this.
pub(crate) fn about_zero(rng: &mut impl Rng, most: f32) -> f32 {
    most * (rng.random::<f32>() - rng.random::<f32>())
}

/// Tiles are not always square, and typefaces come in every width.
fn stretched(rng: &mut impl Rng, [width, height]: [f32; 2]) -> [f32; 2] {
    [width * about_zero(rng, 0.3).exp2(), height]
}
