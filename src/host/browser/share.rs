//! Text on its way out of the app, or in. WebKit allows that only during a key or a touch, so each function
//! asks the browser before it returns, and only the answer is waited for.

use fifteen_engine::effects::Destination;
use fifteen_engine::{Cause, Reply};
use fifteen_web_store::js;
use js_sys::{Object, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::inbox::reply;
use crate::dom;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = readText)]
    fn read_clipboard() -> Result<Promise, JsValue>;
}

/// What to tell the engine once some text has gone.
pub(super) type Sent = fn(String, Destination) -> Reply;

pub(super) fn text(text: String, to: Destination) {
    let sent: Sent = |text, to| Reply::Copied(text, Ok(to));
    match to {
        Destination::Clipboard => copy(text, sent),
        Destination::ShareSheet => share(&as_text(&text), text, sent),
    }
}

pub(super) fn as_text(text: &str) -> Object {
    js::object(&[("text", text.into())])
}

/// Offers the share sheet some data, and copies its text where there is no sheet or it is refused.
pub(super) fn share(data: &Object, text: String, sent: Sent) {
    let Ok(sheet) = open_share_sheet(data) else {
        return copy(text, sent);
    };
    spawn_local(async move {
        match outcome(sheet).await {
            Sheet::Shared => reply(sent(text, Destination::ShareSheet)),
            Sheet::Closed => {}
            Sheet::Refused => copy(text, sent),
        }
    });
}

pub(super) enum Sheet {
    Shared,
    Closed,
    Refused,
}

pub(super) async fn open_sheet(data: Object) -> Sheet {
    match open_share_sheet(&data) {
        Ok(sheet) => outcome(sheet).await,
        Err(_) => Sheet::Refused,
    }
}

async fn outcome(sheet: Promise) -> Sheet {
    match JsFuture::from(sheet)
        .await
        .map_err(|error| js::name(&error))
    {
        Ok(_) => Sheet::Shared,
        // The player closed the sheet, or it is still open from the last press.
        Err(name) if name == "AbortError" || name == "InvalidStateError" => Sheet::Closed,
        Err(_) => Sheet::Refused,
    }
}

/// A browser may ask the player first. If it is refused, there is no text.
pub(super) fn paste() {
    let text = read_clipboard().map(JsFuture::from);
    spawn_local(async move {
        let text = async { text?.await }.await.unwrap_or_else(|_| "".into());
        reply(Reply::Pasted(dom::pasted(text.unchecked_ref())));
    });
}

pub(super) fn copy(text: String, sent: Sent) {
    let navigator = window().navigator();
    if !js::has(&navigator, "clipboard") {
        return reply(Reply::Copied(text, Err(Cause::NoClipboard)));
    }
    let written = JsFuture::from(navigator.clipboard().write_text(&text));
    spawn_local(async move {
        reply(match written.await {
            Ok(_) => sent(text, Destination::Clipboard),
            Err(error) => Reply::Copied(text, Err(js::cause(error))),
        });
    });
}
