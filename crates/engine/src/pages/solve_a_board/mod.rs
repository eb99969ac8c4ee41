//! Solve a board: one that the player types, opens, lays out or shows in a picture. Each step is a page.

mod check;
mod comparison;
mod entry;
mod layout;
mod reading;
mod solving;

pub(super) use check::Check;
pub use check::CheckView;
pub(super) use comparison::Comparison;
pub use comparison::{Bar, ComparisonView};
pub(super) use entry::Entry;
pub use entry::EntryView;
pub(super) use layout::Layout;
pub use layout::LayoutView;
pub use reading::ReadView;
pub(super) use reading::Reading;
pub use solving::SolvingView;
