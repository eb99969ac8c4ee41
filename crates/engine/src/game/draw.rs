//! Drawing the game on show.

use std::time::Duration;

use fifteen_core::{Cell, NamedGoal, clock_text};
use fifteen_messages::{Message, m};

use super::on_show::{OnShow, WARNINGS_MS, is_finished};
use super::view::{ClockView, GameView, TilePicture};
use crate::model::{Attempt, Colours, Par, Picture, PictureStep, Settings, Slot, WarmUp};
use crate::results::{Context, Results};
use crate::voice::names;

/// The tip goes once the player has made this many moves.
const TIP_MOVES: usize = 10;

impl OnShow {
    /// It is `paused` in a hidden window, and `live` while nothing covers it or asks a question.
    /// `displaced` is the game that this one displaced, while it can be brought back.
    pub(super) fn view(
        &self,
        context: Context<'_>,
        paused: bool,
        live: bool,
        displaced: Option<&Attempt>,
    ) -> GameView {
        let Context {
            now,
            settings,
            results,
            ..
        } = context;
        let (attempt, game, record) = (&self.attempt, self.attempt.game(), self.attempt.record());
        let (title, subtitle) = self.titles(context);
        GameView {
            id: record.id,
            slot: attempt.slot(),
            gentle: record.kind.is_gentle(),
            has_rival: self.rival.is_some(),
            picture: self.wears(context),
            title: context.say(title),
            subtitle: context.say(subtitle),
            board: game.board().clone(),
            goal: game.start().goal().clone(),
            goal_description: context.say(self.goal_in_words(context)),
            homes: self.homes().clone(),
            movable: self.movable(settings),
            finished: self.finished(),
            refused: self.refused,
            count: game.count(),
            par: self.par(results),
            meter: self.meter(context),
            comparison: self.comparison(context),
            dimmed: self.dimmed(),
            clock: self.clock(settings),
            cursor: self.cursor.cell(),
            cursor_in_use: self.cursor.has_the_arrows(settings),
            cursor_keys: self.cursor.keys(),
            selected: self.cursor.selected(),
            can_undo: game.can_undo() && !attempt.is_locked()
                || displaced.is_some() && attempt.is_untouched(),
            can_restart: !attempt.is_untouched(),
            paused: paused && attempt.is_under_way() && attempt.slot() != Slot::Speed,
            phase: self.phase(context),
            tip: self.tip(context).map(|tip| context.say(tip)),
            arrow: self.arrow_to_draw(),
            warm_up_on_offer: record.date.is_some()
                && !results.progress.won
                && !results.has_won_a_daily(),
            tutor_on_offer: self.stuck.is_offering(),
            hint: self.hints.view(context),
            lesson: self
                .lesson
                .as_ref()
                .and_then(|lesson| lesson.view(game.board(), context)),
            playback: self
                .playback
                .as_ref()
                .map(|playback| playback.view(game.board(), context, live && !paused)),
            today_on_offer: record.date.is_some_and(|date| date != now.today()),
            yesterday_on_offer: results
                .unfinished_yesterday(now)
                .filter(|date| Some(*date) != record.date && record.kind.has_par()),
            bring_back: displaced.map(|displaced| {
                let restarted = displaced.game().start() == game.start();
                if restarted {
                    m::UNDO_RESTART
                } else {
                    m::UNDO_NEW_GAME
                }
            }),
        }
    }

    fn titles(&self, context: Context<'_>) -> (Message, Message) {
        let record = self.attempt.record();
        let size = record.puzzle.size();
        if let Some(rival) = &self.rival {
            let board = record
                .date
                .map_or(size.into(), |date| names::date(date, context.now.today()));
            (
                m::BeatMoves {
                    moves: rival.count(),
                }
                .into(),
                m::ChallengeOn { board }.into(),
            )
        } else if self.attempt.slot() == Slot::Speed {
            (
                m::SPEED.into(),
                names::size_and_sort(size, m::AGAINST_THE_CLOCK),
            )
        } else if let Some(date) = record.date {
            (m::APP_NAME.into(), names::date(date, context.now.today()))
        } else if let Some((step, wears)) = PictureStep::of(record).zip(self.wears(context)) {
            (
                wears.picture.title().into(),
                names::size_and_sort(size, step.effort),
            )
        } else if let Some(drill) = self.attempt.drill() {
            let due = context.results.notebook().due(context.now.today()).count();
            (
                drill.name(),
                m::DrillSubtitle {
                    count: if drill.is_stretch() { due } else { 0 },
                }
                .into(),
            )
        } else if WarmUp::of(record).is_some() {
            (m::WARM_UP.into(), names::place_in_warm_up(record))
        } else {
            (
                names::size_and_sort(size, names::sort_of_game(record)),
                names::goal(record.goal_name),
            )
        }
    }

