//! Daily Fifteen as a state machine. **Internal:** it ships with its only callers, the app's front
//! end and hosts, and promises nothing to anyone else.
//!
//! A host starts a [`Runtime`] on its [`storage::Store`], feeds it [`Action`]s from the window and
//! [`Reply`]s of its own, and hands the window a [`View`]. The engine does no I/O, reads no clock and
//! draws no entropy: the host lends it all of that.
//!
//! Each module imports only from those above it here.

pub mod model;

pub mod effects;

pub mod storage;

pub mod results;

pub mod actions;

mod output;

pub mod voice;

pub mod player;

pub mod modes;

pub mod play;

pub mod pages;

mod reminder;

mod view;

pub mod keys;

mod engine;

mod background;

mod runtime;

pub use actions::*;
pub use background::{BackgroundTask, Files};
pub use effects::{Cause, Now, Platform, Reply, Request, job};
pub use fifteen_solver::Solver;
pub use model::*;
pub use pages::PageView;
pub use runtime::{Host, Runtime};
pub use view::{Pictures, View};
pub use voice::names;
