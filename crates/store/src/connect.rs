//! Opening the database, without changing a file that is damaged or from a newer version.

use std::fmt::Write as _;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use fifteen_engine::Cause;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use crate::error::{DAMAGED, Error, io_words};
use crate::folder::{beside, length};
use crate::migrations::{LATEST, migrate};
use crate::pictures;

/// No database is shorter.
const SMALLEST_PAGE: u64 = 512;

/// A store up to this size is checked whole at start-up. In a larger one that would be felt, and
/// damage is dealt with when it is met.
const CHECKED_BYTES: u64 = 2 << 20;

/// Long enough for a copy of the app that is closing to let go.
const PATIENCE: Duration = Duration::from_secs(1);

/// How long a save waits for another program.
const BUSY_TIME: Duration = Duration::from_millis(250);

/// Ways to open a database, as the query of its URI. The second needs a log that exists.
const WITHOUT_LOG: &str = "?immutable=1";
const WITHOUT_LOCKS: &str = if cfg!(windows) {
    "?vfs=win32-none"
} else {
    "?vfs=unix-none"
};

/// Takes the sole right to write, until the file is dropped or the process ends.
pub(crate) fn lock(path: &Path) -> Result<File, Error> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let file = File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(beside(path, ".lock"))?;
    let until = Instant::now() + PATIENCE;
    // A system that has no such locks is no reason to stop saving.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if Instant::now() > until {
            return Err(Error(Cause::InUse));
        }
        thread::sleep(Duration::from_millis(20));
    }
    Ok(file)
}

/// Judges the file by its header, with its log untouched. SQLite deletes a log that it finds beside
/// an empty database, and that log may be all that is left of the games.
pub(crate) fn inspect(path: &Path) -> Result<(), Error> {
    let bytes = match fs::metadata(path) {
        Ok(file) => file.len(),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => 0,
        Err(error) => return Err(Error(Cause::Folder(io_words(&error)))),
    };
    match bytes {
        0 if length(&beside(path, "-wal")) == 0 => Ok(()),
        ..SMALLEST_PAGE => Err(DAMAGED),
        _ => format(&read_only(path, WITHOUT_LOG)?).map(drop),
    }
}

/// It is 0 in a new database.
pub(crate) fn format(connection: &Connection) -> Result<usize, Error> {
    let version: i32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match usize::try_from(version) {
        Ok(version) if version > LATEST => Err(Error(Cause::Newer)),
        Ok(version) => Ok(version),
        Err(_) => Err(DAMAGED),
    }
}

/// Whether closing the connection may fold the log into the database, and delete it.
pub(crate) fn tidy_on_close(connection: &Connection, tidy: bool) -> Result<(), Error> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !tidy)?;
    Ok(())
}

/// Opens or makes the store, in the latest format.
pub(crate) fn for_writing(path: &Path) -> Result<Connection, Error> {
    inspect(path)?;
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
    let mut connection = Connection::open_with_flags(path, flags)?;
    tidy_on_close(&connection, false)?;
    connection.busy_timeout(BUSY_TIME)?;
    // The header can lag behind the log, so the version is checked again.
    let is_new = format(&connection)? == 0;
    let ask = |sql| connection.query_row(sql, [], |row| row.get::<_, bool>(0));
    let is_foreign = is_new && ask("SELECT count(*) > 0 FROM sqlite_schema")?;
    if is_foreign
        || length(path) <= CHECKED_BYTES
            && !ask("SELECT quick_check = 'ok' FROM pragma_quick_check")?
    {
        return Err(DAMAGED);
    }
    if connection.is_readonly("main")? {
        return Err(Error(Cause::ReadOnly));
    }
    // A commit reaches the system before it returns, so it outlives the app. Waiting for the disk
    // as well would cost more than a frame on many devices.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8000000",
    )?;
    migrate(&mut connection, LATEST)?;
    // Until there is room to move it, it is read where it is.
    let _ = pictures::move_out(&connection, path);
    tidy_on_close(&connection, true)?;
    Ok(connection)
}

/// Folds the log into the database, waiting for nobody. Says whether the database is now whole.
pub(crate) fn checkpoint(connection: &Connection) -> rusqlite::Result<bool> {
    connection.busy_timeout(Duration::ZERO)?;
    let frames = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.try_into());
    connection.busy_timeout(BUSY_TIME)?;
    let (_, in_log, folded): (bool, i64, i64) = frames?;
    Ok(in_log >= 0 && folded == in_log)
}

/// Whether this process has the store open for writing, and so holds locks that must not be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Writing {
    Yes,
    No,
}

/// Opens the store beside its writer, if there is one, and gives its format. `None` means that nothing was ever stored.
pub(crate) fn for_reading(
    path: &Path,
    writing: Writing,
) -> Result<Option<(Connection, usize)>, Error> {
    inspect(path)?;
    if length(path) == 0 {
        return Ok(None);
    }
    let checked = |connection: Connection| {
        let format = format(&connection)?;
        Ok((format > 0).then_some((connection, format)))
    };
    let shared = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY);
    match shared.map_err(Error::from).and_then(checked) {
        Err(Error(Cause::DiskFull | Cause::ReadOnly | Cause::Folder(_))) => {
            checked(as_it_stands(path, writing)?)
        }
        outcome => outcome,
    }
}

/// Opens the store to read whatever is there, and changes nothing. With no writer it takes no locks
/// and needs no `-shm` file, so it works on a full or read-only disk.
pub(crate) fn as_it_stands(path: &Path, writing: Writing) -> Result<Connection, Error> {
    if length(path) < SMALLEST_PAGE {
        // Opening it could delete its log, even now.
        return Err(DAMAGED);
    }
    if writing == Writing::Yes {
        // Only SQLite's usual way of opening a file spares the writer's locks when it is closed.
        return read_only(path, "");
    }
    if length(&beside(path, "-wal")) == 0 {
        return read_only(path, WITHOUT_LOG);
    }
    let connection = read_only(path, WITHOUT_LOCKS)?;
    connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
    Ok(connection)
}

fn read_only(path: &Path, query: &str) -> Result<Connection, Error> {
    let mut uri = String::from("file:");
    for byte in path.as_os_str().as_encoded_bytes() {
        let _ = write!(uri, "%{byte:02x}");
    }
    let connection = Connection::open_with_flags(
        uri + query,
        OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI,
    )?;
    tidy_on_close(&connection, false)?;
    // This lets SQLite read a file that is cut short, as one is in the middle of a checkpoint.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_WRITABLE_SCHEMA, true)?;
    Ok(connection)
}
