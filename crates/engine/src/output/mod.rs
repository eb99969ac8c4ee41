//! What the engine's parts produce while one input is applied, and the requests that await replies.

mod produced;
mod requests;

pub(crate) use produced::{Audience, Output, Running};
pub(crate) use requests::Requests;
