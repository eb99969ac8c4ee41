//! Whether the browser will keep the games, and installing the site where it will not.

use fifteen_engine::effects::Keeping;
use fifteen_engine::pages::history::Outcome;
use fifteen_engine::{Reply, View};
use fifteen_web_store::js;
use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::StorageManager;

use super::inbox::reply;
use crate::dom;

#[wasm_bindgen]
extern "C" {
    /// `web/start.js` keeps it, since it can come before the game has loaded.
    #[wasm_bindgen(catch, js_namespace = installOffer, js_name = prompt)]
    fn prompt_to_install() -> Result<Promise, JsValue>;
}

/// As it stands at the start, with nothing asked.
pub(super) async fn at_first() -> Keeping {
    if dom::matches_media("(display-mode: standalone)") {
        Keeping::HomeScreen
    } else if is_promised(StorageManager::persisted).await {
        Keeping::Safe
    } else {
        Keeping::AtRisk
    }
}

/// Asks the browser not to clear the games, and says whether it did. Firefox puts the question to
/// the player, so it waits until there is something to lose.
pub(super) fn ask_once_due(view: &View) -> bool {
    let is_due = view.game.card().is_some()
        || view.game.week.iter().any(|day| day.moves.is_some())
        || matches!(view.transfer, Some(Outcome::Done(_)));
    if is_due {
        let was_at_risk = view.platform.keeping == Keeping::AtRisk;
        spawn_local(async move {
            if is_promised(StorageManager::persist).await && was_at_risk {
                reply(Reply::Keeping(Keeping::Safe));
            }
        });
    }
    is_due
}

async fn is_promised(ask: fn(&StorageManager) -> Result<Promise, JsValue>) -> bool {
    let navigator = window().navigator();
    match js::has(&navigator, "storage").then(|| ask(&navigator.storage())) {
        Some(Ok(answer)) => JsFuture::from(answer)
            .await
            .is_ok_and(|answer| answer.is_truthy()),
        _ => false,
    }
}

pub(crate) fn can_install() -> bool {
    js::has(&window(), "installOffer")
}

pub(crate) fn install() {
    // It fails once it has been used, and the browser's own menu still has it.
    let _ = prompt_to_install();
}
