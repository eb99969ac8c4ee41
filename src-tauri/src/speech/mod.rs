//! The app's voice, on a thread of its own, since a speech service can be slow or gone.

#[cfg(target_os = "linux")]
mod dispatcher;
#[cfg(not(target_os = "linux"))]
mod plugin;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use fifteen_engine::Reply;
use fifteen_engine::effects::Utterance;
use fifteen_messages::{Language, Message};
use tauri::AppHandle;

use crate::inbox::Inbox;

/// A system's speech service.
trait Voice {
    /// Queues a sentence. An error tells the player what to do about it.
    fn say(&mut self, utterance: &Utterance) -> Result<(), Message>;
    /// Stops this app's speech, and no other's.
    fn hush(&mut self);
}

enum Order {
    Say(Utterance),
    Hush,
}

pub(crate) struct Speech(Sender<Order>);

impl Speech {
    /// Nothing is connected or started until the first sentence.
    pub(crate) fn new(app: &AppHandle, inbox: Inbox) -> Self {
        #[cfg(target_os = "linux")]
        let mut voice = {
            let paths = tauri::Manager::path(app);
            dispatcher::Dispatcher::new(
                &paths
                    .runtime_dir()
                    .or_else(|_| paths.cache_dir())
                    .unwrap_or_default(),
            )
        };
        #[cfg(not(target_os = "linux"))]
        let mut voice = plugin::Plugin::new(app.clone());
        let (sender, orders) = mpsc::channel();
        thread::spawn(move || {
            obey(&orders, &mut voice, |state| {
                inbox.reply(Reply::Speech(state))
            })
        });
        Self(sender)
    }

    pub(crate) fn say(&self, utterance: Utterance) {
        let _ = self.0.send(Order::Say(utterance));
    }

    pub(crate) fn hush(&self) {
        let _ = self.0.send(Order::Hush);
    }
}

/// From the languages of a service's voices. One that lists none is taken on trust.
fn lacks_voice(tags: &[String], language: Language) -> bool {
    !tags.is_empty() && tags.iter().all(|tag| tag.parse() != Ok(language))
}

/// Carries out orders until there can be no more, and reports each change in whether speech works.
fn obey(
    orders: &Receiver<Order>,
    voice: &mut impl Voice,
    mut report: impl FnMut(Result<(), Message>),
) {
    let mut waiting = VecDeque::new();
    let mut reported = None;
    loop {
        // What a later Hush would cut off is never begun, so a slow service does not fall behind.
        for order in orders.try_iter() {
            if matches!(order, Order::Hush) {
                waiting.clear();
            }
            waiting.push_back(order);
        }
        match waiting.pop_front().or_else(|| orders.recv().ok()) {
            Some(Order::Say(utterance)) if utterance.text.trim().is_empty() => {}
            Some(Order::Say(utterance)) => {
                let state = voice.say(&utterance);
                if reported.replace(state.clone()).as_ref() != Some(&state) {
                    report(state);
                }
            }
            Some(Order::Hush) => voice.hush(),
            None => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Writes down what it is told, and fails on "fail".
    impl Voice for Vec<String> {
        fn say(&mut self, Utterance { text, .. }: &Utterance) -> Result<(), Message> {
            self.push(text.to_owned());
            if text == "fail" {
                Err(Message::text("no voice"))
            } else {
                Ok(())
            }
        }

        fn hush(&mut self) {
            self.push("hush".to_owned());
        }
    }

    fn obeyed(words: &[&str]) -> (Vec<String>, Vec<Result<(), Message>>) {
        let (sender, orders) = mpsc::channel();
        for &word in words {
            sender
                .send(if word == "hush" {
                    Order::Hush
                } else {
                    Order::Say(Utterance {
                        text: word.to_owned(),
                        language: Language::ENGLISH,
                        rate: 5.into(),
                        may_go_online: false,
                    })
                })
                .unwrap();
        }
        drop(sender);
        let (mut heard, mut reports) = (Vec::new(), Vec::new());
        obey(&orders, &mut heard, |state| reports.push(state));
        (heard, reports)
    }

    #[test]
    fn a_voice_is_known_by_the_three_letters_that_android_gives_it() {
        let tags = ["eng-US-f000", "spa-default", "deu_DEU", "ja-JP"].map(String::from);
        let voiced = Language::all().filter(|language| !lacks_voice(&tags, *language));
        assert_eq!(
            Vec::from_iter(voiced.map(Language::tag)),
            ["en", "de", "es", "ja"]
        );
    }

    #[test]
    fn a_hush_drops_what_was_waiting() {
        assert_eq!(
            obeyed(&["one", "two", "hush", "three", "four"]).0,
            ["hush", "three", "four"]
        );
    }

    #[test]
    fn only_changes_in_whether_speech_works_are_reported() {
        let (_, reports) = obeyed(&["one", "two", "fail", "fail", "three"]);
        assert_eq!(reports, [Ok(()), Err(Message::text("no voice")), Ok(())]);
    }
}
