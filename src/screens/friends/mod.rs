//! Friends: the tables, and one friend.

mod friend;

mod tables;

pub(super) use friend::screen as friend;

pub(super) use tables::screen;
