//! Solves against the stopwatch, and what those of one session come to.

use fifteen_core::Size;
use fifteen_tutor::Stage;

use super::records::{average_of, sort_by_start};
use super::standing::Standing;
use crate::effects::Change;
use crate::model::{Average, Event, GameId, Progress, SessionId, Summary};

pub(crate) const AVERAGES: [usize; 4] = [5, 12, 50, 100];

#[derive(Debug, Default)]
pub(crate) struct Sessions {
    /// The game on show, which has not ended though the store has it unfinished. There is none until
    /// the solves have been asked for.
    pub(crate) on_show: Option<GameId>,
    /// The size of the last single board, and the milliseconds that each of its stages took.
    pub(crate) splits: Option<(Size, Vec<(Stage, u64)>)>,
    /// Of every kind, in the order in which they were begun.
    solves: Vec<Summary>,
    /// It is worked out only when a solve ends, or another session is wanted.
    latest: Option<Session>,
}

/// Solves are set beside each other only if they have all of this in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Series {
    pub(crate) event: Event,
    pub(crate) size: Size,
    pub(crate) session: SessionId,
}

impl Series {
    pub(crate) fn of(solve: &Summary, progress: &Progress) -> Self {
        Self {
            event: solve.origin.event().unwrap_or_default(),
            size: solve.size,
            session: progress.session_of(solve),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Session {
    pub(crate) of: Series,
    pub(crate) solves: Vec<Summary>,
    pub(crate) averages: [Average; 4],
    /// The best single at this event and size in any session, with its time.
    pub(crate) best: Option<(u64, GameId)>,
}

impl Session {
    pub(crate) fn is_best(&self, game: &Summary) -> bool {
        self.best.is_some_and(|(_, id)| id == game.id)
    }
}

/// A solve of one push takes no time, and does not count. One that was given up counts as unfinished.
fn is_in_a_session(game: &Summary) -> bool {
    let is_instant = game.finished.is_some() && game.played_ms == 0;
    game.origin.event().is_some()
        && Standing::of(game).is_clean()
        && game.started.is_some()
        && !is_instant
}

/// Of all games, the solves that are in any session, in the order in which they were begun. A single
/// that has not ended was lost as the app closed, unless it is `on_show`. Any other is still waiting.
pub(crate) fn solves_among(mut games: Vec<Summary>, on_show: Option<GameId>) -> Vec<Summary> {
    let is_over = |game: &Summary| {
        game.has_ended() || game.origin.event() == Some(Event::Single) && Some(game.id) != on_show
    };
    games.retain(|game| is_in_a_session(game) && is_over(game) && !game.continued);
    sort_by_start(&mut games);
    games
}

impl Sessions {
    pub(crate) const fn latest(&self) -> Option<&Session> {
        self.latest.as_ref()
    }

    /// Makes [`latest`](Self::latest) the session that is wanted.
    pub(crate) fn choose(&mut self, of: Series, progress: &Progress) {
        if self.latest.as_ref().is_none_or(|session| session.of != of) {
            self.latest = Some(self.session(of, progress));
        }
    }

    /// Takes in what is stored. Any solve that has ended since it was read stays.
    pub(crate) fn read(&mut self, mut stored: Vec<Summary>, progress: &Progress) {
        stored.retain(|game| Some(game.id) != self.on_show || game.has_ended());
        for game in std::mem::replace(&mut self.solves, stored) {
            self.add(game);
        }
        self.work_out(progress);
    }

    pub(super) fn note(&mut self, change: &Change, progress: &Progress) {
        if let (Change::Game(record), Some(_)) = (change, self.on_show)
            && let game = Summary::from(&**record)
            && game.has_ended()
            && (is_in_a_session(&game) || game.continued)
        {
            self.add(game);
            if !game.continued {
                self.work_out(progress);
            }
        }
    }

    fn add(&mut self, game: Summary) {
        match self.solves.iter_mut().rfind(|known| known.id == game.id) {
            Some(known) => *known = game,
            None => self.solves.push(game),
        }
    }

    fn work_out(&mut self, progress: &Progress) {
        self.latest = self
            .latest
            .as_ref()
            .map(|latest| self.session(latest.of, progress));
    }

    fn session(&self, of: Series, progress: &Progress) -> Session {
        let is_alike = |game: &&Summary| {
            (game.origin.event(), game.size) == (Some(of.event), of.size) && !game.continued
        };
        let alike = self.solves.iter().filter(is_alike);
        let solves = Vec::from_iter(
            alike
                .clone()
                .filter(|game| progress.session_of(game) == of.session)
                .copied(),
        );
        let finishes = alike.filter(|game| game.finished.is_some());
        Session {
            of,
            averages: AVERAGES.map(|of| average_of(of, &solves)),
            best: finishes.map(|game| (game.played_ms, game.id)).min(),
            solves,
        }
    }
}
