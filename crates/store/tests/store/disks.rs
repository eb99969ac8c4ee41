//! The contract of every store, and a store that cannot be written.

use fifteen_engine::Cause;
use fifteen_engine::effects::Query;
use fifteen_engine::storage::{History, Read, Store, Write};
use fifteen_store::{FILE_NAME, Sqlite};
use pollster::block_on;

use crate::device::{Device, folder_with};
use crate::samples;

const NOW: &str = "2026-12-25 12:00";

#[test]
fn it_keeps_the_contract_of_a_store() {
    let folder = tempfile::tempdir().unwrap();
    assert!(!block_on(crate::contract::check(async || Sqlite::new(folder.path()))).is_empty());
}

#[test]
fn a_second_instance_reads_but_never_writes_even_once_the_first_has_gone() {
    let game = samples::daily("2026-12-24".parse().unwrap());
    let folder = folder_with(std::slice::from_ref(&game));
    let [mut first, mut second] = [(); 2].map(|()| History::new(Sqlite::new(folder.path())));
    let today = game.origin.date().unwrap();
    assert_eq!(
        block_on(first.start_up(today)),
        block_on(second.start_up(today))
    );
    drop(first);
    let forget = [Write::Forget(game.id.to_string())];
    assert_eq!(
        block_on(second.store().commit(&forget, &mut |_| {})),
        Err(Cause::InUse)
    );
    assert_eq!(block_on(second.store().clear()), Err(Cause::InUse));
    assert_eq!(block_on(second.attempts(Query::Game(game.id))), [game]);
}

#[test]
fn moves_made_while_another_program_holds_the_store_are_saved_once_it_lets_go() {
    let mut device = Device::new(NOW);
    let other = rusqlite::Connection::open(device.folder.path().join(FILE_NAME)).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(
        device
            .begin()
            .notices()
            .contains("Another program has locked your games")
    );
    drop(other);
    assert_eq!(device.wait(10).notices(), "");
    assert_eq!(device.relaunch().view().game.count, 3);
}

#[test]
fn a_data_folder_that_cannot_be_made_gives_a_store_that_says_so() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = Sqlite::new(&file.path().join("data"));
    assert!(matches!(
        block_on(store.commit(&[], &mut |_| {})),
        Err(Cause::Folder(_))
    ));
    assert_eq!(block_on(store.read(Read::AllRecords)), Ok(vec![]));
}

#[cfg(target_os = "linux")]
mod read_only {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::*;
    use crate::damage::as_if_killed;

    /// Nothing is read-only to root, so root runs the test again as nobody.
    fn ran_as_another_user() -> bool {
        let is_root = tempfile::tempfile().unwrap().metadata().unwrap().uid() == 0;
        if is_root {
            let test = std::thread::current().name().unwrap().to_owned();
            let mut again = Command::new("/proc/self/exe");
            let output = again
                .args(["--exact", &test])
                .env_remove("TMPDIR")
                .current_dir("/")
                .uid(65_534)
                .gid(65_534)
                .output()
                .unwrap();
            let printed = String::from_utf8_lossy(&output.stdout);
            assert!(printed.contains("1 passed"), "{printed}");
        }
        is_root
    }

    fn set_modes(folder: &std::path::Path, files: u32, itself: u32) {
        for file in fs::read_dir(folder).unwrap() {
            fs::set_permissions(file.unwrap().path(), Permissions::from_mode(files)).unwrap();
        }
        fs::set_permissions(folder, Permissions::from_mode(itself)).unwrap();
    }

    #[test]
    fn play_goes_on_from_what_was_stored_and_is_saved_once_it_can_be() {
        if ran_as_another_user() {
            return;
        }
        for (killed, files, folder_mode) in [
            (false, 0o444, 0o555),
            (true, 0o444, 0o555),
            (false, 0o644, 0o555),
            (false, 0o444, 0o755),
        ] {
            let mut first = Device::on(
                folder_with(&[samples::daily("2026-12-24".parse().unwrap())]),
                NOW,
            );
            let copy = as_if_killed(first.begin().folder.path());
            drop(first.runtime);
            let folder = if killed { copy } else { first.folder };
            set_modes(folder.path(), files, folder_mode);

            let case = format!("killed: {killed}, files {files:o}, folder {folder_mode:o}");
            let mut device = Device::on(folder, NOW);
            assert_eq!(
                (device.begin().view().game.count, device.figures()),
                (6, [1, 1, 1]),
                "{case}"
            );
            let notices = device.notices();
            assert!(notices.contains("read-only"), "{case}: {notices}");

            set_modes(device.folder.path(), 0o644, 0o755);
            assert_eq!(device.wait(10).notices(), "", "{case}");
            assert_eq!(device.relaunch().view().game.count, 6, "{case}");
        }
    }
}
