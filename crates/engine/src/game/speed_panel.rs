//! What stands beside the board in Speed.

use fifteen_core::Game;
use fifteen_messages::{Message, m};
use fifteen_tutor::{Method, Stage, splits};
use serde::{Deserialize, Serialize};

use super::games::Games;
use super::on_show::OnShow;
use crate::model::{Average, GameId, Latest, Record, Summary};
use crate::results::{Context, Session};
use crate::voice::names::{self, solve_time};

/// Finished games has the rest.
const SOLVES_LISTED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpeedView {
    /// While a solve is under way, the window's own time at its first move.
    pub began_ms: Option<i64>,
    /// Otherwise, its time.
    pub time: String,
    /// The moves, and the moves a second.
    pub pace: String,
    pub session: SessionView,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionView {
    /// Each with its name, its value and its best.
    pub figures: Vec<[String; 3]>,
    /// Of the last solve: each stage's name, its time, and that in milliseconds.
    pub splits: Vec<(String, String, u64)>,
    /// The latest first: each one's number, time, moves and pace. One that was finished can be reviewed.
    pub solves: Vec<([String; 4], Option<GameId>)>,
}

/// The method that a solve went by. Cut by the other, more of its stages would take no move.
pub(crate) fn method_played(game: &Game) -> Method {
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

/// The milliseconds that each stage of a finished game took.
pub(super) fn split_times(record: &Record) -> Option<Vec<(Stage, u64)>> {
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

impl Games {
    pub(crate) fn speed_view(&self, context: Context<'_>) -> Option<SpeedView> {
        let session = context
            .results
            .sessions
            .latest()
            .filter(|_| self.is_in_speed())?;
        let game = Summary::from(self.on_show.attempt().record());
        let or_none = |ms: Option<u64>| ms.map_or(m::NO_FIGURE.into(), solve_time);
        let best = [
            m::BEST.into(),
            or_none(session.best.map(|(ms, _)| ms)),
            Message::text(""),
        ];
        let average = |average: &Average| {
            let latest = match average.latest {
                Latest::TooManyAbandoned => m::UNFINISHED_SOLVE.into(),
                _ => names::latest(*average, solve_time),
            };
            let best = average.best.map_or(Message::text(""), |ms| {
                m::BestOfSession {
                    time: solve_time(ms),
                }
                .into()
            });
            [m::AverageOf { count: average.of }.into(), latest, best]
        };
        let solve = |(index, game): (usize, &Summary)| {
            let time = match game.finished {
                Some(_) if session.is_best(game) => m::TimeIsBest {
                    time: solve_time(game.played_ms),
                }
                .into(),
                Some(_) => solve_time(game.played_ms),
                None => m::UNFINISHED_SOLVE.into(),
            };
            let parts = [
                (index + 1).into(),
                time,
                m::Moves {
                    moves: game.moves as usize,
                }
                .into(),
                rate(game).unwrap_or(Message::text("")),
            ];
            (
                parts.map(|part| context.say(part)),
                game.finished.map(|_| game.id),
            )
        };
        let split = |&(stage, ms): &(Stage, u64)| {
            (
                context.say(stage),
                context.say(Message::decimal(ms as f64 / 1e3)),
                ms,
            )
        };
        Some(SpeedView {
            began_ms: self
                .on_show
                .attempt()
                .is_under_way()
                .then_some(self.stopwatch.began_ms()),
            time: context.say(solve_time(game.played_ms)),
            pace: context.say(pace(&game)),
            session: SessionView {
                figures: [best]
                    .into_iter()
                    .chain(session.averages.iter().map(average))
                    .map(|parts| parts.map(|part| context.say(part)))
                    .collect(),
                splits: self.splits.iter().map(split).collect(),
                solves: session
                    .solves
                    .iter()
                    .enumerate()
                    .rev()
                    .take(SOLVES_LISTED)
                    .map(solve)
                    .collect(),
            },
        })
    }
}

impl OnShow {
    pub(super) fn solve_aloud(&self, context: Context<'_>) -> Message {
        let game = Summary::from(self.attempt.record());
        let mut parts = vec![
            m::SolvedInSeconds {
                time: Message::decimal(game.played_ms as f64 / 1e3),
            }
            .into(),
            pace(&game),
        ];
        if let Some(session) = context
            .results
            .sessions
            .latest()
            .filter(|_| game.attempt == 1)
        {
            parts.extend(session.is_best(&game).then(|| m::NEW_BEST.into()));
            let known = session
                .averages
                .iter()
                .filter(|average| matches!(average.latest, Latest::Time(_)));
            parts.extend(known.map(|average| {
                m::LabelAndValue {
                    label: m::AverageOf { count: average.of }.into(),
                    value: names::latest(*average, solve_time),
                }
                .into()
            }));
        }
        parts.push(m::GO_ON_ADVICE.into());
        Message::sentences(parts)
    }
}

impl Session {
    fn is_best(&self, game: &Summary) -> bool {
        self.best.is_some_and(|(_, id)| id == game.id)
    }
}

fn rate(game: &Summary) -> Option<Message> {
    let rate = || Message::decimal(f64::from(game.moves) * 1e3 / game.played_ms as f64);
    (game.played_ms > 0).then(|| m::ASecond { rate: rate() }.into())
}

fn pace(game: &Summary) -> Message {
    let retry = (game.attempt > 1).then(|| m::RETRY_NO_RECORD.into());
    Message::series(
        [
            Some(
                m::Moves {
                    moves: game.moves as usize,
                }
                .into(),
            ),
            rate(game),
            retry,
        ]
        .into_iter()
        .flatten(),
    )
}
