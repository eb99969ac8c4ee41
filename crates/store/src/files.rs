//! The files that the player chooses for export and import, or for a board.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use fifteen_engine::Cause;
use fifteen_engine::effects::Delivery;
use tempfile::NamedTempFile;

use crate::error::io_words;
use crate::folder;
use crate::reader::Shared;

/// The host's file dialogs. Each waits for the player, and gives `None` if they choose nothing.
pub trait Files {
    /// Asks where to save, offering this name.
    fn choose_export(&mut self, file_name: &str, text: &str) -> io::Result<Option<Chosen>>;
    fn choose_import(&mut self) -> io::Result<Option<Chosen>>;
    fn choose_board(&mut self) -> io::Result<Option<Chosen>>;

    /// Offers an export to the share sheet, and says whether it went.
    fn share_export(&mut self, _file_name: &str, _text: &str) -> io::Result<bool> {
        Err(ErrorKind::Unsupported.into())
    }
}

/// A file from a dialog.
#[derive(Debug)]
pub enum Chosen {
    /// The better kind: it can be told from the store, and an export that fails leaves any earlier file whole.
    Path(PathBuf),
    /// For a system that gives no path. One for an export must be empty.
    Open(File),
    /// For a system whose dialog takes the finished export, and puts it there itself.
    Written,
}

/// The engine's files, by way of those dialogs.
pub(crate) struct OnDisk<'a, D> {
    pub(crate) dialogs: &'a mut D,
    pub(crate) store: &'a Shared,
}

impl<D: Files> OnDisk<'_, D> {
    pub(crate) fn read_board(&mut self, at_most: usize) -> Result<Option<Vec<u8>>, Cause> {
        let file = self.choose_to_read(D::choose_board)?;
        file.map(|file| read(file, at_most as u64)).transpose()
    }

    fn choose_to_read(
        &mut self,
        ask: fn(&mut D) -> io::Result<Option<Chosen>>,
    ) -> Result<Option<File>, Cause> {
        Ok(match self.choose(ask, unreadable)? {
            Some(Chosen::Path(path)) => Some(File::open(path).map_err(unreadable)?),
            Some(Chosen::Open(file)) => Some(file),
            Some(Chosen::Written) | None => None,
        })
    }

    /// Every choice comes this way, so that none is a file of the store.
    fn choose(
        &mut self,
        ask: impl FnOnce(&mut D) -> io::Result<Option<Chosen>>,
        cause: fn(io::Error) -> Cause,
    ) -> Result<Option<Chosen>, Cause> {
        let chosen = ask(self.dialogs);
        self.store
            .dialog_shown
            .store(cfg!(target_os = "linux"), Ordering::Relaxed);
        match chosen.map_err(cause)? {
            Some(Chosen::Path(path)) if folder::is_part_of(&path, &self.store.path) => {
                Err(Cause::FileIsTheStore)
            }
            chosen => Ok(chosen),
        }
    }
}

impl<D: Files> fifteen_engine::Files for OnDisk<'_, D> {
    async fn open(&mut self, at_most: u64) -> Result<Option<Vec<u8>>, Cause> {
        match self.choose_to_read(D::choose_import)? {
            None => Ok(None),
            Some(file) if file.metadata().is_ok_and(|file| file.len() > at_most) => {
                Err(Cause::FileTooLarge)
            }
            // A pipe or a device has no length to check beforehand.
            Some(file) => read(file, at_most + 1).map(Some),
        }
    }

    async fn save(&mut self, name: &str, text: &str) -> Result<Option<Delivery>, Cause> {
        let unwritten = |error| Cause::FileNotWritten(io_words(&error));
        let Some(chosen) = self.choose(|dialogs| dialogs.choose_export(name, text), unwritten)?
        else {
            return Ok(None);
        };
        chosen.write(text.as_bytes()).map_err(unwritten)?;
        Ok(Some(Delivery::Written))
    }

    async fn share(&mut self, name: &str, text: &str) -> Result<Option<Delivery>, Cause> {
        let went = self.dialogs.share_export(name, text);
        Ok(went
            .map_err(|error| Cause::FileNotWritten(io_words(&error)))?
            .then_some(Delivery::Shared))
    }
}

fn unreadable(error: io::Error) -> Cause {
    Cause::FileNotRead(io_words(&error))
}

fn read(file: File, at_most: u64) -> Result<Vec<u8>, Cause> {
    let length = file.metadata().map_or(0, |file| file.len());
    let mut bytes = Vec::with_capacity(length.min(at_most) as usize);
    file.take(at_most)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    Ok(bytes)
}

impl Chosen {
    fn write(self, bytes: &[u8]) -> io::Result<()> {
        let path = match self {
            Self::Path(path) => fs::canonicalize(&path).or_else(|_| std::path::absolute(path))?,
            Self::Open(mut file) => return file.write_all(bytes),
            Self::Written => return Ok(()),
        };
        let is_plain = fs::metadata(&path).map_or(true, |file| {
            file.is_file() && !file.permissions().readonly()
        });
        match path
            .parent()
            .filter(|_| is_plain)
            .map(NamedTempFile::new_in)
        {
            Some(Ok(mut draft)) => {
                draft.as_file_mut().write_all(bytes)?;
                draft.as_file().sync_all()?;
                draft
                    .persist(&path)
                    .map(drop)
                    .map_err(|failure| failure.error)
            }
            Some(Err(error)) if error.kind() != ErrorKind::PermissionDenied => {
                Err(error.kind().into())
            }
            // A sandbox may grant the chosen file and nothing beside it.
            _ => fs::write(&path, bytes),
        }
    }
}
