//! Questions about the whole history, which a background task answers beside play.

use std::cmp::Reverse;

use super::{records, session};
use crate::effects::{Findings, Listing, Survey};
use crate::model::Summary;

const GAMES_A_PAGE: usize = 10;

/// Answers from the summaries of all games, in any order.
pub fn survey(question: Survey, mut games: Vec<Summary>) -> Findings {
    match question {
        Survey::Records => Findings::Records(records::tables(games)),
        Survey::NewRecord(id) => Findings::NewRecord(records::broken_by(id, games)),
        Survey::Speed => {
            games.retain(session::counts);
            records::sort_by_start(&mut games);
            Findings::Speed(games)
        }
        Survey::Games { finished, page } => Findings::Games(listing(finished, page, games)),
    }
}

fn listing(finished: bool, page: usize, mut games: Vec<Summary>) -> Listing {
    games.retain(|game| {
        if finished {
            game.finished.is_some()
        } else {
            game.is_under_way()
        }
    });
    games.sort_unstable_by_key(|game| Reverse((game.finished, game.started, game.id)));
    let page = page.min(games.len().saturating_sub(1) / GAMES_A_PAGE);
    let before = page * GAMES_A_PAGE;
    Listing {
        page,
        before,
        all: games.len(),
        games: games.into_iter().skip(before).take(GAMES_A_PAGE).collect(),
    }
}
