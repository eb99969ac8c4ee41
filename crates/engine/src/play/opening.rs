//! Putting another game on show: a new one, a restart, a day's, or one to go on with.

use chrono::NaiveDate;
use fifteen_core::{Size, daily_puzzle};
use fifteen_messages::m;

use super::attempt::Attempt;
use super::games::Games;
use crate::actions::{Action, PlayAction, SessionAction, Start};
use crate::effects::job::Answer;
use crate::effects::{Change, Now, Query};
use crate::model::{GameId, Record, Slot};
use crate::modes;
use crate::output::Output;
use crate::results::Context;

impl Games {
    pub(crate) fn play(&mut self, action: PlayAction, context: Context<'_>, out: &mut Output) {
        if action == PlayAction::Undo && self.on_show.attempt().is_untouched() {
            self.bring_back(context, out);
        } else {
            self.on_show.apply(action, context, out);
        }
    }

    pub(crate) fn start(&mut self, start: Start, context: Context<'_>, out: &mut Output) {
        if let Start::Fewest(size, par) = start {
            return self.deal(size, par, context, out);
        }
        let game = modes::begin(start, &self.records_in_play(), context, out);
        self.begin_any(game, context, out);
    }

    /// Begins the game once its board has been found.
    fn deal(&mut self, size: Size, par: u8, context: Context<'_>, out: &mut Output) {
        let job = modes::fewest_search(size, par, context.now, out);
        self.dealing = Some(
            out.start(job, move |games: &mut Self, answer, context, out| {
                if let Answer::Scramble(puzzle) = answer {
                    match modes::fewest_found(puzzle, par, context.now) {
                        Ok(game) => {
                            out.act(Action::Dismiss);
                            games.begin_any(Some(game), context, out);
                        }
                        Err(why) => out.answer = Some(why),
                    }
                }
            }),
        );
    }

    /// The player has turned to something else.
    pub(crate) fn stop_dealing(&mut self) {
        self.dealing = None;
    }

    /// While the tiles are hidden, its key says that the player is done.
    pub(crate) fn play_again(&mut self, context: Context<'_>, out: &mut Output) {
        if self.on_show.attempt().hides_tiles() {
            return self.on_show.call_it_done(context, out);
        }
        let game = self.on_show.mode.next(&self.on_show.scene(context), out);
        self.begin_any(game, context, out);
    }

    pub(crate) fn act_on_session(
        &mut self,
        action: SessionAction,
        context: Context<'_>,
        out: &mut Output,
    ) {
        let game = self
            .on_show
            .mode
            .act(action, &self.on_show.scene(context), out);
        self.begin_any(game, context, out);
    }

    fn begin_any(&mut self, game: Option<Record>, context: Context<'_>, out: &mut Output) {
        if let Some(game) = game {
            // Nothing can have been seen of a board since this very moment.
            let is_just_dealt = game.dealt == Some(context.now.utc());
            self.begin(game, context, out);
            self.on_show.is_up_to_date = is_just_dealt;
        }
    }

    pub(crate) fn restart(&mut self, context: Context<'_>, out: &mut Output) {
        let open = self.on_show.attempt().record();
        out.say(m::RESTARTED);
        let game = self.on_show.mode.retry(open, context.now);
        self.begin(game, context, out);
    }

    pub(crate) fn bring_back(&mut self, context: Context<'_>, out: &mut Output) {
        if let Some(displaced) = self.in_play.displaced_by(self.on_show.attempt()) {
            out.say(m::BROUGHT_BACK);
            self.resume(displaced.record().clone(), context, out);
        }
    }

    /// An untouched daily gives way when the date changes. Any other stays, with the new on offer.
    pub(crate) fn turn_the_day(&mut self, now: &Now, out: &mut Output) {
        let before = std::mem::replace(&mut self.today, now.today());
        let open = self.on_show.attempt();
        if before == self.today || *open.slot() == Slot::Day(self.today) {
            return;
        }
        if *open.slot() == Slot::Day(before) && open.is_untouched() {
            read_day(self.today, false, out);
        } else {
            out.warn(m::NEW_DAILY_READY);
        }
    }

