//! Keeping games: the formats, what is still unsaved, merging, export and import. A host lends a
//! [`Store`] of text, and every rule about that text is here.

mod codec;
mod dailies;
mod export;
mod fields;
mod friends;
mod game;
mod history;
mod merge;
mod results_alone;
mod session_file;
mod shared_boards;
mod store;
mod unsaved;

pub(crate) use dailies::{day_game, received};
pub use export::{ExportFile, ImportError};
pub use history::History;
pub(crate) use history::Snapshot;
pub use merge::Merge;
pub(crate) use session_file::session_csv;
pub use store::{PHOTO, PICTURES, Read, Row, Store, Write};
