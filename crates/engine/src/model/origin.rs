//! Where a game came from, which gives it its mode.

use chrono::NaiveDate;
use fifteen_core::{Dated, ExtraKind, Variant};

use super::drill::DrillTask;
use super::speed::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Daily {
        date: NaiveDate,
    },
    /// No game, but what became of a daily on another device. It gives way to the whole game.
    ResultAlone {
        date: NaiveDate,
    },
    Extra {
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
    FewestMoves,
    Speed(Event),
    /// No game, but a note of the help that was seen for a board outside one.
    Seen,
}

impl Origin {
    /// The day whose daily it is.
    pub const fn date(self) -> Option<NaiveDate> {
        match self {
            Self::Daily { date } | Self::ResultAlone { date } => Some(date),
            _ => None,
        }
    }

    /// Which puzzle of which date it is, if it is any.
    pub(crate) const fn dated(self) -> Option<Dated> {
        match self {
            Self::Daily { date } | Self::ResultAlone { date } => Some(Dated::Daily(date)),
            Self::Extra { date } => Some(Dated::Extra(date)),
            _ => None,
        }
    }

    /// The rules under which its slides are replayed and counted.
    pub(crate) fn variant(self) -> Variant {
        match self {
            Self::FewestMoves => Variant::FreeUndo,
            Self::Speed(Event::Blindfold) => Variant::Blind,
            Self::Extra { date } => ExtraKind::of(date).variant(),
            _ => Variant::Usual,
        }
    }

    /// Whether it is judged by its time, and not by its count.
    pub(crate) fn is_raced(self) -> bool {
        match self {
            Self::Extra { date } => {
                matches!(ExtraKind::of(date), ExtraKind::Blindfold | ExtraKind::Relay)
            }
            other => other.event().is_some(),
        }
    }

    /// What is played, if it is a solve of Speed.
    pub(crate) const fn event(self) -> Option<Event> {
        match self {
            Self::Speed(event) => Some(event),
            _ => None,
        }
    }

    pub(crate) const fn is_a_result_alone(self) -> bool {
        matches!(self, Self::ResultAlone { .. })
    }
}
