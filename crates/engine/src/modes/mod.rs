//! The modes. Each is one file, with its state, rules, beginning, ending, titles and result.

mod among_friends;
mod card;
mod mode;
mod offered_once;
mod onward;
mod praise;
mod rating;
mod rules;
mod scene;
mod session;
mod usual;
mod week;

mod challenge;
mod daily;
mod drill;
mod free;
mod pasted;
mod picture;
mod practice;
mod result_alone;
mod speed;
mod warm_up;

pub(crate) use among_friends::to_beat;
pub(crate) use card::Card;
pub(crate) use daily::{attempt_on, solution_costs_streak};
pub(crate) use drill::stretch;
use fifteen_messages::m;
pub(crate) use mode::Mode;
pub(crate) use pasted::brought;
pub(crate) use practice::from_position;
pub(crate) use rules::Rules;
pub(crate) use scene::Scene;
pub(crate) use session::stopwatch_view;
pub use session::{SessionView, StopwatchView};
pub(crate) use speed::{at_launch, guest};

use crate::actions::{Action, Choice, Screen, Start, controls};
use crate::model::{Origin, Record, Summary};
use crate::output::Output;
use crate::results::Context;

pub(crate) fn of(record: &Record) -> Box<dyn Mode> {
    let own = of_listed(record.origin);
    match (record.origin, &record.rival) {
        (Origin::Drill(task), _) => Box::new(drill::Drill::new(task, &record.puzzle)),
        (Origin::Daily { .. } | Origin::ResultAlone { .. }, _) | (_, None) => own,
        (_, Some(_)) => Box::new(challenge::Challenge::on(own.rules())),
    }
}

/// For a game in the history, of which only a summary is at hand.
pub(crate) fn of_listed(origin: Origin) -> Box<dyn Mode> {
    match origin {
        Origin::Daily { date } => Box::new(daily::Daily::new(date)),
        Origin::ResultAlone { date } => Box::new(result_alone::ResultAlone::new(date)),
        Origin::Free => Box::new(free::Free),
        Origin::Pasted | Origin::Seen => Box::new(pasted::Pasted),
        // No drill is in the history.
        Origin::Practice | Origin::Drill(_) => Box::new(practice::Practice),
        Origin::Picture { step, photo } => Box::new(picture::PicturePuzzle::new(step, photo)),
        Origin::WarmUp { step } => Box::new(warm_up::WarmUp::new(step)),
        Origin::Speed => Box::new(speed::Speed),
    }
}

/// The new game, unless one of those `in_play` goes on instead, or there can be none.
pub(crate) fn begin(
    start: Start,
    in_play: &[&Record],
    context: Context<'_>,
    out: &mut Output,
) -> Option<Record> {
    match start {
        Start::Free(recipe) => free::begin(recipe, context.now, out),
        Start::WarmUp => warm_up::begin(in_play, context.now, out),
        Start::Picture { step, photo } => picture::begin(step, photo, in_play, context.now, out),
        Start::Drill(skill) => drill::begin(skill, in_play, context, out),
        Start::Scramble(text) => speed::begin(text, context, out),
    }
}

/// The games that a menu leads to.
pub(crate) fn choices(screen: Screen, in_play: &[&Record], context: Context<'_>) -> Vec<Choice> {
    match screen {
        Screen::MainMenu => ways_to_play(context),
        Screen::Pictures => picture::gallery(in_play, context),
        Screen::Photo => picture::steps_for_the_photo(in_play, context),
        Screen::Practice => drill::choices(context),
        _ => Vec::new(),
    }
}

fn ways_to_play(context: Context<'_>) -> Vec<Choice> {
    let ways = controls! {
        Way m::NEW_GAME => Action::Open(Screen::Difficulty);
        Way m::PICTURE_PUZZLE => Action::Open(Screen::Pictures);
        Way m::PRACTICE => Action::Open(Screen::Practice);
        Way m::SPEED => Action::Begin(Start::Scramble(None));
    };
    let details = [
        m::NEW_GAME_DESCRIPTION.into(),
        m::PICTURE_PUZZLE_DESCRIPTION.into(),
        drill::count_due(context),
        speed::best_so_far(context),
    ];
    ways.into_iter()
        .zip(details)
        .map(|(way, detail)| way.choice(context.say(detail)))
        .collect()
}

/// Those of the modes that keep records.
pub fn with_records(mut games: Vec<Summary>) -> Vec<Summary> {
    games.retain(|game| of_listed(game.origin).rules().records);
    games
}
