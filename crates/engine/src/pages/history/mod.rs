//! History: its tabs of days, games and records, and Your data.

mod calendar;
mod games;
mod habits;
mod lines;
mod plot;
mod records;
mod tabs;
mod transfer;
mod view;

pub(super) use tabs::HistoryPage;
pub(crate) use transfer::Transfer;
pub use view::{
    Calendar, Chip, DaysView, Figure, GameLine, GamesList, Habits, HistoryView, Outcome, Pending,
    Plot, Point, RecordTable, RecordsView,
};
