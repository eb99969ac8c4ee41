//! Your data: export, import and deletion, from the press to the outcome. They go on whatever page
//! is open.

use fifteen_messages::{Message, Phrase, Words, m};

use super::view::Outcome;
use crate::actions::Action;
use crate::effects::{
    Cause, Delivery, Effect, Export, ImportStep, Leftover, Now, Pasted, Tally, Task, Transferred,
};
use crate::model::Settings;
use crate::output::Output;
use crate::voice::Notices;

/// One thing at a time is done to the player's data.
#[derive(Debug, Default)]
pub(crate) struct Transfer {
    work: Option<Work>,
    outcome: Option<Outcome<Message>>,
}

#[derive(Clone, Copy, Debug)]
enum Work {
    Export,
    Import {
        with_settings: bool,
        unknown_values: usize,
    },
    /// Of another device's link.
    Receive,
    Erase,
}

impl Work {
    /// While it is done, when it is asked for again, and when it fails.
    const fn phrases(self) -> [Phrase; 3] {
        match self {
            Self::Export => [m::EXPORTING, m::STILL_EXPORTING, m::NOT_EXPORTED],
            Self::Import { .. } | Self::Receive => {
                [m::IMPORTING, m::STILL_IMPORTING, m::NOT_IMPORTED]
            }
            Self::Erase => [m::DELETING, m::STILL_DELETING, m::NOT_DELETED],
        }
    }
}

impl Transfer {
    pub(crate) fn export(&mut self, is_shared: bool, now: &Now, out: &mut Output) {
        let file_name = format!("daily-fifteen-{}.json", now.today());
        self.begin(
            Work::Export,
            Effect::Background(Task::Export {
                file_name,
                is_shared,
            }),
            out,
        );
    }

    pub(crate) fn import(&mut self, with_settings: bool, out: &mut Output) {
        self.begin(
            Work::Import {
                with_settings,
                unknown_values: 0,
            },
            Effect::Background(Task::Import),
            out,
        );
    }

    pub(crate) fn receive(&mut self, dailies: Export, out: &mut Output) {
        self.begin(Work::Receive, Effect::Merge(dailies.into(), None), out);
    }

    pub(crate) fn erase(&mut self, settings: Settings, out: &mut Output) {
        self.begin(Work::Erase, Effect::Erase(settings.after_erase()), out);
    }

    fn begin(&mut self, work: Work, effect: Effect, out: &mut Output) {
        if let Some(busy) = self.work {
            return out.tell(busy.phrases()[1]);
        }
        (self.work, self.outcome) = (
            Some(work),
            Some(Outcome::Working(work.phrases()[0].into(), None)),
        );
        out.effect(effect);
    }

    /// Forgets an outcome that has been seen.
    pub(crate) fn dismiss(&mut self) {
        self.outcome.take_if(|_| self.work.is_none());
    }

    pub(crate) fn outcome(&self, words: Words) -> Option<Outcome> {
        Some(match self.outcome.as_ref()? {
            Outcome::Working(message, percent) => Outcome::Working(words.say(message), *percent),
            Outcome::Done(message) => Outcome::Done(words.say(message)),
            Outcome::Failed(message) => Outcome::Failed(words.say(message)),
        })
    }

