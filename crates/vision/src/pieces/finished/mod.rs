//! Matching the pieces to the finished picture, which may be any part of what the player gave.

mod light;
mod matcher;
mod placement;
mod scan;

use fifteen_core::Size;
use image::RgbImage;

use super::colour::Colour;
use super::look::{Faces, Sums};
use super::table::Table;
use crate::warp::shrunk;
use matcher::{Matcher, Trial};
use placement::Placement;

/// A larger finished picture is scaled to this side, which leaves a thumbnail in a screenshot some detail.
const LONGEST_SIDE: u32 = 720;
/// The shares of the finished picture that the board's may be, in the order that they are tried.
const SCALES: [[f32; 2]; 3] = [[1.0, 0.55], [0.55, 0.3], [0.3, 0.15]];
/// How many of a scan's placements are worth refining.
const REFINED: usize = 4;
/// The nudges that refine them, and then the best of them, as shares of a home.
const ROUGH_STRIDES: [f32; 3] = [0.12, 0.06, 0.03];
const FINE_STRIDES: [f32; 2] = [0.03, 0.01];
/// At this agreement no other placement is tried,
const CERTAIN: f32 = 0.85;
/// and below this one it is another picture.
const LEAST_AGREEMENT: f32 = 0.55;

/// The pieces against the finished picture.
pub(super) struct Match {
    /// The score of each piece in each home.
    pub(super) likeness: Table,
    /// How much of the pieces' detail their homes share, up to 1.
    pub(super) agreement: f32,
    /// The pieces that are nothing like their homes.
    pub(super) strays: Vec<usize>,
}

impl Match {
    /// Up to 1. A grid that is a row out still agrees fairly well, but leaves strays.
    pub(super) fn wholeness(&self, size: Size) -> f32 {
        self.agreement * (1.0 - self.strays.len() as f32 / (size.area() - 1) as f32)
    }
}

/// `shape` is a cell's width over its height. `None` if the pieces are not of this picture.
pub(super) fn find(
    finished: &RgbImage,
    faces: &Faces,
    size: Size,
    shape: f32,
    blank: usize,
) -> Option<Match> {
    let picture = &sums(finished)?;
    let rough = Matcher::<4>::new(size, picture, faces, blank);
    let fine = Matcher::<8>::new(size, picture, faces, blank);
    let by_score = |a: &Trial, b: &Trial| a.score.total_cmp(&b.score);
    let is_of_the_picture = |trial: &Trial| !trial.is_of_the_board(size);

    let plain = Placement::plain(picture, size, shape, faces.inset);
    let scans =
        (SCALES.iter()).map(|&scales| scan::placements(picture, faces, size, shape, blank, scales));
    let mut best: Option<Trial> = None;
    for placements in std::iter::once(plain).chain(scans) {
        let trials = placements.into_iter().map(|at| rough.trial(at));
        let mut trials: Vec<Trial> = trials.filter(is_of_the_picture).collect();
        trials.sort_by(|a, b| by_score(b, a));
        let refined = (trials.into_iter().take(REFINED))
            .map(|trial| rough.refine(trial, &ROUGH_STRIDES))
            .filter(is_of_the_picture)
            .max_by(by_score)
            .into_iter()
            // A placement that is a whole home out still matches most pieces, and no nudge mends it.
            .flat_map(|trial| trial.placement.and_a_home_away())
            .map(|placement| rough.trial(placement))
            .filter(is_of_the_picture)
            .max_by(by_score)
            .map(|trial| fine.refine(fine.trial(trial.placement), &FINE_STRIDES));
        best = best.into_iter().chain(refined).max_by(by_score);
        if best.as_ref().is_some_and(|best| best.agreement >= CERTAIN) {
            break;
        }
    }
    let best = best.filter(|best| best.agreement >= LEAST_AGREEMENT)?;
    Some(Match {
        agreement: best.agreement,
        strays: best.strays.clone(),
        likeness: fine.levelled(best),
    })
}

fn sums(picture: &RgbImage) -> Option<Sums> {
    if picture.is_empty() {
        return None;
    }
    let picture = shrunk(picture, LONGEST_SIDE);
    let pixels: Vec<Colour> = picture.pixels().map(|&pixel| pixel.into()).collect();
    Some(Sums::new(picture.width() as usize, &pixels))
}
