//! The photo stays out of the files that a phone backs up.

use std::fs;

use fifteen_engine::{Action, Photo};

use crate::damage::{as_if_killed, files, sql};
use crate::device::Device;
use crate::formats::folder_of;

const NOW: &str = "2026-12-25 12:00";

/// It fills many pages, as a real one does.
fn photo(word: &str) -> Photo {
    Photo {
        jpeg: word.repeat(20_000),
        distinct_up_to: 3,
    }
}

fn kept(device: &mut Device) -> Option<Photo> {
    device.act(Action::WantPictures).view().pictures?.photo
}

fn is_in_the_database(device: &Device, word: &str) -> bool {
    let holds = |bytes: &Vec<u8>| {
        bytes
            .windows(word.len())
            .any(|part| part == word.as_bytes())
    };
    files(device.folder.path()).values().any(holds)
}

#[test]
fn a_photo_is_kept_beside_the_database_and_deleted_with_it() {
    let mut device = Device::new(NOW);
    device.act(Action::PlayPhoto(
        photo("Grandma"),
        fifteen_engine::Start::Picture {
            step: 0,
            photo: true,
        },
    ));
    let mut device = device.relaunch();
    assert_eq!(kept(&mut device), Some(photo("Grandma")));
    assert!(!is_in_the_database(&device, "Grandma"));
    let folder = device.folder.path().join("not-backed-up");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    device.erase();
    assert!(!folder.exists() && kept(&mut device.relaunch()).is_none());
}

#[test]
fn the_photo_of_format_2_leaves_the_database_with_every_trace_of_those_before_it() {
    let folder = folder_of(2);
    for word in ["EarlierHoliday", "Grandma"] {
        let text = serde_json::to_string(&photo(word)).unwrap();
        sql(
            folder.path(),
            &format!("REPLACE INTO documents VALUES ('photo', '{text}')"),
        );
    }
    // While it cannot be moved, it is read where it is.
    let in_the_way = folder.path().join("not-backed-up");
    fs::write(&in_the_way, "").unwrap();
    let mut device = Device::on(folder, NOW);
    assert_eq!(kept(&mut device), Some(photo("Grandma")));
    assert!(is_in_the_database(&device, "EarlierHoliday"));

    fs::remove_file(in_the_way).unwrap();
    let mut device = device.relaunch();
    assert_eq!(kept(&mut device), Some(photo("Grandma")));
    assert!(
        !is_in_the_database(&device, "Grandma") && !is_in_the_database(&device, "EarlierHoliday")
    );
}

#[test]
fn a_photo_that_cannot_be_written_holds_up_no_move_and_is_saved_once_it_can_be() {
    let mut device = Device::new(NOW);
    let in_the_way = device.folder.path().join("not-backed-up");
    fs::write(&in_the_way, "").unwrap();
    device.act(Action::PlayPhoto(
        photo("Grandma"),
        fifteen_engine::Start::Picture {
            step: 5,
            photo: true,
        },
    ));
    assert!(device.begin().notices().starts_with("Not saved") && device.view().has_unsaved_play);
    assert_eq!(
        Device::on(as_if_killed(device.folder.path()), NOW)
            .view()
            .game
            .count,
        3
    );
    fs::remove_file(in_the_way).unwrap();
    assert_eq!(device.wait(10).notices(), "");
    assert_eq!(kept(&mut device.relaunch()), Some(photo("Grandma")));
}