    /// `on_show` is whether the outcome can be seen on the page that is open.
    pub(crate) fn hear(
        &mut self,
        news: Transferred,
        on_show: bool,
        settings: Settings,
        notices: &mut Notices,
        out: &mut Output,
    ) {
        let Some(work) = &mut self.work else {
            return;
        };
        let outcome = match (news, work) {
            (Transferred::Importing(step), _) => {
                return self.outcome = Some(under_way(step));
            }
            (
                Transferred::Read(file),
                Work::Import {
                    with_settings,
                    unknown_values,
                },
            ) => {
                *unknown_values = file.unknown_values;
                let settings = with_settings.then(|| settings.after_import(file.export.settings));
                return out.effect(Effect::Merge(file.export.into(), settings));
            }
            (
                Transferred::Merged(tally),
                &mut Work::Import {
                    with_settings,
                    unknown_values,
                },
            ) => Outcome::Done(imported(tally, with_settings, unknown_values)),
            (
                Transferred::Exported {
                    delivery,
                    games,
                    unreadable,
                    without_store,
                },
                _,
            ) => {
                let words = exported(delivery, games, unreadable, without_store);
                if delivery == Delivery::Download {
                    *self = Self::default();
                    return notices.downloading(words, out);
                }
                Outcome::Done(words)
            }
            (Transferred::Merged(tally), Work::Receive) => {
                out.act(Action::OpenToday);
                out.answer = Some(match tally.added + tally.updated {
                    0 => m::RECEIVED_NOTHING.into(),
                    games => m::Received { games }.into(),
                });
                return *self = Self::default();
            }
            (Transferred::Links(text), _) => {
                out.act(Action::Paste(Pasted::Text(text)));
                return *self = Self::default();
            }
            (Transferred::Erased(None), _) => Outcome::Done(m::DELETED.into()),
            (Transferred::Erased(Some(Leftover { file, cause })), _) => {
                Outcome::Failed(Message::from(m::DeletedBut { file }).then(cause))
            }
            (Transferred::Failed(cause), work) => {
                Outcome::Failed(Message::from(work.phrases()[2]).then(cause))
            }
            (Transferred::Cancelled | Transferred::Read(_) | Transferred::Merged(_), _) => {
                return *self = Self::default();
            }
        };
        let (Outcome::Working(words, _) | Outcome::Done(words) | Outcome::Failed(words)) = &outcome;
        if on_show {
            out.say(words)
        } else {
            out.tell(words)
        }
        (self.work, self.outcome) = (None, Some(outcome));
    }
}

fn under_way(step: ImportStep) -> Outcome<Message> {
    let (ImportStep::Checked(number, games)
    | ImportStep::Merged(number, games)
    | ImportStep::Saved(number, games)) = step;
    let (step, message) = match step {
        ImportStep::Checked(..) => (0, m::ImportChecked { number, games }.into()),
        ImportStep::Merged(..) => (1, m::ImportCompared { number, games }.into()),
        ImportStep::Saved(..) => (2, m::ImportSaved { number, games }.into()),
    };
    Outcome::Working(
        message,
        Some((100 * step + 100 * number / games.max(1)) / 3),
    )
}

fn exported(
    delivery: Delivery,
    games: usize,
    unreadable: usize,
    without_store: Option<Cause>,
) -> Message {
    let mut sentences: Vec<Message> = vec![match delivery {
        Delivery::Written => m::Exported { games }.into(),
        Delivery::Shared => m::ExportShared { games }.into(),
        Delivery::Download => m::ExportOffered { games }.into(),
    }];
    sentences.extend(without_store.map(|cause| Message::from(m::EXPORTED_UNSAVED).then(cause)));
    sentences.extend((unreadable > 0).then(|| m::ExportedUnreadable { games: unreadable }.into()));
    Message::sentences(sentences)
}

fn imported(tally: Tally, with_settings: bool, values: usize) -> Message {
    let some = |games: usize| (games > 0).then_some(games);
    let fates = [
        some(tally.added).map(|games| m::GamesAdded { games }.into()),
        some(tally.updated).map(|games| m::GamesUpdated { games }.into()),
        some(tally.already_here).map(|games| m::GamesAlreadyHere { games }.into()),
    ];
    let fates: Vec<Message> = fates.into_iter().flatten().collect();
    let mut sentences: Vec<Message> = vec![match fates[..] {
        [] => m::IMPORTED_NOTHING.into(),
        _ => m::Imported {
            fates: Message::all(fates),
        }
        .into(),
    }];
    sentences.extend(some(tally.of_friends).map(|count| m::ImportedFriends { count }.into()));
    sentences.extend(with_settings.then(|| m::IMPORTED_SETTINGS.into()));
    sentences.extend(some(values).map(|values| m::ImportedUnknown { values }.into()));
    Message::sentences(sentences)
}
