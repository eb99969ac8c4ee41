//! A game's share line, and its challenge. Both declare its standing.

use fifteen_messages::{Message, m};

use super::attempt::Attempt;
use crate::model::{Par, Summary};
use crate::modes;
use crate::results::{Context, Standing};

/// The line, and under it any stars.
pub(super) fn result(attempt: &Attempt, par: Option<Par>, context: Context<'_>) -> String {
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
    let text = context.say(mode.heading(&game, Message::series(line.facts())));
    match standing.stars.filter(|stars| stars.count > 0) {
        Some(stars) => format!("{text}\n{}", stars.signs()),
        None => text,
    }
}

/// A finished game's challenge or, with a count, its reply to a challenge of that count.
pub(super) fn challenge(
    attempt: &Attempt,
    answers: Option<usize>,
    context: Context<'_>,
) -> Option<String> {
    let (record, moves) = (attempt.record(), attempt.game().count());
    let (game, mode) = (Summary::from(record), modes::of(record));
    let standing = Standing::of(&game);
    let link =
        standing.declare_in_link(mode.challenge(record.finished.and_then(|_| record.solve())?)?);
    let (link, words) = match answers {
        Some(count) => (
            link.answering(count as u32),
            Message::from(m::ReplyLine { moves, count }),
        ),
        None => (link, m::ChallengeLine { moves }.into()),
    };
    let words = Message::series(
        standing
            .facts()
            .into_iter()
            .map(Message::from)
            .chain([words]),
    );
    Some(format!(
        "{}\n{}",
        context.say(mode.heading(&game, words)),
        link.link(context.site)
    ))
}
