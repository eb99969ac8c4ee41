//! The export file. `docs/your-data.md` describes it.

use std::fmt;

use fifteen_core::decode_text;
use fifteen_messages::{Message, Phrase, m};
use serde::Deserialize;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::fields::detail;
use super::{codec, friends};
use crate::effects::{Cause, Export, Imported};
use crate::model::{Friends, GameId, Notebook, Progress, PutInOrder, Record, Settings};

const FORMAT: &str = "daily-fifteen";
const VERSION: u64 = 3;

/// Why a file was not imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Empty,
    NotText,
    Truncated,
    Foreign,
    Newer(u64),
    Damaged(Message),
    /// Games count from 1.
    Game(usize, Message),
    SharedId(GameId),
}

impl From<ImportError> for Cause {
    fn from(error: ImportError) -> Self {
        Self::Content(match error {
            ImportError::TooLarge => m::ImportTooLarge {
                limit: (ExportFile::MOST_BYTES / 1_000_000) as usize,
            }
            .into(),
            ImportError::Empty => m::IMPORT_EMPTY.into(),
            ImportError::NotText => m::IMPORT_NOT_TEXT.into(),
            ImportError::Truncated => m::IMPORT_TRUNCATED.into(),
            ImportError::Foreign => m::IMPORT_FOREIGN.into(),
            ImportError::Newer(format) => m::ImportNewer {
                text: format.to_string(),
            }
            .into(),
            ImportError::Damaged(fault) => m::ImportDamaged { fault }.into(),
            ImportError::Game(number, fault) => m::ImportGameDamaged { number, fault }.into(),
            ImportError::SharedId(id) => m::ImportSharedId {
                text: id.to_string(),
            }
            .into(),
        })
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(Cause::from(self.clone())).fmt(f)
    }
}

impl std::error::Error for ImportError {}

/// What every version's file has. The rest is not looked at until the version is known.
#[derive(Deserialize)]
struct Envelope<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    version: Option<&'a RawValue>,
    settings: Option<&'a RawValue>,
    progress: Option<&'a RawValue>,
    games: Option<&'a RawValue>,
    practice: Option<&'a RawValue>,
    friends: Option<&'a RawValue>,
}

/// A file whose games have yet to be checked.
pub struct ExportFile<'a> {
    settings: (Settings, usize),
    progress: (Progress, usize),
    notebook: (Notebook, usize),
    friends: (Friends, usize),
    games: Vec<&'a RawValue>,
}

impl<'a> ExportFile<'a> {
    /// The largest file that is read: over 200,000 games.
    pub const MOST_BYTES: u64 = 250_000_000;

    /// Reads a file, and replays every game in it.
    ///
    /// # Errors
    /// If any part of it cannot be trusted.
    pub fn read(bytes: &[u8]) -> Result<Imported, ImportError> {
        let text = Self::text(bytes)?;
        let (mut imported, games) = ExportFile::open(&text)?.parts();
        for game in games {
            imported.add(game?);
        }
        Ok(imported)
    }

    pub(crate) fn text(bytes: &[u8]) -> Result<String, ImportError> {
        if bytes.len() as u64 > Self::MOST_BYTES {
            return Err(ImportError::TooLarge);
        }
        decode_text(bytes).map_err(|_| ImportError::NotText)
    }

    /// Formats differ in where progress stands, and otherwise only in fields that have defaults.
    pub(crate) fn open(text: &'a str) -> Result<Self, ImportError> {
        let envelope = envelope(text)?;
        let damaged = |fault: Phrase| ImportError::Damaged(fault.into());
        match envelope
            .version
            .and_then(|raw| serde_json::from_str(raw.get()).ok())
        {
            Some(1..=VERSION) => {}
            Some(newer) if newer > VERSION => return Err(ImportError::Newer(newer)),
            _ => return Err(damaged(m::FILE_BAD_VERSION)),
        }
        let settings = envelope.settings.ok_or(damaged(m::FILE_NO_SETTINGS))?;
        let progress = envelope.progress.map_or_else(
            || (codec::progress_in_settings(settings.get()), 0),
            |raw| codec::progress(raw.get()),
        );
        let settings = codec::settings(settings.get())
            .map_err(|fault| ImportError::Damaged(m::FileBadSettings { fault }.into()))?;
        let games = envelope
            .games
            .and_then(|raw| serde_json::from_str(raw.get()).ok())
            .ok_or(damaged(m::FILE_NO_GAMES))?;
        let notebook = codec::notebook(envelope.practice.map_or("[]", RawValue::get));
        Ok(Self {
            settings,
            progress,
            notebook,
            friends: friends::read(envelope.friends.map_or("{}", RawValue::get)),
            games,
        })
    }

