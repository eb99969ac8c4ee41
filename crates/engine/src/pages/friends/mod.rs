//! Friends: the tables, one friend beside the player, naming, and taking results in.

mod changes;
mod doubts;
mod extras;
mod friend;
mod keeping;
mod naming;
mod tables;
mod view;

pub(super) use friend::FriendPage;
pub(crate) use keeping::{claim_own_results, keep, set_name};
pub(super) use naming::NamingPage;
pub(super) use tables::FriendsPage;
pub use view::{FriendView, FriendsView, NamingView};
