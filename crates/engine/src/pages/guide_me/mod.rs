//! Guide me: one move at a time, for a puzzle that is in the player's hands or in another program.

mod keeping;
mod page;
mod route;
mod view;

pub(super) use keeping::keep;
pub(super) use page::GuideMe;
pub use view::{GuideMeView, NextMove, PACES};
