//! The pages of Speed that are tables: a session's solves, the sessions, the bests and a run's splits.

mod bests;
mod page;
mod session;
mod sessions;
mod splits;
mod table;

pub(super) use page::TablePage;
pub use table::{TableLine, TableView};
