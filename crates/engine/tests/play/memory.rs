//! A store and files that live in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use fifteen_engine::effects::{Delivery, Leftover};
use fifteen_engine::storage::{Read, Row, Store, Write};
use fifteen_engine::{Cause, Files};

/// Its clones are connections to one disk.
#[derive(Clone, Default)]
pub(crate) struct Memory(pub(crate) Rc<RefCell<Disk>>);

#[derive(Default)]
pub(crate) struct Disk {
    pub(crate) games: BTreeMap<String, Row>,
    pub(crate) documents: BTreeMap<String, String>,
    pub(crate) is_full: bool,
    /// Whether it has a place for a recovery copy, as a browser has and a desktop has not.
    pub(crate) takes_a_recovery_copy: bool,
    copy: Option<String>,
}

impl Store for Memory {
    async fn read(&mut self, what: Read<'_>) -> Result<Vec<(String, String)>, Cause> {
        let disk = self.0.borrow();
        let text = |row: &Row| match what {
            Read::AllSummaries => Some(row.summary.clone()),
            Read::Summaries(first, last) => (first..=last)
                .contains(&&*row.board)
                .then(|| row.summary.clone()),
            _ => Some(row.record.clone()),
        };
        let named = |row: &Row| Some((row.id.clone(), text(row)?));
        Ok(match what {
            Read::Documents => disk.documents.clone().into_iter().collect(),
            Read::Records(ids) => ids
                .iter()
                .filter_map(|id| named(disk.games.get(id)?))
                .collect(),
            _ => disk.games.values().filter_map(named).collect(),
        })
    }

    async fn commit(
        &mut self,
        writes: &[Write],
        progress: &mut dyn FnMut(usize),
    ) -> Result<(), Cause> {
        let mut disk = self.0.borrow_mut();
        if disk.is_full {
            return Err(Cause::DiskFull);
        }
        for write in writes.iter().cloned() {
            match write {
                Write::Game(row) => drop(disk.games.insert(row.id.clone(), row)),
                Write::Forget(id) => drop(disk.games.remove(&id)),
                Write::Document { name, text } => drop(disk.documents.insert(name, text)),
            }
        }
        progress(writes.len());
        Ok(())
    }

    async fn clear(&mut self) -> Result<Option<Leftover>, Cause> {
        let mut disk = self.0.borrow_mut();
        disk.games.clear();
        disk.documents.clear();
        Ok(None)
    }

    fn set_recovery_copy(&mut self, text: Option<&str>) {
        let mut disk = self.0.borrow_mut();
        disk.copy = text
            .filter(|_| disk.takes_a_recovery_copy)
            .map(str::to_owned);
    }

    fn recovery_copy(&self) -> Option<String> {
        self.0.borrow().copy.clone()
    }
}

/// The one file that every dialog chooses.
#[derive(Default)]
pub(crate) struct File {
    pub(crate) text: String,
    pub(crate) is_download: bool,
}

impl Files for File {
    async fn open(&mut self, _at_most: u64) -> Result<Option<Vec<u8>>, Cause> {
        Ok(Some(self.text.clone().into_bytes()))
    }

    async fn save(&mut self, _name: &str, text: &str) -> Result<Option<Delivery>, Cause> {
        text.clone_into(&mut self.text);
        Ok(Some(if self.is_download {
            Delivery::Download
        } else {
            Delivery::Written
        }))
    }
}

#[test]
fn it_keeps_the_contract_of_a_store() {
    let store = Memory::default();
    let held = pollster::block_on(crate::contract::check(async || store.clone()));
    assert!(!held.is_empty());
}
