//! The search for a board's solution, and stepping through it.

use fifteen_core::{Board, Cell};
use fifteen_messages::{Message, m};
use serde::{Deserialize, Serialize};

use crate::effects::job::Way;
use crate::model::Seen;
use crate::output::{Output, Running};
use crate::player::{Player, Track};
use crate::results::Context;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SolvingView {
    Searching {
        seconds: u64,
        limit_seconds: u64,
        text: String,
    },
    Solved {
        text: String,
        shortest: bool,
        moves: String,
        /// As the moves so far leave it.
        board: Board,
        next: Option<Cell>,
        caption: String,
    },
}

#[derive(Debug, Default)]
pub(super) struct Solving {
    /// When the running search began, and its limit.
    search: Option<(u64, u64, Running)>,
    pub(super) best: Option<Way>,
    /// Of the best, once no search runs.
    pub(super) player: Option<Player>,
}

impl Solving {
    pub(super) fn search(&mut self, job: Running, limit_ms: u64, context: Context<'_>) {
        (self.search, self.player) = (Some((context.now.monotonic_ms, limit_ms, job)), None);
    }

    pub(super) fn found(&mut self, way: Way, out: &mut Output) {
        let is_last = way.last;
        if self
            .best
            .as_ref()
            .is_none_or(|best| way.moves.len() <= best.moves.len())
        {
            self.best = Some(way);
        }
        if is_last {
            self.end(out);
        }
    }

    /// Keeps the best solution so far, and says whether there is one.
    pub(super) fn stop(&mut self, out: &mut Output) -> bool {
        if self.search.is_some() {
            out.say(m::STOPPED);
            self.end(out);
        }
        self.best.is_some()
    }

    fn end(&mut self, out: &mut Output) {
        self.search = None;
        out.say(self.finding());
        if let Some(best) = &self.best {
            out.saw(&best.puzzle, Seen::Solution);
            self.player = Some(Player::new(
                Track::new(m::SOLUTION, &best.puzzle, &best.moves),
                None,
            ));
        }
    }

    pub(super) fn view(&self, context: Context<'_>) -> SolvingView {
        let Some((best, player)) = self.best.as_ref().zip(self.player.as_ref()) else {
            let (began_ms, limit_ms) = self
                .search
                .as_ref()
                .map_or((0, 0), |(began, limit, _)| (*began, *limit));
            let text = match self.best.as_ref().map(|best| best.moves.len()) {
                Some(moves) => context.say(m::SearchingWithBest { moves }),
                None => context.say(m::SEARCHING),
            };
            let seconds = context
                .now
                .monotonic_ms
                .saturating_sub(began_ms)
                .min(limit_ms)
                / 1_000;
            return SolvingView::Searching {
                seconds,
                limit_seconds: limit_ms / 1_000,
                text,
            };
        };
        let (next, caption) = next_slide(player.track());
        SolvingView::Solved {
            text: context.say(self.finding()),
            shortest: best.shortest,
            moves: best.moves.to_string(),
            board: player.track().board().clone(),
            next,
            caption: context.say(caption),
        }
    }

    fn finding(&self) -> Message {
        match self
            .best
            .as_ref()
            .map(|best| (best.moves.len(), best.shortest))
        {
            Some((moves, true)) => m::FoundShortest { moves }.into(),
            Some((moves, false)) => m::FoundBest { moves }.into(),
            None => m::FOUND_NOTHING.into(),
        }
    }
}

/// The cell to slide next, and that slide in words.
pub(super) fn next_slide(track: &Track) -> (Option<Cell>, Message) {
    let next = track.ahead().first().and_then(|&direction| {
        let cell = track.board().source(direction)?;
        let (number, total, tile) = (track.at() + 1, track.len(), track.board().tile_at(cell)?);
        Some((
            cell,
            m::SolutionStep {
                tile,
                direction,
                number,
                total,
            }
            .into(),
        ))
    });
    let (cell, caption) = next.unzip();
    (cell, caption.unwrap_or(m::SOLVED.into()))
}
