//! Records and averages, for each size and goal, among the games of the modes that keep them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use fifteen_core::{NamedGoal, Size};

use super::standing::Standing;
use crate::model::{Average, Best, GameId, Latest, PutInOrder, Records, Summary};

/// The speed-solvers' averages.
const AVERAGES: [usize; 2] = [5, 12];

/// An attempt's time. An abandoned one sorts after every solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Time {
    Solved(u64),
    Abandoned,
}

impl Time {
    fn of(game: &Summary) -> Self {
        game.finished
            .map_or(Self::Abandoned, |_| Self::Solved(game.played_ms))
    }

    fn ms(self) -> Option<u64> {
        match self {
            Self::Solved(ms) => Some(ms),
            Self::Abandoned => None,
        }
    }
}

/// Whether a game is clean, and has ended.
pub(crate) fn may_count(game: &Summary) -> bool {
    Standing::of(game).is_clean() && game.started.is_some() && game.has_ended()
}

pub(crate) fn sort_by_start(games: &mut [Summary]) {
    games.order_by(|game| {
        (
            game.started,
            game.finished.is_none(),
            game.finished,
            game.id,
        )
    });
}

/// The attempts that count, in the order in which they were begun.
fn counting(mut games: Vec<Summary>) -> Vec<((Size, NamedGoal), Vec<Summary>)> {
    games.retain(may_count);
    // Two devices can each hold a first attempt at one board. Only a solve shows that a later one was a replay.
    games.order_by(|game| {
        (
            game.finished.is_none(),
            game.finished,
            game.started,
            game.id,
        )
    });
    let mut boards = BTreeSet::new();
    games.retain(|game| boards.insert(game.origin.date().ok_or(game.id.lineage())));
    sort_by_start(&mut games);
    let mut tables: Vec<(_, Vec<Summary>)> = Vec::new();
    for game in games {
        if let Some(goal) = game.goal_name {
            match tables.binary_search_by_key(&(game.size, goal), |(key, _)| *key) {
                Ok(at) => tables[at].1.push(game),
                Err(at) => tables.insert(at, ((game.size, goal), vec![game])),
            }
        }
    }
    tables
}

/// For each run of so many attempts in a row, the mean without the best and the worst twentieth, each
/// rounded up. With more abandoned than that, there is none.
pub(crate) fn averages(of: usize, attempts: &[Summary]) -> Vec<Option<u64>> {
    let (mut sorted, mut all, trimmed) = (Vec::with_capacity(of), Vec::new(), of.div_ceil(20));
    for (at, time) in attempts.iter().map(Time::of).enumerate() {
        sorted.insert(sorted.partition_point(|other| *other < time), time);
        if sorted.len() == of {
            let kept = &sorted[trimmed..of - trimmed];
            let (total, count) = (
                kept.iter().map(|time| time.ms()).sum::<Option<u64>>(),
                kept.len() as u64,
            );
            all.push(total.map(|total| (total + count / 2) / count));
            let oldest = Time::of(&attempts[at + 1 - of]);
            sorted.remove(sorted.partition_point(|other| *other < oldest));
        }
    }
    all
}

/// The latest and the best average of so many attempts in a row.
pub(super) fn average_of(of: usize, attempts: &[Summary]) -> Average {
    let all = averages(of, attempts);
    let latest = match all.last() {
        None => Latest::ToGo(of - attempts.len()),
        Some(average) => average.map_or(Latest::TooManyAbandoned, Latest::Time),
    };
    Average {
        of,
        latest,
        best: all.into_iter().flatten().min(),
    }
}

/// The figures in which a record can be set. In each, less is better.
struct Bests {
    time: Option<u64>,
    moves: Option<u64>,
    averages: [Option<u64>; 2],
}

impl Bests {
    fn of(attempts: &[Summary]) -> Self {
        let timed = timed(attempts);
        Self {
            time: solves(&timed).map(|game| game.played_ms).min(),
            moves: solves(attempts).map(|game| game.moves.into()).min(),
            averages: AVERAGES.map(|count| average_of(count, &timed).best),
        }
    }

    fn named(&self) -> [(Best, Option<u64>); 4] {
        let average = |at: usize| (Best::AverageOf(AVERAGES[at]), self.averages[at]);
        [
            (Best::Time, self.time),
            (Best::Moves, self.moves),
            average(0),
            average(1),
        ]
    }
}

/// A solve that took no time was not timed, and takes no part in any figure of time. One that
/// missed its deadline was lost, and so is as good as abandoned.
fn timed(attempts: &[Summary]) -> Vec<Summary> {
    let is_timed = |game: &&Summary| Time::of(game) != Time::Solved(0);
    let in_time = |game: &Summary| Summary {
        finished: game.finished.filter(|_| !Standing::of(game).overtime),
        ..*game
    };
    attempts.iter().filter(is_timed).map(in_time).collect()
}

fn solves(attempts: &[Summary]) -> impl Iterator<Item = &Summary> {
    attempts.iter().filter(|game| game.finished.is_some())
}

/// The most played first.
pub fn tables(games: Vec<Summary>) -> Vec<Records> {
    let mut tables = counting(games);
    tables.order_by(|(_, attempts)| Reverse(attempts.len()));
    tables
        .iter()
        .map(|&((size, goal), ref attempts)| table(size, goal, attempts))
        .collect()
}

fn table(size: Size, goal: NamedGoal, attempts: &[Summary]) -> Records {
    let (bests, timed) = (Bests::of(attempts), timed(attempts));
    let moves: f64 = solves(&timed).map(|game| f64::from(game.moves)).sum();
    let seconds: f64 = solves(&timed)
        .map(|game| game.played_ms as f64 / 1000.0)
        .sum();
    let averages = AVERAGES.map(|of| average_of(of, &timed));
    Records {
        size,
        goal,
        attempts: attempts.len(),
        solved: solves(attempts).count(),
        best_time: bests.time,
        fewest_moves: bests.moves,
        moves_a_second: (seconds > 0.0).then(|| moves / seconds),
        averages,
    }
}

/// The records that a game broke. A first figure of its kind breaks none.
pub fn broken_by(id: GameId, games: Vec<Summary>) -> Vec<Best> {
    let mut attempts = counting(games)
        .into_iter()
        .map(|(_, attempts)| attempts)
        .find(|attempts| attempts.iter().any(|game| game.id == id))
        .unwrap_or_default();
    let with = Bests::of(&attempts);
    attempts.retain(|game| game.id != id);
    let without = Bests::of(&attempts);
    (with.named().into_iter().zip(without.named()))
        .filter_map(|((best, new), (_, old))| (new? < old?).then_some(best))
        .collect()
}
