//! How a zero-aware table is indexed: its blocks, and what each move does to an entry. None of
//! that depends on which tiles they are, so groups of one size share a layout.

use fifteen_core::Size;
use prefetch_index::prefetch_index;
use rustc_hash::FxHashMap;

use super::block::{Blank, Block, push};
use super::orders::{MOST_TILES, ORDERS, REORDERS, rank};
use crate::grid::{Axis, Grid, members};
use crate::memory::reserved;
use crate::metric::Metric;
use crate::table_cache::Build;
use crate::watch::Halt;

const ORDER_BITS: u32 = 10;
const ORDER: u32 = (1 << ORDER_BITS) - 1;

/// Where a group's tiles and the blank are, as a place in the group's table: a block's number over
/// an order's. As a *step*, it is the block that a move leads to, over the move's reorder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Entry(pub(super) u32);

impl Entry {
    fn new(block: usize, order: u16) -> Self {
        Self((block as u32) << ORDER_BITS | u32::from(order))
    }

    #[inline]
    pub(super) fn block(self) -> usize {
        (self.0 >> ORDER_BITS) as usize
    }

    #[inline]
    pub(super) fn order(self) -> usize {
        (self.0 & ORDER) as usize
    }
}

/// Names a layout.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Shape {
    pub(super) size: Size,
    pub(super) metric: Metric,
    pub(super) tiles: usize,
}

impl Shape {
    /// A little more than the number of blocks.
    pub(super) fn blocks(self) -> usize {
        let (area, sides) = (self.size.area(), self.size.width() + self.size.height());
        let sets = |cells| (0..self.tiles).fold(1, |sets, tile| sets * (cells - tile) / (tile + 1));
        match self.metric {
            // The larger the board, the fewer sets cut it in two.
            Metric::Tile => sets(area) * (area + 2 * self.tiles) / area,
            Metric::Push => sets(area - 1) * usize::from(sides),
        }
    }

    /// How many ways there may be to leave a block.
    fn exits(self) -> usize {
        let (width, height) = (self.size.width(), self.size.height());
        usize::from(match self.metric {
            Metric::Tile => 2 * width * height - width - height,
            Metric::Push => width.max(height),
        })
    }
}

/// The exit by which a move of the blank leaves its block: the border that a tile slides over, or
/// the place in its line at which a push ends.
pub(super) fn exit(grid: &Grid, metric: Metric, from: u8, to: u8) -> u8 {
    let (first, borders_in_rows) = (from.min(to), grid.cells().end - grid.size.height());
    match (metric, grid.axis(from, to)) {
        (Metric::Tile, Axis::Row) => first - grid.place(first).row,
        (Metric::Tile, Axis::Column) => borders_in_rows + first,
        (Metric::Push, Axis::Row) => grid.place(to).column,
        (Metric::Push, Axis::Column) => grid.place(to).row,
    }
}

pub(crate) struct Layout {
    pub(super) grid: Grid,
    pub(super) shape: Shape,
    /// In rising order of their cells.
    pub(super) blocks: Vec<Block>,
    /// By block: a bit for each exit that it has.
    exits: Vec<u64>,
    /// By block, then by exit.
    steps: Vec<Entry>,
}

impl Layout {
    pub(super) fn entry(&self, block: Block, order: &[u8]) -> Entry {
        let first = self.blocks.partition_point(|it| it.cells < block.cells);
        Entry::new(self.find(first, |it| it == block), rank(order))
    }

    fn find(&self, first: usize, is_it: impl Fn(Block) -> bool) -> usize {
        let later = self.blocks[first..].iter().position(|&block| is_it(block));
        first + later.expect("every block is listed")
    }

    pub(super) fn exits(&self, block: usize) -> impl Iterator<Item = u8> {
        let mut exits = self.exits[block];
        std::iter::from_fn(move || {
            let exit = (exits != 0).then(|| exits.trailing_zeros() as u8)?;
            exits &= exits - 1;
            Some(exit)
        })
    }

    pub(super) fn steps(&self) -> Steps<'_> {
        Steps {
            steps: &self.steps,
            exits: self.shape.exits(),
            reorders: &REORDERS.results,
        }
    }
}

/// What every move does to every entry.
#[derive(Clone, Copy)]
pub(super) struct Steps<'a> {
    steps: &'a [Entry],
    exits: usize,
    reorders: &'a [u16],
}

impl Steps<'_> {
    #[inline]
    pub(super) fn prefetch(&self, block: usize, exit: u8) {
        prefetch_index(self.steps, block * self.exits + usize::from(exit));
    }

    #[inline]
    pub(super) fn step(&self, block: usize, exit: u8) -> Entry {
        self.steps[block * self.exits + usize::from(exit)]
    }

    #[inline]
    pub(super) fn after(&self, entry: Entry, exit: u8) -> Entry {
        let step = self.step(entry.block(), exit);
        let order = self.reorders[step.order() * ORDERS + entry.order()];
        Entry(step.0 & !ORDER | u32::from(order))
    }
}

