//! A game's share line, and its challenge.

use std::time::Duration;

use fifteen_core::{Challenge, ShareFact, ShareLine};
use fifteen_messages::{Message, m};

use crate::effects::Sendable;
use crate::model::{Attempt, Kind, Par, Record, Summary};
use crate::results::Context;
use crate::voice::names;

/// The line, and under it any stars.
pub(super) fn result(attempt: &Attempt, par: Option<Par>, context: Context<'_>) -> String {
    let (record, game) = (attempt.record(), attempt.game());
    let (size, time) = (
        record.puzzle.size(),
        Duration::from_millis(record.played_ms),
    );
    let line = record
        .date
        .map_or_else(|| ShareLine::other(size, "", time), ShareLine::daily)
        .par(par.filter(|par| par.proved).map(|par| par.moves))
        .help(record.help)
        .replay(record.replay)
        .out_of_time(attempt.is_out_of_time() || record.overtime)
        .practice(matches!(record.kind, Kind::Practice | Kind::Drill));
    let line = if game.is_solved() {
        line.solved(game.count())
    } else {
        line
    };
    let text = heading(record, Message::series(line.facts()), context);
    let summary = Summary {
        par,
        ..record.into()
    };
    match summary.stars().filter(|stars| stars.count > 0) {
        Some(stars) => format!("{text}\n{}", stars.signs()),
        None => text,
    }
}

/// A finished game's challenge and, if it answers one, its reply.
pub(super) fn challenges(record: &Record, context: Context<'_>) -> Vec<(Sendable, String)> {
    let Some(solve) = record.finished.and_then(|_| record.solve()) else {
        return Vec::new();
    };
    let moves = solve.game().count();
    let daily = record
        .date
        .and_then(|date| Challenge::daily(date, solve.clone()));
    let challenge = daily
        .unwrap_or(Challenge::new(solve))
        .with_help(record.help);
    let text = |challenge: &Challenge, words: Message| {
        let replay = (record.attempt > 1).then(|| Message::from(ShareFact::Replay));
        let words = Message::series(replay.into_iter().chain([words]));
        format!(
            "{}\n{}",
            heading(record, words, context),
            challenge.link(context.site)
        )
    };
    let mut texts = vec![(
        Sendable::Challenge(record.id),
        text(&challenge, m::ChallengeLine { moves }.into()),
    )];
    if let Some(Ok(theirs)) = record.rival.as_deref().map(Challenge::find) {
        let count = theirs.solve().game().count();
        let reply = text(
            &challenge.answering(count as u32),
            m::ReplyLine { moves, count }.into(),
        );
        texts.push((Sendable::Reply(record.id), reply));
    }
    texts
}

fn heading(record: &Record, facts: Message, context: Context<'_>) -> String {
    match record.date {
        Some(date) => context.say(m::ShareDaily { date, facts }),
        None => context.say(m::ShareOther {
            size: record.puzzle.size(),
            goal: names::goal(record.goal_name),
            facts,
        }),
    }
}
