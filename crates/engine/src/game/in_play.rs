//! The games in play that are not on show, and those that were last displaced.

use chrono::NaiveDate;
use fifteen_messages::m;

use super::view::{Offer, Unfinished};
use crate::effects::{Change, Output, Stored};
use crate::model::{Attempt, Bookmarks, Drill, Few, GameId, Record, Slot, Unlisted, WarmUp};
use crate::results::Context;
use crate::voice::names;

/// A displaced game can be brought back until its successor has had this many moves, so that a few
/// stray keys do not lose its place. After that it is among History's unfinished games.
const GRACE_MOVES: usize = 10;

#[derive(Debug, Default)]
pub(super) struct InPlay {
    /// A daily is not here: it is read from the store when it is wanted.
    waiting: Few<Slot, Attempt>,
    displaced: Option<Attempt>,
    earlier: Option<Record>,
    written: Bookmarks,
}

impl InPlay {
    pub(super) fn new(stored: &Stored) -> Self {
        let Stored {
            bookmarks, games, ..
        } = stored;
        let find = |id: Option<GameId>| games.iter().find(|game| Some(game.id) == id).cloned();
        let resume = |id| Attempt::resume(find(id)?).ok();
        let mut waiting = Few::default();
        for attempt in [
            bookmarks.free,
            bookmarks.loose,
            bookmarks.picture,
            bookmarks.challenge,
        ]
        .into_iter()
        .filter_map(resume)
        .chain(stored.unlisted.iter().filter_map(Unlisted::resume))
        {
            waiting.insert(attempt.slot(), attempt);
        }
        Self {
            waiting,
            displaced: resume(bookmarks.displaced),
            earlier: find(bookmarks.earlier).filter(|game| game.finished.is_none()),
            written: *bookmarks,
        }
    }

    /// Keeps a game that has left the screen, and still holds its slot.
    pub(super) fn keep(&mut self, attempt: Attempt, out: &mut Output) {
        if attempt.slot() == Slot::Speed {
            return give_up(attempt, out);
        }
        if attempt.is_under_way() {
            out.save_game(&attempt);
        }
        if attempt.record().date.is_none() {
            self.waiting.insert(attempt.slot(), attempt);
        }
    }

    pub(super) fn take(&mut self, slot: Slot) -> Option<Attempt> {
        self.waiting.remove(&slot)
    }

    /// Lets go of a game that is about to take another slot.
    pub(super) fn release(&mut self, id: GameId) {
        self.waiting.retain(|_, attempt| attempt.id() != id);
        self.displaced.take_if(|displaced| displaced.id() == id);
    }

