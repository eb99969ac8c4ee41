//! Matching the pieces to the finished picture, which may be any part of what the player gave.

mod light;
mod placement;
mod scan;

use fifteen_core::{Cell, Direction, Size};
use image::RgbImage;
use pathfinding::kuhn_munkres::kuhn_munkres;
use pathfinding::matrix::Matrix;

use super::colour::Colour;
use super::look::{Faces, Look, Sums};
use super::numeric::mean;
use super::table::Table;
use crate::warp::shrunk;
use placement::Placement;

/// A larger finished picture is scaled to this side, which leaves a thumbnail in a screenshot some detail.
const LONGEST_SIDE: u32 = 720;
/// The shares of the finished picture that the board's may be, in the order that they are tried.
const SCALES: [[f32; 2]; 3] = [[1.0, 0.55], [0.55, 0.3], [0.3, 0.15]];
/// How many of a scan's placements are worth refining.
const REFINED: usize = 4;
/// At this agreement no other placement is tried,
const CERTAIN: f32 = 0.85;
/// and below this one it is another picture.
const LEAST_AGREEMENT: f32 = 0.55;
/// What each e-fold of the squared difference in colour, and in detail, counts against a home.
const WEIGHTS: [f32; 2] = [2.0, 6.0];
/// The squared differences that JPEG and scaling alone leave.
const NOISE: [f32; 2] = [2.0, 4.0];
/// The squared differences of a good home, and the share of the piece's contrast that its detail may add.
const GOOD: [f32; 2] = [16.0, 4.0];
const GOOD_SHARE: f32 = 0.1;

/// The pieces against the finished picture.
pub(super) struct Match {
    /// The score of each piece in each home.
    pub(super) likeness: Table,
    /// How much of the pieces' detail their homes share, up to 1.
    pub(super) agreement: f32,
}

/// The pieces, matched to the homes of one placement.
struct Trial {
    placement: Placement,
    /// Each piece with its home.
    pairs: Vec<[usize; 2]>,
    found: Match,
    score: f32,
}

/// The pieces, at `N` blocks a side, and what to match them to.
struct Matcher<'a, const N: usize> {
    size: Size,
    picture: &'a Sums,
    pieces: Vec<Look<N>>,
    blank: usize,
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

    let plain = Placement::plain(picture, size, shape, faces.inset);
    let scans =
        (SCALES.iter()).map(|&scales| scan::placements(picture, faces, size, shape, blank, scales));
    let mut best: Option<Trial> = None;
    for placements in std::iter::once(plain).chain(scans) {
        let mut trials: Vec<Trial> = placements.iter().map(|&at| rough.trial(at)).collect();
        trials.retain(|trial| !trial.is_of_the_board(size));
        trials.sort_by(|a, b| by_score(b, a));
        let refined = (trials.into_iter().take(REFINED))
            .map(|trial| rough.refine(trial, &[0.12, 0.06, 0.03]))
            .filter(|trial| !trial.is_of_the_board(size))
            .max_by(by_score)
            .map(|trial| rough.slide(trial))
            .map(|trial| fine.refine(fine.trial(trial.placement), &[0.03, 0.01]));
        best = best.into_iter().chain(refined).max_by(by_score);
        if (best.as_ref()).is_some_and(|best| best.found.agreement >= CERTAIN) {
            break;
        }
    }
    let mut found = best?.found;
    for (piece, look) in fine.pieces.iter().enumerate() {
        level(&mut found.likeness[piece], look.contrast());
    }
    (found.agreement >= LEAST_AGREEMENT).then_some(found)
}

/// Gives every piece that has a good home the same best score. A plain piece matches more closely
/// than a busy one, which must not make the busy one seem to be the blank.
fn level(scores: &mut [f32], contrast: f32) {
    let good = score([GOOD[0], GOOD[1] + GOOD_SHARE * contrast]);
    let best = scores.iter().copied().fold(good, f32::max);
    scores.iter_mut().for_each(|score| *score -= best);
}

/// The home of each piece that gives the highest sum of scores.
pub(super) fn assign(scores: &Table) -> Vec<usize> {
    // Kuhn and Munkres's method needs exact sums.
    let whole = |(piece, home): (usize, usize)| (scores[piece][home] * 256.0) as i64;
    kuhn_munkres(&Matrix::from_fn(scores.side(), scores.side(), whole)).1
}

