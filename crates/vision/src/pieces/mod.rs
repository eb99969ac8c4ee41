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
mod rearrange;
mod rim;
mod seam;
mod setting;
mod table;
#[cfg(test)]
mod tests;

use fifteen_core::{Cell, Size};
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

/// Cells as the pieces of a picture.
pub(crate) struct Pieces {
    pub(crate) tiles: Tiles,
    /// From 0 to 1, how well they fit one picture cut to this size.
    pub(crate) fit: f32,
    /// From 0 to 1, how fully they make the finished picture, if one was given.
    pub(crate) wholeness: Option<f32>,
}

/// `None` if the cells have no borders or no blank.
pub(crate) fn read(
    picture: &RgbImage,
    corners: Corners,
    size: Size,
    finished: Option<&RgbImage>,
) -> Option<Pieces> {
    assemble(picture, corners, size, finished, false)
}

/// The best that can be made of cells that do not look like a board, with every tile in doubt.
pub(crate) fn guess(
    picture: &RgbImage,
    corners: Corners,
    size: Size,
    finished: Option<&RgbImage>,
) -> Option<Tiles> {
    let mut tiles = assemble(picture, corners, size, finished, true)?.tiles;
    ring(&mut tiles, size.cells());
    Some(tiles)
}

fn assemble(
    picture: &RgbImage,
    corners: Corners,
    size: Size,
    finished: Option<&RgbImage>,
    is_vouched_for: bool,
) -> Option<Pieces> {
    let (cells, borders) = Cells::aligned(picture, corners, size);
    if !is_vouched_for && borders <= fit::BORDERS[0] {
        return None;
    }
    let rims = Rims::new(&cells);
    let faces = Faces::new(&cells, &rims);
    let blanks = Blank::all(&cells, &rims, &faces);
    if !is_vouched_for && !Blank::is_among(&blanks) {
        return None;
    }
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

    let agreement = found.as_ref().map(|found| found.agreement);
    let fit = fit::fit(&choice, borders, agreement);
    let mut tiles = Tiles {
        matched: finished.map(|_| agreement.is_some()),
        ..choice.tiles(&faces.looks())
    };
    let strays = found.iter().flat_map(|found| &found.strays);
    ring(&mut tiles, strays.map(|&piece| size.cell(piece)));
    let wholeness = finished.map(|_| found.map_or(0.0, |found| found.wholeness(size)));
    Some(Pieces {
        tiles,
        fit,
        wholeness,
    })
}

/// Adds the tiles in these cells to those in doubt.
pub(crate) fn ring(tiles: &mut Tiles, cells: impl Iterator<Item = Cell>) {
    for cell in cells {
        if cell != tiles.board.blank() && !tiles.unsure.contains(&cell) {
            tiles.unsure.push(cell);
        }
    }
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
