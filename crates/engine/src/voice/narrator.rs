//! Turns what the parts have to say into speech, the status text and the caption.

use std::collections::VecDeque;

use fifteen_messages::{Message, Words, m};
use serde::{Deserialize, Serialize};

use crate::effects::{Now, Platform, Request, Sound, Utterance};
use crate::model::{Ear, Settings};
use crate::output::{Audience, Output};

/// A rough pace of speech at the normal rate. Not every speech service says when it has finished.
const MS_PER_LETTER: f32 = 70.0;
/// How often a warning that keys keep cutting off is begun again.
const WARNING_TRIES: u8 = 3;
/// How long a warning stays on show for a sighted player who goes on moving.
const WARNING_SHOWN_MS: u64 = 6_000;

/// The latest words and sound. Each is numbered, so that the same one twice is two.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Narration {
    /// The text of the status element.
    pub status: (u64, String),
    /// Whether the app has spoken it, so that a screen reader should not.
    pub spoken: bool,
    /// What to show: by ear all that was said, and otherwise only answers and news.
    pub caption: Option<String>,
    pub sound: Option<(u64, Sound)>,
}

#[derive(Debug)]
struct Warning {
    text: Message,
    tries: u8,
}

#[derive(Debug, Default)]
pub(crate) struct Narrator {
    narration: Narration,
    /// The last thing said, for Repeat.
    latest: String,
    /// Whether a name that takes focus now follows from what was just said.
    same_breath: bool,
    /// Whether the app was speaking at the last input, so that it can say that it has stopped.
    was_speaking: bool,
    /// Whether they have been told since the voice came on.
    told_gestures: bool,
    /// Whether the host has said that it cannot speak.
    mute: bool,
    quiet_at_ms: u64,
    shown_until_ms: u64,
    waiting: VecDeque<Warning>,
    /// The warning being said, and when it should end.
    sounding: Option<(Warning, u64)>,
}

impl Narrator {
    pub(crate) const fn narration(&self) -> &Narration {
        &self.narration
    }

    pub(crate) fn repeat(&self, out: &mut Output) {
        match self.latest.as_str() {
            "" => out.tell(m::NOTHING_SAID),
            latest => out.tell(Message::text(latest)),
        }
    }

    pub(crate) fn hush(&mut self, now: &Now, out: &mut Output) {
        if let Some((warning, ends_ms)) = self.sounding.take()
            && now.monotonic_ms < ends_ms
            && warning.tries < WARNING_TRIES
        {
            self.waiting.push_front(warning);
        }
        self.quiet_at_ms = now.monotonic_ms;
        self.same_breath = false;
        if self.was_speaking {
            out.ask(Request::Hush);
        }
    }

    /// While the host cannot speak the status element does, and the gestures have yet to be heard.
    pub(crate) const fn set_mute(&mut self, mute: bool) {
        self.mute = mute;
        self.told_gestures &= !mute;
    }

    /// The screen changed, and what was shown belongs to the last one.
    pub(crate) fn clear_caption(&mut self) {
        self.narration.caption = None;
    }

    /// Voices all that one input produced. Warnings wait for a `tick` with nothing being said.
    pub(crate) fn voice(
        &mut self,
        out: &mut Output,
        tick: bool,
        settings: &Settings,
        platform: Platform,
        now: &Now,
    ) {
        let words = platform.spoken_words(settings);
        let gestures = platform.by_touch && settings.ear == Ear::Voice && !self.mute;
        if gestures && !self.told_gestures {
            // As a warning it waits for quiet, and comes again if a touch cuts it off.
            out.warn(m::GESTURES);
        }
        self.told_gestures = settings.ear == Ear::Voice && (gestures || self.told_gestures);
        let speaking = match settings.ear {
            Ear::Off => false,
            Ear::Voice => true,
            Ear::Reader => platform.speaks_for_reader,
        };
        self.waiting.extend(
            out.warnings
                .drain(..)
                .map(|text| Warning { text, tries: 0 }),
        );
        let free = !speaking || now.monotonic_ms >= self.quiet_at_ms;
        let warning = if tick && free && out.sentences.is_empty() {
            self.waiting.pop_front()
        } else {
            None
        };
        if let Some(warning) = &warning {
            out.tell(&warning.text);
            self.shown_until_ms = now.monotonic_ms + WARNING_SHOWN_MS;
        }

        let least = if settings.ear == Ear::Voice {
            Audience::OwnVoice
        } else {
            Audience::Listeners
        };
        let heard = join(out, least, words);
        let held = self
            .narration
            .caption
            .clone()
            .filter(|_| now.monotonic_ms < self.shown_until_ms);
        self.show(out, &heard, settings, words);
        self.narration.caption = self.narration.caption.take().or(held);
        let is_aloud = out.is_aloud && settings.ear == Ear::Off;
        if is_aloud {
            // By ear it is each key that hushes.
            out.ask(Request::Hush);
        }
        if !heard.is_empty() && (speaking || self.was_speaking || is_aloud) {
            let lasts_ms = heard.chars().count() as f32 * MS_PER_LETTER / settings.rate.factor();
            self.quiet_at_ms = self.quiet_at_ms.max(now.monotonic_ms) + lasts_ms as u64;
            out.ask(Request::Speak(Utterance {
                text: heard,
                language: words.language(),
                rate: settings.rate,
                may_go_online: settings.online_voice,
            }));
            if let Some(warning) = warning {
                self.sounding = Some((
                    Warning {
                        tries: warning.tries + 1,
                        ..warning
                    },
                    self.quiet_at_ms,
                ));
            }
        }
        self.was_speaking = speaking;
        self.narration.spoken = speaking && !self.mute;

        if let Some(sound) = out
            .sound
            .filter(|_| settings.haptics && platform.can_vibrate)
        {
            out.ask(Request::Vibrate(sound));
        }
        if let Some(sound) = out.sound.filter(|_| settings.plays_sounds()) {
            let number = self.narration.sound.map_or(0, |(number, _)| number + 1);
            self.narration.sound = Some((number, sound));
        }
    }

    fn show(&mut self, out: &Output, heard: &str, settings: &Settings, words: Words) {
        let Some(widest) = out.sentences.iter().map(|(audience, _)| *audience).max() else {
            return;
        };
        let all = join(out, Audience::OwnVoice, words);
        let only_a_name = widest == Audience::OwnVoice;
        let after = |before: &str, text: &str| match before {
            "" => text.to_owned(),
            _ => [before, text].join(&words.say(m::SENTENCE_GAP)),
        };
        let goes_on = only_a_name && self.same_breath && settings.ear == Ear::Voice;
        self.latest = if goes_on || out.is_addition {
            after(&self.latest, &all)
        } else {
            all
        };
        self.same_breath = !only_a_name;
        if !heard.is_empty() {
            let (number, before) = &self.narration.status;
            let status = match settings.ear {
                Ear::Voice => self.latest.clone(),
                _ if out.is_addition => after(before, heard),
                _ => heard.to_owned(),
            };
            self.narration.status = (number + 1, status);
        }
        if out.is_addition && !settings.by_ear() {
            return;
        }
        let caption = if settings.by_ear() {
            self.latest.clone()
        } else {
            join(out, Audience::Everyone, words)
        };
        self.narration.caption = Some(caption).filter(|caption| !caption.is_empty());
    }
}

fn join(out: &Output, least: Audience, words: Words) -> String {
    let wanted = out
        .sentences
        .iter()
        .filter(|(audience, _)| *audience >= least);
    wanted
        .map(|(_, text)| words.say(text))
        .collect::<Vec<_>>()
        .join(&words.say(m::SENTENCE_GAP))
}
