//! Solutions with few pushes, for puzzles in which one move slides several tiles of a line.
//!
//! It is a beam search whose levels are pushes, under the guide that shortens single slides.

use crate::beam::guide::{Guide, Slide, Spots};
use crate::beam::weights::Weights;
use crate::beam::{key, key_change};
use crate::construct::Construction;
use crate::frame::Frame;
use crate::grid::{Grid, NO_CELL};
use crate::memory::{filled, reserved};
use crate::position::{Path, Position};
use crate::watch::{Halt, Meter};

const NARROWEST: usize = 16;
const WIDENING: usize = 3;

/// How many pushes a search goes on without meeting a better board.
const PATIENCE: usize = 20;

/// How many boards that were met are remembered, for each board of the width.
const RECENT: usize = 32;

/// Finds solutions with one search after another, each wider than the last or else varied.
pub(crate) struct Pusher<'a> {
    frame: &'a Frame,
    weights: &'a Weights,
    width: usize,
    widest: usize,
    seed: u64,
}

impl<'a> Pusher<'a> {
    pub(crate) fn new(frame: &'a Frame, weights: &'a Weights, memory: usize, part: usize) -> Self {
        // A solution has some five pushes for each cell, and each of those a level.
        let steps = 6 * frame.grid.size.area() * size_of::<Push>();
        let bytes = 2 * size_of::<Node>() + steps + 2 * RECENT * size_of::<u64>();
        Self {
            frame,
            weights,
            width: NARROWEST,
            widest: memory / bytes,
            seed: (part as u64) << 32,
        }
    }

    /// `None` if the system had no room for it.
    pub(crate) fn next(&mut self, meter: &mut Meter) -> Result<Option<Path>, Halt> {
        let (mut guide, width) = (Guide::new(&self.frame.grid, self.weights), self.width);
        self.seed += 1;
        guide.vary(self.seed);
        let found = match attempt(self.frame, &guide, width, meter) {
            Err(Halt::NoRoom) if width > NARROWEST => {
                self.widest = width / 2;
                None
            }
            found => Some(found?),
        };
        self.width = (WIDENING * width).min(self.widest).max(NARROWEST);
        Ok(found)
    }
}

/// Where a search strands a few tiles, a line is finished by rule and it goes on.
fn attempt(frame: &Frame, guide: &Guide, width: usize, meter: &mut Meter) -> Result<Path, Halt> {
    let mut work = Construction::new(&frame.grid, &frame.start);
    while !work.position().is_solved() {
        let open = frame.grid.within(work.open());
        work.follow(&search(&open, guide, work.position(), width, meter)?);
        meter.add(work.finish_more());
    }
    Ok(work.into_path())
}

#[derive(Clone, Copy)]
struct Node {
    spots: Spots,
    key: u64,
    score: i32,
    blank: u8,
}

/// A move from a board of the level above.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Push {
    parent: u32,
    way: u8,
    tiles: u8,
}

impl Node {
    /// Moves the blank one cell, unless it is at the edge.
    fn slide(&mut self, way: u8, grid: &Grid, guide: &Guide) -> bool {
        let (blank, way) = (self.blank, usize::from(way));
        let cell = grid.steps(blank)[way];
        if cell != NO_CELL {
            let (slide, tile) = (Slide { blank, way, cell }, guide.tile_at(&self.spots, cell));
            self.score += guide.change(&self.spots, slide);
            guide.slide(&mut self.spots, tile, slide);
            self.key = self.key.wrapping_add(key_change(tile, cell, blank));
            self.blank = cell;
        }
        cell != NO_CELL
    }
}

/// The way to the goal, or else to the most promising board met.
fn search(
    grid: &Grid,
    guide: &Guide,
    start: &Position,
    width: usize,
    meter: &mut Meter,
) -> Result<Path, Halt> {
    let (mut level, mut next) = (reserved(width)?, reserved(width)?);
    level.push(Node {
        spots: guide.spots(start),
        key: key(grid, start),
        score: 0,
        blank: start.blank(),
    });
    let mut recent = filled(0, (RECENT * width).next_power_of_two())?;
    let mut ranked = reserved(width * usize::from(grid.size.width() + grid.size.height()))?;
    // The best board met leads its level.
    let (mut history, mut best, mut depth) = (Vec::<Vec<Push>>::new(), 0, 0);
    while history.len() < depth + PATIENCE && best != i32::MIN {
        ranked.clear();
        for (parent, node) in (0..).zip(&level) {
            // Ways 0 and 1 are up and down. Two pushes along one line would be one, or none.
            let last = history.last().map(|pushes| pushes[parent as usize].way / 2);
            for way in (0..4).filter(|way| last != Some(way / 2)) {
                let (mut child, mut tiles) = (*node, 0);
                while child.slide(way, grid, guide) {
                    tiles += 1;
                    let place = (child.key >> 32) as usize & (recent.len() - 1);
                    let score = if child.key == 0 {
                        i32::MIN
                    } else {
                        child.score
                    };
                    if std::mem::replace(&mut recent[place], !child.key) != !child.key {
                        ranked.push((score, Push { parent, way, tiles }));
                    }
                }
                meter.count(tiles.into())?;
            }
        }
        if ranked.len() > width {
            ranked.select_nth_unstable(width);
            ranked.truncate(width);
        }
        ranked.sort_unstable();
        let mut pushes = reserved(ranked.len())?;
        next.clear();
        for &(_, push) in &ranked {
            let mut child = level[push.parent as usize];
            (0..push.tiles).for_each(|_| _ = child.slide(push.way, grid, guide));
            next.push(child);
            pushes.push(push);
            meter.count(push.tiles.into())?;
        }
        std::mem::swap(&mut level, &mut next);
        history.push(pushes);
        if let Some(&(score, _)) = ranked.first().filter(|first| first.0 < best) {
            (best, depth) = (score, history.len());
        }
    }
    Ok(path(grid, start.blank(), &history[..depth]))
}

/// The way to the first board of the last level.
fn path(grid: &Grid, mut blank: u8, history: &[Vec<Push>]) -> Path {
    let (mut ways, mut at) = (Vec::new(), 0);
    for pushes in history.iter().rev() {
        let Push { parent, way, tiles } = pushes[at];
        ways.extend(std::iter::repeat_n(usize::from(way), tiles.into()));
        at = parent as usize;
    }
    let step = |way: usize| {
        blank = grid.steps(blank)[way];
        blank
    };
    ways.into_iter().rev().map(step).collect()
}
