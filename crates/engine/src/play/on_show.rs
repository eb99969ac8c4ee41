//! The game on show, with its mode and the parts that serve it: cursor, par, hints, lesson and playback.

use fifteen_core::{Board, Cell, Direction, Tile, Variant};
use fifteen_messages::{Message, m};
use fifteen_tutor::Method;

use super::attempt::Attempt;
use super::cursor::Cursor;
use super::hints::Hints;
use super::lesson::Lesson;
use super::par::ParSearch;
use super::playback::Playback;
use super::rival::Rival;
use super::route::Route;
use super::stuck::Stuck;
use crate::effects::Sound;
use crate::effects::job::Way;
use crate::model::{Par, Record, Settings};
use crate::modes::{self, Mode, Scene};
use crate::output::Output;
use crate::results::{Context, Results, Square, precedence};
use crate::voice::names;

/// The time left at which the player is warned.
pub(super) const WARNINGS_MS: [u64; 2] = [10 * 60_000, 60_000];

/// On a board of more cells the tutor's way through a stage would hold up the next move, and so waits for the win.
const GRADED_IN_PLAY: usize = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Press {
    At(Cell),
    Slide(Direction),
    Undo,
}

pub(crate) struct OnShow {
    pub(super) attempt: Attempt,
    pub(super) mode: Box<dyn Mode>,
    /// Whether it has answered for all that is stored about its board.
    pub(super) is_up_to_date: bool,
    /// Of a replay: its board's result, which Share sends until this one is finished.
    pub(super) earlier_result: Option<Attempt>,
    pub(super) cursor: Cursor,
    pub(super) par: ParSearch,
    pub(super) hints: Hints,
    pub(super) lesson: Option<Lesson>,
    pub(super) playback: Option<Playback>,
    pub(super) stuck: Stuck,
    pub(super) rival: Option<Rival>,
    pub(super) refused: Option<(Cell, u32)>,
    /// The tiles of the stage that was last finished, since it came on show.
    pub(super) glowing: Vec<Tile>,
    /// Whether it has come under a pointer that may be held or moving, with its clock running.
    pub(super) awaits_grip: bool,
    /// Whether it has only just followed another board of its run.
    pub(super) has_followed: bool,
    /// Whether the input that is being applied has won it.
    pub(super) just_won: bool,
}

impl OnShow {
    pub(super) fn new(attempt: Attempt, settings: &Settings) -> Self {
        let (record, game, mode) = (
            attempt.record(),
            attempt.game(),
            modes::of(attempt.record()),
        );
        let (mut hints, mut stuck) = (Hints::default(), Stuck::new(game));
        if let Some(guide) = mode.guide() {
            hints.offer(Route::of(&guide, true).after(&game.slides()));
        }
        if !attempt.rules().par
            || !attempt.rules().staged
            || record.help.tutor
            || record.help.solution
        {
            stuck.close();
        }
        Self {
            is_up_to_date: attempt.is_won(),
            earlier_result: None,
            cursor: Cursor::default(),
            par: ParSearch::default(),
            hints,
            lesson: None,
            playback: None,
            stuck,
            rival: Rival::of(record, game, settings.method),
            refused: None,
            glowing: Vec::new(),
            awaits_grip: attempt.rules().stopwatch && attempt.is_under_way(),
            has_followed: false,
            just_won: false,
            mode,
            attempt,
        }
    }

    pub(crate) const fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub(super) fn scene<'a>(&'a self, context: Context<'a>) -> Scene<'a> {
        let outcome = self
            .rival
            .as_ref()
            .map(|rival| rival.outcome(self.attempt.game(), context.results));
        Scene {
            outcome,
            has_friends_solve: self.rival.as_ref().is_some_and(Rival::can_be_watched),
            squares: self.squares(context),
            shortest: self
                .par
                .route()
                .filter(|_| self.attempt.is_won())
                .map(|route| route.slides().collect()),
            ..self.attempt.scene(self.par(context.results), context)
        }
    }

