//! Laying out a board by pressing where 1 is, then where 2 is, and so on.

use fifteen_core::{Board, Cell, Size};
use fifteen_messages::m;
use serde::{Deserialize, Serialize};

use crate::actions::{LayoutAction, PageAction, Screen};
use crate::output::Output;
use crate::pages::page::{Drafts, Next, Opening, Page};
use crate::results::Context;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LayoutView {
    pub size: Size,
    /// The cells of tiles 1, 2 and so on.
    pub placed: Vec<Cell>,
}

#[derive(Debug)]
pub(in crate::pages) struct Layout(LayoutView);

impl Layout {
    /// One of this size that was left half made goes on.
    pub(in crate::pages) fn new(size: Size, drafts: &Drafts) -> Self {
        let left = drafts.layout.clone().filter(|(left, _)| *left == size);
        Self(LayoutView {
            size,
            placed: left.map(|(_, placed)| placed).unwrap_or_default(),
        })
    }

    /// Returns the board once every tile is placed. The cell left over is the blank. The layout
    /// never keeps the last tile, so that coming back to it takes that one back.
    fn place(&mut self, cell: Cell, drafts: &mut Drafts, out: &mut Output) -> Option<Board> {
        let LayoutView { size, placed } = &mut self.0;
        if let Some(index) = placed.iter().position(|taken| *taken == cell) {
            out.refuse(m::LayoutTaken { number: index + 1 });
            return None;
        }
        placed.extend(Some(cell).filter(|cell| size.contains(*cell)));
        if placed.len() < size.area() - 1 {
            let (number, next) = (placed.len(), placed.len() + 1);
            out.say(m::LayoutPlaced { number, cell, next });
            drafts.layout = Some((*size, placed.clone()));
            return None;
        }
        let mut numbers = vec![0; size.area()];
        for (number, cell) in (1..).zip(&*placed) {
            numbers[size.index(*cell)] = number;
        }
        placed.pop();
        drafts.layout = None;
        Board::new(*size, &numbers).ok()
    }

    fn take_back(&mut self, drafts: &mut Drafts, out: &mut Output) {
        match self.0.placed.pop() {
            Some(_) => out.say(m::LayoutTakenBack {
                next: self.0.placed.len() + 1,
            }),
            None => out.refuse(m::LAYOUT_EMPTY),
        }
        drafts.layout = Some((self.0.size, self.0.placed.clone()));
    }

    pub(in crate::pages) fn view(&self, _context: Context<'_>) -> LayoutView {
        self.0.clone()
    }
}

impl Page for Layout {
    fn apply(
        &mut self,
        action: PageAction,
        drafts: &mut Drafts,
        _context: Context<'_>,
        out: &mut Output,
    ) -> Option<Next> {
        let PageAction::Layout(action) = action else {
            return None;
        };
        Some(Next::Open(match action {
            LayoutAction::Place(cell) => Opening::BoardAsRead {
                board: self.place(cell, drafts, out)?,
                notes: Vec::new(),
                laid_out: true,
            },
            LayoutAction::TakeBack => {
                self.take_back(drafts, out);
                return None;
            }
            LayoutAction::Cancel => {
                drafts.layout = None;
                out.say(m::CANCELLED);
                Opening::Screen(Screen::SolveABoard)
            }
        }))
    }

    fn step_back(&mut self, drafts: &mut Drafts, out: &mut Output) -> bool {
        let has_a_tile = !self.0.placed.is_empty();
        if has_a_tile {
            self.take_back(drafts, out);
        }
        has_a_tile
    }
}
