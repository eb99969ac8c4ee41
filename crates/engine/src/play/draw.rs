//! Drawing the game on show.

use std::time::Duration;

use fifteen_core::{Cell, NamedGoal, clock_text};
use fifteen_messages::{Message, m};

use super::on_show::{OnShow, WARNINGS_MS, is_finished};
use super::result;
use super::view::{ClockView, Comparison, GameView, Phase, TilePicture};
use crate::actions::Control;
use crate::model::{Colours, Picture, Settings, Who};
use crate::modes::{Card, Scene, stopwatch_view};
use crate::results::{Context, DayCell, PlaceView};
use crate::voice::names;

/// The tip goes once the player has made this many moves.
const TIP_MOVES: usize = 10;
/// How many rows of the day's table stand beside the board.
const FRIENDS_BESIDE: usize = 4;

impl OnShow {
    /// It is `paused` in a hidden window. `began_ms` is when the stopwatch began.
    pub(super) fn view(
        &self,
        controls: Vec<Control>,
        paused: bool,
        began_ms: i64,
        context: Context<'_>,
    ) -> GameView {
        let (attempt, game, settings) = (&self.attempt, self.attempt.game(), context.settings);
        let scene = self.scene(context);
        let (title, subtitle) = self.titles(&scene);
        // With a par, it is in the meter.
        let to_beat = self.to_beat(context).filter(|_| !attempt.rules().par);
        let card = attempt.is_won().then(|| self.mode.card(&scene));
        GameView {
            id: attempt.id(),
            counted: attempt.rules().counted,
            picture: self.picture(context).filter(|_| !attempt.hides_tiles()),
            title: context.say(title),
            subtitle: context.say(subtitle),
            badges: self
                .badges(&scene)
                .into_iter()
                .chain(to_beat)
                .map(|it| context.say(it))
                .collect(),
            board: game.board().clone(),
            goal: game.start().goal().clone(),
            goal_description: context.say(self.goal_in_words(context)),
            homes: self.homes().clone(),
            movable: self.movable(settings),
            finished: self.finished(),
            glowing: self.glowing.clone(),
            refused: self.refused,
            count: attempt.count(),
            par: scene.par,
            meter: self.meter(&scene),
            squares: result::squares(&scene),
            week: match attempt.slot().date() {
                Some(_) if context.results.has_won_a_daily() => DayCell::week(context),
                _ => Vec::new(),
            },
            friends: self.friends(context),
            comparison: self.comparison(card.as_ref(), context),
            dimmed: self.mode.dimmed(),
            clock: self.clock(settings),
            stopwatch: stopwatch_view(&scene, began_ms),
            cursor: self.cursor.cell(),
            cursor_in_use: self.cursor.has_the_arrows(settings),
            cursor_keys: self.cursor.keys(),
            selected: self.cursor.selected(),
            is_hidden: attempt.hides_tiles(),
            awaits_grip: self.awaits_grip,
            paused: paused && attempt.is_under_way() && !attempt.rules().stopwatch,
            phase: match card {
                Some(card) => Phase::Solved(result::card(card, &scene).into()),
                None if attempt.is_lost() => {
                    Phase::Lost(self.mode.loss(&scene).map(|it| context.say(it)))
                }
                None => Phase::Playing,
            },
            tip: self.tip(&scene).map(|tip| context.say(tip)),
            arrow: self.arrow_to_draw(),
            hint: self.hints.view(context),
            lesson: self
                .lesson
                .as_ref()
                .and_then(|lesson| lesson.view(game.board(), context)),
            playback: self
                .playback
                .as_ref()
                .map(|playback| playback.view(context)),
            controls,
        }
    }

    pub(super) fn badges(&self, scene: &Scene<'_>) -> Vec<Message> {
        match scene.is_won() {
            true => Vec::new(),
            false => {
                let last = scene
                    .record
                    .earlier
                    .last()
                    .map(|split| names::labelled(split.size, names::time_aloud(split.ms)));
                scene
                    .place()
                    .into_iter()
                    .chain(last)
                    .chain(self.mode.badges(scene))
                    .collect()
            }
        }
    }

    fn friends(&self, context: Context<'_>) -> Vec<PlaceView> {
        let date = self
            .attempt
            .slot()
            .date()
            .filter(|date| *date == context.now.today());
        let mut table = date
            .map(|date| PlaceView::of_day(date, FRIENDS_BESIDE, context))
            .unwrap_or_default();
        if table.iter().all(|row| row.who == Who::You) {
            table.clear();
        }
        table
    }

    fn titles(&self, scene: &Scene<'_>) -> (Message, Message) {
        let Some(rival) = &self.rival else {
            return self.mode.titles(scene);
        };
        let board = self
            .mode
            .board_name(scene.record.puzzle.size(), scene.context.now.today());
        (rival.task(scene.par), m::ChallengeOn { board }.into())
    }

