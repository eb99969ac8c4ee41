//! A board of up to 25 cells in one number.

use crate::position::Position;

const BITS: u8 = 5;

/// By cell: what a code of one is worth there. A product is cheaper than a shift of 128 bits.
static UNITS: [u128; 32] = {
    let (mut units, mut cell) = ([0; 32], 0);
    while cell < Packed::MOST_CELLS {
        units[cell] = 1 << (BITS as usize * cell);
        cell += 1;
    }
    units
};

/// Five bits a cell. A tile's *code* is its home XOR the blank's home, so the blank's is zero.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Packed(u128);

impl Packed {
    pub(crate) const MOST_CELLS: usize = (u128::BITS / BITS as u32) as usize;

    /// No board.
    pub(crate) const NONE: Self = Self(0);

    /// One more than the highest code.
    pub(crate) const CODES: usize = 1 << BITS;

    pub(crate) fn new(position: &Position) -> Self {
        let blank = position.tile_at(position.blank());
        let codes = position.tiles().iter().map(|&tile| tile ^ blank);
        Self(codes.rfold(0, |bits, code| bits << BITS | u128::from(code)))
    }

    #[inline]
    pub(crate) fn code_at(self, cell: u8) -> u8 {
        (self.0 >> (BITS * cell)) as u8 % Self::CODES as u8
    }

    /// The board once the tile in `cell`, which has this code, has slid into the blank.
    #[inline]
    pub(crate) fn slid(self, code: u8, cell: u8, blank: u8) -> Self {
        let unit = |cell: u8| UNITS[usize::from(cell) % UNITS.len()];
        let change = unit(blank).wrapping_sub(unit(cell));
        Self(self.0.wrapping_add(change.wrapping_mul(code.into())))
    }

    /// The board once the blank has gone to a cell of its line, `stride` at a time.
    #[inline]
    pub(crate) fn pushed(mut self, cell: u8, mut blank: u8, stride: u8) -> Self {
        let stride = if cell > blank {
            stride
        } else {
            stride.wrapping_neg()
        };
        while blank != cell {
            let next = blank.wrapping_add(stride);
            (self, blank) = (self.slid(self.code_at(next), next, blank), next);
        }
        self
    }
}
