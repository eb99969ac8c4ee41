//! What follows a search while it runs.

use std::time::{Duration, Instant};

use fifteen_solver::{Metric, Solution, Watcher};
use indicatif::HumanCount;

use crate::answer::length_text;
use crate::interrupt;
use crate::progress::Progress;

/// Reads a time limit.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds =
        seconds.ok_or("give a number of seconds, such as 5 or 0.5, or inf for no limit")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// The seconds since a moment, to the microsecond.
pub(crate) fn seconds_since(started: Instant) -> f64 {
    started.elapsed().as_micros() as f64 / 1e6
}

/// Holds one search to its time limit and to Ctrl-C, and shows how it is going.
pub(crate) struct Watch {
    started: Instant,
    limit: Duration,
    metric: Metric,
    /// The best answer so far, in words.
    best: Option<String>,
    progress: Option<Progress>,
}

impl Watch {
    /// Starts the clock.
    pub(crate) fn new(limit: Duration, progress: Option<Progress>) -> Self {
        Self {
            started: Instant::now(),
            limit,
            metric: Metric::Tile,
            best: None,
            progress,
        }
    }

    /// The same clock, for a thread that shows nothing.
    pub(crate) fn unseen(&self) -> Self {
        Self {
            progress: None,
            best: None,
            ..*self
        }
    }

    pub(crate) fn counting(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }
}

impl Watcher for Watch {
    fn should_stop(&mut self, nodes: u64) -> bool {
        let elapsed = self.started.elapsed();
        if let Some(progress) = &mut self.progress {
            progress.show(|| {
                let so_far = format!(
                    "{:.1} s, {} nodes",
                    elapsed.as_secs_f64(),
                    HumanCount(nodes)
                );
                match &self.best {
                    Some(best) => format!("Best so far: {best} ({so_far}). Ctrl-C takes it."),
                    None => format!("Searching ({so_far}). Ctrl-C stops."),
                }
            });
        }
        elapsed >= self.limit || interrupt::pressed()
    }

    fn improved(&mut self, best: &Solution) {
        let length = length_text(self.metric, &best.moves);
        self.best = Some(format!("{length}, at least {}", best.lower_bound));
    }

    fn time_left(&mut self) -> Option<Duration> {
        Some(self.limit.saturating_sub(self.started.elapsed()))
    }
}
