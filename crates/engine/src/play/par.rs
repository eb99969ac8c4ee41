//! The search for a game's par.

use std::any::Any;

use fifteen_core::Puzzle;

use super::route::Route;
use crate::effects::job::{Way, is_provable};
use crate::model::Par;
use crate::output::{Output, Running};
use crate::results::Context;

/// Up to 4×4 a proof comes long before this, even on a slow phone.
const PROOF_LIMIT_MS: u64 = 60_000;
const ESTIMATE_LIMIT_MS: u64 = 5_000;

#[derive(Debug, Default)]
pub(super) struct ParSearch {
    search: Option<Running>,
    route: Option<Route>,
    lower_bound: usize,
}

impl ParSearch {
    /// It searches once.
    pub(super) fn seek<P: Any>(
        &mut self,
        start: &Puzzle,
        then: fn(&mut P, Way, Context<'_>, &mut Output),
        out: &mut Output,
    ) {
        let limit_ms = if is_provable(start.size()) {
            PROOF_LIMIT_MS
        } else {
            ESTIMATE_LIMIT_MS
        };
        self.search
            .get_or_insert_with(|| out.solve(vec![start.clone()], limit_ms, then));
    }

    pub(super) fn settle(&mut self, way: &Way) {
        self.route = Some(Route::new(way));
        self.lower_bound = way.lower_bound;
    }

    pub(super) fn route(&self) -> Option<Route> {
        self.route.clone()
    }

    pub(super) fn par(&self) -> Option<Par> {
        Some(Par::between(self.lower_bound, self.route.as_ref()?.len()))
    }
}
