//! The latest view, and the queue of actions on their way to the engine.

use std::time::Duration;

use fifteen_engine::play::GameView;
use fifteen_engine::{Action, PageView, Pictures, PlayAction, Screen, Settings, View};
use fifteen_engine::{Sendable, effects::Destination};
use fifteen_messages::{Message, Phrase};
use leptos::prelude::*;

use crate::reactive::{Memo, memo, memo_with_last};
use crate::{dom, host, sounds};

/// [`Link::say`], for a page that is being drawn.
pub(crate) fn say(message: impl Into<Message>) -> String {
    Link::get().say(message.into())
}

/// The same for advice, which changes with the input in use.
pub(crate) fn advise(phrase: Phrase) -> Memo<String> {
    Link::get().watch(move |view| view.words().say(phrase))
}

#[derive(Default)]
struct Queue {
    waiting: Vec<Action>,
    in_flight: bool,
    /// Whether a move may have been sent that the view does not show yet.
    has_play: bool,
    when_idle: Vec<Box<dyn FnOnce()>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Link {
    view: RwSignal<View>,
    queue: StoredValue<Queue, LocalStorage>,
    /// How many of the actions that can turn the page have yet to be drawn.
    turning: StoredValue<u32>,
    /// The time of the input that is being handled, by the page's clock.
    pub(crate) input_ms: StoredValue<f64>,
    /// Those that a view has brought, until they are taken up.
    pub(crate) pictures: RwSignal<Option<Pictures>>,
    /// Whether the last batch never reached the engine.
    pub(crate) stopped: RwSignal<bool>,
}

impl Link {
    pub(crate) fn new(view: View) -> Self {
        Self {
            view: RwSignal::new(view),
            queue: StoredValue::new_local(Queue::default()),
            turning: StoredValue::new(0),
            input_ms: StoredValue::new(dom::clock_ms()),
            pictures: RwSignal::new(None),
            stopped: RwSignal::new(false),
        }
    }

    pub(crate) fn get() -> Self {
        expect_context()
    }

    /// Draws a view, unless a later one has overtaken it.
    pub(crate) fn show(self, mut view: View) {
        if let Some(pictures) = view.pictures.take() {
            self.pictures.set(Some(pictures));
        }
        if self.peek(|shown| view.number > shown.number) {
            self.view.set(view);
        }
    }

    /// A part of the view, which wakes its readers only when it changes.
    pub(crate) fn watch<T>(self, part: impl Fn(&View) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        memo(move || part(&self.view.read()))
    }

    /// The same for words, which are most of what is watched. It is not generic, to keep the download small.
    pub(crate) fn text(self, part: fn(&View) -> Option<String>) -> Memo<Option<String>> {
        self.watch(part)
    }

    /// A part of the game on show.
    pub(crate) fn game<T>(self, part: impl Fn(&GameView) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.watch(move |view| part(&view.game))
    }

    /// A part of the view that belongs to the page being drawn, and stands still while that is covered.
    pub(crate) fn while_on_show<T>(
        self,
        part: impl Fn(&View) -> T + Send + Sync + 'static,
    ) -> Memo<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let page = |view: &View| view.stack.on_show()[0].0;
        let (own, first) = self.peek(|view| (page(view), part(view)));
        memo_with_last(Box::new(move |last| {
            let view = self.view.read();
            match page(&view) == own {
                true => part(&view),
                false => last.unwrap_or(&first).clone(),
            }
        }))
    }

