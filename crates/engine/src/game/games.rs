//! Which game is on show: launch, midnight, one displacing another, and going back to an old one.

use chrono::NaiveDate;
use fifteen_core::Challenge;
use fifteen_messages::m;
use fifteen_tutor::Stage;

use super::action::PlayAction;
use super::drill::WaysSearch;
use super::in_play::InPlay;
use super::on_show::OnShow;
use super::sharing::Sharing;
use super::speed::fresh;
use super::speed_panel::split_times;
use super::stopwatch::Stopwatch;
use super::track::Track;
use super::view::{GameView, Offer, Unfinished};
use crate::effects::job::{Answer, Lane};
use crate::effects::{Change, Effect, Now, Output, Purpose, Query, Sendable, Stored};
use crate::model::{Attempt, GameId, Record, Slot};
use crate::results::{Context, Results};
use crate::voice::names;

pub(crate) struct Games {
    pub(crate) on_show: OnShow,
    pub(super) in_play: InPlay,
    sharing: Sharing,
    /// One that waits for the attempts at its board.
    pub(super) challenge: Option<Challenge>,
    pub(super) stopwatch: Stopwatch,
    /// The milliseconds that each stage of the last solve of Speed took.
    pub(super) splits: Vec<(Stage, u64)>,
    /// The local date at the last tick.
    today: NaiveDate,
    /// Whether the player has just asked for the game on show, so that it must come into view.
    asked_for: bool,
}

impl Games {
    /// The bookmarks are written at once, so that a store that cannot be written is found before
    /// the first move.
    pub(crate) fn new(stored: &Stored, now: &Now, out: &mut Output) -> Self {
        let (bookmarks, today) = (stored.bookmarks, now.today());
        let mut in_play = InPlay::new(stored);
        let slot = bookmarks.slot_to_open(today);
        let attempt = in_play
            .take(slot)
            .or_else(|| (slot == Slot::Speed).then(|| fresh(stored.settings.speed.size, now)))
            .unwrap_or_else(|| daily(bookmarks.date_to_open(today), &stored.games, now));
        in_play.bookmark(&attempt, today, true, out);
        out.cancel(Lane::Hint);
        out.cancel(Lane::Share);
        Self {
            on_show: OnShow::new(attempt, &stored.settings),
            in_play,
            sharing: Sharing::default(),
            challenge: None,
            stopwatch: Stopwatch::default(),
            splits: Vec::new(),
            today,
            asked_for: false,
        }
    }

    /// What follows from any input: help is dated, par is sought, and the bookmarks are kept true. Says whether
    /// the player asked for the game on show.
    pub(crate) fn settle(&mut self, results: &Results, now: &Now, out: &mut Output) -> bool {
        if self.on_show.attempt.date_help(now.utc()) {
            out.save_game(self.on_show.attempt());
        }
        self.on_show.settle_par(results, out);
        self.in_play
            .bookmark(self.on_show.attempt(), self.today, false, out);
        std::mem::take(&mut self.asked_for)
    }

    pub(crate) fn play(&mut self, action: PlayAction, context: Context<'_>, out: &mut Output) {
        let open = self.on_show.attempt();
        if action == PlayAction::Undo
            && open.is_untouched()
            && self.in_play.displaced_by(open).is_some()
        {
            self.bring_back(context, out);
        } else {
            let was_unsolved = !open.is_won();
            self.on_show.apply(action, context, out);
            if was_unsolved && self.is_in_speed() && self.on_show.attempt().is_won() {
                self.splits = split_times(self.on_show.attempt().record()).unwrap_or_default();
            }
        }
    }

    /// An untouched daily gives way when the date changes. Any other stays, with the new on offer.
    pub(crate) fn turn_the_day(&mut self, now: &Now, out: &mut Output) {
        let before = std::mem::replace(&mut self.today, now.today());
        let open = self.on_show.attempt();
        if before == self.today || open.slot() == Slot::Daily(self.today) {
            return;
        }
        if open.slot() == Slot::Daily(before) && open.is_untouched() {
            out.effect(Effect::Load(Query::Daily(self.today), Purpose::NewDay));
        } else {
            out.warn(m::NEW_DAILY_READY);
        }
    }

