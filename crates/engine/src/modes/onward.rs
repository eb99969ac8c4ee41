//! The rows that can lead on from a win. Each is there only when it has something to offer.

use fifteen_core::Dated;
use fifteen_messages::{Message, Phrase, m};

use super::extra_name;
use super::scene::Scene;
use crate::actions::{Action, Choice, Screen, Section, Start};
use crate::voice::names;

pub(super) fn row(
    label: Phrase,
    detail: impl Into<Message>,
    action: Action,
    scene: &Scene<'_>,
) -> Choice {
    Section::Row
        .control(label, action)
        .choice(scene.context.say(detail))
}

fn watch_both(scene: &Scene<'_>) -> Option<Choice> {
    scene.has_friends_solve.then(|| {
        row(
            m::WATCH_BOTH,
            m::WATCH_BOTH_DESCRIPTION,
            Action::Watch,
            scene,
        )
    })
}

/// A daily that waits: yesterday's, which would mend the streak, or else today's.
fn daily(scene: &Scene<'_>) -> Option<Choice> {
    let (results, now) = (scene.context.results, scene.context.now);
    let day = |label, date, action| row(label, names::date(date, now.today()), action, scene);
    match results.unfinished_yesterday(now) {
        Some(date) => Some(day(m::FINISH_YESTERDAY, date, Action::OpenDay(date))),
        None => (!results.is_solved(now.today()))
            .then(|| day(m::PLAY_TODAY, now.today(), Action::OpenToday)),
    }
}

/// A friend's solve to watch, or one of the puzzles of the day.
pub(super) fn waiting(scene: &Scene<'_>) -> Option<Choice> {
    let (context, today) = (scene.context, scene.context.now.today());
    let is_unsolved = context.results.at(Dated::Extra(today)).result().is_none();
    watch_both(scene)
        .or_else(|| daily(scene))
        .or_else(|| is_unsolved.then(|| extra_name::choice(today, context)))
}

/// What any win can lead to.
pub(super) fn usual(scene: &Scene<'_>) -> Choice {
    let count = scene
        .context
        .results
        .notebook()
        .due(scene.context.now.today())
        .count();
    waiting(scene).unwrap_or_else(|| match count {
        0 => row(
            m::PICTURE_PUZZLE,
            m::PICTURE_PUZZLE_DESCRIPTION,
            Action::Open(Screen::Pictures),
            scene,
        ),
        _ => row(
            m::PRACTICE,
            m::DrillsDue { count },
            Action::Begin(Start::Drill(None)),
            scene,
        ),
    })
}
