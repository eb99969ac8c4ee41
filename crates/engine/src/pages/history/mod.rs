//! History: the calendar, the lists of games, the statistics and Your data.

mod calendar;
mod games;
mod habits;
mod lines;
mod plot;
mod statistics;
mod transfer;
mod view;

pub(super) use calendar::{CalendarPage, day_cell};
pub(super) use games::GamesPage;
pub(super) use statistics::StatisticsPage;
pub(crate) use transfer::Transfer;
pub use view::{
    Calendar, DayCell, Figure, GameLine, GamesList, Habits, Mark, Outcome, Pending, Plot, Point,
    RecordTable, Statistics,
};
