//! A store and an export of every format that has been released. They never change: a new format
//! adds its own pair, holding the same games and whatever it adds to them.

use std::fs;
use std::path::{Path, PathBuf};

use fifteen_engine::pages::history::Outcome;
use fifteen_engine::storage::ExportFile;
use fifteen_engine::{Action, Progress, Setting, Theme, Turn};
use fifteen_store::FILE_NAME;
use serde_json::Value;
use tempfile::TempDir;

use crate::damage::{assert_set_aside, files, lose_page_of, sql};
use crate::device::Device;

const NOW: &str = "2026-12-25 12:00";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

const FORMATS: [u8; 3] = [1, 2, 3];

pub(crate) fn folder_of(format: u8) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(
        folder.path().join(FILE_NAME),
        fs::read(fixture(&format!("store-{format}.sqlite"))).unwrap(),
    )
    .unwrap();
    folder
}

fn export_of(format: u8) -> PathBuf {
    fixture(&format!("export-{format}.json"))
}

/// Checks by way of plain JSON, so that a field which is dropped both ways is still missed.
fn assert_holds_every_game(device: &mut Device, format: u8) {
    let games = |file: PathBuf| {
        serde_json::from_slice::<Value>(&fs::read(file).unwrap()).unwrap()["games"].take()
    };
    assert_eq!(games(device.export()), games(export_of(format)));
    assert_eq!(device.figures(), [3, 3, 3]);
    assert_eq!(device.view().game.count, 3);
}

#[test]
fn a_store_of_every_format_opens_whole() {
    for format in FORMATS {
        let mut device = Device::on(folder_of(format), NOW).relaunch();
        assert_holds_every_game(&mut device, format);
        assert_eq!(
            (device.view().game.par.unwrap().moves, device.notices()),
            (42, String::new())
        );
        let view = device.choose("Continue game").view();
        assert_eq!(
            (
                view.game.count,
                view.settings.theme,
                view.settings.push_line
            ),
            (7, Theme::Light, true)
        );
    }
}

#[test]
fn an_export_of_every_format_imports_whole() {
    for format in FORMATS {
        let mut device = Device::new(NOW);
        assert_eq!(
            device.import(&export_of(format)),
            Outcome::Done("Imported: 10 games added.".into())
        );
        assert_holds_every_game(&mut device, format);
        assert_eq!(device.notices(), "");
        let settings = ExportFile::read(&fs::read(export_of(format)).unwrap())
            .unwrap()
            .export
            .settings;
        assert_eq!((settings.theme, settings.push_line), (Theme::Light, true));
    }
}

#[test]
fn the_store_of_a_killed_app_of_format_1_opens_with_all_that_was_in_its_log() {
    let folder = TempDir::new().unwrap();
    for suffix in ["", "-wal"] {
        fs::copy(
            fixture(&format!("killed-1.sqlite{suffix}")),
            folder.path().join(format!("{FILE_NAME}{suffix}")),
        )
        .unwrap();
    }
    let mut device = Device::on(folder, "2027-05-12 18:00");
    assert_eq!(
        (
            device.act(Action::OpenToday).view().game.count,
            device.figures()[1]
        ),
        (30, 2)
    );
    let free = device.choose("Continue game").view().game.board;
    assert_eq!(
        free.to_string(),
        "12 4 24 19 17/13 16 10 21 15/20 14 3 7 5/2 6 22 8 18/1 0 11 23 9"
    );
    assert_eq!(device.notices(), "");
}

#[test]
fn an_old_store_that_cannot_be_migrated_is_still_read_whole_and_left_as_it_is() {
    let folder = folder_of(1);
    let before = files(folder.path())[FILE_NAME].clone();
    let other = rusqlite::Connection::open(folder.path().join(FILE_NAME)).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut device = Device::on(folder, NOW);
    assert_holds_every_game(&mut device, 1);
    assert!(
        device.notices().starts_with("Not saved")
            && files(device.folder.path())[FILE_NAME] == before
    );
    drop(other);
    assert_eq!(device.begin().notices(), "");
    assert_eq!(device.relaunch().view().game.count, 6);
}

