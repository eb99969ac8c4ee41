//! What the player does: whether it is on offer, whether it must be asked about, and then the deed.

use fifteen_core::Chat;
use fifteen_messages::{Language, Message, m};

use super::Engine;
use crate::actions::{Action, Confirmation, Screen, Sendable};
use crate::effects::{Change, Effect, Now, Request, Trouble};
use crate::model::{Ear, Seen, Setting, Turn};
use crate::output::Output;
use crate::pages::{Opening, Stack, friends};
use crate::play::echo;
use crate::reminder;
use crate::results::Context;

impl Engine {
    pub(crate) fn apply(&mut self, action: Action, now: &Now) -> Vec<Effect> {
        let mut output = self.run_clock(now);
        let out = &mut output;
        if self.admits(&action, now, out) {
            if action.can_turn_the_page() || matches!(action, Action::Play(_)) {
                self.notices.answer(None, out);
                self.games.stop_dealing();
            }
            self.ask_or_perform(action, now, out);
        }
        self.gather(output, false, now)
    }

    /// It goes by the view itself, so that the two cannot disagree.
    fn admits(&self, action: &Action, now: &Now, out: &mut Output) -> bool {
        let shows_board = self.stack.shows_board();
        if !action.needs_an_offer() {
            return shows_board || !matches!(action, Action::Play(_));
        }
        let offer = self
            .draw(now)
            .offers()
            .into_iter()
            .find(|(offered, _)| *offered == action)
            .map(|(_, off)| off);
        let locked = self.games.why_locked().filter(|_| shows_board);
        let refusal = offer.unwrap_or(locked.or(Some(m::PRESSED_UNAVAILABLE)));
        refusal.map(|why| out.refuse(why)).is_none()
    }

    pub(super) fn ask_or_perform(&mut self, action: Action, now: &Now, out: &mut Output) {
        match self.question_before(&action, context!(self, now)) {
            Some(question) => self.stack.ask(question, None, action),
            None => self.perform(action, now, out),
        }
    }

    fn question_before(&self, action: &Action, context: Context<'_>) -> Option<Confirmation> {
        let open = self.games.on_show.attempt().record();
        let shown = match action {
            Action::Erase => return Some(Confirmation::Erase),
            Action::Exit => {
                return self
                    .notices
                    .has_unsaved_play()
                    .then_some(Confirmation::Exit);
            }
            Action::PlayPhoto(photo, _) => {
                return self
                    .results
                    .photo()
                    .filter(|kept| *kept != photo)
                    .map(|_| Confirmation::ReplacePhoto);
            }
            Action::ShowSolution | Action::Watch => open.puzzle.clone(),
            Action::Page(action) => self.stack.solution_shown_by(action)?,
            Action::OpenLink(text) => {
                let replay = super::links::to_review(text).ok()?;
                Chat::read(text)
                    .ok()
                    .filter(|chat| chat.scores.is_empty())?;
                replay.game().start().clone()
            }
            _ => return None,
        };
        let is_its_own = *action == Action::ShowSolution
            && self.games.on_show.attempt().rules().slot.date().is_some();
        let question = if is_its_own {
            Confirmation::Solution
        } else {
            Confirmation::SolutionOfDay
        };
        self.games
            .solution_costs_streak(&shown, context)
            .then_some(question)
    }

