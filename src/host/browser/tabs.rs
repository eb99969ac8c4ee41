//! One tab plays at a time: the one opened last, since that is where the player is looking.

use fifteen_engine::{Ear, Rate, View};
use fifteen_messages::{Language, m};
use fifteen_web_store::{IndexedDb, js};
use js_sys::{Function, Object, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::closing;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, options: &Object, while_held: &JsValue)
    -> Result<Promise, JsValue>;
}

/// Takes the Web Lock from any tab that has it, and gives way when another tab does the same.
/// A page without HTTPS has no locks, and finds out from the store at its next save.
pub(super) async fn take_over(store: &IndexedDb) {
    let granted = Promise::new(&mut |grant: Function, refuse: Function| {
        let for_ever = Closure::once_into_js(move || {
            let _ = grant.call0(&JsValue::NULL);
            Promise::new(&mut |_, _| {})
        });
        let held = request_lock(
            "daily-fifteen",
            &js::object(&[("steal", true.into())]),
            &for_ever,
        );
        let store = store.clone();
        spawn_local(async move {
            if let Ok(held) = held
                && JsFuture::from(held)
                    .await
                    .is_err_and(|error| js::name(&error) == "AbortError")
            {
                store.give_way();
            }
            let _ = refuse.call0(&JsValue::NULL);
        });
    });
    let _ = JsFuture::from(granted).await;
    store.claim().await;
}

/// Leaves for a page that says where the game went, which ends all that this one was doing.
pub(super) fn leave() {
    // Whatever was unsaved has gone to the other tab.
    closing::leave_unasked();
    let _ = window().location().replace("elsewhere.html");
}

/// What `elsewhere.js` shows and says, kept ready since the page leaves at no notice.
#[derive(Default)]
pub(super) struct Farewell(Option<(Language, Option<Rate>)>);

impl Farewell {
    pub(super) fn prepare(&mut self, view: &View) {
        let rate = (view.settings.ear == Ear::Voice).then_some(view.settings.rate);
        if self.0.replace((view.language(), rate)) == self.0 {
            return;
        }
        let texts = [m::ELSEWHERE_TITLE, m::ELSEWHERE_DETAIL, m::ELSEWHERE_LINK];
        let farewell = (
            view.language(),
            rate.map(|rate| (rate.factor() * 100.0) as u32),
            texts.map(|text| view.words().say(text)),
        );
        // With no room or no storage, that page stays in English.
        if let (Ok(Some(storage)), Ok(text)) =
            (window().session_storage(), serde_json::to_string(&farewell))
        {
            let _ = storage.set_item("daily-fifteen farewell", &text);
        }
    }
}
