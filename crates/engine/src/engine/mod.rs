//! Routes each input to the part that owns it, and gathers what comes out.

use fifteen_core::{Challenge, ReadSolveError, SlidysimError, read_slidysim};
use fifteen_messages::m;

use crate::effects::{Change, Effect, Jobs, Now, Output, Platform, Sendable, Stored};
use crate::game::{Clock, Games};
use crate::model::{Ear, GameId, Photo, Progress, Record, Settings};
use crate::pages::history::Transfer;
use crate::pages::{Confirmation, LevelId, MenuView, Screen, Stack};
use crate::protocol::View;
use crate::results::{Context, Results, Studies};
use crate::voice::{Narrator, Notices};

/// The whole app, less its window and its I/O.
pub(crate) struct Engine {
    platform: Platform,
    site: Option<String>,
    settings: Settings,
    results: Results,
    studies: Studies,
    games: Games,
    clock: Clock,
    stack: Stack,
    transfer: Transfer,
    narrator: Narrator,
    notices: Notices,
    jobs: Jobs,
    /// The page, the game and its count after the last input.
    seen: Option<(LevelId, GameId, usize)>,
    views: u64,
    deletions: u32,
    photo_wanted: bool,
    /// A photo and its step, while the player is asked whether it is to replace the last.
    new_photo: Option<(Photo, usize)>,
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
                .in_force($engine.games.on_show.attempt().slot()),
            results: &$engine.results,
            platform: $engine.platform,
            site: $engine.site.as_deref(),
        }
    };
}

mod actions;
mod replies;

impl Engine {
    pub(crate) fn new(
        stored: &Stored,
        platform: Platform,
        site: Option<String>,
        now: &Now,
    ) -> (Self, Vec<Effect>) {
        let mut out = Output::default();
        let mut engine = Self {
            platform,
            site,
            settings: stored.settings,
            results: Results::new(stored),
            studies: Studies::default(),
            games: Games::new(stored, now, &mut out),
            clock: Clock::new(now),
            stack: Stack::new(stored.settings.by_ear()),
            transfer: Transfer::default(),
            narrator: Narrator::default(),
            notices: Notices::default(),
            jobs: Jobs::default(),
            seen: None,
            views: 0,
            deletions: 0,
            photo_wanted: false,
            new_photo: None,
            online_voice_raised: false,
        };
        let effects = engine.gather(out, false, now);
        (engine, effects)
    }

    pub(crate) fn view(&mut self, now: &Now) -> View {
        self.views += 1;
        let context = context!(self, now);
        let live = self.stack.shows_board() && self.stack.question().is_none();
        let words = context.words();
        View {
            number: self.views,
            platform: self.platform,
            settings: self.settings,
            stack: self.stack.view(context),
            game: self.games.view(context, self.clock.is_away(), live),
            speed: self.games.speed_view(context),
            menu: (self.stack.page().1 == Screen::MainMenu)
                .then(|| MenuView::new(self.games.offers(context), context)),
            drills_due: self.results.notebook().due(now.today()).count(),
            next_picture: self.games.next_picture(&self.results),
            photo_id: self.results.photo_id(),
            photo: self
                .results
                .photo()
                .filter(|_| std::mem::take(&mut self.photo_wanted))
                .cloned(),
            narration: self.narrator.narration().clone(),
            notices: self.notices.view(&self.settings, words),
            has_unsaved_play: self.notices.has_unsaved_play(),
            texts: self.texts(context),
            download: self.notices.download(words),
            deletions: self.deletions,
            uncopied: self.notices.uncopied(),
            transfer: self.transfer.outcome(words),
        }
    }

    fn texts(&self, context: Context<'_>) -> Vec<(Sendable, String)> {
        let mut texts = self.games.texts(context);
        texts.extend(
            self.stack
                .moves_to_copy()
                .map(|moves| (Sendable::Moves, moves)),
        );
        texts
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
        if self.games.settle(&self.results, now, out) {
            self.stack.show_board(context!(self, now), out);
            self.remember_the_game(out);
        }
        self.games.on_show.follow_the_method(self.settings.method);
        self.note_results(out);
        self.follow_the_scene(now, out);
        let listed = self.stack.listed_games(context!(self, now));
        self.games.prepare_texts(&listed, &self.results, out);
        self.jobs.request(out);
        self.narrator
            .voice(out, tick, &self.settings, self.platform, now);
        let (changes, leaving) = (output.changes, self.clock.is_away());
        let save = (!changes.is_empty()).then_some(Effect::Save { changes, leaving });
        save.into_iter().chain(output.effects).collect()
    }

    /// What follows from another page or another game having come on show, by whatever way.
    fn follow_the_scene(&mut self, now: &Now, out: &mut Output) {
        let game = &self.games.on_show;
        let (page, id, count) = (
            self.stack.page().0,
            game.attempt().id(),
            game.attempt().game().count(),
        );
        let before = self.seen.replace((page, id, count));
        let turned = before.is_none_or(|(before, ..)| before != page);
        let same_game = before.is_some_and(|(_, before, _)| before == id);
        if turned {
            self.narrator.clear_caption();
        }
        if turned || !same_game {
            self.notices.drop_download();
        }
        if turned
            && self.stack.page().1 == Screen::MainMenu
            && let Some(first) = self.results.week(now).next()
        {
            self.results.seek_pars(first.date, out);
            self.studies
                .want_the_latest_dailies(context!(self, now), out);
        }
        if self.stack.shows_board() && (turned || !same_game) {
            out.say(game.introduction(context!(self, now)));
        } else if turned && before.is_some() {
            game.save_time(out);
        }
        if !same_game || before.is_some_and(|(.., before)| before != count) {
            self.stack.remove(Screen::Confirm(Confirmation::Solution));
        }
    }

    fn note_results(&mut self, out: &mut Output) {
        self.results.note(&out.changes);
        if self.games.is_in_speed() {
            let (size, since) = (
                self.settings.speed.size,
                self.results.progress.speed_session,
            );
            self.results.sessions.settle(size, since, out);
        }
    }

    /// A challenge is taken up, and a slidysim replay is reviewed.
    fn open_link(&mut self, text: &str, now: &Now, out: &mut Output) {
        let context = context!(self, now);
        let answer = match (Challenge::find(text), read_slidysim(text)) {
            (Ok(challenge), _) => self.games.take_up(challenge, context, out),
            (_, Ok(solve)) => {
                self.stack
                    .review(Record::of_solve(GameId(now.entropy), &solve), context, out);
                None
            }
            // Part of a slidysim link can look like a broken challenge.
            (Err(cause), Err(SlidysimError::NotFound)) => Some(ReadSolveError::from(cause).into()),
            (_, Err(cause)) => Some(ReadSolveError::from(cause).into()),
        };
        self.notices.answer(answer, out);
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
    fn remember_the_game(&mut self, out: &mut Output) {
        let (before, game) = (self.settings, self.games.on_show.attempt().record());
        self.settings.follow(game);
        if self.settings != before {
            out.save(Change::Settings(self.settings));
        }
        let progress = self.results.progress.merged(Progress::earned_by(game));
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