pub(crate) struct LayoutBuilder {
    layout: Option<Layout>,
    /// By a set of cells: the number of its first block.
    firsts: FxHashMap<u32, u32>,
    /// The reorder of a tile that leaves one place in the order and takes another.
    passings: [[u16; MOST_TILES]; MOST_TILES],
}

impl LayoutBuilder {
    const BLOCKS_A_STEP: usize = 2048;

    pub(super) fn new(shape: Shape) -> Result<Self, Halt> {
        let (grid, mut blocks) = (Grid::new(shape.size, 0), reserved(shape.blocks())?);
        let mut firsts = FxHashMap::default();
        firsts.try_reserve(shape.blocks()).or(Err(Halt::NoRoom))?;
        let mut cells: u32 = (1 << shape.tiles) - 1;
        while cells >> shape.size.area() == 0 {
            firsts.insert(cells, blocks.len() as u32);
            Block::list(&grid, shape.metric, cells, &mut blocks);
            // The next number with as many bits set (Gosper).
            let carried = cells + (1 << cells.trailing_zeros());
            cells = carried | (carried ^ cells) >> (cells.trailing_zeros() + 2);
        }
        let passing = |left: usize, taken: usize| {
            let mut order = Vec::from_iter(0..shape.tiles as u8);
            let tile = order.remove(left % shape.tiles);
            order.insert(taken % shape.tiles, tile);
            rank(&order)
        };
        let layout = Layout {
            exits: reserved(blocks.len())?,
            steps: reserved(blocks.len() * shape.exits())?,
            grid,
            shape,
            blocks,
        };
        Ok(Self {
            layout: Some(layout),
            firsts,
            passings: std::array::from_fn(|left| std::array::from_fn(|taken| passing(left, taken))),
        })
    }

    /// Lists the exits of a block in tiles, each with its step.
    fn slides(&self, layout: &Layout, block: Block, mut list: impl FnMut(u8, Entry)) {
        let place = |cells: u32, cell: u8| (cells & ((1 << cell) - 1)).count_ones() as usize;
        for from in members(block.cells.into()) {
            let beside = layout.grid.neighbours(from);
            for to in beside.filter(|to| block.region >> to & 1 != 0) {
                let cells = block.cells ^ (1 << from | 1 << to);
                let first = self.firsts[&cells] as usize;
                let next = layout.find(first, |block| block.region >> from & 1 != 0);
                let reorder = self.passings[place(block.cells, from)][place(cells, to)];
                let exit = exit(&layout.grid, Metric::Tile, from, to);
                list(exit, Entry::new(next, reorder));
            }
        }
    }

    /// The same in pushes.
    fn pushes(&self, layout: &Layout, block: Block, mut list: impl FnMut(u8, Entry)) {
        let (grid, axis) = (&layout.grid, Some(block.axis().crossed()));
        for (exit, cell) in (0..).zip(members(block.region.into())) {
            let mut tiles = Vec::from_iter(members(block.cells.into()));
            push(grid, &mut tiles, block.region.trailing_zeros() as u8, cell);
            let (next, order) = Block::of(grid, tiles, Blank { cell, axis });
            let next = layout.find(self.firsts[&next.cells] as usize, |block| block == next);
            list(exit, Entry::new(next, rank(&order)));
        }
    }
}

impl Build for LayoutBuilder {
    type Key = Shape;
    type Table = Layout;

    fn bytes(shape: &Shape) -> usize {
        let block = size_of::<Block>() + size_of::<u64>() + shape.exits() * size_of::<Entry>();
        shape.blocks() * block
    }

    fn step(&mut self) -> Option<Layout> {
        let mut layout = self.layout.take()?;
        let (done, count) = (layout.exits.len(), layout.blocks.len());
        for block in (done..count).take(Self::BLOCKS_A_STEP) {
            let (mut exits, mut steps) = (0, [Entry::default(); u64::BITS as usize]);
            let list = |exit: u8, step| {
                exits |= 1 << exit;
                steps[usize::from(exit)] = step;
            };
            match layout.shape.metric {
                Metric::Tile => self.slides(&layout, layout.blocks[block], list),
                Metric::Push => self.pushes(&layout, layout.blocks[block], list),
            }
            layout.exits.push(exits);
            layout.steps.extend(&steps[..layout.shape.exits()]);
        }
        self.layout = Some(layout);
        self.layout.take_if(|layout| layout.exits.len() == count)
    }
}
