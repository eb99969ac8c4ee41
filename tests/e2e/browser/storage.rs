//! Two tabs, a browser that will not store, and moving a history to and from the desktop app.

use fifteen_e2e::{App, Setup, wait_until};

use super::{fill_up, launch, launch_and_make_two_moves, relaunch_full, reload_after, set_full};
use crate::boards::{after, solution, today, tomorrow};
use crate::seeding::leave_the_game;

pub(super) fn wait_until_given_way(app: &App) {
    let script =
        "return location.pathname.endsWith('/elsewhere.html') && document.readyState == 'complete'";
    wait_until("the tab to give way", || app.script(script, &[]));
    app.wait_for_text("h1", "open in another tab");
}

#[test]
fn the_game_moves_to_the_latest_tab_and_can_be_taken_back() {
    let app = launch_and_make_two_moves();
    let first = app.open_tab();
    app.slide("D");
    app.wait_for_board(&after(today(), "ULD"));

    app.turn_to_tab(&first);
    wait_until_given_way(&app);
    app.screenshot("browser-elsewhere");
    app.click("Play here");
    assert_eq!((app.board(), app.count()), (after(today(), "ULD"), 3));
}

#[test]
fn a_tab_that_never_heard_of_the_second_still_cannot_overwrite_its_game() {
    let app = launch_and_make_two_moves();
    // As on a site without HTTPS.
    reload_after(&app, "delete Navigator.prototype.locks");
    let first = app.open_tab();
    app.slide("D");
    app.wait_for_count(3);

    app.turn_to_tab(&first);
    app.slide("U");
    wait_until_given_way(&app);
    app.click("Play here");
    assert_eq!((app.board(), app.count()), (after(today(), "ULD"), 3));
}

#[test]
fn play_goes_on_with_no_room_left_and_is_saved_once_there_is() {
    let mut app = launch_and_make_two_moves();
    relaunch_full(&mut app);
    fill_up(&app);
    app.slide("D");
    app.wait_for_board(&after(today(), "ULD"));

    set_full(&app, false);
    app.wait_until_gone(".notice");
    app.reload();
    assert_eq!(app.board(), after(today(), "ULD"));
}

#[test]
fn a_browser_that_blocks_storage_plays_on_and_says_so() {
    let app = launch();
    reload_after(
        &app,
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }",
    );
    app.slide("UL");
    app.wait_for_count(2);
    app.wait_for_text(
        ".notice",
        "Not saved. This browser is set to block this site's data",
    );
}

#[test]
fn a_store_from_a_newer_version_is_left_untouched() {
    let app = launch_and_make_two_moves();
    let games_in_version_4 = || -> Vec<String> {
        let script = "const done = request => new Promise(then => request.onsuccess = () => then(request.result));
            const database = await done(indexedDB.open('daily-fifteen', 4));
            const games = await done(database.transaction('games').objectStore('games').getAll());
            database.close();
            return games.map(game => game.json)";
        app.script(script, &[])
    };
    // Away from the game, which would leave its last seconds for the next page to take over.
    leave_the_game(&app);
    let before = games_in_version_4();
    assert_eq!(before.len(), 1);
    app.script::<()>("localStorage.clear()", &[]);
    app.click("Play here");
    app.board();
    app.slide("D");
    app.wait_for_count(1);
    app.wait_for_text(".notice", "newer version");
    assert_eq!(games_in_version_4(), before);
}

#[test]
fn a_history_moves_from_the_browser_to_the_desktop_and_back() {
    let mut phone = launch();
    phone.slide(&solution(today()));
    phone.wait_for_text("#result", "Solved in 42 moves");
    your_data(&phone, "Export");
    let from_phone = phone
        .desktop
        .path("home/Downloads/daily-fifteen-2026-12-25.json");
    crate::history::wait_for_download(&from_phone);

    let desktop = Setup::default().at("2026-12-26 12:00:00").launch();
    desktop.slide("D");
    desktop.wait_for_count(1);
    your_data(&desktop, "Import");
    desktop.choose_file(&from_phone);
    desktop.wait_for_status("Imported: 1 game added.");
    desktop.click("Export");
    let from_desktop = desktop.desktop.path("home/both.json");
    desktop.save_file(&from_desktop);
    desktop.wait_for_status("Exported 2 games");

    phone.click("Import");
    phone.cancel_dialog();
    phone.wait_until_gone("#outcome");
    phone.click("Import");
    phone.choose_file(&from_desktop);
    phone.wait_for_status("Imported: 1 game added and 1 game already here.");
    phone.kill();
    phone.desktop.set_clock("2026-12-26 13:00:00");
    phone.open();
    assert_eq!((phone.board(), phone.count()), (after(tomorrow(), "D"), 1));
}

fn your_data(app: &App, button: &str) {
    for name in ["Menu", "History", "Your data", button] {
        app.click(name);
    }
}
