//! The menus, new games and settings, by keyboard alone.

use fifteen_core::{Board, NamedGoal, Puzzle};
use fifteen_e2e::{App, wait_for, wait_until};

use crate::boards::{after, quick_solution, today};

/// Waits for a menu with an item whose name starts so, goes down to it, and presses Enter.
#[track_caller]
pub(crate) fn choose(app: &App, item: &str) {
    let steps = wait_for(&format!("a menu with focus and {item:?}"), || {
        let (names, focused) = (app.names("[role=menuitem]"), app.focused());
        let at = names.iter().position(|name| *name == focused);
        let wanted = names.iter().position(|name| name.starts_with(item));
        let (at, wanted) = (at.zip(wanted)).ok_or(format!("it is on {focused:?} in {names:?}"))?;
        Ok((wanted + names.len() - at) % names.len())
    });
    app.keys(&format!("{}Enter", "Down ".repeat(steps)));
}

fn new_game(app: &App, difficulty: &str, board: &str, goal: &str) {
    app.keys("Escape");
    for item in ["New game", difficulty, board, goal] {
        choose(app, item);
    }
    app.wait_for_text("h1", difficulty);
}

fn seconds_left(app: &App) -> u32 {
    let clock = app.text("#clock");
    clock
        .split(':')
        .fold(0, |total, part| total * 60 + part.parse::<u32>().unwrap())
}

#[test]
fn up_and_down_wrap_and_escape_goes_back_one_level() {
    let app = App::launch();
    app.keys("Escape");
    app.wait_for_focus("Daily puzzle");
    assert!(!app.shows("[role=grid]"));
    let last = app.names("[role=menuitem]").pop().unwrap();
    app.keys("Up");
    app.wait_for_focus(&last);
    app.keys("Down Down Down Enter");
    app.wait_for_focus("Easy. No deadline");
    app.keys("Up Enter");
    app.wait_for_focus("4 by 4. The 15 puzzle");
    app.keys("Up Enter");
    app.wait_for_focus("Width: 4");
    app.keys("Right Up Enter");
    app.wait_for_text("h1", "Game type");

    for focus in [
        "Next",
        "Other. Any width and height from 2 to 10",
        "Hard. 45 minutes",
        "New game",
    ] {
        app.keys("Escape");
        app.wait_for_focus(focus);
    }
    app.keys("Escape");
    app.wait_for_board(&today());

    app.keys("Escape");
    for item in [
        "Solve a board",
        "History",
        "How to play",
        "Keys",
        "Settings",
    ] {
        choose(&app, item);
        app.wait_for_text("h1", item);
        app.keys("Escape");
        app.wait_for_focus(item);
    }
    choose(&app, "Daily puzzle");
    app.wait_for_board(&today());
}

#[test]
fn a_hard_spiral_on_five_by_five_is_won_and_played_again_by_one_key() {
    let app = App::launch();
    app.slide("U");
    new_game(&app, "Hard", "5 by 5", "Spiral.");
    assert_eq!(app.text("#clock"), "45:00");
    let start = app.board();
    let goal: Board = "spiral"
        .parse::<NamedGoal>()
        .unwrap()
        .board(start.size())
        .unwrap();
    app.slide(&quick_solution(
        &Puzzle::new(start.clone(), goal.clone()).unwrap(),
    ));
    app.wait_for_text("#result", "Solved");
    assert_eq!(app.board(), goal);

    app.keys("F2");
    app.wait_for_count(0);
    assert_eq!(
        (app.text("h1"), app.text("#subtitle")),
        ("5 × 5 · Hard".into(), "Spiral".into())
    );
    assert_ne!(app.board(), start);

    app.keys("Escape");
    choose(&app, "Daily puzzle");
    app.wait_for_board(&after(today(), "U"));
}

#[test]
fn a_timed_game_is_killed_and_resumed_with_its_time_intact() {
    let mut app = App::launch();
    new_game(&app, "Medium", "3 by 3", "Columns.");
    app.slide(if app.board().blank().row == 0 {
        "U"
    } else {
        "D"
    });
    wait_until("three seconds to be played", || seconds_left(&app) <= 3597);
    let (board, left) = (app.board(), seconds_left(&app));
    app.kill();
    app.desktop.set_clock("2026-12-25 22:00:00");
    app.open();
    assert_eq!((app.board(), app.count()), (board, 1));
    let resumed = seconds_left(&app);
    assert!(
        (left - 60..=left).contains(&resumed),
        "{left} became {resumed}"
    );

    app.keys("Escape");
    choose(&app, "New game");
    for focus in ["Medium. One hour", "3 by 3. The 8 puzzle"] {
        app.wait_for_focus(focus);
        app.keys("Enter");
    }
    wait_until("the last goal to have focus", || {
        app.focused().starts_with("Columns.")
    });
}

#[test]
fn settings_take_effect_and_survive_a_relaunch() {
    let mut app = App::launch();
    app.keys("Escape");
    choose(&app, "Settings");
    for setting in [
        "Theme",
        "Theme",
        "Arrow keys",
        "Push a whole",
        "Letters as arrows",
        "Clock on",
        "Tiles",
    ] {
        choose(&app, setting);
    }
    app.wait_for_focus("Tiles: rows");
    app.relaunch();

    assert!(app.shows("html[data-theme=dark]") && app.shows(".tile.coloured"));
    assert_eq!(app.text("#clock"), "0:00");
    app.keys("w");
    app.wait_for_board(&after(today(), "D"));
    app.click("A4");
    app.wait_for_board(&after(today(), "DL2"));
    assert_eq!(app.count(), 3);
    app.screenshot("speed-settings");
}

#[test]
fn a_tile_slides_on_hover_when_asked() {
    let app = App::launch();
    app.keys("Escape");
    choose(&app, "Settings");
    choose(&app, "Slide on hover");
    app.wait_for_focus("Slide on hover: on");
    app.keys("Escape Escape");
    app.wait_for_board(&today());
    let (x, y) = app.cell_rect("C2").centre();
    let hover =
        serde_json::json!({ "type": "pointerMove", "duration": 0, "x": x as i64, "y": y as i64 });
    app.webdriver("actions", &serde_json::json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": [hover] }] }));
    app.wait_for_board(&after(today(), "U"));
}

#[test]
fn a_segment_a_switch_and_a_stepper_take_a_press() {
    let app = App::launch();
    app.click("Menu");
    app.click("Settings");
    app.wait_for_text(".segments", "Fringe");
    app.drag(&[app.rects(".segments > span")[2].centre()]);
    app.wait_for_focus("Tiles: fringe");
    app.click("Animation: on");
    app.wait_for_focus("Animation: off");
    for control in [
        "Back", "New game", "Easy", "Other", "Narrower", "Taller", "Taller", "Next", "Rows",
    ] {
        app.click(control);
    }
    app.wait_for_text("h1", "3 × 6");
}
