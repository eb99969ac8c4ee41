//! IndexedDB as futures, and the formats of the database.

use std::cell::RefCell;

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode};

use crate::js;

const NAME: &str = "daily-fifteen";

/// The step to each format, from 1. A released step never changes, and an older page leaves a newer
/// format alone. A step only makes room: it must work in a browser that is full.
const FORMATS: [Step; 3] = [
    |database, _| {
        database
            .create_object_store(GAMES)?
            .create_index_with_str("date", "date")?;
        database.create_object_store(PARS)?;
        database.create_object_store(DOCUMENTS).map(drop)
    },
    |database, upgrade| {
        upgrade.object_store(GAMES)?.delete_index("date")?;
        upgrade.object_store(DOCUMENTS)?.delete(&"tab".into())?;
        database
            .create_object_store(SUMMARIES)?
            .create_index_with_str(BY_BOARD, BY_BOARD)?;
        database.create_object_store(MARKS).map(drop)
    },
    // The documents gain progress, a warm-up and a drill, which the engine reads.
    |_, _| Ok(()),
];

type Step = fn(&IdbDatabase, &IdbTransaction) -> Result<(), JsValue>;

/// `{ json }` by id. Format 1 wrote a daily's `date` beside it.
const GAMES: &str = "games";
/// `{ board, text }` by id.
const SUMMARIES: &str = "summaries";
pub(crate) const BY_BOARD: &str = "board";
/// Text, by name.
const DOCUMENTS: &str = "kept";
/// Format 1's pars, until they have been made documents.
const PARS: &str = "pars";
/// What the store notes about itself.
const MARKS: &str = "marks";

/// It connects when it is first used.
#[derive(Default)]
pub(crate) struct Database(RefCell<Option<IdbDatabase>>);

/// It commits once nothing more is asked of it, so wait for nothing else while it is open.
pub(crate) struct Transaction {
    pub(crate) games: IdbObjectStore,
    pub(crate) summaries: IdbObjectStore,
    pub(crate) documents: IdbObjectStore,
    pub(crate) pars: IdbObjectStore,
    pub(crate) marks: IdbObjectStore,
    /// Until it is finished.
    open: Option<IdbTransaction>,
}

impl Database {
    pub(crate) async fn begin(&self, mode: IdbTransactionMode) -> Result<Transaction, JsValue> {
        let stores: Array = [GAMES, SUMMARIES, DOCUMENTS, PARS, MARKS]
            .into_iter()
            .map(JsValue::from)
            .collect();
        let begin =
            |database: &IdbDatabase| database.transaction_with_str_sequence_and_mode(&stores, mode);
        let begun = self.0.borrow().as_ref().map(begin);
        let transaction = match begun {
            Some(Ok(transaction)) => transaction,
            // Browsers close the connection of a page that has slept, or whose data was cleared.
            None | Some(Err(_)) => {
                let database = connect().await?;
                begin(self.0.borrow_mut().insert(database))?
            }
        };
        Ok(Transaction {
            games: transaction.object_store(GAMES)?,
            summaries: transaction.object_store(SUMMARIES)?,
            documents: transaction.object_store(DOCUMENTS)?,
            pars: transaction.object_store(PARS)?,
            marks: transaction.object_store(MARKS)?,
            open: Some(transaction),
        })
    }
}

impl Transaction {
    /// Why it was aborted. The requests that came after that one say only that it was.
    pub(crate) fn error(&self) -> Option<JsValue> {
        Some(js::get(self.open.as_ref()?, "error")).filter(JsValue::is_truthy)
    }

    /// Waits until it has committed.
    pub(crate) async fn finish(mut self) -> Result<(), JsValue> {
        let Some(transaction) = self.open.take() else {
            return Ok(());
        };
        let ended = Promise::new(&mut |resolve, reject| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&reject));
        });
        JsFuture::from(ended)
            .await
            .map(drop)
            .map_err(|_| js::get(&transaction, "error"))
    }
}

/// Leaving early, as `?` does, undoes what was written.
impl Drop for Transaction {
    fn drop(&mut self) {
        if let Some(transaction) = &self.open {
            // This fails only if it has already ended.
            let _ = transaction.abort();
        }
    }
}

/// Waits for a request's result.
pub(crate) async fn result(request: IdbRequest) -> Result<JsValue, JsValue> {
    let ended = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(ended)
        .await
        .map_err(|_| js::get(&request, "error"))?;
    request.result()
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    let factory = web_sys::window()
        .map(|window| window.indexed_db())
        .transpose()?
        .flatten();
    let request = factory
        .ok_or("this browser gives the page no storage")?
        .open_with_u32(NAME, FORMATS.len() as u32)?;
    let opening = request.clone();
    let upgrade = Closure::<dyn Fn(JsValue) -> Result<(), JsValue>>::new(move |event: JsValue| {
        let (database, transaction) = (opening.result()?, js::get(&opening, "transaction"));
        let done = js::get(&event, "oldVersion").as_f64().unwrap_or(0.0) as usize;
        FORMATS
            .iter()
            .skip(done)
            .try_for_each(|step| step(database.unchecked_ref(), transaction.unchecked_ref()))
    });
    request.set_onupgradeneeded(Some(upgrade.as_ref().unchecked_ref()));
    let database: IdbDatabase = result(request.into()).await?.unchecked_into();
    // A newer page cannot change the format until this one lets go.
    let open = database.clone();
    database.set_onversionchange(Some(
        Closure::once_into_js(move || open.close()).unchecked_ref(),
    ));
    Ok(database)
}
