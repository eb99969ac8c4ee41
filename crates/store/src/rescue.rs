//! A damaged store: saving what can be read, and setting the rest aside.

use std::fs;
use std::path::Path;

use fifteen_engine::effects::Trouble;
use rusqlite::types::ToSqlOutput;
use rusqlite::{Connection, ErrorCode, Row, params_from_iter};

use crate::connect::{self, Writing};
use crate::error::Error;
use crate::folder;
use crate::migrations::{LATEST, migrate};

/// After this many unreadable rows running, the table has ended. One lost page hides fewer.
const MOST_LOST_RUNNING: u32 = 20_000;

/// Puts a new store, made of what can be read, in a damaged one's place. Nothing is moved until the
/// new one is whole.
pub(crate) fn replace(path: &Path) -> Result<Trouble, Error> {
    let fresh = folder::replacement(path);
    folder::remove_database(&fresh)?;
    // With no log, each commit leaves everything in the one file that is about to be renamed.
    let mut connection = Connection::open(&fresh)?;
    copy(path, Writing::No, &mut connection)?;
    let rescued: u32 = connection.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
    drop(connection);

    let folder = folder::set_aside(path)?;
    fs::rename(&fresh, path)?;
    Ok(Trouble::SetAside {
        folder: folder.display().to_string(),
        rescued: rescued as usize,
    })
}

/// Copies every row that can be read into an empty database, in the format that it was written in,
/// and then migrates the copy. So this knows no column of any format.
pub(crate) fn copy(path: &Path, writing: Writing, into: &mut Connection) -> Result<(), Error> {
    if let Ok(old) = connect::as_it_stands(path, writing)
        && let Some(format) = format_of(&old)
    {
        migrate(into, format)?;
        let new = into.transaction()?;
        let tables: Vec<(String, bool)> = new
            .prepare("SELECT name, wr FROM pragma_table_list WHERE schema = 'main' AND name NOT LIKE 'sqlite%'")?
            .query_map([], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        for (table, without_rowid) in tables {
            copy_table(&old, &new, &table, without_rowid)?;
        }
        new.commit()?;
    }
    migrate(into, LATEST)
}

/// The header may be what is damaged, so a format is believed only if the games have its columns.
fn format_of(old: &Connection) -> Option<usize> {
    let columns = |connection: &Connection| {
        Some(
            connection
                .prepare("SELECT * FROM games")
                .ok()?
                .column_names()
                .map(str::to_owned)
                .collect::<Vec<_>>(),
        )
    };
    let fits = |&format: &usize| {
        Connection::open_in_memory().is_ok_and(|mut blank| {
            migrate(&mut blank, format).is_ok()
                && columns(&blank).is_some()
                && columns(&blank) == columns(old)
        })
    };
    connect::format(old)
        .ok()
        .into_iter()
        .chain((1..=LATEST).rev())
        .find(fits)
}

/// A scan ends at the first bad page, so this begins again one row further on until it is past.
fn copy_table(
    old: &Connection,
    new: &Connection,
    table: &str,
    without_rowid: bool,
) -> Result<(), Error> {
    let Ok(mut select) = old.prepare(&match without_rowid {
        true => format!("SELECT ?1, * FROM {table}"),
        false => format!("SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid"),
    }) else {
        return Ok(());
    };
    let columns = 1..select.column_count();
    let places = vec!["?"; columns.len()].join(", ");
    let mut insert = new.prepare(&format!("INSERT INTO {table} VALUES ({places})"))?;
    let mut put = |row: &Row| {
        let values = columns
            .clone()
            .map(|column| ToSqlOutput::Borrowed(row.get_ref_unwrap(column)));
        match insert.execute(params_from_iter(values)) {
            Err(error) if error.sqlite_error_code() != Some(ErrorCode::ConstraintViolation) => {
                Err(error)
            }
            _ => Ok(()),
        }
    };
    let (mut next, mut lost) = (0_i64, 0);
    while lost < MOST_LOST_RUNNING {
        let mut scan = select.query([next])?;
        loop {
            match scan.next() {
                Ok(Some(row)) => {
                    put(row)?;
                    if let Some(rowid) = row.get::<_, i64>(0).ok().filter(|rowid| *rowid >= next) {
                        (next, lost) = (rowid.saturating_add(1), 0);
                    }
                }
                Err(_) if !without_rowid => break,
                Ok(None) | Err(_) => return Ok(()),
            }
        }
        (next, lost) = (next.saturating_add(1), lost + 1);
    }
    Ok(())
}
