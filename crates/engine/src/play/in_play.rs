//! The games in play that are not on show, and those that were last displaced.

use chrono::NaiveDate;
use fifteen_messages::m;

use super::attempt::Attempt;
use crate::actions::{Action, Choice, Section};
use crate::effects::{Change, Stored};
use crate::model::{Bookmarks, GameId, Record, Slot};
use crate::modes;
use crate::output::Output;
use crate::results::Context;

/// A displaced game can be brought back until its successor has had this many moves, so that a few
/// stray keys do not lose its place. After that it is among History's unfinished games.
const GRACE_MOVES: usize = 10;

#[derive(Debug, Default)]
pub(super) struct InPlay {
    /// Each holds a slot, and the last was on show last. A day's is here only while it is under way.
    waiting: Vec<Attempt>,
    displaced: Option<Attempt>,
    earlier: Option<Record>,
    written: Option<Bookmarks>,
}

impl InPlay {
    pub(super) fn new(
        Stored {
            bookmarks,
            games,
            unlisted,
            ..
        }: &Stored,
    ) -> Self {
        let find = |id: &GameId| games.iter().find(|game| game.id == *id).cloned();
        let unlisted = unlisted.iter().map(|(_, game)| game.clone());
        let mut in_play = Self {
            displaced: bookmarks.displaced.as_ref().and_then(find).map(Attempt::of),
            earlier: bookmarks
                .earlier
                .as_ref()
                .and_then(find)
                .filter(|game| game.finished.is_none()),
            ..Self::default()
        };
        for game in unlisted.chain(bookmarks.in_play.iter().filter_map(find)) {
            in_play.hold(Attempt::of(game));
        }
        in_play
    }

    pub(super) fn hold(&mut self, attempt: Attempt) {
        self.take(|held| held.slot() == attempt.slot());
        if attempt.slot().date().is_none() || attempt.is_under_way() {
            self.waiting.push(attempt);
        }
    }

    /// Keeps a game that has left the screen, and still holds its slot.
    pub(super) fn keep(&mut self, attempt: Attempt, out: &mut Output) {
        if !attempt.rules().waits || attempt.rules().stopwatch && attempt.is_untouched() {
            return give_up(attempt, out);
        }
        if attempt.is_under_way() {
            attempt.save(out);
        }
        self.hold(attempt);
    }

    pub(super) fn take(&mut self, is_wanted: impl Fn(&Attempt) -> bool) -> Option<Attempt> {
        let at = self.waiting.iter().position(is_wanted)?;
        Some(self.waiting.remove(at))
    }

    /// Lets go of a game that is about to come on show as it is stored, perhaps in another slot.
    pub(super) fn release(&mut self, id: GameId) {
        self.take(|held| held.id() == id);
        self.displaced.take_if(|displaced| displaced.id() == id);
    }

    /// The one on show, and then the others, the latest first.
    pub(super) fn with<'a>(&'a self, open: &'a Attempt) -> impl Iterator<Item = &'a Attempt> {
        [open].into_iter().chain(self.waiting.iter().rev())
    }

    /// Those that were last displaced.
    pub(super) fn set_aside(&self) -> impl Iterator<Item = &Record> {
        self.displaced
            .iter()
            .map(Attempt::record)
            .chain(&self.earlier)
    }

    /// Retires a game whose slot `successor` has taken.
    pub(super) fn displace(&mut self, mut attempt: Attempt, successor: &Attempt, out: &mut Output) {
        let is_same_board = attempt.is_a_try_at(successor);
        let is_restart = is_same_board && !successor.is_won();
        if attempt.rules().stopwatch {
            give_up(attempt, out);
        } else if !attempt.rules().in_history {
            // Its successor has been saved in its place, so it can be brought back only until the next launch.
            self.displaced = Some(attempt)
                .filter(Attempt::is_under_way)
                .or(self.displaced.take());
        } else if attempt.is_untouched() {
            out.save(Change::Forget(attempt.id()));
        } else if attempt.is_under_way() {
            // To look at another board's result is not to give this one up.
            attempt.record.abandoned = is_same_board || !successor.is_won();
            attempt.save(out);
            if !is_restart {
                self.earlier = Some(attempt.record().clone());
            }
            self.displaced = Some(attempt);
        } else if is_restart {
            self.displaced = Some(attempt);
        } else {
            self.displaced
                .take_if(|displaced| displaced.slot() == attempt.slot());
        }
    }

    /// The game that `open` displaced, while it can be brought back.
    pub(super) fn displaced_by(&self, open: &Attempt) -> Option<&Attempt> {
        self.displaced
            .as_ref()
            .filter(|displaced| displaced.slot() == open.slot() && is_new(open))
    }

    /// The displaced game is no longer one press away.
    pub(super) fn close_the_offer(&mut self) {
        self.displaced = None;
    }

    /// The unfinished games, for the main menu.
    pub(super) fn choices(&self, open: &Attempt, context: Context<'_>) -> Vec<Choice> {
        let choice = |label, game: &Record| {
            let name = context.say(modes::of(game).name(game, context.now.today()));
            Section::Row
                .control(label, Action::Continue(game.id))
                .choice(name)
        };
        let held = self.with(open).map(Attempt::record);
        let mut choices: Vec<Choice> = held
            .filter_map(|game| Some(choice(modes::of(game).continue_label(game)?, game)))
            .collect();
        let has_a_game = choices
            .iter()
            .any(|it| it.control.label == m::CONTINUE_GAME);
        let label = if has_a_game {
            m::CONTINUE_EARLIER_GAME
        } else {
            m::CONTINUE_GAME
        };
        choices.extend(self.earlier.iter().map(|game| choice(label, game)));
        choices
    }

    /// Saves where the games in play are, if that has changed. The first call always does, so that
    /// a store that cannot be written is found before the first move.
    pub(super) fn bookmark(&mut self, open: &Attempt, opened_on: NaiveDate, out: &mut Output) {
        self.displaced
            .take_if(|displaced| displaced.slot() == open.slot() && !is_new(open));
        self.earlier.take_if(|earlier| earlier.id == open.id());
        let is_marked = |held: &&Attempt| {
            matches!(held.slot(), Slot::Named(_)) && held.rules().in_history && held.rules().waits
        };
        let bookmarks = Bookmarks {
            open: Some((open.slot().clone(), opened_on)),
            in_play: self
                .waiting
                .iter()
                .chain([open])
                .filter(is_marked)
                .map(Attempt::id)
                .collect(),
            displaced: self.displaced.as_ref().map(Attempt::id),
            earlier: self.earlier.as_ref().map(|game| game.id),
        };
        if self.written.as_ref() != Some(&bookmarks) {
            out.save(Change::Bookmarks(self.written.insert(bookmarks).clone()));
        }
    }
}

fn give_up(mut attempt: Attempt, out: &mut Output) {
    if attempt.is_under_way() {
        attempt.record.abandoned = true;
        attempt.save(out);
    }
}

fn is_new(attempt: &Attempt) -> bool {
    attempt.game().count() < GRACE_MOVES && !attempt.is_won()
}
