//! All that the window can ask for, and the controls by which a view offers it.

mod action;
mod confirmation;
mod control;
mod pages;
mod play;
mod screen;

pub use action::{Action, Sendable, SessionAction, Start};
pub use confirmation::Confirmation;
pub(crate) use control::controls;
pub use control::{Choice, Control, Icon, Row, Section};
pub use pages::{
    CalendarAction, CheckAction, EntryAction, Filter, FriendAction, FriendsAction, GuideAction,
    LayoutAction, PageAction, ReadAction, ReviewAction, Tab, TableAction,
};
pub use play::{PlayAction, PlayerAction, Question};
pub use screen::{LevelId, Screen, ScreenName};
