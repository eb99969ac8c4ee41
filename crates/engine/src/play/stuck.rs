//! Noticing a player who is getting nowhere.

use fifteen_core::{Game, Puzzle};

/// So many moves with no new tile placed is being stuck.
const STUCK_MOVES: usize = 25;

#[derive(Debug)]
pub(super) struct Stuck {
    most_placed: usize,
    moves_since: usize,
    offer: Offer,
}

/// The tutor is offered once in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Offer {
    NotYet,
    Open,
    Closed,
}

impl Stuck {
    /// An offer that the moves so far have earned has been made already.
    pub(super) fn new(game: &Game) -> Self {
        let mut position = game.start().clone();
        let mut stuck = Self {
            most_placed: placed(&position),
            moves_since: 0,
            offer: Offer::NotYet,
        };
        for &slide in game.slides().iter() {
            position.slide(slide);
            if stuck.follow(&position, 1) {
                stuck.close();
                break;
            }
        }
        stuck
    }

    /// Takes in some moves, and says whether the offer has just opened.
    pub(super) fn follow(&mut self, position: &Puzzle, moves: usize) -> bool {
        self.moves_since += moves;
        if placed(position) > self.most_placed {
            (self.most_placed, self.moves_since) = (placed(position), 0);
            if self.is_offering() {
                self.close();
            }
        }
        let opens = self.offer == Offer::NotYet && self.moves_since >= STUCK_MOVES;
        if opens {
            self.offer = Offer::Open;
        }
        opens
    }

    pub(super) fn is_offering(&self) -> bool {
        self.offer == Offer::Open
    }

    pub(super) const fn close(&mut self) {
        self.offer = Offer::Closed;
    }
}

fn placed(position: &Puzzle) -> usize {
    let tiles = position.board().tiles();
    tiles
        .filter(|&(cell, tile)| position.goal().tile_at(cell) == Some(tile))
        .count()
}
