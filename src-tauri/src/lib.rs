//! Daily Fifteen's host on the desktop and on phones. It runs the engine on a thread of its own and
//! carries out its effects, and holds no rules. **Internal:** its only caller is the app.

mod clock;
mod closing;
mod commands;
#[cfg(desktop)]
mod dropped;
mod engine_thread;
mod files;
mod inbox;
#[cfg(mobile)]
mod phone;
mod searches;
mod speech;
mod window;
mod worker;

use std::sync::mpsc;
use std::time::Duration;

use fifteen_engine::Reply;
use tauri::{AppHandle, Builder, Manager, RunEvent, Url, Wry};
use tauri_plugin_deep_link::DeepLinkExt;

use crate::inbox::{Inbox, Message};

const SPEAK_FLAG: &str = "--speak";

/// How long the last save may hold up an exit.
const CLOSING_TIME: Duration = Duration::from_secs(3);

/// Runs the app until it exits.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let (inbox, messages) = Inbox::new();
    if std::env::args_os().any(|argument| argument == SPEAK_FLAG) {
        inbox.reply(Reply::SpeakFlag);
    }
    let app = with_plugins(Builder::default())
        .manage(inbox)
        .manage(closing::Closing::default())
        .invoke_handler(tauri::generate_handler![
            commands::act,
            commands::watch,
            commands::drawn
        ])
        .setup(|app| {
            engine_thread::spawn(app.handle().clone(), app.path().app_data_dir()?, messages);
            hear_links(app.handle());
            Ok(window::create(app.handle())?)
        })
        .build(tauri::generate_context!());
    match app {
        Ok(app) => app.run(on_event),
        Err(error) => {
            eprintln!("Daily Fifteen cannot start: {error}");
            std::process::exit(1);
        }
    }
}

/// The link that launched the app, and any that comes later.
fn hear_links(app: &AppHandle) {
    let inbox = Inbox::clone(&app.state());
    let hear = move |links: Vec<Url>| {
        links
            .into_iter()
            .for_each(|link| inbox.reply(Reply::Link(link.into())))
    };
    hear(
        app.deep_link()
            .get_current()
            .ok()
            .flatten()
            .unwrap_or_default(),
    );
    app.deep_link().on_open_url(move |event| hear(event.urls()));
}

fn with_plugins(builder: Builder<Wry>) -> Builder<Wry> {
    #[cfg(desktop)]
    let builder = {
        use tauri_plugin_window_state::StateFlags;

        // This comes first, so that a second launch ends before it has touched anything.
        let single_instance = tauri_plugin_single_instance::init(|app, arguments, _| {
            if arguments.iter().any(|argument| argument == SPEAK_FLAG) {
                app.state::<Inbox>().reply(Reply::SpeakFlag);
            }
            window::raise(app);
        });
        // Without VISIBLE, which would show the window before the page is drawn.
        let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
        let window_state = tauri_plugin_window_state::Builder::new()
            .with_state_flags(remembered)
            .build();
        builder.plugin(single_instance).plugin(window_state)
    };
    #[cfg(mobile)]
    let builder = builder
        .plugin(tauri_plugin_haptics::init())
        .plugin(tauri_plugin_notification::init())
        .plugin(tauri_plugin_sharekit::init());
    // Linux has a voice of its own, and iOS adds this one at its first sentence.
    #[cfg(not(any(target_os = "linux", target_os = "ios")))]
    let builder = builder.plugin(tauri_plugin_tts::init());
    builder
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
}

fn on_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::Exit => {
            let (closing, closed) = mpsc::channel();
            app.state::<Inbox>().send(Message::Close(closing));
            let _ = closed.recv_timeout(CLOSING_TIME);
        }
        #[cfg(desktop)]
        RunEvent::WindowEvent {
            event: tauri::WindowEvent::CloseRequested { api, .. },
            ..
        } => closing::requested(app, &api),
        #[cfg(desktop)]
        RunEvent::WindowEvent {
            event: tauri::WindowEvent::DragDrop(tauri::DragDropEvent::Drop { paths, .. }),
            ..
        } => paths
            .into_iter()
            .take(1)
            .for_each(|path| dropped::take(path, Inbox::clone(&app.state()))),
        // To save memory, iOS discards a hidden app's scene, and with it the window. The app lives
        // on, and is given a new scene when the player returns.
        #[cfg(target_os = "ios")]
        RunEvent::ExitRequested {
            code: None, api, ..
        } => api.prevent_exit(),
        #[cfg(target_os = "ios")]
        RunEvent::SceneRequested { .. } => {
            if let Err(error) = window::create(app) {
                eprintln!("Daily Fifteen cannot open its window again: {error}");
            }
        }
        #[cfg(mobile)]
        RunEvent::WindowEvent { event, .. } => match event {
            tauri::WindowEvent::Suspended => app.state::<Inbox>().reply(Reply::Suspended(true)),
            // iOS also suspends for a call or the Control Centre, and then sends focus but no Resumed.
            tauri::WindowEvent::Resumed | tauri::WindowEvent::Focused(true) => {
                app.state::<Inbox>().reply(Reply::Suspended(false));
            }
            _ => {}
        },
        _ => {}
    }
}
