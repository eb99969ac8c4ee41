//! What a history is made of.

use crate::effects::{Cause, Trouble};
use crate::storage::store::Store;
use crate::storage::unsaved::Unsaved;

/// How many games long work takes between pauses.
pub(super) const STEP: usize = 500;

#[derive(Debug)]
pub struct History<S> {
    pub(super) store: S,
    pub(super) unsaved: Unsaved,
    /// Why start-up could not read the store. It is then left alone: a write could replace
    /// something that was never seen.
    pub(super) unread: Option<Cause>,
    pub(super) troubles: Vec<Trouble>,
}

/// All of a history that is not in its store.
#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    unsaved: Unsaved,
    unread: Option<Cause>,
}

impl<S: Store> History<S> {
    pub fn new(store: S) -> Self {
        Self::beside(
            store,
            Snapshot {
                unsaved: Unsaved::default(),
                unread: None,
            },
        )
    }

    /// The same history, to be read through another connection to its store.
    pub(crate) fn beside(store: S, Snapshot { unsaved, unread }: Snapshot) -> Self {
        Self {
            store,
            unsaved,
            unread,
            troubles: Vec::new(),
        }
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            unsaved: self.unsaved.clone(),
            unread: self.unread.clone(),
        }
    }

    pub const fn store(&mut self) -> &mut S {
        &mut self.store
    }

    pub(crate) const fn unread(&self) -> Option<&Cause> {
        self.unread.as_ref()
    }

    pub(crate) fn is_behind(&self) -> bool {
        !self.unsaved.changes().is_empty()
    }

    pub(crate) fn holds_unsaved_play(&self) -> bool {
        self.unsaved.holds_play()
    }

    /// What the player has yet to be told.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        let mut troubles = self.store.take_troubles();
        troubles.append(&mut self.troubles);
        troubles
    }
}
