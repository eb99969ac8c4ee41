//! The engine's thread. It waits for nothing but its own saves: all that is slow goes elsewhere.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use fifteen_engine::effects::{Destination, Keeping, Pasted};
use fifteen_engine::{
    BackgroundTask, Cause, Host, Now, Platform, Reply, Request, Runtime, Theme, View,
};
use fifteen_messages::{Preferences, Words};
use fifteen_store::{Reader, Sqlite};
use pollster::block_on;
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager};
use tauri_plugin_clipboard_manager::ClipboardExt;

use crate::closing::Closing;
use crate::files::Dialogs;
use crate::inbox::{Inbox, Message};
use crate::searches::Searches;
use crate::speech::Speech;
use crate::worker::Worker;
use crate::{clock, window};

const TICK: Duration = Duration::from_secs(1);

pub(crate) fn spawn(app: AppHandle, data_folder: PathBuf, messages: Receiver<Message>) {
    thread::spawn(move || block_on(serve(app, &data_folder, &messages)));
}

async fn serve(app: AppHandle, data_folder: &Path, messages: &Receiver<Message>) {
    let store = Sqlite::new(data_folder);
    let platform = Platform {
        can_exit: cfg!(desktop),
        can_prove: cfg!(desktop),
        can_vibrate: cfg!(mobile),
        can_remind: cfg!(mobile),
        has_share_sheet: cfg!(mobile),
        has_online_voices: false,
        by_touch: cfg!(mobile),
        speaks_for_reader: cfg!(target_os = "linux"),
        keeping: Keeping::Safe,
        preferences: Preferences::new(&Vec::from_iter(sys_locale::get_locales())),
    };
    let mut runtime = Runtime::start(Device::new(app, store.reader()), store, platform).await;
    let mut next_tick = Instant::now() + TICK;
    let mut page_for_pictures = None;
    let closing = loop {
        runtime.checkpoint();
        // The tick goes first when it is due, so that a stream of messages cannot stop the clock.
        let message = match next_tick.checked_duration_since(Instant::now()) {
            Some(wait) => messages.recv_timeout(wait),
            None => Err(RecvTimeoutError::Timeout),
        };
        match message {
            Ok(Message::Act(actions, answer)) => {
                for action in actions {
                    runtime.act(action).await;
                }
                let view = runtime.view();
                let _ = answer.try_send(runtime.host.theme_and_encode(&view));
                continue;
            }
            Ok(Message::Reply(reply)) => runtime.tell(*reply).await,
            Ok(Message::Watch {
                views,
                pictures,
                system_is_dark,
            }) => {
                (runtime.host.page, runtime.host.system_is_dark) = (Some(views), system_is_dark);
                page_for_pictures = Some(pictures);
                // The window may be a new one.
                runtime.host.theme = None;
            }
            #[cfg(desktop)]
            Ok(Message::AskToExit) => runtime.act(fifteen_engine::Action::Exit).await,
            #[cfg(desktop)]
            Ok(Message::Dropped(path)) => {
                runtime.host.dropped = Some(path);
                runtime.tell(Reply::FileDropped).await;
                runtime.host.dropped = None;
            }
            Ok(Message::Picture(bytes)) => {
                let _ = page_for_pictures
                    .as_ref()
                    .map(|page| page.send(bytes.into()));
            }
            Ok(Message::Close(closing)) => break Some(closing),
            Err(RecvTimeoutError::Disconnected) => break None,
            Err(RecvTimeoutError::Timeout) => {
                next_tick = Instant::now() + TICK;
                runtime.tell(Reply::Tick).await;
            }
        }
        if runtime.host.page.is_some() {
            let view = runtime.view();
            runtime.host.show(view);
        }
    };
    // This stops the clock, so that its last part of a second is saved too.
    runtime.tell(Reply::Suspended(true)).await;
    runtime.checkpoint();
    drop(runtime);
    drop(closing);
}

struct Device {
    app: AppHandle,
    inbox: Inbox,
    reader: Reader,
    searches: Searches,
    speech: Speech,
    clipboard: Worker<String>,
    #[cfg(mobile)]
    haptics: Worker<fifteen_engine::effects::Sound>,
    #[cfg(mobile)]
    reminders: Worker<fifteen_engine::effects::Reminders>,
    page: Option<Channel<String>>,
    /// The window's theme.
    theme: Option<Theme>,
    system_is_dark: bool,
    /// For the titles of dialogs.
    words: Words,
    /// While the engine is being told of it.
    dropped: Option<PathBuf>,
}

