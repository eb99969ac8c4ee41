//! A screenshot or a photo of the player's own puzzle. A worker decodes and reads it, so the page
//! never waits, and the engine gets only the board.

use fifteen_engine::{Action, Screen};
use fifteen_messages::{Phrase, m};
use fifteen_web_store::js;
use js_sys::{Array, Float32Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, File, Url, Worker};

use crate::dom;
use crate::link::Link;
use crate::reactive::effect;

/// Across and down for each corner, clockwise from the top left, as fractions of the picture.
pub(crate) type Corners = [f32; 8];

/// WebKitGTK 2.50 ends a reading now and then with a false "out of bounds memory access". The same
/// picture always takes the same steps, and a new worker reads it.
const WORKERS_TRIED: u8 = 3;

#[derive(Default)]
pub(crate) struct State {
    picture: Option<File>,
    finished: Option<File>,
    /// Of the picture.
    pub(crate) address: String,
    /// Where the board was found, or where the player has put them.
    pub(crate) corners: Option<Corners>,
    /// The columns and the rows. Under two leaves it to be found.
    pub(crate) sides: [u8; 2],
    /// What is being done, or why it failed.
    pub(crate) status: Option<Phrase>,
    worker: Option<Worker>,
}

impl Drop for State {
    fn drop(&mut self) {
        self.worker.iter().for_each(Worker::terminate);
        let _ = Url::revoke_object_url(&self.address);
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Scanning {
    pub(crate) state: RwSignal<State, LocalStorage>,
    link: Link,
}

impl Scanning {
    pub(crate) fn new(link: Link) -> Self {
        let state = RwSignal::new_local(State::default());
        Self { state, link }
    }

    /// Lets the pictures go whenever their page closes.
    pub(crate) fn follow(self) {
        let is_open = self.link.watch(|view| view.stack.is_open(Screen::Scan));
        effect(move || {
            if !is_open.get() {
                self.state.set(State::default());
            }
        });
    }

    /// A later picture is mostly of the same puzzle, and so keeps its finished picture.
    pub(crate) fn take_board(self, file: File) {
        let mut state = State::default();
        state.address = Url::create_object_url_with_blob(&file).unwrap_or_default();
        state.picture = Some(file);
        state.finished = self.state.write().finished.take();
        self.state.set(state);
        self.read();
    }

    pub(crate) fn take_finished(self, file: File) {
        self.state.write().finished = Some(file);
        self.read();
    }

    pub(crate) fn read(self) {
        self.link.open(Screen::Scan);
        self.end();
        match self.start(1) {
            Some(worker) => {
                self.state.write().worker = Some(worker);
                self.tell(m::SCAN_READING);
            }
            None => self.tell(m::SCAN_NOT_LOADED),
        }
    }

    /// This is the worker with that number, for one reading.
    fn start(self, number: u8) -> Option<Worker> {
        let worker = dom::worker("scan")?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| self.hear(&event, number))
            .into_js_value();
        worker.set_onmessage(Some(listener.unchecked_ref()));
        worker.set_onerror(Some(listener.unchecked_ref()));
        let state = self.state.read_untracked();
        let corners = Float32Array::from(state.corners.as_ref().map_or(&[][..], |it| it));
        let [width, height] = state.sides.map(|side| match side {
            // One side alone means a square.
            ..2 => state.sides[0].max(state.sides[1]),
            _ => side,
        });
        let message = Array::of5(
            &state.picture.clone().into(),
            &state.finished.clone().into(),
            &corners,
            &width.into(),
            &height.into(),
        );
        worker.post_message(&message).ok().map(|()| worker)
    }

    /// `web/scan/start.js` says what it answers.
    fn hear(self, event: &Event, number: u8) {
        if event.type_() == "error"
            && number < WORKERS_TRIED
            && let Some(next) = self.start(number + 1)
        {
            let failed = self.state.write().worker.replace(next);
            return failed.iter().for_each(Worker::terminate);
        }
        self.end();
        let answer = js::get(event, "data");
        let Some(found) = answer.dyn_ref::<Array>() else {
            return self.tell(match answer.as_bool() {
                Some(_) => m::PHOTO_NOT_A_PICTURE,
                None if answer.is_null() => m::SCAN_NO_BOARD,
                None => m::SCAN_NOT_LOADED,
            });
        };
        let text = |at| found.get(at).as_string().unwrap_or_default();
        if let Ok(tiles) = serde_json::from_str(&text(0)) {
            let corners = found.get(2).unchecked_into::<Float32Array>().to_vec();
            self.state.write().corners = corners.try_into().ok();
            self.link.send(Action::Scanned(tiles, text(1)));
        }
    }

    /// The worker's copy of the picture goes with it.
    fn end(self) {
        let mut state = self.state.write();
        state.worker.take().iter().for_each(Worker::terminate);
        state.status = None;
    }

    fn tell(self, status: Phrase) {
        self.state.write().status = Some(status);
        self.link.narrate(status);
    }
}
