//! Friends: the tables, one friend, and names.

mod friend;
mod names;
mod tables;

pub(super) use friend::screen as friend;
pub(super) use names::{friends_name, your_name};
pub(super) use tables::screen;
