//! Effects and replies.

use std::any::Any;

use chrono::NaiveDateTime;
use fifteen_messages::{Language, Message};
use serde::{Deserialize, Serialize};

use super::cause::{Cause, Trouble};
use super::job::{Answer, Job};
use super::platform::Keeping;
use super::sound::Sound;
use super::stored::{Change, Export, NotSaved, Query, Stored};
use super::task::{Delivery, FileKind, RequestId, Task, Transferred};
use crate::model::{Rate, Settings};

/// Something for the runtime to do, in order. Whatever reads or writes the store is answered before
/// the next input is applied, bar a background task.
pub(crate) enum Effect {
    /// Writes these and all that is still unsaved, as one transaction. `leaving` is whether the app
    /// is out of sight, and so may be ended before that is done.
    Save {
        changes: Vec<Change>,
        leaving: bool,
    },
    Load(RequestId, Query),
    Background(Task),
    /// Adds a file to the history, and takes these settings if there are any.
    Merge(Box<Export>, Option<Settings>),
    /// Has the store brought up to date for whoever copies it, once the view is on its way.
    Checkpoint,
    /// Deletes everything, and keeps these settings.
    Erase(Settings),
    Ask(Request),
}

/// Something that only a host can do. It does not wait, and replies when it is ready.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Put this on the clipboard, and reply [`Reply::Copied`].
    Copy(String),
    /// As `Copy`, but through the share sheet where there is one.
    Share(String),
    /// Read the clipboard, and reply [`Reply::Pasted`].
    Paste,
    /// Say this after whatever the app is already saying, and reply [`Reply::Speech`] whenever
    /// speech starts or stops working.
    Speak(Utterance),
    /// Give the hand a light sense of this.
    Vibrate(Sound),
    /// Stop the app's own speech, and drop what is waiting. Leave a screen reader's alone.
    Hush,
    /// [`run`](super::job::run) this off the engine's thread, and pass on each answer as [`Reply::Found`].
    Start(RequestId, Job),
    Cancel(RequestId),
    /// Let the player choose a file, read no more than this many bytes of it, and reply
    /// [`Reply::BoardFile`]. If they choose none, say nothing.
    OpenBoardFile {
        id: RequestId,
        at_most: usize,
    },
    /// Put these notifications in place of all that are scheduled. If the system allows none, reply
    /// [`Reply::NoReminders`].
    Remind(Reminders),
    Exit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reminders {
    /// In local time.
    pub moments: Vec<NaiveDateTime>,
    pub title: String,
    pub text: String,
}

impl Reminders {
    /// Each launch schedules so many days ahead, so a player who has left is soon left alone.
    pub const MOST: usize = 14;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Utterance {
    pub text: String,
    pub language: Language,
    pub rate: Rate,
    /// Whether the player has agreed to a voice that runs on its maker's servers.
    pub may_go_online: bool,
}

/// News for the engine.
#[derive(Debug)]
pub enum Reply {
    /// Sent once a second.
    Tick,
    Saved(Result<(), NotSaved>),
    /// What was asked of the history, as the type that its request names.
    Read(RequestId, Box<dyn Any + Send>),
    /// After a merge or a deletion: all that start-up would now read.
    Reloaded(Box<Stored>),
    Transferred(Transferred),
    /// `None` if the player chose no place for it.
    FileSaved(FileKind, Result<Option<Delivery>, Cause>),
    /// The file of the latest [`Delivery::Download`] went this way too.
    FileSent(Destination),
    /// The app was opened by a link.
    Link(String),
    /// The clipboard's text. It is empty if it has none, or cannot be read.
    Pasted(Pasted),
    /// A file has been dropped on the window. The import that this begins opens it, and no dialog.
    FileDropped,
    Keeping(Keeping),
    /// The text of a [`Request::Copy`] or [`Request::Share`], and what became of it.
    Copied(String, Result<Destination, Cause>),
    /// On failure, the message says what to install.
    Speech(Result<(), Message>),
    /// Speech has stopped, since the only voice for the language is one that the player has not agreed to.
    OnlyOnlineVoice,
    NoReminders,
    Found(RequestId, Answer),
    /// What ran this job could not be started, or has crashed.
    JobLost(RequestId),
    BoardFile(RequestId, Result<Vec<u8>, Cause>),
    Trouble(Trouble),
    /// The system put the app to sleep, or woke it.
    Suspended(bool),
    /// The app was launched, or launched again, with `--speak`.
    SpeakFlag,
}

/// Text on its way in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pasted {
    Text(String),
    /// It is over [`Chat::MOST_BYTES`](fifteen_core::Chat::MOST_BYTES), and so has not been copied.
    TooLong,
}

/// Where text goes on its way out of the app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Destination {
    Clipboard,
    #[default]
    ShareSheet,
}

impl Destination {
    pub(crate) const fn request(self, text: String) -> Request {
        match self {
            Self::Clipboard => Request::Copy(text),
            Self::ShareSheet => Request::Share(text),
        }
    }
}
