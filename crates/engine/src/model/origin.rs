//! Where a game came from, which gives it its mode.

use chrono::NaiveDate;

use super::drill::DrillTask;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Daily {
        date: NaiveDate,
    },
    /// No game, but what became of a daily on another device. It gives way to the whole game.
    ResultAlone {
        date: NaiveDate,
    },
    /// A random board from New game.
    Free,
    /// A board that the player brought.
    Pasted,
    /// A position from an earlier game.
    Practice,
    /// Steps count from 0. `photo` is whether it is of the player's own.
    Picture {
        step: usize,
        photo: bool,
    },
    WarmUp {
        step: usize,
    },
    Drill(DrillTask),
    Speed,
    /// No game, but a note of the help that was seen for a board outside one.
    Seen,
}

impl Origin {
    /// The day whose board it is.
    pub const fn date(self) -> Option<NaiveDate> {
        match self {
            Self::Daily { date } | Self::ResultAlone { date } => Some(date),
            _ => None,
        }
    }

    pub(crate) const fn is_a_result_alone(self) -> bool {
        matches!(self, Self::ResultAlone { .. })
    }
}
