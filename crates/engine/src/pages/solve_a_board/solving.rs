//! The search for a board's solution, and stepping through it.

use fifteen_core::{Board, Cell, Puzzle};
use fifteen_messages::{Message, m};
use serde::{Deserialize, Serialize};

use crate::effects::job::{Job, Lane, Way};
use crate::effects::{Now, Output};
use crate::results::Context;

const LIMIT_MS: u64 = 5_000;
const LONGER_LIMIT_MS: u64 = 60_000;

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
        length: usize,
        at: usize,
        /// The board after `at` moves.
        board: Board,
        next: Option<Cell>,
        caption: String,
    },
}

#[derive(Debug)]
pub(super) struct Solving {
    puzzle: Puzzle,
    /// When the running search began, and its limit.
    search: Option<(u64, u64)>,
    best: Option<Way>,
    at: usize,
}

impl Solving {
    pub(super) fn new(puzzle: Puzzle, now: &Now, out: &mut Output) -> Self {
        let mut solving = Self {
            puzzle,
            search: None,
            best: None,
            at: 0,
        };
        solving.search(LIMIT_MS, now, out);
        solving
    }

    pub(super) fn search_longer(&mut self, now: &Now, out: &mut Output) {
        self.search(LONGER_LIMIT_MS, now, out);
    }

    pub(super) fn found(&mut self, answer: &Way, out: &mut Output) {
        if self.search.is_none() || answer.puzzle != self.puzzle {
            return;
        }
        if self
            .best
            .as_ref()
            .is_none_or(|best| answer.moves.len() <= best.moves.len())
        {
            self.best = Some(answer.clone());
        }
        if answer.last {
            self.search = None;
            out.say(self.finding());
        }
    }

    /// Keeps the best solution so far, and says whether there is one.
    pub(super) fn stop(&mut self, out: &mut Output) -> bool {
        if self.search.take().is_some() {
            out.cancel(Lane::Solve);
            out.say(Message::from(m::STOPPED).then(self.finding()));
        }
        self.best.is_some()
    }

    pub(super) const fn is_on_show(&self) -> bool {
        self.best.is_some() && self.search.is_none()
    }

    pub(super) fn go(&mut self, to: impl FnOnce(usize) -> usize, out: &mut Output) {
        if let (Some(best), None) = (&self.best, self.search) {
            self.at = to(self.at).min(best.moves.len());
            out.say(self.step(best).2);
        }
    }

    pub(super) fn moves(&self) -> Option<String> {
        Some(self.best.as_ref()?.moves.to_string())
    }

    pub(super) fn view(&self, context: Context<'_>) -> SolvingView {
        let Some(best) = self.best.as_ref().filter(|_| self.search.is_none()) else {
            let (began_ms, limit_ms) = self.search.unwrap_or_default();
            let text = match self.best.as_ref().map(|best| best.moves.len()) {
                Some(moves) => context.say(m::SearchingWithBest { moves }),
                None => context.say(m::SEARCHING),
            };
            return SolvingView::Searching {
                seconds: context
                    .now
                    .monotonic_ms
                    .saturating_sub(began_ms)
                    .min(limit_ms)
                    / 1_000,
                limit_seconds: limit_ms / 1_000,
                text,
            };
        };
        let (board, next, caption) = self.step(best);
        SolvingView::Solved {
            text: context.say(self.finding()),
            shortest: best.shortest,
            moves: best.moves.to_string(),
            length: best.moves.len(),
            at: self.at,
            board,
            next,
            caption: context.say(caption),
        }
    }

    fn search(&mut self, limit_ms: u64, now: &Now, out: &mut Output) {
        (self.search, self.at) = (Some((now.monotonic_ms, limit_ms)), 0);
        out.start(Lane::Solve, Job::solve(&self.puzzle, limit_ms));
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

    /// The board on show, the cell to slide next, and that slide in words.
    fn step(&self, best: &Way) -> (Board, Option<Cell>, Message) {
        let mut board = self.puzzle.board().clone();
        for &direction in &best.moves[..self.at] {
            board.slide(direction);
        }
        let next = best.moves.get(self.at).and_then(|&direction| {
            let cell = board.source(direction)?;
            let (number, total, tile) = (self.at + 1, best.moves.len(), board.tile_at(cell)?);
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
        (board, cell, caption.unwrap_or(m::SOLVED.into()))
    }
}
