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
    /// The one day on which a reminder is offered, a name is asked for, and installing is offered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reminder_offered: Option<NaiveDate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_offered: Option<NaiveDate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub install_offered: Option<NaiveDate>,
}

impl Progress {
    pub(crate) fn merged(self, other: Self) -> Self {
        let first = |one: Option<NaiveDate>, other| one.into_iter().chain(other).min();
        Self {
            won: self.won || other.won,
            picture_step: self.picture_step.max(other.picture_step),
            speed_session: self.speed_session.max(other.speed_session),
            reminder_offered: first(self.reminder_offered, other.reminder_offered),
            name_offered: first(self.name_offered, other.name_offered),
            install_offered: first(self.install_offered, other.install_offered),
        }
    }
}
