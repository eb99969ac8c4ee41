//! A drill on show: what it asks for, and its verdict.

use fifteen_core::{Moves, Tile};
use fifteen_messages::{Message, m};
use fifteen_tutor::Ways;

use super::on_show::OnShow;
use super::track::Track;
use crate::effects::job::{Job, Lane};
use crate::effects::{Change, Output};
use crate::model::Drill;
use crate::results::Context;

const LIMIT_MS: u64 = 4_000;
/// How many tiles beyond its own stay bright, to be brought along.
const LOOK_AHEAD: usize = 2;

/// The search for a drill's ways.
#[derive(Debug, Default)]
pub(super) enum WaysSearch {
    #[default]
    Idle,
    Running,
    Done(Ways),
}

impl WaysSearch {
    pub(super) fn seek(&mut self, Drill { exercise, .. }: &Drill, out: &mut Output) {
        if matches!(self, Self::Idle) {
            let (start, method, tiles) = (
                exercise.start().clone(),
                exercise.method(),
                exercise.tiles(),
            );
            out.start(
                Lane::Par,
                Job::Ways {
                    start,
                    method,
                    tiles,
                    limit_ms: LIMIT_MS,
                },
            );
            *self = Self::Running;
        }
    }

    const fn found(&self) -> Option<&Ways> {
        match self {
            Self::Done(ways) => Some(ways),
            _ => None,
        }
    }
}

impl OnShow {
    /// The tiles that do not matter yet.
    pub(super) fn dimmed(&self) -> Vec<Tile> {
        let later = |Drill { exercise, .. }: &Drill| {
            exercise
                .order()
                .skip(exercise.tiles() + LOOK_AHEAD)
                .collect()
        };
        self.attempt.drill().map(later).unwrap_or_default()
    }

    pub(super) fn drill_task(&self, drill: &Drill) -> Message {
        let (exercise, start) = (&drill.exercise, drill.exercise.start());
        let is_home = |tile: &Tile| start.board().find(*tile) == start.goal().find(*tile);
        let wanted = exercise.order().take(exercise.tiles()).skip_while(is_home);
        let mut sentences = vec![match exercise.order().nth(exercise.tiles()) {
            Some(tile) => m::DrillTask {
                tiles: Message::all(wanted.map(|tile| m::TutorATile { tile })),
                tile,
            }
            .into(),
            None => Message::from(m::DRILL_TASK_ALL),
        }];
        sentences.extend(self.ways.found().map(|ways| {
            m::DrillTarget {
                moves: ways.tutor.len(),
            }
            .into()
        }));
        Message::sentences(sentences)
    }

    /// The counts to set beside each other once it is done.
    pub(super) fn drill_counts(&self, drill: &Drill) -> Vec<(Message, usize)> {
        let ways = self.ways.found();
        let counts = [
            drill.last_time.map(|moves| (m::LAST_TIME, moves)),
            Some((m::COLUMN_YOU, self.attempt.game().count())),
            ways.map(|ways| (m::TUTOR, ways.tutor.len())),
            ways.map(|ways| {
                (
                    if ways.shortest {
                        m::SHORTEST
                    } else {
                        m::SHORTEST_FOUND
                    },
                    self.shortest(ways).len(),
                )
            }),
        ];
        counts
            .into_iter()
            .flatten()
            .map(|(name, moves)| (name.into(), moves))
            .collect()
    }

    pub(super) fn drill_verdict(&self, context: Context<'_>) -> Option<Message> {
        let (ways, game) = (self.ways.found()?, self.attempt.game());
        let verdict = match game.count().saturating_sub(ways.tutor.len()) {
            _ if !self.attempt.record().help.is_none() => Message::from(m::VERDICT_HELPED),
            0 if ways.shortest && game.count() == ways.best.len() => m::VERDICT_SHORTEST.into(),
            0 => m::VERDICT_MATCHED.into(),
            moves => m::VerdictBehind { moves }.into(),
        };
        let kept = context
            .results
            .notebook()
            .drills()
            .find(|drill| drill.puzzle == *game.start());
        Some(match kept.map(|drill| drill.due) {
            Some(Some(date)) => verdict.then(m::DrillComesBack { date }),
            Some(None) if game.count() <= ways.tutor.len() => verdict.then(m::DRILL_CLEARED),
            _ => verdict,
        })
    }

    /// Writes a finished try into the notebook.
    pub(super) fn note_the_try(&self, context: Context<'_>, out: &mut Output) {
        if self.attempt.drill().is_some_and(Drill::is_stretch) {
            let (game, mut notebook) = (self.attempt.game(), context.results.notebook().clone());
            notebook.tried(
                game.start(),
                game.count() as u32,
                self.attempt.record().help.is_none(),
                context.now.today(),
            );
            out.save(Change::Notebook(notebook));
        }
    }

    pub(super) fn shortest_track(&self) -> Option<Track> {
        let ways = self.ways.found()?;
        Some(Track::new(
            if ways.shortest {
                m::SHORTEST
            } else {
                m::SHORTEST_FOUND
            },
            self.attempt.game().start(),
            &self.shortest(ways),
        ))
    }

    /// Where there is no proof, the player may have done better.
    fn shortest(&self, ways: &Ways) -> Moves {
        let game = self.attempt.game();
        if self.attempt.is_won() && game.count() < ways.best.len() {
            game.slides()
        } else {
            ways.best.clone()
        }
    }
}