    /// It is said with the badges, as a day begins.
    pub(super) fn count_to_aim_for(&self, scene: &Scene<'_>) -> Option<Message> {
        let is_beginning = self.attempt.is_untouched() && !self.mode.badges(scene).is_empty();
        scene.stars_on_offer().filter(|_| is_beginning)
    }

    fn squares(&self, context: Context<'_>) -> Vec<Square> {
        let (attempt, rules) = (&self.attempt, self.attempt.rules());
        let graded = attempt.is_won() || attempt.record.puzzle.size().area() <= GRADED_IN_PLAY;
        match rules.shared && rules.staged && (attempt.is_won() || !rules.stopwatch) {
            true => Square::all(&attempt.scorecard(self.method(context)), graded),
            false => Vec::new(),
        }
    }

    pub(super) fn method(&self, context: Context<'_>) -> Method {
        self.mode
            .method(self.attempt.game(), context.settings.method)
    }

    /// Puts another game on show, and returns the one that was.
    pub(super) fn replace(&mut self, attempt: Attempt, settings: &Settings) -> Attempt {
        let old = std::mem::replace(self, Self::new(attempt, settings));
        if old.attempt.game().start() == self.attempt.game().start() && self.attempt.rules().par {
            self.par = old.par;
            self.learn_from_par();
        }
        old.attempt
    }

    /// Saves the time played since the last save, as the game leaves the player's sight.
    pub(crate) fn save_time(&self, out: &mut Output) {
        if self.attempt.is_under_way() {
            self.attempt.save(out);
        }
    }

    /// Has it answer for every other record at its board, by whatever route and from whatever device.
    /// What it takes in is saved at once if the player has `asked_for` it, and otherwise with its next move.
    pub(super) fn bring_up_to_date(
        &mut self,
        asked_for: bool,
        context: Context<'_>,
        out: &mut Output,
    ) {
        if !std::mem::replace(&mut self.is_up_to_date, true) {
            let query = context
                .results
                .query(self.attempt.game().start(), context.now);
            out.read(query, move |game: &mut Self, others, _, out| {
                let was_told = game.warning().is_some();
                game.answer_for(others);
                if asked_for {
                    game.warning()
                        .into_iter()
                        .filter(|_| !was_told)
                        .for_each(|it| out.say(it));
                    game.save_time(out);
                }
            });
        }
    }

    /// So that no finish is a surprise.
    pub(super) fn warning(&self) -> Option<Message> {
        if !self.attempt.rules().par || self.playback.is_some() {
            return None;
        }
        let earlier = self.earlier_result.as_ref().map(Attempt::record);
        match earlier.filter(|it| it.origin.is_a_result_alone()) {
            _ if self.attempt.record.help.solution => Some(m::SOLUTION_WAS_SEEN.into()),
            result => Some(
                m::SolvedElsewhere {
                    moves: result?.result_moves as usize,
                }
                .into(),
            ),
        }
    }

    fn answer_for(&mut self, mut others: Vec<Record>) {
        let record = &mut self.attempt.record;
        others.retain(|other| {
            other.id != record.id && other.puzzle == record.puzzle && record.finished.is_none()
        });
        others.iter().for_each(|other| record.answer_for(other));
        let is_result = |other: &Record| {
            (other.origin == record.origin
                || other.origin.is_a_result_alone() && other.origin.date() == record.origin.date())
                && other.finished.is_some()
                && !other.continued
                && other.finished >= record.dealt
        };
        let results = others.into_iter().filter(is_result);
        self.earlier_result = results
            .min_by_key(|game| precedence(&game.into()))
            .map(Attempt::of);
    }

