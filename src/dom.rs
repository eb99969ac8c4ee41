//! Finding, focusing and listening to elements.

use fifteen_core::Chat;
use fifteen_engine::effects::Pasted;
use js_sys::{JsString, Promise};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortSignal, AddEventListenerOptions, Element, Event, File, FocusOptions, HtmlElement,
    HtmlInputElement, RequestInit, Response, Worker,
};

pub(crate) fn focused() -> Option<Element> {
    document().active_element()
}

pub(crate) fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// The element itself or its nearest ancestor that matches.
pub(crate) fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok().flatten()
}

pub(crate) fn focus_is_in(selector: &str) -> bool {
    focused()
        .and_then(|element| closest(&element, selector))
        .is_some()
}

pub(crate) fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

/// The matching elements under `root` that are drawn, in the page's order.
pub(crate) fn find_all(root: &Element, selector: &str) -> Vec<Element> {
    let Ok(nodes) = root.query_selector_all(selector) else {
        return Vec::new();
    };
    let elements =
        (0..nodes.length()).filter_map(|index| nodes.get(index)?.dyn_into::<Element>().ok());
    elements.filter(is_drawn).collect()
}

pub(crate) fn is_drawn(element: &Element) -> bool {
    element.get_bounding_client_rect().height() > 0.0
}

/// Focuses any element, making text focusable as it goes.
pub(crate) fn focus(element: &Element) {
    focus_and_scroll(element, true);
}

pub(crate) fn focus_and_scroll(element: &Element, scroll: bool) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(!scroll);
    if let Some(element) = element.dyn_ref::<HtmlElement>() {
        if element.tab_index() < 0 {
            element.set_tab_index(-1);
        }
        // It fails only for an element that has left the page.
        let _ = element.focus_with_options(&options);
    }
}

/// Scrolls to an element's first words, even if its end then stays out of sight.
pub(crate) fn show_top(element: &Element) {
    element.set_scroll_top(0);
    element.scroll_into_view_with_bool(true);
}

/// Focuses the first match of the first of these that has one.
pub(crate) fn focus_any(selectors: &[&str]) {
    if let Some(element) = selectors.iter().find_map(|selector| find(selector)) {
        focus(&element);
    }
}

/// Those of some classes that hold.
pub(crate) fn classes(all: &[(&str, bool)]) -> String {
    let on = all.iter().filter(|(_, on)| *on).map(|(class, _)| *class);
    on.collect::<Vec<_>>().join(" ")
}

/// Sets an attribute of the page's root, on which the styles hang.
pub(crate) fn mark_page(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        // It fails only for a name that is not one.
        let _ = root.set_attribute(name, value);
    }
}

/// Sets a property of the page's root. An empty value takes it away.
pub(crate) fn style_page(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        // It fails only for a style that is read-only.
        let _ = HtmlElement::style(root.unchecked_ref()).set_property(name, value);
    }
}

/// Hears an event for the life of the page, before any element does.
pub(crate) fn intercept<E: JsCast + 'static>(name: &str, handler: impl Fn(E) + 'static) {
    intercept_any(name, Box::new(move |event| handler(event.unchecked_into())));
}

/// It is not generic, to keep the download small.
fn intercept_any(name: &str, handler: Box<dyn Fn(Event)>) {
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    options.set_passive(false);
    let listener = Closure::wrap(handler).into_js_value();
    // It fails only for a listener that is not a function.
    let _ = window().add_event_listener_with_callback_and_add_event_listener_options(
        name,
        listener.unchecked_ref(),
        &options,
    );
}

/// The clock by which the page's events are stamped.
pub(crate) fn clock_ms() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub(crate) fn matches_media(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(list)) if list.matches())
}

/// One of the app's own text files. Some hosts answer for a missing file with a page.
pub(crate) async fn fetch(file: &str) -> Option<String> {
    // Input waits for a language, so a stalled network must not hold it for long.
    let request = RequestInit::new();
    request.set_signal(Some(&AbortSignal::timeout_with_u32(10_000)));
    let response: Response = JsFuture::from(window().fetch_with_str_and_init(file, &request))
        .await
        .ok()?
        .unchecked_into();
    let text = response.ok().then(|| response.text())?.ok()?;
    JsFuture::from(text)
        .await
        .ok()?
        .as_string()
        .filter(|text| !text.starts_with('<'))
}

/// Starts one of the workers whose scripts the page names.
pub(crate) fn worker(name: &str) -> Option<Worker> {
    Worker::new(&find(&format!("meta[name={name}-worker]"))?.get_attribute("content")?).ok()
}

/// Lets the player choose a file, of any type if `accept` is empty, or take a photo.
pub(crate) async fn choose_file(accept: &str, by_camera: bool) -> Result<Option<File>, JsValue> {
    let input: HtmlInputElement = document().create_element("input")?.unchecked_into();
    input.set_type("file");
    input.set_accept(accept);
    if by_camera {
        input.set_attribute("capture", "environment")?;
    }
    input.set_hidden(true);
    // Safari sends no events to an input outside the document.
    document()
        .body()
        .ok_or("the page has no body")?
        .append_child(&input)?;
    let closed = Promise::new(&mut |resolve, _| {
        input.set_onchange(Some(&resolve));
        input.set_oncancel(Some(&resolve));
    });
    // Unlike a click, this says so when the browser refuses, and leaves nobody waiting for ever.
    let closed = match input.show_picker() {
        Ok(()) => JsFuture::from(closed).await,
        Err(refusal) => Err(refusal),
    };
    input.remove();
    closed.map(|_| input.files().and_then(|files| files.get(0)))
}

/// Text from the clipboard. Each of its units is a byte at least.
pub(crate) fn pasted(text: &JsString) -> Pasted {
    match text.length() as usize {
        ..=Chat::MOST_BYTES => Pasted::Text(text.into()),
        _ => Pasted::TooLong,
    }
}
