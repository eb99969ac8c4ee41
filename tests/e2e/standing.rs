//! A solution that was seen by another route, in the real window.

use fifteen_e2e::{App, Setup, on_each_host};

use crate::boards::{solution, today};

on_each_host!(todays_solution_in_solve_a_board_is_asked_about_aloud_and_declared_after_a_relaunch);
fn todays_solution_in_solve_a_board_is_asked_about_aloud_and_declared_after_a_relaunch(
    setup: Setup,
) {
    let mut app: App = setup.speech().launch();
    app.resize(390, 760);
    for control in ["Menu", "Solve a board", "Paste or type"] {
        app.click(control);
    }
    app.type_text(&today().to_string());
    app.click("Read the board");
    app.wait_for_text("#verdict", "can be solved");
    app.keys("v");
    app.click("Solve");
    app.hear("that day will not count towards your streak");
    app.wait_for_focus("Keep my streak");
    app.screenshot("solution-of-day");
    app.click("Show it");
    app.hear("42 moves");
    app.click("Play");
    app.hear("Move 2 of 42");
    app.turn_voice_off();

    app.relaunch();
    app.slide(&solution(today()));
    app.wait_for_text("#result", "Solution shown");
    app.wait_for_text("#par, #result", "Par 42");
    assert!(
        !app.text("#result").contains("Perfect")
            && !app.shows("#result .earned .star:not(.unearned)")
    );
    app.screenshot("solution-shown");
}
