//! Fetching a language. `web/start.js` has asked for the likeliest one beside the game's code.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::dom;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = takeEarlyCatalogue)]
    fn take_early(file: &str) -> Option<Promise>;

    #[wasm_bindgen(js_namespace = placeholder, js_name = notDownloaded)]
    pub(super) fn not_downloaded();
}

pub(super) async fn fetch(file: &str) -> Option<String> {
    match take_early(file) {
        Some(text) => JsFuture::from(text).await.ok()?.as_string(),
        None => dom::fetch(file).await,
    }
}
