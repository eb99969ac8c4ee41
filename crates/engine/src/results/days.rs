//! The dailies, or the extras, that have been begun, and what each date comes to.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use fifteen_core::Dated;

use super::standing::{Standing, precedence};
use crate::model::{PutInOrder, Summary};

/// Every begun attempt at one kind of puzzle, by its date.
#[derive(Debug, Default)]
pub(crate) struct Days(BTreeMap<NaiveDate, Vec<Summary>>);

/// One date's attempts, from every device.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Day<'a> {
    pub(crate) date: NaiveDate,
    pub(crate) attempts: &'a [Summary],
}

impl Days {
    pub(crate) fn new(games: impl IntoIterator<Item = Summary>) -> Self {
        let mut days = Self::default();
        games.into_iter().for_each(|game| days.note(game));
        days
    }

    pub(crate) fn note(&mut self, game: Summary) {
        let (Some(date), Some(_)) = (game.origin.dated().map(Dated::date), game.started) else {
            return;
        };
        let attempts = self.0.entry(date).or_default();
        match attempts.iter_mut().find(|known| known.id == game.id) {
            Some(known) => *known = game,
            None => attempts.push(game),
        }
        attempts.retain(|game| !game.continued);
    }

    pub(crate) fn on(&self, date: NaiveDate) -> Day<'_> {
        Day {
            date,
            attempts: self.0.get(&date).map_or(&[], Vec::as_slice),
        }
    }

    /// In order of date.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = Day<'_>> {
        self.0
            .iter()
            .map(|(&date, attempts)| Day { date, attempts })
    }
}

impl<'a> Day<'a> {
    /// The finished attempts, its result first.
    pub(crate) fn finishes(self) -> Vec<&'a Summary> {
        let mut finishes: Vec<_> = self
            .attempts
            .iter()
            .filter(|game| game.finished.is_some())
            .collect();
        finishes.order_by(|game| precedence(game));
        finishes
    }

    /// The first of [`Day::finishes`].
    pub(crate) fn result(self) -> Option<&'a Summary> {
        self.attempts
            .iter()
            .filter(|game| game.finished.is_some())
            .min_by_key(|game| precedence(game))
    }

    /// The result, if it is the player's own finish.
    pub(crate) fn solve(self) -> Option<&'a Summary> {
        self.result().filter(|game| Standing::of(game).is_own)
    }

    /// The least and greatest UTC offsets, in seconds, at which it was begun on its own date.
    /// A traveller's date can go backwards, so a start before the date is on time too.
    pub(crate) fn begun_on_time(self) -> Option<(i32, i32)> {
        let solved = self.attempts.iter().filter_map(|game| game.finished).min();
        // A replay that was begun once the day was solved changes no streak.
        let is_late_replay = |game: &Summary| {
            game.replay
                && solved
                    .is_some_and(|at| game.finished != Some(at) && game.started >= Some(at.into()))
        };
        self.attempts
            .iter()
            .filter(|game| !is_late_replay(game))
            .filter_map(|game| game.started.filter(|start| start.date_naive() <= self.date))
            .map(|start| start.offset().local_minus_utc())
            .map(|offset| (offset, offset))
            .reduce(|(least, most), (offset, _)| (least.min(offset), most.max(offset)))
    }

    /// Whether it counts towards a streak.
    pub(crate) fn counts(self) -> bool {
        self.solve().is_some() && self.begun_on_time().is_some()
    }
}
