//! Beam search: breadth first, but keeping only the most promising boards of each depth.

pub(crate) mod guide;
mod heading;
pub(crate) mod weights;

use prefetch_index::prefetch_index;

use self::guide::{Guide, Slide, Spots};
use crate::grid::{Grid, NO_CELL, members};
use crate::memory::{filled, reserved};
use crate::position::{Path, Position};
use crate::watch::{Halt, Meter};

/// How many low bits of a rank come from the board's key, to break ties evenly.
const TIE_BITS: u32 = 6;

/// The rank of a slide that is not possible, or that leads to a board already met.
const NO_RANK: i32 = i32::MAX;

/// The goal's score, which is below all others.
const GOAL: i32 = i32::MIN >> TIE_BITS;

/// How many boards are looked at, at most, to find the worst rank that a level keeps.
const SAMPLE: usize = 4096;

/// Boards are kept in the order of their paths, so those that are reached twice are mostly close
/// together, and a table of this many stays in the processor's cache.
const MOST_RECENT: usize = 1 << 14;

/// How many boards have their children chosen together: a bit each in a word of the history.
const WORD: usize = 16;

/// The most slides from those children.
const CHILDREN: usize = WORD * 4 * 4;

#[derive(Clone, Copy)]
struct Node {
    key: u64,
    score: i32,
    /// Of its slide in each direction. Lower is better.
    ranks: [i32; 4],
    blank: u8,
    /// Where the blank came from.
    back: u8,
}

/// A slide that is being ranked.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Child {
    parent: u8,
    way: u8,
    cell: u8,
    /// The low bits of its rank, or else [`Child::GOAL`].
    tie: u8,
}

impl Child {
    const GOAL: u8 = u8::MAX;
}

/// The boards of one depth.
#[derive(Default)]
struct Level {
    nodes: Vec<Node>,
    /// Each node's [`Spots`], overlapping.
    boards: Vec<u8>,
}

impl Level {
    /// Sends for a word's boards. A wide level has left the processor's cache by its turn.
    #[inline(always)]
    fn prefetch(&self, word: usize, bytes: usize) {
        const LINE: usize = 64;
        for at in (0..WORD).step_by(LINE / size_of::<Node>()) {
            prefetch_index(&self.nodes, word * WORD + at);
        }
        for at in (0..WORD * bytes).step_by(LINE) {
            prefetch_index(&self.boards, word * WORD * bytes + at);
        }
    }

    #[inline(always)]
    fn board(&self, at: usize, bytes: usize) -> &Spots {
        self.boards[at * bytes..]
            .first_chunk()
            .expect("the level has room")
    }
}

/// A board that a search has kept.
#[derive(Clone, Copy, Default)]
pub(crate) struct Found {
    pub(crate) depth: usize,
    /// Its place in its level.
    pub(crate) at: usize,
    /// Less the start's.
    pub(crate) score: i32,
}

impl Found {
    pub(crate) fn is_goal(self) -> bool {
        self.score == GOAL
    }
}

pub(crate) struct Beam<'a> {
    grid: &'a Grid,
    guide: &'a Guide<'a>,
    start: u8,
    /// The most boards in a level.
    room: usize,
    level: Level,
    spare: Level,
    /// Part of the keys of boards that were met. A clash forgets one, which only wastes a place.
    recent: Vec<u32>,
    sample: Vec<i32>,
    children: Box<[Child; CHILDREN]>,
    /// For each depth and node, a bit for each direction whose child was kept. Children keep their
    /// parents' order, so this is enough to trace any node back.
    history: Vec<Vec<u64>>,
    best: Found,
}

impl<'a> Beam<'a> {
    /// The bytes that a search for a solution of this length holds, for each board of its width.
    pub(crate) fn bytes(grid: &Grid, length: usize) -> usize {
        2 * (size_of::<Node>() + Guide::board_bytes(grid)) + length / 2
    }

