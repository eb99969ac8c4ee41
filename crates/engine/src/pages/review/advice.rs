//! What the coach makes of a game: its habits, its costliest moments and its stages.

use fifteen_core::{Board, Cell, Direction, Puzzle};
use fifteen_messages::{Message, Phrase, m};
use fifteen_tutor::{Coaching, Method, Moment, StageReport};
use serde::{Deserialize, Serialize};

use crate::model::Seen;
use crate::play::costliest;
use crate::player::{Player, Track, blanks_route};
use crate::results::Context;
use crate::voice::names;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// A sentence for each habit, the costliest first, or one that there were none.
    pub habits: Vec<String>,
    /// Whether a stretch is worth trying again.
    pub has_drill: bool,
    pub moments: Vec<MomentView>,
    pub stages: Vec<StageView>,
    /// How the stages add up.
    pub totals: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MomentView {
    pub board: Board,
    /// The better way: its first slide, and the blank's cells.
    pub arrow: Option<Direction>,
    pub route: Vec<Cell>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageView {
    pub name: String,
    /// Whether Review was opened at it.
    pub is_chosen: bool,
    /// The player's, if the game was timed.
    pub time: Option<String>,
    /// The player's, the tutor's and the shortest, each with its name.
    pub ways: [(String, usize); 3],
}

/// The coach's findings, with what it takes to show them.
pub(super) struct Findings<'a> {
    pub(super) coaching: &'a Coaching,
    /// The whole game.
    pub(super) game: &'a Track,
    pub(super) method: Method,
}

impl Findings<'_> {
    pub(super) fn advice(&self, opened_at: Option<usize>, context: Context<'_>) -> Advice {
        let Coaching {
            stages,
            habits,
            moments,
            tutor_moves,
            ..
        } = self.coaching;
        let mut habits: Vec<String> = habits.iter().map(|habit| context.say(*habit)).collect();
        if habits.is_empty() {
            habits.push(context.say(m::NO_HABITS));
        }
        let mut totals = Message::from(m::ReviewTotals {
            moves: self.game.len(),
            tutor_moves: *tutor_moves,
        });
        let total: usize = stages.iter().map(|stage| stage.tutor.len()).sum();
        let count = total.abs_diff(*tutor_moves);
        if total < *tutor_moves {
            totals = totals.then(m::PositionsEasier { total, count });
        } else if total > *tutor_moves {
            totals = totals.then(m::PositionsHarder { total, count });
        }
        let stage = |stage: &StageReport| {
            let [began, ended] =
                [stage.from, stage.from + stage.played.len()].map(|count| self.game.time_at(count));
            StageView {
                name: context.say(stage.span),
                is_chosen: opened_at == Some(stage.from),
                time: began
                    .zip(ended)
                    .map(|(began, ended)| context.say(names::time(ended.saturating_sub(began)))),
                ways: ways(stage).map(|(name, slides, _)| (context.say(name), slides.len())),
            }
        };
        let moment = |moment: &Moment| {
            let (moves, fewest) = (moment.played.len(), moment.better.len());
            let mut text = Message::from(m::MomentAt {
                number: moment.from + 1,
            })
            .then(moment.habit)
            .then(m::MomentBetter { moves, fewest });
            if moves > fewest + moment.habit.moves {
                text = text.then(m::MOMENT_REST);
            }
            MomentView {
                board: moment.board.clone(),
                arrow: moment.better.first().copied(),
                route: blanks_route(&moment.board, moment.better.iter().copied()),
                text: context.say(text),
            }
        };
        Advice {
            habits,
            has_drill: costliest(self.coaching).next().is_some(),
            moments: moments.iter().map(moment).collect(),
            stages: stages.iter().map(stage).collect(),
            totals: context.say(totals),
        }
    }

    /// What was played at a moment, beside the better way, which is the tutor's.
    pub(super) fn moment(&self, index: usize) -> Option<(Player, Option<Seen>)> {
        let moment = self.coaching.moments.get(index)?;
        let start = self.position(&moment.board)?;
        let better = Track::new(m::BETTER_WAY, &start, &moment.better);
        Some((
            Player::new(
                Track::new(m::COLUMN_YOU, &start, &moment.played),
                Some(better),
            ),
            Some(Seen::Tutor),
        ))
    }

    /// One of a stage's [`ways`](StageView::ways), with the help that it is.
    pub(super) fn way(&self, stage: usize, way: usize) -> Option<(Player, Option<Seen>)> {
        let stage = self.coaching.stages.get(stage)?;
        let (name, slides, seen) = *ways(stage).get(way)?;
        let track = Track::new(name, &self.position(&stage.board)?, slides);
        let track = if seen == Some(Seen::Tutor) {
            track.taught(self.method)
        } else {
            track
        };
        Some((Player::new(track, None), seen))
    }

    pub(super) fn position(&self, board: &Board) -> Option<Puzzle> {
        Puzzle::new(board.clone(), self.game.position().goal().clone()).ok()
    }
}

fn ways(stage: &StageReport) -> [(Phrase, &[Direction], Option<Seen>); 3] {
    let best = if stage.shortest {
        m::SHORTEST
    } else {
        m::SHORTEST_FOUND
    };
    [
        (m::COLUMN_YOU, &stage.played, None),
        (m::TUTOR, &stage.tutor, Some(Seen::Tutor)),
        (best, &stage.best, Some(Seen::Solution)),
    ]
}
