//! The store as the engine's thread uses it.

use std::fs::File;
use std::path::Path;
use std::sync::atomic::Ordering;
use std::sync::{Arc, PoisonError, TryLockError};

use fifteen_engine::Cause;
use fifteen_engine::effects::{Leftover, Trouble};
use fifteen_engine::storage::{PICTURES, Read, Store, Write};
use rusqlite::Connection;

use crate::connect::{self, Writing};
use crate::error::{DAMAGED, Error};
use crate::folder::{self, FILE_NAME};
use crate::pictures::{self, Draft};
use crate::reader::{Reader, Shared};
use crate::{rescue, tables};

/// The games and settings in one folder. Only one at a time can write there. One that cannot write
/// reads what it can, and each commit says why not.
#[derive(Debug)]
pub struct Sqlite {
    shared: Arc<Shared>,
    /// While there is none, each use tries again to open one.
    writer: Option<Connection>,
    /// The log that the writer opened.
    log: Option<(u64, u64)>,
    /// It stands in for the writer, for reads.
    reader: Option<Reader>,
    /// Why the last try at a writer failed.
    refusal: Option<Error>,
    troubles: Vec<Trouble>,
    /// Declared after the writer, so that it is released after it.
    lock: Option<File>,
}

impl Sqlite {
    /// The folder and the store are made when they are first used.
    pub fn new(folder: &Path) -> Self {
        let shared = Shared {
            path: folder.join(FILE_NAME),
            writing: Writing::No.into(),
            damage_seen: false.into(),
            dialog_shown: false.into(),
        };
        Self {
            shared: Arc::new(shared),
            writer: None,
            log: None,
            reader: None,
            refusal: None,
            troubles: Vec::new(),
            lock: None,
        }
    }

    /// For a background task.
    pub fn reader(&self) -> Reader {
        Reader::new(&self.shared)
    }

    /// Does some work with the writer. It is done once more if it meets damage, in a new store, or
    /// if the log was taken away meanwhile.
    fn mending<T>(
        &mut self,
        mut work: impl FnMut(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        let mut attempt = |store: &mut Self| Ok(work(store.writer()?)?);
        match attempt(self) {
            _ if self.has_lost_its_log() => attempt(self),
            Err(error) if error == DAMAGED => {
                self.replace()?;
                attempt(self)
            }
            outcome => outcome,
        }
    }

    /// Any library in this process can drop the writer's locks, by looking into its files. Another
    /// program then folds the log in and deletes it, and what is written to it later goes nowhere.
    fn has_lost_its_log(&self) -> bool {
        self.writer.is_some() && self.log != self.log_on_disk()
    }

    fn log_on_disk(&self) -> Option<(u64, u64)> {
        folder::inode(&folder::beside(&self.shared.path, "-wal"))
    }

    /// One whose locks a dialog may have dropped gives way to a new one, which takes them again.
    fn writer(&mut self) -> Result<&mut Connection, Error> {
        let Shared {
            writing,
            dialog_shown,
            ..
        } = &*self.shared;
        let is_being_read = matches!(writing.try_write(), Err(TryLockError::WouldBlock));
        // A long read must hold up no move, so whatever can wait for its end does.
        if let Some(refusal) = self.refusal.clone().filter(|_| is_being_read) {
            return Err(refusal);
        }
        let is_stale = !is_being_read && dialog_shown.swap(false, Ordering::Relaxed)
            || self.has_lost_its_log();
        let writer = match self.writer.take_if(|_| !is_stale) {
            Some(writer) => writer,
            None => {
                let writer = self.with_files(connect::for_writing, Writing::Yes);
                (self.log, self.refusal) = (self.log_on_disk(), writer.as_ref().err().cloned());
                writer?
            }
        };
        Ok(self.writer.insert(writer))
    }

    /// Takes the sole right to change the files.
    fn claim(&mut self) -> Result<(), Error> {
        // What this run holds may be older than what is stored, so it must never write.
        if let Some(error @ Error(Cause::InUse | Cause::Newer)) = &self.refusal {
            return Err(error.clone());
        }
        if self.lock.is_none() {
            self.lock = Some(connect::lock(&self.shared.path)?);
        }
        Ok(())
    }

    /// Does something with no connection open. If it succeeds, the store is `then` written or not.
    fn with_files<T>(
        &mut self,
        work: impl FnOnce(&Path) -> Result<T, Error>,
        then: Writing,
    ) -> Result<T, Error> {
        self.claim()?;
        let Shared { path, writing, .. } = &*self.shared;
        let mut writing = writing.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(writer) = self.writer.take() {
            connect::tidy_on_close(&writer, false)?;
        }
        *writing = Writing::No;
        let outcome = work(path)?;
        (*writing, self.reader) = (then, None);
        Ok(outcome)
    }

    /// Puts other files in the store's place, or none. What was known of the old ones no longer holds.
    fn rebuild<T>(&mut self, work: fn(&Path) -> Result<T, Error>) -> Result<T, Error> {
        let outcome = self.with_files(work, Writing::No)?;
        self.shared.damage_seen.store(false, Ordering::Relaxed);
        self.refusal = None;
        Ok(outcome)
    }

    fn replace(&mut self) -> Result<(), Error> {
        let outcome = self.rebuild(rescue::replace);
        let file = self.shared.path.display().to_string();
        self.troubles
            .push(outcome.clone().unwrap_or(Trouble::LeftDamaged { file }));
        outcome.map(drop)
    }

    /// Only a store that this copy of the app may write to is given a picture.
    fn draft(&mut self, name: &str, text: &str) -> Result<Draft, Error> {
        self.mending(|_| Ok(()))?;
        Ok(Draft::write(&self.shared.path, name, text)?)
    }
}

impl Store for Sqlite {
    async fn read(&mut self, what: Read<'_>) -> Result<Vec<(String, String)>, Cause> {
        match self.mending(|connection| tables::read(connection, what)) {
            Ok(mut texts) => {
                pictures::add_to(&mut texts, what, &self.shared.path);
                Ok(texts)
            }
            Err(error) if error.0 != Cause::Newer && self.writer.is_none() => {
                let reader = self.reader.get_or_insert_with(|| Reader::new(&self.shared));
                Ok(reader.texts(what)?)
            }
            Err(error) => Err(error.into()),
        }
    }

