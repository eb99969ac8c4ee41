//! Assigning the pieces to the homes of one placement, and moving the placement until they match.

use fifteen_core::{Cell, Direction, Size};

use super::light;
use super::placement::Placement;
use crate::numeric::mean;
use crate::pieces::look::{Faces, Look, Sums};
use crate::pieces::table::Table;

/// What each e-fold of the squared difference in colour, and in detail, counts against a home.
const WEIGHTS: [f32; 2] = [2.0, 6.0];
/// The squared differences that JPEG and scaling alone leave.
const NOISE: [f32; 2] = [2.0, 4.0];
/// The squared differences of a good home, and the share of the piece's contrast that its detail may add.
const GOOD: [f32; 2] = [16.0, 4.0];
const GOOD_SHARE: f32 = 0.1;
/// A piece is a stray if its detail differs from its home's by this share of what an unrelated one's
/// would, and by so many levels more.
const STRAY_SHARE: f32 = 0.45;
const STRAY_LEVELS: f32 = 3.0;

/// The pieces, at `N` blocks a side, and what to match them to.
pub(super) struct Matcher<'a, const N: usize> {
    size: Size,
    picture: &'a Sums,
    pieces: Vec<Look<N>>,
    blank: usize,
}

/// The pieces, matched to the homes of one placement.
pub(super) struct Trial {
    pub(super) placement: Placement,
    /// The mean score of a piece in its home.
    pub(super) score: f32,
    pub(super) agreement: f32,
    /// The pieces that are nothing like their homes.
    pub(super) strays: Vec<usize>,
    /// Each piece with its home.
    pairs: Vec<[usize; 2]>,
    likeness: Table,
}

impl<'a, const N: usize> Matcher<'a, N> {
    pub(super) fn new(size: Size, picture: &'a Sums, faces: &Faces, blank: usize) -> Self {
        Self {
            size,
            picture,
            pieces: faces.looks(),
            blank,
        }
    }

    /// Matches once as the pieces are, and again in the light that the first match shows.
    pub(super) fn trial(&self, placement: Placement) -> Trial {
        let homes = placement.looks(self.picture, self.size);
        let (_, pairs) = self.pair(&self.pieces, &homes);
        let pieces = light::correct(self.size, &self.pieces, &homes, &pairs);
        let (likeness, pairs) = self.pair(&pieces, &homes);
        let (mut apart, mut unrelated) = (0.0, 0.0);
        let mut strays = Vec::new();
        for &[piece, home] in &pairs {
            let differs = pieces[piece].apart(&homes[home])[1].sqrt();
            let might = (pieces[piece].contrast() + homes[home].contrast()).sqrt();
            apart += differs;
            unrelated += might;
            if differs > STRAY_SHARE * might + STRAY_LEVELS {
                strays.push(piece);
            }
        }
        Trial {
            placement,
            score: mean(pairs.iter().map(|&[piece, home]| likeness[piece][home])),
            agreement: 1.0 - apart / f32::max(unrelated, 1.0),
            strays,
            pairs,
            likeness,
        }
    }

    /// Nudges the placement by each of these shares of a home, and matches afresh after each.
    pub(super) fn refine(&self, trial: Trial, strides: &[f32]) -> Trial {
        strides.iter().fold(trial, |trial, &stride| {
            let homes = trial.placement.looks(self.picture, self.size);
            let pieces = light::correct(self.size, &self.pieces, &homes, &trial.pairs);
            self.trial(trial.placement.climb(stride, |placement| {
                let homes = placement.looks(self.picture, self.size);
                let pairs = trial.pairs.iter();
                mean(pairs.map(|&[piece, home]| score(pieces[piece].apart(&homes[home]))))
            }))
        })
    }

    /// The scores, with the same best for every piece that has a good home. A plain piece matches
    /// more closely than a busy one, which must not make the busy one seem to be the blank.
    pub(super) fn levelled(&self, trial: Trial) -> Table {
        let mut likeness = trial.likeness;
        for (piece, look) in self.pieces.iter().enumerate() {
            let good = score([GOOD[0], GOOD[1] + GOOD_SHARE * look.contrast()]);
            let best = likeness[piece].iter().copied().fold(good, f32::max);
            likeness[piece].iter_mut().for_each(|score| *score -= best);
        }
        likeness
    }

    fn pair(&self, pieces: &[Look<N>], homes: &[Look<N>]) -> (Table, Vec<[usize; 2]>) {
        let scores = Table::new(pieces.len(), |a, b| score(pieces[a].apart(&homes[b])));
        let mut without_blank = scores.clone();
        without_blank[self.blank].fill(0.0);
        let pairs = without_blank.assign().into_iter().enumerate();
        let pairs = pairs.filter(|&(piece, _)| piece != self.blank);
        (scores, pairs.map(<[usize; 2]>::from).collect())
    }
}

impl Trial {
    /// The finished picture may be a screenshot that also shows the board as it stands, where every
    /// piece matches perfectly. A placement that is a cell off that board still has most of them.
    pub(super) fn is_of_the_board(&self, size: Size) -> bool {
        let is_shifted_by = |shift: &dyn Fn(Cell) -> Option<Cell>| {
            let mut pairs = self.pairs.iter().map(|pair| pair.map(|at| size.cell(at)));
            pairs.all(|[piece, home]| shift(piece).is_none_or(|shifted| shifted == home))
        };
        // On a tiny board a true shuffle often looks like a shift.
        let is_large = size.width().min(size.height()) > 2;
        let mut sides = Direction::ALL.into_iter();
        is_shifted_by(&Some)
            || is_large && sides.any(|side| is_shifted_by(&|cell| size.step(cell, side)))
    }
}

/// Of squared differences in colour and in detail.
fn score(apart: [f32; 2]) -> f32 {
    let cost = |kind: usize| WEIGHTS[kind] * (apart[kind] + NOISE[kind]).ln();
    -cost(0) - cost(1)
}
