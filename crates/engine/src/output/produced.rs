//! What one input produces. A request carries what to do with its reply, as a function of the part
//! that asked: the page that is being called, or else a part of the game, known by its type.

use std::any::{Any, TypeId};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use fifteen_core::{Help, Puzzle};
use fifteen_messages::Message;

use crate::actions::{Action, LevelId};
use crate::effects::job::{Answer, Job, Way};
use crate::effects::{Cause, Change, Effect, Query, Request, Sound, Summarise};
use crate::model::{Record, Summary};
use crate::results::{Context, Results};

/// Who a sentence is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Audience {
    /// It names what has focus, which a screen reader does by itself.
    OwnVoice,
    /// It says what a sighted player can see.
    Listeners,
    Everyone,
}

/// A job runs until it ends, or until this is dropped.
#[derive(Debug)]
#[must_use]
pub(crate) struct Running(#[expect(dead_code, reason = "it is only counted")] Rc<()>);

pub(super) enum Asked {
    Read(Query),
    Summarise(Summarise),
    Job(Job, Weak<()>),
    File { at_most: usize },
}

/// It takes the part that asked, and the reply.
type Then = dyn FnMut(&mut dyn Any, Box<dyn Any>, Context<'_>, &mut Output);
type Update = dyn FnOnce(&mut Results);

/// What to do with a reply, and to whom.
pub(crate) struct Handler {
    pub(crate) page: Option<LevelId>,
    pub(crate) part: TypeId,
    pub(crate) then: Box<Then>,
}

#[derive(Default)]
pub(crate) struct Output {
    pub(crate) sentences: Vec<(Audience, Message)>,
    /// Whether they add to what was last said, and so must not take its place.
    pub(crate) is_addition: bool,
    /// Whether they are spoken though the player is not playing by ear.
    pub(crate) is_aloud: bool,
    pub(crate) warnings: Vec<Message>,
    /// What came of a link or of pasted text. It stays on show.
    pub(crate) answer: Option<Message>,
    pub(crate) sound: Option<Sound>,
    pub(crate) changes: Vec<Change>,
    /// How many of the changes the results have taken in.
    noted: usize,
    updates: Vec<Box<Update>>,
    /// The help that has been shown for a board.
    pub(crate) seen: Vec<(Puzzle, Help)>,
    /// What follows from this input, as if the player had asked for it.
    pub(crate) actions: VecDeque<Action>,
    pub(crate) effects: Vec<Effect>,
    /// The page that is being called.
    page: Option<LevelId>,
    pub(super) requests: Vec<(Asked, Handler)>,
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

    /// The same and, if the player has asked for that, spoken though they do not play by ear.
    pub(crate) fn aloud(&mut self, text: impl Into<Message>, is_wanted: bool) {
        self.is_aloud |= is_wanted;
        self.say(text);
    }

    /// The same for late news, such as stars whose par has only now been found.
    pub(crate) fn add(&mut self, text: impl Into<Message>) {
        self.is_addition |= self.sentences.is_empty();
        self.say(text);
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

    /// For what the results keep at hand, and do not store.
    pub(crate) fn update(&mut self, update: impl FnOnce(&mut Results) + 'static) {
        self.updates.push(Box::new(update));
    }

    /// Brings the results up to date with all that has been saved and updated so far.
    pub(crate) fn note_in(&mut self, results: &mut Results) {
        results.note(&self.changes[self.noted..]);
        self.noted = self.changes.len();
        self.updates.drain(..).for_each(|update| update(results));
    }

    pub(crate) fn saw(&mut self, puzzle: &Puzzle, help: impl Into<Help>) {
        self.seen.push((puzzle.clone(), help.into()));
    }

    pub(crate) fn act(&mut self, action: Action) {
        self.actions.push_back(action);
    }

    /// Whatever is asked for meanwhile is this page's to hear.
    pub(crate) fn for_page<T>(
        &mut self,
        page: Option<LevelId>,
        call: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let before = std::mem::replace(&mut self.page, page);
        let result = call(self);
        self.page = before;
        result
    }

    /// It is answered before the next input, and sees all that this one saves.
    pub(crate) fn read<P: Any>(
        &mut self,
        query: Query,
        then: impl FnMut(&mut P, Vec<Record>, Context<'_>, &mut Self) + 'static,
    ) {
        self.request(Asked::Read(query), then);
    }

    /// Runs before the next input, once all that this one saves is among the results.
    pub(crate) fn afterwards<P: Any>(
        &mut self,
        mut then: impl FnMut(&mut P, Context<'_>, &mut Self) + 'static,
    ) {
        self.read(Query::Games(Vec::new()), move |part, _, context, out| {
            then(part, context, out);
        });
    }

    /// Works on the summaries of all games, beside play.
    pub(crate) fn summarise<P: Any, T: Any + Send>(
        &mut self,
        work: impl FnOnce(Vec<Summary>) -> T + Send + 'static,
        then: impl FnMut(&mut P, Result<T, Cause>, Context<'_>, &mut Self) + 'static,
    ) {
        self.request(
            Asked::Summarise(Box::new(|games| Box::new(games.map(work)))),
            then,
        );
    }

    pub(crate) fn start<P: Any>(
        &mut self,
        job: Job,
        then: impl FnMut(&mut P, Answer, Context<'_>, &mut Self) + 'static,
    ) -> Running {
        let running = Rc::new(());
        self.request(Asked::Job(job, Rc::downgrade(&running)), then);
        Running(running)
    }

    /// Solves each of these, the last first, within a time for each.
    pub(crate) fn solve<P: Any>(
        &mut self,
        puzzles: Vec<Puzzle>,
        limit_ms: u64,
        then: impl FnMut(&mut P, Way, Context<'_>, &mut Self) + 'static,
    ) -> Running {
        self.seek(Job::Solve { puzzles, limit_ms }, then)
    }

    /// Starts a job whose answers are ways.
    pub(crate) fn seek<P: Any>(
        &mut self,
        job: Job,
        mut then: impl FnMut(&mut P, Way, Context<'_>, &mut Self) + 'static,
    ) -> Running {
        self.start(job, move |part, answer, context, out| {
            if let Answer::Way(way) = answer {
                then(part, way, context, out);
            }
        })
    }

    /// Reads no more than so many bytes of a file that the player chooses, if they choose one.
    pub(crate) fn open_file<P: Any>(
        &mut self,
        at_most: usize,
        then: impl FnMut(&mut P, Result<Vec<u8>, Cause>, Context<'_>, &mut Self) + 'static,
    ) {
        self.request(Asked::File { at_most }, then);
    }

    /// A reply that needs no part is for `()`.
    fn request<P: Any, T: Any>(
        &mut self,
        asked: Asked,
        mut then: impl FnMut(&mut P, T, Context<'_>, &mut Self) + 'static,
    ) {
        let then: Box<Then> = Box::new(move |part, reply, context, out| {
            if let (Some(part), Ok(reply)) = (part.downcast_mut(), reply.downcast()) {
                then(part, *reply, context, out);
            }
        });
        let (page, part) = (self.page, TypeId::of::<P>());
        self.requests.push((asked, Handler { page, part, then }));
    }

    pub(crate) fn ask(&mut self, request: Request) {
        self.effect(Effect::Ask(request));
    }

    pub(crate) fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }
}
