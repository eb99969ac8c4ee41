//! A store that is damaged, or from a newer version.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use fifteen_core::{Challenge, Solve};
use fifteen_engine::storage::Store;
use fifteen_engine::{Action, Cause, Ear, PageAction, Record, Screen, Tab};
use fifteen_store::{FILE_NAME, Sqlite};
use pollster::block_on;
use rusqlite::Connection;
use tempfile::TempDir;

use crate::device::{Device, folder_with};
use crate::samples;

const NOW: &str = "2026-12-25 12:00";
const PAGE: usize = 4096;
/// No sample's row is under 240 bytes.
const MOST_ON_A_PAGE: usize = PAGE / 240;

/// Enough to make a store that is not checked whole at start-up.
const MANY: u64 = 6_000;

/// The bytes of the database and its log, by name.
pub(crate) fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let read = |suffix| {
        Some((
            format!("{FILE_NAME}{suffix}"),
            fs::read(folder.join(format!("{FILE_NAME}{suffix}"))).ok()?,
        ))
    };
    ["", "-wal"].into_iter().filter_map(read).collect()
}

/// The files as a kill would leave them, with the log not yet folded in.
pub(crate) fn as_if_killed(folder: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    for (name, bytes) in files(folder) {
        fs::write(copy.path().join(name), bytes).unwrap();
    }
    copy
}

fn edit(folder: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(folder.join(FILE_NAME)).unwrap();
    change(&mut bytes);
    fs::write(folder.join(FILE_NAME), bytes).unwrap();
}

/// Overwrites the page that holds a game.
pub(crate) fn lose_page_of(folder: &Path, game: &Record) {
    edit(folder, |bytes| {
        let holds = |page: &&mut [u8]| {
            page.windows(game.slides.len())
                .any(|part| part == game.slides.as_bytes())
        };
        bytes
            .chunks_mut(PAGE)
            .filter(holds)
            .for_each(|page| page.fill(0xA5));
    });
}

pub(crate) fn sql(folder: &Path, sql: &str) {
    Connection::open(folder.join(FILE_NAME))
        .unwrap()
        .execute_batch(sql)
        .unwrap();
}

#[track_caller]
pub(crate) fn assert_set_aside(device: &mut Device, number: u32) -> BTreeMap<String, Vec<u8>> {
    let aside = device.folder.path().join(format!("damaged-{number}"));
    let notices = device.notices();
    assert!(
        notices.contains(&format!("set aside in {}.", aside.display())),
        "{notices}"
    );
    files(&aside)
}

#[test]
fn a_damaged_store_is_set_aside_untouched_with_its_wal_and_shm() {
    let mut folder = TempDir::new().unwrap();
    for (number, database) in [(1, Some("not a database")), (2, Some("")), (3, None)] {
        let path = |suffix| folder.path().join(format!("{FILE_NAME}{suffix}"));
        database
            .map_or_else(
                || fs::remove_file(path("")),
                |text| fs::write(path(""), text),
            )
            .unwrap();
        fs::write(path("-wal"), "a log").unwrap();
        fs::write(path("-shm"), "an index").unwrap();
        let before = files(folder.path());

        let mut device = Device::on(folder, NOW);
        assert_eq!(assert_set_aside(&mut device, number), before);
        let shm = device
            .folder
            .path()
            .join(format!("damaged-{number}/{FILE_NAME}-shm"));
        assert_eq!(fs::read(shm).unwrap(), b"an index");
        device.begin();
        let mut device = device.relaunch();
        assert_eq!(
            (device.view().game.count, device.notices()),
            (3, String::new())
        );
        drop(device.runtime);
        folder = device.folder;
    }
}

#[test]
fn whichever_page_is_lost_the_store_is_set_aside_and_saves_again() {
    let games = samples::history(40, 3, "2026-12-25".parse().unwrap());
    let whole = folder_with(&games);
    let pages = files(whole.path())[FILE_NAME].len() / PAGE;
    let mut kept = Vec::new();
    for page in 0..pages {
        let folder = as_if_killed(whole.path());
        edit(folder.path(), |bytes| {
            bytes[page * PAGE..][..PAGE].fill(0xA5)
        });
        let before = files(folder.path());
        let mut device = Device::on(folder, NOW);
        assert_eq!(
            assert_set_aside(&mut device, 1)[FILE_NAME],
            before[FILE_NAME],
            "page {page}"
        );
        let rescued = device.games();
        assert!(
            rescued.iter().all(|game| games.contains(game)),
            "page {page}"
        );
        kept.push(rescued.len());
        device.begin();
        assert_eq!(device.relaunch().view().game.count, 3, "page {page}");
    }
    // Only the header and the root of the games hide them all.
    let root = "SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'games'";
    let root: u32 = Connection::open(whole.path().join(FILE_NAME))
        .unwrap()
        .query_row(root, [], |row| row.get(0))
        .unwrap();
    kept.remove(root as usize);
    assert!(
        kept[1..].iter().all(|&count| count >= 40 - MOST_ON_A_PAGE),
        "{kept:?}"
    );
}

#[test]
fn a_store_that_is_cut_short_keeps_the_games_before_the_cut() {
    let games: Vec<Record> = (0..200).map(samples::free).collect();
    let folder = folder_with(&games);
    edit(folder.path(), |bytes| bytes.truncate(bytes.len() / 2 + 17));
    let mut device = Device::on(folder, NOW);
    assert_set_aside(&mut device, 1);
    let rescued = device.games();
    assert!(rescued.len() > 50, "{}", rescued.len());
    assert!(rescued.iter().all(|game| games.contains(game)));
}

