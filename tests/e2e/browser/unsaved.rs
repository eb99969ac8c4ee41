//! Play that the browser has no room for is still part of the history.

use fifteen_e2e::{App, Setup, wait_until};

use super::storage::wait_until_given_way;
use super::{fill_up, launch_and_make_two_moves, relaunch_full, reload_after, set_full};
use crate::boards::{solution, solved, today};
use crate::history::{export_of, exported, games_in, open};
use crate::samples;

/// The room is gone before the first save, so there is no wait for the browser to notice.
fn launch_full() -> App {
    let app = Setup::default().browser().arg("elsewhere.html").launch();
    set_full(&app, true);
    app.click("Play here");
    app.board();
    app
}

fn win_with_no_room(app: &App) {
    fill_up(app);
    app.slide(&solution(app.board()));
    app.wait_for_text("#result", "Solved");
}

#[test]
fn an_unsaved_win_is_listed_exported_and_kept_through_an_import() {
    let app = launch_full();
    win_with_no_room(&app);
    open(&app, "Games");
    app.wait_for_text("#games-caption", "1 game.");
    app.click("Your data");
    app.click("Export");
    assert!(games_in(&exported(&app))[0].finished.is_some());

    let file = export_of(&app, vec![samples::free(1)]);
    for (is_full, outcome) in [
        (true, "Nothing was imported. This browser has no room left."),
        (false, "1 game added"),
    ] {
        set_full(&app, is_full);
        app.click("Import. ");
        app.choose_file(&file);
        app.wait_for_text("#outcome", outcome);
    }
    app.reload();
    assert_eq!(
        (app.board(), app.text(".notice")),
        (solved(), String::new())
    );
}

#[test]
fn an_unsaved_win_outlives_a_reload_and_goes_with_the_game_to_another_tab() {
    let app = launch_full();
    win_with_no_room(&app);
    app.reload();
    assert_eq!(app.board(), solved());
    let first = app.open_tab();
    app.wait_for_text("#result", "1 day in a row");
    app.wait_for_text(".notice", "Not saved");
    set_full(&app, false);
    app.wait_until_gone(".notice");
    assert_eq!(
        app.script::<Vec<String>>("return Object.keys(localStorage)", &[]),
        ["daily-fifteen look"]
    );

    app.turn_to_tab(&first);
    wait_until_given_way(&app);
    app.click("Play here");
    assert_eq!(app.board(), solved());
}

#[test]
fn a_tab_whose_unsaved_win_cannot_be_handed_over_stays_and_exports_it() {
    let app = launch_full();
    reload_after(
        &app,
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    );
    win_with_no_room(&app);
    let first = app.open_tab();
    app.turn_to_tab(&first);
    app.wait_for_text(".notice", "Not saved. The game is open in another tab");
    open(&app, "Your data");
    app.click("Export");
    assert!(games_in(&exported(&app))[0].finished.is_some());
}

#[test]
fn deleting_needs_no_room() {
    let mut app = launch_and_make_two_moves();
    relaunch_full(&mut app);
    win_with_no_room(&app);
    open(&app, "Your data");
    app.click("Delete my data");
    app.click("Delete everything");
    app.wait_for_text("#outcome", "Your data has been deleted.");
    app.reload();
    assert_eq!((app.board(), app.count()), (today(), 0));
}

#[test]
fn a_reload_drops_none_of_the_time_played() {
    let app = launch_and_make_two_moves();
    let now = || app.script::<f64>("return performance.now()", &[]);
    let began = now();
    wait_until("some time to be played", || now() > began + 2_600.0);
    let played = now() - began;
    app.reload();
    open(&app, "Your data");
    app.click("Export");
    let kept = games_in(&exported(&app))[0].played_ms;
    assert!(kept as f64 >= played, "{kept} ms of {played}");
}

/// The driver answers the browser's question by itself, so this looks at whether the page asks for one.
fn asks_before_closing(app: &App) -> bool {
    app.script(
        "return !dispatchEvent(new Event('beforeunload', { cancelable: true }))",
        &[],
    )
}

#[test]
fn closing_the_tab_asks_first_while_play_is_unsaved() {
    let app = launch_full();
    app.wait_for_text(".notice", "Not saved");
    assert!(!asks_before_closing(&app));
    fill_up(&app);
    assert!(asks_before_closing(&app));
    set_full(&app, false);
    app.wait_until_gone(".notice");
    assert!(!asks_before_closing(&app));
}
