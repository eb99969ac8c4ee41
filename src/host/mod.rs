//! The front end's one way to its host: Tauri, or with the `web` feature the page itself.

#[cfg(feature = "web")]
mod browser;
#[cfg(not(feature = "web"))]
mod tauri;

use std::rc::Rc;

use fifteen_engine::effects::Destination;
use fifteen_engine::{Action, View};
use web_sys::File;

#[cfg(feature = "web")]
use self::browser as current;
#[cfg(not(feature = "web"))]
use self::tauri as current;

/// Applies some actions in order. The view comes once their saves have committed or failed, and
/// there is none if the engine has stopped.
/// Calls are not ordered against each other, so keep one in flight.
pub(crate) async fn act(actions: Vec<Action>) -> Option<View> {
    current::act(actions).await
}

/// Starts the host. `on_view` gets the first view, and each later one that no action caused.
/// These can overtake the answer to [`act`], so drop a view whose number is not the highest yet.
/// `on_picture` gets each picture that is dropped on the window.
pub(crate) fn watch(on_view: impl Fn(View) + 'static, on_picture: impl Fn(File) + 'static) {
    current::watch(Rc::new(on_view), Rc::new(on_picture));
}

/// The picture of a paste whose event held nothing.
pub(crate) async fn copied_picture() -> Option<File> {
    current::copied_picture().await
}

/// Says that the first view is in the page, in its theme, so the window can be shown. Call it
/// straight after the change to the DOM: a hidden window gets no animation frames.
pub(crate) fn drawn() {
    current::drawn();
}

/// Keeps the page's attributes, such as its theme, for what the next visit shows before the game arrives.
pub(crate) fn remember_look(marks: &[(&str, &str)]) {
    current::remember_look(marks);
}

/// Sends a phone's Back to `on_back`. With `None`, Back leaves the app.
pub(crate) fn intercept_back(on_back: Option<Rc<dyn Fn()>>) {
    current::intercept_back(on_back);
}

/// Lets the app speak from now on. Call it during a key or a touch.
pub(crate) fn unlock_speech() {
    current::unlock_speech();
}

/// Shares or copies text before the key or touch has ended, if this host needs that. Says whether it did.
pub(crate) fn send_during_press(text: &str, to: Destination) -> bool {
    current::send_during_press(text, to)
}

/// Shares or copies the file that a browser was last asked to download. Call it during a key or a touch.
pub(crate) fn send_download(to: Destination) {
    current::send_download(to);
}

/// Whether the browser has a way of its own to install the site.
pub(crate) fn can_install() -> bool {
    current::can_install()
}

/// Has the browser offer that. Call it during a key or a touch.
pub(crate) fn install() {
    current::install();
}
