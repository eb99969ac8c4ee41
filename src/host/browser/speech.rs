//! The app's voice, through the browser's `speechSynthesis`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use fifteen_engine::Reply;
use fifteen_engine::effects::Utterance;
use fifteen_engine::voice::{ListedVoice, VoiceChoice, VoiceLack};
use fifteen_messages::{Phrase, m};
use fifteen_web_store::js;
use leptos::prelude::{set_timeout, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::inbox::reply;

/// How long a browser has to list its voices before the player is told that it has none.
const LISTING_TIME: Duration = Duration::from_secs(2);

/// In `sessionStorage`: the name of the voice in use, for `elsewhere.js`.
const VOICE_IN_USE: &str = "daily-fifteen voice";

thread_local! {
    static UNLOCKED: Cell<bool> = const { Cell::new(false) };
}

pub(super) struct Speech(Rc<Speaker>);

struct Speaker {
    /// Hears every utterance start or fail.
    listener: Closure<dyn Fn(Event)>,
    /// What is to be said once there are voices to choose from. One that the browser chose might be online.
    waiting: RefCell<Vec<Utterance>>,
    /// Why the latest sentence has no voice of its own language.
    lack: Cell<Option<VoiceLack>>,
    /// What the engine was last told.
    told: Cell<Option<State>>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Speaking,
    OnlyOnline,
    Silent(Phrase),
}

impl Speech {
    pub(super) fn new() -> Self {
        Self(Rc::new_cyclic(|speaker: &std::rc::Weak<Speaker>| {
            let speaker = speaker.clone();
            Speaker {
                listener: Closure::new(move |event| {
                    speaker
                        .upgrade()
                        .iter()
                        .for_each(|speaker| speaker.hear(&event))
                }),
                waiting: RefCell::default(),
                lack: Cell::default(),
                told: Cell::default(),
            }
        }))
    }

    pub(super) fn say(&self, utterance: Utterance) {
        let Some(synthesis) = synthesis() else {
            return self.0.tell(State::Silent(m::BROWSER_CANNOT_SPEAK));
        };
        synthesis.set_onvoiceschanged(Some(self.0.listener.as_ref().unchecked_ref()));
        self.0.waiting.borrow_mut().push(utterance);
        if !self.0.catch_up() {
            let speaker = Rc::clone(&self.0);
            let give_up = move || {
                if !speaker.catch_up() {
                    speaker.waiting.take();
                    speaker.tell(State::Silent(m::BROWSER_NO_VOICE));
                }
            };
            set_timeout(give_up, LISTING_TIME);
        }
    }

    pub(super) fn hush(&self) {
        self.0.waiting.take();
        if let Some(synthesis) = synthesis() {
            synthesis.cancel();
        }
    }
}

impl Speaker {
    fn hear(&self, event: &Event) {
        match js::get(event, "error").as_string().as_deref() {
            None if event.type_() == "voiceschanged" => _ = self.catch_up(),
            None => {
                UNLOCKED.set(true);
                self.tell_unless_lacking(State::Speaking);
            }
            Some("canceled" | "interrupted") => {}
            Some("not-allowed") => self.tell_unless_lacking(State::Silent(m::BROWSER_SPEAKS_LATER)),
            Some(_) => self.tell_unless_lacking(State::Silent(m::BROWSER_NO_VOICE)),
        }
    }

    /// Says all that waits, if the browser lists any voice, and says whether it does.
    fn catch_up(&self) -> bool {
        let Some(synthesis) = synthesis() else {
            return false;
        };
        let voices: Vec<SpeechSynthesisVoice> = synthesis
            .get_voices()
            .iter()
            .map(JsCast::unchecked_into)
            .collect();
        if !voices.is_empty() {
            for utterance in self.waiting.take() {
                self.speak(&utterance, &voices, &synthesis);
            }
        }
        !voices.is_empty()
    }

    fn speak(
        &self,
        utterance: &Utterance,
        voices: &[SpeechSynthesisVoice],
        synthesis: &SpeechSynthesis,
    ) {
        let listed = Vec::from_iter(voices.iter().map(|voice| ListedVoice {
            tag: voice.lang(),
            is_local: voice.local_service(),
            is_default: voice.default(),
        }));
        let choice = VoiceChoice::among(
            &listed,
            utterance.language,
            &languages(),
            utterance.may_go_online,
        );
        self.lack.set(choice.lack);
        if let Some(lack) = choice.lack {
            self.tell(lack.into());
        }
        let voice = choice.place.map(|place| &voices[place]);
        if let Ok(Some(storage)) = window().session_storage() {
            // With no room, that page stays silent.
            let _ = storage.set_item(
                VOICE_IN_USE,
                &voice.map(SpeechSynthesisVoice::name).unwrap_or_default(),
            );
        }
        if let (Some(voice), Ok(spoken)) = (
            voice,
            SpeechSynthesisUtterance::new_with_text(&utterance.text),
        ) {
            // Android goes by the language, and others by the voice.
            spoken.set_lang(&voice.lang().replace('_', "-"));
            spoken.set_voice(Some(voice));
            spoken.set_rate(utterance.rate.factor());
            spoken.set_onstart(Some(self.listener.as_ref().unchecked_ref()));
            spoken.set_onerror(Some(self.listener.as_ref().unchecked_ref()));
            synthesis.speak(&spoken);
        }
    }

    fn tell_unless_lacking(&self, state: State) {
        self.tell(self.lack.get().map_or(state, State::from));
    }

    fn tell(&self, state: State) {
        if self.told.replace(Some(state)) != Some(state) {
            reply(match state {
                State::Speaking => Reply::Speech(Ok(())),
                State::OnlyOnline => Reply::OnlyOnlineVoice,
                State::Silent(why) => Reply::Speech(Err(why.into())),
            });
        }
    }
}

impl From<VoiceLack> for State {
    fn from(lack: VoiceLack) -> Self {
        match lack {
            VoiceLack::NoVoice => Self::Silent(m::BROWSER_NO_VOICE),
            VoiceLack::OnlyOnline => Self::OnlyOnline,
        }
    }
}

/// Safari speaks only once it has been asked to during a gesture, and the engine's sentences come
/// after the gesture has ended. So this is tried at each, until a sentence has been heard to start.
pub(crate) fn unlock() {
    // No other engine needs it, and an empty sentence can jam Chromium's speech on Linux.
    let is_webkit = js::get(&window().navigator(), "vendor") == "Apple Computer, Inc.";
    if is_webkit
        && !UNLOCKED.get()
        && let (Some(synthesis), Ok(silence)) = (synthesis(), SpeechSynthesisUtterance::new())
        && !synthesis.speaking()
        && !synthesis.pending()
    {
        synthesis.speak(&silence);
        synthesis.cancel();
    }
}

fn synthesis() -> Option<SpeechSynthesis> {
    window()
        .speech_synthesis()
        .ok()
        .filter(|synthesis| synthesis.is_truthy())
}

/// The languages that the player has told the browser, best first.
pub(super) fn languages() -> Vec<String> {
    let tags = window().navigator().languages();
    tags.iter().filter_map(|tag| tag.as_string()).collect()
}
