//! Solve a board: one that the player pastes, opens or lays out. Each step is a page.

mod comparison;
mod entry;
mod layout;
mod reading;
mod solving;

pub(super) use comparison::Comparison;
pub use comparison::{Bar, ComparisonView};
pub(super) use entry::Entry;
pub use entry::EntryView;
pub(super) use layout::Layout;
pub use layout::LayoutView;
pub use reading::ReadView;
pub(super) use reading::Reading;
pub use solving::SolvingView;
