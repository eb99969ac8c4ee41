//! Speed, by a real pointer and by ear.

use std::fs;
use std::ops::RangeInclusive;
use std::time::Instant;

use fifteen_core::{Board, Moves, Notation, Puzzle};
use fifteen_e2e::{App, Setup, wait_for, wait_for_eq, wait_until};

use crate::boards::{quick_solution, tutors_way};
use crate::by_ear::Listener;

pub(crate) fn way(board: &Board) -> Moves {
    quick_solution(&Puzzle::new(board.clone(), Board::ordered(board.size())).unwrap())
        .parse()
        .unwrap()
}

/// Moves the X server's pointer, and waits for the page to see it.
pub(crate) fn point_at(app: &App, (x, y): (f64, f64)) {
    app.script::<()>(
        "window.pointedAt = [0, 0]; onpointermove = it => pointedAt = [it.clientX, it.clientY]",
        &[],
    );
    let script =
        format!("getactivewindow mousemove --window %1 {x:.0} {y:.0} mousemove_relative 1 0");
    app.desktop
        .run("xdotool", &Vec::from_iter(script.split(' ')));
    wait_until("the pointer", || {
        let (across, down): (f64, f64) = app.script("return pointedAt", &[]);
        (across - x).hypot(down - y) < 4.0
    });
}

/// Carries the blank along a way with the X server's pointer. Gives the least and the most that the
/// solve can have taken, in milliseconds.
pub(crate) fn hover(app: &App, mut board: Board, way: &Moves) -> RangeInclusive<u128> {
    let cells = app.rects(".game [role=gridcell]");
    let run = |script: &str| {
        app.desktop
            .run("xdotool", &Vec::from_iter(script.split(' ')))
    };
    let to = |board: &Board| {
        let (x, y) = cells[board.size().index(board.blank())].centre();
        format!("getactivewindow mousemove --window %1 {x:.0} {y:.0}")
    };
    // A page may hear only the last of several moves, so each waits to be seen.
    let run_until_seen = |script: &str, with_ctrl: bool| {
        app.script::<()>(
            "window.withCtrl = null; onpointermove = it => withCtrl = it.ctrlKey",
            &[],
        );
        run(script);
        wait_for_eq("Ctrl", Some(with_ctrl), || {
            app.script::<Option<bool>>("return withCtrl", &[])
        });
    };
    // With Ctrl held it reaches the blank, and moves nothing on the way.
    run_until_seen(&format!("keydown ctrl {}", to(&board)), true);
    run_until_seen("keyup ctrl mousemove_relative 1 0", false);
    let mut slides = Vec::new();
    for &slide in way.iter() {
        let before = board.clone();
        board.slide(slide);
        let sent = Instant::now();
        run(&to(&board));
        // A run's next board takes the place of one that is solved.
        wait_until("the slide", || {
            let shown = app.board();
            shown == board || board == Board::ordered(board.size()) && shown != before
        });
        slides.push(sent..Instant::now());
    }
    let (first, last) = (&slides[0], &slides[slides.len() - 1]);
    (last.start - first.end).as_millis()..=(last.end - first.start).as_millis()
}

#[test]
fn five_scrambles_are_solved_by_hovering_and_their_average_is_the_trimmed_mean() {
    let mut app = Setup::default().real_clock().dark().launch();
    app.resize(1100, 700);
    app.click("Menu");
    app.focus("Speed");
    app.keys("Enter");
    app.focus("Smaller");
    app.keys("Enter");
    wait_until("a smaller board", || app.board().size().area() == 9);
    app.script::<()>("document.activeElement.blur()", &[]);
    let mut times = Vec::new();
    for solve in 1..=5 {
        app.wait_for_text("#pace", "0 moves");
        let board = app.board();
        let way = way(&board);
        let took = hover(&app, board, &way);
        wait_until("the solve to be listed", || {
            app.texts(".solves button").len() == solve
        });
        assert!(
            app.text("#pace")
                .starts_with(&format!("{} moves", way.len())),
            "{}",
            app.text("#pace")
        );
        times.push(app.text("#time").replace('.', "").parse::<u64>().unwrap());
        assert!(
            took.contains(&times[solve - 1].into()),
            "{times:?}, {took:?}"
        );
        app.screenshot("speed-solved");
        // The last stays solved, or the pointer would begin another on its way to a control.
        if solve < 5 {
            app.keys("Space");
            app.wait_until_gone(".tiles.solved");
        }
    }
    times.sort_unstable();
    let mean = (times[1] + times[2] + times[3] + 1) / 3;
    app.wait_for_text(
        ".averages",
        &format!("Average of 5\n{}.{:03}", mean / 1000, mean % 1000),
    );

    let file = app.desktop.path("session.csv");
    app.more("Export the session");
    app.save_file(&file);
    let table = wait_for("the table", || {
        fs::read_to_string(&file).map_err(|error| error.to_string())
    });
    assert_eq!(table.matches(",3x3,solved,").count(), 5);

    app.click("Session");
    app.click("Name it");
    app.wait_for_focus("The session's name");
    app.type_text("<b>Warm</b>\n");
    app.wait_for_text("h1", "<b>Warm</b>");
    assert_eq!(app.texts("tbody tr").len(), 5);
    app.screenshot("session-named");
    app.click("New session");
    app.wait_until_gone("tbody tr, .solves button");
    app.relaunch();
    for control in ["Session", "All sessions", "3 by 3"] {
        app.click(control);
    }
    app.wait_for_text(".ways", "<b>Warm</b>");
    assert_eq!(app.texts(".solves button").len(), 5);
    app.more("Bests");
    app.wait_for_text("tbody", &format!("{}.{:03}", mean / 1000, mean % 1000));
    app.screenshot("bests-of-five");
}

