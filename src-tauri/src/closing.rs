//! Closing the window. It asks first, as Exit does, if that would lose play.

use std::sync::atomic::{AtomicBool, Ordering};

/// As of the latest view. The window does not ask the engine, so that a busy one cannot keep it open.
#[derive(Default)]
pub(crate) struct UnsavedPlay(AtomicBool);

impl UnsavedPlay {
    pub(crate) fn set(&self, has_any: bool) {
        self.0.store(has_any, Ordering::Relaxed);
    }
}

#[cfg(desktop)]
pub(crate) fn requested(app: &tauri::AppHandle, request: &tauri::CloseRequestApi) {
    use tauri::Manager;

    use crate::inbox::{Inbox, Message};

    if app.state::<UnsavedPlay>().0.load(Ordering::Relaxed) {
        request.prevent_close();
        app.state::<Inbox>().send(Message::AskToExit);
        crate::window::raise(app);
    }
}