    /// Retires a game whose slot `successor` has taken.
    pub(super) fn displace(&mut self, mut attempt: Attempt, successor: &Attempt, out: &mut Output) {
        if attempt.slot() == Slot::Speed {
            return give_up(attempt, out);
        }
        // Its successor has been saved in its place, so it can be brought back only until the next launch.
        if !attempt.record().kind.is_kept() {
            if attempt.is_under_way() {
                self.displaced = Some(attempt);
            }
            return;
        }
        let restarted = attempt.game().start() == successor.game().start();
        if attempt.is_untouched() {
            // Any hint that it had must not go with it.
            let is_same_board =
                |displaced: &&mut Attempt| displaced.game().start() == attempt.game().start();
            if let Some(displaced) = self
                .displaced
                .as_mut()
                .filter(|displaced| is_same_board(displaced) && displaced.id() != successor.id())
            {
                displaced.follow(attempt.record());
                out.save_game(displaced);
            }
            return out.save(Change::Forget(attempt.id()));
        }
        if attempt.is_under_way() {
            attempt.set_abandoned(true);
            out.save_game(&attempt);
            if !restarted {
                self.earlier = Some(attempt.record().clone());
            }
        } else if !restarted {
            self.displaced
                .take_if(|displaced| displaced.slot() == attempt.slot());
            return;
        }
        self.displaced = Some(attempt);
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

    pub(super) fn offers(&self, open: &Attempt, context: Context<'_>) -> Vec<Offer> {
        let offer = |label, record: &Record, game| Offer {
            label,
            name: context.say(names::game(record, context.now.today())),
            game,
        };
        let in_slot = |slot, label| {
            let attempt = self
                .holder(slot, open)
                .filter(|attempt| !attempt.is_won())?;
            Some(offer(label, attempt.record(), Unfinished::InPlay(slot)))
        };
        let has_moves = |slot| self.holder(slot, open).is_some_and(Attempt::is_under_way);
        let picture =
            in_slot(Slot::Picture, m::CONTINUE_PICTURE).filter(|_| has_moves(Slot::Picture));
        let warm_up = self
            .unfinished_warm_up(open)
            .filter(|held| held.record().step > 0 || !held.is_untouched())
            .map(|held| {
                offer(
                    m::CONTINUE_WARM_UP,
                    held.record(),
                    Unfinished::InPlay(Slot::WarmUp),
                )
            });
        let drill = self.drill_under_way(open).map(|drill| Offer {
            label: m::CONTINUE_DRILL,
            name: context.say(drill.name()),
            game: Unfinished::InPlay(Slot::Drill),
        });
        let free = in_slot(Slot::Free, m::CONTINUE_GAME);
        let label = if free.is_some() {
            m::CONTINUE_EARLIER_GAME
        } else {
            m::CONTINUE_GAME
        };
        let earlier = self
            .earlier
            .as_ref()
            .map(|game| offer(label, game, Unfinished::Stored(game.id)));
        [
            free,
            in_slot(Slot::Loose, m::CONTINUE_BOARD),
            in_slot(Slot::Challenge, m::CONTINUE_CHALLENGE),
            picture,
            warm_up,
            drill,
            earlier,
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// Saves where the games in play are, if that has changed or `anyway`.
    pub(super) fn bookmark(
        &mut self,
        open: &Attempt,
        today: NaiveDate,
        anyway: bool,
        out: &mut Output,
    ) {
        self.displaced
            .take_if(|displaced| displaced.slot() == open.slot() && !is_new(open));
        self.earlier.take_if(|earlier| earlier.id == open.id());
        // A daily that stays open past midnight must not keep the new day's board from the next launch.
        let day = match self.written.open {
            Some((slot @ Slot::Daily(date), day)) if slot == open.slot() && date != today => day,
            _ => today,
        };
        let bookmarks = Bookmarks {
            open: Some((open.slot(), day)),
            free: self.holder(Slot::Free, open).map(Attempt::id),
            loose: self.holder(Slot::Loose, open).map(Attempt::id),
            picture: self.holder(Slot::Picture, open).map(Attempt::id),
            challenge: self.holder(Slot::Challenge, open).map(Attempt::id),
            displaced: self.displaced.as_ref().map(Attempt::id),
            earlier: self.earlier.as_ref().map(|game| game.id),
        };
        if anyway || bookmarks != self.written {
            self.written = bookmarks;
            out.save(Change::Bookmarks(bookmarks));
        }
    }

    pub(super) fn drill_under_way<'a>(&'a self, open: &'a Attempt) -> Option<&'a Drill> {
        self.holder(Slot::Drill, open)
            .filter(|held| held.is_under_way())?
            .drill()
    }

    /// The warm-up's latest board, unless that is its last and is won.
    pub(super) fn unfinished_warm_up<'a>(&'a self, open: &'a Attempt) -> Option<&'a Attempt> {
        let is_over = |held: &Attempt| held.is_won() && held.record().step >= WarmUp::LAST_STEP;
        self.holder(Slot::WarmUp, open)
            .filter(|held| !is_over(held))
    }

    pub(super) fn holder<'a>(&'a self, slot: Slot, open: &'a Attempt) -> Option<&'a Attempt> {
        Some(open)
            .filter(|open| open.slot() == slot)
            .or(self.waiting.get(&slot))
    }
}

/// A solve of Speed ends as it leaves the screen.
fn give_up(mut attempt: Attempt, out: &mut Output) {
    if attempt.is_under_way() {
        attempt.set_abandoned(true);
        out.save_game(&attempt);
    }
}

fn is_new(attempt: &Attempt) -> bool {
    attempt.game().count() < GRACE_MOVES && !attempt.game().is_solved()
}