    pub(super) fn par(&self, results: &Results) -> Option<Par> {
        let (attempt, game) = (&self.attempt, self.attempt.game());
        let par = self
            .mode
            .stored_par(attempt.record(), results)
            .or(self.par.par())
            .filter(|_| attempt.rules().par)?;
        Some(match game.is_solved() {
            true => par.at_most(game.count()),
            false => par,
        })
    }

    /// Seeks par, and keeps it with a finished game.
    pub(super) fn settle_par(&mut self, results: &Results, out: &mut Output) {
        // Where par is the task, it comes with the board, and the way by it is still wanted.
        let is_lacking = self.attempt.record.par.is_none();
        if self.attempt.rules().par
            && (is_lacking || self.attempt.game().variant() == Variant::FreeUndo)
        {
            self.par
                .seek(self.attempt.game().start(), Self::par_found, out);
            let is_due = is_lacking && self.attempt.rules().keeps_par && self.attempt.is_won();
            if let Some(par) = self.par(results).filter(|_| is_due) {
                self.attempt.record.par = Some(par);
                self.attempt.save(out);
            }
        }
    }

    /// Only a search's last word settles par, so the figure never flickers.
    fn par_found(&mut self, way: Way, context: Context<'_>, out: &mut Output) {
        if !way.last {
            return;
        }
        let knew_par = self.par(context.results).is_some();
        self.par.settle(&way);
        self.learn_from_par();
        if let Some(par) = self.par.par().filter(|_| !knew_par) {
            self.mode.par_found(par, out);
        }
        let scene = self.scene(context);
        // What was said of the game as it came on show, or at its win, had to leave these out.
        let stars = scene.standing().stars.map(Message::sentence);
        let stars = stars.or_else(|| self.count_to_aim_for(&scene));
        stars
            .into_iter()
            .filter(|_| !knew_par)
            .for_each(|stars| out.add(stars));
    }

    /// Runs the game's clock on, with its warnings and its deadline.
    pub(crate) fn spend(&mut self, ms: u64, out: &mut Output) {
        if self.attempt.is_blind() && self.attempt.is_untouched() {
            return self.look(ms, out);
        }
        let (played, left) = (self.attempt.record().played_ms, self.attempt.time_left_ms());
        if !self.attempt.spend(ms) {
            return;
        }
        if played / 1_000 != self.attempt.record().played_ms / 1_000 {
            self.attempt.save(out);
        }
        let Some((before, after)) = left.zip(self.attempt.time_left_ms()) else {
            return;
        };
        for mark in WARNINGS_MS
            .into_iter()
            .filter(|mark| (after..before).contains(mark))
        {
            out.warn(m::TimeLeft {
                duration: names::duration(mark / 1_000),
            });
        }
        if after == 0 {
            self.drop_help();
            self.attempt.save(out);
            out.sound = Some(Sound::Refusal);
            out.warn(m::LOST_ON_TIME);
        }
    }

    /// The time before the tiles hide is kept apart.
    fn look(&mut self, ms: u64, out: &mut Output) {
        let before = self.attempt.record.looked_ms;
        self.attempt.record.looked_ms += ms;
        if before / 1_000 != (before + ms) / 1_000 {
            self.attempt.save(out);
        }
    }

    pub(super) fn drop_help(&mut self) {
        self.hints.cancel();
        self.stuck.close();
        (self.lesson, self.playback, self.hints.given) = (None, None, None);
        self.attempt.record.tutor_on = false;
    }

    fn learn_from_par(&mut self) {
        if let Some(route) = self.par.route() {
            self.hints.offer(route.after(&self.attempt.game().slides()));
        }
    }
}

/// Whether every cell of a row holds the tile that belongs there.
pub(super) fn is_finished(board: &Board, homes: &Board, row: u8) -> bool {
    let mut cells = homes.size().cells().filter(|cell| cell.row == row);
    cells.all(|cell| {
        homes
            .tile_at(cell)
            .is_some_and(|tile| board.tile_at(cell) == Some(tile))
    })
}
