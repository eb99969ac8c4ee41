//! Spares a depth-first search most of its duplicates (Taylor and Korf, 1993).
//!
//! A *detour* is a walk of the blank that does to the board just what another does, where the other
//! is shorter, or as long and earlier in the order of [`Metric::moves`]. Replacing a detour makes
//! a solution shorter or earlier, so the earliest shortest solution has none, and a search that
//! never completes one still finds it.

use std::ops::Range;

use fifteen_core::Size;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::grid::Grid;
use crate::metric::Metric;
use crate::packed::Packed;
use crate::patterns::edge;
use crate::position::Position;
use crate::table_cache::Build;

/// The cells that the blank has been in, five bits each with the latest lowest, under a leading 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Walk(u128);

impl Walk {
    const EMPTY: Self = Self(1);
    const MOST_MOVES: u32 = 20;

    fn then(self, cell: u8) -> Self {
        Self(self.0 << 5 | u128::from(cell))
    }

    fn cells(self) -> u32 {
        self.0.ilog2() / 5
    }

    fn last(self) -> u8 {
        self.0 as u8 & 31
    }

    fn without_last(self) -> Self {
        Self(self.0 >> 5)
    }

    /// The walk itself, then ever shorter ends of it.
    fn endings(self) -> impl Iterator<Item = Self> {
        let leads = (1..=self.cells()).rev().map(|cells| 1 << (5 * cells));
        leads.map(move |lead| Self(self.0 & (lead - 1) | lead))
    }
}

/// A move that completes no detour.
#[derive(Clone, Copy, Default)]
pub(super) struct Turn {
    /// Where the blank goes, and how far apart the cells on its way are.
    pub(super) cell: u8,
    pub(super) stride: u8,
    pub(super) edge: u8,
    /// Its place among its junction's turns, from the earliest.
    pub(super) rank: u8,
    pub(super) junction: Junction,
}

/// Where the blank is, with as much of its walk as may be the start of a detour. It is the place of
/// its first turn, over how many it has. The default has none.
#[derive(Clone, Copy, Default)]
pub(super) struct Junction(u32);

impl Junction {
    #[inline]
    pub(super) fn first(self) -> usize {
        self.0 as usize / 16
    }

    #[inline]
    pub(super) fn count(self) -> usize {
        self.0 as usize % 16
    }
}

pub(crate) struct Routes {
    /// Each junction's turns, from the latest. Four more at the end let any be read four at a time.
    pub(super) turns: Vec<Turn>,
    /// By the cell that a walk starts in.
    pub(super) starts: Vec<Junction>,
    /// The most turns of a junction.
    pub(super) widest: usize,
}

impl Routes {
    pub(super) fn turns(&self, junction: Junction) -> &[Turn] {
        &self.turns[junction.first()..][..junction.count()]
    }
}

/// Names some routes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Reach {
    pub(super) size: Size,
    pub(super) metric: Metric,
    /// Ever longer walks from a cell are compared until they have come to so many boards.
    pub(super) boards: usize,
}

pub(crate) struct RouteFinder {
    grid: Grid,
    reach: Reach,
    /// By the blank's last two cells, or its one cell twice: each move from there.
    moves: Vec<Vec<Vec<Turn>>>,
    starts: Range<u8>,
    detours: FxHashSet<Walk>,
    /// The boards met from one start, and the longest walks that were first to meet them.
    seen: FxHashSet<Packed>,
    walks: Vec<(Packed, Walk)>,
}

impl RouteFinder {
    pub(crate) fn new(reach: Reach) -> Self {
        let grid = Grid::new(reach.size, 0);
        let moves = |before: u8, blank: u8| {
            let turn = |cell| Turn {
                cell,
                stride: grid.stride(grid.axis(blank, cell)),
                edge: edge(&grid, reach.metric, blank, cell),
                ..Turn::default()
            };
            let cells = reach
                .metric
                .moves(&grid, blank, (before != blank).then_some(before));
            cells.into_iter().map(turn).collect()
        };
        let moves = |before| grid.cells().map(|blank| moves(before, blank)).collect();
        Self {
            moves: grid.cells().map(moves).collect(),
            starts: grid.cells(),
            detours: FxHashSet::default(),
            seen: FxHashSet::default(),
            walks: Vec::new(),
            grid,
            reach,
        }
    }

    fn moves(moves: &[Vec<Vec<Turn>>], walk: Walk) -> &[Turn] {
        let before = if walk.cells() > 1 {
            walk.without_last()
        } else {
            walk
        };
        &moves[usize::from(before.last())][usize::from(walk.last())]
    }

    /// Breadth-first search meets walks in the very order that makes the later one a detour.
    fn lengthen(&mut self) {
        for (board, walk) in std::mem::take(&mut self.walks) {
            for turn in Self::moves(&self.moves, walk) {
                let board = board.pushed(turn.cell, walk.last(), turn.stride);
                let walk = walk.then(turn.cell);
                if !self.seen.insert(board) {
                    self.detours.insert(walk);
                } else if walk.cells() <= Walk::MOST_MOVES {
                    self.walks.push((board, walk));
                }
            }
        }
    }

