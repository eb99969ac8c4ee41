//! The formats. A released migration never changes: a new format is a new file.

use fifteen_engine::storage::Row;
use rusqlite::{Connection, Transaction};
use rusqlite_migration::{HookResult, M, Migrations};

use crate::error::Error;
use crate::tables::{self, text};

pub(crate) const LATEST: usize = 3;

/// Brings a store to a format, in one transaction.
pub(crate) fn migrate(connection: &mut Connection, format: usize) -> Result<(), Error> {
    let steps: [M; LATEST] = [
        M::up(include_str!("../migrations/1.sql")),
        M::up_with_hook(include_str!("../migrations/2.sql"), summarise),
        M::up(include_str!("../migrations/3.sql")),
    ];
    Ok(Migrations::from_iter(steps).to_version(connection, format)?)
}

fn summarise(store: &Transaction) -> HookResult {
    let mut records = store.prepare("SELECT id, coalesce(date, ''), record FROM records_1")?;
    let upgraded =
        |old: &rusqlite::Row| Ok(Row::upgraded(text(old, 0)?, text(old, 1)?, text(old, 2)?));
    for row in records.query_map([], upgraded)? {
        tables::put(store, &row?)?;
    }
    drop(records);
    Ok(store.execute_batch(
        "DROP VIEW records_1; DROP TABLE games_1; CREATE INDEX games_by_board ON games (board)",
    )?)
}
