//! Routes each input to the part that owns it, and gathers what comes out.

use fifteen_messages::m;

use crate::actions::{Action, Confirmation, LevelId, Screen, Sendable};
use crate::effects::{Change, Effect, Now, Platform, Stored};
use crate::model::{Ear, GameId, Settings};
use crate::output::{Output, Requests, Running};
use crate::pages::history::Transfer;
use crate::pages::{MenuView, Stack, seek_pars};
use crate::play::{Clock, Games};
use crate::reminder::Scheduled;
use crate::results::{Context, Results};
use crate::view::{Pictures, View};
use crate::voice::{Narrator, Notices};

/// The whole app, less its window and its I/O.
pub(crate) struct Engine {
    platform: Platform,
    site: Option<String>,
    settings: Settings,
    results: Results,
    games: Games,
    clock: Clock,
    stack: Stack,
    transfer: Transfer,
    narrator: Narrator,
    notices: Notices,
    requests: Requests,
    reminders: Scheduled,
    /// The search for the pars that the week lacks.
    pars: Option<Running>,
    /// The page, the game and its count after the last input.
    last: Option<(LevelId, GameId, usize)>,
    views: u64,
    deletions: u32,
    pictures_wanted: bool,
    /// Whether the player has been asked about an online voice, or has chosen, since the launch.
    online_voice_raised: bool,
}

/// Borrows only the fields that the game and the pages read, and so leaves them free to change.
macro_rules! context {
    ($engine:ident, $now:ident) => {
        Context {
            now: $now,
            settings: &$engine
                .settings
                .in_force($engine.games.on_show.attempt().rules().stopwatch),
            results: &$engine.results,
            platform: $engine.platform,
            site: $engine.site.as_deref(),
        }
    };
}

mod actions;
mod links;
mod replies;

impl Engine {
    pub(crate) fn new(
        stored: &Stored,
        platform: Platform,
        site: Option<String>,
        now: &Now,
    ) -> (Self, Vec<Effect>) {
        let mut engine = Self {
            platform,
            site,
            settings: stored.settings,
            results: Results::new(stored),
            games: Games::new(stored, now),
            clock: Clock::new(now),
            stack: Stack::new(stored.settings.by_ear()),
            transfer: Transfer::default(),
            narrator: Narrator::default(),
            notices: Notices::default(),
            requests: Requests::default(),
            reminders: Scheduled::default(),
            pars: None,
            last: None,
            views: 0,
            deletions: 0,
            pictures_wanted: false,
            online_voice_raised: false,
        };
        let mut out = Output::default();
        engine.stack.reopen(context!(engine, now), &mut out);
        let effects = engine.gather(out, false, now);
        (engine, effects)
    }

    pub(crate) fn view(&mut self, now: &Now) -> View {
        self.views += 1;
        let pictures = std::mem::take(&mut self.pictures_wanted).then(|| Pictures {
            photo: self.results.photo().cloned(),
            scan: self.stack.scan().map(|scan| scan.jpeg.clone()),
        });
        let view = self.draw(now);
        View {
            pictures,
            texts: self.texts(&view, context!(self, now)),
            ..view
        }
    }

    /// All but the pictures and the texts to send, which decide no offer.
    fn draw(&self, now: &Now) -> View {
        let context = context!(self, now);
        let (words, screen, is_away) = (context.words(), self.stack.page().1, self.clock.is_away());
        let player = match screen {
            Screen::Board => self.games.on_show.player(),
            _ => self.stack.player(),
        };
        View {
            number: self.views,
            platform: self.platform,
            settings: self.settings,
            stack: self.stack.view(context),
            game: self.games.view(is_away, context),
            player: player.map(|player| player.view(context, !is_away && !self.stack.is_asking())),
            menu: (screen == Screen::MainMenu).then(|| MenuView::new(context)),
            choices: self.games.choices(screen, context),
            name: self.results.friends().name().unwrap_or_default().to_owned(),
            photo_id: self.results.photo_id(),
            scan_id: self.stack.scan().map(|scan| scan.id),
            pictures: None,
            narration: self.narrator.narration().clone(),
            notices: self.notices.view(&self.settings, words),
            has_unsaved_play: self.notices.has_unsaved_play(),
            texts: Vec::new(),
            download: self.notices.download(words),
            deletions: self.deletions,
            uncopied: self.notices.uncopied(),
            transfer: self.transfer.outcome(words),
        }
    }

    fn texts(&self, view: &View, context: Context<'_>) -> Vec<(Sendable, String)> {
        let sent = view
            .offers()
            .into_iter()
            .filter_map(|(action, _)| match action {
                Action::Send(what, _) => Some(*what),
                _ => None,
            });
        let mut sent = Vec::from_iter(sent);
        sent.dedup();
        sent.into_iter()
            .filter_map(|what| Some((what, self.text(what, context)?)))
            .collect()
    }