    pub(super) fn wears(&self, context: Context<'_>) -> Option<TilePicture> {
        let (record, settings) = (self.attempt.record(), context.settings);
        let (wanted, otherwise) = match PictureStep::of(record) {
            Some(step) if record.photo => (Picture::Photo, step.picture),
            Some(step) => (step.picture, step.picture),
            None if settings.colours != Colours::Picture || !record.kind.is_kept() => {
                return None;
            }
            None => (settings.picture, Picture::Lighthouse),
        };
        let (picture, distinct_up_to) = match (wanted, context.results.photo()) {
            (Picture::Photo, Some(photo)) => (wanted, photo.distinct_up_to),
            (Picture::Photo, None) => (otherwise, Picture::DISTINCT_UP_TO),
            _ => (wanted, Picture::DISTINCT_UP_TO),
        };
        let size = record.puzzle.size();
        let look_alike = size.width().max(size.height()) > distinct_up_to;
        // The tutor calls the tiles by their numbers.
        Some(TilePicture {
            picture,
            numbers: settings.numbers || look_alike || self.lesson.is_some(),
        })
    }

    pub(super) fn goal_in_words(&self, context: Context<'_>) -> Message {
        if let Some(drill) = self.attempt.drill() {
            return self.drill_task(drill);
        }
        let goal = names::goal_in_full(self.attempt.record().goal_name);
        match self.wears(context) {
            Some(wears) => Message::from(wears.picture.description()).then(goal),
            None => goal,
        }
    }

    /// The cells of the rows that are finished.
    fn finished(&self) -> Vec<Cell> {
        let (board, homes) = (self.attempt.game().board(), self.homes());
        board
            .size()
            .cells()
            .filter(|cell| is_finished(board, homes, cell.row))
            .collect()
    }

    pub(crate) fn par(&self, results: &Results) -> Option<Par> {
        let (record, game) = (self.attempt.record(), self.attempt.game());
        let cached = record
            .date
            .and_then(|date| results.par(date))
            .map(Par::proved);
        let par = cached
            .or(record.par)
            .or(self.par.par())
            .filter(|_| record.kind.has_par())?;
        let moves = if game.is_solved() {
            par.moves.min(game.count())
        } else {
            par.moves
        };
        Some(Par { moves, ..par })
    }

    fn clock(&self, settings: &Settings) -> Option<ClockView> {
        let (seconds, label, urgent) = match self.attempt.time_left_ms() {
            Some(left) if !self.attempt.game().is_solved() => {
                (left.div_ceil(1_000), m::CLOCK_LEFT, left <= WARNINGS_MS[1])
            }
            _ if settings.show_clock && !self.attempt.record().kind.is_gentle() => (
                self.attempt.record().played_ms / 1_000,
                m::CLOCK_TIME,
                false,
            ),
            _ => return None,
        };
        Some(ClockView {
            text: clock_text(Duration::from_secs(seconds)),
            label,
            urgent,
        })
    }

    pub(super) fn tip(&self, context: Context<'_>) -> Option<Message> {
        let (record, game) = (self.attempt.record(), self.attempt.game());
        if let Some(warm_up) = WarmUp::of(record) {
            return Some(warm_up.advice.into());
        }
        if let Some(drill) = self.attempt.drill() {
            return Some(self.drill_task(drill));
        }
        let total = record.puzzle.size().area() - 1;
        let tip = match (record.goal_name, context.settings.colours) {
            (Some(NamedGoal::Rows), Colours::Plain) => m::TipWhiteTiles { total }.into(),
            (Some(NamedGoal::Rows), _) => m::TipTiles { total }.into(),
            (goal, _) => names::goal_in_full(goal),
        };
        (game.count() < TIP_MOVES && self.wears(context).is_none()).then_some(tip)
    }
}
