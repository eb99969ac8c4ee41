//! The one line of praise or progress on a win: the rarest that is true of it.

use chrono::NaiveDate;
use fifteen_messages::{Message, m};

use super::scene::Scene;
use crate::model::{Stars, Summary};
use crate::results::{Context, Grade};

/// An average, or a best, says nothing until there are so many other days.
const DAYS_TO_COMPARE: usize = 3;

pub(super) fn of_any_game(scene: &Scene<'_>) -> Message {
    let standing = scene.standing();
    // A stage that came out by itself is nothing to be proud of.
    let played = scene.squares.iter().filter(|it| it.moves > Some(0));
    let count = played.filter(|it| it.grade() == Some(Grade::Green)).count();
    match standing.stars {
        Some(Stars {
            count: Stars::MOST, ..
        }) => m::PRAISE_TIDY.into(),
        _ if count > 0 && standing.help.is_none() => m::PraiseStages { count }.into(),
        _ if standing.facts().is_empty() => m::PRAISE_UNAIDED.into(),
        _ => m::PRAISE_FINISHED.into(),
    }
}

/// Of a daily, beside the other days. `lesson` is the tutor's count on its board.
pub(super) fn of_daily(date: NaiveDate, lesson: usize, scene: &Scene<'_>) -> Option<Message> {
    let (game, standing, Context { results, now, .. }) =
        (scene.summary(), scene.standing(), scene.context);
    let is_other = |other: &&Summary| other.id != game.id && !other.help.solution;
    let finishes_on = |date| {
        results
            .days()
            .on(date)
            .finishes()
            .into_iter()
            .filter(is_other)
    };
    let fewer_than =
        |moves: u32| Some(moves.saturating_sub(game.moves) as usize).filter(|it| *it > 0);

    let earlier = finishes_on(date).filter(|other| other.finished <= game.finished);
    if let Some(best) = earlier.map(|other| other.moves).min() {
        match fewer_than(best) {
            Some(moves) => return Some(m::PraiseFewer { moves }.into()),
            // A day's first finish keeps its own praise, as far as that is still true.
            None if standing.replay => return None,
            None => {}
        }
    }
    let other_days = results.days().iter().filter(|day| day.date != date);
    let solves = Vec::from_iter(other_days.filter_map(|day| day.solve()));
    if solves.is_empty() {
        return Some(m::PRAISE_FIRST_DAILY.into());
    }

    let all = || {
        results
            .days()
            .iter()
            .flat_map(|day| day.attempts)
            .filter(|it| it.finished.is_some())
            .filter(is_other)
    };
    let beats = |other: &Summary| game.moves < other.moves;
    let has_three = |game: &Summary| {
        results
            .standing(game)
            .stars
            .map(|stars| stars.count == Stars::MOST)
    };
    let place = scene.context.place_in_week(now.today());
    let week = || results.week(now).skip(6 - place).map(|day| day.date);
    let this_week = Vec::from_iter(week().flat_map(finishes_on));
    let is_this_week = week().any(|day| day == date);
    let yesterday = date.pred_opt().filter(|_| date == now.today());
    let yesterdays = yesterday.and_then(|date| results.days().on(date).solve());
    let total: u64 = solves.iter().map(|other| u64::from(other.moves)).sum();
    let average = (total / solves.len() as u64) as u32;
    let is_enough = solves.len() >= DAYS_TO_COMPARE;

    let lines: [Option<Message>; 6] = [
        (has_three(&game) == Some(true) && all().all(|other| has_three(other) == Some(false)))
            .then(|| m::PRAISE_FIRST_THREE.into()),
        (is_enough && all().all(beats)).then(|| m::PRAISE_BEST_YET.into()),
        (is_this_week && this_week.len() > 1 && this_week.into_iter().all(beats))
            .then(|| m::PRAISE_WEEK.into()),
        (standing.help.is_none() && (game.moves as usize) < lesson).then(|| {
            m::PraiseTutor {
                moves: lesson - game.moves as usize,
            }
            .into()
        }),
        yesterdays
            .and_then(|other| fewer_than(other.moves))
            .map(|moves| m::PraiseYesterday { moves }.into()),
        fewer_than(average)
            .filter(|_| is_enough)
            .map(|moves| m::PraiseAverage { moves }.into()),
    ];
    lines.into_iter().flatten().next()
}
