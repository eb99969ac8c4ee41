//! The search for a board's solution, and stepping through it.

use fifteen_core::{Board, Cell};
use fifteen_messages::{Message, m};
use serde::{Deserialize, Serialize};

use crate::actions::{Action, Control, PageAction, ReadAction, Section};
use crate::effects::job::{Way, is_provable_with_patience};
use crate::model::Seen;
use crate::output::{Output, Running};
use crate::player::{Player, Track};
use crate::results::Context;
use crate::voice::names;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SolvingView {
    Searching {
        seconds: u64,
        limit_seconds: u64,
        text: String,
    },
    Proving {
        /// The two bounds.
        text: String,
        time: String,
        /// The moves between the bounds at first, and how many of those have gone.
        gap: usize,
        closed: usize,
    },
    Solved {
        text: String,
        /// The way to a better answer, unless this one is proved.
        further: Option<Control>,
        moves: String,
        /// As the moves so far leave it.
        board: Board,
        next: Option<Cell>,
        caption: String,
    },
}

#[derive(Debug)]
struct Search {
    began_ms: u64,
    until: Until,
    _job: Running,
}

#[derive(Clone, Copy, Debug)]
enum Until {
    Limit {
        ms: u64,
    },
    /// With the moves between the bounds when it began.
    Proof {
        gap: usize,
    },
}

#[derive(Debug, Default)]
pub(super) struct Solving {
    search: Option<Search>,
    /// The shortest way and the highest bound, of all its searches.
    pub(super) best: Option<Way>,
    /// Of the best, once no search runs.
    pub(super) player: Option<Player>,
}

impl Solving {
    pub(super) fn search(&mut self, job: Running, limit_ms: u64, context: Context<'_>) {
        self.begin(job, Until::Limit { ms: limit_ms }, context);
    }

    pub(super) fn prove(&mut self, job: Running, context: Context<'_>, out: &mut Output) {
        self.begin(job, Until::Proof { gap: self.gap() }, context);
        out.say(m::PROVING);
    }

    fn begin(&mut self, job: Running, until: Until, context: Context<'_>) {
        self.player = None;
        self.search = Some(Search {
            began_ms: context.now.monotonic_ms,
            until,
            _job: job,
        });
    }

    /// Whether a proof is on offer: for an answer on show that lacks one, where one can come.
    pub(super) fn can_prove(&self, context: Context<'_>) -> bool {
        let is_open = |best: &Way| !best.shortest && is_provable_with_patience(best.puzzle.size());
        context.platform.can_prove
            && self.search.is_none()
            && self.best.as_ref().is_some_and(is_open)
    }

    fn is_proving(&self) -> bool {
        (self.search.as_ref()).is_some_and(|search| matches!(search.until, Until::Proof { .. }))
    }

    fn gap(&self) -> usize {
        (self.best.as_ref()).map_or(0, |best| best.moves.len() - best.lower_bound)
    }

    pub(super) fn found(&mut self, way: Way, out: &mut Output) {
        let gap = self.gap();
        let best = self.best.get_or_insert_with(|| way.clone());
        best.merge(way);
        if best.last || best.shortest {
            self.end(out);
        } else if self.is_proving() && self.gap() < gap {
            out.add(self.finding());
        }
    }

    /// A proof takes too much of the machine to go on out of sight. What it has found is kept.
    pub(super) fn cover(&mut self) {
        if self.is_proving() {
            self.show_the_best();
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
        out.say(self.finding());
        if let Some(best) = &self.best {
            out.saw(&best.puzzle, Seen::Solution);
        }
        self.show_the_best();
    }

    fn show_the_best(&mut self) {
        let track = |best: &Way| Track::new(m::SOLUTION, &best.puzzle, &best.moves);
        self.search = None;
        self.player = (self.best.as_ref()).map(|best| Player::new(track(best), None));
    }

    pub(super) fn view(&self, context: Context<'_>) -> SolvingView {
        let Some((best, player)) = self.best.as_ref().zip(self.player.as_ref()) else {
            return self.progress(context);
        };
        let (label, action) = match self.can_prove(context) {
            true => (m::PROVE_IT, ReadAction::Prove),
            false => (m::SEARCH_A_MINUTE, ReadAction::SolveLonger),
        };
        let further = Section::BesideMain.control(label, Action::Page(PageAction::Read(action)));
        let (next, caption) = next_slide(player.track());
        SolvingView::Solved {
            text: context.say(self.finding()),
            further: (!best.shortest).then_some(further),
            moves: best.moves.to_string(),
            board: player.track().board().clone(),
            next,
            caption: context.say(caption),
        }
    }

    fn progress(&self, context: Context<'_>) -> SolvingView {
        let (ms, until) = (self.search.as_ref()).map_or((0, Until::Limit { ms: 0 }), |search| {
            (
                context.now.monotonic_ms.saturating_sub(search.began_ms),
                search.until,
            )
        });
        match until {
            Until::Limit { ms: limit_ms } => SolvingView::Searching {
                seconds: ms.min(limit_ms) / 1_000,
                limit_seconds: limit_ms / 1_000,
                text: match self.best.as_ref().map(|best| best.moves.len()) {
                    Some(moves) => context.say(m::SearchingWithBest { moves }),
                    None => context.say(m::SEARCHING),
                },
            },
            Until::Proof { gap } => SolvingView::Proving {
                text: context.say(self.finding()),
                time: context.say(m::ProvingFor {
                    duration: names::duration(ms / 1_000),
                }),
                gap,
                closed: gap - self.gap(),
            },
        }
    }

    fn finding(&self) -> Message {
        match (self.best.as_ref()).map(|best| (best.lower_bound, best.moves.len())) {
            Some((fewest, moves)) if fewest == moves => m::FoundShortest { moves }.into(),
            Some((fewest, moves)) => m::FoundBetween { fewest, moves }.into(),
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
