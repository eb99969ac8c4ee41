//! A paste that no text field takes.

use std::time::Duration;

use fifteen_engine::Action;
use js_sys::JsString;
use leptos::prelude::set_timeout;
use wasm_bindgen::prelude::*;
use web_sys::Event;

use crate::dom;
use crate::link::Link;

/// A field would take seconds to lay out a whole chat, so more than this goes past it.
const MOST_IN_A_FIELD: u32 = 20_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Event)]
    type ClipboardEvent;
    type DataTransfer;

    #[wasm_bindgen(method, getter, js_name = clipboardData)]
    fn data(this: &ClipboardEvent) -> Option<DataTransfer>;

    /// Unlike that of `web-sys`, it copies nothing.
    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &DataTransfer, kind: &str) -> JsString;
}

pub(super) fn listen(link: Link) {
    dom::intercept("paste", move |event: ClipboardEvent| {
        let Some(text) = event.data().map(|data| data.text("text/plain")) else {
            return;
        };
        let is_a_chat = text.length() > MOST_IN_A_FIELD && dom::focus_is_in(".links");
        if is_a_chat || !dom::focus_is_in("textarea") {
            event.prevent_default();
            // The browser has just spent a long turn on a long text, so the page gets one before it is read.
            set_timeout(
                move || link.send(Action::Paste(dom::pasted(&text))),
                Duration::ZERO,
            );
        }
    });
}
