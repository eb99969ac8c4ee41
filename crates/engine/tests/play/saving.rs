use fifteen_engine::effects::Destination;
use fifteen_engine::effects::Export;
use fifteen_engine::pages::history::Outcome;
use fifteen_engine::storage::ExportFile;
use fifteen_engine::{
    Action, Confirmation, Difficulty, PlayAction, Screen, Sendable, SessionAction, Settings, Start,
    View,
};

use crate::rig::Rig;
use crate::samples;

#[test]
fn a_record_has_its_local_start_with_the_zone_and_its_utc_finish() {
    let mut rig = Rig::at("2026-12-25 08:00:00", chrono_tz::Asia::Tokyo);
    rig.slide("U");
    rig.relaunch();
    rig.play(PlayAction::Undo);
    rig.tick(2);
    rig.solve();
    let record = rig.record();
    assert!(record.slides.starts_with("Ud"));
    assert_eq!(
        record.started.unwrap().to_rfc3339(),
        "2026-12-25T08:00:00+09:00"
    );
    assert_eq!(record.zone.as_deref(), Some("Asia/Tokyo"));
    assert_eq!(
        record.finished.unwrap().to_rfc3339(),
        "2026-12-24T23:00:02+00:00"
    );
}

#[test]
fn with_a_full_disk_play_goes_on_and_all_is_saved_when_there_is_room() {
    let mut rig = Rig::new();
    rig.fill_disk(true);
    rig.slide("UL");
    rig.new_game(Difficulty::Easy, "3", "rows");
    rig.act(Action::OpenToday);
    assert_eq!(rig.game().count, 2);
    assert_eq!(
        rig.view().notices[0].text,
        "Not saved. The disk is full. You can play on."
    );

    rig.fill_disk(false);
    rig.tick(10);
    assert_eq!(rig.view().notices, []);
    rig.relaunch();
    assert_eq!((rig.game().count, rig.unfinished().len()), (2, 1));
}

#[test]
fn a_refused_copy_is_shown_to_select_and_never_claimed() {
    let mut rig = Rig::new();
    rig.host().clipboard_fails = true;
    rig.act(Action::Send(Sendable::Result, Destination::ShareSheet));
    let view = rig.view();
    assert_eq!(
        view.uncopied.as_deref(),
        Some("Daily Fifteen 2026-12-25: in progress")
    );
    assert!(view.narration.status.1.starts_with("Not copied"));
}

#[test]
fn a_stored_game_that_does_not_replay_is_left_alone_and_named() {
    let mut rig = Rig::new();
    rig.slide("U");
    let id = rig.game().id;
    edit_the_game(&mut rig, "\"U\"", "\"UUU\"");
    rig.slide("D");
    assert!(rig.view().notices[0].text.contains("Move 3"));
    assert!(
        rig.store.0.borrow().games[&id.to_string()]
            .record
            .contains("UUU")
    );
}

#[test]
fn each_press_has_its_time_and_a_game_that_began_without_them_gets_none() {
    let mut rig = Rig::new();
    rig.tick(9);
    for (ms, key) in [(0, "ArrowUp"), (412, "ArrowLeft"), (1_000, "u")] {
        rig.pass_ms(ms);
        rig.key(key);
    }
    assert_eq!(rig.record().times, [0, 412, 1_412]);

    edit_the_game(&mut rig, "\"times\":[0,412,1412],", "");
    rig.nudge();
    assert_eq!((rig.game().count, rig.record().times), (4, vec![]));
}

#[test]
fn a_win_that_could_not_be_saved_is_listed_exported_and_kept_through_an_import() {
    let (mut rig, mut other) = (Rig::new(), Rig::other(1));
    other.new_game(Difficulty::Easy, "3", "rows");
    other.solve();
    rig.fill_disk(true);
    rig.solve();
    let win = rig.game().id;
    assert_eq!(rig.list(true).games[0].id, win);
    assert!(rig.export().contains(&win.to_string()));

    let refusal = Outcome::Failed("Nothing was imported. The disk is full.".into());
    assert_eq!(rig.import(&other.export()), refusal);
    rig.fill_disk(false);
    assert_eq!(
        rig.import(&other.export()),
        Outcome::Done("Imported: 1 game added.".into())
    );
    assert_eq!(
        (rig.games().len(), rig.game().id, rig.view().notices),
        (2, win, vec![])
    );
}

#[test]
fn the_next_copy_of_the_app_takes_over_what_the_last_could_not_save() {
    let mut rig = Rig::new();
    rig.store.0.borrow_mut().takes_a_recovery_copy = true;
    rig.slide("U");
    rig.fill_disk(true);
    rig.slide("L");
    rig.new_game(Difficulty::Hard, "3", "rows");
    rig.nudge();
    rig.relaunch();
    assert_eq!(
        (rig.game().title.as_str(), rig.game().count),
        ("3 × 3 · Hard", 1)
    );
    rig.fill_disk(false);
    rig.act(Action::OpenToday);
    assert_eq!((rig.record().slides.as_str(), rig.games().len()), ("UL", 2));
}

#[test]
fn an_unsaved_undo_restart_outlives_a_reload() {
    let mut rig = Rig::new();
    rig.store.0.borrow_mut().takes_a_recovery_copy = true;
    rig.slide("ULD");
    rig.act(Action::Restart);
    rig.fill_disk(true);
    rig.act(Action::BringBack);
    rig.relaunch();
    assert_eq!(rig.game().count, 3);
}

