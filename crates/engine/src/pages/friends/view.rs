//! What crosses to the window: the views of Friends.

use fifteen_messages::Phrase;
use serde::{Deserialize, Serialize};

use crate::actions::{Action, Control, FriendsAction, PageAction, Row};
use crate::model::Who;
use crate::results::PlaceView;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FriendsView {
    pub is_week: bool,
    /// A question or the last change, each with the buttons that answer it.
    pub asides: Vec<(String, Vec<(String, Action)>)>,
    /// The table, and then those who are not in it, each under a heading.
    pub lists: Vec<(Option<Phrase>, Vec<PlaceView>)>,
    /// How the table is ranked or, while it has no friend, how to fill it.
    pub rule: String,
    pub controls: Vec<Control>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FriendView {
    pub name: String,
    /// The player's wins and losses.
    pub record: String,
    /// The day on show, and whatever is to be said of its finishes.
    pub day: String,
    pub notes: Vec<String>,
    /// Each stage and then the whole, with the player's moves and the friend's.
    pub stages: Vec<(String, [Option<u32>; 2])>,
    /// Their latest days, and then what can be done about them.
    pub days: Vec<Row>,
    pub changes: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamingView {
    pub who: Who,
    /// The code of the one result that is being named, if not all of theirs are.
    pub result: Option<String>,
    pub question: String,
    pub name: String,
    /// Those whom it can be joined with.
    pub others: Vec<Row>,
}

impl NamingView {
    /// What gives it to someone.
    pub fn action(&self, to: Who) -> Action {
        Action::Page(PageAction::Friends(match &self.result {
            Some(code) => FriendsAction::Assign(code.clone(), to),
            None => FriendsAction::Reassign(self.who.clone(), to),
        }))
    }
}
