//! The task that owns the engine, and does what it asks.

use std::rc::Rc;

use fifteen_engine::effects::{Destination, Sound};
use fifteen_engine::{BackgroundTask, Host, Now, Platform, Reply, Request, Runtime, View};
use fifteen_messages::{Language, Preferences};
use fifteen_web_store::{IndexedDb, js};
use futures_channel::mpsc::UnboundedReceiver;
use leptos::prelude::window;

use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::inbox::{Message, reply};
use super::searches::Searches;
use super::speech::{Speech, languages};
use super::{address, catalogues, clock, closing, download, files, keeping, share, tabs};
use crate::dom;

pub(super) async fn serve(mut messages: UnboundedReceiver<Message>, on_view: Rc<dyn Fn(View)>) {
    let store = IndexedDb::new(tabs::leave);
    tabs::take_over(&store).await;
    let browser = Browser {
        store: store.clone(),
        searches: Searches::default(),
        speech: Speech::new(),
        on_view: Rc::clone(&on_view),
        dropped: None,
    };
    let (navigator, by_touch) = (
        window().navigator(),
        dom::matches_media("(pointer: coarse)"),
    );
    let platform = Platform {
        can_exit: false,
        can_prove: false,
        can_vibrate: by_touch && js::has(&navigator, "vibrate"),
        can_remind: false,
        has_share_sheet: js::has(&navigator, "share"),
        has_online_voices: true,
        speaks_for_reader: false,
        by_touch,
        keeping: keeping::at_first().await,
        preferences: Preferences::new(&languages()),
    };
    let mut runtime = Runtime::start(browser, store, platform).await;
    if Language::all().all(|language| language.file_to_fetch().is_some()) {
        return catalogues::not_downloaded();
    }
    let speech = address::asks_for_speech().then_some(Reply::SpeakFlag);
    let brought: Vec<Reply> = speech
        .into_iter()
        .chain(address::link().map(Reply::Link))
        .collect();
    if !brought.is_empty() {
        address::clear();
    }
    for reply in brought {
        runtime.tell(reply).await;
    }
    let (view, mut farewell) = (runtime.view(), tabs::Farewell::default());
    farewell.prepare(&view);
    on_view(view);
    let (mut asked_to_persist, mut offers_download) = (false, false);
    while let Ok(message) = messages.recv().await {
        let answer = match message {
            Message::Act(actions, answer) => {
                for action in actions {
                    runtime.act(action).await;
                }
                Some(answer)
            }
            Message::Reply(reply) => {
                runtime.tell(*reply).await;
                None
            }
            Message::Dropped(file) => {
                runtime.host.dropped = Some(file);
                runtime.tell(Reply::FileDropped).await;
                runtime.host.dropped = None;
                None
            }
        };
        let view = runtime.view();
        farewell.prepare(&view);
        closing::ask_first(view.has_unsaved_play);
        if std::mem::replace(&mut offers_download, view.download.is_some()) && !offers_download {
            download::let_go();
        }
        asked_to_persist = asked_to_persist || keeping::ask_once_due(&view);
        match answer {
            Some(answer) => drop(answer.send(view)),
            None => on_view(view),
        }
    }
}

struct Browser {
    store: IndexedDb,
    searches: Searches,
    speech: Speech,
    on_view: Rc<dyn Fn(View)>,
    /// While the engine is being told of it.
    dropped: Option<File>,
}

impl Host for Browser {
    fn now(&mut self) -> Now {
        clock::now()
    }

    fn request(&mut self, request: Request) {
        match request {
            Request::Copy(text) => share::text(text, Destination::Clipboard),
            Request::Share(text) => share::text(text, Destination::ShareSheet),
            Request::Paste => share::paste(),
            Request::Speak(utterance) => self.speech.say(utterance),
            Request::Vibrate(sound) => {
                _ = window().navigator().vibrate_with_duration(match sound {
                    Sound::Slide | Sound::Edge => 8,
                    Sound::Stage => 20,
                    Sound::Refusal => 30,
                    Sound::Win => 80,
                })
            }
            Request::Hush => self.speech.hush(),
            Request::Start(id, job) => self.searches.start(id, &job),
            Request::Cancel(id) => self.searches.cancel(id),
            Request::OpenBoardFile { id, at_most } => spawn_local(async move {
                if let Some(bytes) = files::read_board(at_most).await {
                    reply(Reply::BoardFile(id, bytes));
                }
            }),
            // A page can neither close itself nor wake itself, and so offers neither.
            Request::Exit | Request::Remind(_) => {}
        }
    }

    fn send(&mut self, task: BackgroundTask) {
        let (store, mut picker) = (self.store.clone(), files::Picker(self.dropped.clone()));
        spawn_local(async move { task.run(store, &mut picker, &mut reply).await });
    }

    fn show(&mut self, view: View) {
        (self.on_view)(view);
    }

    fn site(&self) -> Option<String> {
        address::site()
    }

    async fn fetch(&mut self, file: &str) -> Option<String> {
        catalogues::fetch(file).await
    }
}
