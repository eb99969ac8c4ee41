//! The store's reads and writes, on an open connection in the latest format.

use fifteen_engine::storage::{PICTURES, Read, Row, Write};
use rusqlite::{Connection, Result, ToSql, TransactionBehavior};

/// How many writes are made between reports of progress.
const STEP: usize = 5_000;

pub(crate) fn read(connection: &Connection, what: Read<'_>) -> Result<Vec<(String, String)>> {
    let mut texts = Vec::new();
    let mut select = |sql: &str, values: &[&dyn ToSql]| {
        let mut statement = connection.prepare_cached(sql)?;
        let mut rows = statement.query(values)?;
        while let Some(row) = rows.next()? {
            texts.push((text(row, 0)?, text(row, 1)?));
        }
        Ok::<(), rusqlite::Error>(())
    };
    match what {
        Read::Documents => select("SELECT name, json FROM documents", &[]),
        Read::AllSummaries => select("SELECT id, summary FROM games", &[]),
        Read::Summaries(first, last) => select(
            "SELECT id, summary FROM games WHERE board BETWEEN ? AND ?",
            &[&first, &last],
        ),
        Read::AllRecords => select("SELECT id, record FROM games", &[]),
        Read::Records(ids) => ids
            .iter()
            .try_for_each(|id| select("SELECT id, record FROM games WHERE id = ?", &[id])),
    }?;
    Ok(texts)
}

/// Of all but the photo, which is [a file](crate::photo).
pub(crate) fn commit(
    connection: &mut Connection,
    writes: &[Write],
    progress: &mut dyn FnMut(usize),
) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let run =
        |sql, values: &[&dyn ToSql]| transaction.prepare_cached(sql)?.execute(values).map(drop);
    for (made, write) in (1_usize..).zip(writes) {
        match write {
            Write::Game(row) => put(&transaction, row),
            Write::Forget(id) => run("DELETE FROM games WHERE id = ?", &[id]),
            Write::Document { name, .. } if PICTURES.contains(&name.as_str()) => Ok(()),
            Write::Document { name, text } => run(
                "REPLACE INTO documents (name, json) VALUES (?, ?)",
                &[name, text],
            ),
        }?;
        if made.is_multiple_of(STEP) {
            progress(made);
        }
    }
    transaction.commit()
}

pub(crate) fn put(connection: &Connection, row: &Row) -> Result<()> {
    // Unlike REPLACE, this keeps the row in its place, so that a move rewrites few pages.
    const UPSERT: &str = "INSERT INTO games (id, board, summary, record) VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT (id) DO UPDATE SET board = ?2, summary = ?3, record = ?4";
    connection
        .prepare_cached(UPSERT)?
        .execute([&row.id, &row.board, &row.summary, &row.record])
        .map(drop)
}

/// A bad byte spoils only its own game, which the engine then reports.
pub(crate) fn text(row: &rusqlite::Row, column: usize) -> Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes()?).into_owned())
}
