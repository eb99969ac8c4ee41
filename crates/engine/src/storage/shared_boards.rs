//! After a merge, a finish answers for what shows that it was not earned: its solution, or an unaided
//! finish, that another device had before it ended. No other attempt takes anything from it.

use std::collections::{BTreeMap, BTreeSet};

use super::merge::Merge;
use crate::effects::Change;
use crate::model::{GameId, Origin, PutInOrder, Record, Seen, Summary, board_sum};

impl Merge {
    /// Of these stored games, those at a board where the merge writes a game.
    pub(super) fn met_at_a_board(&self, ours: &[Summary]) -> Vec<GameId> {
        let boards = sums(self.written());
        ours.iter()
            .filter(|game| game.board.is_some_and(|sum| boards.contains(&sum)))
            .map(|game| game.id)
            .collect()
    }

    /// Judges anew each finish at the boards of these stored games.
    pub(super) fn answer_for_each_other(&mut self, met: Vec<Record>) {
        let (sums, mut games) = (sums(met.iter()), BTreeMap::new());
        games.extend(met.iter().map(|game| (game.id, game)));
        for change in &self.changes {
            match change {
                Change::Game(game) if sums.contains(&board_sum(&game.puzzle)) => {
                    _ = games.insert(game.id, game)
                }
                Change::Forget(id) => _ = games.remove(id),
                _ => {}
            }
        }
        let mut games = Vec::from_iter(games.into_values());
        games.order_by(|game| board_sum(&game.puzzle));
        let boards = games.chunk_by(|a, b| board_sum(&a.puzzle) == board_sum(&b.puzzle));
        // A later change to a game takes the place of an earlier one.
        let changed = Vec::from_iter(boards.flat_map(judged).map(Change::from));
        self.changes.extend(changed);
    }

    pub(super) fn written(&self) -> impl Iterator<Item = &Record> {
        self.changes.iter().filter_map(|change| match change {
            Change::Game(game) => Some(&**game),
            _ => None,
        })
    }
}

/// To collect a set would sort it, and bring another copy of the sort into the site.
fn sums<'a>(games: impl Iterator<Item = &'a Record>) -> BTreeSet<u32> {
    let mut sums = BTreeSet::new();
    sums.extend(games.map(|game| board_sum(&game.puzzle)));
    sums
}

/// The finishes that change. A small board can have thousands, so each meets only what was seen in its own time.
fn judged(games: &[&Record]) -> Vec<Record> {
    let shown = games
        .iter()
        .filter(|game| game.help.solution)
        .map(|game| (game.helped, game));
    let solved = games
        .iter()
        .filter(|game| game.help.is_none())
        .map(|game| (game.finished, game));
    let mut seen: Vec<_> = shown.chain(solved).filter(|(at, _)| at.is_some()).collect();
    seen.order_by(|(at, _)| *at);
    let judge = |&game: &&Record| {
        let since_dealt = &seen[seen.partition_point(|(at, _)| *at < game.dealt)..];
        let mut judged = game.clone();
        for &(at, other) in since_dealt.iter().take_while(|(at, _)| *at < game.finished) {
            if other.puzzle != game.puzzle || other.id == game.id {
                continue;
            }
            judged.replay |= other.help.is_none();
            if other.help.solution && !judged.help.solution {
                judged.take_help(Seen::Solution.into(), at);
            }
        }
        (judged != *game).then_some(judged)
    };
    games
        .iter()
        .filter(|game| knows_its_deal(game))
        .filter_map(judge)
        .collect()
}

/// Formats 1 and 2 do not say when a random board was dealt, so nothing is known to have come since.
/// A pasted scramble, which is no first attempt, was never dealt.
const fn knows_its_deal(game: &Record) -> bool {
    let is_random = matches!(
        game.origin,
        Origin::Free | Origin::Picture { .. } | Origin::Speed(_)
    );
    game.dealt.is_some() || !is_random || game.attempt > 1
}
