//! What the host and the store answer.

use std::any::{Any, TypeId};

use fifteen_messages::m;

use super::Engine;
use crate::actions::{Action, Confirmation, Screen};
use crate::effects::{Change, Destination, Effect, Now, Reply, RequestId, Transferred};
use crate::model::{Ear, Setting, Turn};
use crate::output::Output;
use crate::pages::Stack;
use crate::pages::friends::claim_own_results;

use crate::results::{Context, Results};

impl Engine {
    pub(crate) fn reply(&mut self, reply: Reply, now: &Now) -> Vec<Effect> {
        let tick = matches!(reply, Reply::Tick);
        let mut output = match reply {
            // Running the clock on saves the game on show. Here that could go on without end, or
            // write over what has just been merged or deleted.
            Reply::Saved(_) | Reply::Reloaded(_) | Reply::Transferred(_) => Output::default(),
            _ => self.run_clock(now),
        };
        let out = &mut output;
        match reply {
            Reply::Read(id, read) => self.deliver(id, read, now, out),
            Reply::Found(id, answer) => self.deliver(id, Box::new(answer), now, out),
            Reply::JobLost(id) => {
                if let Err(trouble) = self.requests.restart(id, out) {
                    self.notices.add(trouble, out);
                }
            }
            Reply::BoardFile(id, bytes) => self.deliver(id, Box::new(bytes), now, out),
            Reply::Reloaded(stored) => {
                (self.settings, self.results) = (stored.settings, Results::new(&stored));
                self.games.reload(&stored, now);
                self.stack.read_again(out);
                self.seek_the_weeks_pars(now, out);
                claim_own_results(context!(self, now), out);
            }
            Reply::Tick => self.games.turn_the_day(now, out),
            Reply::Saved(result) => {
                self.notices.saved(result, out);
                if !self.notices.has_unsaved_play() {
                    self.stack.remove(Screen::Confirm(Confirmation::Exit));
                }
            }
            Reply::FileSaved(kind, outcome) => self.notices.file_saved(kind, outcome, out),
            Reply::FileSent(Destination::Clipboard) => out.tell(m::FILE_COPIED),
            Reply::FileSent(Destination::ShareSheet) => out.tell(m::FILE_SHARED),
            Reply::NoReminders => {
                self.settings.reminder = false;
                out.save(Change::Settings(self.settings));
                out.answer = Some(m::REMINDER_REFUSED.into());
            }
            Reply::Link(text) => out.act(Action::OpenLink(text)),
            Reply::Pasted(pasted) => self.paste(pasted, true, now, out),
            Reply::FileDropped => {
                self.transfer.import(false, out);
            }
            Reply::Keeping(keeping) => self.platform.keeping = keeping,
            Reply::Transferred(news) => {
                if matches!(news, Transferred::Erased(_)) {
                    self.notices.erased();
                    self.stack.forget();
                    self.deletions += 1;
                }
                let on_show = self.stack.page().1 == Screen::YourData;
                self.transfer
                    .hear(news, on_show, self.settings, &mut self.notices, out);
            }
            Reply::Copied(text, result) => self.notices.copied(text, result, out),
            Reply::Speech(result) => {
                self.narrator.set_mute(result.is_err());
                self.notices.speech(result);
            }
            Reply::OnlyOnlineVoice => {
                self.narrator.set_mute(true);
                self.notices.speech(Err(m::BROWSER_VOICE_ONLINE.into()));
                if self.settings.has_a_voice()
                    && !std::mem::replace(&mut self.online_voice_raised, true)
                {
                    let allow = Action::Change(Setting::OnlineVoice, Turn::To(true.into()));
                    self.stack.ask(Confirmation::OnlineVoice, None, allow);
                }
            }
            Reply::Trouble(trouble) => self.notices.add(trouble, out),
            Reply::Suspended(suspended) => {
                self.clock.suspended = suspended;
                self.requests.suspend(suspended, out);
                self.left_or_returned(now, out);
            }
            Reply::SpeakFlag if self.settings.ear != Ear::Voice => {
                if self.views == 0 {
                    (self.stack, self.last) = (Stack::new(true), None);
                    self.stack.reopen(context!(self, now), out);
                }
                self.set_voice(true, out);
            }
            Reply::SpeakFlag => {}
        }
        self.gather(output, tick, now)
    }

    /// Does with a reply what its request said, to the part that asked.
    fn deliver(&mut self, id: RequestId, reply: Box<dyn Any>, now: &Now, out: &mut Output) {
        let (context, mut nobody) = (context!(self, now), ());
        self.requests.answer(id, reply, |handler, reply| {
            let part: Option<&mut dyn Any> = match handler.page {
                _ if handler.part == TypeId::of::<()>() => Some(&mut nobody),
                _ if handler.part == TypeId::of::<Stack>() => Some(&mut self.stack),
                Some(level) => self.stack.part(level),
                None => Some(self.games.part(handler.part)),
            };
            if let Some(part) = part {
                out.for_page(handler.page, |out| {
                    (handler.then)(part, reply, context, out)
                });
            }
        });
    }
}
