//! Laying out a board by pressing where 1 is, then where 2 is, and so on.

use fifteen_core::{Board, Cell, Size};
use fifteen_messages::m;
use serde::{Deserialize, Serialize};

use crate::pages::page::{Around, Memory};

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
    pub(super) fn new(size: Size, memory: &Memory) -> Self {
        let left = memory.layout.clone().filter(|(left, _)| *left == size);
        Self(LayoutView {
            size,
            placed: left.map(|(_, placed)| placed).unwrap_or_default(),
        })
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.0.placed.is_empty()
    }

    /// Returns the board once every tile is placed. The cell left over is the blank. The layout
    /// never keeps the last tile, so that coming back to it takes that one back.
    pub(super) fn place(
        &mut self,
        cell: Cell,
        Around { memory, out, .. }: &mut Around<'_>,
    ) -> Option<Board> {
        let LayoutView { size, placed } = &mut self.0;
        if let Some(index) = placed.iter().position(|taken| *taken == cell) {
            out.refuse(m::LayoutTaken { number: index + 1 });
            return None;
        }
        placed.extend(Some(cell).filter(|cell| size.contains(*cell)));
        if placed.len() < size.area() - 1 {
            let (number, next) = (placed.len(), placed.len() + 1);
            out.say(m::LayoutPlaced { number, cell, next });
            memory.layout = Some((*size, placed.clone()));
            return None;
        }
        let mut numbers = vec![0; size.area()];
        for (number, cell) in (1..).zip(&*placed) {
            numbers[size.index(*cell)] = number;
        }
        placed.pop();
        memory.layout = None;
        Board::new(*size, &numbers).ok()
    }

    pub(super) fn take_back(&mut self, Around { memory, out, .. }: &mut Around<'_>) {
        match self.0.placed.pop() {
            Some(_) => out.say(m::LayoutTakenBack {
                next: self.0.placed.len() + 1,
            }),
            None => out.refuse(m::LAYOUT_EMPTY),
        }
        memory.layout = Some((self.0.size, self.0.placed.clone()));
    }

    pub(super) fn view(&self) -> LayoutView {
        self.0.clone()
    }
}
