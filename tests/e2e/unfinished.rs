//! Getting back to a game that was left.

use fifteen_e2e::{App, Setup};

use crate::boards::{after, today, tomorrow};
use crate::history::{export_of, open};
use crate::samples;

#[test]
fn yesterdays_daily_is_offered_on_the_board_and_in_the_menu() {
    let mut app = Setup::default().launch();
    app.slide("UL");
    app.wait_for_count(2);
    app.kill();
    app.desktop.set_clock("2026-12-26 08:00:00");
    app.open();
    assert_eq!(app.board(), tomorrow());
    app.screenshot("yesterday-board");
    app.click("Finish yesterday's");
    app.wait_for_board(&after(today(), "UL"));
    app.click("Play today's board");
    app.click("Menu");
    app.screenshot("yesterday-menu");
    app.click("Finish yesterday's. Friday 25 December");
    app.wait_for_board(&after(today(), "UL"));
}

#[test]
fn the_menu_offers_the_latest_imported_game_and_the_list_has_the_rest() {
    let app = App::launch();
    let file = export_of(
        &app,
        vec![
            samples::cut(&samples::free(1), 11),
            samples::cut(&samples::free(2), 22),
        ],
    );
    open(&app, "Your data");
    app.click("Import. ");
    app.choose_file(&file);
    app.wait_for_text("#outcome", "2 games added");
    app.keys("Escape Escape");
    app.click("Continue game");
    app.wait_for_count(22);
    open(&app, "Games");
    app.wait_for_text("#games-caption", "2 games");
    app.screenshot("unfinished-games");
    app.click("Continue: 4 by 4, Rows, Unfinished, 11 moves");
    app.wait_for_count(11);
}
