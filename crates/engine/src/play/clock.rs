//! Adds up the time played from the host's monotonic time.

use crate::effects::Now;

/// The host ticks once a second, so a longer gap than this is sleep. Monotonic clocks differ
/// between systems on whether they count it.
const SLEEP_MS: u64 = 5_000;

#[derive(Debug)]
pub(crate) struct Clock {
    read_at_ms: u64,
    pub(crate) hidden: bool,
    pub(crate) suspended: bool,
}

impl Clock {
    pub(crate) const fn new(now: &Now) -> Self {
        Self {
            read_at_ms: now.monotonic_ms,
            hidden: false,
            suspended: false,
        }
    }

    pub(crate) const fn is_away(&self) -> bool {
        self.hidden || self.suspended
    }

    /// The milliseconds since the last call for which the board was on show.
    pub(crate) fn advance(&mut self, now: &Now, on_show: bool) -> u64 {
        let gap = now.monotonic_ms.saturating_sub(self.read_at_ms);
        self.read_at_ms = now.monotonic_ms;
        if gap > SLEEP_MS || self.is_away() || !on_show {
            0
        } else {
            gap
        }
    }
}