    pub(crate) fn open(&mut self, game: Unfinished, context: Context<'_>, out: &mut Output) {
        match game {
            Unfinished::InPlay(slot) if slot == self.on_show.attempt().slot() => {
                self.asked_for = true
            }
            Unfinished::InPlay(Slot::Daily(date)) if date > context.now.today() => {
                out.refuse(m::DAY_TO_COME);
            }
            Unfinished::InPlay(Slot::Daily(date)) => {
                out.effect(Effect::Load(Query::Daily(date), Purpose::Play))
            }
            Unfinished::InPlay(slot) => {
                if let Some(attempt) = self.in_play.take(slot) {
                    self.show(attempt, context, out);
                }
            }
            Unfinished::Stored(id) if id == self.on_show.attempt().id() => self.asked_for = true,
            Unfinished::Stored(id) => out.effect(Effect::Load(Query::Game(id), Purpose::Play)),
        }
    }

    /// Takes the attempts at a board that were asked of the store.
    pub(crate) fn loaded(
        &mut self,
        query: Query,
        purpose: Purpose,
        attempts: &[Record],
        context: Context<'_>,
        out: &mut Output,
    ) {
        match (query, purpose) {
            (_, Purpose::Study | Purpose::Answer) => {}
            (_, Purpose::Share) => self.sharing.loaded(query, attempts),
            (Query::Game(id), _) if attempts.iter().all(|game| game.id != id) => {
                out.refuse(m::GAME_NOT_STORED);
            }

            (_, Purpose::Review) | (Query::Board(_), _) => {}
            (Query::Daily(date), _) => {
                self.show(daily(date, attempts, context.now), context, out);
                self.asked_for = purpose == Purpose::Play;
            }
            (Query::Game(id), _) => self.go_back_to(id, attempts, context, out),
        }
    }

    /// What there is to watch of the game on show, once it is won.
    pub(crate) fn tracks(&self) -> Vec<Track> {
        let game = self.on_show.attempt().game();
        match &self.on_show.rival {
            _ if !self.on_show.attempt().is_won() => Vec::new(),
            Some(rival) => vec![
                Track::new(m::COLUMN_YOU, game.start(), &game.slides()),
                rival.track(),
            ],
            None => Vec::from_iter(self.on_show.shortest_track()),
        }
    }

    /// Saves a game and puts it on show, displacing whatever held its slot.
    pub(crate) fn begin(&mut self, attempt: Attempt, context: Context<'_>, out: &mut Output) {
        out.save_game(&attempt);
        let (id, slot) = (attempt.id(), attempt.slot());
        let displaced = self
            .show(attempt, context, out)
            .or_else(|| self.in_play.take(slot));
        if let Some(displaced) = displaced.filter(|displaced| displaced.id() != id) {
            self.in_play
                .displace(displaced, self.on_show.attempt(), out);
        }
    }

    pub(crate) fn bring_back(&mut self, context: Context<'_>, out: &mut Output) {
        let open = self.on_show.attempt();
        let Some(mut attempt) = self.in_play.displaced_by(open).cloned() else {
            return out.refuse(m::NOTHING_TO_BRING_BACK);
        };
        if attempt.game().start() == open.game().start() {
            attempt.follow(open.record());
        }
        out.say(m::BROUGHT_BACK);
        self.resume(attempt, context, out);
    }

    /// Has the texts of the game on show, and of these in a list, ready to send.
    pub(crate) fn prepare_texts(&mut self, listed: &[GameId], results: &Results, out: &mut Output) {
        self.sharing.prepare(listed, &self.on_show, results, out);
    }

    pub(crate) fn texts(&self, context: Context<'_>) -> Vec<(Sendable, String)> {
        self.sharing.texts(&self.on_show, context)
    }

