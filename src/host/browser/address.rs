//! What the page's own address brings: a link's code, or the voice. Each leaves the address once it has
//! been heard, so that a reload keeps what the player did next.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// The address with no query or fragment.
pub(super) fn site() -> Option<String> {
    let location = window().location();
    Some(location.origin().ok()? + &location.pathname().ok()?)
}

/// Whether it has `?speak`.
pub(super) fn asks_for_speech() -> bool {
    let query = window().location().search().unwrap_or_default();
    query.split(['?', '&']).any(|part| part == "speak")
}

/// The fragment, if it holds a link's code.
pub(super) fn link() -> Option<String> {
    window()
        .location()
        .hash()
        .ok()
        .filter(|fragment| ["#c", "#d"].iter().any(|mark| fragment.starts_with(mark)))
}

pub(super) fn clear() {
    // It fails only for an address on another site.
    let _ = window()
        .history()
        .map(|history| history.replace_state_with_url(&JsValue::NULL, "", site().as_deref()));
}
