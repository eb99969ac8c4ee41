//! What the host and the store answer.

use fifteen_messages::{Message, m};

use super::Engine;
use crate::effects::job::{Answer, Lane};
use crate::effects::{
    Delivery, Destination, Effect, Findings, Now, Output, Purpose, Reply, Survey, Transferred,
};
use crate::game::Games;
use crate::model::Ear;
use crate::pages::{Confirmation, Screen, Stack};
use crate::results::{Context, Results};
use crate::voice::names;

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
        if let Reply::Reloaded(stored) = &reply {
            (self.settings, self.results) = (stored.settings, Results::new(stored));
            self.games = Games::new(stored, now, out);
        }
        let context = context!(self, now);
        self.stack.hear(&reply, context, out);
        self.studies.hear(&reply, context, out);
        match reply {
            Reply::Tick => self.games.turn_the_day(now, out),
            Reply::Saved(result) => {
                self.notices.saved(result, out);
                if !self.notices.has_unsaved_play() {
                    self.stack.remove(Screen::Confirm(Confirmation::Exit));
                }
            }
            Reply::Loaded(_, Purpose::Answer, attempts) => {
                let answer = self.games.answer_with(&attempts, context, out);
                self.notices.answer(answer, out);
                self.stack.clear_the_board();
            }
            Reply::Loaded(query, purpose, attempts) => {
                self.games.loaded(query, purpose, &attempts, context, out)
            }
            Reply::Surveyed(Survey::NewRecord(id), Ok(Findings::NewRecord(broken))) => {
                if let Some(records) = names::new_records(&broken) {
                    out.say(Message::sentence(records));
                }
                self.results.note_records(id, broken);
            }
            Reply::Surveyed(_, Ok(Findings::Speed(solves))) => self
                .results
                .sessions
                .read(solves, self.games.on_show.attempt().id()),
            Reply::SessionSaved(Ok(None)) => {}
            Reply::SessionSaved(Ok(Some(Delivery::Written))) => out.tell(m::SESSION_SAVED),
            Reply::SessionSaved(Ok(Some(Delivery::Download))) => {
                self.notices.downloading(m::SESSION_OFFERED.into(), out)
            }
            Reply::FileSent(Destination::Clipboard) => out.tell(m::FILE_COPIED),
            Reply::FileSent(Destination::ShareSheet) => out.tell(m::FILE_SHARED),
            Reply::SessionSaved(Err(cause)) => self
                .notices
                .answer(Some(Message::from(m::NOT_EXPORTED).then(cause)), out),
            Reply::Link(text) => self.open_link(&text, now, out),
            Reply::Transferred(news) => {
                if matches!(news, Transferred::Erased(_)) {
                    self.notices.erased();
                    self.stack.forget();
                    (self.new_photo, self.deletions) = (None, self.deletions + 1);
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
                if self.settings.ear == Ear::Voice
                    && !std::mem::replace(&mut self.online_voice_raised, true)
                {
                    self.stack
                        .ask_at_once(Confirmation::OnlineVoice, context, out);
                }
            }
            Reply::Found(lane, answer) => {
                self.jobs.found(lane, &answer);
                if let (Lane::Days, Answer::Way(way)) = (lane, &answer) {
                    self.results.par_found(way, out);
                }
                self.games
                    .found(lane, &answer, self.stack.shows_board(), context, out);
            }
            Reply::Trouble(trouble) => self.notices.add(trouble, out),
            Reply::Suspended(suspended) => {
                self.clock.suspended = suspended;
                self.jobs.suspend(suspended, out);
                self.left_or_returned(now, out);
            }
            Reply::SpeakFlag if self.settings.ear != Ear::Voice => {
                if self.views == 0 {
                    (self.stack, self.seen) = (Stack::new(true), None);
                }
                self.set_voice(true, out);
            }
            Reply::SpeakFlag | Reply::Reloaded(_) | Reply::Surveyed(..) | Reply::BoardFile(_) => {}
        }
        self.gather(output, tick, now)
    }
}
