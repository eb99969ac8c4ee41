//! The store, and which tab may write to it.

use std::cell::Cell;
use std::rc::Rc;

use fifteen_engine::Cause;
use fifteen_engine::effects::Leftover;
use fifteen_engine::storage::{Read, Store, Write};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::IdbTransactionMode::Readwrite;
use web_sys::{MessageChannel, Storage};

use crate::database::{Database, Transaction, result};
use crate::{js, rows};

/// In `marks`: the tab that opened the store last, which alone may write to it.
const TAB: &str = "tab";

/// In `localStorage`, which has room of its own and needs no waiting for.
const RECOVERY_COPY: &str = "daily-fifteen-unsaved";

/// Its clones share one connection.
#[derive(Clone)]
pub struct IndexedDb(Rc<State>);

struct State {
    database: Database,
    tab: Cell<Option<f64>>,
    summarised: Cell<bool>,
    /// Whether another tab has the game now.
    superseded: Cell<bool>,
    /// Whether this tab has play that is in neither the store nor the recovery copy, which leaving would lose.
    stranded: Cell<bool>,
    leave: fn(),
}

impl IndexedDb {
    /// `leave` is called when another tab has the game, and all that was played in this one.
    pub fn new(leave: fn()) -> Self {
        Self(Rc::new(State {
            database: Database::default(),
            tab: None.into(),
            summarised: false.into(),
            superseded: false.into(),
            stranded: false.into(),
            leave,
        }))
    }

    /// Takes the store from any other tab. If that fails, so does its first use, with the cause.
    pub async fn claim(&self) {
        let State {
            database,
            tab,
            summarised,
            ..
        } = &*self.0;
        let claimed = async {
            let (transaction, name) = (database.begin(Readwrite).await?, js_sys::Math::random());
            // With no room even for its own name, a tab goes under the last one's.
            tab.set(result(transaction.marks.get(&TAB.into())?).await?.as_f64());
            transaction.marks.put_with_key(&name.into(), &TAB.into())?;
            transaction.finish().await.map(|()| tab.set(Some(name)))
        };
        let _: Result<(), JsValue> = claimed.await;
        summarised.set(rows::summarise(database).await.is_ok());
    }

    /// Another tab has the game. This one saves nothing more, and leaves unless that would lose play.
    pub fn give_way(&self) {
        self.0.superseded.set(true);
        if !self.0.stranded.get() {
            (self.0.leave)();
        }
    }

    /// A frozen tab can wake and save before it hears that its lock was taken. So every write
    /// first checks, in its own transaction, that no other tab has opened the store since this one.
    async fn writing(&self) -> Result<Transaction, Cause> {
        let transaction = self.0.database.begin(Readwrite).await.map_err(cause)?;
        let request = transaction.marks.get(&TAB.into()).map_err(cause)?;
        let tab = result(request).await.map_err(cause)?.as_f64();
        if self.0.superseded.get() || tab.is_some() && tab != self.0.tab.get() {
            self.give_way();
            return Err(Cause::OtherTab);
        }
        Ok(transaction)
    }
}

impl Store for IndexedDb {
    async fn read(&mut self, what: Read<'_>) -> Result<Vec<(String, String)>, Cause> {
        rows::read(&self.0.database, what, self.0.summarised.get())
            .await
            .map_err(cause)
    }

    async fn commit(
        &mut self,
        writes: &[Write],
        progress: &mut dyn FnMut(usize),
    ) -> Result<(), Cause> {
        let transaction = self.writing().await?;
        let written = rows::write(&transaction, writes, progress).await;
        written.map_err(|error| cause(transaction.error().unwrap_or(error)))?;
        transaction.finish().await.map_err(cause)
    }

    /// A browser lets a transaction that only deletes go through, however full it is.
    async fn clear(&mut self) -> Result<Option<Leftover>, Cause> {
        let transaction = self.writing().await?;
        let Transaction {
            games,
            summaries,
            documents,
            pars,
            ..
        } = &transaction;
        for store in [games, summaries, documents, pars] {
            store.clear().map_err(cause)?;
        }
        transaction.finish().await.map(|()| None).map_err(cause)
    }

    fn set_recovery_copy(&mut self, text: Option<&str>) {
        if !self.0.superseded.get() {
            let kept = local_storage().and_then(|storage| match text {
                Some(text) => storage.set_item(RECOVERY_COPY, text).ok(),
                None => storage.remove_item(RECOVERY_COPY).ok(),
            });
            self.0.stranded.set(text.is_some() && kept.is_none());
        }
    }

    fn recovery_copy(&self) -> Option<String> {
        local_storage()?.get_item(RECOVERY_COPY).ok()?
    }

    /// By way of a message, since a timer would be slowed to one a second in a hidden tab.
    async fn pause(&self) {
        let Ok(channel) = MessageChannel::new() else {
            return;
        };
        let heard = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
        if channel.port2().post_message(&JsValue::NULL).is_ok() {
            let _ = JsFuture::from(heard).await;
        }
        channel.port1().close();
    }
}

fn local_storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn cause(error: JsValue) -> Cause {
    match js::name(&error).as_str() {
        "QuotaExceededError" => Cause::BrowserFull,
        "VersionError" => Cause::Newer,
        "SecurityError" => Cause::Blocked,
        _ => js::cause(error),
    }
}