    fn perform(&mut self, action: Action, now: &Now, out: &mut Output) {
        let context = context!(self, now);
        let (games, stack) = (&mut self.games, &mut self.stack);
        match action {
            Action::Play(action) => games.play(action, context, out),
            Action::Player(action) if stack.shows_board() => {
                games.on_show.steer(action, context, out)
            }
            Action::Player(action) => stack.steer(action, context, out),
            Action::Ask(question) => out.tell(games.on_show.answer(question, context)),
            Action::Typing(typed) => out.tell(echo(typed)),
            Action::ShowSolution => games.on_show.show_solution(out),
            Action::Restart => games.restart(context, out),
            Action::PlayAgain => games.play_again(context, out),
            Action::BringBack => games.bring_back(context, out),
            Action::Watch => {
                if let Some(player) = games.to_watch(context) {
                    out.saw(player.track().position(), Seen::Solution);
                    stack.open(Opening::Watch(player), context, out);
                }
            }
            Action::ReviewStage(stage) => {
                Stack::review(games.on_show.attempt().id(), Some(stage), out)
            }
            Action::ReviewBoard(id) => Stack::review(id, Some(0), out),
            Action::Session(action) => games.act_on_session(action, context, out),
            Action::Reset if stack.shows_board() && games.on_show.attempt().can_be_reset() => {
                games.restart(context, out)
            }
            Action::Begin(start) => games.start(start, context, out),
            Action::OpenToday => games.open_day(now.today(), context, out),
            Action::OpenDay(date) => games.open_day(date, context, out),
            Action::Continue(id) => games.go_on_with(id, context, out),
            Action::PlayPhoto(photo, start) => {
                out.save(Change::Photo(photo));
                games.start(start, context, out);
            }
            Action::Scanned(tiles, jpeg) if stack.page().1 == Screen::Scan => {
                stack.open(Opening::Check(tiles, jpeg), context, out);
            }
            // The player has gone elsewhere meanwhile.
            Action::Scanned(..) => {}
            Action::WantPictures => self.pictures_wanted = true,
            Action::OpenLink(text) => self.open_link(&text, now, out),
            Action::Paste(pasted) => self.paste(pasted, false, now, out),
            Action::PasteResults => out.ask(Request::Paste),
            Action::TakeDailies(link) => self.take_dailies(&link, out),
            Action::SetName(name) => {
                friends::set_name(&name, context, out);
                if stack.page().1 == Screen::YourName {
                    stack.back(out);
                }
            }
            Action::At(ms) => games.input_at(ms, now),
            Action::PageLoaded(ms) => games.page_loaded(ms, now),
            Action::Bind(command, key) => {
                self.settings.speed.keys.bind(command, key);
                out.save(Change::Settings(self.settings));
            }
            Action::Send(what, to) => match (self.text(what, context), what) {
                (Some(text), _) => out.ask(to.request(text)),
                (None, Sendable::WholeSolve(_)) => out.refuse(m::SOLVE_TOO_LONG),
                (None, _) => out.refuse(m::GAME_NOT_STORED),
            },
            Action::Dismiss => self.notices.dismiss(),
            Action::Open(screen) => {
                self.transfer.dismiss();
                stack.open(Opening::Screen(screen), context, out);
            }
            Action::Back => stack.back(out),
            Action::Escape | Action::Reset => stack.escape(out),
            Action::Close(sheet) => stack.close(sheet, out),
            Action::Agree => {
                // The game may have run out of time meanwhile.
                if let Some(action) = stack.agree().filter(|action| self.admits(action, now, out)) {
                    self.perform(action, now, out);
                }
            }
            Action::Page(action) => {
                if let Some(game) = stack.apply(action, context, out) {
                    games.begin(game, context, out);
                }
            }
            Action::SaveReminder => reminder::save_calendar_entry(context, out),
            Action::Erase => self.transfer.erase(self.settings, out),
            Action::Export => self
                .transfer
                .export(self.platform.has_share_sheet, now, out),
            Action::ExportToFile => self.transfer.export(false, now, out),
            Action::Import { with_settings } => self.transfer.import(with_settings, out),

            Action::Hidden(hidden) => {
                self.clock.hidden = hidden;
                self.left_or_returned(now, out);
            }
            Action::ByTouch(by_touch) => self.platform.by_touch = by_touch,
            Action::Change(setting, turn) => self.change(setting, turn, out),
            Action::SetLanguage(language) => self.set_language(language, out),
            Action::ToggleVoice => self.set_voice(self.settings.ear != Ear::Voice, out),
            Action::Announce(text) => out.name(text),
            Action::Say(text) => out.say(text),
            Action::Refuse(why) => out.answer = Some(Message::text(why)),
            Action::Repeat => self.narrator.repeat(out),
            Action::Hush => self.narrator.hush(now, out),
            Action::Exit => out.ask(Request::Exit),
        }
    }

    fn change(&mut self, setting: Setting, turn: Turn, out: &mut Output) {
        self.settings.turn(setting, turn);
        self.online_voice_raised |= setting == Setting::OnlineVoice;
        out.save(Change::Settings(self.settings));
        let sentence = Message::sentence(self.settings.line(setting));
        if self.stack.shows_board() {
            out.tell(sentence)
        } else {
            out.say(sentence)
        }
    }

    fn set_language(&mut self, language: Option<Language>, out: &mut Output) {
        self.settings.language = language;
        out.save(Change::Settings(self.settings));
        let language = self.platform.language(language);
        self.notices.withdraw(Trouble::LanguageNotFetched(language));
        let value = Message::text(language.name());
        out.say(Message::sentence(m::LabelAndValue {
            label: m::LANGUAGE.into(),
            value,
        }));
    }
}
