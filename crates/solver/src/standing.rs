//! What is known of a puzzle so far, by every thread that works on it.

use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard};

use crate::frame::Frame;
use crate::locked;
use crate::metric::Metric;
use crate::position::Path;
use crate::solution::Solution;

/// The best solution, and the floor under it. Both count in the metric.
pub(crate) struct Standing {
    pub(crate) frame: Frame,
    pub(crate) metric: Metric,
    best: Mutex<Path>,
    length: AtomicU32,
    floor: AtomicU32,
}

impl Standing {
    pub(crate) fn new(frame: Frame, metric: Metric, best: Path) -> Self {
        Self {
            length: AtomicU32::new(metric.count(&frame.moves(&best)) as u32),
            best: Mutex::new(best),
            floor: AtomicU32::new(0),
            frame,
            metric,
        }
    }

    pub(crate) fn best(&self) -> MutexGuard<'_, Path> {
        locked(&self.best)
    }

    pub(crate) fn length(&self) -> u32 {
        self.length.load(SeqCst)
    }

    /// The most moves that a better solution can have.
    pub(crate) fn to_beat(&self) -> u32 {
        self.length().saturating_sub(self.metric.step())
    }

    /// No solution is shorter than this.
    pub(crate) fn floor(&self) -> u32 {
        self.floor.load(SeqCst).min(self.length())
    }

    pub(crate) fn is_proved(&self) -> bool {
        self.floor() >= self.length()
    }

    /// Keeps a solution if it has fewer moves, or as many pushes with fewer tiles.
    pub(crate) fn offer(&self, path: Path) {
        let length = self.metric.count(&self.frame.moves(&path)) as u32;
        let mut best = self.best();
        if (length, path.len()) < (self.length(), best.len()) {
            *best = path;
            self.length.store(length, SeqCst);
        }
    }

    /// Notes that no solution that would beat the best has fewer moves than this.
    pub(crate) fn raise(&self, floor: u32) {
        let short_by = (floor + self.length()) % self.metric.step();
        self.floor.fetch_max(floor + short_by, SeqCst);
    }

    pub(crate) fn solution(&self, nodes: u64) -> Solution {
        let best = self.best();
        let floor = self.floor();
        Solution {
            moves: self.frame.moves(&best),
            shortest: floor == self.length(),
            lower_bound: floor as usize,
            nodes,
        }
    }
}
