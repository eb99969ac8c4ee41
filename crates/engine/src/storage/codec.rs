//! Games and documents as text, and what makes a game valid. Both stores and the export
//! file hold this same text.

use chrono::{DateTime, Datelike, TimeZone, Utc};
use fifteen_core::{Dated, Extra, Variant, daily_puzzle};
use fifteen_messages::{Message, Phrase, m};
use serde::Serialize;

use serde_json::value::RawValue;

use super::game::{StoredGame, StoredSummary};
use super::store::{PHOTO, Row, SCAN, Write};
use super::{fields, friends};
use crate::effects::Change;
use crate::model::{
    Bookmarks, GameId, Guidance, Notebook, Origin, Progress, Recipe, Record, Settings, Slot,
    Summary, board_sum,
};

const SETTINGS: &str = "settings";
const BOOKMARKS: &str = "bookmarks";
const PROGRESS: &str = "progress";
const NOTEBOOK: &str = "practice";
const FRIENDS: &str = "friends";
const GUIDANCE: &str = "guidance";
/// The name of a slot follows.
const UNLISTED: &str = "game ";
/// A date follows.
const PAR: &str = "par ";

/// The boards of dailies and extras sort between these, and no other does.
pub(super) const DATES: (&str, &str) = ("0", ":");

/// Bounds far beyond any play, which keep later sums from overflowing.
const MOST_PLAYED_MS: u64 = 100 * 365 * 24 * 3_600_000;
const MOST_TIMES: u32 = 1_000_000;

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

pub(super) fn game_text(record: &Record) -> String {
    json(&StoredGame::from(record))
}

pub(super) fn encode(change: &Change) -> Write {
    let document = |name: &str, text| Write::Document {
        name: name.to_owned(),
        text,
    };
    match change {
        Change::Game(record) => Write::Game(row(record, record.id.to_string(), game_text(record))),
        Change::Forget(id) => Write::Forget(id.to_string()),
        Change::Settings(settings) => document(SETTINGS, json(settings)),
        Change::Progress(progress) => document(PROGRESS, json(progress)),
        Change::Unlisted(slot, game) => document(&format!("{UNLISTED}{slot}"), game_text(game)),
        Change::Bookmarks(bookmarks) => document(BOOKMARKS, json(bookmarks)),
        Change::Notebook(notebook) => document(NOTEBOOK, json(notebook)),
        Change::Friends(all) => document(FRIENDS, friends::text(all)),
        Change::Photo(photo) => document(PHOTO, json(photo)),
        Change::Guidance(place) => document(GUIDANCE, json(place)),
        Change::Scan(scan) => document(SCAN, json(scan)),
        Change::Par(date, par) => document(&format!("{PAR}{date}"), par.to_string()),
    }
}

/// What these documents hold, each given by its name and text.
pub(super) fn documents(texts: &[(String, String)]) -> Vec<Change> {
    let read = texts.iter().filter_map(|(name, text)| document(name, text));
    let settings = texts.iter().find(|(name, _)| name == SETTINGS);
    let moved = settings.map(|(_, text)| progress_in_settings(text));
    let moved = moved.filter(|progress| *progress != Progress::default());
    moved
        .map(Change::Progress)
        .into_iter()
        .chain(read)
        .collect()
}

/// A document that a later version added, or that is nonsense, is left alone.
fn document(name: &str, text: &str) -> Option<Change> {
    Some(match name {
        SETTINGS => Change::Settings(settings(text).ok()?.0),
        BOOKMARKS => Change::Bookmarks(bookmarks(text)?),
        PROGRESS => Change::Progress(progress(text).0),
        NOTEBOOK => Change::Notebook(notebook(text).0),
        FRIENDS => Change::Friends(friends::read(text).0),
        PHOTO => Change::Photo(serde_json::from_str(text).ok()?),
        GUIDANCE => {
            let place: Option<Guidance> = serde_json::from_str(text).ok()?;
            Change::Guidance(place.filter(Guidance::is_under_way).map(Box::new))
        }
        SCAN => Change::Scan(serde_json::from_str(text).ok()?),
        _ => match name.strip_prefix(UNLISTED) {
            Some(slot) => Change::Unlisted(slot.to_owned(), record(text).ok()?.0.into()),
            None => Change::Par(name.strip_prefix(PAR)?.parse().ok()?, text.parse().ok()?),
        },
    })
}

