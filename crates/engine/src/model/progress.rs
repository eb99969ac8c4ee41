//! How far the player has come. It is no setting: two devices' merge, and it never falls.

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};

use super::record::is_default;
use super::sessions::{SessionId, SessionList};
use super::summary::Summary;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Whether they have won any game.
    pub won: bool,
    /// The step of the picture puzzle after the furthest that they have won, from 0.
    pub picture_step: usize,
    /// When the last session of formats 1 and 2 began, whose solves do not name theirs.
    pub speed_session: Option<DateTime<Utc>>,
    #[serde(skip_serializing_if = "is_default")]
    pub sessions: SessionList,
    /// The one day on which a reminder is offered, a name is asked for, and installing is offered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reminder_offered: Option<NaiveDate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_offered: Option<NaiveDate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub install_offered: Option<NaiveDate>,
}

impl Progress {
    /// The session that a new solve of Speed goes into.
    pub(crate) fn open_session(&self) -> SessionId {
        self.sessions
            .open()
            .or(self.speed_session.map(SessionId::begun_at))
            .unwrap_or_default()
    }

    pub(crate) fn session_of(&self, solve: &Summary) -> SessionId {
        let is_since = |at: &DateTime<Utc>| solve.started >= Some((*at).into());
        solve
            .session
            .or(self.speed_session.filter(is_since).map(SessionId::begun_at))
            .unwrap_or_default()
    }

    pub(crate) fn merged(self, other: Self) -> Self {
        let first = |one: Option<NaiveDate>, other| one.into_iter().chain(other).min();
        Self {
            won: self.won || other.won,
            picture_step: self.picture_step.max(other.picture_step),
            speed_session: self.speed_session.max(other.speed_session),
            sessions: self.sessions.merged(other.sessions),
            reminder_offered: first(self.reminder_offered, other.reminder_offered),
            name_offered: first(self.name_offered, other.name_offered),
            install_offered: first(self.install_offered, other.install_offered),
        }
    }
}