fn sums(picture: &RgbImage) -> Option<Sums> {
    if picture.is_empty() {
        return None;
    }
    let picture = shrunk(picture, LONGEST_SIDE);
    let pixels: Vec<Colour> = picture.pixels().map(|&pixel| pixel.into()).collect();
    Some(Sums::new(picture.width() as usize, &pixels))
}

fn likeness<const N: usize>(piece: &Look<N>, home: &Look<N>) -> f32 {
    score(piece.apart(home))
}

/// Of squared differences in colour and in detail.
fn score(apart: [f32; 2]) -> f32 {
    let cost = |kind: usize| WEIGHTS[kind] * (apart[kind] + NOISE[kind]).ln();
    -cost(0) - cost(1)
}

impl Trial {
    /// The finished picture may be a screenshot that also shows the board as it stands, where every
    /// piece matches perfectly. A placement that is a cell off that board still has most of them.
    fn is_of_the_board(&self, size: Size) -> bool {
        let is_shifted_by = |shift: &dyn Fn(Cell) -> Option<Cell>| {
            let pairs = self.pairs.iter().map(|pair| pair.map(|at| size.cell(at)));
            let mut overlap = pairs.filter_map(|[piece, home]| Some(shift(piece)? == home));
            overlap.all(|stays| stays)
        };
        // On a tiny board a true shuffle often looks like a shift.
        let is_large = size.width().min(size.height()) > 2;
        let mut sides = Direction::ALL.into_iter();
        is_shifted_by(&Some)
            || is_large && sides.any(|side| is_shifted_by(&|cell| size.step(cell, side)))
    }
}

impl<'a, const N: usize> Matcher<'a, N> {
    fn new(size: Size, picture: &'a Sums, faces: &Faces, blank: usize) -> Self {
        Self {
            size,
            picture,
            pieces: faces.looks(),
            blank,
        }
    }

    /// Matches once as the pieces are, and again in the light that the first match shows.
    fn trial(&self, placement: Placement) -> Trial {
        let homes = placement.looks(self.picture, self.size);
        let (_, pairs) = self.pair(&self.pieces, &homes);
        let pieces = light::correct(self.size, &self.pieces, &homes, &pairs);
        let (likeness, pairs) = self.pair(&pieces, &homes);
        let sum = |square: &dyn Fn(&Look<N>, &Look<N>) -> f32| -> f32 {
            let squares = pairs.iter().map(|&[a, b]| square(&pieces[a], &homes[b]));
            squares.map(f32::sqrt).sum()
        };
        let apart = sum(&|piece, home| piece.apart(home)[1]);
        let unrelated = sum(&|piece, home| piece.contrast() + home.contrast());
        let agreement = 1.0 - apart / unrelated.max(1.0);
        Trial {
            placement,
            score: mean(pairs.iter().map(|&[piece, home]| likeness[piece][home])),
            pairs,
            found: Match {
                likeness,
                agreement,
            },
        }
    }

    fn pair(&self, pieces: &[Look<N>], homes: &[Look<N>]) -> (Table, Vec<[usize; 2]>) {
        let scores = Table::new(pieces.len(), |a, b| likeness(&pieces[a], &homes[b]));
        let mut without_blank = scores.clone();
        without_blank[self.blank].fill(0.0);
        let pairs = assign(&without_blank).into_iter().enumerate();
        let pairs = pairs.filter(|&(piece, _)| piece != self.blank);
        (scores, pairs.map(<[usize; 2]>::from).collect())
    }

    /// A placement that is a whole home out still matches most pieces, and no nudge mends it.
    fn slide(&self, trial: Trial) -> Trial {
        let slid = trial
            .placement
            .slid()
            .map(|placement| self.trial(placement));
        let slid = slid
            .into_iter()
            .filter(|slid| !slid.is_of_the_board(self.size));
        slid.fold(
            trial,
            |best, slid| if slid.score > best.score { slid } else { best },
        )
    }

    /// Nudges the placement by each of these shares of a cell, and matches afresh after each.
    fn refine(&self, trial: Trial, strides: &[f32]) -> Trial {
        strides.iter().fold(trial, |trial, &stride| {
            let homes = trial.placement.looks(self.picture, self.size);
            let pieces = light::correct(self.size, &self.pieces, &homes, &trial.pairs);
            self.trial(trial.placement.climb(stride, |placement| {
                let homes = placement.looks(self.picture, self.size);
                let pairs = trial.pairs.iter();
                mean(pairs.map(|&[piece, home]| likeness(&pieces[piece], &homes[home])))
            }))
        })
    }
}
