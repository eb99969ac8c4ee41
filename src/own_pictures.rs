//! The player's photo and the board that was cut out of their picture, as the styles' `--photo` and `--scan`.

use std::cell::RefCell;

use fifteen_engine::Action;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, Url};

use crate::dom;
use crate::link::Link;
use crate::reactive::effect;

/// Asks for them whenever either changes. One that the engine has dropped is let go.
pub(crate) fn follow(link: Link) {
    let ids = link.watch(|view| (view.photo_id, view.scan_id));
    Effect::new(move |has_asked: Option<bool>| {
        let asks = ids.get() != (None, None) || has_asked == Some(true);
        if asks {
            link.send(Action::WantPictures);
        }
        asks
    });
    let held = RefCell::new(Vec::<String>::new());
    effect(move || {
        link.pictures.track();
        let Some(pictures) = link.pictures.write_untracked().take() else {
            return;
        };
        for old in held.take() {
            let _ = Url::revoke_object_url(&old);
        }
        for (name, jpeg) in [
            ("--photo", pictures.photo.map(|it| it.jpeg)),
            ("--scan", pictures.scan),
        ] {
            let address = jpeg.and_then(|jpeg| address(&jpeg).ok());
            dom::style_page(
                name,
                &address
                    .as_ref()
                    .map_or(String::new(), |it| format!("url({it})")),
            );
            held.borrow_mut().extend(address);
        }
    });
}

fn address(jpeg: &str) -> Result<String, JsValue> {
    let bytes = Vec::from_iter(window().atob(jpeg)?.chars().map(|byte| byte as u8));
    let kind = BlobPropertyBag::new();
    kind.set_type("image/jpeg");
    let parts = Array::of1(&Uint8Array::from(&bytes[..]));
    Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(
        &parts, &kind,
    )?)
}