    /// The settings, and the games to [`add`](Imported::add) to them. Each is replayed as it is taken.
    pub(crate) fn parts(
        self,
    ) -> (
        Imported,
        impl ExactSizeIterator<Item = Result<(Record, usize), ImportError>> + use<'a>,
    ) {
        let unknown_values = self.settings.1 + self.progress.1 + self.notebook.1 + self.friends.1;
        let export = Export {
            settings: self.settings.0,
            progress: self.progress.0,
            notebook: self.notebook.0,
            friends: self.friends.0,
            games: Vec::with_capacity(self.games.len()),
        };
        let read = |(index, raw): (usize, &RawValue)| {
            codec::record(raw.get()).map_err(|cause| ImportError::Game(index + 1, cause))
        };
        (
            Imported {
                export,
                unknown_values,
            },
            self.games.into_iter().enumerate().map(read),
        )
    }

    /// The file, with one game a line, in the order in which they were begun.
    pub fn write(export: &'a Export) -> String {
        Self::pieces(export, &[]).collect()
    }

    /// As [`write`](Self::write), a game at a time. Import passes over the `unreadable` games.
    pub(crate) fn pieces(
        export: &'a Export,
        unreadable: &[String],
    ) -> impl Iterator<Item = String> + use<'a> {
        let mut games: Vec<&Record> = export.games.iter().collect();
        games.order_by(|game| (game.started, game.id));
        let (settings, progress) = (codec::json(&export.settings), codec::json(&export.progress));
        let head = format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"settings\": {settings},\n  \"progress\": {progress},\n  \"games\": ["
        );
        let line = |(index, game): (usize, &Record)| {
            format!(
                "{}\n    {}",
                if index == 0 { "" } else { "," },
                codec::game_text(game)
            )
        };
        let mut tail = "\n  ]".to_owned();
        if !export.notebook.studies().is_empty() {
            tail += &format!(",\n  \"practice\": {}", codec::json(&export.notebook));
        }
        if export.friends != Friends::default() {
            tail += &format!(",\n  \"friends\": {}", friends::text(&export.friends));
        }
        if !unreadable.is_empty() {
            tail += &format!(",\n  \"unreadable\": {}", codec::json(&unreadable));
        }
        tail += "\n}\n";
        [head]
            .into_iter()
            .chain(games.into_iter().enumerate().map(line))
            .chain([tail])
    }
}

impl Imported {
    pub(crate) fn add(&mut self, (game, unknown_values): (Record, usize)) {
        self.export.games.push(game);
        self.unknown_values += unknown_values;
    }
}

fn envelope(text: &str) -> Result<Envelope<'_>, ImportError> {
    // An editor may have sorted the keys, so a file that is cut short can lack its format.
    let looks_ours = || text.contains(&format!("\"{FORMAT}\"")) || text.contains("\"played_ms\"");
    match text.trim_start().chars().next() {
        None => return Err(ImportError::Empty),
        Some('{') => {}
        Some(_) if looks_ours() => {
            return Err(ImportError::Damaged(m::FILE_BAD_START.into()));
        }
        Some(_) => return Err(ImportError::Foreign),
    }
    let envelope: Envelope =
        serde_json::from_str(text).map_err(|error| match error.classify() {
            Category::Eof => ImportError::Truncated,
            _ if looks_ours() => ImportError::Damaged(
                m::FileBadLine {
                    number: error.line(),
                    detail: detail(&error),
                }
                .into(),
            ),
            _ => ImportError::Foreign,
        })?;
    let format = envelope
        .format
        .and_then(|raw| serde_json::from_str::<String>(raw.get()).ok());
    if format.as_deref() == Some(FORMAT) {
        Ok(envelope)
    } else {
        Err(ImportError::Foreign)
    }
}
