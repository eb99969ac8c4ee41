//! How a mode's games are kept, timed, helped and rated.

use crate::model::Slot;

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub(crate) slot: Slot,
    /// Otherwise it is stored only while it holds its slot.
    pub(crate) in_history: bool,
    /// Whether it is timed by the timestamps of its input, and not by its time in sight. It then never
    /// pauses, even while the app is closed.
    pub(crate) stopwatch: bool,
    /// Otherwise a game that leaves the screen is given up.
    pub(crate) waits: bool,
    /// Otherwise it shows no count and no clock, and a hint is only an arrow.
    pub(crate) counted: bool,
    pub(crate) par: bool,
    /// Whether a finish keeps its par in its own record.
    pub(crate) keeps_par: bool,
    /// Whether Solution is on offer.
    pub(crate) solution: bool,
    pub(crate) shared: bool,
    /// Whether it is cut into the tutor's stages, each with a square if it is shared.
    pub(crate) staged: bool,
    /// Whether a friend could play it as it was played, so that its link can be a challenge and hold its moves.
    pub(crate) challenges: bool,
    pub(crate) records: bool,
    /// Whether the coach looks over it once it is finished.
    pub(crate) studied: bool,
    /// Otherwise there is nothing to review, or to put on show.
    pub(crate) has_moves: bool,
}

impl Rules {
    /// Those of a board that is played for its count, and sets no record.
    pub(super) const fn usual(slot: Slot) -> Self {
        Self {
            slot,
            in_history: true,
            stopwatch: false,
            waits: true,
            counted: true,
            par: true,
            keeps_par: true,
            solution: true,
            shared: true,
            staged: true,
            challenges: true,
            records: false,
            studied: true,
            has_moves: true,
        }
    }

    /// Those of a game that is judged by its time. Where it is played gives it its slot and its clock.
    pub(super) fn raced() -> Self {
        Self {
            counted: true,
            solution: false,
            shared: true,
            staged: false,
            challenges: false,
            ..Self::unrated("speed")
        }
    }

    /// Those of a board that is played only to be finished.
    pub(super) fn unrated(slot: &'static str) -> Self {
        Self {
            counted: false,
            par: false,
            keeps_par: false,
            shared: false,
            studied: false,
            ..Self::usual(Slot::named(slot))
        }
    }
}
