//! How a caller follows and stops a search.

use std::time::Duration;

use crate::solution::Solution;

/// Follows a search and says when it should stop. Any `FnMut(u64) -> bool` is one.
pub trait Watcher {
    /// Asked every few milliseconds at most, also while tables are built, with the number of
    /// boards generated so far. After the first `true` it is not asked again.
    fn should_stop(&mut self, nodes: u64) -> bool;

    /// Told by [`Solver::auto`](crate::Solver::auto) of its first solution, of each shorter one,
    /// and of each rise of the [lower bound](Solution::lower_bound), up to the proof.
    fn improved(&mut self, _best: &Solution) {}

    /// How long it is until [`should_stop`](Self::should_stop) will say so, if that is known.
    ///
    /// [`Solver::auto`](crate::Solver::auto) then fits its widest search to the time, which gives
    /// shorter answers on large boards. They also come to depend on the machine's speed.
    fn time_left(&mut self) -> Option<Duration> {
        None
    }
}

impl<F: FnMut(u64) -> bool> Watcher for F {
    fn should_stop(&mut self, nodes: u64) -> bool {
        self(nodes)
    }
}

/// Why some work was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The watcher said to stop.
    Stopped,
    /// The system has no memory for it.
    NoRoom,
}

/// Counts a search's nodes, and asks its watcher now and then.
pub(crate) struct Meter<'a> {
    watcher: &'a mut dyn Watcher,
    nodes: u64,
    next_poll: u64,
}

impl<'a> Meter<'a> {
    /// About a millisecond of the slowest search.
    const NODES_BETWEEN_POLLS: u64 = 2048;

    pub(crate) fn new(watcher: &'a mut dyn Watcher) -> Self {
        Self {
            watcher,
            nodes: 0,
            next_poll: 0,
        }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts nodes of work that cannot be stopped.
    pub(crate) fn add(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    #[inline]
    pub(crate) fn count(&mut self, nodes: u64) -> Result<(), Halt> {
        self.nodes += nodes;
        if self.nodes < self.next_poll {
            return Ok(());
        }
        self.poll()
    }

    pub(crate) fn poll(&mut self) -> Result<(), Halt> {
        self.next_poll = self.nodes + Self::NODES_BETWEEN_POLLS;
        if self.watcher.should_stop(self.nodes) {
            return Err(Halt::Stopped);
        }
        Ok(())
    }

    pub(crate) fn time_left(&mut self) -> Option<Duration> {
        self.watcher.time_left()
    }
}
