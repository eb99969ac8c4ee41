//! The history's slow work. It only reads, so it runs beside play and never holds up a move.

use fifteen_core::Chat;
use fifteen_messages::Preferences;

use crate::effects::{Cause, Delivery, FileKind, ImportStep, Reply, Task, Transferred};
use crate::model::{GameId, PutInOrder, Record};
use crate::storage::{ExportFile, History, ImportError, Snapshot, Store, session_csv};

/// The files that the player chooses. Each call waits for them.
#[expect(
    async_fn_in_trait,
    reason = "a background task never moves between threads"
)]
pub trait Files {
    /// The bytes of a file to import, or `None` if they choose none. One that is known to be longer
    /// than `at_most` is [`Cause::FileTooLarge`], and of any other at most one byte more is read.
    async fn open(&mut self, at_most: u64) -> Result<Option<Vec<u8>>, Cause>;

    /// Saves an export, offering this name. `None` means that they chose no place for it.
    async fn save(&mut self, name: &str, text: &str) -> Result<Option<Delivery>, Cause>;

    /// The same, through the share sheet.
    async fn share(&mut self, name: &str, text: &str) -> Result<Option<Delivery>, Cause> {
        self.save(name, text).await
    }
}

/// It sees all that had been played when it was sent, saved or not.
pub struct BackgroundTask {
    task: Task,
    snapshot: Snapshot,
}

impl BackgroundTask {
    pub(crate) const fn new(task: Task, snapshot: Snapshot) -> Self {
        Self { task, snapshot }
    }

    /// Does the work through a connection of its own, for as long as it and the player take.
    pub async fn run(
        self,
        store: impl Store,
        files: &mut impl Files,
        reply: &mut dyn FnMut(Reply),
    ) {
        let mut history = History::beside(store, self.snapshot);
        let ended =
            |outcome: Result<_, _>| Reply::Transferred(outcome.unwrap_or_else(Transferred::Failed));
        let last = match self.task {
            Task::Summarise(id, work) => Reply::Read(id, work(history.summaries().await)),
            Task::Export {
                file_name,
                is_shared,
            } => ended(export(&mut history, &file_name, is_shared, files).await),
            Task::SaveSession {
                file_name,
                games,
                system,
            } => Reply::FileSaved(
                FileKind::Session,
                save_session(&mut history, &file_name, &games, system, files).await,
            ),
            Task::SaveCalendarEntry { file_name, text } => {
                Reply::FileSaved(FileKind::CalendarEntry, files.save(&file_name, &text).await)
            }
            Task::Import => ended(import(&history, files, reply).await),
        };
        for trouble in history.take_troubles() {
            reply(Reply::Trouble(trouble));
        }
        reply(last);
    }
}

async fn export(
    history: &mut History<impl Store>,
    name: &str,
    is_shared: bool,
    files: &mut impl Files,
) -> Result<Transferred, Cause> {
    let (export, unreadable) = history.everything().await?;
    let mut text = String::new();
    for (number, piece) in (1..).zip(ExportFile::pieces(&export, &unreadable)) {
        text += &piece;
        history.pause_after(number).await;
    }
    let delivery = match is_shared {
        true => files.share(name, &text).await?,
        false => files.save(name, &text).await?,
    };
    Ok(match delivery {
        None => Transferred::Cancelled,
        Some(delivery) => Transferred::Exported {
            delivery,
            games: export
                .games
                .iter()
                .filter(|game| !game.is_sighting() && !game.continued)
                .count(),
            unreadable: unreadable.len(),
            without_store: history.unread().cloned(),
        },
    })
}

async fn save_session(
    history: &mut History<impl Store>,
    name: &str,
    ids: &[GameId],
    system: Preferences,
    files: &mut impl Files,
) -> Result<Option<Delivery>, Cause> {
    let mut games = history.games(ids.to_vec()).await?;
    let earlier = games
        .iter()
        .flat_map(|game| &game.earlier)
        .map(|split| split.id);
    games.extend(history.games(earlier.collect()).await?);
    games.order_by(|game| game.id);
    let find = |id: GameId| games.get(games.binary_search_by_key(&id, |game| game.id).ok()?);
    let boards =
        |last: &Record| Vec::from_iter(last.splits().iter().filter_map(|split| find(split.id)));
    let solves = Vec::from_iter(ids.iter().copied().filter_map(find).map(boards));
    files.save(name, &session_csv(&solves, system)).await
}

async fn import(
    history: &History<impl Store>,
    files: &mut impl Files,
    reply: &mut dyn FnMut(Reply),
) -> Result<Transferred, Cause> {
    let bytes = match files.open(ExportFile::MOST_BYTES).await {
        Ok(Some(bytes)) => bytes,
        Ok(None) => return Ok(Transferred::Cancelled),
        Err(Cause::FileTooLarge) => return Err(ImportError::TooLarge.into()),
        Err(cause) => return Err(cause),
    };
    let text = match ExportFile::text(&bytes) {
        // A code is ASCII, so an old mail's encoding does not matter.
        Err(ImportError::NotText) if bytes.len() <= Chat::MOST_BYTES => {
            return links(
                String::from_utf8_lossy(&bytes).into_owned(),
                ImportError::NotText,
            );
        }
        text => text?,
    };
    drop(bytes);
    let (mut imported, games) = match ExportFile::open(&text) {
        Err(ImportError::Foreign) => return links(text.clone(), ImportError::Foreign),
        file => file?.parts(),
    };
    let all = games.len();
    for (number, game) in (1..).zip(games) {
        imported.add(game?);
        if history.pause_after(number).await {
            reply(Reply::Transferred(Transferred::Importing(
                ImportStep::Checked(number, all),
            )));
        }
    }
    Ok(Transferred::Read(imported))
}

/// A file that is no export may be a chat that has been saved.
fn links(text: String, otherwise: ImportError) -> Result<Transferred, Cause> {
    match Chat::read(&text) {
        Ok(chat) if chat != Chat::default() => Ok(Transferred::Links(text)),
        _ => Err(otherwise.into()),
    }
}
