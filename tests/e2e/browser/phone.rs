//! Touch and Back.

use fifteen_core::Direction;
use fifteen_e2e::{App, wait_for_eq};
use serde_json::json;

use super::launch;
use crate::boards::{after, today};

const UPRIGHT_AND_SIDEWAYS: [(u32, u32); 4] = [(320, 568), (568, 320), (390, 760), (760, 390)];

#[test]
fn swipes_and_double_taps_never_scroll_zoom_or_reload_the_page() {
    let app = launch();
    app.script::<()>("window.sameVisit = true", &[]);
    for (width, height) in UPRIGHT_AND_SIDEWAYS {
        app.resize(width, height);
        app.wait_for_stillness();
        for (cell, direction) in [
            ("C2", Direction::Up),
            ("B2", Direction::Down),
            ("B3", Direction::Left),
            ("B2", Direction::Right),
        ] {
            app.swipe(cell, direction);
        }
        app.wait_for_count(4);
        assert_eq!(app.board(), today());
        // A long pull down, from the board and from beside it, is how a phone is told to reload.
        for (x, y) in [app.cell_rect("A4").centre(), (4.0, 4.0)] {
            app.drag(&[0.0, 0.1, 0.4, 0.9].map(|part| (x, y + (f64::from(height) - y) * part)));
        }
        app.press("D4");
        app.press("D4");
        app.more("Restart");
        app.wait_for_count(0);
        let state = "return [visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop, window.sameVisit]";
        assert_eq!(
            app.script::<(f64, f64, f64, bool)>(state, &[]),
            (1.0, 0.0, 0.0, true)
        );
        app.screenshot(&format!("browser-{width}x{height}"));
    }
}

/// The controls that are too small for a finger, tiles aside.
fn small_controls(app: &App) -> Vec<String> {
    let script = "return shown('button, a[href], input, select, textarea, summary, [role^=menuitem]')
        .filter(control => !control.closest('[role=gridcell]'))
        .map(control => [control.getAttribute('aria-label') ?? control.textContent, control.getBoundingClientRect()])
        // One that is put out of sight is for the keyboard.
        .filter(([, box]) => box.width > 1 && box.bottom > 0 && Math.min(box.width, box.height) < 44)
        .map(([name, box]) => `${name}: ${box.width}×${box.height}`)";
    app.wait_for_stillness();
    app.script(script, &[])
}

#[test]
fn every_control_of_the_board_and_the_main_menus_screens_is_44_pixels_or_more() {
    let app = launch();
    let mut small = Vec::new();
    let mut measure = |screen: &str| {
        for (width, height) in &UPRIGHT_AND_SIDEWAYS[..2] {
            app.resize(*width, *height);
            small.extend(
                small_controls(&app)
                    .iter()
                    .map(|control| format!("{screen} at {width}×{height}: {control}")),
            );
        }
    };
    measure("the board");
    app.click("Menu");
    app.wait_for_text("[role=menuitem]", "History");
    measure("the main menu");
    let items = app.names("[role=menuitem]");
    assert!(!items.contains(&"Exit".to_owned()));
    for item in items
        .iter()
        .filter(|item| !item.starts_with("Daily puzzle"))
    {
        app.click(item);
        app.wait_until_gone("[aria-label='Main menu']");
        measure(item);
        app.keys("Escape");
    }
    assert_eq!(small, [""; 0]);
}

#[test]
fn back_closes_one_level_at_a_time_and_from_the_board_leaves_the_site() {
    let app = launch();
    let on_extra_entry = |expected: bool| {
        wait_for_eq("a level in the history", expected, || {
            app.script::<bool>("return !!history.state", &[])
        })
    };
    let back = || app.webdriver("back", &json!({}));
    app.slide("U");
    app.click("Menu");
    app.click("New game");
    app.wait_for_text("[role=menuitem]", "Easy");
    on_extra_entry(true);
    back();
    app.wait_for_text("[role=menuitem]", "Daily puzzle");
    on_extra_entry(true);
    back();
    app.wait_for_board(&after(today(), "U"));

    // A level that is closed some other way leaves nothing behind in the history.
    app.click("Menu");
    on_extra_entry(true);
    app.click("Daily puzzle");
    on_extra_entry(false);
    back();
    assert!(
        !app.script::<String>("return location.href", &[])
            .starts_with(&app.site().url())
    );
}

#[test]
fn no_rightward_swipe_round_the_board_leaves_the_game() {
    let app = launch();
    // The swipe must cross a good part of the real screen, which is far wider than a phone.
    app.resize(1000, 1000);
    app.slide("U");
    app.wait_for_count(1);
    for with_a_card in [false, true] {
        // Not every browser keeps to this property, so the page must not rest on it.
        let unguard =
            "document.querySelectorAll('*').forEach(it => it.style.overscrollBehavior = 'auto')";
        app.script::<()>(unguard, &[]);
        let board = app.rects(".surface")[0];
        let rows = (20..1000).step_by(60).map(f64::from);
        for (x, y) in rows.flat_map(|y| [(4.0, y), (240.0, y)]) {
            if x < board.x || !(board.y - 20.0..board.y + board.height + 20.0).contains(&y) {
                app.flick((x, y), 990.0 - x);
            }
        }
        if !with_a_card {
            app.click("Teach me");
            app.wait_for_text("#step", "Bring 1");
        }
    }
    app.slide("L");
    app.wait_for_count(2);
}

#[test]
fn a_slide_is_felt_until_vibration_is_turned_off() {
    let app = launch();
    super::reload_after(&app, "window.felt = 0; navigator.vibrate = () => ++felt");
    app.slide("U");
    for control in ["Menu", "Settings", "Vibration: on", "Back", "Daily puzzle"] {
        app.click(control);
    }
    app.slide("L");
    app.wait_for_count(2);
    assert_eq!(app.script::<u32>("return felt", &[]), 1);
}
