//! Has the browser ask before the tab is closed or left, while that could lose play.

use std::cell::Cell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::Event;

thread_local! {
    /// Older browsers go by what it returns.
    static ASK: JsValue = Closure::<dyn Fn(Event) -> bool>::new(|event: Event| {
        event.prevent_default();
        true
    })
    .into_js_value();
    static LEAVING: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn ask_first(has_unsaved_play: bool) {
    let asks = has_unsaved_play && !LEAVING.get();
    ASK.with(|ask| window().set_onbeforeunload(asks.then(|| ask.unchecked_ref())));
}

/// Nothing is asked from now on.
pub(super) fn leave_unasked() {
    LEAVING.set(true);
    ask_first(false);
}
