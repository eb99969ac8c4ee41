//! Reading the store beside its writer, or with none, and changing nothing.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use fifteen_engine::effects::Leftover;
use fifteen_engine::storage::{Read, Store, Write};
use fifteen_engine::{BackgroundTask, Cause, Reply};
use rusqlite::Connection;

use crate::connect::{self, Writing};
use crate::error::{DAMAGED, Error};
use crate::files::{Files, OnDisk};
use crate::{migrations, pictures, rescue, tables};

/// What a store shares with its readers.
#[derive(Debug)]
pub(crate) struct Shared {
    pub(crate) path: PathBuf,
    /// Readers hold this while they read, so that the files are never moved, nor a writer opened, under them.
    pub(crate) writing: RwLock<Writing>,
    pub(crate) damage_seen: AtomicBool,
    /// GTK's file dialog runs in this process, and looks into each file of a folder that it shows.
    pub(crate) dialog_shown: AtomicBool,
}

/// It can be sent to another thread, and never holds up a save.
#[derive(Debug)]
pub struct Reader {
    shared: Arc<Shared>,
    /// What can be read of a store that is damaged or in an old format, in memory and in the latest.
    copy: Option<Connection>,
}

impl Reader {
    pub(crate) fn new(shared: &Arc<Shared>) -> Self {
        Self {
            shared: Arc::clone(shared),
            copy: None,
        }
    }

    /// Runs a background task on this thread, for as long as it and the player take.
    pub fn run(self, task: BackgroundTask, dialogs: &mut impl Files, reply: &mut dyn FnMut(Reply)) {
        let shared = Arc::clone(&self.shared);
        let mut files = OnDisk {
            dialogs,
            store: &shared,
        };
        pollster::block_on(task.run(self, &mut files, reply));
    }

    /// The start of a file that the player chooses, if they choose one.
    ///
    /// # Errors
    /// If it cannot be read, or is part of the store.
    pub fn read_board(
        &self,
        dialogs: &mut impl Files,
        at_most: usize,
    ) -> Result<Option<Vec<u8>>, Cause> {
        OnDisk {
            dialogs,
            store: &self.shared,
        }
        .read_board(at_most)
    }

    pub(crate) fn texts(&mut self, what: Read<'_>) -> Result<Vec<(String, String)>, Error> {
        let mut texts = self.rows(what)?;
        pictures::add_to(&mut texts, what, &self.shared.path);
        Ok(texts)
    }

    fn rows(&mut self, what: Read<'_>) -> Result<Vec<(String, String)>, Error> {
        let Shared { path, writing, .. } = &*self.shared;
        let writing = writing.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(copy) = &self.copy {
            return Ok(tables::read(copy, what)?);
        }
        let in_place = connect::for_reading(path, *writing).and_then(|opened| match opened {
            None => Ok(Some(Vec::new())),
            Some((connection, migrations::LATEST)) => Ok(Some(tables::read(&connection, what)?)),
            Some(_) => Ok(None),
        });
        match in_place {
            Ok(Some(texts)) => return Ok(texts),
            Ok(None) => {}
            Err(error) if error == DAMAGED => {
                self.shared.damage_seen.store(true, Ordering::Relaxed)
            }
            Err(error) => return Err(error),
        }
        let mut copy = Connection::open_in_memory()?;
        rescue::copy(path, *writing, &mut copy)?;
        Ok(tables::read(self.copy.insert(copy), what)?)
    }
}

/// A clone has a connection of its own.
impl Clone for Reader {
    fn clone(&self) -> Self {
        Self::new(&self.shared)
    }
}

impl Store for Reader {
    async fn read(&mut self, what: Read<'_>) -> Result<Vec<(String, String)>, Cause> {
        Ok(self.texts(what)?)
    }

    async fn commit(
        &mut self,
        _writes: &[Write],
        _progress: &mut dyn FnMut(usize),
    ) -> Result<(), Cause> {
        Err(Cause::ReadOnly)
    }

    async fn clear(&mut self) -> Result<Option<Leftover>, Cause> {
        Err(Cause::ReadOnly)
    }
}
