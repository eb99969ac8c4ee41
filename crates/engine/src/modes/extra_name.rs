//! What a date's extra is called, and the row that leads to it.

use chrono::NaiveDate;
use fifteen_core::{Dated, Extra, ExtraKind, ShareFact};
use fifteen_messages::{Message, m};

use crate::actions::{Action, Choice, Section, Start};
use crate::model::Picture;
use crate::results::{Context, Standing};
use crate::voice::names;

pub(super) fn picture(extra: &Extra) -> Option<Picture> {
    Picture::named(extra.picture?)
}

/// `The owl, in exactly 9 moves`.
pub(super) fn task(extra: &Extra) -> Message {
    let size = extra.puzzles[0].size();
    match (extra.kind, picture(extra)) {
        (ExtraKind::Plain, _) => names::size_and_goal(size, Some(extra.goal)),
        (ExtraKind::FewestMoves, Some(picture)) => names::at_par(picture.title().into(), extra.par),
        (ExtraKind::FewestMoves, None) => names::at_par(size.into(), extra.par),
        (ExtraKind::Blindfold, _) => Message::series([Message::from(size), m::BLINDFOLD.into()]),
        (ExtraKind::Relay, _) => m::RelayDownFrom { size }.into(),
    }
}

/// It draws the goal, since a look at the board would be time that is not counted.
pub(crate) fn choice(date: NaiveDate, context: Context<'_>) -> Choice {
    let (extra, day) = (Extra::of(date), context.results.at(Dated::Extra(date)));
    let label = if date == context.now.today() {
        m::TODAYS_EXTRA
    } else {
        m::EXTRA
    };
    let state = match day.result() {
        Some(_) if day.solve().is_none() => Some(m::FACT_SOLUTION.into()),
        Some(game) if game.origin.is_raced() => Some(
            m::SolvedInTime {
                time: names::time(game.played_ms),
            }
            .into(),
        ),
        Some(game) => Some(ShareFact::Solved(game.moves as usize).into()),
        None => day
            .attempts
            .iter()
            .any(|game| !game.has_ended())
            .then(|| m::FACT_IN_PROGRESS.into()),
    };
    let facts = day
        .solve()
        .into_iter()
        .flat_map(|game| Standing::of(game).facts());
    let detail = Message::series(
        [task(&extra)]
            .into_iter()
            .chain(state)
            .chain(facts.map(Message::from)),
    );
    let control = Section::Apart.control(label, Action::Begin(Start::Extra(date)));
    Choice {
        picture: picture(&extra),
        goal: Some(extra.puzzles[0].goal().clone()),
        ..control.choice(context.say(detail))
    }
}
