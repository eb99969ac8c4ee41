//! The loop that every host runs, and that the tests drive too.

use std::collections::VecDeque;

use fifteen_messages::Language;

use crate::actions::Action;
use crate::background::BackgroundTask;
use crate::effects::{
    Cause, Change, Effect, Export, NotSaved, Now, Platform, Reply, Request, Transferred, Trouble,
};
use crate::engine::Engine;
use crate::model::Settings;
use crate::storage::{History, Store};
use crate::view::View;

/// How many seconds pass between tries at a store that has refused a save.
const RETRY_TICKS: u64 = 10;

/// A checkpoint comes after this many seconds with no input. A game's clock goes on saving, so more
/// follow at the longer interval.
const IDLE_TICKS: u64 = 3;
const CHECKPOINT_TICKS: u64 = 30;

/// What the runtime needs of the world, beside a [`Store`].
#[expect(async_fn_in_trait, reason = "the runtime never moves between threads")]
pub trait Host {
    fn now(&mut self) -> Now;

    fn request(&mut self, request: Request);

    /// [`run`](BackgroundTask::run) this beside play, and pass on its replies.
    fn send(&mut self, task: BackgroundTask);

    /// Gives the window a view that it did not ask for, as of how far a long merge has come.
    fn show(&mut self, view: View);

    /// The address of the site, for links.
    fn site(&self) -> Option<String> {
        None
    }

    /// The text of one of the site's files. An installed app has every language built in.
    async fn fetch(&mut self, _file: &str) -> Option<String> {
        None
    }
}

/// Each input is applied, and its effects are carried out, before the next. So a view never shows
/// a move whose save has not committed or failed.
pub struct Runtime<H, S> {
    pub host: H,
    history: History<S>,
    engine: Engine,
    effects: VecDeque<Effect>,
    ticks: u64,
    /// Since the last input.
    idle_ticks: u64,
    /// Whether anything may have been saved since the last checkpoint, and whether one is due.
    has_saved: bool,
    checkpoint_is_due: bool,
    platform: Platform,
}

impl<H: Host, S: Store> Runtime<H, S> {
    pub async fn start(mut host: H, store: S, platform: Platform) -> Self {
        let mut history = History::new(store);
        let stored = history.start_up(host.now().today()).await;
        let fetched = fetch(&mut host, platform.language(stored.settings.language)).await;
        if fetched.is_err() {
            // With no words at all, it is for the host to say so.
            let _ = fetch(&mut host, Language::ENGLISH).await;
        }
        let (engine, effects) = Engine::new(&stored, platform, host.site(), &host.now());
        let mut runtime = Self {
            host,
            history,
            engine,
            effects: effects.into(),
            ticks: 0,
            idle_ticks: 0,
            has_saved: false,
            checkpoint_is_due: false,
            platform,
        };
        runtime.report(fetched);
        runtime.settle().await;
        runtime
    }

    pub async fn act(&mut self, action: Action) {
        self.idle_ticks = 0;
        if action == Action::Exit && self.history.is_behind() {
            self.save(Vec::new()).await;
        }
        let fetched = match action {
            Action::SetLanguage(chosen) => {
                fetch(&mut self.host, self.platform.language(chosen)).await
            }
            _ => Ok(()),
        };
        if fetched.is_ok() {
            self.effects
                .extend(self.engine.apply(action, &self.host.now()));
        }
        self.report(fetched);
        self.settle().await;
    }

    pub async fn tell(&mut self, reply: Reply) {
        if matches!(reply, Reply::Tick) {
            self.ticks += 1;
            self.idle_ticks += 1;
            self.checkpoint_is_due |= self.idle_ticks % CHECKPOINT_TICKS == IDLE_TICKS;
            if self.history.is_behind() && self.ticks.is_multiple_of(RETRY_TICKS) {
                self.save(Vec::new()).await;
            }
        }
        self.answer(reply);
        self.settle().await;
    }

