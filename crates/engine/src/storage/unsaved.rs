//! The changes that the store has not taken yet. They are as much the history as what it has.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::codec;
use super::store::Write;
use crate::effects::Change;
use crate::model::{GameId, Record};

/// The latest change under each name.
#[derive(Clone, Debug, Default)]
pub(super) struct Unsaved(Vec<Change>);

/// Unsaved changes as text, on their way to the next copy of the app.
#[derive(Default, Serialize, Deserialize)]
struct RecoveryCopy {
    records: Vec<String>,
    forgotten: Vec<String>,
    documents: Vec<(String, String)>,
}

impl Unsaved {
    pub(super) fn add(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            self.0.retain(|old| !same_name(old, &change));
            self.0.push(change);
        }
    }

    pub(super) fn changes(&self) -> &[Change] {
        &self.0
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &Record> {
        self.0.iter().filter_map(|change| match change {
            Change::Game(record) => Some(&**record),
            _ => None,
        })
    }

    pub(super) fn pictures(&self) -> impl Iterator<Item = &Change> {
        self.0.iter().filter(|change| is_picture(change))
    }

    pub(super) fn all_but_the_pictures(&self) -> impl Iterator<Item = &Change> {
        self.0.iter().filter(|change| !is_picture(change))
    }

    pub(super) fn keep_only_the_pictures(&mut self) {
        self.0.retain(is_picture);
    }

    /// Whether losing them would lose the player's own work.
    pub(super) fn holds_play(&self) -> bool {
        self.0.iter().any(|change| match change {
            Change::Game(game) | Change::Unlisted(_, game) => game.started.is_some(),
            Change::Photo(_) | Change::Friends(_) => true,
            // Each of these comes of a game, or of a press or two.
            Change::Forget(_)
            | Change::Settings(_)
            | Change::Progress(_)
            | Change::Bookmarks(_)
            | Change::Par(..)
            | Change::Guidance(_)
            | Change::Scan(_)
            | Change::Notebook(_) => false,
        })
    }

    /// The ids of the stored games that are out of date.
    pub(super) fn replaced(&self) -> Vec<String> {
        self.0
            .iter()
            .filter_map(game_of)
            .map(String::from)
            .collect()
    }

    pub(super) fn to_recovery_copy(&self) -> String {
        let mut copy = RecoveryCopy::default();
        for write in self.0.iter().map(codec::encode) {
            match write {
                Write::Game(row) => copy.records.push(row.record),
                Write::Document { name, text } => copy.documents.push((name, text)),
                Write::Forget(id) => copy.forgotten.push(id),
            }
        }
        codec::json(&copy)
    }

    /// Takes in a recovery copy's documents, and gives its games and those that it had removed.
    pub(super) fn take_recovery_copy(&mut self, text: &str) -> (Vec<Record>, Vec<GameId>) {
        let RecoveryCopy {
            records,
            forgotten,
            documents,
        } = serde_json::from_str(text).unwrap_or_default();
        self.add(codec::documents(&documents));
        let games = records
            .iter()
            .filter_map(|text| Some(codec::record(text).ok()?.0));
        let forgotten = forgotten.into_iter().filter_map(|id| id.try_into().ok());
        (games.collect(), forgotten.collect())
    }
}

const fn is_picture(change: &Change) -> bool {
    matches!(change, Change::Photo(_) | Change::Scan(_))
}

fn game_of(change: &Change) -> Option<GameId> {
    match change {
        Change::Game(record) => Some(record.id),
        Change::Forget(id) => Some(*id),
        _ => None,
    }
}

fn same_name(old: &Change, new: &Change) -> bool {
    match (old, new) {
        (Change::Par(old, _), Change::Par(new, _)) => old == new,
        (Change::Unlisted(old, _), Change::Unlisted(new, _)) => old == new,
        _ if game_of(new).is_some() => game_of(old) == game_of(new),
        _ => discriminant(old) == discriminant(new),
    }
}
