//! The player's pictures. A phone backs the database up, so each is a file in a folder that it does not.

use std::fs;
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};

use fifteen_engine::storage::{PHOTO, PICTURES, Read};
use rusqlite::{Connection, OptionalExtension};
use tempfile::NamedTempFile;

use crate::error::Error;
use crate::{folder, tables};

fn file(store: &Path, name: &str) -> PathBuf {
    folder::not_backed_up(store).join(format!("{name}.json"))
}

/// Lays them over the documents of the database, where formats 1 and 2 kept the photo.
pub(crate) fn add_to(texts: &mut Vec<(String, String)>, what: Read<'_>, store: &Path) {
    for picture in PICTURES.into_iter().filter(|_| what == Read::Documents) {
        if let Ok(text) = fs::read_to_string(file(store, picture)) {
            texts.retain(|(name, _)| name != picture);
            texts.push((picture.to_owned(), text));
        }
    }
}

/// A picture that is whole on the disk, and has yet to take the last one's place.
pub(crate) struct Draft(NamedTempFile, PathBuf);

impl Draft {
    pub(crate) fn write(store: &Path, name: &str, text: &str) -> io::Result<Self> {
        let folder = folder::not_backed_up(store);
        fs::create_dir_all(&folder)?;
        #[cfg(target_os = "ios")]
        exclude_from_backup(&folder)?;
        let mut draft = NamedTempFile::new_in(folder)?;
        draft.as_file_mut().write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        Ok(Self(draft, file(store, name)))
    }

    pub(crate) fn keep(self) -> io::Result<()> {
        self.0.persist(self.1)?;
        Ok(())
    }
}

/// Moves the photo of an earlier format out of the database, and leaves no byte of it or of any
/// that it replaced. Its row goes last, so that the next launch finishes whatever this one could not.
pub(crate) fn move_out(connection: &Connection, store: &Path) -> Result<(), Error> {
    let select = "SELECT json FROM documents WHERE name = ?";
    let stored = connection.query_row(select, [PHOTO], |row| tables::text(row, 0));
    let Some(text) = stored.optional()? else {
        return Ok(());
    };
    if !file(store, PHOTO).exists() {
        Draft::write(store, PHOTO, &text)?.keep()?;
    }
    connection.execute_batch("VACUUM; PRAGMA secure_delete = ON")?;
    connection.execute("DELETE FROM documents WHERE name = ?", [PHOTO])?;
    Ok(connection.execute_batch("PRAGMA secure_delete = OFF; PRAGMA wal_checkpoint(TRUNCATE)")?)
}

/// Android is told by the rules in `packaging/android/res/xml`.
#[cfg(target_os = "ios")]
#[expect(unsafe_code, reason = "Foundation does not type a resource's values")]
fn exclude_from_backup(folder: &Path) -> io::Result<()> {
    use objc2_foundation::{NSNumber, NSString, NSURL, NSURLIsExcludedFromBackupKey};

    let url = NSURL::fileURLWithPath(&NSString::from_str(&folder.to_string_lossy()));
    // SAFETY: the key is one of Foundation's constants, and its value is a Boolean number.
    unsafe {
        url.setResourceValue_forKey_error(
            Some(&NSNumber::new_bool(true)),
            NSURLIsExcludedFromBackupKey,
        )
    }
    .map_err(|error| io::Error::other(error.to_string()))
}
