//! One zero-aware table, at one bit an entry (Clausecker and Reinefeld, 2019).
//!
//! A move changes an entry's distance by exactly one. So a search that knows the distance before
//! a move needs only the twos bit of the new distance to tell up from down.

use std::sync::Arc;

use prefetch_index::prefetch_index;

use super::block::Block;
use super::layout::{Entry, Layout, Shape, Steps};
use super::order_set::OrderSet;
use super::orders::REORDERS;
use super::pattern::Key;
use crate::memory::{filled, reserved};
use crate::table_cache::Build;
use crate::watch::Halt;

/// How many words hold a bit for each of the 720 orders of six tiles.
const WORDS: usize = 12;

/// An entry, under the last two bits of its distance.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reading(u32);

impl Reading {
    const ONE: u32 = 1 << 30;

    #[inline]
    fn entry(self) -> Entry {
        Entry(self.0 % Self::ONE)
    }
}

/// Follows moves in a table. That takes three stages, and each sends for what the next will read.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    steps: Steps<'a>,
    twos: &'a [u64],
}

impl Reader<'_> {
    #[inline]
    fn word(entry: Entry) -> usize {
        entry.block() * WORDS + entry.order() / 64
    }

    #[inline]
    pub(crate) fn aim(&self, before: Reading, exit: u8) {
        self.steps.prefetch(before.entry().block(), exit);
    }

    /// The reading after a move, if it is a move away from the goal.
    #[inline]
    pub(crate) fn guess(&self, before: Reading, exit: u8) -> Reading {
        let entry = self.steps.after(before.entry(), exit);
        prefetch_index(self.twos, Self::word(entry));
        Reading((before.0 - before.entry().0).wrapping_add(Reading::ONE) | entry.0)
    }

    /// The true reading, and whether the guess was right.
    #[inline]
    pub(crate) fn check(&self, guess: Reading) -> (Reading, bool) {
        let entry = guess.entry();
        let twos = (self.twos[Self::word(entry)] >> (entry.order() % 64)) as u32;
        let wrong = (twos << 31 ^ guess.0) & 1 << 31;
        (Reading(guess.0 ^ wrong), wrong == 0)
    }

    /// The reading after a move, and whether it is further from the goal.
    #[inline]
    pub(crate) fn after(&self, before: Reading, exit: u8) -> (Reading, bool) {
        self.check(self.guess(before, exit))
    }
}

pub(crate) struct ZeroAwareTable {
    pub(super) layout: Arc<Layout>,
    /// The twos bit of every entry's distance, block by block.
    twos: Vec<u64>,
    goal: Entry,
}

impl ZeroAwareTable {
    pub(super) fn bytes(shape: Shape) -> usize {
        shape.blocks() * size_of::<[u64; WORDS]>()
    }

    pub(super) fn reader(&self) -> Reader<'_> {
        Reader {
            steps: self.layout.steps(),
            twos: &self.twos,
        }
    }

    /// An entry's reading, and its whole distance, found by walking downhill to the goal.
    pub(super) fn read(&self, entry: Entry) -> (Reading, u32) {
        let (layout, reader) = (&*self.layout, self.reader());
        let is_odd =
            |entry: Entry| layout.blocks[entry.block()].is_odd(&layout.grid, layout.shape.metric);
        let ones = Reading::ONE * u32::from(is_odd(entry) != is_odd(self.goal));
        let (start, _) = reader.check(Reading(ones | entry.0));
        let (mut reading, mut distance) = (start, 0);
        while reading.entry() != self.goal {
            (reading, _) = layout
                .exits(reading.entry().block())
                .map(|exit| reader.after(reading, exit))
                .find(|&(_, rises)| !rises)
                .expect("every entry but the goal has a nearer neighbour");
            distance += 1;
        }
        (start, distance)
    }
}

/// What a builder knows of a block.
#[derive(Clone, Default)]
struct Orders {
    seen: OrderSet,
    /// Those next to the entries of the last distance. Even and odd distances never share a block,
    /// so this serves both the round that is being read and the one that is being written.
    reached: OrderSet,
}

