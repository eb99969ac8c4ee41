//! The finished games, or the unfinished ones, a page at a time.

use std::cmp::Reverse;

use chrono::NaiveDate;
use fifteen_messages::{Message, m};

use super::lines::{line, not_read, score};
use super::view::{GameLine, GamesList, Pending};
use crate::actions::PageAction;
use crate::effects::Cause;
use crate::model::{GameId, Summary};
use crate::modes;
use crate::output::{Output, Running};
use crate::pages::page::{Drafts, Next, Page};
use crate::pages::pars::seek_pars;
use crate::results::Context;

const GAMES_A_PAGE: usize = 10;

pub(in crate::pages) struct GamesPage {
    finished: bool,
    /// The page that was last asked for. The one before stays on show until it has come.
    page: usize,
    shown: Option<Result<Listing, Cause>>,
    _pars: Option<Running>,
}

struct Listing {
    /// How many games are on the pages before it, and on all pages.
    before: usize,
    all: usize,
    games: Vec<Summary>,
}

impl GamesPage {
    pub(in crate::pages) fn new(finished: bool, context: Context<'_>, out: &mut Output) -> Self {
        let mut list = Self {
            finished,
            page: 0,
            shown: None,
            _pars: seek_pars(NaiveDate::MIN, context.results, out),
        };
        list.read_again(out);
        list
    }

    pub(in crate::pages) fn view(&self, context: Context<'_>) -> Pending<GamesList> {
        match &self.shown {
            None => Pending::Waiting,
            Some(Err(cause)) => Pending::Failed(context.say(not_read(cause))),
            Some(Ok(listing)) => Pending::Ready(GamesList {
                has_newer: listing.before > 0,
                has_older: listing.before + listing.games.len() < listing.all,
                caption: context.say(caption(listing, self.finished)),
                games: listing
                    .games
                    .iter()
                    .map(|game| listed(game, context))
                    .collect(),
            }),
        }
    }
}

impl Page for GamesPage {
    fn apply(
        &mut self,
        action: PageAction,
        _drafts: &mut Drafts,
        _context: Context<'_>,
        out: &mut Output,
    ) -> Option<Next> {
        if let PageAction::Games(by) = action {
            self.page = self.page.saturating_add_signed(by);
            self.read_again(out);
        }
        None
    }

    fn read_again(&mut self, out: &mut Output) {
        let Self { finished, page, .. } = *self;
        out.summarise(
            move |games| listing(finished, page, games),
            move |list: &mut Self, listing, _, out| {
                // Answers can cross.
                if list.page == page {
                    out.say(
                        listing
                            .as_ref()
                            .map_or_else(not_read, |listing| caption(listing, finished)),
                    );
                    list.page = listing
                        .as_ref()
                        .map_or(page, |listing| listing.before / GAMES_A_PAGE);
                    list.shown = Some(listing);
                }
            },
        );
    }

    fn listed_games(&self, _context: Context<'_>) -> Vec<GameId> {
        let listing = self.shown.iter().flatten().filter(|_| self.finished);
        listing
            .flat_map(|listing| &listing.games)
            .map(|game| game.id)
            .collect()
    }
}

/// The latest first. A page past the end gives the last.
fn listing(finished: bool, page: usize, mut games: Vec<Summary>) -> Listing {
    let can_go_on =
        |game: &Summary| game.moves > 0 && !modes::of_listed(game.origin).rules().stopwatch;
    games.retain(|game| game.finished.is_some() == finished && (finished || can_go_on(game)));
    games.sort_unstable_by_key(|game| Reverse((game.finished, game.started, game.id)));
    let before = page.min(games.len().saturating_sub(1) / GAMES_A_PAGE) * GAMES_A_PAGE;
    Listing {
        before,
        all: games.len(),
        games: games.into_iter().skip(before).take(GAMES_A_PAGE).collect(),
    }
}

fn caption(listing: &Listing, finished: bool) -> Message {
    let (from, to) = (listing.before + 1, listing.before + listing.games.len());
    match listing.all {
        0 if finished => m::NO_FINISHED_GAMES.into(),
        0 => m::NO_UNFINISHED_GAMES.into(),
        games if games == listing.games.len() => m::AllGames { games }.into(),
        total => m::SomeGames { from, to, total }.into(),
    }
}

fn listed(game: &Summary, context: Context<'_>) -> GameLine {
    let (mode, score) = (modes::of_listed(game.origin), score(game, context.results));
    line(
        game,
        mode.listed(game),
        Message::series(mode.details(game, score)),
        context,
    )
}
