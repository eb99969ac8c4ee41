//! How far the player has come. It is no setting: two devices' merge, and it never falls.

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Whether they have won any game.
    pub won: bool,
    /// The step of the picture puzzle after the furthest that they have won, from 0.
    pub picture_step: usize,
    /// When New session was last pressed in Speed.
    pub speed_session: Option<DateTime<Utc>>,
    /// The one day on which a reminder is offered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reminder_offered: Option<NaiveDate>,
}

impl Progress {
    pub(crate) fn merged(self, other: Self) -> Self {
        Self {
            won: self.won || other.won,
            picture_step: self.picture_step.max(other.picture_step),
            speed_session: self.speed_session.max(other.speed_session),
            reminder_offered: self
                .reminder_offered
                .into_iter()
                .chain(other.reminder_offered)
                .min(),
        }
    }
}