    pub(super) fn picture(
        &self,
        Context {
            settings, results, ..
        }: Context<'_>,
    ) -> Option<TilePicture> {
        let is_wanted = settings.colours == Colours::Picture && self.attempt.rules().in_history;
        let wanted = self
            .mode
            .picture(results)
            .or(is_wanted.then_some(settings.picture))?;
        let (picture, distinct_up_to) = match (wanted, results.photo()) {
            (Picture::Photo, Some(photo)) => (wanted, photo.distinct_up_to),
            (Picture::Photo, None) => (Picture::Lighthouse, Picture::DISTINCT_UP_TO),
            _ => (wanted, Picture::DISTINCT_UP_TO),
        };
        let size = self.attempt.game().board().size();
        let look_alike = size.width().max(size.height()) > distinct_up_to;
        // The tutor calls the tiles by their numbers.
        let numbers = settings.numbers || look_alike || self.lesson.is_some();
        Some(TilePicture { picture, numbers })
    }

    pub(super) fn goal_in_words(&self, context: Context<'_>) -> Message {
        let goal = names::goal_in_full(self.attempt.record().goal_name);
        self.mode.task().unwrap_or(match self.picture(context) {
            Some(it) => Message::from(it.picture.description()).then(goal),
            None => goal,
        })
    }

    /// The cells of the rows that are finished.
    fn finished(&self) -> Vec<Cell> {
        let (board, homes) = (self.attempt.game().board(), self.homes());
        board
            .size()
            .cells()
            .filter(|cell| !self.attempt.hides_tiles() && is_finished(board, homes, cell.row))
            .collect()
    }

    fn comparison(&self, card: Option<&Card>, context: Context<'_>) -> Option<Comparison> {
        let (title, counts) = match &self.rival {
            Some(rival) => {
                let (title, counts) = rival.comparison(self.attempt.game(), context.results);
                // A stage's title takes the place of the friend's standing, which must stay in view.
                let caveats = rival
                    .caveats(context.results)
                    .filter(|caveats| *caveats != title);
                (
                    Some(caveats.map_or(title.clone(), |it| it.then(title))),
                    counts,
                )
            }
            None => (
                None,
                card.filter(|card| !card.counts.is_empty())?.counts.clone(),
            ),
        };
        Some(Comparison {
            title: title.map(|title| context.say(title)),
            counts: counts
                .into_iter()
                .map(|(name, moves)| (context.say(name), moves))
                .collect(),
        })
    }

    fn clock(&self, settings: &Settings) -> Option<ClockView> {
        let (attempt, rules) = (&self.attempt, self.attempt.rules());
        let is_raced = attempt.record().origin.is_raced() && !rules.stopwatch;
        let (seconds, label, urgent) = match self.attempt.time_left_ms() {
            Some(left) if !self.attempt.game().is_solved() => {
                (left.div_ceil(1_000), m::CLOCK_LEFT, left <= WARNINGS_MS[1])
            }
            _ if is_raced && attempt.is_blind() && attempt.is_untouched() => {
                (attempt.record().looked_ms / 1_000, m::CLOCK_LOOKING, false)
            }
            _ if is_raced || settings.show_clock && rules.counted => {
                (attempt.played_ms() / 1_000, m::CLOCK_TIME, false)
            }
            _ => return None,
        };
        Some(ClockView {
            text: clock_text(Duration::from_secs(seconds)),
            label,
            urgent,
        })
    }

    fn tip(&self, scene: &Scene<'_>) -> Option<Message> {
        let &Scene {
            record,
            game,
            context,
            ..
        } = scene;
        if record.hides_tiles() {
            return None;
        }
        if scene.rules.stopwatch {
            let hovers =
                context.settings.hover && !context.platform.by_touch && !context.settings.by_ear();
            let is_news = scene.boards.len() > 1 && record.earlier.len() < 2 && hovers;
            return self.mode.tip().or(is_news.then(|| m::GRIP_ADVICE.into()));
        }
        let total = record.puzzle.size().area() - 1;
        let tip = match (record.goal_name, context.settings.colours) {
            (Some(NamedGoal::Rows), _) if context.results.has_won_a_daily() => None,
            (Some(NamedGoal::Rows), Colours::Plain) => Some(m::TipWhiteTiles { total }.into()),
            (Some(NamedGoal::Rows), _) => Some(m::TipTiles { total }.into()),
            (goal, _) => Some(names::goal_in_full(goal)),
        };
        let is_early = game.count() < TIP_MOVES && self.picture(context).is_none();
        self.warning()
            .or(self.mode.tip())
            .or(tip.filter(|_| is_early))
    }
}
