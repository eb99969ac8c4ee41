//! The game on show among the others in play, and what follows from each input.

use std::any::{Any, TypeId};

use chrono::NaiveDate;
use fifteen_core::Puzzle;
use fifteen_messages::{Message, Phrase, m};

use super::attempt::Attempt;
use super::in_play::InPlay;
use super::on_show::OnShow;
use super::sharing::Sharing;
use super::stopwatch::Stopwatch;
use super::studies::Studies;
use super::view::GameView;
use crate::actions::{Action, Choice, Screen, Section, Sendable};
use crate::effects::{Now, Stored};
use crate::model::{GameId, Progress, Record, Settings};
use crate::modes;
use crate::output::{Output, Running};
use crate::player::Player;
use crate::results::{Context, Results, records};
use crate::voice::names;

pub(crate) struct Games {
    pub(crate) on_show: OnShow,
    pub(crate) studies: Studies,
    pub(super) in_play: InPlay,
    sharing: Sharing,
    pub(super) stopwatch: Stopwatch,
    /// The search for the board of a game that is about to begin.
    pub(super) dealing: Option<Running>,
    /// The local date at the last tick.
    pub(super) today: NaiveDate,
    /// The date on which the slot on show was opened.
    pub(super) opened_on: NaiveDate,
    /// Whether the player has just asked for the game on show, so that it must come into view.
    pub(super) asked_for: bool,
}

impl Games {
    pub(crate) fn new(stored: &Stored, now: &Now) -> Self {
        let (today, mut in_play) = (now.today(), InPlay::new(stored));
        let (slot, date) = (
            stored.bookmarks.slot_to_open(today),
            stored.bookmarks.date_to_open(today),
        );
        let mut attempt = Attempt::of(modes::attempt_on(date, &stored.games, GameId(now.entropy)));
        let held = in_play.take(|held| *held.slot() == slot);
        if let Some(other) =
            held.or_else(|| modes::at_launch(&slot, &stored.settings, now).map(Attempt::of))
        {
            in_play.hold(std::mem::replace(&mut attempt, other));
        }
        let mut stopwatch = Stopwatch::default();
        stopwatch.resume(attempt.record(), now);
        Self {
            on_show: OnShow::new(attempt, &stored.settings),
            studies: Studies::default(),
            in_play,
            sharing: Sharing::default(),
            stopwatch,
            dealing: None,
            today,
            opened_on: today,
            asked_for: false,
        }
    }

    /// Begins again from what is stored. The window's clock runs on as it did.
    pub(crate) fn reload(&mut self, stored: &Stored, now: &Now) {
        *self = Self {
            stopwatch: self.stopwatch.clone(),
            ..Self::new(stored, now)
        };
        self.stopwatch.resume(self.on_show.attempt().record(), now);
    }

    /// The part of this type, for a reply that it has asked for.
    pub(crate) fn part(&mut self, wanted: TypeId) -> &mut dyn Any {
        if wanted == TypeId::of::<Self>() {
            return self;
        }
        if wanted == TypeId::of::<OnShow>() {
            return &mut self.on_show;
        }
        let parts: [&mut dyn Any; 3] = [
            &mut self.sharing,
            &mut self.studies,
            &mut self.on_show.hints,
        ];
        let part = parts.into_iter().find(|part| (**part).type_id() == wanted);
        part.unwrap_or(&mut *self.on_show.mode)
    }

    /// What follows from any input. Says whether the player asked for the game on show.
    pub(crate) fn settle(
        &mut self,
        in_sight: bool,
        context: Context<'_>,
        out: &mut Output,
    ) -> bool {
        let game = &mut self.on_show;
        game.deliver_help(context, out);
        game.settle_lesson(context, out);
        game.settle_par(context.results, out);
        game.mode.settle(
            &game.attempt.scene(game.par(context.results), context),
            in_sight,
            out,
        );
        self.store_what_was_seen(context, out);
        self.on_show.bring_up_to_date(self.asked_for, context, out);
        // A daily that stays open past midnight must not keep the new day's board from the next launch.
        let open = self.on_show.attempt();
        if open.slot().date().is_none_or(|date| date == self.today) {
            self.opened_on = self.today;
        }
        self.in_play.bookmark(open, self.opened_on, out);
        std::mem::take(&mut self.asked_for)
    }

    fn store_what_was_seen(&mut self, Context { now, results, .. }: Context<'_>, out: &mut Output) {
        let mut id = now.entropy;
        for (puzzle, help) in std::mem::take(&mut out.seen) {
            for board in self.boards_solved_by(&puzzle, results) {
                if !self.on_show.attempt().holds(&board, help) {
                    id = id.wrapping_add(1);
                    out.save(Record::sighting(GameId(id), board, help, now.utc()).into());
                    self.on_show.is_up_to_date = false;
                }
            }
        }
    }

