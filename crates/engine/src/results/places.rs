//! How the player and their friends stand against each other: on a day, over a week, and over all days.

use std::cmp::{Ordering, Reverse};

use chrono::NaiveDate;
use fifteen_core::{Dated, Help, Score, ShareFact};

use super::known::Results;
use super::standing::Standing;
use crate::model::{Entry, Summary, Who};

/// Someone's finish of a daily or an extra.
#[derive(Clone)]
pub(crate) struct Finish<'a> {
    pub(crate) who: Who,
    pub(crate) date: NaiveDate,
    pub(crate) count: u32,
    /// Its time, where that is what it is judged by.
    pub(crate) ms: Option<u64>,
    help: Help,
    pub(crate) replay: bool,
    /// `None` for a game of the player's own.
    pub(crate) entry: Option<&'a Entry>,
}

/// One person's days.
pub(crate) struct Tally {
    pub(crate) who: Who,
    pub(crate) unaided: usize,
    pub(crate) solved: usize,
    pub(crate) moves: u64,
    /// `None` while a par is not known.
    pub(crate) stars: Option<usize>,
}

impl<'a> Finish<'a> {
    fn own(date: NaiveDate, game: &Summary) -> Self {
        let Standing { help, replay, .. } = Standing::of(game);
        Self {
            who: Who::You,
            date,
            count: game.moves,
            ms: game.origin.is_raced().then_some(game.played_ms),
            help,
            replay,
            entry: None,
        }
    }

    fn sent(date: NaiveDate, who: Who, entry: &'a Entry) -> Self {
        let score = &entry.score;
        Self {
            who,
            date,
            count: score.count(),
            ms: score.time().map(|time| time.as_millis() as u64),
            help: score.help(),
            replay: score.is_replay(),
            entry: Some(entry),
        }
    }

    /// The least is the best: unaided, then with help or as a replay, then with the solution shown, and in each by time or count.
    pub(crate) fn rank(&self) -> (bool, bool, u64) {
        (
            self.help.solution,
            !self.help.is_none() || self.replay,
            self.ms.unwrap_or(self.count.into()),
        )
    }

    pub(crate) const fn is_solved(&self) -> bool {
        !self.help.solution
    }

    pub(crate) fn facts(&self) -> Vec<ShareFact> {
        let mut facts = self.help.facts();
        facts.extend(self.replay.then_some(ShareFact::Replay));
        facts
    }

    pub(crate) fn stars(&self, results: &Results) -> Option<usize> {
        Some(Standing::stars_of_daily(
            self.count,
            self.help,
            results.par(self.date)?,
        ))
    }
}

impl Tally {
    /// The least is the best.
    pub(crate) const fn rank(&self) -> (Reverse<usize>, Reverse<usize>, u64) {
        (Reverse(self.unaided), Reverse(self.solved), self.moves)
    }
}

/// Whether a link tells of this game's count and standing.
pub(crate) fn is_like(score: &Score, game: &Summary) -> bool {
    let standing = Standing::of(game);
    game.finished.is_some()
        && score
            .time()
            .is_none_or(|time| time.as_millis() == game.played_ms.into())
        && (score.count(), score.help(), score.is_replay())
            == (
                game.moves,
                standing.help,
                standing.replay || standing.practice,
            )
}

/// Whether two links can be of one finish, though they are cut into other stages or into none.
pub(crate) fn is_same_finish(one: &Score, other: &Score) -> bool {
    let facts = |it: &Score| {
        (
            it.count(),
            it.time(),
            it.help(),
            it.is_replay(),
            it.is_overtime(),
        )
    };
    let stages = one.stages().zip(other.stages());
    facts(one) == facts(other)
        && stages.is_none_or(|(one, other)| one.0 != other.0 || one.1 == other.1)
}

