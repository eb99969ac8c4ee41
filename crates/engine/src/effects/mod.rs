//! What the engine asks of the world outside it, and what it is told.

mod cause;
mod effect;
pub mod job;
mod jobs;
mod now;
mod output;
mod platform;
mod sound;
mod stored;
mod task;

pub use cause::{Cause, Trouble};
pub(crate) use effect::Effect;
pub use effect::{Destination, Reply, Request, Sendable, Utterance};
pub(crate) use jobs::Jobs;
pub use now::Now;
pub(crate) use output::{Audience, Output};
pub use platform::Platform;
pub use sound::Sound;
pub use stored::{Change, Export, Leftover, NotSaved, Purpose, Query, Stored};
pub(crate) use task::Task;
pub use task::{Delivery, Findings, ImportStep, Imported, Listing, Survey, Tally, Transferred};
