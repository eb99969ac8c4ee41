//! What stands beside the board, and is said of a solve, in a mode that is timed by the stopwatch.

use fifteen_core::Game;
use fifteen_messages::{Message, m};
use fifteen_tutor::{Method, Stage, splits};
use serde::{Deserialize, Serialize};

use super::scene::Scene;
use crate::actions::{Action, Screen};
use crate::model::{Average, Latest, Record, Summary};
use crate::output::Output;
use crate::results::records::sort_by_start;
use crate::results::{Context, Session, Standing};
use crate::voice::names::{self, solve_time};

/// Finished games has the rest.
const SOLVES_LISTED: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StopwatchView {
    /// While a solve is under way, the window's own time at its first move.
    pub began_ms: Option<i64>,
    /// Otherwise, its time.
    pub time: String,
    /// The moves, and the moves a second.
    pub pace: String,
    pub session: SessionView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SessionView {
    /// Each with its name, its value and its best.
    pub figures: Vec<[String; 3]>,
    /// Of the last solve: each stage's name, its time, and that in milliseconds.
    pub splits: Vec<(String, String, u64)>,
    /// The latest first: each one's number, time, moves and pace. One that was finished can be reviewed.
    pub solves: Vec<([String; 4], Option<Action>)>,
}

/// The method that a solve went by. Cut by the other, more of its stages would take no move.
pub(super) fn method_played(game: &Game) -> Method {
    let empty_stages = |method| {
        let ends = splits(game, method);
        ends.windows(2).filter(|two| two[0].1 == two[1].1).count()
    };
    if empty_stages(Method::Rows) < empty_stages(Method::Fringe) {
        Method::Rows
    } else {
        Method::Fringe
    }
}

/// Keeps the results on the session of the game on show, among the games that `counts` takes.
pub(super) fn follow(scene: &Scene<'_>, counts: fn(&Summary) -> bool, out: &mut Output) {
    if scene.context.results.sessions.counts.is_none() {
        let solves = move |mut games: Vec<Summary>| {
            games.retain(counts);
            sort_by_start(&mut games);
            games
        };
        out.summarise(solves, |(): &mut (), solves, _, out| {
            out.update(|results| results.sessions.read(solves.unwrap_or_default()));
        });
    }
    let (id, size) = (scene.record.id, scene.record.puzzle.size());
    out.update(move |results| {
        (results.sessions.counts, results.sessions.on_show) = (Some(counts), Some(id));
        results
            .sessions
            .choose((size, results.progress.speed_session));
    });
}

pub(super) fn note_splits(record: &Record, out: &mut Output) {
    let splits = split_times(record).map(|times| (record.puzzle.size(), times));
    out.update(|results| results.sessions.splits = splits);
}

/// The milliseconds that each stage of a finished game took.
fn split_times(record: &Record) -> Option<Vec<(Stage, u64)>> {
    let solve = record.solve()?;
    let (times, mut began) = (solve.slide_times()?, 0);
    let time = |(stage, count): (Stage, usize)| {
        let ended = count.checked_sub(1).map_or(0, |last| times[last]);
        (stage, ended - std::mem::replace(&mut began, ended))
    };
    Some(
        splits(solve.game(), method_played(solve.game()))
            .into_iter()
            .map(time)
            .collect(),
    )
}

/// `began_ms` is the window's own time at the first move.
pub(crate) fn stopwatch_view(scene: &Scene<'_>, began_ms: i64) -> Option<StopwatchView> {
    let (context, game) = (scene.context, scene.summary());
    let sessions = &context.results.sessions;
    let session = sessions.latest().filter(|_| scene.rules.stopwatch)?;
    let splits = sessions
        .splits
        .iter()
        .filter(|(size, _)| *size == game.size)
        .flat_map(|(_, times)| times);
    let split = |&(stage, ms): &(Stage, u64)| {
        (
            context.say(names::square(stage)),
            context.say(Message::decimal(ms as f64 / 1e3)),
            ms,
        )
    };
    let solves = session.solves.iter().enumerate().rev().take(SOLVES_LISTED);
    Some(StopwatchView {
        began_ms: scene.record.is_under_way().then_some(began_ms),
        time: context.say(solve_time(game.played_ms)),
        pace: context.say(pace(&game)),
        session: SessionView {
            figures: figures(session, context),
            splits: splits.map(split).collect(),
            solves: solves
                .map(|(index, game)| line(index + 1, game, session, context))
                .collect(),
        },
    })
}

fn figures(session: &Session, context: Context<'_>) -> Vec<[String; 3]> {
    let single = session
        .best
        .map_or(m::NO_FIGURE.into(), |(ms, _)| solve_time(ms));
    let average = |average: &Average| {
        let latest = match average.latest {
            Latest::TooManyAbandoned => m::UNFINISHED_SOLVE.into(),
            _ => names::latest(*average, solve_time),
        };
        let best = average.best.map(|ms| {
            m::BestOfSession {
                time: solve_time(ms),
            }
            .into()
        });
        [
            m::AverageOf { count: average.of }.into(),
            latest,
            best.unwrap_or(Message::text("")),
        ]
    };
    let all = [[m::BEST.into(), single, Message::text("")]]
        .into_iter()
        .chain(session.averages.iter().map(average));
    all.map(|parts| parts.map(|part| context.say(part)))
        .collect()
}

fn line(
    number: usize,
    game: &Summary,
    session: &Session,
    context: Context<'_>,
) -> ([String; 4], Option<Action>) {
    let time = match (game.finished, solve_time(game.played_ms)) {
        (Some(_), time) if session.is_best(game) => m::TimeIsBest { time }.into(),
        (Some(_), time) => time,
        (None, _) => m::UNFINISHED_SOLVE.into(),
    };
    let parts = [
        number.into(),
        time,
        moves(game),
        rate(game).unwrap_or(Message::text("")),
    ];
    (
        parts.map(|part| context.say(part)),
        game.finished.map(|_| Action::Open(Screen::Review(game.id))),
    )
}

/// The session that the solve on show counts in.
fn own_session<'a>(scene: &Scene<'a>) -> Option<&'a Session> {
    let latest = scene.context.results.sessions.latest();
    latest.filter(|_| scene.standing().is_clean())
}

