//! The troubles that stay on show: the store, the speech service, the clipboard and a download.

use fifteen_messages::{Message, Words, m};
use serde::{Deserialize, Serialize};

use crate::effects::{Cause, Delivery, Destination, FileKind, NotSaved, Trouble};
use crate::model::Settings;
use crate::output::Output;
use crate::results::Signs;

/// A trouble that stays on show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    pub text: String,
    /// Otherwise it goes by itself, when the trouble does.
    pub dismissible: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Notices {
    told: Vec<Message>,
    not_saved: Option<Message>,
    has_unsaved_play: bool,
    no_speech: Option<Message>,
    uncopied: Option<String>,
    /// What a browser was last asked to download, until another page or game comes on show.
    download: Option<Message>,
    /// What came of the last link or pasted text.
    answer: Option<Message>,
}

impl Notices {
    /// A trouble is said once, unless it is the answer to a press.
    pub(crate) fn add(&mut self, trouble: Trouble, out: &mut Output) {
        if matches!(trouble, Trouble::LanguageNotFetched(_)) {
            self.withdraw(trouble.clone());
        }
        let text = Message::from(trouble);
        if !self.told.contains(&text) {
            out.say(&text);
            self.told.push(text);
        }
    }

    /// It stays on show until the player plays or goes elsewhere.
    pub(crate) fn answer(&mut self, answer: Option<Message>, out: &mut Output) {
        answer.iter().for_each(|answer| out.say(answer));
        self.answer = answer;
    }

    pub(crate) fn withdraw(&mut self, trouble: Trouble) {
        let text = Message::from(trouble);
        self.told.retain(|told| *told != text);
    }

    pub(crate) fn saved(&mut self, result: Result<(), NotSaved>, out: &mut Output) {
        self.has_unsaved_play = result.as_ref().is_err_and(|failure| failure.holds_play);
        let trouble = result.err().map(|NotSaved { cause, .. }| {
            Message::from(m::NotSaved {
                cause: cause.into(),
            })
        });
        match (&self.not_saved, &trouble) {
            (None, Some(text)) => out.say(text),
            (Some(_), None) => out.tell(m::SAVING_AGAIN),
            _ => {}
        }
        self.not_saved = trouble;
    }

    /// What was unsaved has been deleted with the rest, and so will never be saved.
    pub(crate) fn erased(&mut self) {
        (self.not_saved, self.has_unsaved_play) = (None, false);
        self.dismiss();
    }

    pub(crate) const fn has_unsaved_play(&self) -> bool {
        self.has_unsaved_play
    }

    /// Nobody can tell whether the file arrived, so other ways to take it stay on offer.
    pub(crate) fn downloading(&mut self, what: Message, out: &mut Output) {
        out.say(&*self.download.insert(what.then(m::DOWNLOAD_UNSURE)));
    }

    pub(crate) fn file_saved(
        &mut self,
        kind: FileKind,
        outcome: Result<Option<Delivery>, Cause>,
        out: &mut Output,
    ) {
        let [saved, offered, failed] = match kind {
            FileKind::Session => [m::SESSION_SAVED, m::SESSION_OFFERED, m::NOT_EXPORTED],
            FileKind::CalendarEntry => [m::ENTRY_SAVED, m::ENTRY_OFFERED, m::ENTRY_NOT_SAVED],
        };
        match outcome {
            Ok(None) => {}
            Ok(Some(Delivery::Written | Delivery::Shared)) => out.tell(saved),
            Ok(Some(Delivery::Download)) => self.downloading(offered.into(), out),
            Err(cause) => self.answer(Some(Message::from(failed).then(cause)), out),
        }
    }

    pub(crate) fn download(&self, words: Words) -> Option<String> {
        self.download.as_ref().map(|message| words.say(message))
    }

    pub(crate) fn drop_download(&mut self) {
        self.download = None;
    }

    pub(crate) fn speech(&mut self, result: Result<(), Message>) {
        self.no_speech = result.err();
    }

    pub(crate) fn copied(
        &mut self,
        text: String,
        result: Result<Destination, Cause>,
        out: &mut Output,
    ) {
        self.uncopied = None;
        // No voice reads signs or a link well.
        let first_line = text.lines().next().unwrap_or_default().to_owned();
        let is_link = first_line.contains("://");
        let sent = match result {
            Ok(Destination::Clipboard) if is_link => m::LINK_COPIED.into(),
            Ok(Destination::ShareSheet) if is_link => m::LINK_SHARED.into(),
            Ok(Destination::Clipboard) => Message::from(m::Copied { text: first_line }),
            Ok(Destination::ShareSheet) => m::Shared { text: first_line }.into(),
            Err(cause) => {
                self.uncopied = Some(text);
                return out.say(m::NotCopied {
                    cause: cause.into(),
                });
            }
        };
        match text.lines().nth(1).and_then(Signs::read) {
            Some(signs) => {
                out.tell(Message::sentence(sent));
                out.say(signs.in_words());
            }
            None => out.tell(sent),
        }
    }

    pub(crate) fn dismiss(&mut self) {
        self.told.clear();
        (self.uncopied, self.answer, self.download) = (None, None, None);
    }

    pub(crate) fn uncopied(&self) -> Option<String> {
        self.uncopied.clone()
    }

    pub(crate) fn view(&self, settings: &Settings, words: Words) -> Vec<Notice> {
        let notice = |dismissible| {
            move |message: &Message| Notice {
                text: words.say(message),
                dismissible,
            }
        };
        let lasting = self.not_saved.iter().chain(
            self.no_speech
                .iter()
                .filter(|_| settings.by_ear() || settings.has_a_voice()),
        );
        lasting
            .map(notice(false))
            .chain(self.told.iter().chain(&self.answer).map(notice(true)))
            .collect()
    }
}

impl From<Trouble> for Message {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::StoreNotRead(Cause::Newer) => m::STORE_NEWER.into(),
            Trouble::StoreNotRead(cause) => m::StoreNotRead {
                cause: cause.into(),
            }
            .into(),
            Trouble::SetAside { folder, rescued } => {
                Self::from(m::StoreSetAside { folder }).then(m::StoreRescued { games: rescued })
            }
            Trouble::LeftDamaged { file } => m::StoreLeftDamaged { file }.into(),
            Trouble::GamesNotRead { games, fault } => m::GamesNotRead { games, fault }.into(),
            Trouble::NoSolver => m::NO_SOLVER.into(),
            Trouble::LanguageNotFetched(language) => m::LanguageNotFetched {
                text: language.name().to_owned(),
            }
            .into(),
        }
    }
}
