//! The page's side of the Tauri host's commands. Actions and views cross as JSON text, so that no
//! number passes through a JavaScript float.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use fifteen_engine::effects::Destination;
use fifteen_engine::{Action, View};
use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::set_timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

/// A long chat is copied several times on its way to the host, so the page gets a turn halfway.
const MOST_BYTES_IN_A_TURN: usize = 1 << 20;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["__TAURI__", "core"])]
    async fn invoke(command: &str, arguments: &Object) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = ["__TAURI__", "core"])]
    type Channel;

    #[wasm_bindgen(constructor, js_namespace = ["__TAURI__", "core"])]
    fn new(on_message: &JsValue) -> Channel;

    #[wasm_bindgen(catch, js_namespace = ["__TAURI__", "app"], js_name = onBackButtonPress)]
    async fn on_back_button_press(handler: &JsValue) -> Result<JsValue, JsValue>;

    type PluginListener;

    #[wasm_bindgen(catch, method)]
    async fn unregister(this: &PluginListener) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = read)]
    async fn read_clipboard() -> Result<JsValue, JsValue>;

    type ClipboardItem;

    #[wasm_bindgen(catch, method, js_name = getType)]
    async fn get_type(this: &ClipboardItem, kind: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = userAgent)]
    static USER_AGENT: String;
}

pub(super) async fn act(actions: Vec<Action>) -> Option<View> {
    let actions = serde_json::to_string(&actions).ok()?;
    if actions.len() > MOST_BYTES_IN_A_TURN {
        next_turn().await;
    }
    let answer = call("act", &[("actions", actions.into())]).await;
    let view = answer.and_then(|text| read_view(&text));
    view.map_err(|cause| leptos::logging::error!("act: {cause}"))
        .ok()
}

pub(super) fn watch(on_view: Rc<dyn Fn(View)>, on_picture: Rc<dyn Fn(File)>) {
    let on_message = Closure::<dyn Fn(JsValue)>::new(move |text| match read_view(&text) {
        Ok(view) => on_view(view),
        Err(cause) => leptos::logging::error!("{cause}"),
    });
    let views = Channel::new(&on_message.into_js_value());
    let on_bytes = Closure::<dyn Fn(JsValue)>::new(move |bytes| {
        file_of(&bytes).into_iter().for_each(&*on_picture);
    });
    let pictures = Channel::new(&on_bytes.into_js_value());
    let dark = crate::dom::matches_media("(prefers-color-scheme: dark)");
    tell(
        "watch",
        vec![
            ("views", views.into()),
            ("pictures", pictures.into()),
            ("systemIsDark", dark.into()),
        ],
    );
}

/// WebKitGTK leaves a picture out of a paste's event, and gives it only when the clipboard is asked.
pub(super) async fn copied_picture() -> Option<File> {
    let items: Array = read_clipboard().await.ok()?.unchecked_into();
    let item: ClipboardItem = items.get(0).unchecked_into();
    file_of(&item.get_type("image/png").await.ok()?).ok()
}

/// Of bytes or of a blob.
fn file_of(contents: &JsValue) -> Result<File, JsValue> {
    File::new_with_buffer_source_sequence(&Array::of1(contents), "")
}

/// The host speaks, and needs no gesture.
pub(super) const fn unlock_speech() {}

/// The host copies and shares, and needs no gesture.
pub(super) const fn send_during_press(_text: &str, _to: Destination) -> bool {
    false
}

/// The host writes its files itself.
pub(super) const fn send_download(_to: Destination) {}

pub(super) const fn can_install() -> bool {
    false
}

pub(super) const fn install() {}

pub(super) fn drawn() {
    tell("drawn", Vec::new());
}

async fn next_turn() {
    let turned = Promise::new(&mut |resolve, _| {
        set_timeout(move || drop(resolve.call0(&JsValue::NULL)), Duration::ZERO);
    });
    // Nothing rejects it.
    let _ = JsFuture::from(turned).await;
}

fn read_view(text: &JsValue) -> Result<View, String> {
    let view: View = serde_json::from_str(&text.as_string().unwrap_or_default())
        .map_err(|error| format!("The host sent a view that cannot be read: {error}"))?;
    // The app's page carries every language, and reads one when it is first wanted.
    let language = view.platform.language(view.settings.language);
    if language.file_to_fetch().is_some() {
        language.load(language.text().into());
    }
    Ok(view)
}

async fn call(command: &str, arguments: &[(&str, JsValue)]) -> Result<JsValue, String> {
    let words = |error: JsValue| error.as_string().unwrap_or_else(|| format!("{error:?}"));
    let object = Object::new();
    for (name, value) in arguments {
        Reflect::set(&object, &(*name).into(), value).map_err(words)?;
    }
    invoke(command, &object).await.map_err(words)
}

/// Calls a command that has no answer.
fn tell(command: &'static str, arguments: Vec<(&'static str, JsValue)>) {
    spawn_local(async move {
        if let Err(cause) = call(command, &arguments).await {
            leptos::logging::error!("{command}: {cause}");
        }
    });
}

/// Android's Back. Listening for it turns off the system's own, so the listener comes and goes.
#[derive(Default)]
struct Back {
    handler: RefCell<Option<Rc<dyn Fn()>>>,
    listener: Cell<Option<PluginListener>>,
    settling: Cell<bool>,
}

thread_local! {
    static BACK: Rc<Back> = Rc::default();
}

pub(super) fn intercept_back(on_back: Option<Rc<dyn Fn()>>) {
    if !USER_AGENT.with(|agent| agent.contains("Android")) {
        return;
    }
    let back = BACK.with(Rc::clone);
    back.handler.replace(on_back);
    if !back.settling.replace(true) {
        spawn_local(async move {
            if let Err(error) = back.settle().await {
                leptos::logging::error!("Back: {error:?}");
            }
            back.settling.set(false);
        });
    }
}

impl Back {
    /// Adds or drops the listener until it matches the handler, which can change during a wait.
    async fn settle(self: &Rc<Self>) -> Result<(), JsValue> {
        loop {
            let wanted = self.handler.borrow().is_some();
            match (wanted, self.listener.take()) {
                (true, None) => {
                    let back = Rc::clone(self);
                    let on_press = Closure::<dyn Fn()>::new(move || back.press()).into_js_value();
                    self.listener.set(Some(
                        on_back_button_press(&on_press).await?.unchecked_into(),
                    ));
                }
                (false, Some(listener)) => drop(listener.unregister().await?),
                (_, listener) => {
                    self.listener.set(listener);
                    return Ok(());
                }
            }
        }
    }

    fn press(&self) {
        // Cloned out, because the handler may replace itself.
        let handler = self.handler.borrow().clone();
        if let Some(handler) = handler {
            handler();
        }
    }
}

/// The window stays hidden until the game is drawn.
pub(super) fn remember_look(_: &[(&str, &str)]) {}
