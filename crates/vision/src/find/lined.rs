//! Grids whose lines run straight across and down a picture.
//!
//! Columns that are known narrow the search for rows to their own width, and rows do the same for
//! columns. So the search starts from the columns seen in each band of the picture, and takes turns.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fifteen_core::Size;
use image::RgbImage;

use super::edges::Edges;
use super::spacing::Spacing;
use super::{Grid, LONGEST_CELL, Showing};

/// The heights of the bands. A thin one fits within a small board, and a thick one sees faint seams.
const BANDS: [usize; 2] = [56, 168];
/// How many spacings each band starts from, and each turn puts forward.
const KEPT: usize = 4;
/// Enough to go from part of a board to the whole of it.
const TURNS: usize = 4;
/// What cells lose for being twice as long as they are wide. Nearly all are square.
const OBLONG: f32 = 1.5;

/// Every grid that the edges bear out. Many overlap.
pub(super) fn grids(picture: &RgbImage) -> Vec<Grid> {
    let mirrored = RgbImage::from_fn(picture.height(), picture.width(), |x, y| picture[(y, x)]);
    let mut search = Search {
        edges: [Edges::new(picture), Edges::new(&mirrored)],
        tried: HashSet::new(),
        found: Vec::new(),
    };
    let height = picture.height() as usize;
    for band in BANDS {
        for top in (0..height).step_by(band) {
            let profile = search.edges[0].profile(top..height.min(top + band));
            for (columns, _) in best(&profile, 0.0..=f32::MAX, |s| s.score_edges(&profile)) {
                search.follow(columns);
            }
        }
    }
    let grid = |&([columns, rows], score): &([Spacing; 2], f32)| {
        let size = Size::new(columns.count, rows.count).ok()?;
        let bounds = [columns.bounds(), rows.bounds()];
        Some(Grid::upright(picture, bounds, size, Showing::Lines, score))
    };
    search.found.iter().filter_map(grid).collect()
}

/// Each pair holds what concerns the columns, and then the rows.
struct Search {
    edges: [Edges; 2],
    tried: HashSet<(usize, Spacing)>,
    found: Vec<([Spacing; 2], f32)>,
}

impl Search {
    fn follow(&mut self, columns: Spacing) {
        let mut known = columns;
        for axis in [0, 1].into_iter().cycle().take(TURNS) {
            if !self.tried.insert((axis, known)) {
                return;
            }
            let crossing = self.crossing(axis, known);
            for &(other, score) in &crossing {
                let mut spacings = [other; 2];
                spacings[axis] = known;
                self.found.push((spacings, score));
            }
            let Some(&(next, _)) = crossing.first() else {
                return;
            };
            known = next;
        }
    }

    /// The best spacings of the other axis, each with the score of the whole grid.
    fn crossing(&self, axis: usize, known: Spacing) -> Vec<(Spacing, f32)> {
        let (along, across) = (&self.edges[axis], &self.edges[1 - axis]);
        let (profile, totals) = (across.profile(known.span()), edge_totals(along, known));
        let pitch = known.pitch();
        let pitches = pitch / LONGEST_CELL..=pitch * LONGEST_CELL;
        let mut spacings = best(&profile, pitches, |other| {
            let oblong = (other.pitch() / pitch).max(pitch / other.pitch()) - 1.0;
            other.score_edges(&profile) + other.score_crossings(&totals) - OBLONG * oblong
        });
        for (other, score) in &mut spacings {
            *score += known.score_edges(&along.profile(other.span()))
                + known.score_crossings(&edge_totals(across, *other));
        }
        spacings.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        spacings
    }
}

/// The running total of the mean evidence along the edges of a spacing's tiles.
fn edge_totals(edges: &Edges, spacing: Spacing) -> Vec<f32> {
    let span = spacing.span();
    let borders: Vec<usize> = spacing
        .seams()
        .flatten()
        .chain([span.start, span.end])
        .collect();
    let total = |row| borders.iter().map(|&x| edges.total(x, row)).sum::<f32>();
    (0..=edges.length())
        .map(|row| total(row) / borders.len() as f32)
        .collect()
}

/// The few different spacings of a profile that score most, best first.
fn best(
    profile: &[f32],
    pitches: RangeInclusive<f32>,
    score: impl Fn(Spacing) -> f32,
) -> Vec<(Spacing, f32)> {
    let mut kept: Vec<(Spacing, f32)> = Vec::new();
    Spacing::each(profile, pitches, |spacing| {
        let score = score(spacing);
        if score <= kept.get(KEPT - 1).map_or(0.0, |&(_, least)| least) {
            return;
        }
        let place = kept.partition_point(|&(_, better)| better >= score);
        if !kept[..place]
            .iter()
            .any(|(better, _)| better.resembles(spacing))
        {
            kept.retain(|(worse, _)| !worse.resembles(spacing));
            kept.insert(place, (spacing, score));
            kept.truncate(KEPT);
        }
    });
    kept
}
