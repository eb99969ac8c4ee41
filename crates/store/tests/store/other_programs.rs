//! Other programs read and copy the store while the app has it open.

use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use fifteen_core::Direction::{Down, Up};
use fifteen_engine::pages::history::Outcome;
use fifteen_engine::{Action, Record, Reply};
use fifteen_store::FILE_NAME;
use rusqlite::Connection;
use tempfile::TempDir;

use crate::damage::{as_if_killed, lose_page_of};
use crate::device::{Device, folder_with};
use crate::samples;

const NOW: &str = "2026-12-25 12:00";
const STORE_TO_READ: &str = "FIFTEEN_STORE_TO_READ";

/// POSIX locks are held by a process, so it takes a second one to see them. That one runs the same
/// test, which ends here.
fn is_the_other_program() -> bool {
    env::var_os(STORE_TO_READ).is_some_and(|store| {
        let any = "SELECT count(*) > 0 FROM documents";
        let store = Connection::open(store).unwrap();
        assert_eq!(store.query_row(any, [], |row| row.get(0)), Ok(true));
        true
    })
}

/// Says whether it left the log in place, as it does if it finds the store in use.
fn read_from_another_program(folder: &Path) -> bool {
    let output = Command::new(env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap()])
        .env(STORE_TO_READ, folder.join(FILE_NAME))
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(printed.contains("1 passed"), "{printed}");
    folder.join(format!("{FILE_NAME}-wal")).exists()
}

/// Whether this process holds a lock on the database itself. Before 3.51, another program's SQLite
/// goes by that alone.
fn is_locked(folder: &Path) -> bool {
    let inode = fs::metadata(folder.join(FILE_NAME)).unwrap().ino();
    let open_files = fs::read_dir("/proc/self/fdinfo").unwrap();
    let mut notes = open_files.filter_map(|file| fs::read_to_string(file.ok()?.path()).ok());
    notes.any(|note| note.contains("POSIX") && note.contains(&format!(":{inode} ")))
}

/// Makes 4 moves before the two of them, and 20 after.
#[track_caller]
fn assert_no_move_is_lost(mut device: Device, between: impl FnOnce(&mut Device)) {
    between(device.slide(&[Up, Down].repeat(2)));
    device.slide(&[Up, Down].repeat(10));
    let mut relaunched = Device::on(as_if_killed(device.folder.path()), NOW);
    assert_eq!(relaunched.view().game.count, 24);
}

#[test]
fn the_store_stays_locked_once_statistics_has_read_it() {
    assert_no_move_is_lost(Device::new(NOW), |device| {
        device.records();
        assert!(is_locked(device.folder.path()));
    });
}

#[test]
fn the_store_stays_locked_while_a_reader_rescues_what_it_can() {
    let games: Vec<Record> = (0..6_000).map(samples::free).collect();
    let folder = folder_with(&games);
    lose_page_of(folder.path(), &games[3_000]);
    let mut device = Device::on(folder, NOW);
    let mut reader = device.runtime.history().store().reader();
    let all = fifteen_engine::storage::Read::AllRecords;
    let read = pollster::block_on(fifteen_engine::storage::Store::read(&mut reader, all));
    assert!((5_900..6_000).contains(&read.unwrap().len()));
    assert!(is_locked(device.folder.path()));
}

#[test]
fn no_file_of_the_store_is_opened_for_an_import_by_any_name() {
    assert_no_move_is_lost(Device::new(NOW), |device| {
        let folder = device.folder.path().to_owned();
        fs::hard_link(folder.join(FILE_NAME), folder.join("hard.json")).unwrap();
        std::os::unix::fs::symlink(FILE_NAME, folder.join("soft.json")).unwrap();
        let index = format!("{FILE_NAME}-shm");
        for name in [FILE_NAME, &index, "hard.json", "soft.json"] {
            let refusal = "Nothing was imported. That file is where the app keeps your games, so choose another.";
            let outcome = device.import(&folder.join(name));
            assert_eq!(outcome, Outcome::Failed(refusal.into()), "{name}");
        }
        assert!(is_locked(&folder));
    });
}

#[test]
fn no_move_is_lost_if_a_library_in_the_app_looks_into_the_file() {
    if is_the_other_program() {
        return;
    }
    assert_no_move_is_lost(Device::new(NOW), |device| {
        for suffix in ["", "-shm"] {
            fs::read(device.folder.path().join(format!("{FILE_NAME}{suffix}"))).unwrap();
        }
        assert!(!read_from_another_program(device.folder.path()));
    });
}

#[test]
fn a_copy_of_the_one_file_is_whole_after_a_win_an_import_a_suspension_and_a_pause() {
    let moments: [fn(&mut Device); 5] = [
        |device| drop(device.solve()),
        |device| drop(device.import(&Device::new(NOW).begin().export_to(device.folder.path()))),
        |device| _ = device.tell(Reply::Suspended(true)),
        |device| _ = device.act(Action::Hidden(true)),
        |device| _ = device.wait(3),
    ];
    for (case, moment) in moments.into_iter().enumerate() {
        let (mut device, copy) = (Device::new(NOW), TempDir::new().unwrap());
        moment(device.begin());
        let from = device.folder.path().join(FILE_NAME);
        fs::copy(from, copy.path().join(FILE_NAME)).unwrap();
        assert_eq!(Device::on(copy, NOW).games(), device.games(), "{case}");
    }
}
