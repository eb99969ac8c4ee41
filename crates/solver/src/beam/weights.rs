//! The guide's learned weights, and the tables that they unfold into.
//!
//! There is a weight for every two neighbours and every square of four, by their tiles' headings.
//! Those that differ only by a turn or a flip share one. Tiles are neighbours in two *views*: as
//! they stand on the board, and as they will stand in the goal. Each view has its own weights.

use fifteen_core::Size;

use super::heading::{Coarse, Fine};

/// Written by the `train` example: 16 bits each, low byte first.
const LEARNED: [&[u8]; 2] = [
    include_bytes!("weights.bin"),
    include_bytes!("weights_large.bin"),
];

/// From so many cells, the second set of weights finds shorter ways than the first.
const LARGE: usize = 90;

/// How many of the weights, at the start, are for a tile alone.
pub(crate) const SINGLES: usize = 7 * SINGLES_A_KIND;
pub(crate) const SINGLES_A_KIND: usize = 19 * 19;

/// A view's table holds its pairs, and then its squares.
const PAIRS: usize = Fine::COUNT * 8 * Fine::COUNT;
const SQUARES: usize = Coarse::COUNT.pow(4);

/// Room for any entry that bytes could make, so that reading one needs no bounds check.
const ROOM: usize = 1 << 17;

/// The entry for a cell and the one at this place in its ring.
#[inline(always)]
pub(crate) fn pair(own: u8, place: usize, other: u8) -> usize {
    (usize::from(own) * 8 + place) * Fine::COUNT + usize::from(other)
}

/// Numbers the four squares that a cell is in, all at once, with 16 bits of a word for each.
pub(crate) struct Squares([u64; 8 * Fine::COUNT + 256]);

impl Squares {
    /// The place of the cell itself, after those of its ring.
    pub(crate) const OWN: usize = 8;

    /// Each square is turned until the cell is at its bottom left, so that one table serves all.
    fn new() -> Self {
        let turn_back = Coarse::images(|right, down| (down, -right));
        let mut parts = [0; 8 * Fine::COUNT + 256];
        for fine in 0..Fine::COUNT {
            let mut coarse = usize::from(Fine::coarse(fine as u8));
            for quarter in 0..4 {
                let [above, across, right] = [0, 1, 2].map(|step| (2 * quarter + step) % 8);
                let places = [Self::OWN, right, across, above].into_iter();
                for (place, digit) in places.zip(0..) {
                    let part = (coarse * Coarse::COUNT.pow(digit)) as u64;
                    parts[place * Fine::COUNT + fine] |= part << (16 * quarter);
                }
                coarse = turn_back[coarse];
            }
        }
        Self(parts)
    }

    /// What a heading at a place adds to the word.
    #[inline(always)]
    pub(crate) fn part(&self, place: usize, heading: u8) -> u64 {
        self.0[place * Fine::COUNT + usize::from(heading)]
    }

    #[inline(always)]
    pub(crate) fn entry(word: u64, quarter: usize) -> usize {
        PAIRS + usize::from((word >> (16 * quarter)) as u16)
    }
}

fn number<const N: usize>(digits: [usize; N], base: usize) -> usize {
    digits.iter().fold(0, |number, digit| number * base + digit)
}

fn digits<const N: usize>(mut number: usize, base: usize) -> [usize; N] {
    let mut digits = [0; N];
    for digit in digits.iter_mut().rev() {
        (*digit, number) = (number % base, number / base);
    }
    digits
}

/// Which weights make each entry of a view's table.
pub(crate) struct Sharing {
    /// By entry: its weight, and that of the same neighbours round the blank. An entry is the first
    /// less the second, so a slide need not look up the blank's.
    pub(crate) sources: Vec<[u16; 2]>,
    /// How many weights a view has.
    pub(crate) count: usize,
}

impl Sharing {
    pub(crate) fn new() -> Self {
        let mut sharing = Self {
            sources: vec![[0; 2]; PAIRS + SQUARES],
            count: 0,
        };
        sharing.share_pairs(0, |right, down| (-right, down));
        sharing.share_pairs(1, |right, down| (-down, -right));
        sharing.share_squares();
        sharing
    }

