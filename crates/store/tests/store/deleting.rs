//! What Delete my data leaves, and what it says.

use std::fs;

use fifteen_engine::pages::history::Outcome;
use fifteen_store::FILE_NAME;
use tempfile::TempDir;

use crate::device::Device;

const NOW: &str = "2026-12-25 12:00";

#[test]
fn deleting_takes_the_stores_that_were_set_aside_and_leaves_the_players_own_files() {
    let mut folder = TempDir::new().unwrap();
    for _ in 0..2 {
        fs::write(folder.path().join(FILE_NAME), "Once a database").unwrap();
        folder = Device::on(folder, NOW).folder;
    }
    let mut device = Device::on(folder, NOW);
    let path = device.folder.path().to_owned();
    fs::write(path.join(format!("{FILE_NAME}.new")), "Half a rescue").unwrap();
    fs::create_dir(path.join("damaged-photos")).unwrap();
    device.begin().export();
    assert!(path.join("damaged-2").exists());

    let deleted = Outcome::Done("Your data has been deleted.".into());
    assert_eq!(device.erase(), Some(deleted));
    drop(device.runtime);
    let names = fs::read_dir(path).unwrap();
    let mut names = Vec::from_iter(names.map(|file| file.unwrap().file_name()));
    names.sort();
    let lock = format!("{FILE_NAME}.lock");
    assert_eq!(names, [FILE_NAME, &lock, "damaged-photos", "export.json"]);
}

/// A folder in a file's place is one thing that not even root can remove as a file.
#[cfg(unix)]
#[test]
fn when_nothing_was_deleted_the_latest_moves_are_still_there() {
    let mut device = Device::new(NOW);
    let [store, away] = [FILE_NAME, "away"].map(|name| device.folder.path().join(name));
    device.begin();
    fs::rename(&store, &away).unwrap();
    fs::create_dir(&store).unwrap();
    assert!(
        matches!(device.erase(), Some(Outcome::Failed(words)) if words.starts_with("Nothing was deleted."))
    );
    fs::remove_dir(&store).unwrap();
    fs::rename(&away, &store).unwrap();
    assert_eq!(device.relaunch().view().game.count, 3);
}

#[test]
fn what_would_not_go_is_named_and_the_rest_is_deleted() {
    let mut device = Device::new(NOW);
    let stuck = device.folder.path().join(format!("{FILE_NAME}.new"));
    fs::create_dir(&stuck).unwrap();
    let Some(Outcome::Failed(words)) = device.begin().erase() else {
        panic!("it was called deleted")
    };
    let expected = format!(
        "Your games are deleted, but {} is still there.",
        stuck.display()
    );
    assert!(words.starts_with(&expected), "{words}");
    assert_eq!(device.relaunch().games(), []);
}
