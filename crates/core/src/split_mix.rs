//! The random numbers behind a date's boards.

use chrono::{Datelike, NaiveDate};

/// Written out so that a date's boards rest on no library's random stream.
pub(crate) struct SplitMix64(u64);

impl SplitMix64 {
    /// Each `stream` gives a date numbers of its own.
    pub(crate) fn of(date: NaiveDate, stream: u64) -> Self {
        let seed = i64::from(date.year()) * 10_000 + i64::from(date.month() * 100 + date.day());
        Self(seed.cast_unsigned() ^ stream << 32)
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) % count as u64) as usize
    }
}