#[test]
fn deleting_works_on_a_full_disk_and_takes_the_unsaved_games_too() {
    let mut rig = Rig::new();
    rig.slide("U");
    rig.fill_disk(true);
    rig.key("v");
    rig.act(Action::PlayAgain);
    rig.nudge();
    rig.act(Action::Erase);
    rig.act(Action::Agree);
    assert_eq!(
        rig.view().transfer,
        Some(Outcome::Done("Your data has been deleted.".into()))
    );
    rig.fill_disk(false);
    rig.tick(10);
    rig.relaunch();
    assert!(rig.games().is_empty() && rig.view().settings.by_ear());
}

#[test]
fn exit_asks_first_only_when_play_is_unsaved() {
    let mut rig = Rig::new();
    rig.fill_disk(true);
    rig.nudge();
    rig.act(Action::Exit);
    assert!(!rig.host().exited);
    rig.act(Action::Back);
    rig.fill_disk(false);
    rig.tick(1);
    rig.act(Action::Exit);
    assert!(rig.host().exited);
}

#[test]
fn an_unknown_value_in_the_store_costs_only_itself_and_a_launch_overwrites_nothing() {
    let mut rig = Rig::new();
    rig.new_game(Difficulty::Hard, "3", "rows");
    rig.nudge();
    let settings = r#"{"theme": "sepia", "push_line": true, "rate": "fast", "new": 1}"#;
    rig.store
        .0
        .borrow_mut()
        .documents
        .insert("settings".into(), settings.into());
    edit_the_game(&mut rig, "\"hard\"", "\"brutal\"");
    let view = rig.view();
    assert_eq!(
        view.settings,
        Settings {
            push_line: true,
            ..Settings::default()
        }
    );
    assert_eq!((view.game.count, view.notices), (1, vec![]));
    assert_eq!(rig.store.0.borrow().documents["settings"], settings);
}

#[test]
fn a_free_game_that_cannot_be_read_is_reported_and_its_text_is_exported() {
    let mut rig = Rig::new();
    rig.act(Action::PlayAgain);
    edit_the_game(&mut rig, "\"slides\":\"\"", "\"slides\":\"?!\"");
    assert!(
        rig.view().notices[0]
            .text
            .starts_with("A saved game could not be read")
    );
    let file = rig.export();
    assert!(file.contains("?!"));
    assert_eq!(
        Rig::other(1).import(&file),
        Outcome::Done("Imported: the file holds no games.".into())
    );
}

#[test]
fn a_long_import_shows_how_far_it_has_come() {
    let games = (0..1_200).map(samples::free).collect();
    let mut rig = Rig::new();
    rig.import(&ExportFile::write(&Export {
        notebook: Default::default(),
        games,
        ..Export::default()
    }));
    let percent = |view: &View| match view.transfer {
        Some(Outcome::Working(_, percent)) => percent.unwrap(),
        _ => panic!("no progress"),
    };
    let shown: Vec<usize> = rig.host().shown.iter().map(percent).collect();
    assert_eq!((shown, rig.games().len()), (vec![47, 61, 100], 1_200));
}

/// Changes the stored text of the game on show, and launches again.
fn edit_the_game(rig: &mut Rig, from: &str, to: &str) {
    let id = rig.game().id.to_string();
    let mut disk = rig.store.0.borrow_mut();
    let record = &mut disk.games.get_mut(&id).unwrap().record;
    assert!(record.contains(from), "{record}");
    *record = record.replace(from, to);
    drop(disk);
    rig.relaunch();
}

#[test]
fn closing_asks_only_about_play_and_over_any_other_question() {
    let mut rig = Rig::new();
    rig.fill_disk(true);
    rig.relaunch();
    assert!(rig.notices().starts_with("Not saved") && !rig.view().has_unsaved_play);
    rig.nudge();
    assert!(rig.view().has_unsaved_play);
    rig.act(Action::Erase);
    rig.act(Action::Exit);
    assert_eq!(
        rig.screens(),
        [Screen::Board, Screen::Confirm(Confirmation::Exit)]
    );
    // It tries the store once more.
    rig.fill_disk(false);
    rig.act(Action::Exit);
    assert!(rig.host().exited && rig.record().slides.len() == 1);
    assert_eq!(rig.screens(), [Screen::Board]);
}

#[test]
fn a_download_is_never_called_exported_and_other_ways_stay_on_offer_under_a_question() {
    let mut rig = Rig::new();
    rig.file.is_download = true;
    rig.act(Action::Begin(Start::Scramble(None)));
    rig.nudge();
    rig.act(Action::Begin(Start::Scramble(None)));
    for (action, what) in [
        (Action::Session(SessionAction::Export), "the session"),
        (Action::Export, "1 game and your settings"),
    ] {
        if action == Action::Export {
            rig.open(Screen::YourData);
        }
        assert_eq!(rig.view().download, None);
        rig.act(action);
        rig.act(Action::Erase);
        let view = rig.view();
        let words = format!(
            "The browser was asked to download {what}. Check that the file arrived. If it did not, take it another way."
        );
        assert_eq!((view.download, view.transfer), (Some(words.clone()), None));
        assert_eq!(view.narration.status.1, words);
        rig.act(Action::OpenToday);
    }
}
