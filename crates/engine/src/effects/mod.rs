//! What the engine asks of the world outside it, and what it is told.

mod cause;
mod effect;
mod errand;
pub mod job;
mod jobs;
mod now;
mod output;
mod platform;
mod sound;
mod stored;

pub use cause::{Cause, Trouble};
pub(crate) use effect::Effect;
pub use effect::{Handed, Reply, Request, Sendable, Utterance};
pub(crate) use errand::Task;
pub use errand::{Delivery, Findings, ImportStep, Imported, Listing, Survey, Tally, Transferred};
pub(crate) use jobs::Jobs;
pub use now::Now;
pub(crate) use output::{Audience, Output};
pub use platform::Platform;
pub use sound::Sound;
pub use stored::{Change, Export, Leftover, NotSaved, Purpose, Query, Stored};
