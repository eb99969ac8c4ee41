//! Export, import and deletion.

use std::fs::{self, File};

use fifteen_engine::effects::Export;
use fifteen_engine::pages::history::Outcome;
use fifteen_engine::storage::ExportFile;
use fifteen_engine::{Action, CalendarAction, Ear, Setting, Settings, Theme, Turn};
use fifteen_store::FILE_NAME;

use crate::device::{Device, folder_with};
use crate::samples;

const NOW: &str = "2026-12-25 12:00";

fn done(words: &str) -> Outcome {
    Outcome::Done(words.to_owned())
}

fn failed(words: &str) -> Outcome {
    Outcome::Failed(words.to_owned())
}

fn with_games(count: u64) -> Device {
    Device::on(
        folder_with(&samples::history(count, 2, "2026-12-25".parse().unwrap())),
        NOW,
    )
}

#[test]
fn two_devices_that_import_each_other_end_the_same_with_one_streak() {
    let (mut phone, mut laptop) = (
        Device::new("2026-12-22 09:00"),
        Device::new("2026-12-23 09:00"),
    );
    phone
        .solve_at(&["2026-12-22 09:00", "2026-12-24 20:00"])
        .at(NOW);
    laptop
        .solve_at(&["2026-12-23 09:00"])
        .at("2026-12-24 08:00")
        .act(Action::OpenToday);
    let detour = laptop.solution()[0];
    laptop.slide(&[detour, detour.opposite()]).solve();
    let earliest = laptop.view().game.id;

    assert_eq!(
        phone.import(&laptop.at(NOW).export()),
        done("Imported: 2 games added.")
    );
    assert_eq!(
        laptop.import(&phone.export()),
        done("Imported: 2 games added and 2 games already here.")
    );
    assert_eq!(
        phone.import(&laptop.export()),
        done("Imported: 4 games already here.")
    );
    assert_eq!(phone.games(), laptop.games());
    for mut device in [phone, laptop] {
        assert_eq!(device.figures(), [3, 3, 3]);
        assert_eq!(
            device
                .calendar(CalendarAction::Select("2026-12-24".parse().unwrap()))
                .games[0]
                .id,
            earliest
        );
    }
}

#[test]
fn a_daily_begun_on_one_device_is_finished_on_another_and_comes_back_whole() {
    let (mut phone, mut laptop) = (Device::new(NOW), Device::new(NOW));
    laptop.import(&phone.begin().export());
    assert_eq!(laptop.view().game.count, 3);
    laptop.solve();
    assert_eq!(
        phone.import(&laptop.export()),
        done("Imported: 1 game brought up to date.")
    );
    assert_eq!(phone.view().game.board, laptop.view().game.board);
    assert_eq!(phone.games(), laptop.games());
}

#[test]
fn a_daily_played_on_differently_on_two_devices_keeps_both_finishes() {
    let (mut phone, mut laptop) = (Device::new(NOW), Device::new(NOW));
    laptop.import(&phone.begin().export());
    let detour = laptop.solution()[0];
    laptop.wait(1).slide(&[detour, detour.opposite()]).solve();
    phone.wait(9).solve();
    phone.import(&laptop.export());
    laptop.import(&phone.export());
    assert_eq!((phone.games().len(), phone.figures()), (2, [1, 1, 1]));
    assert_eq!(phone.games(), laptop.games());
}

#[test]
fn this_devices_settings_stay_unless_the_player_asks() {
    let (mut here, mut there) = (Device::new(NOW), Device::new(NOW));
    let file = there
        .act(Action::Change(Setting::Theme, Turn::Next))
        .export();
    here.import(&file);
    assert_eq!(here.view().settings.theme, Theme::System);
    here.data(
        Action::Import {
            with_settings: true,
        },
        Some(&file),
    );
    assert_eq!(here.view().settings.theme, Theme::Light);
    assert_eq!(here.relaunch().view().settings.theme, Theme::Light);
}

#[test]
fn one_bad_game_keeps_the_whole_file_out() {
    let mut device = with_games(3);
    let before = device.games();
    let file = device.folder.path().join("bad.json");
    let mut forged = samples::free(51);
    forged.slides.pop();
    let clashing = fifteen_engine::Record {
        id: before[0].id,
        ..samples::free(51)
    };
    for (bad, cause) in [
        (forged, "Game 2 in the file is damaged"),
        (clashing, "Two different games have the id"),
    ] {
        fs::write(
            &file,
            ExportFile::write(&Export {
                notebook: Default::default(),
                games: vec![samples::free(50), bad],
                ..Export::default()
            }),
        )
        .unwrap();
        let outcome = device.import(&file);
        assert!(
            matches!(&outcome, Outcome::Failed(words) if words.contains(cause)),
            "{outcome:?}"
        );
        assert_eq!(device.games(), before);
    }
}

#[test]
fn a_file_that_is_too_large_or_cannot_be_read_is_refused_with_the_cause() {
    let mut device = Device::new(NOW);
    let file = device.folder.path().join("film.json");
    assert_eq!(
        device.import(&file),
        failed(if cfg!(windows) {
            "Nothing was imported. The file could not be read (file not found)."
        } else {
            "Nothing was imported. The file could not be read (no such file or directory)."
        })
    );
    File::create(&file)
        .unwrap()
        .set_len(ExportFile::MOST_BYTES + 1)
        .unwrap();
    assert_eq!(
        device.import(&file),
        failed(
            "Nothing was imported. The file is larger than 250 MB, the most that an export can be."
        )
    );
}

#[test]
fn closing_a_file_dialog_does_nothing() {
    let mut device = Device::new(NOW);
    assert_eq!(device.data(Action::Export, None), None);
    assert_eq!(
        device.data(
            Action::Import {
                with_settings: true
            },
            None
        ),
        None
    );
}

#[test]
fn an_export_that_cannot_be_written_is_never_called_done() {
    let mut device = with_games(3);
    for file in ["missing/export.json", FILE_NAME, "."].map(|name| device.folder.path().join(name))
    {
        let outcome = device.data(Action::Export, Some(&file));
        assert!(
            matches!(&outcome, Some(Outcome::Failed(words)) if words.starts_with("Nothing was exported. ")),
            "{outcome:?}"
        );
    }
    assert_eq!(device.relaunch().games().len(), 3);
}

#[test]
fn deleting_asks_first_and_then_leaves_no_trace_of_any_game() {
    let mut device = with_games(200);
    device
        .act(Action::Change(Setting::Ear, Turn::Next))
        .act(Action::Change(Setting::Hover, Turn::Next));
    let open = device.act(Action::PlayAgain).begin().view().game.id;
    assert_eq!(device.data(Action::Agree, None), None);
    assert_eq!(device.figures(), [2, 2, 2]);

    assert_eq!(device.erase(), Some(done("Your data has been deleted.")));
    assert_eq!((device.figures(), device.view().game.count), ([0, 0, 0], 0));
    for file in fs::read_dir(device.folder.path()).unwrap() {
        let bytes = String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned();
        assert!(!bytes.contains("Europe/Oslo") && !bytes.contains(&open.to_string()));
    }
    let mut device = device.relaunch();
    assert_eq!(device.games(), []);
    assert_eq!(
        device.view().settings,
        Settings {
            ear: Ear::Voice,
            ..Settings::default()
        },
        "the voice stays on"
    );
}