    pub fn view(&mut self) -> View {
        self.engine.view(&self.host.now())
    }

    /// Makes a checkpoint if one is due. It waits for the disk, so call it once the window has its view.
    pub fn checkpoint(&mut self) {
        if std::mem::take(&mut self.checkpoint_is_due) && self.has_saved {
            self.has_saved = !self.history.store().checkpoint();
        }
    }

    pub const fn history(&mut self) -> &mut History<S> {
        &mut self.history
    }

    async fn settle(&mut self) {
        loop {
            for trouble in self.history.take_troubles() {
                self.answer(Reply::Trouble(trouble));
            }
            match self.effects.pop_front() {
                None => return,
                Some(Effect::Save {
                    changes,
                    leaving: true,
                }) => {
                    self.history.keep_recovery_copy(changes);
                    self.save(Vec::new()).await;
                }
                Some(Effect::Save { changes, .. }) => self.save(changes).await,
                Some(Effect::Load(id, query)) => {
                    let attempts = self.history.attempts(query).await;
                    self.answer(Reply::Read(id, Box::new(attempts)));
                }
                Some(Effect::Background(task)) => self
                    .host
                    .send(BackgroundTask::new(task, self.history.snapshot())),
                Some(Effect::Merge(file, settings)) => self.merge(*file, settings).await,
                Some(Effect::Checkpoint) => self.checkpoint_is_due = true,
                Some(Effect::Erase(settings)) => self.erase(settings).await,
                Some(Effect::Ask(request)) => self.host.request(request),
            }
        }
    }

    fn answer(&mut self, reply: Reply) {
        self.effects
            .extend(self.engine.reply(reply, &self.host.now()));
    }

    fn report(&mut self, outcome: Result<(), Trouble>) {
        if let Err(trouble) = outcome {
            self.answer(Reply::Trouble(trouble));
        }
    }

    async fn save(&mut self, changes: Vec<Change>) {
        let saved = self.history.save(changes).await;
        self.has_saved = true;
        let holds_play = self.history.holds_unsaved_play();
        self.answer(Reply::Saved(
            saved.map_err(|cause| NotSaved { cause, holds_play }),
        ));
    }

    async fn merge(&mut self, file: Export, settings: Option<Settings>) {
        let Self {
            host,
            history,
            engine,
            effects,
            ..
        } = self;
        let mut show = |step| {
            effects.extend(engine.reply(
                Reply::Transferred(Transferred::Importing(step)),
                &host.now(),
            ));
            let view = engine.view(&host.now());
            host.show(view);
        };
        let merged = history.merge(file, settings, &mut show).await;
        (self.has_saved, self.checkpoint_is_due) = (true, true);
        self.reload(merged.map(Transferred::Merged)).await;
    }

    async fn erase(&mut self, settings: Settings) {
        let erased = self.history.erase(settings).await;
        self.reload(erased.map(Transferred::Erased)).await;
    }

    /// After a merge or a deletion, the history knows better than the engine.
    async fn reload(&mut self, outcome: Result<Transferred, Cause>) {
        if outcome.is_ok() {
            let stored = self.history.read_or_bar(self.host.now().today()).await;
            let fetched = fetch(
                &mut self.host,
                self.platform.language(stored.settings.language),
            )
            .await;
            self.answer(Reply::Reloaded(stored.into()));
            self.report(fetched);
        }
        self.answer(Reply::Transferred(
            outcome.unwrap_or_else(Transferred::Failed),
        ));
    }
}

/// Makes sure that a language is at hand.
async fn fetch(host: &mut impl Host, language: Language) -> Result<(), Trouble> {
    if let Some(file) = language.file_to_fetch()
        && let Some(text) = host.fetch(file).await
    {
        language.load(text);
    }
    match language.file_to_fetch() {
        Some(_) => Err(Trouble::LanguageNotFetched(language)),
        None => Ok(()),
    }
}
