//! What the games come to: a finish's standing, days, streaks, pars, records and sessions.

mod context;
mod days;
mod known;
pub mod records;
mod session;
mod standing;
mod streak;

pub(crate) use context::Context;
pub(crate) use days::{Day, Days};
pub(crate) use known::Results;
pub(crate) use session::Session;
pub use standing::Standing;
pub(crate) use standing::precedence;
pub(crate) use streak::{MOST_DAYS_AHEAD, Streaks};
