//! The sessions of Speed that the player has begun, named or reopened.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

/// The millisecond at which a session began. The first has none, and is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SessionId(pub(crate) i64);

impl SessionId {
    pub(crate) const fn begun_at(moment: DateTime<Utc>) -> Self {
        Self(moment.timestamp_millis())
    }
}

/// Its moments are in milliseconds. Of two devices' names, the later holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Noted {
    id: SessionId,
    opened: i64,
    named: i64,
    name: String,
}

/// In the order of their ids. A solve knows its own session.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionList(Vec<Noted>);

impl SessionList {
    /// The one that was last begun or reopened, if any has been.
    pub(super) fn open(&self) -> Option<SessionId> {
        let opened = self.0.iter().filter(|it| it.opened > 0);
        opened.max_by_key(|it| it.opened).map(|it| it.id)
    }

    pub(crate) fn name(&self, id: SessionId) -> Option<String> {
        fifteen_core::plain_name(&self.0.iter().find(|it| it.id == id)?.name)
    }

    /// It is then the latest, whatever the clock says.
    pub(crate) fn reopen(&mut self, id: SessionId, now: DateTime<Utc>) {
        let latest = self.0.iter().fold(0, |latest, it| it.opened.max(latest));
        self.entry(id).opened = now.timestamp_millis().max(latest.saturating_add(1));
    }

    pub(crate) fn rename(&mut self, id: SessionId, name: &str, now: DateTime<Utc>) {
        let noted = self.entry(id);
        noted.named = now.timestamp_millis().max(noted.named.saturating_add(1));
        noted.name = fifteen_core::plain_name(name).unwrap_or_default();
    }

    pub(super) fn merged(mut self, other: Self) -> Self {
        for theirs in other.0 {
            let ours = self.entry(theirs.id);
            ours.opened = ours.opened.max(theirs.opened);
            if (theirs.named, &theirs.name) > (ours.named, &ours.name) {
                (ours.named, ours.name) = (theirs.named, theirs.name);
            }
        }
        self
    }

    fn entry(&mut self, id: SessionId) -> &mut Noted {
        let at = self.0.partition_point(|it| it.id < id);
        if self.0.get(at).is_none_or(|it| it.id != id) {
            self.0.insert(
                at,
                Noted {
                    id,
                    ..Noted::default()
                },
            );
        }
        &mut self.0[at]
    }
}
