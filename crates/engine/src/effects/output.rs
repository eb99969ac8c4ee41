//! What the engine's parts produce while one input is applied.

use fifteen_messages::Message;

use super::effect::{Effect, Request};
use super::job::{Job, Lane};
use super::sound::Sound;
use super::stored::Change;
use crate::model::{Attempt, Slot, Unlisted};

/// Who a sentence is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Audience {
    /// It names what has focus, which a screen reader does by itself.
    OwnVoice,
    /// It says what a sighted player can see.
    Listeners,
    Everyone,
}

#[derive(Debug, Default)]
pub(crate) struct Output {
    pub(crate) sentences: Vec<(Audience, Message)>,
    pub(crate) warnings: Vec<Message>,
    pub(crate) sound: Option<Sound>,
    pub(crate) changes: Vec<Change>,
    pub(crate) effects: Vec<Effect>,
    /// The jobs to begin, and with `None` those to end.
    pub(super) jobs: Vec<(Lane, Option<Job>)>,
}

impl Output {
    /// Spoken and shown.
    pub(crate) fn tell(&mut self, text: impl Into<Message>) {
        self.sentences.push((Audience::Everyone, text.into()));
    }

    /// Spoken, and shown only in the caption by ear.
    pub(crate) fn say(&mut self, text: impl Into<Message>) {
        self.sentences.push((Audience::Listeners, text.into()));
    }

    /// Spoken only by the app's own voice.
    pub(crate) fn name(&mut self, text: impl Into<Message>) {
        self.sentences.push((Audience::OwnVoice, text.into()));
    }

    /// Spoken and shown, once what is being said has ended.
    pub(crate) fn warn(&mut self, text: impl Into<Message>) {
        self.warnings.push(text.into());
    }

    /// Says why a key did nothing.
    pub(crate) fn refuse(&mut self, why: impl Into<Message>) {
        self.sound = Some(Sound::Refusal);
        self.tell(why);
    }

    pub(crate) fn save(&mut self, change: Change) {
        self.changes.push(change);
    }

    pub(crate) fn save_game(&mut self, attempt: &Attempt) {
        // A scramble that is only looked at leaves no trace.
        let is_unplayed_scramble = attempt.slot() == Slot::Speed && attempt.is_untouched();
        if !attempt.record().kind.is_kept() {
            self.save(Change::Unlisted(Unlisted::of(attempt).into()));
        } else if !is_unplayed_scramble {
            self.save(attempt.record().clone().into());
        }
    }

    /// Begins a job in place of the one in its lane.
    pub(crate) fn start(&mut self, lane: Lane, job: Job) {
        self.jobs.push((lane, Some(job)));
    }

    /// Ends the job in a lane, if there is one.
    pub(crate) fn cancel(&mut self, lane: Lane) {
        self.jobs.push((lane, None));
    }

    pub(crate) fn ask(&mut self, request: Request) {
        self.effect(Effect::Ask(request));
    }

    pub(crate) fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }
}
