//! Par, hints, the solution and Solve a board.

use fifteen_e2e::{App, Setup, on_each_host};

use crate::boards::{solved, today};

#[test]
fn a_hint_names_the_tile_that_it_marks() {
    let app = App::launch();
    crate::screens::choose(&app, "Shortest way", 1);
    for made in 0..3 {
        app.keys("h");
        let hint = app.wait_for_text("#hint", &format!(". {} move", 42 - made));
        let marked = app.rects(".tile.pointed");
        assert_eq!(
            hint.split(' ').nth(1),
            Some(app.text(".tile.pointed").as_str())
        );
        app.drag(&[marked[0].centre()]);
        app.wait_for_count(made + 1);
        app.wait_for_stillness();
    }
}

#[test]
fn the_solution_pauses_steps_and_plays_out_and_is_declared() {
    let app = App::launch();
    app.more("Solution");
    app.wait_for_focus("Keep playing");
    app.keys("Escape");
    app.wait_until_gone("#question");
    assert_eq!(app.board(), today());

    app.more("Solution");
    app.click("Show it");
    app.click("Pause");
    app.wait_for_status("Paused");
    let paused_at = app.count();
    app.click("Next move");
    app.wait_for_count(paused_at + 1);
    // The slider has its own keys, and none of them moves a tile by itself.
    app.script::<()>("document.querySelector('#playback input').focus()", &[]);
    app.real_keys("Up Left Right");
    app.wait_for_text("#playback", &format!("{} moves to go", 40 - paused_at));
    app.wait_for_count(paused_at + 4);
    app.click("Speed: normal");
    app.wait_for_text("#playback", "Speed: fast");
    app.click("Play");
    app.wait_for_text("#par, #result", "Par 42");
    assert_eq!(app.board(), solved());
    app.share();
    app.wait_for_result("Daily Fifteen 2026-12-25: solved in 44 moves, par 42, solution shown");
}

pub(crate) fn paste(app: &mut App, text: &str) {
    app.click("Menu");
    app.click("Solve a board");
    paste_over(app, text);
}

fn paste_over(app: &mut App, text: &str) {
    app.desktop.set_clipboard(text);
    app.click("Paste or type");
    app.real_keys("ctrl+a ctrl+v");
    app.wait_for_text("textarea", text.trim());
    app.click("Read the board");
    fifteen_e2e::wait_until("a reading", || app.shows("#verdict, #refusal"));
}

#[test]
fn a_wrong_board_is_refused_by_name_and_a_swap_of_14_and_15_is_explained_and_mended() {
    let mut app = App::launch();
    paste(&mut app, "1 2 3/4 5 5/7 8 0");
    let refusal = app.wait_for_text("#refusal", "5");
    assert!(refusal.contains('6'), "{refusal}");
    assert_eq!(app.text("textarea"), "1 2 3/4 5 5/7 8 0");

    paste_over(&mut app, "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 x\n");
    let verdict = app.wait_for_text("#verdict", "cannot");
    for words in ["This board has 1", "row 4", "blank-first"] {
        assert!(verdict.contains(words), "{words} is not in {verdict}");
    }
    assert_eq!(app.texts(".primary"), ["Swap 14 and 15"]);
    app.click("Swap");
    app.wait_for_text(".notice", "were swapped");
    assert!(app.shows(".tiles.solved"));
}

#[test]
fn a_pasted_board_is_solved_stepped_through_copied_and_played() {
    let mut app = App::launch();
    paste(
        &mut app,
        "[[1, 2, 3, 4], [5, 6, None, 8], [9, 10, 7, 11], [13, 14, 15, 12]]",
    );
    app.click("Solve");
    app.wait_for_text("#solution", "The shortest solution takes 3 moves");
    app.click("Next move");
    app.wait_for_text("#move", "Slide 11 left. Move 2 of 3.");
    app.click("Copy the moves");
    app.wait_for_clipboard("ULU");
    app.click("Play it yourself");
    app.wait_for_text("h1", "Your board");
    app.slide("ULU");
    app.wait_for_text("#result", "Solved in 3 moves");
}

#[test]
fn a_board_is_laid_out_by_keyboard_and_solved_to_another_goal() {
    let app = App::launch();
    app.click("Menu");
    app.click("Solve a board");
    app.click("Lay one out");
    app.wait_for_focus("Width: 4");
    app.keys("Left Left Down Left Left Down Enter");
    app.click("A1, empty");
    app.wait_for_focus("A1, tile 1");
    app.keys("Down Enter Up Right Enter");
    app.wait_for_text("#verdict", "cannot");
    app.click("Goal: Rows");
    app.click("Columns.");
    app.wait_for_text("main", "Goal: Columns");
    assert!(app.shows(".tiles.solved"));
}

on_each_host!(a_long_search_shows_its_best_so_far_and_can_be_stopped);
fn a_long_search_shows_its_best_so_far_and_can_be_stopped(setup: Setup) {
    let mut app = setup.launch();
    let size = "7".parse().unwrap();
    let board = fifteen_core::scramble(&fifteen_core::Board::ordered(size), 7);
    paste(&mut app, &board.board().to_string());
    app.click("Solve");
    app.click("Search a minute");
    app.wait_for_text("#searching", "Best so far");
    app.click("Stop");
    app.wait_for_text("#solution", "takes between");
    let moves: fifteen_core::Moves = app.text(".moves").parse().unwrap();
    assert!(board.is_solved_by(&moves));
}
