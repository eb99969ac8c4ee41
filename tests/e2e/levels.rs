//! Every page, sheet and question: Back, Escape and a double press on each, and what a covered one keeps.

use fifteen_e2e::{App, Setup, on_each_host, wait_for_eq};
use fifteen_engine::ScreenName;

use crate::boards::{after, solution, today};
use crate::ways_in::{self, Place, WayIn};
use crate::{guide_me, samples, seeding};

const BOARD: &str = "Daily Fifteen, Board";

/// Each of these has a test of its own, so that they run side by side. The menu's test takes all its other pages.
const TOURED_APART: [ScreenName; 4] = [
    ScreenName::Friends,
    ScreenName::Settings,
    ScreenName::History,
    ScreenName::SolveABoard,
];

fn opened_from(place: Place) -> Vec<WayIn> {
    ways_in::all().filter(|way| way.from == place).collect()
}

fn way_to(screen: ScreenName) -> Vec<WayIn> {
    ways_in::all().filter(|way| way.screen == screen).collect()
}

/// The tour goes on from the first way into each screen. What More opens takes its place, so that
/// has a tour of its own.
fn above(screen: ScreenName, control: &str) -> Vec<WayIn> {
    let goes_on = screen != ScreenName::More && way_to(screen)[0].control == control;
    let mut ways = opened_from(Place::Screen(screen));
    ways.retain(|way| goes_on && !TOURED_APART.contains(&way.screen));
    ways
}

/// The title, then whichever of these the page has.
const READ_THE_WINDOW: &str = "
    const name = it => it.getAttribute('role') == 'dialog' || it.getAttribute('role') == 'grid'
        ? it.getAttribute('aria-label') ?? it.querySelector('h2').textContent : it.id;
    return [shown('h1')[0].textContent, ...shown('[aria-label=Board][role=grid], [role=dialog], #board-text, #placing, #verdict').map(name)].join(', ')";

/// Input keeps its order, so once these two keys are answered, all before them has been.
#[track_caller]
fn assert_shows(app: &App, window: &str, after_what: &str) {
    wait_for_eq(&format!("the window after {after_what}"), window, || {
        app.script::<String>(READ_THE_WINDOW, &[])
    });
    if app.shows(":is(#pasted, #name):focus") {
        for (key, text) in [("x", "x"), ("BackSpace", "")] {
            app.real_keys(key);
            wait_for_eq("the field", text, || app.text("#pasted, #name"));
        }
    } else {
        // A game that is being watched tells each move, in place of the answers.
        let pause = "shown('button').find(it => it.textContent == 'Pause')?.click()";
        app.script::<()>(pause, &[]);
        for (key, rate) in [("bracketright", "rate: 6"), ("bracketleft", "rate: 5")] {
            app.real_keys(key);
            app.wait_for_status(rate);
        }
    }
    assert_eq!(
        app.script::<String>(READ_THE_WINDOW, &[]),
        window,
        "after {after_what}"
    );
}

fn tour(app: &App, below: &str, levels: &[WayIn]) {
    // Only a browser has a site to install.
    let levels = levels
        .iter()
        .filter(|way| way.screen != ScreenName::Install || app.is_browser());
    for &WayIn {
        screen,
        control,
        window,
        ..
    } in levels
    {
        app.double_click(control);
        assert_shows(app, window, &format!("a double click on {control}"));
        app.script::<()>("document.activeElement.blur()", &[]);
        app.keys("Escape");
        assert_shows(
            app,
            below,
            &format!("Escape from {window}, with focus nowhere"),
        );

        app.focus(control);
        app.double_key("Return");
        assert_shows(app, window, &format!("a double Enter on {control}"));
        if screen == ScreenName::History {
            app.click("Games");
        }
        tour(app, window, &above(screen, control));
        app.double_key("Escape");
        assert_shows(app, below, &format!("a double Escape from {window}"));

        app.click(control);
        assert_shows(app, window, &format!("a click on {control}"));
        match (app.is_browser(), app.shows(".page-top .button")) {
            (true, _) => app.back(),
            (false, true) => app.double_click("Back"),
            (false, false) => app.keys("Escape"),
        }
        assert_shows(app, below, &format!("Back from {window}"));
    }
}

