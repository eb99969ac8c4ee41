//! Closing the window. It asks first, as Exit does, if that would lose play.

use std::sync::atomic::{AtomicBool, Ordering};

/// Kept apart from the engine, so that a busy one cannot keep the window open.
#[derive(Default)]
pub(crate) struct Closing {
    /// As of the latest view.
    has_unsaved_play: AtomicBool,
    /// Whether the page has died for good, and so can ask nothing.
    #[cfg(desktop)]
    page_is_gone: AtomicBool,
}

impl Closing {
    pub(crate) fn set_unsaved_play(&self, has_any: bool) {
        self.has_unsaved_play.store(has_any, Ordering::Relaxed);
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn lose_the_page(&self) {
        self.page_is_gone.store(true, Ordering::Relaxed);
    }
}

#[cfg(desktop)]
pub(crate) fn requested(app: &tauri::AppHandle, request: &tauri::CloseRequestApi) {
    use tauri::Manager;

    use crate::inbox::{Inbox, Message};

    let closing = app.state::<Closing>();
    if closing.has_unsaved_play.load(Ordering::Relaxed)
        && !closing.page_is_gone.load(Ordering::Relaxed)
        && app.state::<Inbox>().send(Message::AskToExit)
    {
        request.prevent_close();
        crate::window::raise(app);
    }
}
