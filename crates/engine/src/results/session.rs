//! Solves against the stopwatch, and what those of one size since the last New session come to.

use chrono::{DateTime, Utc};
use fifteen_core::Size;
use fifteen_tutor::Stage;

use super::records::average_of;
use crate::effects::Change;
use crate::model::{Average, GameId, Summary};

const AVERAGES: [usize; 4] = [5, 12, 50, 100];

#[derive(Debug, Default)]
pub(crate) struct Sessions {
    /// Which games belong here. There is none until the solves have been asked for.
    pub(crate) counts: Option<fn(&Summary) -> bool>,
    /// The game on show, which has not ended though the store has it unfinished.
    pub(crate) on_show: Option<GameId>,
    /// The size of the last solve, and the milliseconds that each of its stages took.
    pub(crate) splits: Option<(Size, Vec<(Stage, u64)>)>,
    /// Of every size, in the order in which they were begun.
    solves: Vec<Summary>,
    /// It is worked out only when a solve ends, or another session is wanted.
    latest: Option<Session>,
}

/// A session's size, and when it began.
type Key = (Size, Option<DateTime<Utc>>);

#[derive(Debug)]
pub(crate) struct Session {
    of: Key,
    pub(crate) solves: Vec<Summary>,
    pub(crate) averages: [Average; 4],
    /// The best single at this size in any session, with its time.
    pub(crate) best: Option<(u64, GameId)>,
}

impl Session {
    pub(crate) fn is_best(&self, game: &Summary) -> bool {
        self.best.is_some_and(|(_, id)| id == game.id)
    }
}

impl Sessions {
    pub(crate) const fn latest(&self) -> Option<&Session> {
        self.latest.as_ref()
    }

    /// Makes [`latest`](Self::latest) the session that is wanted.
    pub(crate) fn choose(&mut self, of: Key) {
        if self.latest.as_ref().is_none_or(|session| session.of != of) {
            self.latest = Some(self.session(of));
        }
    }

    /// Takes in what is stored. Any solve that has ended since it was read stays.
    pub(crate) fn read(&mut self, mut stored: Vec<Summary>) {
        stored.retain(|game| Some(game.id) != self.on_show || game.finished.is_some());
        let since = std::mem::replace(&mut self.solves, stored);
        self.add(since);
    }

    pub(super) fn note(&mut self, change: &Change) {
        if let (Change::Game(record), Some(counts)) = (change, self.counts)
            && (record.finished.is_some() || record.abandoned)
            && let Some(game) = Some(Summary::from(&**record)).filter(counts)
        {
            self.add(vec![game]);
        }
    }

    fn add(&mut self, games: Vec<Summary>) {
        for game in games {
            match self.solves.iter_mut().rfind(|known| known.id == game.id) {
                Some(known) => *known = game,
                None => self.solves.push(game),
            }
        }
        self.latest = self.latest.as_ref().map(|latest| self.session(latest.of));
    }

    fn session(&self, of @ (size, since): Key) -> Session {
        let at_size = || self.solves.iter().filter(|game| game.size == size);
        let is_in_it = |game: &&Summary| game.started.map(|at| at.to_utc()) >= since;
        let solves: Vec<Summary> = at_size().filter(is_in_it).copied().collect();
        let finishes = at_size().filter(|game| game.finished.is_some());
        Session {
            of,
            averages: AVERAGES.map(|of| average_of(of, &solves)),
            best: finishes.map(|game| (game.played_ms, game.id)).min(),
            solves,
        }
    }
}
