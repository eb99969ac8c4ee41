//! A set of orders of up to six tiles, which a slide can change all at once.
//!
//! An order's rank has a digit for each place: how many later tiles are smaller. Exchanging the
//! tiles in two neighbouring places changes those two digits alone, so it moves whole runs of bits.

use std::array::from_fn;

use prefetch_index::prefetch_index;

use super::orders::{MOST_TILES, count};

/// How many orders share their first two digits.
const RUN: usize = count(4);

/// A bit for each order: by its second digit, by its first, and by the rest of its rank.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct OrderSet([[u32; 6]; 5]);

/// What the digits of two neighbouring places become when their tiles are exchanged.
const fn exchanged(first: usize, second: usize) -> (usize, usize) {
    if first <= second {
        (second + 1, first)
    } else {
        (second, first - 1)
    }
}

/// For an exchange within a run, where the second digit has `DIGITS` values: masks of the bits that
/// change places with higher ones, and how much higher.
const fn swaps<const DIGITS: usize>() -> [(u32, usize); DIGITS] {
    let (mut swaps, unit) = ([(0, 0); DIGITS], count(DIGITS - 1));
    let mut bit = 0;
    while bit < RUN {
        let (first, second) = (bit / unit / DIGITS % (DIGITS + 1), bit / unit % DIGITS);
        if first <= second {
            let after = exchanged(first, second);
            let swap = &mut swaps[second - first];
            swap.0 |= 1 << bit;
            swap.1 = (after.0 * DIGITS + after.1 - first * DIGITS - second) * unit;
        }
        bit += 1;
    }
    swaps
}

impl OrderSet {
    pub(super) fn of(rank: u16) -> Self {
        let (mut set, run) = (Self::default(), usize::from(rank) / RUN);
        set.0[run % 5][run / 5] = 1 << (usize::from(rank) % RUN);
        set
    }

    /// Sends for both of its cache lines.
    #[inline]
    pub(super) fn prefetch(&self) {
        prefetch_index(self.0.as_slice(), 0);
        prefetch_index(self.0.as_slice(), 4);
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().fold(0, |any, run| any | run) == 0
    }

    /// Inlined, it is compiled to thirty small writes in place of eight wide ones. A page has no wide
    /// ones, and its hot loops should make few calls: see "Calls in WebKit" in `docs/browser.md`.
    #[cfg_attr(not(target_family = "wasm"), inline(never))]
    #[cfg_attr(target_family = "wasm", inline(always))]
    pub(super) fn add(&mut self, more: &Self) {
        for (run, more) in self
            .0
            .as_flattened_mut()
            .iter_mut()
            .zip(more.0.as_flattened())
        {
            *run |= more;
        }
    }

    #[inline]
    pub(super) fn without(mut self, others: &Self) -> Self {
        for (run, other) in self
            .0
            .as_flattened_mut()
            .iter_mut()
            .zip(others.0.as_flattened())
        {
            *run &= !other;
        }
        self
    }

    /// In every order, exchanges the tile in a place with the next.
    pub(super) fn exchange(&mut self, place: usize) {
        let old = self.0;
        match place {
            0 => {
                for (second, runs) in self.0.iter_mut().enumerate() {
                    for (first, run) in runs.iter_mut().enumerate() {
                        let (first, second) = exchanged(first, second);
                        *run = old[second][first];
                    }
                }
            }
            1 => {
                for (second, runs) in self.0.iter_mut().enumerate() {
                    *runs = [0; 6];
                    for third in 0..4 {
                        let from = exchanged(second, third);
                        for (run, old) in runs.iter_mut().zip(old[from.0]) {
                            *run |= (old >> (6 * from.1) & 0b11_1111) << (6 * third);
                        }
                    }
                }
            }
            2 => self.swap_bits(const { swaps::<3>() }),
            3 => self.swap_bits(const { swaps::<2>() }),
            _ => self.swap_bits(const { swaps::<1>() }),
        }
    }

    #[inline(always)]
    fn swap_bits<const N: usize>(&mut self, swaps: [(u32, usize); N]) {
        for run in self.0.as_flattened_mut() {
            for (lower, distance) in swaps {
                let differing = (*run >> distance ^ *run) & lower;
                *run ^= differing | differing << distance;
            }
        }
    }

    /// The set as a bit for each rank, in at least 12 words.
    pub(super) fn bits<const WORDS: usize>(&self) -> [u64; WORDS] {
        let mut bytes = [[0; 8]; WORDS];
        let runs = bytes.as_flattened_mut().chunks_exact_mut(RUN / 8);
        for (run, bytes) in runs.take(count(MOST_TILES) / RUN).enumerate() {
            bytes.copy_from_slice(&self.0[run % 5][run / 5].to_le_bytes()[..RUN / 8]);
        }
        from_fn(|word| u64::from_le_bytes(bytes[word]))
    }
}

#[cfg(test)]
mod tests {
    use super::super::orders::{ORDERS, REORDERS, rank, unrank};
    use super::*;

    #[test]
    fn a_set_is_reordered_as_each_of_its_orders_is() {
        for reorder in 0..ORDERS {
            for before in 0..ORDERS {
                let after = rank(&unrank(reorder).map(|place| unrank(before)[usize::from(place)]));
                assert_eq!(REORDERS.results[reorder * ORDERS + before], after);
                let mut set = OrderSet::of(before as u16);
                for &place in &REORDERS.exchanges[reorder] {
                    set.exchange(place.into());
                }
                let mut bits = [0; 12];
                bits[usize::from(after / 64)] = 1 << (after % 64);
                assert_eq!(set.bits(), bits);
            }
        }
    }
}
