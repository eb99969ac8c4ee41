//! Solve a board.

mod check;
mod comparison;
mod entry;
mod reading;
mod scan;

pub(super) use self::comparison::screen as comparison;
pub(super) use self::entry::{by_hand as layout, by_text as entry, layout_size};
pub(super) use self::reading::{board_as_read as reading, goal};
pub(super) use check::screen as check;
pub(super) use scan::{finished_picture, picture_buttons, screen as scan};
