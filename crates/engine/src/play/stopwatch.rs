//! The time of a solve in Speed. It goes by the window's timestamps, which no delay in the engine
//! can change, and by the engine's own clock over any break in those.

use crate::effects::Now;

#[derive(Debug, Default)]
pub(super) struct Stopwatch {
    /// The time of the first move, by the window's clock as it now runs, and by the engine's.
    began_ms: i64,
    engine_began_ms: u64,
    /// The window's latest timestamp.
    latest_ms: i64,
}

impl Stopwatch {
    pub(super) fn start(ms: u64, now: &Now) -> Self {
        Self {
            began_ms: signed(ms),
            engine_began_ms: now.monotonic_ms,
            latest_ms: signed(ms),
        }
    }

    pub(super) const fn began_ms(&self) -> i64 {
        self.began_ms
    }

    /// The time since the first move, at a timestamp of the window's.
    pub(super) fn read(&mut self, ms: u64, now: &Now) -> u64 {
        if signed(ms) < self.latest_ms {
            self.change_clock(ms, now);
        }
        self.latest_ms = signed(ms);
        self.elapsed_ms()
    }

    /// The window's clock has started again, and now reads `ms`.
    pub(super) fn change_clock(&mut self, ms: u64, now: &Now) {
        let by_engine = now.monotonic_ms.saturating_sub(self.engine_began_ms);
        self.began_ms = signed(ms) - signed(self.elapsed_ms().max(by_engine));
        self.latest_ms = signed(ms);
    }

    const fn elapsed_ms(&self) -> u64 {
        self.latest_ms.abs_diff(self.began_ms)
    }
}

fn signed(ms: u64) -> i64 {
    ms.try_into().unwrap_or(i64::MAX)
}
