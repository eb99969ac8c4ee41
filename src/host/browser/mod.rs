//! The browser's host: the same engine, run in the page. `docs/browser.md` describes it.

mod address;
mod back;
mod catalogues;
mod clock;
mod closing;
mod download;
mod engine_task;
mod files;
mod inbox;
mod keeping;
mod searches;
mod share;
mod speech;
mod tabs;

use std::rc::Rc;
use std::time::Duration;

use fifteen_engine::effects::Destination;
use fifteen_engine::{Action, Reply, View};
use fifteen_web_store::js;
use futures_channel::oneshot;
use js_sys::JSON;
use leptos::prelude::{set_interval, window};
use wasm_bindgen_futures::spawn_local;

pub(super) use self::back::intercept_back;
pub(super) use self::download::send as send_download;
use self::inbox::{Message, reply, send};
pub(super) use self::keeping::{can_install, install};
pub(super) use self::speech::unlock as unlock_speech;

const TICK: Duration = Duration::from_secs(1);

pub(super) async fn act(actions: Vec<Action>) -> Option<View> {
    let (answer, answered) = oneshot::channel();
    send(Message::Act(actions, answer));
    answered.await.ok()
}

pub(super) fn watch(on_view: Rc<dyn Fn(View)>, on_picture: Rc<dyn Fn(web_sys::File)>) {
    let messages = inbox::open();
    files::take_drops(on_picture);
    set_interval(|| reply(Reply::Tick), TICK);
    spawn_local(engine_task::serve(messages, on_view));
}

/// A browser would ask for leave to read the clipboard.
pub(super) async fn copied_picture() -> Option<web_sys::File> {
    None
}

pub(super) fn send_during_press(text: &str, to: Destination) -> bool {
    share::text(text.to_owned(), to);
    true
}

/// The rest of the site is fetched for offline use only now, so that the first board comes sooner.
pub(super) fn drawn() {
    let navigator = window().navigator();
    if js::has(&navigator, "serviceWorker") {
        // If this fails the game still plays, and the next visit tries again.
        let _ = navigator.service_worker().register("service-worker.js");
    }
}

/// `web/placeholder.js` reads it. With no room or no storage, that follows the system.
pub(super) fn remember_look(marks: &[(&str, &str)]) {
    let marks = Vec::from_iter(marks.iter().map(|&(name, value)| (name, value.into())));
    if let (Ok(Some(storage)), Ok(text)) = (
        window().local_storage(),
        JSON::stringify(&js::object(&marks)),
    ) {
        let _ = storage.set_item("daily-fifteen look", &String::from(text));
    }
}
