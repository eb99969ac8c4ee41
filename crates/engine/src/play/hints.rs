//! Finding the way for a hint or the solution.
//!
//! A move never cancels a search, and so never starves it: its answer is carried forward through
//! the moves made since. The route held is only ever swapped for a shorter one, so following hints
//! always ends at the goal.

use fifteen_core::{Cell, Direction, Game, Puzzle};
use fifteen_messages::{Message, m};
use fifteen_tutor::{Method, Step, Tutor};

use super::route::Route;
use super::view::HintView;
use crate::effects::job::{Way, is_provable};
use crate::output::{Output, Running};
use crate::results::Context;

/// Up to 4×4 the search ends by proof, nearly always within a few milliseconds.
const PROOF_LIMIT_MS: u64 = 5_000;
const ESTIMATE_LIMIT_MS: u64 = 1_000;
/// How often to search again for a player who has moved on, before settling for a detour.
const SEARCHES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Want {
    Hint,
    Solution,
}

#[derive(Debug)]
struct Search {
    want: Want,
    /// The slides made since it began.
    since: Vec<Direction>,
    number: u8,
    _job: Running,
}

#[derive(Debug, Default)]
pub(super) struct Hints {
    route: Option<Route>,
    search: Option<Search>,
    ready: Option<Want>,
    /// What the last hint that keeps finished tiles came from, while the player goes its way.
    tutor: Option<Tutor>,
    /// The hint for the board as it stands, with the cell of any tile that it names.
    pub(super) given: Option<(Option<Cell>, Message)>,
}

impl Hints {
    pub(super) fn ask(&mut self, want: Want, game: &Game, out: &mut Output) {
        if self.route.as_ref().is_some_and(Route::is_direct) {
            self.cancel();
            self.ready = Some(want);
        } else if let Some(search) = &mut self.search {
            search.want = want;
        } else {
            self.search(want, 1, game.position().clone(), out);
        }
    }

    pub(super) fn follow(&mut self, direction: Direction) {
        self.given = None;
        self.tutor
            .take_if(|tutor| tutor.next_slides().first() != Some(&direction));
        if let Some(tutor) = &mut self.tutor {
            tutor.follow(direction);
        }
        if let Some(route) = &mut self.route {
            route.follow(direction);
        }
        if let Some(search) = &mut self.search {
            search.since.push(direction);
        }
    }

    /// The next step of a way that leaves finished tiles alone.
    pub(super) fn tidy_step(&mut self, game: &Game, method: Method) -> Option<Step> {
        // Corners takes tiles out of a row to rotate its last one in.
        let method = if method == Method::Corners {
            Method::Rows
        } else {
            method
        };
        self.tutor
            .get_or_insert_with(|| Tutor::new(game.position(), method))
            .unworded_step()
    }

    pub(super) fn next_slide(&self) -> Option<Direction> {
        self.route.as_ref()?.slides().next()
    }

    /// Takes a route from the board as it stands, unless it is worse than the one held.
    pub(super) fn offer(&mut self, route: Route) {
        let rank = |route: &Route| (route.len(), !route.is_shortest(), !route.is_direct());
        if self
            .route
            .as_ref()
            .is_none_or(|held| rank(&route) < rank(held))
        {
            self.route = Some(route);
        }
    }

    fn found(&mut self, mut way: Way, _context: Context<'_>, out: &mut Output) {
        let Some(Search {
            want,
            since,
            number,
            ..
        }) = self.search.take_if(|_| way.last)
        else {
            return;
        };
        let route = Route::new(&way).after(&since);
        let is_ready = route.is_direct() || number >= SEARCHES;
        self.offer(route);
        if is_ready {
            self.ready = Some(want);
        } else {
            since
                .into_iter()
                .for_each(|slide| _ = way.puzzle.slide(slide));
            self.search(want, number + 1, way.puzzle, out);
        }
    }

    /// What was asked for and the way for it, once that is known.
    pub(super) fn take_ready(&mut self) -> Option<(Want, &Route)> {
        let want = self.ready.take()?;
        let route = self.route.as_mut()?;
        route.settle();
        Some((want, route))
    }

    pub(super) fn cancel(&mut self) {
        self.search = None;
    }

    pub(super) fn view(&self, context: Context<'_>) -> Option<HintView> {
        let (cell, text) = match (&self.search, &self.given) {
            (Some(_), _) => (None, context.say(m::HINT_LOOKING)),
            (None, Some((cell, hint))) => (*cell, context.say(hint)),
            (None, None) => return None,
        };
        Some(HintView { cell, text })
    }

    fn search(&mut self, want: Want, number: u8, puzzle: Puzzle, out: &mut Output) {
        let limit_ms = if is_provable(puzzle.size()) {
            PROOF_LIMIT_MS
        } else {
            ESTIMATE_LIMIT_MS
        };
        let _job = out.solve(vec![puzzle], limit_ms, Self::found);
        self.search = Some(Search {
            want,
            since: Vec::new(),
            number,
            _job,
        });
    }
}
