//! The history's slow work. It only reads, so it runs beside play and never holds up a move.

use crate::effects::{Cause, Delivery, FileKind, ImportStep, Reply, Task, Transferred};
use crate::model::{GameId, Record};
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
            Task::Export { file_name } => ended(export(&mut history, &file_name, files).await),
            Task::SaveSession { file_name, games } => Reply::FileSaved(
                FileKind::Session,
                save_session(&mut history, &file_name, &games, files).await,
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
    files: &mut impl Files,
) -> Result<Transferred, Cause> {
    let (export, unreadable) = history.everything().await?;
    let mut text = String::new();
    for (number, piece) in (1..).zip(ExportFile::pieces(&export, &unreadable)) {
        text += &piece;
        history.pause_after(number).await;
    }
    Ok(match files.save(name, &text).await? {
        None => Transferred::Cancelled,
        Some(delivery) => Transferred::Exported {
            delivery,
            games: export
                .games
                .iter()
                .filter(|game| !game.is_sighting())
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
    files: &mut impl Files,
) -> Result<Option<Delivery>, Cause> {
    let games = history.games(ids.to_vec()).await?;
    // A session is of hundreds of solves, or a few thousand.
    let in_order: Vec<&Record> = ids
        .iter()
        .filter_map(|id| games.iter().find(|game| game.id == *id))
        .collect();
    files.save(name, &session_csv(&in_order)).await
}

async fn import(
    history: &History<impl Store>,
    files: &mut impl Files,
    reply: &mut dyn FnMut(Reply),
) -> Result<Transferred, Cause> {
    let text = match files.open(ExportFile::MOST_BYTES).await {
        Ok(Some(bytes)) => ExportFile::text(&bytes),
        Ok(None) => return Ok(Transferred::Cancelled),
        Err(Cause::FileTooLarge) => Err(ImportError::TooLarge),
        Err(cause) => return Err(cause),
    };
    let text = text?;
    let (mut imported, games) = ExportFile::open(&text)?.parts();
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