/// Formats 1 and 2 had a field for each slot, and another name for that of pasted boards.
fn bookmarks(text: &str) -> Option<Bookmarks> {
    let (mut bookmarks, _) = fields::read::<Bookmarks>(text, |_| true).ok()?;

    let held = |slot| serde_json::from_str::<GameId>(fields::member(text, &[slot])?).ok();
    let held = ["free", "loose", "picture", "challenge"]
        .into_iter()
        .filter_map(held);
    bookmarks.in_play.extend(held);
    if let Some((slot, _)) = &mut bookmarks.open
        && *slot == Slot::named("loose")
    {
        *slot = Slot::named("pasted");
    }
    Some(bookmarks)
}

/// With how many of its values were not understood.
pub(super) fn settings(text: &str) -> Result<(Settings, usize), Message> {
    let (mut settings, unknown) = fields::read::<Settings>(text, |_| true)?;
    let no_such_goal = settings.recipe.goal.board(settings.recipe.size).is_none();
    if no_such_goal {
        settings.recipe = Recipe::default();
    }
    Ok((settings, unknown.len() + usize::from(no_such_goal)))
}

/// With how many of its values were not understood.
pub(super) fn progress(text: &str) -> (Progress, usize) {
    let read = fields::read::<Progress>(text, |_| true);
    read.map_or((Progress::default(), 1), |(progress, unknown)| {
        (progress, unknown.len())
    })
}

/// Formats 1 and 2 kept progress among the settings, whose text this takes.
pub(super) fn progress_in_settings(text: &str) -> Progress {
    let value = |path| fields::member(text, path).unwrap_or("null");
    let paths = [
        &["milestones", "won"],
        &["milestones", "picture_step"],
        &["speed", "session"],
    ];
    let [won, step, session] = paths.map(|path| value(path));
    progress(&format!(
        r#"{{"won":{won},"picture_step":{step},"speed_session":{session}}}"#
    ))
    .0
}

/// With how many of its games were not understood. Those are studied again.
pub(super) fn notebook(text: &str) -> (Notebook, usize) {
    let Ok(texts) = serde_json::from_str::<Vec<&RawValue>>(text) else {
        return (Notebook::default(), 1);
    };
    let studies: Vec<_> = texts
        .iter()
        .filter_map(|study| serde_json::from_str(study.get()).ok())
        .collect();
    let unknown = texts.len() - studies.len();
    (Notebook::of(studies), unknown)
}

impl Row {
    /// The row of a record that an earlier format stored with no summary. One that cannot be read
    /// is kept as it stands, under its date, which may be empty.
    pub fn upgraded(id: String, date: String, text: String) -> Self {
        match record(&text) {
            Ok((record, _)) => row(&record, id, text),
            Err(_) => Self {
                id,
                board: date,
                summary: String::new(),
                record: text,
            },
        }
    }
}

fn row(record: &Record, id: String, text: String) -> Row {
    Row {
        id,
        board: board(record),
        summary: json(&StoredSummary::from(Summary::from(record))),
        record: text,
    }
}

/// `None` sends the reader to the record.
pub(super) fn summary(text: &str) -> Option<Summary> {
    serde_json::from_str::<StoredSummary>(text).ok()?.summary()
}

pub(super) fn date_board(puzzle: Dated) -> String {
    match puzzle {
        Dated::Daily(date) => date.to_string(),
        Dated::Extra(date) => format!("{date} extra"),
    }
}

/// It is stored, so it must be the same in every version.
pub(super) fn board(record: &Record) -> String {
    record
        .origin
        .dated()
        .map_or_else(|| other_board(board_sum(&record.puzzle)), date_board)
}

pub(super) fn other_board(sum: u32) -> String {
    format!("b{sum:08x}")
}

/// Reads a game and replays it. With it comes how many of its values were not understood.
///
/// # Errors
/// If it could not have been played.
pub(super) fn record(text: &str) -> Result<(Record, usize), Message> {
    // Without these a game is still the same moves, made with the same help.
    const MAY_DEFAULT: &str =
        "kind goal_name difficulty dealt zone times helped hinted tutor_on par step photo rival";
    let may_default = |field: &str| MAY_DEFAULT.split(' ').any(|name| name == field);
    let (stored, unknown) = fields::read::<StoredGame>(text, may_default)?;
    let mut record = stored.record().ok_or(m::FAULT_DATE)?;
    let game = record.game()?;
    record.slides = game.log();
    if let Some(fault) = fault(&record, game.is_solved()) {
        return Err(fault.into());
    }
    let wrong_times = !record.times.is_empty() && !times_fit(&record);
    if wrong_times {
        record.times.clear();
    }
    record.started = record.started.map(to_the_millisecond);
    record.finished = record.finished.map(to_the_millisecond::<Utc>);
    Ok((record, unknown.len() + usize::from(wrong_times)))
}

