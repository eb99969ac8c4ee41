//! What the player does.

use fifteen_messages::{Language, Message, m};

use super::Engine;
use crate::effects::{Change, Effect, Now, Output, Request, Sendable, Trouble};
use crate::game::{PlayAction, Unfinished, echo};
use crate::model::{Ear, Progress, Setting, Slot, Turn};
use crate::pages::{Confirmation, Screen};
use crate::protocol::Action;
use crate::results::{Context, Results};

impl Engine {
    pub(crate) fn apply(&mut self, action: Action, now: &Now) -> Vec<Effect> {
        let mut output = self.run_clock(now);
        let (context, out) = (context!(self, now), &mut output);
        if action.can_turn_the_page() {
            self.notices.answer(None, out);
        }
        let daily = |date| Unfinished::InPlay(Slot::Daily(date));
        match action {
            Action::Play(action) => self.play(action, now, out),
            Action::Ask(question) => out.tell(self.games.on_show.answer(question, context)),
            Action::Typing(typed) => out.tell(echo(typed)),
            Action::ShowSolution if self.games.on_show.solution_costs_streak(context) => {
                self.stack
                    .open(Screen::Confirm(Confirmation::Solution), context, out);
            }
            Action::ShowSolution => self.games.on_show.show_solution(out),

            Action::Restart => self.games.restart(context, out),
            Action::NewGame(recipe) => self.games.new_game(recipe, context, out),
            Action::PlayAgain if self.games.ends_the_drills(context) => {
                self.stack.open(Screen::Practice, context, out)
            }
            Action::PlayAgain => self.games.play_again(context, out),
            Action::BringBack => self.games.bring_back(context, out),
            Action::OpenToday => self.games.open(daily(now.today()), context, out),
            Action::OpenDaily(date) => self.games.open(daily(date), context, out),
            Action::Continue(game) => self.games.open(game, context, out),
            Action::WarmUp => self.games.warm_up(context, out),
            Action::Picture { step, photo } => self.games.picture(step, photo, context, out),
            Action::Drill(skill) => self.games.drill(skill, context, out),
            Action::Watch => self.stack.watch(self.games.tracks(), context, out),
            Action::PlayPhoto { photo, step } => {
                let replaces = self.results.photo().is_some_and(|kept| *kept != photo);
                self.new_photo = Some((photo, step));
                if replaces {
                    self.stack
                        .ask_at_once(Confirmation::ReplacePhoto, context, out);
                } else {
                    self.play_new_photo(now, out);
                }
            }
            Action::WantPhoto => self.photo_wanted = true,

            Action::At(ms) => self.games.input_at(ms, now),
            Action::PageLoaded(ms) => self.games.page_loaded(ms, now),
            Action::Speed(action) => {
                let refusal = self.games.speed(action, context, out).err();
                self.notices.answer(refusal, out);
            }
            Action::Reset if self.games.on_show.attempt().is_under_way() => {
                self.games.restart(context, out)
            }
            Action::NewSession => {
                out.save(Change::Progress(Progress {
                    speed_session: Some(now.utc()),
                    ..self.results.progress
                }));
                out.tell(m::SESSION_BEGUN);
            }
            Action::Bind(command, key) => {
                self.settings.speed.keys.bind(command, key);
                out.save(Change::Settings(self.settings));
            }

            Action::Send(what, to) => match self
                .texts(context)
                .into_iter()
                .find(|(ready, _)| *ready == what)
            {
                Some((_, text)) => out.ask(to.request(text)),
                None if matches!(what, Sendable::Challenge(_) | Sendable::Reply(_)) => {
                    out.refuse(m::NO_CHALLENGE)
                }
                None => out.refuse(m::GAME_NOT_STORED),
            },
            Action::OpenLink(text) => self.open_link(&text, now, out),
            Action::Dismiss => self.notices.dismiss(),

            Action::Open(screen) => {
                self.transfer.dismiss();
                self.stack.open(screen, context, out);
            }
            Action::Back => self.stack.back(context, out),
            Action::Escape | Action::Reset => self.stack.escape(context, out),
            Action::Close(sheet) => self.stack.close(sheet, out),
            Action::Agree => self.agree(now, out),
            Action::Page(action) => {
                if let Some(attempt) = self.stack.apply(action, context, out) {
                    self.games.begin(attempt, context, out);
                }
            }

            Action::Export => self.transfer.export(now, out),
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
            Action::Repeat => self.narrator.repeat(out),
            Action::Hush => self.narrator.hush(now, out),
            Action::Exit if self.notices.has_unsaved_play() => {
                self.stack.ask_at_once(Confirmation::Exit, context, out)
            }
            Action::Exit => out.ask(Request::Exit),
        }
        self.gather(output, false, now)
    }

    fn play(&mut self, action: PlayAction, now: &Now, out: &mut Output) {
        let before = self.games.on_show.attempt();
        let unsolved = Some(before.id()).filter(|_| !before.is_won());
        self.games.play(action, context!(self, now), out);
        let after = self.games.on_show.attempt();
        if unsolved == Some(after.id()) && after.is_won() {
            let summary = after.record().into();
            self.note_results(out);
            out.say(self.games.on_show.result_aloud(context!(self, now)));
            Results::check_records(&summary, out);
            self.studies.want(&summary, context!(self, now), out);
            self.remember_the_game(out);
            self.stack.clear_the_board();
            out.effect(Effect::Checkpoint);
        }
    }

    fn agree(&mut self, now: &Now, out: &mut Output) {
        let Some(question) = self.stack.question() else {
            return;
        };
        self.stack.remove(Screen::Confirm(question));
        match question {
            Confirmation::Solution => self.games.on_show.show_solution(out),
            Confirmation::Erase => self.transfer.erase(self.settings, out),
            Confirmation::Exit => out.ask(Request::Exit),
            Confirmation::ReplacePhoto => self.play_new_photo(now, out),
            Confirmation::OnlineVoice => {
                self.change(Setting::OnlineVoice, Turn::To(true.into()), out)
            }
        }
    }

    fn play_new_photo(&mut self, now: &Now, out: &mut Output) {
        if let Some((photo, step)) = self.new_photo.take() {
            out.save(Change::Photo(photo));
            self.games.picture(step, true, context!(self, now), out);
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
