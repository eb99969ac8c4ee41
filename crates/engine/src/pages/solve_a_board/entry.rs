//! Giving a board as text or a file.

use fifteen_core::{Board, MAX_BOARD_TEXT, decode_text, read_board_or_scramble};
use fifteen_messages::{Message, m};
use serde::{Deserialize, Serialize};

use crate::actions::{Action, EntryAction, PageAction};
use crate::effects::Cause;
use crate::output::Output;
use crate::pages::page::{Drafts, Next, Opening, Page};
use crate::results::Context;

/// A UTF-16 file of the longest text, with its byte-order mark.
const MOST_BYTES: usize = 2 * MAX_BOARD_TEXT + 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntryView {
    /// The text with which the page opened.
    pub text: String,
    /// Why the text, as it stands, was refused.
    pub error: Option<String>,
    pub own_goal: Option<Board>,
    /// Whether Guide me was left on the way through a board.
    pub can_go_on: bool,
}

pub(in crate::pages) struct Entry {
    text: String,
    error: Option<Message>,
    own_goal: Option<Board>,
}

impl Entry {
    pub(in crate::pages) fn new(drafts: &mut Drafts) -> Self {
        drafts.own_goal = None;
        Self {
            text: drafts.typed.clone(),
            error: None,
            own_goal: None,
        }
    }

    pub(in crate::pages) fn view(&self, context: Context<'_>) -> EntryView {
        let error = self.error.as_ref().map(|error| context.say(error));
        EntryView {
            text: self.text.clone(),
            error,
            own_goal: self.own_goal.clone(),
            can_go_on: context.results.guidance().is_some(),
        }
    }

    fn read(&mut self, text: &str, out: &mut Output) -> Option<Next> {
        let read = read_board_or_scramble(text, None, self.own_goal.as_ref());
        let read = read
            .map_err(|why| out.say(&*self.error.insert(why.into())))
            .ok()?;
        Some(Next::Open(Opening::BoardAsRead {
            board: read.board,
            notes: read.noted,
            laid_out: false,
        }))
    }

    fn opened(&mut self, bytes: Result<Vec<u8>, Cause>, _context: Context<'_>, out: &mut Output) {
        match text_of(bytes) {
            Ok(text) => out.act(Action::Page(PageAction::Entry(EntryAction::ReadFile(text)))),
            Err(why) => out.say(&*self.error.insert(why)),
        }
    }
}

impl Page for Entry {
    fn apply(
        &mut self,
        action: PageAction,
        drafts: &mut Drafts,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Next> {
        let PageAction::Entry(action) = action else {
            return None;
        };
        self.error = None;
        match action {
            EntryAction::Typed(text) => drafts.typed = text,
            EntryAction::Read => return self.read(&drafts.typed, out),
            EntryAction::ReadFile(text) => return self.read(&text, out),
            EntryAction::GoOn => return Opening::kept_guide(context).map(Next::Open),
            // One byte more, so that a longer file is noticed.
            EntryAction::OpenFile => out.open_file(MOST_BYTES + 1, Self::opened),
            EntryAction::OwnGoal(goal) => {
                out.say(goal.as_ref().map_or(m::OWN_GOAL_UNSET, |_| m::OWN_GOAL_SET));
                (self.own_goal, drafts.own_goal) = (goal.clone(), goal);
            }
        }
        None
    }
}

fn text_of(bytes: Result<Vec<u8>, Cause>) -> Result<String, Message> {
    let bytes = bytes?;
    if bytes.len() > MOST_BYTES {
        return Err(m::ReadFileTooLong {
            limit: MAX_BOARD_TEXT / 1024,
        }
        .into());
    }
    Ok(decode_text(&bytes)?)
}