/// Each of these levels takes the place of More.
fn tour_of_more(app: &App, board: &str, levels: &[WayIn]) {
    for &WayIn {
        screen,
        control: item,
        window,
        ..
    } in levels
    {
        app.click("More");
        app.double_click(item);
        assert_shows(app, window, &format!("a double click on {item}"));
        tour(app, window, &above(screen, item));
        app.double_key("Escape");
        assert_shows(app, board, &format!("a double Escape from {window}"));
    }
}

/// Tours some levels, and sees that no stray press has moved a tile, had help or deleted a game.
fn tour_from_the_board(setup: Setup, way_in: &[&str], below: &str, levels: &[WayIn]) {
    let app = seeding::launch(setup, vec![samples::free(1).into()]);
    app.resize(390, 760);
    app.slide("U");
    for step in way_in {
        match step.strip_prefix("type ") {
            Some(text) => app.type_text(text),
            None => app.click(step),
        }
    }
    tour(&app, below, levels);
    if below != BOARD {
        app.double_click("Daily puzzle");
    }
    assert_shows(&app, BOARD, "the tour");
    assert_eq!((app.board(), app.count()), (after(today(), "U"), 1));
    app.slide(&solution(app.board()));
    app.wait_for_text("#result", "1 day in a row");
    assert!(!app.text("#result").contains("hint"));
    crate::history::open(&app, "Games");
    app.wait_for_text("#games-caption", "2 games");
}

on_each_host!(the_sheets_and_the_question_over_the_board_open_and_close_one_at_a_time);
fn the_sheets_and_the_question_over_the_board_open_and_close_one_at_a_time(setup: Setup) {
    tour_from_the_board(setup.clone(), &[], BOARD, &way_to(ScreenName::More));
    let app = setup.launch();
    tour_of_more(&app, BOARD, &opened_from(Place::Screen(ScreenName::More)));
    assert_eq!((app.board(), app.count()), (today(), 0));
}

#[test]
fn the_main_menu_opens_and_closes_one_level_at_a_time() {
    tour_from_the_board(
        Setup::default(),
        &[],
        BOARD,
        &opened_from(Place::Screen(ScreenName::Board))
            .into_iter()
            .filter(|way| way.screen != ScreenName::More)
            .collect::<Vec<_>>(),
    );
}

#[test]
fn the_pages_of_settings_open_and_close_one_at_a_time() {
    tour_from_the_board(
        Setup::default(),
        &["Menu"],
        "Daily Fifteen",
        &way_to(ScreenName::Settings),
    );
}

#[test]
fn the_pages_of_friends_open_and_close_one_at_a_time() {
    let link = crate::friends::result("Ada", 25, 74).link(None);
    let app = Setup::default().arg(&link).launch();
    app.resize(390, 760);
    app.click("Menu");
    tour(&app, "Daily Fifteen", &way_to(ScreenName::Friends));
    app.click("Friends");
    app.wait_for_text(".places", "Ada");
}

#[test]
fn the_pages_of_speed_open_and_close_one_at_a_time() {
    let app = App::launch();
    app.click("Menu");
    app.double_click("Speed");
    assert_shows(&app, "Speed, Board", "a double click on Speed");
    tour_of_more(&app, "Speed, Board", &opened_from(Place::MoreInSpeed));
    tour(&app, "Speed, Board", &opened_from(Place::Speed));
}

#[test]
fn a_runs_splits_open_and_close() {
    let app = App::launch();
    for control in ["Menu", "Speed", "Smaller", "Mode", "Relay"] {
        app.click(control);
    }
    for number in [1, 2] {
        app.wait_for_text(".split", &format!("Board {number} of 2"));
        app.slide(&crate::speed::way(&app.board()).to_string());
    }
    app.wait_for_text("#result", "Solved");
    tour(&app, "Speed, Board", &opened_from(Place::EndOfARun));
}

