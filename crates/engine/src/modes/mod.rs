//! The modes. Each is one file, with its state, rules, beginning, ending, titles and result.

mod among_friends;
mod card;
mod extra_name;
mod mode;
mod offered_once;
mod onward;
mod praise;
mod rating;
mod rules;
mod run;
mod scene;
mod session;
mod usual;
mod week;

mod blindfold;
mod challenge;
mod daily;
mod drill;
mod extra;
mod fewest;
mod free;
mod marathon;
mod pasted;
mod picture;
mod practice;
mod relay;
mod result_alone;
mod speed;
mod warm_up;

pub(crate) use among_friends::to_beat;
pub(crate) use card::Card;
pub(crate) use daily::{attempt_on, solution_costs_streak};
pub(crate) use drill::stretch;
pub(crate) use extra_name::choice as extra_choice;
pub use fewest::fewest_as_set;
pub(crate) use fewest::{fewest_records, found as fewest_found, search as fewest_search};
use fifteen_core::{Dated, Score, Variant};
use fifteen_messages::m;
pub(crate) use mode::Mode;
pub(crate) use pasted::brought;
pub(crate) use practice::from_position;
pub(crate) use rules::Rules;
pub(crate) use run::split_name;
pub(crate) use scene::Scene;
pub use session::{SessionView, StopwatchView};
pub(crate) use session::{solve_result, stopwatch_view};
pub(crate) use speed::{at_launch, event_name, guest, waiting as waiting_in_speed};

use crate::actions::{Action, Choice, Screen, Start, controls};
use crate::effects::Now;
use crate::model::{GameId, Origin, Record, Summary, goal_name};
use crate::output::Output;
use crate::results::Context;

pub(crate) fn of(record: &Record) -> Box<dyn Mode> {
    let own = of_listed(record.origin);
    match (record.origin, &record.rival) {
        (Origin::Drill(task), _) => Box::new(drill::Drill::new(task, &record.puzzle)),
        (
            Origin::Daily { .. }
            | Origin::ResultAlone { .. }
            | Origin::Extra { .. }
            | Origin::FewestMoves,
            _,
        )
        | (_, None) => own,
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
        Origin::Extra { date } => Box::new(extra::DailyExtra::new(date)),
        Origin::FewestMoves => Box::new(fewest::Fewest),
        Origin::Speed(event) => Box::new(speed::Speed::new(event)),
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
        Start::Scramble(Some(text)) => speed::paste(&text, in_play, context, out),
        Start::Scramble(None) => speed::begin(None, in_play, context, out),
        Start::Speed(event, size) => speed::begin(Some((event, size)), in_play, context, out),
        Start::Extra(date) => extra::begin(date, in_play, context, out),
        // Its board has to be searched for first.
        Start::Fewest(..) => None,
    }
}

/// A first try at the board of a link, as its sender played it.
pub(crate) fn challenged(link: &Score, now: &Now) -> Record {
    let puzzle = link.puzzle();
    let pasted = || brought(puzzle.clone(), goal_name(puzzle.goal()), now);
    match (link.dated(), link.variant()) {
        (Some(Dated::Daily(date)), _) => Record::daily(GameId(now.entropy), date),
        (Some(Dated::Extra(date)), _) => extra::first_try(date, now),
        (None, Variant::FreeUndo) => Record {
            origin: Origin::FewestMoves,
            ..pasted()
        },
        (None, Variant::Usual | Variant::Blind) => pasted(),
    }
}

/// The games that a menu leads to.
pub(crate) fn choices(screen: Screen, in_play: &[&Record], context: Context<'_>) -> Vec<Choice> {
    match screen {
        Screen::MainMenu => ways_to_play(context),
        Screen::Pictures => picture::gallery(in_play, context),
        Screen::Photo => picture::steps_for_the_photo(in_play, context),
        Screen::Practice => drill::choices(fewest::choices(in_play, context), context),
        Screen::SpeedModes => speed::choices(context),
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