pub(super) fn praise(scene: &Scene<'_>) -> Option<Message> {
    let is_best = own_session(scene)?.is_best(&scene.summary());
    is_best.then(|| m::NEW_BEST.into())
}

/// What follows a solve's time.
pub(super) fn aloud(scene: &Scene<'_>) -> Vec<Message> {
    let mut parts = vec![pace(&scene.summary())];
    parts.extend(praise(scene));
    if let Some(session) = own_session(scene) {
        let known = session
            .averages
            .iter()
            .filter(|average| matches!(average.latest, Latest::Time(_)));
        parts.extend(known.map(|average| {
            let label = m::AverageOf { count: average.of }.into();
            m::LabelAndValue {
                label,
                value: names::latest(*average, solve_time),
            }
            .into()
        }));
    }
    parts
}

fn moves(game: &Summary) -> Message {
    m::Moves {
        moves: game.moves as usize,
    }
    .into()
}

fn rate(game: &Summary) -> Option<Message> {
    let rate = || Message::decimal(f64::from(game.moves) * 1e3 / game.played_ms as f64);
    (game.played_ms > 0).then(|| m::ASecond { rate: rate() }.into())
}

/// With whatever keeps it out of the session.
fn pace(game: &Summary) -> Message {
    let standing = Standing::of(game);
    let help = standing.help.facts().into_iter().map(Message::from);
    let no_record = if standing.retry || standing.replay {
        m::RETRY_NO_RECORD
    } else {
        m::HELP_NO_RECORD
    };
    let no_record = (!standing.is_clean()).then(|| no_record.into());
    Message::series(
        [moves(game)]
            .into_iter()
            .chain(rate(game))
            .chain(help)
            .chain(no_record),
    )
}
