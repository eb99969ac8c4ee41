//! Every game that was begun, a page at a time.

use std::cmp::Reverse;

use fifteen_core::Size;
use fifteen_messages::{Message, Phrase, m};

use super::lines::{line, score};
use super::view::{Chip, GameLine, GamesList};
use crate::actions::Filter;
use crate::model::{GameId, PutInOrder, Summary};
use crate::modes;
use crate::results::Context;

const GAMES_A_PAGE: usize = 10;

pub(super) struct Listing {
    filter: Filter,
    /// Those of all games, whatever the filter.
    modes: Vec<Phrase>,
    sizes: Vec<Size>,
    states: Vec<bool>,
    /// How many games are on the pages before it, and on all pages.
    before: usize,
    all: usize,
    games: Vec<Summary>,
}

impl Listing {
    /// The latest first. A page past the end gives the last.
    pub(super) fn new(filter: Filter, page: usize, mut games: Vec<Summary>) -> Self {
        let (mut modes, mut sizes, mut states) = (Vec::new(), Vec::new(), Vec::new());
        // A line that has been undone to its start counts no moves.
        let is_begun = |game: &Summary| game.moves > 0 || game.pushes > 0;
        games.retain(|game| is_begun(game) && !game.continued);
        games.order_by(|game| {
            Reverse((
                game.finished.or(game.started.map(|at| at.to_utc())),
                game.started,
                game.id,
            ))
        });
        games.retain(|game| {
            let mode = note(
                modes::of_listed(game.origin).family(),
                &mut modes,
                filter.mode,
            );
            let size = note(game.size, &mut sizes, filter.size);
            note(game.finished.is_some(), &mut states, filter.finished) && mode && size
        });
        sizes.order_by(|size| (size.area(), size.width()));
        states.order_by(|finished| !finished);
        let before = page.min(games.len().saturating_sub(1) / GAMES_A_PAGE) * GAMES_A_PAGE;
        Self {
            filter,
            modes,
            sizes,
            states,
            before,
            all: games.len(),
            games: games.into_iter().skip(before).take(GAMES_A_PAGE).collect(),
        }
    }

    pub(super) const fn page(&self) -> usize {
        self.before / GAMES_A_PAGE
    }

    pub(super) fn finished(&self) -> impl Iterator<Item = GameId> {
        self.games
            .iter()
            .filter(|game| game.finished.is_some())
            .map(|game| game.id)
    }

    pub(super) fn caption(&self) -> Message {
        let (from, to) = (self.before + 1, self.before + self.games.len());
        match self.all {
            0 if self.modes.is_empty() => m::NO_GAMES.into(),
            0 => m::NO_SUCH_GAMES.into(),
            games if games == self.games.len() => m::AllGames { games }.into(),
            total => m::SomeGames { from, to, total }.into(),
        }
    }

    pub(super) fn view(&self, context: Context<'_>) -> GamesList {
        let filter = self.filter;
        let state = |finished: bool| {
            if finished {
                m::FINISHED_GAMES
            } else {
                m::UNFINISHED_GAMES
            }
            .into()
        };
        let rows = [
            self.chips(
                &self.modes,
                m::ALL_MODES,
                Message::from,
                |mode| Filter { mode, ..filter },
                context,
            ),
            self.chips(
                &self.sizes,
                m::ALL_SIZES,
                Message::from,
                |size| Filter { size, ..filter },
                context,
            ),
            self.chips(
                &self.states,
                m::ALL_STATES,
                state,
                |finished| Filter { finished, ..filter },
                context,
            ),
        ];
        GamesList {
            // One value leaves nothing to choose, unless it is the way out of a filter.
            filters: rows
                .into_iter()
                .filter(|row| row.len() > 2 || !row[0].is_on)
                .collect(),
            has_newer: self.before > 0,
            has_older: self.before + self.games.len() < self.all,
            caption: context.say(self.caption()),
            games: self
                .games
                .iter()
                .map(|game| listed(game, context))
                .collect(),
        }
    }

    fn chips<T: Copy>(
        &self,
        values: &[T],
        all: Phrase,
        name: impl Fn(T) -> Message,
        narrowed: impl Fn(Option<T>) -> Filter,
        context: Context<'_>,
    ) -> Vec<Chip> {
        let chip = |value: Option<T>| Chip {
            label: context.say(value.map_or(all.into(), &name)),
            is_on: narrowed(value) == self.filter,
            filter: narrowed(value),
        };
        [None]
            .into_iter()
            .chain(values.iter().copied().map(Some))
            .map(chip)
            .collect()
    }
}

/// Adds a value to those that there are, and says whether it is wanted.
fn note<T: Copy + PartialEq>(value: T, known: &mut Vec<T>, wanted: Option<T>) -> bool {
    if !known.contains(&value) {
        known.push(value);
    }
    wanted.is_none_or(|wanted| wanted == value)
}

fn listed(game: &Summary, context: Context<'_>) -> GameLine {
    let (mode, score) = (modes::of_listed(game.origin), score(game, context.results));
    let unfinished = game.finished.is_none().then(|| m::LISTED_UNFINISHED.into());
    let details = unfinished.into_iter().chain(mode.details(game, score));
    line(game, mode.listed(game), Message::series(details), context)
}
