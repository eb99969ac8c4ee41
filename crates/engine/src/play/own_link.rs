//! Telling the player's own link from a friend's. A link holds no id.

use fifteen_core::{Challenge, Score, Solve};

use super::rival::method_of;
use super::share_text::score_of;
use crate::model::{Friends, GameId, Record, Summary};
use crate::results::{Results, is_like, is_same_finish};

/// No two people make the same presses at the same times, and hardly any the same count in every stage.
/// Those who do are told apart by their names.
pub(crate) fn is_from(link: &Score, game: &Record, friends: &Friends) -> bool {
    let written = |solve: Solve| Challenge::new(solve).code();
    match link.solve() {
        Some(theirs) if !game.origin.is_a_result_alone() => {
            game.solve()
                .filter(|solve| solve.times().is_some())
                .map(written)
                == Some(written(theirs.clone()))
        }
        _ => {
            may_be_from(link, &game.into(), friends)
                && score_of(game, method_of(link).unwrap_or_default())
                    .is_some_and(|own| is_same_finish(link, &own))
        }
    }
}

/// The dailies and extras that a link may be from, which must be read to tell.
pub(crate) fn possible_games<'a>(
    link: &'a Score,
    results: &'a Results,
) -> impl Iterator<Item = GameId> {
    let games = link
        .dated()
        .into_iter()
        .flat_map(|puzzle| results.at(puzzle).attempts);
    games
        .filter(|game| may_be_from(link, game, results.friends()))
        .map(|game| game.id)
}

fn may_be_from(link: &Score, game: &Summary, friends: &Friends) -> bool {
    let is_own = |name| friends.may_be_players(name);
    link.dated() == game.origin.dated() && is_like(link, game) && link.name().is_none_or(is_own)
}