#[test]
fn a_finger_traces_a_solve_and_a_key_is_changed() {
    let app = Setup::default().browser().launch();
    app.click("Menu");
    app.click("Speed");
    app.click("Smaller");
    wait_until("a smaller board", || app.board().size().area() == 9);
    let mut board = app.board();
    let (way, cells) = (way(&board), app.rects(".game [role=gridcell]"));
    let mut path = vec![cells[board.size().index(board.blank())].centre()];
    for slide in way.iter() {
        board.slide(*slide);
        path.push(cells[board.size().index(board.blank())].centre());
    }
    app.drag(&path);
    app.wait_for_text(".solves", &format!("{} moves", way.len()));
    app.screenshot("speed-phone");

    app.more("Speed settings");
    app.click("Keys for Speed");
    app.click("Scramble: Space");
    app.keys("q");
    app.wait_for_focus("Scramble: Q");
    app.keys("Escape Escape q");
    app.wait_for_text("#pace", "0 moves");
    app.wait_until_gone(".tiles.solved");
}

#[test]
fn by_ear_f2_scrambles_and_the_time_is_told() {
    let app = Setup::default().speech().arg("--speak").launch();
    crate::menus::choose(&app, "Speed");
    app.hear("4 by 4, Speed");
    for size in ["3 by 3", "2 by 2"] {
        app.focus("Smaller");
        app.keys("Enter");
        app.hear(size);
    }
    app.keys("F2");
    app.hear("2 by 2, Speed");
    let mut board = Listener(&app).board("g");
    app.wait_for_board(&board);
    for slide in way(&board).iter() {
        app.keys("j");
        app.wait_for_focus(&Notation::Letters.cell(board.blank()));
        let arrow = format!("{:?}", slide.opposite());
        app.keys(&format!("{arrow} Enter"));
        board.slide(*slide);
    }
    assert!(
        app.hear("Solved in ")
            .text
            .ends_with("That is your best. Press F2 to go on.")
    );
}

#[test]
fn a_page_that_loads_again_during_a_solve_does_not_shorten_it() {
    let app = App::launch();
    app.click("Menu");
    app.click("Speed");
    app.wait_for_text("h1", "Speed");
    let way = way(&app.board());
    let letters = String::from_iter(way.iter().map(|slide| slide.letter()));
    app.slide(&letters[..1]);
    let seconds = || app.text("#time").parse::<f64>().unwrap_or(0.0);
    wait_until("some time to pass", || seconds() > 2.0);
    let before = seconds();
    app.reload();
    app.board();
    app.slide(&letters[1..]);
    app.wait_for_text(".solves", "best");
    assert!(seconds() > before, "{} after {before}", seconds());
}

/// A little over 30 a second.
const GAP_MS: u32 = 33;

/// Each event is given its time, so the rate is the same on a busy machine.
#[test]
fn at_thirty_tiles_a_second_a_finger_and_keys_lose_no_slide_and_no_time() {
    let app = Setup::default().browser().real_clock().launch();
    app.click("Menu");
    app.click("Speed");
    for by_finger in [true, false] {
        app.wait_for_text("#pace", "0 moves");
        let mut board = app.board();
        let (way, cells) = (
            tutors_way(board.clone()),
            app.rects(".game [role=gridcell]"),
        );
        if by_finger {
            let mut path = vec![cells[board.size().index(board.blank())].centre()];
            for &slide in way.iter() {
                board.slide(slide);
                path.push(cells[board.size().index(board.blank())].centre());
            }
            app.trace(&path, GAP_MS as usize);
        } else {
            app.keys_at(
                &Vec::from_iter(way.iter().map(|slide| format!("Arrow{slide:?}"))),
                GAP_MS,
            );
        }
        app.wait_for_text("#result", "Solved");
        assert!(app.text("#pace").starts_with(&format!(
            "{} moves, {} pushes",
            way.len(),
            way.pushes()
        )));
        // A page's timestamps are rounded.
        let ms: u32 = app.text("#time").replace('.', "").parse().unwrap();
        assert!(
            ms.abs_diff(GAP_MS * (way.len() as u32 - 1)) <= 2,
            "{ms} for {way}"
        );
        app.click("Scramble");
    }
}

#[test]
fn the_window_loses_no_key_that_comes_thirty_times_a_second() {
    let app = App::launch();
    app.click("Menu");
    app.click("Speed");
    app.wait_for_text("#pace", "0 moves");
    let way = tutors_way(app.board());
    let keys = String::from_iter(way.iter().map(|slide| format!(" {slide:?}")));
    let script = format!("key --delay {GAP_MS}{keys}");
    app.desktop
        .run("xdotool", &Vec::from_iter(script.split(' ')));
    app.wait_for_text("#result", "Solved");
    assert!(
        app.text("#pace")
            .starts_with(&format!("{} moves", way.len()))
    );
}
