//! The rows that can lead on from a win. Each is there only when it has something to offer.

use fifteen_messages::{Message, Phrase, m};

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

pub(super) fn watch_both(scene: &Scene<'_>) -> Option<Choice> {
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
pub(super) fn daily(scene: &Scene<'_>) -> Option<Choice> {
    let (results, now) = (scene.context.results, scene.context.now);
    let day = |label, date, action| row(label, names::date(date, now.today()), action, scene);
    match results.unfinished_yesterday(now) {
        Some(date) => Some(day(m::FINISH_YESTERDAY, date, Action::OpenDay(date))),
        None => (!results.is_solved(now.today()))
            .then(|| day(m::PLAY_TODAY, now.today(), Action::OpenToday)),
    }
}

/// What any win can lead to.
pub(super) fn usual(scene: &Scene<'_>) -> Choice {
    let count = scene
        .context
        .results
        .notebook()
        .due(scene.context.now.today())
        .count();
    watch_both(scene)
        .or_else(|| daily(scene))
        .unwrap_or_else(|| match count {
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
