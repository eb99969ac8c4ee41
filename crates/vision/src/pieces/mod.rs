//! Putting picture tiles together.
//!
//! The cells are cut out and their rims measured. A small network scores every two edges as
//! neighbours, and the finished picture, if there is one, scores every piece in every home. A search
//! then finds the assembly with the highest sum, and those that come near it give the doubts.

mod beam;
mod blank;
mod borders;
mod cells;
mod choice;
mod colour;
mod edge;
mod evidence;
mod finished;
mod fit;
mod joins;
mod look;
mod network;
mod numeric;
mod rearrange;
mod rim;
mod seam;
mod setting;
mod table;
#[cfg(test)]
mod tests;

use fifteen_core::Size;
use image::RgbImage;

use crate::homography::distance;
use crate::{Corners, Tiles};
use blank::Blank;
use cells::Cells;
use choice::Choice;
use evidence::{Assembly, Evidence};
use joins::Joins;
use look::Faces;
use rim::Rims;
use setting::Setting;

/// The tiles, and from 0 to 1 how well the cells fit one picture cut to this size.
pub(crate) fn read(
    picture: &RgbImage,
    corners: Corners,
    size: Size,
    finished: Option<&RgbImage>,
) -> Option<(Tiles, f32)> {
    let (cells, borders) = Cells::aligned(picture, corners, size);
    if borders <= fit::BORDERS[0] {
        return None;
    }
    let rims = Rims::new(&cells);
    let faces = Faces::new(&cells, &rims);
    let blanks = Blank::all(&cells, &rims, &faces)?;
    let joins = Joins::new(&cells, &rims, &Setting::new(&faces));
    let blanks = Blank::likely(blanks, &joins);
    let (shape, likeliest) = (cell_shape(picture, corners, size), blanks.first()?.cell);
    let found = finished.and_then(|it| finished::find(it, &faces, size, shape, likeliest));

    let likeness = found.as_ref().map(|found| &found.likeness);
    let weigh = |blank| Evidence::new(size, blank, &joins, likeness);
    let evidences: Vec<Evidence> = blanks.into_iter().map(weigh).collect();
    let choice = Choice::new(&evidences, |evidence| match likeness {
        Some(_) => vec![assigned(evidence)],
        None => beam::search(evidence),
    })?;

    let agreement = found.map(|found| found.agreement);
    let fit = fit::fit(&choice, borders, agreement);
    let tiles = Tiles {
        matched: finished.map(|_| agreement.is_some()),
        ..choice.tiles(&faces.looks())
    };
    Some((tiles, fit))
}

/// The best assembly by the finished picture alone.
fn assigned(evidence: &Evidence) -> Assembly {
    let homes = evidence.homes.assign();
    let mut pieces: Vec<usize> = (0..homes.len()).collect();
    pieces.sort_by_key(|&piece| homes[piece]);
    evidence.assemble(pieces)
}

/// A cell's width over its height.
fn cell_shape(picture: &RgbImage, corners: Corners, size: Size) -> f32 {
    let [a, b, c, d] = corners.within(picture);
    let width = (distance(a, b) + distance(d, c)) / f32::from(size.width());
    let height = (distance(a, d) + distance(b, c)) / f32::from(size.height());
    width.max(1.0) / height.max(1.0)
}
