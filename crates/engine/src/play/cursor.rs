//! The cursor, and the tile that it has selected.

use fifteen_core::{Board, Cell, Direction};
use fifteen_messages::{Message, m};

use super::attempt::Attempt;
use crate::effects::Sound;
use crate::model::{Arrows, Settings};
use crate::output::Output;
use crate::voice::names;

/// A board, as far as it may be told of.
#[derive(Clone, Copy)]
pub(super) struct Sight<'a> {
    pub(super) board: &'a Board,
    pub(super) is_hidden: bool,
}

impl<'a> Sight<'a> {
    pub(super) fn of(attempt: &'a Attempt) -> Self {
        Self {
            board: attempt.game().board(),
            is_hidden: attempt.hides_tiles(),
        }
    }

    pub(super) fn name(self, cell: Cell) -> Message {
        Message::sentence(names::cell_as_shown(self.board, cell, self.is_hidden))
    }
}

#[derive(Debug)]
pub(super) struct Cursor {
    cell: Cell,
    selected: Option<Cell>,
    /// Whether it has borrowed arrows that otherwise slide tiles.
    lent: bool,
    keys: u32,
}

impl Default for Cursor {
    fn default() -> Self {
        Self {
            cell: Cell::new(0, 0),
            selected: None,
            lent: false,
            keys: 0,
        }
    }
}

impl Cursor {
    pub(super) const fn cell(&self) -> Cell {
        self.cell
    }

    pub(super) const fn selected(&self) -> Option<Cell> {
        self.selected
    }

    pub(super) const fn keys(&self) -> u32 {
        self.keys
    }

    pub(super) fn has_the_arrows(&self, settings: &Settings) -> bool {
        self.lent || settings.by_ear() || settings.arrows == Arrows::Cursor
    }

    /// After a slide: onto the tile that moved, with nothing selected.
    pub(super) fn follow(&mut self, landed: Cell) {
        *self = Self {
            cell: landed,
            keys: self.keys,
            ..Self::default()
        };
    }

    pub(super) const fn place(&mut self, cell: Cell, board: &Board) {
        if board.size().contains(cell) {
            self.cell = cell;
        }
    }

    pub(super) fn point(&mut self, cell: Cell, sight: Sight<'_>, out: &mut Output) {
        self.place(cell, sight.board);
        out.name(sight.name(self.cell));
    }

    pub(super) fn step(&mut self, direction: Direction, sight: Sight<'_>, out: &mut Output) {
        self.keys += 1;
        if let Some(cell) = sight.board.size().step(self.cell, direction) {
            return self.point(cell, sight, out);
        }
        out.sound = Some(Sound::Edge);
        out.say(match direction {
            Direction::Up => m::EDGE_TOP,
            Direction::Down => m::EDGE_BOTTOM,
            Direction::Left => m::EDGE_LEFT,
            Direction::Right => m::EDGE_RIGHT,
        });
    }

    pub(super) fn jump_to_blank(&mut self, sight: Sight<'_>, out: &mut Output) {
        (self.lent, self.keys) = (true, self.keys + 1);
        if self.cell == sight.board.blank() {
            // Focus stays where it is, so a screen reader would say nothing.
            out.say(sight.name(self.cell));
        } else {
            self.point(sight.board.blank(), sight, out);
        }
    }

    pub(super) fn select(&mut self, Sight { board, is_hidden }: Sight<'_>, out: &mut Output) {
        (self.lent, self.keys) = (true, self.keys + 1);
        match board.tile_at(self.cell) {
            None => out.refuse(m::BLANK_NOT_SELECTABLE),
            Some(_) if is_hidden && self.cell.distance(board.blank()) > 1 => {
                out.refuse(m::HIDDEN_OUT_OF_REACH)
            }
            Some(tile) if self.cell.distance(board.blank()) > 1 => {
                out.refuse(m::TileNotSelectable {
                    tile,
                    cell: board.blank(),
                })
            }
            Some(tile) => {
                self.selected = Some(self.cell);
                out.tell(if is_hidden {
                    Message::from(m::HIDDEN_SELECTED)
                } else {
                    m::TileSelected { tile }.into()
                });
            }
        }
    }

    /// The selected cell, if the cursor is where its tile can go. Otherwise it says why not.
    pub(super) fn selection_to_slide(&self, board: &Board, out: &mut Output) -> Option<Cell> {
        if self.selected.is_none() {
            out.refuse(m::SELECT_FIRST);
        } else if self.cell != board.blank() {
            out.refuse(m::CursorOffBlank {
                cell: board.blank(),
            });
        }
        self.selected.filter(|_| self.cell == board.blank())
    }
}