    /// A search that can be up to `room` boards wide, from a position that is not solved.
    pub(crate) fn new(
        grid: &'a Grid,
        guide: &'a Guide,
        start: &Position,
        room: usize,
    ) -> Result<Self, Halt> {
        let level = || -> Result<Level, Halt> {
            Ok(Level {
                nodes: reserved(room)?,
                boards: filled(0, room * Guide::board_bytes(grid) + size_of::<Spots>())?,
            })
        };
        let mut beam = Self {
            grid,
            guide,
            start: start.blank(),
            room,
            level: Level::default(),
            spare: level()?,
            recent: vec![0; (room * 32).next_power_of_two().min(MOST_RECENT)],
            sample: Vec::new(),
            children: Box::new([Child::default(); CHILDREN]),
            history: Vec::new(),
            best: Found::default(),
        };

        let mut first = level()?;
        first.nodes.push(Node {
            key: key(grid, start),
            score: 0,
            ranks: [NO_RANK; 4],
            blank: start.blank(),
            back: NO_CELL,
        });
        first.boards[..size_of::<Spots>()].copy_from_slice(&guide.spots(start));
        beam.rank_slides(&mut first, 0);
        beam.level = first;
        Ok(beam)
    }

    pub(crate) fn depth(&self) -> usize {
        self.history.len()
    }

    /// The goal, or else the most promising board met.
    pub(crate) fn best(&self) -> Found {
        self.best
    }

    /// The score of each board of the deepest level.
    pub(crate) fn scores(&self) -> impl ExactSizeIterator<Item = i32> {
        self.level.nodes.iter().map(|node| node.score)
    }

    /// Goes one slide deeper, and keeps about `width` boards.
    pub(crate) fn advance(&mut self, width: usize, meter: &mut Meter) -> Result<(), Halt> {
        // The sample's error must not fill the level, which would shut out the last parents.
        let worst = self.worst_rank(width.min(self.room - self.room / 32));
        let level = std::mem::take(&mut self.level);
        let mut next = std::mem::take(&mut self.spare);
        next.nodes.clear();
        let mut history = reserved(level.nodes.len().div_ceil(WORD))?;
        for (word, parents) in level.nodes.chunks(WORD).enumerate() {
            let mut kept = parents.iter().rfold(0, |kept, parent| {
                kept << 4 | u64::from(ways(parent.ranks.map(|rank| rank <= worst)))
            });
            let (mut waiting, first) = (kept, next.nodes.len());
            while waiting != 0 && next.nodes.len() < self.room {
                let bit = waiting.trailing_zeros() as usize;
                waiting &= waiting - 1;
                self.keep(&level, word * WORD + bit / 4, bit % 4, &mut next);
            }
            kept ^= waiting;
            history.push(kept);
            level.prefetch(word + 1, Guide::board_bytes(self.grid));
            meter.count(self.rank_slides(&mut next, first) as u64)?;
        }
        self.history.push(history);
        (self.level, self.spare) = (next, level);
        Ok(())
    }

    fn worst_rank(&mut self, width: usize) -> i32 {
        let nodes = &self.level.nodes;
        let sampled = nodes.iter().step_by(nodes.len().div_ceil(SAMPLE).max(1));
        let wanted =
            (width as u64 * sampled.len() as u64 / nodes.len().max(1) as u64).max(1) as usize;
        self.sample.clear();
        self.sample.extend(sampled.flat_map(|node| node.ranks));
        if wanted >= self.sample.len() {
            return NO_RANK - 1;
        }
        (NO_RANK - 1).min(*self.sample.select_nth_unstable(wanted - 1).1)
    }

    /// Puts a child of one level in the next.
    #[inline(always)]
    fn keep(&mut self, level: &Level, parent: usize, way: usize, next: &mut Level) {
        let (bytes, at) = (Guide::board_bytes(self.grid), next.nodes.len());
        let (board, parent) = (level.board(parent, bytes), &level.nodes[parent]);
        let spots: &mut Spots = next.boards[at * bytes..]
            .first_chunk_mut()
            .expect("the level has room");
        spots[..bytes].copy_from_slice(&board[..bytes]);
        let (blank, cell) = (parent.blank, self.grid.steps(parent.blank)[way]);
        let tile = self.guide.tile_at(board, cell);
        self.guide.slide(spots, tile, Slide { blank, way, cell });
        let score = parent.ranks[way] >> TIE_BITS;
        next.nodes.push(Node {
            key: parent.key.wrapping_add(key_change(tile, cell, blank)),
            score,
            ranks: [NO_RANK; 4],
            blank: cell,
            back: blank,
        });
        if score < self.best.score {
            let depth = self.depth() + 1;
            self.best = Found { depth, at, score };
        }
    }

