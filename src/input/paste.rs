//! A paste that no text field takes, or that is a picture.

use std::time::Duration;

use fifteen_engine::Action;
use js_sys::JsString;
use leptos::prelude::set_timeout;
use wasm_bindgen::prelude::*;
use web_sys::{Event, File, FileList};

use super::pictures::Pictures;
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

    #[wasm_bindgen(method, getter)]
    fn files(this: &DataTransfer) -> FileList;
}

pub(super) fn listen(link: Link) {
    let pictures = Pictures::get();
    dom::intercept("paste", move |event: ClipboardEvent| {
        let Some(data) = event.data() else {
            return;
        };
        let text = data.text("text/plain");
        if let Some(file) = data.files().get(0).filter(|file| is_meant(file, &text)) {
            event.prevent_default();
            return pictures.take(file);
        }
        if text.length() == 0 {
            return pictures.take_copied();
        }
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

/// A spreadsheet copies a picture of its cells beside their text, and a file manager a file's name beside the file.
fn is_meant(file: &File, text: &JsString) -> bool {
    file.type_().starts_with("image/") && (text.length() == 0 || text.includes(&file.name(), 0))
}