/// A breadth-first search outward from the goal that moves all of a block's orders at once.
pub(crate) struct ZeroAwareBuilder {
    layout: Arc<Layout>,
    goal: Entry,
    twos: Vec<u64>,
    /// One array, since an allocator hands back only the largest. Two would leave holes between tables.
    blocks: Vec<Orders>,
    /// The blocks with something in `reached`, for this round and for the next.
    due: Vec<u32>,
    due_next: Vec<bool>,
    distance: u8,
}

impl ZeroAwareBuilder {
    const BLOCKS_A_STEP: usize = 4096;

    /// The goal is the first order of a block.
    pub(super) fn new(layout: Arc<Layout>, goal: Block) -> Result<Self, Halt> {
        let (goal, blocks) = (layout.entry(goal, &[]), layout.blocks.len());
        let mut builder = Self {
            layout,
            goal,
            twos: filled(0, blocks * WORDS)?,
            blocks: filled(Orders::default(), blocks)?,
            due: reserved(blocks)?,
            due_next: filled(false, blocks)?,
            distance: 0,
        };
        builder.blocks[goal.block()].reached = OrderSet::of(0);
        builder.due.push(goal.block() as u32);
        Ok(builder)
    }

    /// The bytes that it holds beside its table.
    pub(super) fn scratch(shape: Shape) -> usize {
        shape.blocks() * size_of::<Orders>()
    }

    /// Gives this round's distance to the block's newly reached orders, and returns them.
    fn settle(&mut self, block: usize) -> Option<OrderSet> {
        let fresh =
            std::mem::take(&mut self.blocks[block].reached).without(&self.blocks[block].seen);
        if fresh.is_empty() {
            return None;
        }
        self.blocks[block].seen.add(&fresh);
        if self.distance & 2 != 0 {
            let twos = &mut self.twos[block * WORDS..];
            for (twos, fresh) in twos.iter_mut().zip(fresh.bits::<WORDS>()) {
                *twos |= fresh;
            }
        }
        Some(fresh)
    }

    fn spread(&mut self, block: usize, fresh: &OrderSet) {
        let (steps, exchanges) = (self.layout.steps(), &REORDERS.exchanges);
        for exit in self.layout.exits(block) {
            let next = steps.step(block, exit).block();
            self.blocks[next].reached.prefetch();
            self.due_next[next] = true;
        }
        for exit in self.layout.exits(block) {
            let step = steps.step(block, exit);
            if step.order() == 0 {
                self.blocks[step.block()].reached.add(fresh);
            } else {
                let mut after = *fresh;
                for &place in &exchanges[step.order()] {
                    after.exchange(place.into());
                }
                self.blocks[step.block()].reached.add(&after);
            }
        }
    }
}

impl Build for ZeroAwareBuilder {
    type Key = Key;
    type Table = ZeroAwareTable;

    fn bytes((shape, _): &Self::Key) -> usize {
        ZeroAwareTable::bytes(*shape)
    }

    fn step(&mut self) -> Option<ZeroAwareTable> {
        for _ in 0..Self::BLOCKS_A_STEP {
            let Some(block) = self.due.pop() else { break };
            if let Some(&next) = self.due.last() {
                self.blocks[next as usize].reached.prefetch();
                self.blocks[next as usize].seen.prefetch();
            }
            if let Some(fresh) = self.settle(block as usize) {
                self.spread(block as usize, &fresh);
            }
        }
        if self.due.is_empty() {
            self.distance += 1;
            let blocks = self.due_next.iter_mut().zip(0..);
            self.due
                .extend(blocks.filter_map(|(due, block)| std::mem::take(due).then_some(block)));
        }
        self.due.is_empty().then(|| ZeroAwareTable {
            layout: self.layout.clone(),
            goal: self.goal,
            twos: std::mem::take(&mut self.twos),
        })
    }
}