#[test]
fn moves_that_are_only_in_the_log_of_a_damaged_store_are_rescued() {
    let games: Vec<Record> = (0..200).map(samples::free).collect();
    let mut device = Device::on(folder_with(&games), NOW);
    let folder = as_if_killed(device.begin().folder.path());
    lose_page_of(folder.path(), &games[100]);
    let before = files(folder.path());
    let mut device = Device::on(folder, NOW);
    assert_eq!(assert_set_aside(&mut device, 1), before);
    assert_eq!(device.view().game.count, 3);
}

#[test]
fn damage_deep_in_a_large_store_is_dealt_with_when_it_is_met() {
    let games: Vec<Record> = (0..MANY).map(samples::free).collect();
    let whole = folder_with(&games);
    let lost = &games[3_000];
    for meeting in [
        Action::Page(PageAction::Tab(Tab::Records)),
        Action::OpenLink(Challenge::new(Solve::new(lost.game().unwrap(), None).unwrap()).code()),
    ] {
        let folder = as_if_killed(whole.path());
        lose_page_of(folder.path(), lost);
        let mut device = Device::on(folder, NOW);
        assert_eq!(device.begin().notices(), "");
        device
            .act(Action::Open(Screen::History))
            .act(meeting)
            .act(Action::OpenToday);
        assert_set_aside(&mut device, 1);
        device.begin();
        let mut device = device.relaunch();
        assert_eq!(
            (device.view().game.count, device.notices()),
            (6, String::new())
        );
        let missing = MANY as usize + 1 - device.games().len();
        assert!((1..=MOST_ON_A_PAGE).contains(&missing), "{missing}");
    }
}

#[test]
fn a_save_that_meets_damage_is_not_lost() {
    let games: Vec<Record> = (0..MANY).map(samples::free).collect();
    let folder = folder_with(&games);
    // A new game goes after the last row.
    let last = "SELECT id FROM games ORDER BY rowid DESC";
    let last: String = Connection::open(folder.path().join(FILE_NAME))
        .unwrap()
        .query_row(last, [], |row| row.get(0))
        .unwrap();
    lose_page_of(
        folder.path(),
        games
            .iter()
            .find(|game| game.id.to_string() == last)
            .unwrap(),
    );
    let mut device = Device::on(folder, NOW);
    assert_set_aside(device.begin(), 1);
    assert_eq!(device.relaunch().view().game.count, 3);
}

#[test]
fn a_database_that_is_not_the_store_that_it_says_is_damaged_too() {
    for nonsense in ["DROP TABLE documents", "PRAGMA user_version = 0"] {
        let games = samples::history(3, 2, "2026-12-26".parse().unwrap());
        let folder = folder_with(&games);
        sql(folder.path(), nonsense);
        let mut device = Device::on(folder, NOW);
        assert_set_aside(&mut device, 1);
        assert_eq!(device.games()[..2], games[..2], "{nonsense}");
    }
}

#[test]
fn a_value_that_is_nonsense_costs_only_itself_and_is_no_damage() {
    let today =
        "UPDATE games SET record = replace(record, 'FROM', 'TO') WHERE board = '2026-12-25'";
    for (nonsense, games_left, notice) in [
        (
            today
                .replace("FROM", "\"slides\":\"")
                .replace("TO", "\"slides\":\"UUUU"),
            2,
            "could not be read",
        ),
        (
            today.replace("FROM", "6 2 7 4/").replace("TO", ""),
            2,
            "could not be read",
        ),
        ("UPDATE games SET summary = 'stale'".to_owned(), 3, ""),
        (
            "REPLACE INTO documents VALUES ('bookmarks', '{\"free\":')".to_owned(),
            3,
            "",
        ),
    ] {
        let folder = folder_with(&samples::history(3, 2, "2026-12-26".parse().unwrap()));
        sql(folder.path(), &nonsense);
        sql(
            folder.path(),
            r#"REPLACE INTO documents VALUES ('settings', '{"theme": "sepia", "ear": "voice"}')"#,
        );
        let mut device = Device::on(folder, NOW);
        let notices = device.notices();
        assert!(
            notices.contains(notice) && notices.is_empty() == notice.is_empty(),
            "{nonsense}: {notices}"
        );
        assert_eq!(
            (device.games().len(), device.view().settings.ear),
            (games_left, Ear::Voice),
            "{nonsense}"
        );
        assert!(
            !device.folder.path().join("damaged-1").exists(),
            "{nonsense}"
        );
    }
}

#[test]
fn a_store_from_a_newer_version_is_left_byte_for_byte() {
    let folded = folder_with(&[samples::free(1)]);
    let newer = Connection::open(folded.path().join(FILE_NAME)).unwrap();
    newer
        .execute_batch("PRAGMA user_version = 4; ALTER TABLE games RENAME TO attempts")
        .unwrap();
    let only_in_the_log = as_if_killed(folded.path());
    drop(newer);
    for folder in [folded, only_in_the_log] {
        let before = files(folder.path());
        assert_eq!(
            block_on(Sqlite::new(folder.path()).commit(&[], &mut |_| {})),
            Err(Cause::Newer)
        );
        let mut device = Device::on(folder, NOW);
        assert_eq!(device.begin().view().game.count, 3);
        assert!(device.notices().contains("Update the app"));
        device.records();
        device.erase();
        drop(device.runtime);
        assert_eq!(files(device.folder.path()), before);
    }
}
