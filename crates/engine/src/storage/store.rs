//! What a host lends the engine: somewhere to keep text.

use crate::effects::{Cause, Leftover, Trouble};

pub const PHOTO: &str = "photo";
pub(super) const SCAN: &str = "scan";
/// The names of the documents that must not leave the device, in a backup either.
pub const PICTURES: [&str; 2] = [PHOTO, SCAN];

/// A game as a store holds it. The store looks inside none of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub id: String,
    /// The same for every attempt at one board. A daily's is its date, and an extra's starts so.
    pub board: String,
    /// A cache of the part of the record that lists and statistics need.
    pub summary: String,
    pub record: String,
}

/// Each replaces what was stored under the same id or name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Write {
    Game(Row),
    /// Removes the game with this id, if there is one.
    Forget(String),
    Document {
        name: String,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Read<'a> {
    Documents,
    AllSummaries,
    /// Of the games whose boards sort from the one to the other, both included.
    Summaries(&'a str, &'a str),
    AllRecords,
    /// Of the games with these ids. One that is not there is left out.
    Records(&'a [String]),
}

/// `tests/shared/contract.rs` holds every store to this.
#[expect(
    async_fn_in_trait,
    reason = "a store's work never moves between threads"
)]
pub trait Store {
    /// Each text with its id or name, in any order.
    async fn read(&mut self, what: Read<'_>) -> Result<Vec<(String, String)>, Cause>;

    /// Makes all of these writes in order, or none. Once it returns they outlive the app. A long
    /// commit tells `progress` now and then how many it has made.
    async fn commit(
        &mut self,
        writes: &[Write],
        progress: &mut dyn FnMut(usize),
    ) -> Result<(), Cause>;

    /// Removes all that it ever made, and must need no free room. If it fails, nothing is gone.
    async fn clear(&mut self) -> Result<Option<Leftover>, Cause>;

    /// Puts every commit where a copy of the store would find it, and says whether it could.
    fn checkpoint(&mut self) -> bool {
        true
    }

    /// What the player has yet to be told.
    fn take_troubles(&mut self) -> Vec<Trouble> {
        Vec::new()
    }

    /// Puts a little text somewhere apart, at once, for whichever copy of the app starts next.
    /// A store that has no such place does nothing.
    fn set_recovery_copy(&mut self, _text: Option<&str>) {}

    fn recovery_copy(&self) -> Option<String> {
        None
    }

    /// Called between the steps of long work, so that a store on the page's thread can let it draw.
    async fn pause(&self) {}
}
