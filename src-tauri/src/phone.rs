//! What only a phone has: a share sheet, haptics and scheduled notifications. Each call waits, so it needs a thread of its own.

use std::{fs, io};

use chrono::{Local, NaiveDateTime};
use fifteen_engine::Reply;
use fifteen_engine::effects::{Destination, Reminders, Sound};
use tauri::{AppHandle, Manager, Url};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};
use tauri_plugin_notification::{NotificationExt, PermissionState, Schedule};
use tauri_plugin_sharekit::{ShareExt, ShareFileOptions, ShareTextOptions};
use time::OffsetDateTime;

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

/// Says whether it went. Android's plugin copies the file into the cache's own folder, so this one lies deeper.
pub(crate) fn share_file(app: &AppHandle, name: &str, text: &str) -> io::Result<bool> {
    let folder = app
        .path()
        .app_cache_dir()
        .map_err(io::Error::other)?
        .join("export");
    fs::create_dir_all(&folder)?;
    let path = folder.join(name);
    fs::write(&path, text)?;
    let url = Url::from_file_path(&path).map_err(|()| io::ErrorKind::InvalidFilename)?;
    let options = ShareFileOptions {
        mime_type: Some("application/json".to_owned()),
        ..ShareFileOptions::default()
    };
    let went = crate::window::main(app)
        .is_some_and(|window| app.share().share_file(window, url.into(), options).is_ok());
    fs::remove_dir_all(folder)?;
    Ok(went)
}

pub(crate) fn vibrate(app: &AppHandle, sound: Sound) {
    // It fails only on a device with nothing to vibrate.
    let _ = match sound {
        Sound::Slide | Sound::Edge => app.haptics().impact_feedback(ImpactFeedbackStyle::Light),
        Sound::Stage => app.haptics().impact_feedback(ImpactFeedbackStyle::Medium),
        Sound::Refusal => app
            .haptics()
            .notification_feedback(NotificationFeedbackType::Warning),
        Sound::Win => app
            .haptics()
            .notification_feedback(NotificationFeedbackType::Success),
    };
}

/// Says whether the system allows them.
pub(crate) fn remind(
    app: &AppHandle,
    Reminders {
        moments,
        title,
        text,
    }: Reminders,
) -> bool {
    let notifications = app.notification();
    // By their ids, since Android's "all" is only those that the plugin has stored. It fails for none that is missing.
    let _ = notifications.cancel((1..=Reminders::MOST as i32).collect());
    if moments.is_empty() {
        return true;
    }
    let is_granted = |state| matches!(state, Ok(PermissionState::Granted));
    if !is_granted(notifications.permission_state())
        && !is_granted(notifications.request_permission())
    {
        return false;
    }
    for (id, date) in (1..).zip(moments.into_iter().filter_map(for_the_plugin)) {
        let at = Schedule::At {
            date,
            repeating: false,
            allow_while_idle: true,
        };
        // It fails for a moment that has passed meanwhile.
        let _ = notifications
            .builder()
            .id(id)
            .title(&title)
            .body(&text)
            .schedule(at)
            .show();
    }
    true
}

/// On iOS the plugin reads the digits of a UTC time as local time.
fn for_the_plugin(moment: NaiveDateTime) -> Option<OffsetDateTime> {
    let seconds = match cfg!(target_os = "ios") {
        true => moment.and_utc().timestamp(),
        false => moment.and_local_timezone(Local).earliest()?.timestamp(),
    };
    OffsetDateTime::from_unix_timestamp(seconds).ok()
}