    /// What is found while the board is not `in_sight` is told when it comes back.
    pub(crate) fn found(
        &mut self,
        lane: Lane,
        answer: &Answer,
        in_sight: bool,
        context: Context<'_>,
        out: &mut Output,
    ) {
        match (lane, answer) {
            (Lane::Par | Lane::Hint, Answer::Way(way)) => {
                self.on_show.found(lane, way, context, out)
            }
            (Lane::Par, Answer::Ways { start, ways })
                if start == self.on_show.attempt().game().start() =>
            {
                self.on_show.ways = WaysSearch::Done(ways.clone());
                if in_sight && self.on_show.attempt().is_won() {
                    out.say(self.on_show.verdict_aloud(context));
                } else if in_sight && context.settings.by_ear() {
                    out.warn(m::DrillTarget {
                        moves: ways.tutor.len(),
                    });
                }
            }
            (Lane::Share, Answer::Way(way)) => self.sharing.found(way, out),
            _ => {}
        }
    }

    /// It is `paused` in a hidden window, and `live` while nothing covers it or asks a question.
    pub(crate) fn view(&self, context: Context<'_>, paused: bool, live: bool) -> GameView {
        let displaced = self.in_play.displaced_by(self.on_show.attempt());
        self.on_show.view(context, paused, live, displaced)
    }

    /// The unfinished games for the main menu.
    pub(crate) fn offers(&self, context: Context<'_>) -> Vec<Offer> {
        let today = context.now.today();
        let yesterday = context
            .results
            .unfinished_yesterday(context.now)
            .map(|date| Offer {
                label: m::FINISH_YESTERDAY,
                name: context.say(names::date(date, today)),
                game: Unfinished::InPlay(Slot::Daily(date)),
            });
        yesterday
            .into_iter()
            .chain(self.in_play.offers(self.on_show.attempt(), context))
            .collect()
    }

    /// Goes on with any stored game. It answers for the help had in every attempt at its board.
    fn go_back_to(
        &mut self,
        id: GameId,
        attempts: &[Record],
        context: Context<'_>,
        out: &mut Output,
    ) {
        let wanted = attempts.iter().find(|game| game.id == id);
        let Some((wanted, Ok(mut attempt))) =
            wanted.map(|game| (game, Attempt::resume(game.clone())))
        else {
            return;
        };
        for other in attempts.iter().filter(|game| game.id != id) {
            attempt.follow(other);
            let is_later = other.started.is_none() || other.started >= wanted.started;
            if other.attempt > wanted.attempt && is_later {
                attempt.come_after(other.attempt);
            }
            // A date holds one attempt in play. If that one is on show, it is displaced below.
            let holds_the_date =
                other.date.is_some() && !other.abandoned && other.finished.is_none();
            if holds_the_date && other.id != self.on_show.attempt().id() {
                out.save(match other.started {
                    Some(_) => Record {
                        abandoned: true,
                        ..other.clone()
                    }
                    .into(),
                    None => Change::Forget(other.id),
                });
            }
        }
        self.resume(attempt, context, out);
    }

    fn resume(&mut self, mut attempt: Attempt, context: Context<'_>, out: &mut Output) {
        attempt.set_abandoned(false);
        self.begin(attempt, context, out);
        self.in_play.close_the_offer();
    }

    /// Gives back the game that was on show, if it held the same slot.
    fn show(
        &mut self,
        attempt: Attempt,
        context: Context<'_>,
        out: &mut Output,
    ) -> Option<Attempt> {
        self.asked_for = true;
        let slot = attempt.slot();
        let old = self.on_show.replace(attempt, context.settings, out);
        if old.slot() != slot && old.id() == self.on_show.attempt().id() {
            return None;
        }
        if old.slot() == slot {
            return Some(old);
        }
        self.in_play.keep(old, out);
        None
    }
}

/// The attempt that a date opens on: the latest that has not been abandoned, or else a new one.
fn daily(date: NaiveDate, games: &[Record], now: &Now) -> Attempt {
    let latest = games
        .iter()
        .filter(|game| game.date == Some(date))
        .max_by_key(|game| {
            (
                !game.abandoned,
                game.attempt,
                game.finished.is_some(),
                game.started,
                game.id,
            )
        });
    let id = GameId(now.entropy);
    match latest.and_then(|record| Attempt::resume(record.clone()).ok()) {
        Some(attempt) if attempt.record().abandoned => attempt.next(id),
        Some(attempt) => attempt,
        None => Attempt::begin(Record::daily(id, date)),
    }
}