    /// The state of the page being drawn.
    pub(crate) fn page<T>(self, state: fn(&PageView) -> Option<T>) -> Option<Memo<T>>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let state = move |view: &View| view.stack.page.as_ref().and_then(state);
        let first = self.peek(state)?;
        Some(self.while_on_show(move |view| state(view).unwrap_or_else(|| first.clone())))
    }

    /// A part of the view as it is now, with no subscription.
    pub(crate) fn peek<T>(self, part: impl FnOnce(&View) -> T) -> T {
        part(&self.view.read_untracked())
    }

    pub(crate) fn settings(self) -> Settings {
        self.peek(|view| view.settings)
    }

    /// Puts a message into the language on show. Every page is drawn again when that changes.
    #[inline(never)]
    pub(crate) fn say(self, message: Message) -> String {
        self.peek(View::words).say(message)
    }

    /// Has the engine say something that the window did by itself.
    pub(crate) fn narrate(self, message: impl Into<Message>) {
        self.send(Action::Say(self.peek(View::spoken_words).say(message)));
    }

    /// The same for the app's own voice alone, about what has focus.
    pub(crate) fn announce(self, message: Message) {
        self.send(Action::Announce(self.peek(View::spoken_words).say(message)));
    }

    pub(crate) fn play(self, action: PlayAction) {
        self.send(Action::Play(action));
    }

    pub(crate) fn open(self, screen: Screen) {
        self.send(Action::Open(screen));
    }

    /// For a control that sends one action.
    pub(crate) fn sender(self, action: Action) -> impl Fn() + Send + Sync + 'static {
        move || self.send(action.clone())
    }

    pub(crate) fn opener(self, screen: Screen) -> impl Fn() + Send + Sync + 'static {
        self.sender(Action::Open(screen))
    }

    /// The host does not order concurrent calls, so one batch is in flight and the rest queue.
    pub(crate) fn send(self, action: Action) {
        if let Action::Send(what, to) = action
            && self.send_during_press(what, to)
        {
            return;
        }
        if action.can_turn_sound_on() {
            sounds::unlock();
            host::unlock_speech();
        }
        let can_turn = action.can_turn_the_page();
        let mut queue = self.queue.write_value();
        if matches!(action, Action::Play(_) | Action::Ask(_) | Action::PlayAgain) {
            queue
                .waiting
                .push(Action::At(self.input_ms.get_value() as u64));
        }
        queue.has_play |= matches!(action, Action::Play(_) | Action::Player(_));
        queue.waiting.push(action);
        if can_turn {
            *self.turning.write_value() += 1;
            let turned = move || *self.turning.write_value() -= 1;
            queue
                .when_idle
                .push(Box::new(move || set_timeout(turned, Duration::ZERO)));
        }
        if !std::mem::replace(&mut queue.in_flight, true) {
            wasm_bindgen_futures::spawn_local(self.drain());
        }
    }

    /// Says whether the text has gone. One that a move on its way would change is left to the engine.
    fn send_during_press(self, what: Sendable, to: Destination) -> bool {
        let ready = self.peek(|view| view.texts.iter().find(|(ready, _)| *ready == what).cloned());
        !self.queue.with_value(|queue| queue.has_play)
            && ready.is_some_and(|(_, text)| host::send_during_press(&text, to))
    }

    /// Runs once the view shows the outcome of every action sent so far.
    pub(crate) fn when_idle(self, then: impl FnOnce() + 'static) {
        if self.queue.with_value(|queue| queue.in_flight) {
            self.queue.write_value().when_idle.push(Box::new(then));
        } else {
            then();
        }
    }

    /// Whether a key would meet a page that is about to go.
    pub(crate) fn is_turning_the_page(self) -> bool {
        self.turning.get_value() > 0
    }

    /// Runs once the page that every action so far leads to has been drawn, and has taken focus.
    pub(crate) fn when_turned(self, then: impl FnOnce() + 'static) {
        self.when_idle(move || set_timeout(then, Duration::ZERO));
    }

    async fn drain(self) {
        loop {
            let batch = std::mem::take(&mut self.queue.write_value().waiting);
            if batch.is_empty() {
                break;
            }
            let stopped = host::act(batch).await.map(|view| self.show(view)).is_none();
            if self.stopped.get_untracked() != stopped {
                self.stopped.set(stopped);
            }
            leptos::task::tick().await;
        }
        let idle = std::mem::take(&mut *self.queue.write_value()).when_idle;
        idle.into_iter().for_each(|then| then());
    }
}
