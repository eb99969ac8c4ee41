//! What only a phone has: a share sheet and haptics. Each call waits, so it needs a thread of its own.

use fifteen_engine::Reply;
use fifteen_engine::effects::{Destination, Sound};
use tauri::AppHandle;
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};
use tauri_plugin_sharekit::{ShareExt, ShareTextOptions};

/// Nothing comes of a sheet that the player closes, which the plugin reports as a failure.
pub(crate) fn share(app: &AppHandle, text: String) -> Option<Reply> {
    let window = crate::window::main(app)?;
    let shared = app
        .share()
        .share_text(window, text.clone(), ShareTextOptions::default());
    shared
        .ok()
        .map(|()| Reply::Copied(text, Ok(Destination::ShareSheet)))
}

pub(crate) fn vibrate(app: &AppHandle, sound: Sound) {
    // It fails only on a device with nothing to vibrate.
    let _ = match sound {
        Sound::Slide | Sound::Edge => app.haptics().impact_feedback(ImpactFeedbackStyle::Light),
        Sound::Refusal => app
            .haptics()
            .notification_feedback(NotificationFeedbackType::Warning),
        Sound::Win => app
            .haptics()
            .notification_feedback(NotificationFeedbackType::Success),
    };
}
