//! All that the page can ask. Its side of these is `src/host/tauri.rs` in the front end.

use tauri::ipc::Channel;
use tauri::{AppHandle, State, async_runtime};

use crate::inbox::{Inbox, Message};
use crate::window;

/// Applies a JSON list of actions, and answers with the view as JSON.
#[tauri::command]
pub(crate) async fn act(actions: String, inbox: State<'_, Inbox>) -> Result<String, String> {
    let actions = serde_json::from_str(&actions)
        .map_err(|error| format!("The actions cannot be read: {error}"))?;
    let (answer, mut answered) = async_runtime::channel(1);
    inbox.send(Message::Act(actions, answer));
    answered
        .recv()
        .await
        .ok_or_else(|| "The engine has stopped.".to_owned())
}

/// The page says whether the system is dark, because Tauri misses some of GTK's dark themes.
#[tauri::command]
pub(crate) fn watch(
    views: Channel<String>,
    pictures: Channel,
    system_is_dark: bool,
    inbox: State<'_, Inbox>,
) {
    inbox.send(Message::Watch {
        views,
        pictures,
        system_is_dark,
    });
}

#[tauri::command]
pub(crate) fn drawn(app: AppHandle) {
    window::reveal(&app);
}
