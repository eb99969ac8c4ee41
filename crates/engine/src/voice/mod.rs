//! What the app says and shows in words: narration, notices, and the names of things.

mod choice;
pub mod names;
mod narrator;
mod notices;

pub use choice::{ListedVoice, VoiceChoice, VoiceLack};
pub use narrator::Narration;
pub(crate) use narrator::Narrator;
pub use notices::Notice;
pub(crate) use notices::Notices;
