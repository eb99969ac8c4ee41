//! Searches and reviews, as values that any host can run off the engine's thread.

mod kinds;
mod run;

pub use kinds::{Answer, Cost, Ending, Job, Way};
pub(crate) use kinds::{is_provable, is_provable_with_patience};
pub use run::{Runner, run};
