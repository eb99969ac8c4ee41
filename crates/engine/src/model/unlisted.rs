//! The warm-up or the drill in play, as it is stored. Neither goes into the history.

use fifteen_tutor::{Exercise, Method};
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::bookmarks::Slot;
use super::drill::{Drill, Subject};
use super::record::Record;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unlisted {
    pub(crate) game: Record,
    drill: Option<DrillTask>,
}

/// A [`Drill`], less the board that its game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct DrillTask {
    subject: Subject,
    method: Method,
    tiles: u8,
    last_time: Option<usize>,
}

impl Unlisted {
    pub(crate) fn of(attempt: &Attempt) -> Self {
        let task = |drill: &Drill| DrillTask {
            subject: drill.subject,
            method: drill.exercise.method(),
            tiles: drill.exercise.tiles() as u8,
            last_time: drill.last_time,
        };
        Self {
            game: attempt.record().clone(),
            drill: attempt.drill().map(task),
        }
    }

    pub(crate) const fn slot(&self) -> Slot {
        Slot::of(&self.game)
    }

    /// `None` if its moves cannot be made.
    pub(crate) fn resume(&self) -> Option<Attempt> {
        let drill = self.drill.map(|task| Drill {
            exercise: Exercise::new(&self.game.puzzle, task.method, task.tiles.into()),
            subject: task.subject,
            last_time: task.last_time,
        });
        Some(Attempt::resume(self.game.clone()).ok()?.with_drill(drill))
    }
}