    async fn commit(
        &mut self,
        writes: &[Write],
        progress: &mut dyn FnMut(usize),
    ) -> Result<(), Cause> {
        let drafts = writes.iter().filter_map(|write| match write {
            Write::Document { name, text } if PICTURES.contains(&name.as_str()) => {
                Some(self.draft(name, text))
            }
            _ => None,
        });
        let drafts: Vec<Draft> = drafts.collect::<Result<_, _>>()?;
        self.mending(|connection| tables::commit(connection, writes, progress))?;
        Ok(drafts
            .into_iter()
            .try_for_each(Draft::keep)
            .map_err(Error::from)?)
    }

    /// Deleting rows would need room for the log, and would leave their text in free pages.
    async fn clear(&mut self) -> Result<Option<Leftover>, Cause> {
        Ok(self.rebuild(folder::erase)?)
    }

    fn checkpoint(&mut self) -> bool {
        self.writer.is_some()
            && self.mending(|connection| connect::checkpoint(connection)) == Ok(true)
    }

    fn take_troubles(&mut self) -> Vec<Trouble> {
        if self.shared.damage_seen.swap(false, Ordering::Relaxed) && self.writer.is_some() {
            // If this fails, the next use meets the damage again.
            let _ = self.replace();
        }
        std::mem::take(&mut self.troubles)
    }
}

#[cfg(test)]
mod tests {
    use pollster::block_on;

    use super::*;

    #[test]
    fn a_read_under_way_holds_up_no_save_after_a_dialog_or_where_there_is_no_writer() {
        let [sound, blocked] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        std::fs::create_dir(blocked.path().join(FILE_NAME)).unwrap();
        for (folder, can_write) in [(sound, true), (blocked, false)] {
            let mut store = Sqlite::new(folder.path());
            let first = block_on(store.commit(&[], &mut |_| {}));
            assert_eq!(first.is_ok(), can_write);
            let shared = Arc::clone(&store.shared);
            let _reading = shared.writing.read().unwrap();
            shared.dialog_shown.store(true, Ordering::Relaxed);
            assert_eq!(block_on(store.commit(&[], &mut |_| {})), first);
        }
    }

    #[test]
    fn a_full_disk_fails_a_commit_whole_and_the_store_carries_on() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Sqlite::new(folder.path());
        let document = |number: u32| Write::Document {
            name: number.to_string(),
            text: "x".repeat(500),
        };
        let writes: Vec<Write> = (0..100).map(document).collect();
        // SQLite treats its page limit as it does a full disk.
        let commit_within = |store: &mut Sqlite, pages: u32| {
            store
                .writer()
                .unwrap()
                .pragma_update(None, "max_page_count", pages)
                .unwrap();
            let outcome = block_on(store.commit(&writes, &mut |_| {}));
            (
                outcome,
                block_on(store.read(Read::Documents)).unwrap().len(),
            )
        };

        assert_eq!(commit_within(&mut store, 1), (Err(Cause::DiskFull), 0));
        assert_eq!(commit_within(&mut store, 1_000), (Ok(()), 100));
        assert_eq!(store.take_troubles(), []);
    }
}
