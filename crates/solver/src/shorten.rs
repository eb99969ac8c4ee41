//! Shortens a solution with one beam search after another.
//!
//! The searches get wider until they fill the memory or the time. After that they go over one
//! stretch of the solution after another, from either end.

use std::ops::Range;

use crate::beam::Beam;
use crate::beam::guide::Guide;
use crate::beam::weights::Weights;
use crate::construct::Construction;
use crate::frame::Frame;
use crate::pace::Pace;
use crate::position::Path;
use crate::stretch::Stretch;
use crate::watch::{Halt, Meter};

const NARROWEST: usize = 16;
const WIDENING: usize = 3;

/// Once the time allows less than this many times the next width, a search may take all of it.
const LEAP: usize = 24;

/// How many slides a search goes on without meeting a better board.
const PATIENCE: usize = 40;

/// The stretches that full-width searches take in turn, in tenths from the end where they start.
const STRETCHES: [Range<usize>; 7] = [0..10, 3..10, 3..10, 0..10, 2..8, 5..10, 5..10];

/// Whether a search must leave time for a proof.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Time {
    Shared,
    All,
}

pub(crate) struct Shortener<'a> {
    frame: &'a Frame,
    weights: &'a Weights,
    memory: usize,
    /// Its place among the threads on the puzzle.
    part: usize,
    pace: Pace,
    /// Of the next search, if the memory and the time allow.
    width: usize,
    /// How many searches have been as wide as they allow.
    full: usize,
    /// How many searches have left time for a proof.
    shared: usize,
}

impl<'a> Shortener<'a> {
    pub(crate) fn new(frame: &'a Frame, weights: &'a Weights, memory: usize, part: usize) -> Self {
        Self {
            frame,
            weights,
            memory,
            part,
            pace: Pace::default(),
            width: NARROWEST,
            full: 0,
            shared: 0,
        }
    }

    /// Runs the next search, and gives a solution if it finds one shorter than `best`.
    pub(crate) fn next(
        &mut self,
        best: &[u8],
        time: Time,
        meter: &mut Meter,
    ) -> Result<Option<Path>, Halt> {
        let stretch = self.stretch(best, time);
        self.shared += usize::from(time == Time::Shared);
        let mut guide = Guide::new(&stretch.grid, self.weights);
        // The first two parts differ by their direction alone.
        if self.part > 1 || self.full > 0 {
            guide.vary((self.part as u64).rotate_left(32) ^ self.full as u64);
        }
        self.pace.resume(meter.time_left());
        let room = self.room(&stretch, time);

        let mut work = Construction::new(&stretch.grid, &stretch.start);
        while !work.position().is_solved() && work.len() + 2 < stretch.len() {
            let open = stretch.grid.within(work.open());
            let longest = stretch.len() - 2 - work.len();
            let beam = Beam::new(&open, &guide, work.position(), room);
            match beam.and_then(|beam| self.search(beam, longest, meter)) {
                // The system has less memory than the plan, so the next search gets less.
                Err(Halt::NoRoom) if room > NARROWEST => {
                    self.memory = self.memory.min(Beam::bytes(&open, stretch.len()) * room) / 3 * 2;
                    return Ok(None);
                }
                path => work.follow(&path?),
            }
            // A narrow beam can strand a few tiles far apart. Finishing a line by rule gets it
            // going again, on a smaller board.
            meter.add(work.finish_more());
        }
        let shorter = work.position().is_solved() && work.len() < stretch.len();
        Ok(shorter.then(|| stretch.replaced(work.into_path())))
    }

    fn stretch<'p>(&self, best: &'p [u8], time: Time) -> Stretch<'p> {
        // A proof is cheapest with a shortest answer in hand, and each end misses different ones.
        let turns = match (self.full, time) {
            (0, Time::Shared) => self.shared,
            (full, _) => full,
        };
        let backwards = self.part % 2 != turns % 2;
        let Range { start, end } = STRETCHES[self.full % STRETCHES.len()];
        let tenths = if backwards {
            [10 - end, 10 - start]
        } else {
            [start, end]
        };
        let [start, end] = tenths.map(|tenths| best.len() * tenths / 10);
        Stretch::new(
            &self.frame.grid,
            &self.frame.start,
            best,
            start..end,
            backwards,
        )
    }

    /// How wide the next search may get.
    fn room(&mut self, stretch: &Stretch, time: Time) -> usize {
        let in_time = self.pace.width(stretch.len());
        let in_memory = self.memory / Beam::bytes(&stretch.grid, stretch.len());
        let leaps = time == Time::All && in_time / LEAP < self.width.min(in_memory);
        // A search may turn out faster than the last, and should have room to use that.
        let wanted = if leaps {
            in_time.saturating_mul(2)
        } else {
            self.width
        };
        self.full += usize::from(leaps || wanted >= in_memory);
        let room = wanted.min(in_memory).max(NARROWEST);
        self.width = room * WIDENING;
        room
    }

    /// The way, in at most `longest` slides, to the goal or else to the most promising board met.
    fn search(&mut self, mut beam: Beam, longest: usize, meter: &mut Meter) -> Result<Path, Halt> {
        while !beam.best().is_goal() && beam.depth() < longest.min(beam.best().depth + PATIENCE) {
            beam.advance(
                self.pace.width(longest - beam.depth()).max(NARROWEST),
                meter,
            )?;
            self.pace.level(beam.scores().len(), meter.time_left());
        }
        Ok(beam.path())
    }
}
