//! A game as a line of History: how it went, and what can be done with it.

use fifteen_core::ShareFact;
use fifteen_messages::{Message, m};

use super::view::GameLine;
use crate::actions::{Action, Screen, Sendable, controls};
use crate::effects::Cause;
use crate::effects::Destination::{Clipboard, ShareSheet};
use crate::model::Summary;
use crate::modes;
use crate::results::{Context, Results};

pub(super) fn line(
    game: &Summary,
    title: Message,
    detail: Message,
    context: Context<'_>,
) -> GameLine {
    let rules = modes::of_listed(game.origin).rules();
    let (id, has_moves) = (game.id, rules.has_moves);
    let controls = match game.finished {
        Some(_) => controls! {
            Row m::SHARE => Action::Send(Sendable::ResultOf(id), ShareSheet);
            Row m::COPY => Action::Send(Sendable::ResultOf(id), Clipboard), if context.platform.has_share_sheet;
            Row m::REVIEW => Action::Open(Screen::Review(id)), if has_moves;
            Row m::SEND_WHOLE_SOLVE => Action::Send(Sendable::WholeSolve(id), ShareSheet), if has_moves && rules.challenges;
        },
        None => {
            controls! { Row m::CONTINUE => Action::Continue(id), if !rules.stopwatch && !game.missed; }
        }
    };
    GameLine {
        id,
        title: context.say(title),
        detail: context.say(detail),
        stars: context
            .results
            .standing(game)
            .stars
            .map_or(0, |stars| stars.count),
        controls,
        note: (!has_moves).then_some(m::RESULT_ALONE),
    }
}

/// `88 moves, par 42, 2 stars, 3 hints`.
pub(super) fn score(game: &Summary, results: &Results) -> Message {
    let (par, standing) = (results.with_par(game).par, results.standing(game));
    let mut facts = vec![Message::from(m::Moves {
        moves: game.moves as usize,
    })];
    facts.extend(
        par.filter(|par| par.proved)
            .map(|par| ShareFact::Par(par.moves).into()),
    );
    facts.extend(
        standing
            .stars
            .filter(|stars| stars.count > 0)
            .map(Message::from),
    );
    facts.extend(standing.facts().into_iter().map(Message::from));
    Message::series(facts)
}

pub(super) fn not_read(cause: &Cause) -> Message {
    m::HistoryNotRead {
        cause: cause.clone().into(),
    }
    .into()
}
