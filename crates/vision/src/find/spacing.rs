//! Evenly spaced tiles along one axis of a picture.

use std::ops::{Range, RangeInclusive};

use fifteen_core::Size;

/// The narrowest cell that is looked for, in pixels. Print is as regular as a board below this.
const NARROWEST: f32 = 13.0;
/// The widest gap between tiles, as a share of a cell.
const WIDEST_GAP: f32 = 0.22;
/// How many of the strongest edges may be a board's: ten bevelled tiles have forty, and their numbers more.
const MOST_EDGES: usize = 72;
/// A line with this much evidence speaks neither for a board nor against it. It is low because
/// neighbours that are alike, or that belong together, show no seam.
const NEUTRAL: f32 = 0.2;
/// How much a line that is wholly absent counts against a board. A perfect one counts about 0.6 for it.
const ABSENT: f32 = 1.2;
/// The weight of differences between rows. A row that is added from beyond the board has a line of
/// its own, but the board's do not run on through it.
const UNEVEN: f32 = 3.0;
/// The weight of an outer edge. Any window or button has those.
const OUTER: f32 = 0.7;

/// A board's columns, or its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spacing {
    /// Where the first tile starts.
    start: usize,
    /// Where the last tile ends.
    end: usize,
    gap: usize,
    pub(super) count: usize,
}

impl Spacing {
    /// From one tile's start to the next one's.
    pub(super) fn pitch(self) -> f32 {
        (self.end - self.start + self.gap) as f32 / self.count as f32
    }

    pub(super) fn span(self) -> Range<usize> {
        self.start..self.end
    }

    /// The outer borders of the cells, which take in half a gap.
    pub(super) fn bounds(self) -> [f32; 2] {
        let half = self.gap as f32 / 2.0;
        [self.start as f32 - half, self.end as f32 + half]
    }

    /// For each two neighbours, where one ends and the next starts.
    pub(super) fn seams(self) -> impl Iterator<Item = [usize; 2]> {
        let pitch = self.pitch();
        (1..self.count).map(move |index| {
            let start = self.start + (index as f32 * pitch + 0.5) as usize;
            [start - self.gap, start]
        })
    }

    /// How well the edges in a profile bear out these tiles.
    pub(super) fn score_edges(self, profile: &[f32]) -> f32 {
        let seam = |[end, start]: [usize; 2]| worth(profile[end].midpoint(profile[start]));
        let outer = worth(profile[self.start]) + worth(profile[self.end]);
        OUTER * outer + self.seams().map(seam).sum::<f32>()
    }

    /// Zero if the other axis's edges run past each of these tiles alike, and otherwise less, since
    /// `worth` is concave. `totals` is their running total.
    pub(super) fn score_crossings(self, totals: &[f32]) -> f32 {
        let tile =
            |start: usize, end: usize| worth((totals[end] - totals[start]) / (end - start) as f32);
        let (score, last) = self
            .seams()
            .fold((0.0, self.start), |(score, start), [end, next]| {
                (score + tile(start, end), next)
            });
        UNEVEN * (score + tile(last, self.end) - self.count as f32 * tile(self.start, self.end))
    }

    /// Whether the two cut the same stretch into the same cells, give or take a gap.
    pub(super) fn resembles(self, other: Self) -> bool {
        let apart = self
            .start
            .abs_diff(other.start)
            .max(self.end.abs_diff(other.end));
        self.count == other.count && (apart as f32) < WIDEST_GAP * self.pitch()
    }

    /// Visits every spacing that starts and ends on edges of a profile.
    pub(super) fn each(profile: &[f32], pitches: RangeInclusive<f32>, mut visit: impl FnMut(Self)) {
        let edges = strongest(profile);
        let (least, most) = (pitches.start().max(NARROWEST), *pitches.end());
        for (index, &start) in edges.iter().enumerate() {
            let later = &edges[index + 1..];
            for &end in later {
                for count in usize::from(Size::MIN_SIDE)..=usize::from(Size::MAX_SIDE) {
                    let tile = (end - start) as f32 / count as f32;
                    if !(least..=most).contains(&tile) {
                        continue;
                    }
                    // A gap shows as an edge a little short of where the first tile would end.
                    let short = |&edge: &usize| tile - (edge - start) as f32;
                    let share = (count - 1) as f32 / count as f32;
                    let first =
                        later.partition_point(|edge| short(edge) / share > WIDEST_GAP * tile);
                    let gaps = later[first..]
                        .iter()
                        .map(|edge| (short(edge) / share + 0.5) as usize);
                    // A hairline's two edges make one peak, so it is always tried.
                    for gap in gaps.take_while(|&gap| gap > 1).chain([1, 0]) {
                        visit(Self {
                            start,
                            end,
                            gap,
                            count,
                        });
                    }
                }
            }
        }
    }
}

/// What a line with this mean evidence adds to a board's score. It levels off, like a log-likelihood.
fn worth(evidence: f32) -> f32 {
    (evidence - NEUTRAL) / (evidence + NEUTRAL / ABSENT)
}

/// Where a profile peaks most, in order.
fn strongest(profile: &[f32]) -> Vec<usize> {
    let is_peak = |&x: &usize| {
        let before = x.checked_sub(1).map_or(0.0, |x| profile[x]);
        let after = profile.get(x + 1).copied().unwrap_or(0.0);
        profile[x] > before.max(NEUTRAL / 2.0) && profile[x] >= after
    };
    let mut peaks: Vec<usize> = (0..profile.len()).filter(is_peak).collect();
    peaks.sort_by(|&a, &b| profile[b].total_cmp(&profile[a]));
    peaks.truncate(MOST_EDGES);
    peaks.sort_unstable();
    peaks
}