    /// The walks that have a junction: those of one cell, of one move, and the start of a detour.
    fn openings(&self) -> (Vec<Walk>, FxHashMap<Walk, usize>) {
        let starts = self.grid.cells().map(|cell| Walk::EMPTY.then(cell));
        let moved = |start: Walk| {
            Self::moves(&self.moves, start)
                .iter()
                .map(move |turn| start.then(turn.cell))
        };
        let mut walks: Vec<Walk> = starts.clone().chain(starts.flat_map(moved)).collect();
        let mut places: FxHashMap<Walk, usize> = walks.iter().copied().zip(0..).collect();
        // A detour that ends in a shorter one is caught by that one.
        let is_least = |walk: &&Walk| {
            !walk
                .endings()
                .skip(1)
                .any(|end| self.detours.contains(&end))
        };
        for detour in self.detours.iter().filter(is_least) {
            let mut walk = detour.without_last();
            while !places.contains_key(&walk) {
                places.insert(walk, walks.len());
                walks.push(walk);
                walk = walk.without_last();
            }
        }
        (walks, places)
    }

    fn routes(&self) -> Routes {
        let (walks, places) = self.openings();
        let (mut turns, mut junctions) = (Vec::new(), Vec::new());
        for walk in walks {
            let first = turns.len();
            for &turn in Self::moves(&self.moves, walk) {
                let endings = || walk.then(turn.cell).endings();
                if !endings().any(|end| self.detours.contains(&end)) {
                    let next = endings().find_map(|end| places.get(&end).copied());
                    let rank = (turns.len() - first) as u8;
                    turns.push((
                        Turn { rank, ..turn },
                        next.expect("each move has a junction"),
                    ));
                }
            }
            turns[first..].reverse();
            junctions.push(Junction((first * 16 + turns.len() - first) as u32));
        }
        let linked = turns.into_iter().map(|(turn, next)| Turn {
            junction: junctions[next],
            ..turn
        });
        Routes {
            turns: linked.chain([Turn::default(); 4]).collect(),
            starts: junctions[..self.grid.size.area()].to_vec(),
            widest: junctions
                .iter()
                .map(|junction| junction.count())
                .max()
                .unwrap_or(1),
        }
    }
}

impl Build for RouteFinder {
    type Key = Reach;
    type Table = Routes;

    fn bytes(reach: &Reach) -> usize {
        reach.boards * reach.size.area()
    }

    fn step(&mut self) -> Option<Routes> {
        if self.walks.is_empty() || self.seen.len() >= self.reach.boards {
            let Some(start) = self.starts.next() else {
                return Some(self.routes());
            };
            let board = Packed::new(&Position::new(&Vec::from_iter(self.grid.cells()), start));
            self.seen.clear();
            self.seen.insert(board);
            self.walks = vec![(board, Walk::EMPTY.then(start))];
        }
        self.lengthen();
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shunning_detours_loses_no_board_and_repeats_none_within_their_reach() {
        const BOARDS: usize = 3000;
        for (width, height, metric) in [
            (4, 4, Metric::Tile),
            (5, 5, Metric::Tile),
            (2, 8, Metric::Tile),
            (4, 4, Metric::Push),
            (3, 5, Metric::Push),
            (2, 8, Metric::Push),
        ] {
            let size = Size::new(width, height).unwrap();
            let mut finder = RouteFinder::new(Reach {
                size,
                metric,
                boards: BOARDS,
            });
            let routes = std::iter::repeat_with(|| finder.step())
                .flatten()
                .next()
                .unwrap();
            let grid = &Grid::new(size, 0);
            for start in [0, 1, 5] {
                let board = Packed::new(&Position::new(&Vec::from_iter(grid.cells()), start));
                let (mut every, mut fringe) = (FxHashSet::from_iter([board]), vec![(board, start)]);
                let mut walks = vec![(board, start, routes.starts[usize::from(start)])];
                while every.len() < 20 * BOARDS {
                    let is_within_reach = every.len() < BOARDS;
                    let next = |(board, blank): (Packed, u8)| {
                        let stride = move |cell| grid.stride(grid.axis(blank, cell));
                        let cells = metric.moves(grid, blank, None).into_iter();
                        cells.map(move |cell| (board.pushed(cell, blank, stride(cell)), cell))
                    };
                    fringe = fringe
                        .into_iter()
                        .flat_map(next)
                        .filter(|next| every.insert(next.0))
                        .collect();
                    let further = |(board, blank, junction): (Packed, u8, Junction)| {
                        let turns = routes.turns(junction).iter();
                        turns.map(move |turn| {
                            (
                                board.pushed(turn.cell, blank, turn.stride),
                                turn.cell,
                                turn.junction,
                            )
                        })
                    };
                    walks = walks.into_iter().flat_map(further).collect();
                    let reached: FxHashSet<_> = walks.iter().map(|walk| walk.0).collect();
                    assert!(fringe.iter().all(|(board, _)| reached.contains(board)));
                    assert!(
                        walks.len() == fringe.len() || !is_within_reach,
                        "{size:?} {metric:?}"
                    );
                }
            }
        }
    }
}
