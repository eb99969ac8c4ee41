//! The time of a solve in Speed. It goes by the window's timestamps, which no delay in the engine
//! can change, by the engine's own clock over any break in those, and by the calendar while the
//! solve is put away or the app is closed.

use crate::effects::Now;
use crate::model::{Record, Summary};

#[derive(Clone, Debug, Default)]
pub(super) struct Stopwatch {
    /// The time of the first move, by the window's clock as it now runs, and by the engine's.
    began_ms: i64,
    engine_began_ms: i64,
    /// The window's latest timestamp.
    latest_ms: i64,
    /// Whether that is only reckoned, and the next must take its place.
    is_reckoned: bool,
}

impl Stopwatch {
    pub(super) fn start(ms: u64, now: &Now) -> Self {
        Self {
            began_ms: signed(ms),
            engine_began_ms: signed(now.monotonic_ms),
            latest_ms: signed(ms),
            is_reckoned: false,
        }
    }

    /// Takes up a solve that has not been on show. Its time has run on meanwhile.
    pub(super) fn resume(&mut self, solve: &Record, now: &Now) {
        let since = solve
            .started
            .map_or(0, |start| (now.wall - start).num_milliseconds());
        let (elapsed, engine_ms) = (
            since.max(signed(Summary::from(solve).played_ms)),
            signed(now.monotonic_ms),
        );
        self.latest_ms = engine_ms + self.began_ms - self.engine_began_ms;
        (self.began_ms, self.engine_began_ms) = (self.latest_ms - elapsed, engine_ms - elapsed);
        self.is_reckoned = true;
    }

    pub(super) const fn began_ms(&self) -> i64 {
        self.began_ms
    }

    /// The time since the first move, at a timestamp of the window's.
    pub(super) fn read(&mut self, ms: u64, now: &Now) -> u64 {
        if self.is_reckoned || signed(ms) < self.latest_ms {
            self.change_clock(ms, now);
        }
        self.latest_ms = signed(ms);
        self.latest_ms.abs_diff(self.began_ms)
    }

    /// The window's clock has started again, and now reads `ms`.
    pub(super) fn change_clock(&mut self, ms: u64, now: &Now) {
        let engine_ms = signed(now.monotonic_ms);
        let elapsed = (self.latest_ms - self.began_ms).max(engine_ms - self.engine_began_ms);
        *self = Self {
            began_ms: signed(ms) - elapsed,
            engine_began_ms: engine_ms - elapsed,
            ..Self::start(ms, now)
        };
    }
}

/// Far below the limit, so that no sum of a few overflows.
fn signed(ms: u64) -> i64 {
    ms.min(1 << 60).cast_signed()
}
