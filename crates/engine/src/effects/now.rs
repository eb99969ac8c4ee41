//! What only the host can know: the time, the zone and a little entropy.

use chrono::{DateTime, Duration, FixedOffset, NaiveDate, SubsecRound, TimeZone, Timelike, Utc};

/// The moment at which an input is applied.
#[derive(Clone, Debug)]
pub struct Now {
    pub(crate) wall: DateTime<FixedOffset>,
    pub(crate) zone: Option<String>,
    pub(crate) next_day: DateTime<Utc>,
    pub(crate) monotonic_ms: u64,
    pub(crate) entropy: u128,
}

impl Now {
    /// `zone` is the IANA name of `wall`'s zone, where the system gives one. `entropy` must be
    /// fresh each time: it names and scrambles new games.
    pub fn new<Zone: TimeZone>(
        wall: &DateTime<Zone>,
        zone: Option<String>,
        monotonic_ms: u64,
        entropy: u128,
    ) -> Self {
        Self {
            wall: wall.fixed_offset(),
            zone,
            next_day: next_day(wall),
            monotonic_ms,
            entropy,
        }
    }

    /// The local date.
    pub fn today(&self) -> NaiveDate {
        self.wall.date_naive()
    }

    pub(crate) fn minutes_to_next_day(&self) -> usize {
        let seconds = (self.next_day - self.utc()).num_seconds().unsigned_abs();
        seconds.div_ceil(60).max(1) as usize
    }

    /// To the millisecond, as every moment is stored.
    pub(crate) fn utc(&self) -> DateTime<Utc> {
        self.wall.to_utc().trunc_subsecs(3)
    }
}

/// When the local date next changes. Daylight saving can skip or repeat midnight itself, so this
/// walks real time by quarter hours, on which every zone's day turns, and builds no local time.
fn next_day<Zone: TimeZone>(wall: &DateTime<Zone>) -> DateTime<Utc> {
    let utc = wall.to_utc();
    let into_quarter = Duration::seconds(utc.timestamp().rem_euclid(900))
        + Duration::nanoseconds(utc.nanosecond().into());
    (1..=4 * 27)
        .filter_map(|quarter| {
            utc.checked_add_signed(Duration::minutes(15 * quarter) - into_quarter)
        })
        .find(|moment| moment.with_timezone(&wall.timezone()).date_naive() > wall.date_naive())
        .unwrap_or(utc)
}
