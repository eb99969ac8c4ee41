//! What Share sends: a game's line and, once it is finished, its signs and its link.

use fifteen_core::{Score, StageOrder};
use fifteen_messages::Message;
use fifteen_tutor::Method;

use super::attempt::Attempt;
use crate::model::{Par, Record, Summary};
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
    let figures = mode
        .figures(attempt.record())
        .filter(|_| game.finished.is_some());
    let facts = line.facts().into_iter().map(Message::from).chain(figures);
    let line = context.say(mode.heading(&game, Message::series(facts)));
    if game.finished.is_none() {
        return Some(line);
    }

    let method = mode.method(attempt.game(), context.settings.method);
    let squares = attempt
        .rules()
        .staged
        .then(|| Square::all(&attempt.scorecard(method), true));
    let signs = Signs {
        stars: standing.stars.map_or(0, |stars| stars.count),
        grades: squares.iter().flatten().filter_map(Square::grade).collect(),
        streak: context.results.streak_of(&game, context.now),
    };
    let name = context.results.friends().name().unwrap_or_default();
    let link = match score(attempt, method).map(|score| score.with_name(name)) {
        Some(score) if whole => score
            .with_solve(attempt.record().solve()?)
            .link(context.site),
        Some(score) => score.link(context.site),
        None => context.site.unwrap_or_default().to_owned(),
    };
    let lines = [line, signs.to_string(), link];
    Some(Vec::from_iter(lines.into_iter().filter(|line| !line.is_empty())).join("\n"))
}

/// Of a finished game, cut into a method's stages.
fn score(attempt: &Attempt, method: Method) -> Option<Score> {
    let (record, game) = (attempt.record(), Summary::from(attempt.record()));
    let (order, stages) = stages(attempt, method);
    let score = modes::of(record).score(record, game.moves)?;
    Some(Standing::of(&game).declare_in_link(score.with_stages(order, &stages)))
}

/// A result alone has only those that it came with, and a game that is not staged has none.
fn stages(attempt: &Attempt, method: Method) -> (StageOrder, Vec<u32>) {
    let played = || {
        attempt
            .scorecard(method)
            .moves()
            .map(|moves| moves as u32)
            .collect()
    };
    match method {
        _ if !attempt.rules().has_moves || !attempt.rules().staged => {
            (StageOrder::Rows, attempt.record().result_stages.clone())
        }
        Method::Fringe => (StageOrder::Fringe, played()),
        _ => (StageOrder::Rows, played()),
    }
}

/// The same of a stored game.
pub(crate) fn score_of(game: &Record, method: Method) -> Option<Score> {
    score(&Attempt::of(game.clone()), method)
}
