//! What Share sends: a game's line and, once it is finished, its signs and its link.

use fifteen_core::{Score, StageOrder};
use fifteen_messages::Message;
use fifteen_tutor::Method;

use super::attempt::Attempt;
use crate::model::{Par, Summary};
use crate::modes;
use crate::results::{Context, Signs, Square, Standing};

/// A link that is `whole` holds every move, and so there is none of a game that is too long for that.
pub(super) fn message(
    attempt: &Attempt,
    par: Option<Par>,
    whole: bool,
    context: Context<'_>,
) -> Option<String> {
    let game = Summary {
        par,
        ..attempt.record().into()
    };
    let (standing, mode) = (Standing::of(&game), modes::of(attempt.record()));
    let line = mode.share_line(&game);
    let line =
        standing.declare_in_line(line.par(par.filter(|par| par.proved).map(|par| par.moves)));
    let line = match game.finished {
        Some(_) => line.solved(game.moves as usize),
        None => line.out_of_time(attempt.is_out_of_time() || standing.overtime),
    };
    let line = context.say(mode.heading(&game, Message::series(line.facts())));
    if game.finished.is_none() {
        return Some(line);
    }

    let method = mode.method(attempt.game(), context.settings.method);
    let signs = Signs {
        stars: standing.stars.map_or(0, |stars| stars.count),
        grades: Square::all(&attempt.scorecard(method), true)
            .iter()
            .filter_map(Square::grade)
            .collect(),
        streak: context.results.streak_of(&game, context.now),
    };
    let mut score = score(attempt, method);
    if whole {
        score = score.with_solve(attempt.record().solve()?);
    }
    Some(format!("{line}\n{signs}\n{}", score.link(context.site)))
}

/// Of a finished game, cut into a method's stages.
pub(super) fn score(attempt: &Attempt, method: Method) -> Score {
    let (record, game) = (attempt.record(), Summary::from(attempt.record()));
    let order = if method == Method::Fringe {
        StageOrder::Fringe
    } else {
        StageOrder::Rows
    };
    let stages = Vec::from_iter(attempt.scorecard(method).moves().map(|moves| moves as u32));
    Standing::of(&game).declare_in_link(
        modes::of(record)
            .score(record, game.moves)
            .with_stages(order, &stages),
    )
}
