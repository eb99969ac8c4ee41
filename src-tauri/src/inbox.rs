//! How everything else reaches the engine's thread.

use std::sync::mpsc::{self, Receiver, Sender};

use fifteen_engine::{Action, Reply};
use tauri::async_runtime;
use tauri::ipc::Channel;

pub(crate) enum Message {
    /// Apply these, and send back the view as JSON.
    Act(Vec<Action>, async_runtime::Sender<String>),
    Reply(Box<Reply>),
    /// The page has loaded, and wants its views here, as JSON.
    Watch {
        views: Channel<String>,
        /// For the bytes of a picture's file.
        pictures: Channel,
        system_is_dark: bool,
    },
    /// The player has tried to close the window.
    #[cfg(desktop)]
    AskToExit,
    /// A file was dropped on the window.
    #[cfg(desktop)]
    Dropped(std::path::PathBuf),
    /// The same for a picture, with its bytes.
    #[cfg_attr(mobile, expect(dead_code, reason = "nothing is dropped on a phone"))]
    Picture(Vec<u8>),
    /// Save and stop. The sender is dropped once that is done.
    Close(Sender<()>),
}

#[derive(Clone)]
pub(crate) struct Inbox(Sender<Message>);

impl Inbox {
    pub(crate) fn new() -> (Self, Receiver<Message>) {
        let (sender, receiver) = mpsc::channel();
        (Self(sender), receiver)
    }

    /// Says whether the engine is still there. If not, the message is dropped, with any sender in it.
    pub(crate) fn send(&self, message: Message) -> bool {
        self.0.send(message).is_ok()
    }

    pub(crate) fn reply(&self, reply: Reply) {
        self.send(Message::Reply(reply.into()));
    }
}
