//! A file on its way out. A browser inside another app may ignore a download and never say so, so
//! the file stays at hand, to share or copy.

use std::cell::RefCell;
use std::time::Duration;

use fifteen_engine::Reply;
use fifteen_engine::effects::Destination;
use fifteen_web_store::js;
use js_sys::{Array, Object, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::prelude::*;
use web_sys::{File, FilePropertyBag, HtmlElement, Url};

use super::share::{self, Sent};

/// Safari reads a download only after the player has agreed to it.
const DOWNLOAD_TIME: Duration = Duration::from_secs(300);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn can_share(data: &Object) -> Result<bool, JsValue>;
}

thread_local! {
    /// The name and the text of the latest.
    static HELD: RefCell<Option<(String, String)>> = const { RefCell::new(None) };
}

pub(super) fn start(name: &str, text: &str) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(&*file(name, text)?)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    set_timeout(move || drop(Url::revoke_object_url(&url)), DOWNLOAD_TIME);
    HELD.set(Some((name.to_owned(), text.to_owned())));
    Ok(())
}

pub(super) fn let_go() {
    HELD.take();
}

pub(crate) fn send(to: Destination) {
    let Some((name, text)) = HELD.with_borrow(Clone::clone) else {
        return;
    };
    let sent: Sent = |_, to| Reply::FileSent(to);
    if to == Destination::Clipboard {
        return share::copy(text, sent);
    }
    share::share(
        &as_file(&name, &text).unwrap_or_else(|| share::as_text(&text)),
        text,
        sent,
    );
}

/// What the share sheet takes, if it takes files.
pub(super) fn as_file(name: &str, text: &str) -> Option<Object> {
    // Chromium shares no JSON, though `canShare` says that it will. Import takes a file of any name.
    let file = file(&name.replace(".json", ".txt"), text).ok()?;
    Some(js::object(&[("files", Array::of1(&file).into())]))
        .filter(|files| can_share(files) == Ok(true))
}

fn file(name: &str, text: &str) -> Result<File, JsValue> {
    let kind = FilePropertyBag::new();
    kind.set_type(match name.rsplit('.').next() {
        Some("csv") => "text/csv",
        Some("ics") => "text/calendar",
        Some("json") => "application/json",
        _ => "text/plain",
    });
    let parts = Array::of1(&Uint8Array::from(text.as_bytes()));
    File::new_with_u8_array_sequence_and_options(&parts, name, &kind)
}