impl Results {
    /// Every different finish that is known of a day, the player's own result first.
    pub(crate) fn finishes(&self, puzzle: Dated) -> Vec<Finish<'_>> {
        let (friends, day, date) = (self.friends(), self.at(puzzle), puzzle.date());
        let mut finishes = Vec::from_iter(day.result().map(|game| Finish::own(date, game)));
        for entry in friends.on(puzzle) {
            let is_same = |other: &Entry| is_same_finish(&entry.score, &other.score);
            let who = friends.owner(entry);
            // It was sent again once its sender had given a name.
            let has_a_signed_copy = entry.score.name().is_none()
                && friends
                    .on(puzzle)
                    .iter()
                    .any(|other| other.score.name().is_some() && is_same(other));
            let is_known = match who {
                Who::Removed(_) => true,
                Who::You if day.attempts.iter().any(|game| is_like(&entry.score, game)) => true,
                Who::Unnamed(_) | Who::Friend(_) if has_a_signed_copy => true,
                Who::Unnamed(_) => false,
                Who::You | Who::Friend(_) => finishes
                    .iter()
                    .any(|other| other.who == who && other.entry.is_some_and(is_same)),
            };
            if !is_known {
                finishes.push(Finish::sent(date, who, entry));
            }
        }
        finishes
    }

    /// One finish for each person, the best first. Of someone's several, a replay gives way, as the player's own does.
    pub(crate) fn day_table(&self, puzzle: impl Into<Dated>) -> Vec<Finish<'_>> {
        let mut table: Vec<Finish<'_>> = Vec::new();
        let claim = |it: &Finish<'_>| (it.entry.is_some(), it.help.solution, it.replay, it.rank());
        for finish in self.finishes(puzzle.into()) {
            if let Some(at) = table.iter().position(|other| other.who == finish.who) {
                if claim(&table[at]) <= claim(&finish) {
                    continue;
                }
                table.remove(at);
            }
            table.insert(
                table.partition_point(|other| other.rank() <= finish.rank()),
                finish,
            );
        }
        table
    }

    /// Everyone with a name who has a finish on these days, the best first.
    pub(crate) fn week_table(&self, dates: &[NaiveDate]) -> Vec<Tally> {
        let mut table: Vec<Tally> = Vec::new();
        for finish in dates.iter().flat_map(|date| self.day_table(*date)) {
            let known = table.iter().position(|tally| tally.who == finish.who);
            let mut tally = known.map_or(
                Tally {
                    who: finish.who.clone(),
                    unaided: 0,
                    solved: 0,
                    moves: 0,
                    stars: Some(0),
                },
                |at| table.remove(at),
            );
            if finish.is_solved() {
                tally.unaided += usize::from(finish.facts().is_empty());
                tally.solved += 1;
                tally.moves += u64::from(finish.count);
                tally.stars = tally
                    .stars
                    .zip(finish.stars(self))
                    .map(|(sum, more)| sum + more);
            }
            if !matches!(tally.who, Who::Unnamed(_)) {
                table.insert(
                    table.partition_point(|other| other.rank() <= tally.rank()),
                    tally,
                );
            }
        }
        table
    }

    /// Each day of someone's, the latest first: their finish, and the player's if there is one.
    pub(crate) fn days_with(&self, who: &Who) -> Vec<(Finish<'_>, Option<Finish<'_>>)> {
        let day = |date| {
            let table = self.day_table(date);
            let of = |who: &Who| table.iter().find(|it| it.who == *who).cloned();
            Some((of(who)?, of(&Who::You)))
        };
        self.friends().dates().rev().filter_map(day).collect()
    }
}

/// How many of these days the player won, lost and tied.
pub(crate) fn record_against(days: &[(Finish<'_>, Option<Finish<'_>>)]) -> [usize; 3] {
    let outcomes = days
        .iter()
        .filter_map(|(theirs, ours)| Some(ours.as_ref()?.rank().cmp(&theirs.rank())));
    [Ordering::Less, Ordering::Greater, Ordering::Equal]
        .map(|wanted| outcomes.clone().filter(|it| *it == wanted).count())
}