#[test]
fn the_historys_pages_and_question_open_and_close_one_at_a_time() {
    tour_from_the_board(
        Setup::default(),
        &["Menu"],
        "Daily Fifteen",
        &way_to(ScreenName::History),
    );
}

#[test]
fn the_steps_of_solve_a_board_open_and_close_one_at_a_time() {
    let way_in = [
        "Menu",
        "Solve a board",
        "Paste or type",
        &format!("type {}", today()),
        "Back",
    ];
    tour_from_the_board(
        Setup::default(),
        &way_in,
        "Daily Fifteen",
        &way_to(ScreenName::SolveABoard),
    );
}

#[test]
fn the_steps_from_a_picture_open_and_close_one_at_a_time() {
    let app = App::launch();
    guide_me::show(&app, &guide_me::castle());
    app.wait_for_text("#verdict", "in 6 moves.");
    let [scan, check] = [ScreenName::Scan, ScreenName::CheckScan].map(|it| way_to(it)[0].window);
    tour(
        &app,
        check,
        &opened_from(Place::Screen(ScreenName::CheckScan)),
    );
    app.double_click("Crop again");
    assert_shows(&app, scan, "a double click on Crop again");
}

#[test]
fn a_double_press_on_solution_costs_nothing_in_the_largest_text_on_the_smallest_screen() {
    let app = App::launch();
    app.resize(320, 568);
    crate::screens::choose(&app, "Text size", 2);
    app.click("More");
    app.double_click("Solution");
    assert_shows(
        &app,
        "Daily Fifteen, Board, Show the solution?",
        "a double press",
    );
    app.screenshot("question-largest");
}

#[test]
fn tiles_and_undo_take_every_press() {
    let app = App::launch();
    app.slide("UL");
    app.wait_for_count(2);
    app.double_click("Undo");
    app.wait_for_count(4);
    app.double_key("Down");
    app.keys("e");
    app.wait_for_status("The blank is at A2.");
}

on_each_host!(keys_typed_ahead_go_to_the_pages_that_they_open);
fn keys_typed_ahead_go_to_the_pages_that_they_open(setup: Setup) {
    let app = setup.launch();
    app.real_keys("Escape Down Down Return Up Return Down Down Return Down Return");
    app.wait_for_text("h1", "3 × 3 · Hard");
    assert_eq!(
        (app.text("#subtitle").as_str(), app.count()),
        ("Columns", 0)
    );
    app.real_keys("Escape Home Return Up");
    app.wait_for_board(&after(today(), "U"));
}

#[test]
fn a_covered_page_comes_back_as_it_was() {
    let app = seeding::launch(Setup::default(), vec![samples::free(1).into()]);
    let cover_and_uncover = || {
        app.keys("?");
        app.wait_for_text("h1", "Keys");
        app.keys("Escape");
    };
    crate::history::open(&app, "Games");
    app.click("Review");
    app.focus("Next move");
    app.keys("Right Right Right");
    cover_and_uncover();
    app.wait_for_text("#move", "Move 3 of");
    app.wait_for_focus("Next move");

    app.keys("Escape Escape");
    app.click("How to play");
    app.wait_for_text("h1", "How to play");
    let scroll = "return document.querySelector('.page-body').scrollTop";
    app.script::<()>("document.querySelector('.page-body').scrollTop = 500", &[]);
    cover_and_uncover();
    app.wait_for_text("h1", "How to play");
    assert_eq!(app.script::<f64>(scroll, &[]), 500.0);

    app.keys("Escape");
    app.click("Solve a board");
    app.click("Paste or type");
    let board = fifteen_core::scramble(&fifteen_core::Board::ordered("7".parse().unwrap()), 7)
        .board()
        .to_string();
    app.type_text(&board);
    for control in ["Read the board", "Solve", "Search a minute"] {
        app.click(control);
    }
    cover_and_uncover();
    app.wait_for_text("#searching", "Best so far");
    app.keys("Escape");
    app.wait_for_text("textarea", &board);
}
