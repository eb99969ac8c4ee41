//! Solutions with few pushes, for puzzles in which one move slides several tiles of a line.
//!
//! It is a beam search whose levels are pushes, under the guide that shortens single slides.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::beam::guide::{Guide, Slide, Spots};
use crate::beam::weights::Weights;
use crate::construct::Construction;
use crate::frame::Frame;
use crate::grid::{Grid, NO_CELL};
use crate::position::{Path, Position};
use crate::watch::{Halt, Meter};

const NARROWEST: usize = 16;

/// How many pushes a search goes on without meeting a better board.
const PATIENCE: usize = 20;

/// Finds solutions with one search after another, each wider than the last.
pub(crate) struct Pusher<'a> {
    frame: &'a Frame,
    weights: &'a Weights,
    width: usize,
    memory: usize,
    part: usize,
}

impl<'a> Pusher<'a> {
    pub(crate) fn new(frame: &'a Frame, weights: &'a Weights, memory: usize, part: usize) -> Self {
        Self {
            frame,
            weights,
            width: NARROWEST,
            memory,
            part,
        }
    }

    pub(crate) fn next(&mut self, meter: &mut Meter) -> Result<Path, Halt> {
        let mut guide = Guide::new(&self.frame.grid, self.weights);
        guide.vary(self.part as u64);
        let width = self.width;
        self.width = (3 * width).min(self.memory / 4000).max(NARROWEST);
        attempt(self.frame, &guide, width, meter)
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

#[derive(Clone)]
struct Node {
    position: Position,
    spots: Spots,
    score: i32,
    /// The way that the blank last went.
    way: Option<usize>,
    path: Path,
}

impl Node {
    /// Moves the blank one cell, unless it is at the edge.
    fn slide(&mut self, way: usize, grid: &Grid, guide: &Guide) -> bool {
        let blank = self.position.blank();
        let cell = grid.steps(blank)[way];
        if cell != NO_CELL {
            let slide = Slide { blank, way, cell };
            self.score += guide.change(&self.spots, slide);
            guide.slide(&mut self.spots, self.position.tile_at(cell), slide);
            self.position.slide(cell);
            self.path.push(cell);
            self.way = Some(way);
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
    let mut best = Node {
        position: start.clone(),
        spots: guide.spots(start),
        score: 0,
        way: None,
        path: Path::new(),
    };
    let (mut level, mut met, mut idle) = (vec![best.clone()], FxHashSet::default(), 0);
    while idle < PATIENCE {
        // Each is a score, a parent, a way and a number of tiles.
        let mut pushes = Vec::new();
        for (parent, node) in level.iter().enumerate() {
            // Ways 0 and 1 are up and down. Two pushes along one line would be one, or none.
            for way in (0..4).filter(|way| node.way.is_none_or(|last| last / 2 != way / 2)) {
                let mut child = node.clone();
                while child.slide(way, grid, guide) {
                    meter.count(1)?;
                    if child.position.is_solved() {
                        return Ok(child.path);
                    }
                    if met.insert(FxBuildHasher.hash_one(child.position.tiles())) {
                        pushes.push((child.score, parent, way, child.path.len() - node.path.len()));
                    }
                }
            }
        }
        pushes.sort_unstable();
        let make = |&(_, parent, way, tiles): &(i32, usize, usize, usize)| {
            let mut child = level[parent].clone();
            (0..tiles).for_each(|_| _ = child.slide(way, grid, guide));
            child
        };
        level = pushes.iter().take(width).map(make).collect();
        idle += 1;
        if let Some(first) = level.first().filter(|first| first.score < best.score) {
            (best, idle) = (first.clone(), 0);
        }
    }
    Ok(best.path)
}
