//! A game's share line, and its challenge. Both declare its standing.

use std::time::Duration;

use fifteen_core::{Challenge, ShareLine};
use fifteen_messages::{Message, m};

use super::attempt::Attempt;
use crate::model::{Par, Summary};
use crate::results::{Context, Standing};
use crate::voice::names;

/// The line, and under it any stars.
pub(super) fn result(attempt: &Attempt, par: Option<Par>, context: Context<'_>) -> String {
    let game = Summary {
        par,
        ..attempt.record().into()
    };
    let (standing, time) = (Standing::of(&game), Duration::from_millis(game.played_ms));
    let line = attempt
        .slot()
        .date()
        .map_or_else(|| ShareLine::other(game.size, "", time), ShareLine::daily);
    let line =
        standing.declare_in_line(line.par(par.filter(|par| par.proved).map(|par| par.moves)));
    let line = match game.finished {
        Some(_) => line.solved(game.moves as usize),
        None => line.out_of_time(attempt.is_out_of_time() || standing.overtime),
    };
    let text = heading(attempt, Message::series(line.facts()), context);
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
    let (solve, standing) = (
        record.finished.and_then(|_| record.solve())?,
        Standing::of(&record.into()),
    );
    let daily = attempt
        .slot()
        .date()
        .and_then(|date| Challenge::daily(date, solve.clone()));
    let link = standing.declare_in_link(daily.unwrap_or(Challenge::new(solve)));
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
        heading(attempt, words, context),
        link.link(context.site)
    ))
}

fn heading(attempt: &Attempt, facts: Message, context: Context<'_>) -> String {
    let (size, goal) = (
        attempt.game().board().size(),
        names::goal(attempt.record().goal_name),
    );
    match attempt.slot().date() {
        Some(date) => context.say(m::ShareDaily { date, facts }),
        None => context.say(m::ShareOther { size, goal, facts }),
    }
}