    pub(crate) fn open_day(&mut self, date: NaiveDate, context: Context<'_>, out: &mut Output) {
        let is_on_show = *self.on_show.attempt().slot() == Slot::Day(date);
        let result = context.results.days().on(date).result();
        match result.filter(|game| !game.origin.is_a_result_alone()) {
            _ if date > context.now.today() && !is_on_show => out.refuse(m::DAY_TO_COME),
            Some(result) => self.go_on_with(result.id, context, out),
            None if is_on_show => self.asked_for = true,
            None => read_day(date, true, out),
        }
    }

    pub(crate) fn go_on_with(&mut self, id: GameId, context: Context<'_>, out: &mut Output) {
        if id == self.on_show.attempt().id() {
            self.asked_for = true;
        } else if let Some(attempt) = self.in_play.take(|held| held.id() == id) {
            self.show(attempt, context, out);
        } else {
            out.read(
                Query::Game(id),
                move |games: &mut Self, stored, context, out| {
                    games.go_back_to(id, &stored, context, out);
                },
            );
        }
    }

    fn go_back_to(
        &mut self,
        id: GameId,
        stored: &[Record],
        context: Context<'_>,
        out: &mut Output,
    ) {
        let Some(mut wanted) = stored.iter().find(|game| game.id == id).cloned() else {
            return out.refuse(m::GAME_NOT_STORED);
        };
        let (slot, first) = (modes::of(&wanted).rules().slot, wanted.attempt);
        for other in stored.iter().filter(|game| game.id != id) {
            let is_later = other.started.is_none() || other.started >= wanted.started;
            if other.attempt > first && is_later && wanted.finished.is_none() {
                wanted.come_after(other.attempt);
            }
            // A date holds one attempt in play. If that one is at hand, it is displaced below.
            let holds_the_date = slot.date().is_some()
                && other.origin == wanted.origin
                && !other.abandoned
                && other.finished.is_none();
            if holds_the_date
                && self
                    .records_in_play()
                    .iter()
                    .all(|held| held.id != other.id)
            {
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
        self.resume(wanted, context, out);
    }

    fn resume(&mut self, game: Record, context: Context<'_>, out: &mut Output) {
        self.begin(
            Record {
                abandoned: false,
                ..game
            },
            context,
            out,
        );
        self.in_play.close_the_offer();
    }

    /// Saves a game and puts it on show.
    pub(crate) fn begin(&mut self, game: Record, context: Context<'_>, out: &mut Output) {
        let attempt = Attempt::of(game);
        attempt.save(out);
        self.show(attempt, context, out);
    }

    /// It displaces whatever held its slot.
    fn show(&mut self, attempt: Attempt, context: Context<'_>, out: &mut Output) {
        self.in_play.release(attempt.id());
        self.stopwatch.resume(attempt.record(), context.now);
        let mut displaced = self.in_play.take(|held| held.slot() == attempt.slot());
        let (old, new) = (
            self.on_show.replace(attempt, context.settings),
            self.on_show.attempt(),
        );
        if old.slot() != new.slot() {
            self.opened_on = self.today;
        }
        match Some(old).filter(|old| old.id() != new.id()) {
            Some(old) if old.slot() == new.slot() => displaced = Some(old),
            Some(old) => self.in_play.keep(old, out),
            None => {}
        }
        if let Some(displaced) = displaced {
            self.in_play.displace(displaced, new, out);
        }
        self.asked_for = true;
    }
}

/// Puts a date's attempt on show. It stays under any open page unless it was `asked_for`.
fn read_day(date: NaiveDate, asked_for: bool, out: &mut Output) {
    out.read(
        Query::Board(daily_puzzle(date), Some(date.into())),
        move |games: &mut Games, stored, context, out| {
            let game = modes::attempt_on(date, &stored, GameId(context.now.entropy));
            games.show(Attempt::of(game), context, out);
            games.asked_for = asked_for;
        },
    );
}
