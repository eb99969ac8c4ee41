//! Chooses the likeliest assembly, and says what is doubtful about it.

use fifteen_core::{Cell, Size};

use super::evidence::{Assembly, Evidence};
use super::look::Look;
use super::rearrange::Changes;
use crate::{Faces, Tiles};

/// What it counts for an assembly that the board can be solved, as nearly every game's can.
const SOLVABLE: f32 = 10.0;
/// A piece is unsure if an assembly that puts it elsewhere scores within this of the chosen one.
const DOUBT: f32 = 6.5;
/// Two pieces are alike if no block of them differs by more than this many levels.
const ALIKE: f32 = 4.0;
const MOST_SWAPS: usize = 4;

/// The likeliest assembly, and the others that come near it.
pub(super) struct Choice<'a> {
    pub(super) best: Assembly,
    pub(super) evidence: &'a Evidence,
    rivals: Vec<Assembly>,
}

impl<'a> Choice<'a> {
    /// There is evidence for each cell that may be the blank. `start` gives assemblies to begin from.
    pub(super) fn new(
        evidences: &'a [Evidence],
        start: impl Fn(&Evidence) -> Vec<Assembly>,
    ) -> Option<Self> {
        let size = evidences.first()?.size;
        let changes = Changes::new(size);
        let evidence_for =
            |best: &Assembly| (evidences.iter()).find(|evidence| evidence.blank.cell == best.blank);
        let mut rivals: Vec<Assembly> = evidences.iter().flat_map(start).collect();
        let leader = highest(&rivals, |rival| rival.score)?;
        let mut best = changes.improve(evidence_for(&leader)?, leader);
        let least = best.score - SOLVABLE - DOUBT;
        rivals.retain(|rival| rival.score > least);
        rivals.push(best.clone());

        // The first round reaches an assembly that can be solved, and the second finds its rivals.
        for _ in 0..2 {
            let around = changes.around(evidence_for(&best)?, &best);
            rivals.extend(around.filter(|rival| rival.score > least));
            let weigh =
                |rival: &Assembly| rival.score + SOLVABLE * f32::from(rival.is_solvable(size));
            let before = std::mem::replace(&mut best, highest(&rivals, weigh)?);
            if before.pieces == best.pieces {
                break;
            }
        }
        Some(Self {
            evidence: evidence_for(&best)?,
            best,
            rivals,
        })
    }

    pub(super) fn tiles(&self, looks: &[Look<12>]) -> Tiles {
        let size = self.evidence.size;
        let is_alike = |a: usize, b: usize| {
            a != self.best.blank && b != self.best.blank && are_alike(&looks[a], &looks[b])
        };
        let swaps = self.swaps();
        let alike = swaps.iter().find(|&&[a, b]| is_alike(a, b));
        let cells = |pair: &[usize; 2]| pair.map(|piece| size.cell(piece));
        let (board, goal) = self.best.boards(size);
        let mut tiles = Tiles {
            faces: Faces::Pieces,
            board,
            goal,
            unsure: self.unsure(size, is_alike),
            swaps: swaps.iter().take(MOST_SWAPS).map(cells).collect(),
            alike: alike.map(cells),
            matched: None,
        };
        tiles.choose_solvable();
        tiles
    }

    fn unsure(&self, size: Size, is_alike: impl Fn(usize, usize) -> bool) -> Vec<Cell> {
        let mut near: Vec<&Assembly> = self.rivals.iter().collect();
        near.retain(|rival| rival.score > self.best.score - DOUBT);
        near.sort_by(|a, b| b.score.total_cmp(&a.score));
        let mut unsure = Vec::new();
        for rival in near {
            let homes = self.best.pieces.iter().zip(&rival.pieces);
            let moved = homes.filter(|&(&ours, &theirs)| ours != theirs && !is_alike(ours, theirs));
            for cell in moved.map(|(&ours, _)| size.cell(ours)) {
                if !unsure.contains(&cell) {
                    unsure.push(cell);
                }
            }
        }
        unsure
    }

    /// Every two pieces, in order of how well they do in each other's homes.
    fn swaps(&self) -> Vec<[usize; 2]> {
        let pieces = &self.best.pieces;
        let homes = (0..pieces.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let mut swaps: Vec<_> = homes
            .map(|(a, b)| {
                let mut swapped = pieces.clone();
                swapped.swap(a, b);
                (self.evidence.score(&swapped), [pieces[b], pieces[a]])
            })
            .filter(|(_, pair)| !pair.contains(&self.best.blank))
            .collect();
        swaps.sort_by(|a, b| b.0.total_cmp(&a.0));
        swaps.into_iter().map(|(_, pair)| pair).collect()
    }
}

fn highest(assemblies: &[Assembly], weigh: impl Fn(&Assembly) -> f32) -> Option<Assembly> {
    let weighed = assemblies
        .iter()
        .map(|assembly| (weigh(assembly), assembly));
    Some(weighed.max_by(|a, b| a.0.total_cmp(&b.0))?.1.clone())
}

fn are_alike<const N: usize>(first: &Look<N>, second: &Look<N>) -> bool {
    (first.blocks().zip(second.blocks())).all(|(a, b)| (a - b).length() <= ALIKE)
}
