//! Daily Fifteen's SQLite store. It keeps text, and the engine holds every rule about that text.
//! **Internal:** it ships with its only caller, the app's host.
//!
//! `docs/your-data.md` describes the files.

mod connect;
mod error;
mod files;
mod folder;
mod migrations;
mod pictures;
mod reader;
mod rescue;
mod store;
mod tables;

pub use files::{Chosen, Files};
pub use folder::FILE_NAME;
pub use reader::Reader;
pub use store::Sqlite;