    /// A board, and the start of each unfinished game at hand that has reached it.
    fn boards_solved_by(&self, puzzle: &Puzzle, results: &Results) -> Vec<Puzzle> {
        let games = self
            .records_in_play()
            .into_iter()
            .chain(self.in_play.set_aside())
            .chain(&results.dailies_under_way);
        let mut boards = vec![puzzle.clone()];
        for game in games {
            if game.puzzle.goal() == puzzle.goal()
                && !boards.contains(&game.puzzle)
                && game.has_reached(puzzle)
            {
                boards.push(game.puzzle.clone());
            }
        }
        boards
    }

    pub(crate) fn solution_costs_streak(&self, puzzle: &Puzzle, context: Context<'_>) -> bool {
        let open = self.on_show.attempt().record();
        let is_unseen = |board: &&Puzzle| **board != open.puzzle || !open.help.solution;
        self.boards_solved_by(puzzle, context.results)
            .iter()
            .filter(is_unseen)
            .any(|board| modes::solution_costs_streak(board, context))
    }

    /// If this input has won the game, tells of that and has the game looked over. Says whether it has.
    pub(crate) fn follow_a_win(&mut self, context: Context<'_>, out: &mut Output) -> bool {
        if !std::mem::take(&mut self.on_show.just_won) {
            return false;
        }
        let scene = self.on_show.scene(context);
        let game = scene.summary();
        let card = self.on_show.mode.card(&scene);
        let has_note = card.note.is_some();
        out.say(card.in_words());
        if scene.rules.records && records::may_count(&game) {
            let broken = move |games| records::broken_by(game.id, modes::with_records(games));
            out.summarise(broken, move |(): &mut (), broken, _, out| {
                let broken = broken.unwrap_or_default();
                names::new_records(&broken)
                    .into_iter()
                    .for_each(|it| out.add(Message::sentence(it)));
                out.update(move |results| results.note_records(game.id, broken));
            });
        }
        self.studies.want(&game, context, out);
        if has_note {
            self.studies.want_the_latest_dailies(context, out);
        }
        true
    }

    /// The settings and the progress as the game on show leaves them.
    pub(crate) fn remember(
        &self,
        mut settings: Settings,
        context: Context<'_>,
    ) -> (Settings, Progress) {
        let (mode, scene) = (&self.on_show.mode, self.on_show.scene(context));
        mode.remember(scene.record, &mut settings);
        (
            settings,
            context
                .results
                .progress
                .clone()
                .merged(mode.progress(&scene)),
        )
    }

    /// Takes the time of the input that comes next.
    pub(crate) fn input_at(&mut self, ms: u64, now: &Now) {
        let attempt = &mut self.on_show.attempt;
        if attempt.is_untouched() {
            self.stopwatch = Stopwatch::start(ms, now);
        } else if attempt.rules().stopwatch && attempt.is_under_way() {
            let own = self
                .stopwatch
                .read(ms, now)
                .saturating_sub(attempt.record.earlier_ms());
            attempt.record.played_ms = attempt.record.played_ms.max(own);
        }
    }

    /// Takes the time by the clock of a page that has just loaded.
    pub(crate) fn page_loaded(&mut self, ms: u64, now: &Now) {
        self.stopwatch.change_clock(ms, now);
    }

    /// What there is to watch of the game on show, once it is won.
    pub(crate) fn to_watch(&self, context: Context<'_>) -> Option<Player> {
        let game = self.on_show.attempt().game();
        let both = self
            .on_show
            .rival
            .as_ref()
            .and_then(|rival| rival.beside(game));
        both.or_else(|| {
            Some(Player::new(
                self.on_show.mode.to_watch(&self.on_show.scene(context))?,
                None,
            ))
        })
    }

    /// Has the texts of these games in a list ready to send.
    pub(crate) fn prepare_texts(&mut self, listed: &[GameId], out: &mut Output) {
        self.sharing.prepare(listed, out);
    }

    pub(crate) fn text(&self, what: Sendable, context: Context<'_>) -> Option<String> {
        self.sharing.text(what, &self.on_show, context)
    }

    pub(crate) fn why_locked(&self) -> Option<Phrase> {
        self.on_show.why_locked()
    }

    /// It is `paused` in a hidden window.
    pub(crate) fn view(&self, paused: bool, context: Context<'_>) -> GameView {
        let controls = self
            .on_show
            .controls(self.in_play.displaced_by(self.on_show.attempt()), context);
        self.on_show
            .view(controls, paused, self.stopwatch.began_ms(), context)
    }

    pub(super) fn records_in_play(&self) -> Vec<&Record> {
        self.in_play
            .with(self.on_show.attempt())
            .map(Attempt::record)
            .collect()
    }

    /// The games that a menu leads to, new and unfinished.
    pub(crate) fn choices(&self, screen: Screen, context: Context<'_>) -> Vec<Choice> {
        let mut choices = modes::choices(screen, &self.records_in_play(), context);
        if screen == Screen::MainMenu {
            choices.extend(
                context
                    .results
                    .unfinished_yesterday(context.now)
                    .map(|date| {
                        let name = context.say(names::date(date, context.now.today()));
                        Section::Row
                            .control(m::FINISH_YESTERDAY, Action::OpenDay(date))
                            .choice(name)
                    }),
            );
            choices.extend(self.in_play.choices(self.on_show.attempt(), context));
        }
        choices
    }
}
