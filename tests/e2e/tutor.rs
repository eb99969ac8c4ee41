//! Teach me, Review and the guide.

use fifteen_e2e::{App, wait_for_eq, wait_until};

use crate::boards::{after, solved, today, tutors_way};

#[test]
fn a_daily_is_finished_with_the_tutor_on_and_then_reviewed() {
    let app = App::launch();
    app.click("Teach me");
    app.wait_for_text("#lesson", "Top row");
    app.keys("h");
    let way = tutors_way(today());
    app.wait_for_text("#hint", &format!(" {:?}", way[0]).to_lowercase());
    let made = way.len();
    app.slide(&way.to_string());
    app.wait_for_text("#par, #result", "Par 42");
    assert_eq!((app.board(), app.count()), (solved(), made));

    app.click("Review");
    app.wait_for_text("#distances", "42 at the start");
    wait_for_eq("the stages' moves", made, || {
        (app.texts(".ways button:first-child b").iter())
            .map(|moves| moves.parse::<usize>().unwrap())
            .sum::<usize>()
    });
    app.click("Next move");
    app.wait_for_text("#move", &format!("Move 1 of {made}"));
    app.click("Previous move");
    app.wait_for_text("#move", "The start. 42 from the goal.");
    app.click("Try from here");
    app.wait_for_text("h1", "Practice");
    assert_eq!((app.board(), app.count()), (today(), 0));
}

#[test]
fn the_tutor_follows_the_players_own_move_and_show_me_draws_and_plays_its_step() {
    let app = App::launch();
    app.click("Teach me");
    app.wait_for_text("#step", "1");
    app.slide("DR");
    app.wait_for_board(&after(today(), "DR"));
    assert_eq!(app.text(".tile.pointed"), "1");

    let first = app.text("#step");
    app.click("Show me");
    wait_until("the step to begin", || !app.offers("Show me"));
    assert!(app.shows("polyline.route"));
    app.screenshot("show-me");
    wait_until("the step to end", || app.offers("Show me"));
    assert_eq!(app.board().numbers()[0], 1);
    assert_ne!(app.text("#step"), first);
    assert_eq!(app.texts(".tile.locked")[0], "1");
    app.click("Stop");
    app.wait_until_gone("#lesson");
}

#[test]
fn the_guide_scrolls_by_keyboard_and_its_board_takes_keys_and_swipes() {
    let app = App::launch();
    app.click("Menu");
    app.click("How to play");
    app.wait_for_focus("How to play");
    app.real_keys("Next Next");
    let scrolled = "return document.querySelector('.page-body').scrollTop > 0";
    wait_until("the page to scroll", || app.script(scrolled, &[]));
    app.focus("A1, tile 1");
    app.keys("Down Down Right Enter Right Enter");
    app.wait_for_text(".example", "Done in 2 moves, which is the fewest.");

    app.click("Back");
    app.click("How to play");
    app.wait_for_text("h2", "Move a tile");
    assert!(!app.text(".example").contains("Done in"));
    for (from, to) in [(7, 4), (8, 7)] {
        let cells = app.rects(".example [role=gridcell]");
        app.drag(&[cells[from].centre(), cells[to].centre()]);
    }
    app.wait_for_text(".example", "Done in 2 moves");
}