    /// Gives a weight to each arrangement of `N` headings, and the same one to all that two
    /// symmetries make of it.
    fn classes<const N: usize>(
        &mut self,
        base: usize,
        symmetries: impl Fn([usize; N]) -> [[usize; N]; 2],
    ) -> Vec<u16> {
        let mut classes = vec![u16::MAX; base.pow(N as u32)];
        let mut waiting = Vec::new();
        for first in 0..classes.len() {
            if classes[first] == u16::MAX {
                waiting.push(digits(first, base));
                while let Some(image) = waiting.pop() {
                    let class = &mut classes[number(image, base)];
                    if *class == u16::MAX {
                        *class = self.count as u16;
                        waiting.extend(symmetries(image));
                    }
                }
                self.count += 1;
            }
        }
        classes
    }

    /// Shares out the pairs at one place in the ring, where `flip` leaves both cells as they are,
    /// and at the three places that turns make of it.
    fn share_pairs(&mut self, place: usize, flip: fn(i8, i8) -> (i8, i8)) {
        let (flip, turn) = (Fine::images(flip), Fine::images(clockwise));
        let classes = self.classes(Fine::COUNT, |[other, own]| {
            [
                [flip[other], flip[own]],
                [turn[turn[own]], turn[turn[other]]],
            ]
        });
        for (at, &class) in classes.iter().enumerate() {
            let mut headings: [usize; 2] = digits(at, Fine::COUNT);
            let blank = classes[at - headings[1] + usize::from(Fine::BLANK)];
            for quarter in 0..4 {
                let [other, own] = headings.map(|heading| heading as u8);
                self.sources[pair(own, place + 2 * quarter, other)] = [class, blank];
                headings = headings.map(|heading| turn[heading]);
            }
        }
    }

    fn share_squares(&mut self) {
        let flip = Coarse::images(|right, down| (-down, -right));
        let turn = Coarse::images(clockwise);
        let classes = self.classes(Coarse::COUNT, |[above, across, right, own]| {
            [
                [right, across, above, own].map(|heading| flip[heading]),
                [own, above, across, right].map(|heading| turn[heading]),
            ]
        });
        for (at, &class) in classes.iter().enumerate() {
            let blank = classes[at - at % Coarse::COUNT + usize::from(Coarse::BLANK)];
            self.sources[PAIRS + at] = [class, blank];
        }
    }
}

fn clockwise(right: i8, down: i8) -> (i8, i8) {
    (-down, right)
}

/// The weights as a search reads them. They serve every goal.
pub(crate) struct Weights {
    pub(crate) singles: Vec<i16>,
    /// The board's view, then the goal's.
    pub(crate) views: [Box<[i16; ROOM]>; 2],
    pub(crate) squares: Squares,
}

impl Weights {
    /// Which of the learned sets suits a size.
    pub(crate) fn set_for(size: Size) -> usize {
        usize::from(size.area() >= LARGE)
    }

    pub(crate) fn learned(set: usize) -> Self {
        Self::unfold(&decode(LEARNED[set]), &Sharing::new())
    }

    /// From the singles' weights, followed by each view's.
    pub(crate) fn unfold(weights: &[i16], sharing: &Sharing) -> Self {
        let view = |view: usize| {
            let weights = &weights[SINGLES + view * sharing.count..];
            let mut entries = vec![0; ROOM].into_boxed_slice();
            for (entry, &[own, blank]) in entries.iter_mut().zip(&sharing.sources) {
                *entry = weights[usize::from(own)] - weights[usize::from(blank)];
            }
            entries.try_into().expect("it has that length")
        };
        Self {
            singles: weights[..SINGLES].to_vec(),
            views: [0, 1].map(view),
            squares: Squares::new(),
        }
    }
}

pub(crate) fn decode(bytes: &[u8]) -> Vec<i16> {
    let weights = bytes.as_chunks().0.iter();
    weights.map(|&pair| i16::from_le_bytes(pair)).collect()
}
