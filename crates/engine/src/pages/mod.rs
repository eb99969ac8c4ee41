//! What is open: one stack of pages, sheets and questions, each with its own state.
//!
//! A page with no state is a line of `Screen`. One with state also implements
//! `Page`, and is a row and an arm of `all.rs`.

mod all;
mod chart;
pub mod friends;
pub mod guide_me;
pub mod history;
pub mod how_to_play;
mod main_menu;
pub mod other_device;
mod page;
mod pars;
mod presses;
pub mod review;
pub mod solve_a_board;
mod stack;
pub mod tables;
pub mod watch;

pub use all::PageView;
pub use chart::Chart;
pub use main_menu::MenuView;
pub(crate) use page::Opening;
pub(crate) use pars::seek_pars;
pub use presses::{DOUBLE_PRESS_MS, Presses, Source};
pub(crate) use stack::Stack;
pub use stack::StackView;