    fn text(&self, what: Sendable, context: Context<'_>) -> Option<String> {
        match what {
            Sendable::Moves => Some(self.stack.player()?.track().slides().to_string()),
            Sendable::Page => self.stack.text(context),
            _ => self.games.text(what, context),
        }
    }

    /// No time is played before the window has had its first view.
    fn run_clock(&mut self, now: &Now) -> Output {
        let mut out = Output::default();
        let on_show = self.stack.shows_board() && self.views > 0;
        self.games
            .on_show
            .spend(self.clock.advance(now, on_show), &mut out);
        out
    }

    /// Turns what the parts produced into effects, the save first.
    fn gather(&mut self, mut output: Output, tick: bool, now: &Now) -> Vec<Effect> {
        let out = &mut output;
        while let Some(action) = out.actions.pop_front() {
            self.ask_or_perform(action, now, out);
        }
        if out.answer.is_some() {
            self.notices.answer(out.answer.take(), out);
        }
        out.note_in(&mut self.results);
        if self.games.follow_a_win(context!(self, now), out) {
            self.remember_the_game(now, out);
            // They would stand before its result.
            [Screen::Goal, Screen::More]
                .into_iter()
                .for_each(|sheet| self.stack.remove(sheet));
            out.effect(Effect::Checkpoint);
        }
        if self
            .games
            .settle(self.stack.shows_board(), context!(self, now), out)
        {
            self.stack.show_board();
            self.remember_the_game(now, out);
        }
        out.note_in(&mut self.results);
        self.stack.settle(context!(self, now), out);
        out.note_in(&mut self.results);
        self.follow_the_scene(now, out);
        let listed = self.stack.listed_games(context!(self, now));
        self.games.prepare_texts(&listed, out);
        self.reminders.follow(context!(self, now), out);
        self.requests.issue(out);
        self.narrator
            .voice(out, tick, &self.settings, self.platform, now);
        let (changes, leaving) = (output.changes, self.clock.is_away());
        let save = (!changes.is_empty()).then_some(Effect::Save { changes, leaving });
        save.into_iter().chain(output.effects).collect()
    }

    /// What follows from another page or another game having come on show, by whatever way.
    fn follow_the_scene(&mut self, now: &Now, out: &mut Output) {
        let open = self.games.on_show.attempt();
        let (page, id, count) = (self.stack.page().0, open.id(), open.game().count());
        let before = self.last.replace((page, id, count));
        let turned = before.is_none_or(|(before, ..)| before != page);
        let same_game = before.is_some_and(|(_, before, _)| before == id);
        if turned {
            self.narrator.clear_caption();
        }
        if turned || !same_game {
            self.notices.drop_download();
        }
        if turned && self.stack.page().1 == Screen::MainMenu {
            self.seek_the_weeks_pars(now, out);
            self.games
                .studies
                .want_the_latest_dailies(context!(self, now), out);
        }
        if self.stack.shows_board() && (turned || !same_game) {
            out.say(self.games.on_show.introduction(context!(self, now)));
        } else if turned && before.is_some() {
            self.games.on_show.save_time(out);
        }
        if !same_game || before.is_some_and(|(.., before)| before != count) {
            for question in [Confirmation::Solution, Confirmation::SolutionOfDay] {
                self.stack.remove(Screen::Confirm(question));
            }
        }
    }

    fn seek_the_weeks_pars(&mut self, now: &Now, out: &mut Output) {
        let solved = self.results.week(now).filter(|day| day.result().is_some());
        self.pars = seek_pars(solved.map(|day| day.date).collect(), &self.results, out);
    }

    fn left_or_returned(&mut self, now: &Now, out: &mut Output) {
        if self.clock.is_away() {
            self.games.on_show.save_time(out);
            out.effect(Effect::Checkpoint);
        } else {
            self.games.turn_the_day(now, out);
        }
    }

    /// New game opens where the game on show has left it, and progress goes as far.
    fn remember_the_game(&mut self, now: &Now, out: &mut Output) {
        let (settings, progress) = self.games.remember(self.settings, context!(self, now));
        if std::mem::replace(&mut self.settings, settings) != settings {
            out.save(Change::Settings(settings));
        }
        if progress != self.results.progress {
            out.save(Change::Progress(progress));
        }
    }

    fn set_voice(&mut self, on: bool, out: &mut Output) {
        self.settings.ear = if on { Ear::Voice } else { Ear::Off };
        out.save(Change::Settings(self.settings));
        out.tell(if on { m::VOICE_ON } else { m::VOICE_OFF });
    }
}
