//! How far the player has come. It is no setting: two devices' merge, and it never falls.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::ladder::{PictureStep, WarmUp};
use super::record::{Kind, Record};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Whether they have won any game.
    pub won: bool,
    /// The step of the picture puzzle after the furthest that they have won, from 0.
    pub picture_step: usize,
    /// When New session was last pressed in Speed.
    pub speed_session: Option<DateTime<Utc>>,
}

impl Progress {
    pub(crate) fn merged(self, other: Self) -> Self {
        Self {
            won: self.won || other.won,
            picture_step: self.picture_step.max(other.picture_step),
            speed_session: self.speed_session.max(other.speed_session),
        }
    }

    /// A step past the last would never fall, and so would stay on offer.
    pub(crate) fn within_bounds(self) -> Self {
        Self {
            picture_step: self.picture_step.min(PictureStep::ALL.len() - 1),
            ..self
        }
    }

    /// What a game has earned. A look at a late picture earns nothing.
    pub(crate) fn earned_by(game: &Record) -> Self {
        if game.finished.is_none() {
            return Self::default();
        }
        let is_whole = game.kind != Kind::WarmUp || game.step == WarmUp::LAST_STEP;
        Self {
            won: is_whole && !game.help.solution,
            picture_step: PictureStep::of(game).map_or(0, |_| PictureStep::after(game.step)),
            speed_session: None,
        }
    }
}
