//! A store that is damaged, newer, read-only, or in the hands of other programs too.

use std::fs;
use std::path::{Path, PathBuf};

use fifteen_e2e::{App, wait_for_eq, wait_until};

use crate::boards::{after, solution, today};
use crate::history::open;

const STORE: &str = "daily-fifteen.sqlite";

fn folder(app: &App) -> PathBuf {
    app.desktop.path("data/org.dailyfifteen.game")
}

/// The database and the two files that SQLite keeps beside it.
fn store_files(folder: &Path) -> [Option<Vec<u8>>; 3] {
    ["", "-wal", "-shm"].map(|suffix| fs::read(folder.join(format!("{STORE}{suffix}"))).ok())
}

fn overwrite(app: &App, offset: usize, bytes: &[u8]) {
    let path = folder(app).join(STORE);
    let mut contents = fs::read(&path).unwrap();
    contents[offset..][..bytes.len()].copy_from_slice(bytes);
    fs::write(path, contents).unwrap();
}

/// The system's own SQLite, which may be years older than the app's, and less careful of it.
pub(crate) fn select_from_another_program(app: &App) {
    let store = folder(app).join(STORE).display().to_string();
    let select = [
        "-cmd",
        ".timeout 60000",
        &store,
        "SELECT count(*) > 0 FROM documents",
    ];
    assert_eq!(app.desktop.run("sqlite3", &select).trim(), "1");
}

fn launch_and_make_two_moves() -> App {
    let app = App::launch();
    app.slide("UL");
    app.wait_for_count(2);
    app
}

#[test]
fn a_damaged_store_is_set_aside_whole_and_the_player_is_told_where() {
    let mut app = launch_and_make_two_moves();
    app.kill();
    overwrite(&app, 0, b"This was once a database.");
    let damaged = store_files(&folder(&app));
    assert!(damaged.iter().all(Option::is_some));

    app.open();
    let aside = folder(&app).join("damaged-1");
    app.wait_for_text(".notice", aside.to_str().unwrap());
    app.screenshot("damaged-store");
    assert!(store_files(&aside) == damaged, "the files were changed");

    // Saving works again, in a new store.
    let (board, count) = (app.board(), app.count());
    app.slide("D");
    app.wait_for_count(count + 1);
    app.relaunch();
    assert_eq!(app.board(), after(board, "D"));
    assert!(!app.shows(".notice"));
}

#[test]
fn a_store_from_a_newer_version_is_left_untouched() {
    let mut app = launch_and_make_two_moves();
    app.quit();
    // SQLite keeps the format's number, `user_version`, at this offset.
    overwrite(&app, 60, &999_i32.to_be_bytes());
    let newer = store_files(&folder(&app));

    app.open();
    app.wait_for_text(".notice", "newer version");
    app.slide("D");
    app.wait_for_board(&after(today(), "D"));
    app.wait_for_text(".notice", "Not saved");
    let close = || {
        app.real_keys("alt+F4");
        app.wait_for_text("#question", "Exit without saving?");
    };
    close();
    app.screenshot("closing-unsaved");
    app.click("Keep playing");
    app.wait_until_gone("#question");
    close();
    app.focus("Exit anyway");
    app.real_keys("Return");
    wait_until("the app to exit", || app.process_id().is_none());
    app.kill();
    assert!(
        store_files(&folder(&app)) == newer,
        "the files were changed"
    );
}

#[test]
fn play_goes_on_over_a_read_only_store_and_is_saved_once_it_can_be() {
    let mut app = launch_and_make_two_moves();
    app.quit();
    let folder = folder(&app).display().to_string();
    app.desktop.run("chmod", &["-R", "a-w", &folder]);

    app.open();
    app.wait_for_text(".notice", "Not saved. The data folder is read-only");
    app.slide("D");
    app.wait_for_count(3);
    app.screenshot("not-saved");

    app.desktop.run("chmod", &["-R", "u+w", &folder]);
    app.wait_until_gone(".notice");
    app.relaunch();
    assert_eq!((app.board(), app.count()), (after(today(), "ULD"), 3));
}

#[test]
fn picking_the_store_in_a_file_dialog_is_refused_and_costs_no_later_move() {
    let mut app = launch_and_make_two_moves();
    let refusal = "That file is where the app keeps your games";
    open(&app, "Your data");
    app.click("Import. ");
    app.choose_file(&folder(&app).join(STORE));
    app.wait_for_text("#outcome", refusal);
    app.keys("Escape Escape");
    app.click("Solve a board");
    app.click("Open a file");
    app.choose_file(&folder(&app).join(STORE));
    app.wait_for_text("#refusal", refusal);

    select_from_another_program(&app);
    app.keys("Escape");
    app.click("Daily puzzle");
    app.wait_for_count(2);
    app.slide("DU");
    app.wait_for_count(4);
    app.relaunch();
    assert_eq!((app.count(), app.text(".notice")), (4, String::new()));
}

#[test]
fn a_copy_of_the_one_file_has_the_win_while_the_app_runs() {
    let app = App::launch();
    app.slide(&solution(today()));
    app.wait_for_text("#result", "Solved");
    let copy = app.desktop.path("home/backup.sqlite");
    let select = [
        copy.to_str().unwrap(),
        "SELECT count(*) FROM games WHERE record ->> 'finished' NOTNULL",
    ];
    wait_for_eq("the wins in a copy", "1", || {
        fs::copy(folder(&app).join(STORE), &copy).unwrap();
        app.desktop
            .try_run("sqlite3", &select)
            .unwrap_or_default()
            .trim()
            .to_owned()
    });
}
