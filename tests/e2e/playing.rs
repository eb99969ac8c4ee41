//! Presses, swipes and keys, from the window to the board and back. The engine's `sliding` has the rules.

use fifteen_core::Direction;
use fifteen_e2e::{App, Setup, on_each_host, wait_for_eq, wait_until};

use crate::boards::{after, solution, solved, today};

/// Par joins the line once it is proved, so this shares until it has.
#[track_caller]
pub(crate) fn share_until(app: &App, words: &str) {
    wait_for_eq("the clipboard", words, || {
        app.share();
        let text = app.desktop.clipboard();
        let (words, _link) = text.rsplit_once('\n').unwrap_or((&text, ""));
        words.to_owned()
    });
}

on_each_host!(presses_swipes_undo_and_restart_reach_the_days_board);
fn presses_swipes_undo_and_restart_reach_the_days_board(setup: Setup) {
    let app = setup.launch();
    assert_eq!((app.board(), app.count()), (today(), 0));
    let names = app.names("[role=gridcell] button");
    assert_eq!(names[4..7], ["B1, tile 10", "B2, blank", "B3, tile 12"]);
    assert_eq!(app.names("[role=grid]"), ["Board"]);
    assert!(!app.offers("Undo"));
    app.screenshot("daily-new");
    let shows = |moves: &str, count: usize| {
        app.wait_for_board(&after(today(), moves));
        assert_eq!(app.count(), count);
    };

    // Input keeps its order, so once the next move shows, this far tile has been answered.
    app.press("B4");
    app.click("B3, tile 12");
    shows("L", 1);
    app.click("B2, tile 12");
    shows("LR", 2);
    for (cell, direction, so_far) in [
        ("C2", Direction::Up, "U"),
        ("C3", Direction::Left, "UL"),
        ("B3", Direction::Down, "ULD"),
        ("B2", Direction::Right, "ULDR"),
    ] {
        app.swipe(cell, direction);
        shows(so_far, 2 + so_far.len());
    }
    app.click("Undo");
    shows("ULD", 7);
    app.keys("Ctrl+z");
    shows("UL", 8);
    app.more("Restart");
    shows("LR", 0);
    app.click("Undo restart");
    shows("UL", 8);
}

on_each_host!(a_solution_typed_with_no_pause_wins_is_shared_and_is_played_again);
fn a_solution_typed_with_no_pause_wins_is_shared_and_is_played_again(setup: Setup) {
    let app = setup.at("2026-12-25 12:10:00").launch();
    app.slide("U");
    app.click("Undo");
    app.share();
    app.wait_for_clipboard("Daily Fifteen 2026-12-25: in progress");
    app.wait_for_status("Copied");

    // The player's fingers run on past the last move.
    app.slide(&format!("{}DR", solution(today())));
    app.wait_for_text("#result", "Solved in 44 moves");
    app.wait_for_text(".next-board", "Next board in 11 h");
    share_until(
        &app,
        "Daily Fifteen 2026-12-25: solved in 44 moves, par 42\n★★★ 🟨🟩🟩🟩🟩",
    );
    app.screenshot("daily-solved");
    app.press("D3");
    app.swipe("C4", Direction::Down);
    app.keys("Down Ctrl+z u");
    // The answer to this question comes after all of that.
    app.keys("e");
    app.wait_for_status("D4");
    assert_eq!((app.board(), app.count()), (solved(), 44));
    assert!(app.shows("#result") && !app.offers("Undo"));

    app.click("Try for fewer");
    app.wait_for_count(0);
    app.wait_for_text("#par", "Par 42");
    app.wait_for_stillness();
    app.drag(&[app.rects("#par")[0].centre()]);
    app.wait_for_text("#caption", "perfect play");
    app.slide(&solution(today()));
    app.wait_for_text("#result", "Replay");
    app.wait_for_text("#result", "Perfect");
    share_until(
        &app,
        "Daily Fifteen 2026-12-25: solved in 42 moves, par 42, replay\n★★★ 🟨🟩🟩🟩🟩",
    );
}

on_each_host!(a_flood_of_keys_is_neither_dropped_nor_reordered_and_outlasts_a_kill);
fn a_flood_of_keys_is_neither_dropped_nor_reordered_and_outlasts_a_kill(setup: Setup) {
    let mut app = setup.launch();
    let moves = "U2L2D3R3ULDRUL".repeat(20);
    app.real_slide(&moves);
    app.wait_for_count(320);
    assert_eq!(app.board(), after(today(), &moves));
    app.relaunch();
    assert_eq!((app.board(), app.count()), (after(today(), &moves), 320));
    app.click("Undo");
    app.wait_for_board(&after(today(), &format!("{moves}R")));
}

#[test]
fn the_whole_board_is_in_view_at_any_size_and_keys_never_scroll() {
    let app = App::launch();
    for (width, height) in [(320, 568), (568, 320), (844, 390), (1600, 1000)] {
        app.resize(width, height);
        let count = app.count();
        app.keys("PageDown End");
        app.slide("DU");
        app.wait_for_count(count + 2);
        wait_until(&format!("the board to fit {width}×{height}"), || {
            let (first, last) = (app.cell_rect("A1"), app.cell_rect("D4"));
            first.x >= 0.0
                && first.y >= 0.0
                && last.x + last.width <= width.into()
                && last.y + last.height <= height.into()
        });
        let cell = app.cell_rect("A1");
        assert!(cell.width >= 44.0, "at {width}×{height} a cell is {cell:?}");
        let scrolled = "return [...document.querySelectorAll('*')]
            .filter(it => it.scrollTop || it.scrollLeft).map(it => it.tagName)";
        assert_eq!(app.script::<Vec<String>>(scrolled, &[]), [""; 0]);
        app.screenshot(&format!("daily-{width}x{height}"));
    }
}
