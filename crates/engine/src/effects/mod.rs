//! What the engine asks of the world outside it, and what it is told.

mod cause;
mod effect;
pub mod job;
mod now;
mod platform;
mod sound;
mod stored;
mod task;

pub use cause::{Cause, Trouble};
pub(crate) use effect::Effect;
pub use effect::{Destination, Pasted, Reminders, Reply, Request, Utterance};
pub use now::Now;
pub use platform::{Keeping, Platform};
pub use sound::Sound;
pub use stored::{Change, Export, Leftover, NotSaved, Query, Stored};
pub use task::{Delivery, FileKind, ImportStep, Imported, RequestId, Tally, Transferred};
pub(crate) use task::{Summarise, Task};