    /// Ranks and counts the slides that lead to new boards, from a level's nodes from `first` on.
    /// Each stage is a loop with no branch to guess, so the processor overlaps their look-ups.
    fn rank_slides(&mut self, level: &mut Level, first: usize) -> usize {
        let (grid, guide, bytes) = (self.grid, self.guide, Guide::board_bytes(self.grid));
        let (children, mut count) = (&mut *self.children, 0);
        for (at, node) in level.nodes[first..].iter().enumerate() {
            for (way, cell) in (0..).zip(grid.steps(node.blank)) {
                let child = &mut children[count % CHILDREN];
                (child.parent, child.way, child.cell) = (at as u8, way, cell);
                count += usize::from((cell != NO_CELL) & (cell != node.back));
            }
        }

        let (recent, mut fresh) = (&mut *self.recent, 0);
        for at in 0..count {
            let mut child = children[at % CHILDREN];
            let parent = first + usize::from(child.parent);
            let tile = guide.tile_at(level.board(parent, bytes), child.cell);
            let Node { key, blank, .. } = level.nodes[parent];
            let key = key.wrapping_add(key_change(tile, child.cell, blank));
            let (place, mark) = ((key >> 32) as usize & (recent.len() - 1), !key as u32);
            child.tie = if key == 0 {
                Child::GOAL
            } else {
                (key >> (64 - TIE_BITS)) as u8
            };
            children[fresh % CHILDREN] = child;
            fresh += usize::from(std::mem::replace(&mut recent[place], mark) != mark);
        }

        for child in &children[..fresh] {
            let parent = first + usize::from(child.parent);
            let Node { score, blank, .. } = level.nodes[parent];
            let (way, cell) = (usize::from(child.way) % 4, child.cell);
            let score =
                score + guide.change(level.board(parent, bytes), Slide { blank, way, cell });
            level.nodes[parent].ranks[way] = match child.tie {
                Child::GOAL => GOAL << TIE_BITS,
                tie => score << TIE_BITS | i32::from(tie),
            };
        }
        fresh
    }

    /// For a board's place at a depth: its parent's place in the level above, and the blank's way.
    pub(crate) fn parent(&self, depth: usize, mut at: usize) -> (usize, usize) {
        let (history, mut word) = (&self.history[depth - 1], 0);
        while at >= history[word].count_ones() as usize {
            at -= history[word].count_ones() as usize;
            word += 1;
        }
        let bit = members(history[word].into()).nth(at);
        let bit = usize::from(bit.expect("the word has that many bits"));
        (word * WORD + bit / 4, bit % 4)
    }

    /// The path to the goal, or else to the most promising board met.
    pub(crate) fn path(&self) -> Path {
        let (mut ways, mut at) = (vec![0; self.best.depth], self.best.at);
        for (above, way) in ways.iter_mut().enumerate().rev() {
            (at, *way) = self.parent(above + 1, at);
        }
        let mut blank = self.start;
        let step = |way: usize| {
            blank = self.grid.steps(blank)[way];
            blank
        };
        ways.into_iter().map(step).collect()
    }
}

/// A bit for each direction.
#[inline(always)]
fn ways(chosen: [bool; 4]) -> u8 {
    chosen
        .iter()
        .rfold(0, |bits, &way| bits << 1 | u8::from(way))
}

/// The sum of a number for each tile and its cell. The goal's is 0.
pub(crate) fn key(grid: &Grid, position: &Position) -> u64 {
    let away = |tile| key_change(tile, tile, position.cell_of(tile));
    grid.tiles().map(away).fold(0, u64::wrapping_add)
}

/// How a tile's move changes a board's key.
#[inline(always)]
pub(crate) fn key_change(tile: u8, from: u8, to: u8) -> u64 {
    let cell = |cell: u8| SCATTERED[usize::from(cell)];
    SCATTERED[usize::from(!tile)].wrapping_mul(cell(to).wrapping_sub(cell(from)))
}

/// Numbers with no pattern: for cells from the start, and for tiles from the end.
static SCATTERED: [u64; 256] = {
    let (mut numbers, mut at) = ([0; 256], 0);
    while at < numbers.len() {
        let mixed = (at as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        numbers[at] = mixed ^ mixed >> 27;
        at += 1;
    }
    numbers
};