impl Device {
    fn new(app: AppHandle, reader: Reader) -> Self {
        let inbox = Inbox::clone(&app.state());
        Self {
            reader,
            searches: Searches::new(inbox.clone()),
            speech: Speech::new(&app, inbox.clone()),
            clipboard: clipboard(app.clone(), inbox.clone()),
            #[cfg(mobile)]
            haptics: {
                let app = app.clone();
                Worker::spawn(move |sound| crate::phone::vibrate(&app, sound))
            },
            #[cfg(mobile)]
            reminders: {
                let (app, inbox) = (app.clone(), inbox.clone());
                Worker::spawn(move |reminders| {
                    if !crate::phone::remind(&app, reminders) {
                        inbox.reply(Reply::NoReminders);
                    }
                })
            },
            page: None,
            theme: None,
            system_is_dark: false,
            words: Words::default(),
            dropped: None,
            inbox,
            app,
        }
    }

    /// Does work that may wait on the player, on a thread of its own.
    fn elsewhere(&self, work: impl FnOnce(Dialogs, Inbox) + Send + 'static) {
        let (dialogs, inbox) = (
            Dialogs {
                app: self.app.clone(),
                words: self.words,
                dropped: self.dropped.clone(),
            },
            self.inbox.clone(),
        );
        thread::spawn(move || work(dialogs, inbox));
    }

    /// Matches the window to a view, and gives that as JSON.
    fn theme_and_encode(&mut self, view: &View) -> String {
        if self.theme.replace(view.settings.theme) != self.theme {
            window::set_theme(&self.app, view.settings.theme, self.system_is_dark);
        }
        self.words = view.words();
        self.app
            .state::<Closing>()
            .set_unsaved_play(view.has_unsaved_play);
        serde_json::to_string(view).expect("a view is plain data")
    }
}

impl Host for Device {
    fn now(&mut self) -> Now {
        clock::now()
    }

    fn request(&mut self, request: Request) {
        match request {
            Request::Copy(text) => self.clipboard.ask(text),
            #[cfg(desktop)]
            Request::Share(text) => self.clipboard.ask(text),
            #[cfg(mobile)]
            Request::Share(text) => self.elsewhere(|Dialogs { app, .. }, inbox| {
                if let Some(reply) = crate::phone::share(&app, text) {
                    inbox.reply(reply);
                }
            }),
            #[cfg(desktop)]
            Request::Vibrate(_) | Request::Remind(_) => {}
            #[cfg(mobile)]
            Request::Remind(reminders) => self.reminders.ask(reminders),
            #[cfg(mobile)]
            Request::Vibrate(sound) => self.haptics.ask(sound),
            // It fails for a clipboard that holds no text.
            Request::Paste => self.elsewhere(|Dialogs { app, .. }, inbox| {
                inbox.reply(Reply::Pasted(Pasted::Text(
                    app.clipboard().read_text().unwrap_or_default(),
                )));
            }),
            Request::Speak(utterance) => self.speech.say(utterance),
            Request::Hush => self.speech.hush(),
            Request::Start(id, job) => self.searches.start(id, job),
            Request::Cancel(id) => self.searches.cancel(id),
            Request::OpenBoardFile { id, at_most } => {
                let reader = self.reader.clone();
                self.elsewhere(move |mut dialogs, inbox| {
                    if let Some(bytes) = reader.read_board(&mut dialogs, at_most).transpose() {
                        inbox.reply(Reply::BoardFile(id, bytes));
                    }
                });
            }
            Request::Exit => self.app.exit(0),
        }
    }

    fn send(&mut self, task: BackgroundTask) {
        let reader = self.reader.clone();
        self.elsewhere(|mut dialogs, inbox| {
            reader.run(task, &mut dialogs, &mut |reply| inbox.reply(reply))
        });
    }

    fn site(&self) -> Option<String> {
        // A phone's build is handed only some variables, so `scripts/phones.sh` gives this one a second name.
        option_env!("FIFTEEN_SITE")
            .or(option_env!("TAURI_FIFTEEN_SITE"))
            .map(str::to_owned)
    }

    fn show(&mut self, view: View) {
        let json = self.theme_and_encode(&view);
        // A page that is reloading misses this one, and then asks again.
        self.page.as_ref().map(|page| page.send(json));
    }
}

fn clipboard(app: AppHandle, inbox: Inbox) -> Worker<String> {
    Worker::spawn(move |text: String| {
        let outcome = app
            .clipboard()
            .write_text(&text)
            .map(|()| Destination::Clipboard);
        inbox.reply(Reply::Copied(text, outcome.map_err(Cause::other)));
    })
}
