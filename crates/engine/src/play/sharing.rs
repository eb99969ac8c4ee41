//! Has ready every text that can be sent from the screen. WebKit lets a page reach the clipboard or
//! the share sheet only during the press, so nothing can be read or sought after it.

use super::attempt::Attempt;
use super::on_show::OnShow;
use super::share_text::message;
use crate::actions::Sendable;
use crate::effects::Query;
use crate::effects::job::Way;
use crate::model::{GameId, Par, Record};
use crate::output::{Output, Running};
use crate::results::Context;

/// How long the par that a stored game lacks is sought.
const PAR_LIMIT_MS: u64 = 2_000;

/// The finished games of the list on show.
#[derive(Debug, Default)]
pub(super) struct Sharing {
    listed: Vec<GameId>,
    games: Vec<Attempt>,
    pars: Option<Running>,
}

impl Sharing {
    /// Reads the games that are listed, and lets the others go.
    pub(super) fn prepare(&mut self, listed: &[GameId], out: &mut Output) {
        if self.listed != listed {
            *self = Self {
                listed: listed.to_vec(),
                ..Self::default()
            };
            for &id in listed {
                out.read(
                    Query::Game(id),
                    move |sharing: &mut Self, stored, _, out| sharing.add(id, stored, out),
                );
            }
        }
    }

    /// A list seeks the pars of its dailies itself.
    fn add(&mut self, id: GameId, stored: Vec<Record>, out: &mut Output) {
        self.games.extend(
            stored
                .into_iter()
                .find(|game| game.id == id)
                .map(Attempt::of),
        );
        let lacking = self.games.iter().rev().filter(|game| lacks_par(game));
        let puzzles = Vec::from_iter(lacking.map(|game| game.game().start().clone()));
        if self.listed.last() == Some(&id) && !puzzles.is_empty() {
            self.pars = Some(out.solve(puzzles, PAR_LIMIT_MS, Self::par_found));
        }
    }

    fn par_found(&mut self, way: Way, _context: Context<'_>, out: &mut Output) {
        for game in &mut self.games {
            if way.last && lacks_par(game) && *game.game().start() == way.puzzle {
                let moves = way.moves.len().min(game.game().count());
                let (id, par) = (game.id(), Par::between(way.lower_bound, moves));
                game.record.par = Some(par);
                out.update(move |results| results.late_pars.insert(id, par));
                game.save(out);
            }
        }
    }

    pub(super) fn text(
        &self,
        what: Sendable,
        on_show: &OnShow,
        context: Context<'_>,
    ) -> Option<String> {
        let (open, results) = (on_show.attempt(), context.results);
        let game = |id| {
            [open]
                .into_iter()
                .chain(&self.games)
                .find(|game| game.id() == id)
        };
        let message = |game: &Attempt, whole| {
            let sought = on_show
                .par(results)
                .filter(|_| game.game().start() == open.game().start());
            message(
                game,
                results.with_par(&game.record().into()).par.or(sought),
                whole,
                context,
            )
        };
        // A board that has been solved and restarted is not "in progress": its result is shared.
        let earlier = on_show.earlier_result.as_ref().filter(|_| !open.is_won());
        match what {
            Sendable::Result => message(earlier.unwrap_or(open), false),
            Sendable::ResultOf(id) => message(game(id)?, false),
            Sendable::WholeSolve(id) => message(game(id)?, true),
            Sendable::Scramble => Some(open.record().puzzle.board().to_string()),
            Sendable::Moves | Sendable::Page => None,
        }
    }
}

fn lacks_par(game: &Attempt) -> bool {
    game.rules().keeps_par && game.record().par.is_none()
}
