//! The solves of Speed, and what those of one size since the last New session come to.

use chrono::{DateTime, Utc};
use fifteen_core::Size;

use super::records::average_of;
use crate::effects::{Change, Effect, Output, Survey, Task};
use crate::model::{Average, GameId, Kind, Summary};

const AVERAGES: [usize; 4] = [5, 12, 50, 100];

/// A retry, a pasted scramble or a solve of one push, which takes no time, does not count. One that
/// was given up counts as unfinished.
pub(super) fn counts(game: &Summary) -> bool {
    let is_instant = game.finished.is_some() && game.played_ms == 0;
    game.kind == Kind::Speed && game.attempt == 1 && game.started.is_some() && !is_instant
}

#[derive(Debug, Default)]
pub(crate) struct Sessions {
    /// Of every size, in the order in which they were begun. They are read when first wanted.
    solves: Vec<Summary>,
    asked_for: bool,
    /// It is worked out only when a solve ends, or another session is wanted.
    latest: Option<Session>,
}

#[derive(Debug)]
pub(crate) struct Session {
    of: (Size, Option<DateTime<Utc>>),
    pub(crate) solves: Vec<Summary>,
    pub(crate) averages: [Average; 4],
    /// The best single at this size in any session, with its time.
    pub(crate) best: Option<(u64, GameId)>,
}

impl Sessions {
    pub(crate) const fn latest(&self) -> Option<&Session> {
        self.latest.as_ref()
    }

    /// Makes [`latest`](Self::latest) the session that is wanted.
    pub(crate) fn settle(&mut self, size: Size, since: Option<DateTime<Utc>>, out: &mut Output) {
        if !std::mem::replace(&mut self.asked_for, true) {
            out.effect(Effect::Background(Task::Survey(Survey::Speed)));
        }
        if self
            .latest
            .as_ref()
            .is_none_or(|session| session.of != (size, since))
        {
            let at_size = || self.solves.iter().filter(|game| game.size == size);
            let solves: Vec<Summary> = at_size()
                .filter(|game| game.started.map(|at| at.to_utc()) >= since)
                .copied()
                .collect();
            self.latest = Some(Session {
                of: (size, since),
                averages: AVERAGES.map(|of| average_of(of, &solves)),
                best: at_size()
                    .filter(|game| game.finished.is_some())
                    .map(|game| (game.played_ms, game.id))
                    .min(),
                solves,
            });
        }
    }

    /// Takes in what is stored, bar the solve under way. Any that has ended since it was read stays.
    pub(crate) fn read(&mut self, mut stored: Vec<Summary>, under_way: GameId) {
        stored.retain(|game| game.id != under_way || game.finished.is_some());
        for game in std::mem::replace(&mut self.solves, stored) {
            self.add(game);
        }
        self.latest = None;
    }

    pub(super) fn note(&mut self, change: &Change) {
        if let Change::Game(record) = change
            && (record.finished.is_some() || record.abandoned)
        {
            self.add((&**record).into());
        }
    }

    fn add(&mut self, game: Summary) {
        if counts(&game) {
            match self.solves.iter_mut().rfind(|known| known.id == game.id) {
                Some(known) => *known = game,
                None => self.solves.push(game),
            }
            self.latest = None;
        }
    }
}
