//! A board on a proof's stack.

use super::detours::Junction;
use crate::packed::Packed;
use crate::patterns::Reading;

/// The most views that a node follows, and the most groups that those may have among them.
pub(super) const VIEWS: usize = 8;
pub(super) const GROUPS: usize = 20;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Node {
    pub(super) board: Packed,
    pub(super) trail: Trail,
    pub(super) totals: Totals,
    pub(super) readings: [Reading; GROUPS],
    pub(super) junction: Junction,
    pub(super) blank: u8,
    /// 1 if its totals are odd.
    pub(super) odd: u8,
    /// In pushes, the axis of the last push of the solutions that it stands for.
    pub(super) ending: u8,
}

impl Node {
    /// No solution by way of it is shorter.
    pub(super) fn least(&self) -> u32 {
        self.totals.highest() + u32::from(self.odd)
    }

    /// The views that allow no solution by way of it within a limit.
    #[inline]
    pub(super) fn over(&self, limit: &Limit) -> Views {
        Views((self.totals.0 + limit.0[usize::from(self.odd % 2)]) & Totals::ONES << 7)
    }

    /// Whether its first view has at most so many moves left.
    #[inline]
    pub(super) fn may_end_in(&self, moves: u32) -> bool {
        2 * u32::from(self.totals.0 as u8) <= self.trail.depth() + moves
    }
}

/// A number of moves, as what must be added to even or odd totals for those over it to reach 128.
pub(super) struct Limit([u64; 2]);

impl Limit {
    pub(super) fn new(moves: u32) -> Self {
        Self([2, 1].map(|up| (128 - u64::from(moves + up) / 2) * Totals::ONES))
    }
}

/// The top bit of a byte for each view.
#[derive(Clone, Copy)]
pub(super) struct Views(u64);

impl Views {
    #[inline]
    pub(super) fn any(self) -> bool {
        self.0 != 0
    }

    /// The first of them, or else of all.
    #[inline]
    pub(super) fn first(self) -> usize {
        self.0.trailing_zeros() as usize / 8 % VIEWS
    }
}

/// A byte for each view: half the moves made and the moves that it says are left. A move leaves
/// that sum as it is or adds two. No search that could end comes near the 127 that a byte may hold.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals(u64);

impl Totals {
    const ONES: u64 = u64::MAX / 255;

    /// So many moves in one view, and none in the others.
    pub(super) fn of(view: usize, moves: u32) -> Self {
        Self(u64::from(moves / 2) << (8 * view))
    }

    #[inline]
    pub(super) fn add(&mut self, more: Self, really: bool) {
        self.0 += std::hint::select_unpredictable(really, more.0, 0);
    }

    /// Of all the views, in halves.
    pub(super) fn sum(self) -> u32 {
        self.0.to_le_bytes().into_iter().map(u32::from).sum()
    }

    fn highest(self) -> u32 {
        2 * u32::from(self.0.to_le_bytes().into_iter().fold(0, u8::max))
    }
}

/// The way to a node: how many moves it has, over the ranks of as many of its first turns as fit.
/// So of two ways to one board, the one that is shorter, or else earlier, is less.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Trail(u128);

pub(super) type Units = [u128; 256];

impl Trail {
    const RANKS: u32 = u128::BITS - 8;

    /// Later than any.
    pub(super) const NONE: Self = Self(u128::MAX);

    #[inline]
    pub(super) fn depth(self) -> u32 {
        (self.0 >> Self::RANKS) as u32
    }

    /// By depth: what a rank of one is worth there, where a rank takes so many bits.
    pub(super) fn units(bits: u32) -> Units {
        std::array::from_fn(|depth| {
            1_u128.unbounded_shl(Self::RANKS.wrapping_sub(bits * (depth as u32 + 1)))
        })
    }

    /// One move further.
    #[inline]
    pub(super) fn then(self, rank: u8, units: &Units) -> Self {
        Self(self.0 + (1 << Self::RANKS) + units[self.depth() as usize] * u128::from(rank))
    }

    pub(super) fn ranks(self, bits: u32) -> impl Iterator<Item = u8> {
        let depths = 1..=self.depth().min(Self::RANKS / bits);
        depths.map(move |depth| (self.0 >> (Self::RANKS - bits * depth)) as u8 % (1 << bits))
    }
}
