//! Speech on Windows, macOS, Android and iOS, through the system's own voices.

use std::sync::mpsc;

use fifteen_engine::Cause;
use fifteen_engine::effects::Utterance;
use fifteen_messages::{Language, Message, Phrase, m};
use tauri::AppHandle;
use tauri_plugin_tts::{GetVoicesRequest, QueueMode, SpeakRequest, TtsExt};

use super::Voice;

const ADVICE: Phrase = if cfg!(target_os = "android") {
    m::ANDROID_NO_VOICE
} else if cfg!(windows) {
    m::WINDOWS_NO_VOICE
} else {
    m::APPLE_NO_VOICE
};

/// How much of a rate's excess over 1 to ask for. The plugin stretches 1 to 4 over whatever range a
/// system claims. Windows claims 1 to 6. macOS claims three times what its voices accept, so its
/// six fastest rates would all be the same.
const EXCESS: f32 = if cfg!(windows) {
    3.0 / 5.0
} else if cfg!(target_os = "macos") {
    1.0 / 3.0
} else {
    1.0
};

pub(super) struct Plugin {
    app: AppHandle,
    /// Naming a language gets its first voice, and not the one that the player chose for their
    /// system. So this one is not named, until another has taken its voice away.
    system_language: Option<Language>,
    /// The last language that a voice was found for.
    voiced: Option<Language>,
    started: bool,
}

impl Plugin {
    pub(super) fn new(app: AppHandle) -> Self {
        Self {
            app,
            system_language: sys_locale::get_locale().and_then(|tag| tag.parse().ok()),
            voiced: None,
            started: !cfg!(target_os = "ios"),
        }
    }

    /// On iOS the plugin turns other apps' sound down as it starts, so it waits to be needed.
    fn start(&mut self) -> tauri::Result<()> {
        if !self.started {
            // From any other thread, Tauri would wait for the main one while holding a lock that
            // the main one takes at every event.
            let (app, (done, outcome)) = (self.app.clone(), mpsc::channel());
            self.app.run_on_main_thread(move || {
                let _ = done.send(app.plugin(tauri_plugin_tts::init()));
            })?;
            outcome
                .recv()
                .map_err(|_| tauri::Error::FailedToReceiveMessage)??;
            self.started = true;
        }
        Ok(())
    }
}

impl Voice for Plugin {
    fn say(&mut self, utterance: &Utterance) -> Result<(), Message> {
        let &Utterance {
            ref text,
            language,
            rate,
            ..
        } = utterance;
        self.start()
            .map_err(|error| Message::from(m::SPEECH_NOT_STARTED).then(Cause::other(error)))?;
        let failure = |error| Message::from(ADVICE).then(Cause::other(error));
        self.system_language.take_if(|system| *system != language);
        let factor = rate.factor();
        let request = SpeakRequest {
            text: text.clone(),
            language: self
                .system_language
                .is_none()
                .then(|| language.tag().to_owned()),
            voice_id: None,
            rate: factor.min(1.0 + (factor - 1.0) * EXCESS),
            pitch: 1.0,
            volume: 1.0,
            queue_mode: QueueMode::Add,
        };
        self.app.tts().speak(request).map_err(failure)?;
        if self.voiced != Some(language) {
            let listed = self
                .app
                .tts()
                .get_voices(GetVoicesRequest { language: None });
            let voices = listed.map(|listed| listed.voices).unwrap_or_default();
            let tags = Vec::from_iter(voices.into_iter().map(|voice| voice.language));
            if super::lacks_voice(&tags, language) {
                return Err(ADVICE.into());
            }
            self.voiced = Some(language);
        }
        Ok(())
    }

    fn hush(&mut self) {
        if self.started {
            // A service that cannot stop is not speaking, and the next sentence reports why.
            let _ = self.app.tts().stop();
        }
    }
}
