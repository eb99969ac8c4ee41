//! The time, the zone and entropy, which the engine cannot get for itself.

use chrono::Local;
use fifteen_engine::Now;
use fifteen_web_store::js;
use js_sys::{Array, Intl, Object};
use leptos::prelude::window;

pub(super) fn now() -> Now {
    let mut entropy = [0; 16];
    window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut entropy))
        .expect("every browser that runs WebAssembly has a source of entropy");
    let locale = Intl::DateTimeFormat::new(&Array::new(), &Object::new()).resolved_options();
    let zone = js::get(&locale, "timeZone").as_string();
    Now::new(
        &Local::now(),
        zone,
        crate::dom::clock_ms() as u64,
        u128::from_ne_bytes(entropy),
    )
}
