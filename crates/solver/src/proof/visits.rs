//! Catches duplicates that are too far apart for the routes to know of.
//!
//! If a board was reached by a shorter way, or by an earlier one as long, the way to this node is
//! not the start of the earliest shortest solution. That holds whatever became of the other way, so
//! what one round has noted serves the next.

use std::hash::BuildHasher;

use prefetch_index::prefetch_index;
use rustc_hash::FxBuildHasher;

use super::node::{Node, Trail};
use crate::memory::filled;
use crate::packed::Packed;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Visit(Packed, Trail);

/// Some boards, each with the least way to it that was met. A clash forgets the older board.
pub(crate) struct Visits {
    visits: Vec<Visit>,
    most: usize,
    asked: usize,
    /// The stage of the proof that noted them.
    stage: usize,
}

impl Visits {
    const NONE: Visit = Visit(Packed::NONE, Trail::NONE);

    /// It grows with its use, to about so many bytes.
    pub(crate) fn new(bytes: usize) -> Self {
        Self {
            visits: vec![Self::NONE; 1 << 9],
            most: bytes / size_of::<Visit>(),
            asked: 0,
            stage: 0,
        }
    }

    /// Forgets what another stage noted, since each ranks a junction's turns in its own way.
    pub(super) fn enter(&mut self, stage: usize) {
        if std::mem::replace(&mut self.stage, stage) != stage {
            self.visits.fill(Self::NONE);
        }
    }

    /// Starts afresh with four times the room, if it has been filled twice over.
    pub(super) fn grow(&mut self) {
        let room = 4 * self.visits.len();
        if self.asked > room / 2 && room <= self.most {
            match filled(Self::NONE, room) {
                Ok(visits) => self.visits = visits,
                Err(_) => self.most = 0,
            }
        }
    }

    /// Sends for a board's place.
    #[inline]
    pub(super) fn place(&self, board: Packed) -> usize {
        let place = FxBuildHasher.hash_one(board) as usize & (self.visits.len() - 1);
        prefetch_index(&self.visits, place);
        place
    }

    /// Notes a node, and tells whether its board has a lesser way.
    #[inline]
    pub(super) fn is_repeat(&mut self, place: usize, node: &Node) -> bool {
        let Visit(board, trail) = &mut self.visits[place];
        let is_repeat = (*board == node.board) & (*trail < node.trail);
        *trail = std::hint::select_unpredictable(is_repeat, *trail, node.trail);
        *board = node.board;
        self.asked = self.asked.saturating_add(1);
        is_repeat
    }
}