#[test]
fn a_damaged_store_of_an_old_format_is_rescued_by_its_own_columns() {
    let games = ExportFile::read(&fs::read(export_of(1)).unwrap())
        .unwrap()
        .export
        .games;
    let folder = folder_of(1);
    // These fill some pages of their own, one of which is then lost.
    let more = "CREATE TEMP TABLE more AS SELECT games.* FROM games, games AS copies WHERE games.kind = 'pasted';
        UPDATE more SET id = printf('%032x', rowid), slides = printf('%.3000c', 'X');
        INSERT INTO games SELECT * FROM more";
    sql(folder.path(), more);
    let mut lost = games[0].clone();
    lost.slides = format!("{:032x}pasted", 5);
    lose_page_of(folder.path(), &lost);
    let mut device = Device::on(folder, NOW);
    assert_set_aside(&mut device, 1);
    assert_holds_every_game(&mut device, 1);
}

#[test]
fn an_unknown_value_in_an_old_store_costs_only_itself() {
    let folder = folder_of(1);
    sql(
        folder.path(),
        "UPDATE documents SET json = replace(json, 'light', 'sepia')",
    );
    let mut device = Device::on(folder, NOW);
    assert_holds_every_game(&mut device, 1);
    let settings = device.view().settings;
    assert_eq!(
        (settings.theme, settings.push_line, device.notices()),
        (Theme::System, true, String::new())
    );
}

fn progress(device: &mut Device) -> Progress {
    let file = fs::read(device.export()).unwrap();
    ExportFile::read(&file).unwrap().export.progress
}

#[test]
fn progress_opens_from_among_the_settings_of_format_2_and_from_its_own_place_in_format_3() {
    let expected = Progress {
        won: true,
        picture_step: 8,
        speed_session: "2026-12-24T18:30:00Z".parse().ok(),
        ..Progress::default()
    };
    let among_settings = r#""milestones":{"won":true,"picture_step":8,"with_photo":false},"speed":{"size":"3x3","session":"2026-12-24T18:30:00Z"},"theme""#;
    let old = folder_of(2);
    sql(
        old.path(),
        &format!(r#"UPDATE documents SET json = replace(json, '"theme"', '{among_settings}')"#),
    );
    let old_export = old.path().join("old.json");
    let text = fs::read_to_string(export_of(2)).unwrap();
    fs::write(&old_export, text.replace("\"theme\"", among_settings)).unwrap();

    for file in [old_export, export_of(3)] {
        let mut device = Device::new(NOW);
        device.import(&file);
        assert_eq!(progress(&mut device), expected);
    }
    for folder in [old, folder_of(3)] {
        let mut device = Device::on(folder, NOW);
        device.act(Action::Change(Setting::Theme, Turn::Next));
        assert_eq!(progress(&mut device.relaunch()), expected);
    }
}

#[test]
fn the_warm_up_and_the_drill_of_format_3_go_on() {
    let mut device = Device::on(folder_of(3), NOW);
    for (label, title) in [
        ("Continue warm-up", "Warm up"),
        ("Continue drill", "A whole row"),
    ] {
        let game = device.choose(label).view().game;
        assert_eq!((game.title.as_str(), game.count), (title, 3));
    }
}

#[test]
fn a_solution_that_was_seen_in_format_3_is_still_declared() {
    let mut importer = Device::new(NOW);
    importer.import(&export_of(3));
    for mut device in [importer, Device::on(folder_of(3), NOW)] {
        let scramble = Some("4 1 3/7 2 6/0 5 8".to_owned());
        device.act(Action::Begin(fifteen_engine::Start::Scramble(scramble)));
        device.solve();
        assert!(
            device
                .view()
                .game
                .stopwatch
                .unwrap()
                .pace
                .contains("solution shown")
        );
    }
}
