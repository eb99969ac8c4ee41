//! Has ready every text that can be sent from the screen. WebKit lets a page reach the clipboard or
//! the share sheet only during the press, so nothing can be read or sought after it.

use fifteen_core::Puzzle;

use super::on_show::OnShow;
use super::share_text::{challenges, result};
use crate::effects::job::{Job, Lane, Way};
use crate::effects::{Effect, Output, Purpose, Query, Sendable};
use crate::model::{Attempt, GameId, Par, Record, Slot, Summary};
use crate::results::{Context, Results};

/// How long the par that a stored game lacks is sought.
const PAR_LIMIT_MS: u64 = 2_000;

#[derive(Debug, Default)]
pub(super) struct Sharing {
    stored: Vec<StoredGame>,
    /// The boards whose pars were last sought.
    sought: Vec<Puzzle>,
}

#[derive(Debug)]
struct StoredGame {
    query: Query,
    is_read: bool,
    /// The game that was asked for if it is finished, and otherwise its board's result.
    finish: Option<Attempt>,
}

impl Sharing {
    /// Reads the stored games that are wanted, and lets the others go.
    pub(super) fn prepare(
        &mut self,
        listed: &[GameId],
        on_show: &OnShow,
        results: &Results,
        out: &mut Output,
    ) {
        let listed = listed.iter().copied().map(Query::Game);
        let wanted = Vec::from_iter(listed.chain(earlier_result(on_show, results)));
        self.stored.retain(|game| wanted.contains(&game.query));
        for query in wanted {
            if self.stored.iter().all(|game| game.query != query) {
                self.stored.push(StoredGame {
                    query,
                    is_read: false,
                    finish: None,
                });
                out.effect(Effect::Load(query, Purpose::Share));
            }
        }
        if self.stored.iter().all(|game| game.is_read) {
            self.seek_pars(on_show, out);
        }
    }

    pub(super) fn loaded(&mut self, query: Query, attempts: &[Record]) {
        let finishes = attempts.iter().filter(|game| game.finished.is_some());
        let finish = finishes.min_by_key(|game| {
            (
                query != Query::Game(game.id),
                Summary::from(*game).precedence(),
            )
        });
        if let Some(game) = self.stored.iter_mut().find(|game| game.query == query) {
            game.is_read = true;
            game.finish = finish.and_then(|record| Attempt::resume(record.clone()).ok());
        }
    }

    /// The board on show has a search of its own, and so have the dailies in a list.
    fn seek_pars(&mut self, on_show: &OnShow, out: &mut Output) {
        let finishes = self.stored.iter().rev().flat_map(|game| &game.finish);
        let puzzles: Vec<Puzzle> = finishes
            .filter(|game| {
                lacks_par(game) && game.game().start() != on_show.attempt().game().start()
            })
            .map(|game| game.game().start().clone())
            .collect();
        if puzzles.is_empty() {
            if !std::mem::take(&mut self.sought).is_empty() {
                out.cancel(Lane::Share);
            }
        } else if puzzles.iter().any(|puzzle| !self.sought.contains(puzzle)) {
            self.sought.clone_from(&puzzles);
            out.start(
                Lane::Share,
                Job::Solve {
                    puzzles,
                    limit_ms: PAR_LIMIT_MS,
                },
            );
        }
    }

    pub(super) fn found(&mut self, way: &Way, out: &mut Output) {
        for game in self.stored.iter_mut().flat_map(|game| &mut game.finish) {
            if way.last && lacks_par(game) && *game.game().start() == way.puzzle {
                game.keep_par(Par {
                    moves: way.moves.len().min(game.game().count()),
                    proved: way.shortest,
                });
                out.save_game(game);
            }
        }
    }

    pub(super) fn texts(&self, on_show: &OnShow, context: Context<'_>) -> Vec<(Sendable, String)> {
        let (open, results) = (on_show.attempt(), context.results);
        let line = |game: &Attempt| {
            let is_on_show = game.game().start() == open.game().start();
            let known = results.with_par(&game.record().into()).par;
            result(
                game,
                known.or(on_show.par(results).filter(|_| is_on_show)),
                context,
            )
        };
        let finish = |query| {
            self.stored
                .iter()
                .find(|game| game.query == query)?
                .finish
                .as_ref()
        };
        let own = match earlier_result(on_show, results).and_then(finish) {
            Some(earlier) => line(earlier),
            None => result(open, on_show.par(results), context),
        };
        let mut texts = vec![(Sendable::Result, own)];
        texts.extend(challenges(open.record(), context));
        if open.slot() == Slot::Speed {
            texts.push((Sendable::Scramble, open.record().puzzle.board().to_string()));
        }
        for game in self.stored.iter().flat_map(|game| &game.finish) {
            texts.push((Sendable::ResultOf(game.id()), line(game)));
            texts.extend(challenges(game.record(), context));
        }
        texts
    }
}

/// A board that has been solved and restarted is not "in progress": its result is shared.
fn earlier_result(on_show: &OnShow, results: &Results) -> Option<Query> {
    let record = on_show.attempt().record();
    match record.date {
        _ if record.finished.is_some() => None,
        Some(date) => results.is_solved(date).then_some(Query::Daily(date)),
        None => record.replay.then_some(Query::Game(record.id)),
    }
}

fn lacks_par(game: &Attempt) -> bool {
    let record = game.record();
    record.kind.has_par() && record.date.is_none() && record.par.is_none()
}
