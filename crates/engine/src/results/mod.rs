//! What the games come to: a finish's standing, days, streaks, pars, records, sessions and places among friends.

mod context;
mod day_cell;
mod days;
mod known;
mod place_view;
mod places;
pub mod records;
mod session;
mod squares;
mod standing;
mod streak;

pub(crate) use context::Context;
pub use day_cell::{DayCell, Mark};
pub(crate) use days::{Day, Days};
pub(crate) use known::Results;
pub use place_view::PlaceView;
pub(crate) use places::{Finish, is_like, is_same_finish, record_against};
pub(crate) use session::{AVERAGES, Series, Session, solves_among};
pub use squares::Grade;
pub(crate) use squares::{Signs, Square};
pub use standing::Standing;
pub(crate) use standing::precedence;
pub(crate) use streak::{MOST_DAYS_AHEAD, Streaks};
