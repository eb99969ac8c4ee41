//! The store's files, by name. None is opened here: closing any file drops every POSIX lock that
//! the process holds on it, and another program would then take the store for unused and delete its
//! log (SQLite's "How To Corrupt", 2.2).

use std::ffi::OsStr;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use fifteen_engine::effects::Leftover;

use crate::error::Error;

/// The store's name in the app's data folder.
pub const FILE_NAME: &str = "daily-fifteen.sqlite";

/// The database and the files that SQLite keeps beside it.
const SUFFIXES: [&str; 4] = ["", "-wal", "-shm", "-journal"];

/// A number follows.
const DAMAGED_FOLDER: &str = "damaged-";

/// A file that is kept beside the database, such as `-wal`.
pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Where a rescue builds the store that is to take a damaged one's place.
pub(crate) fn replacement(path: &Path) -> PathBuf {
    beside(path, ".new")
}

/// The folder that a phone leaves out of its backup.
pub(crate) fn not_backed_up(path: &Path) -> PathBuf {
    path.with_file_name("not-backed-up")
}

pub(crate) fn length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// Tells a file from any other, whatever it is called.
#[cfg(unix)]
pub(crate) fn inode(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody take away a file that SQLite has open, nor its locks.
#[cfg(not(unix))]
pub(crate) const fn inode(_path: &Path) -> Option<(u64, u64)> {
    None
}

/// Whether a file is the store, or one of those beside it that share its name, by any link.
pub(crate) fn is_part_of(file: &Path, store: &Path) -> bool {
    let is_linked =
        inode(file).is_some_and(|file| database_files(store).any(|own| inode(&own) == Some(file)));
    let bytes =
        |path| fs::canonicalize(path).map(|path| path.into_os_string().into_encoded_bytes());
    is_linked
        || matches!((bytes(file), bytes(store)), (Ok(file), Ok(store)) if file.starts_with(&store))
}

fn database_files(path: &Path) -> impl Iterator<Item = PathBuf> {
    SUFFIXES.into_iter().map(|suffix| beside(path, suffix))
}

pub(crate) fn remove_database(path: &Path) -> io::Result<()> {
    database_files(path).try_for_each(|file| unless_missing(fs::remove_file(file)))
}

/// Removes all that the store has made but its lock, and names the first thing that would not go.
///
/// # Errors
/// If the database would not go. That is tried first, so everything is then as it was.
pub(crate) fn erase(path: &Path) -> Result<Option<Leftover>, Error> {
    let mut folders = vec![not_backed_up(path)];
    for entry in path
        .parent()
        .map(fs::read_dir)
        .transpose()?
        .into_iter()
        .flatten()
    {
        folders.extend(Some(entry?.path()).filter(|path| is_set_aside(path)));
    }
    unless_missing(fs::remove_file(path))?;

    let mut leftover = None;
    let mut note = |path: &Path, outcome| {
        if let Err(error) = unless_missing(outcome) {
            leftover.get_or_insert(Leftover {
                file: path.display().to_string(),
                cause: Error::from(error).into(),
            });
        }
    };
    for file in database_files(path).chain(database_files(&replacement(path))) {
        note(&file, fs::remove_file(&file));
    }
    for folder in folders {
        note(&folder, fs::remove_dir_all(&folder));
    }
    Ok(leftover)
}

/// The files keep their names, in a folder of their own, so that SQLite's tools can open them.
pub(crate) fn set_aside(path: &Path) -> Result<PathBuf, Error> {
    let mut number = 1;
    let folder = loop {
        let folder = path.with_file_name(format!("{DAMAGED_FOLDER}{number}"));
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            made => break made.map(|()| folder)?,
        }
    };
    for (from, to) in database_files(path).zip(database_files(&folder.join(FILE_NAME))) {
        unless_missing(fs::rename(from, to))?;
    }
    Ok(folder)
}

fn is_set_aside(path: &Path) -> bool {
    let name = path.file_name().and_then(OsStr::to_str);
    let number = name.and_then(|name| name.strip_prefix(DAMAGED_FOLDER));
    number.is_some_and(|number| number.parse::<u32>().is_ok()) && path.is_dir()
}

fn unless_missing(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}