fn fault(record: &Record, solved: bool) -> Option<Phrase> {
    let (played, date) = (!record.is_untouched(), record.origin.dated());
    let is_blind = record.origin.variant() == Variant::Blind;
    let is_its_board = |puzzle| match puzzle {
        Dated::Daily(date) => record.puzzle == daily_puzzle(date),
        Dated::Extra(date) => Extra::of(date).puzzles.contains(&record.puzzle),
    };
    let may_end_unsolved = matches!(record.origin, Origin::Drill(_) | Origin::ResultAlone { .. });
    let (moves, stages) = (record.result_moves, &record.result_stages);
    let is_true_result = match record.origin.is_a_result_alone() {
        true => !played && record.started.is_some() && record.finished.is_some() == (moves > 0),
        false => moves == 0,
    };
    let adds_up =
        stages.is_empty() || stages.iter().copied().try_fold(0, u32::checked_add) == Some(moves);
    let is_a_run = record.continued || !record.earlier.is_empty();
    let is_false_run = is_a_run
        && (!record.origin.is_raced()
            || is_blind
            || record.earlier.iter().any(|split| split.moves > MOST_TIMES));
    let years = [
        date.map(|it| it.date().year()),
        record.started.map(|at| at.year()),
        record.finished.map(|at| at.year()),
    ];
    let named_goal = record
        .goal_name
        .map(|goal| goal.board(record.puzzle.size()));
    let faults = [
        (
            years
                .iter()
                .flatten()
                .any(|year| !(1..=9999).contains(year)),
            m::FAULT_YEAR,
        ),
        (
            record.finished.is_some() && !solved && !may_end_unsolved,
            m::FAULT_NOT_SOLVED,
        ),
        (
            record.finished.is_none() && solved && played && !is_blind,
            m::FAULT_NO_FINISH,
        ),
        (record.started.is_none() && played, m::FAULT_NO_START),
        (!date.is_none_or(is_its_board), m::FAULT_BOARD),
        (
            named_goal.is_some_and(|goal| goal.as_ref() != Some(record.puzzle.goal())),
            m::FAULT_GOAL,
        ),
        (
            !(1..=MOST_TIMES).contains(&record.attempt),
            m::FAULT_ATTEMPT,
        ),
        (
            !is_true_result || is_false_run || !adds_up || moves > MOST_TIMES,
            m::FAULT_RESULT,
        ),
        (record.help.hints > MOST_TIMES, m::FAULT_HINTS),
        (
            record
                .played_ms
                .max(record.earlier_ms())
                .max(record.looked_ms)
                > MOST_PLAYED_MS,
            m::FAULT_TIME,
        ),
        (
            record.missed && (!is_blind || solved) || record.continued && record.finished.is_none(),
            m::FAULT_RESULT,
        ),
        (
            record.zone.as_ref().is_some_and(|zone| !is_zone(zone)),
            m::FAULT_ZONE,
        ),
    ];
    faults
        .into_iter()
        .find_map(|(found, fault)| found.then_some(fault))
}

fn times_fit(record: &Record) -> bool {
    let presses = record
        .slides
        .bytes()
        .filter(u8::is_ascii_alphabetic)
        .count();
    record.times.len() == presses
        && record.times.is_sorted()
        && record.times.last() <= Some(&record.played_ms)
}

fn is_zone(name: &str) -> bool {
    name.len() <= 255
        && name
            .bytes()
            .all(|byte| byte == b' ' || byte.is_ascii_graphic())
}

/// No finer time is kept, and a copy must equal what is stored or it would be merged again.
fn to_the_millisecond<Zone: TimeZone>(time: DateTime<Zone>) -> DateTime<Zone> {
    time.timezone()
        .timestamp_millis_opt(time.timestamp_millis())
        .single()
        .unwrap_or(time)
}
