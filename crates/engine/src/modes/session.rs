//! What stands beside the board, and is said of a solve, in a mode that is timed by the stopwatch.

use fifteen_core::Game;
use fifteen_messages::{Message, m};
use fifteen_tutor::{Method, Stage, splits};
use serde::{Deserialize, Serialize};

use super::run::{MOST_SPLITS_TOLD, split_name};
use super::scene::Scene;
use crate::actions::{Action, Screen};
use crate::effects::{Change, Effect, Task};
use crate::model::{Average, Event, Latest, Record, SessionId, Summary};
use crate::output::Output;

use crate::results::{Context, Series, Session, Standing, solves_among};
use crate::voice::names::{self, solve_time};

/// The session's page has the rest.
const SOLVES_LISTED: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StopwatchView {
    /// While a solve is under way, the window's own time at its first move.
    pub began_ms: Option<i64>,
    /// Otherwise, its time.
    pub time: String,
    /// The moves, the pushes, and the moves a second.
    pub pace: String,
    /// Whether it is of several boards, whose splits then come first.
    pub is_run: bool,
    pub session: SessionView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SessionView {
    /// Each with its name, its value and its best.
    pub figures: Vec<[String; 3]>,
    /// What the player has called it. It may be empty.
    pub name: String,
    /// Over the splits.
    pub heading: String,
    /// Of the last solve's stages, or of a run's latest boards: each one's name, its time, and that in milliseconds.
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

/// Keeps the results on the session of the game on show.
pub(super) fn follow(scene: &Scene<'_>, event: Event, out: &mut Output) {
    if scene.context.results.sessions.on_show.is_none() {
        out.summarise(
            |games| solves_among(games, None),
            |(): &mut (), solves, _, out| {
                out.update(|results| {
                    results
                        .sessions
                        .read(solves.unwrap_or_default(), &results.progress)
                });
            },
        );
    }
    let (id, size) = (scene.record.id, scene.record.size());
    let own = scene.record.session.filter(|_| scene.record.is_under_way());
    out.update(move |results| {
        let session = own.unwrap_or(results.progress.open_session());
        results.sessions.on_show = Some(id);
        results.sessions.choose(
            Series {
                event,
                size,
                session,
            },
            &results.progress,
        );
    });
}

pub(super) fn begin(Context { results, now, .. }: Context<'_>, out: &mut Output) {
    let mut progress = results.progress.clone();
    progress
        .sessions
        .reopen(SessionId::begun_at(now.utc()), now.utc());
    out.save(Change::Progress(progress));
    out.tell(m::SESSION_BEGUN);
}

pub(super) fn export(context: Context<'_>, out: &mut Output) {
    let session = context.results.sessions.latest();
    let Some(session) = session.filter(|session| !session.solves.is_empty()) else {
        return out.refuse(m::SESSION_EMPTY);
    };
    out.effect(Effect::Background(Task::SaveSession {
        file_name: format!(
            "daily-fifteen-{}-{}.csv",
            session.of.size,
            context.now.today()
        ),
        games: session.solves.iter().map(|game| game.id).collect(),
        system: context.platform.preferences,
    }));
}

pub(super) fn note_splits(scene: &Scene<'_>, out: &mut Output) {
    let times = Some(scene.record)
        .filter(|_| scene.boards.len() == 1)
        .and_then(split_times);
    let splits = times.map(|times| (scene.record.size(), times));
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
    let (heading, splits) = match scene.place() {
        Some(place) => {
            let all = scene.record.splits();
            let solved = scene.record.earlier.len() + usize::from(scene.is_won());
            let latest = solved.saturating_sub(MOST_SPLITS_TOLD)..solved;
            (
                place,
                Vec::from_iter(latest.map(|at| (split_name(&all, at), all[at].ms))),
            )
        }
        None => {
            let stages = sessions
                .splits
                .iter()
                .filter(|(size, _)| *size == game.size)
                .flat_map(|(_, times)| times);
            let stages = Vec::from_iter(stages.map(|&(stage, ms)| (names::square(stage), ms)));
            (
                if stages.is_empty() {
                    Message::text("")
                } else {
                    m::LAST_SOLVE.into()
                },
                stages,
            )
        }
    };
    let split = |(name, ms): (Message, u64)| {
        (
            context.say(name),
            context.say(Message::decimal(ms as f64 / 1e3)),
            ms,
        )
    };
    let solves = session.solves.iter().enumerate().rev().take(SOLVES_LISTED);
    Some(StopwatchView {
        began_ms: scene.record.is_under_way().then_some(began_ms),
        time: context.say(solve_time(game.played_ms)),
        pace: context.say(pace(&game)),
        is_run: scene.boards.len() > 1,
        session: SessionView {
            figures: figures(session, context),
            name: context
                .results
                .progress
                .sessions
                .name(session.of.session)
                .unwrap_or_default(),
            heading: context.say(heading),
            splits: splits.into_iter().map(split).collect(),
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
    let parts = [
        number.into(),
        solve_result(game, session),
        moves(game),
        rate(game).unwrap_or(Message::text("")),
    ];
    (
        parts.map(|part| context.say(part)),
        game.finished.map(|_| Action::Open(Screen::Review(game.id))),
    )
}

/// Its time, or that it has none.
pub(crate) fn solve_result(game: &Summary, session: &Session) -> Message {
    match (game.finished, solve_time(game.played_ms)) {
        (Some(_), time) if session.is_best(game) => m::TimeIsBest { time }.into(),
        (Some(_), time) => time,
        (None, _) => m::UNFINISHED_SOLVE.into(),
    }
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

/// As tiles, and as pushes where those are known.
fn moves(game: &Summary) -> Message {
    let pushes = (game.pushes > 0).then(|| {
        m::Pushes {
            count: game.pushes as usize,
        }
        .into()
    });
    Message::series([names::moves(game.moves)].into_iter().chain(pushes))
}

fn rate(game: &Summary) -> Option<Message> {
    names::rate(game.moves, game.played_ms).map(|rate| m::ASecond { rate }.into())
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
