//! Speed, by a real pointer and by ear.

use std::fs;

use fifteen_core::{Board, Moves, Notation, Puzzle};
use fifteen_e2e::{App, Setup, wait_for, wait_until};

use crate::boards::quick_solution;
use crate::by_ear::Listener;

fn way(board: &Board) -> Moves {
    quick_solution(&Puzzle::new(board.clone(), Board::ordered(board.size())).unwrap())
        .parse()
        .unwrap()
}

/// Carries the blank along a way with the X server's pointer, at 30 tiles a second.
fn hover(app: &App, mut board: Board, way: &Moves) {
    let centres: Vec<_> = app
        .rects(".game [role=gridcell]")
        .iter()
        .map(|cell| cell.centre())
        .collect();
    let to = |board: &Board| {
        let (x, y) = centres[board.size().index(board.blank())];
        format!("getactivewindow mousemove --window %1 {x:.0} {y:.0} ")
    };
    let run = |script: &str| {
        app.desktop
            .run("xdotool", &Vec::from_iter(script.split_whitespace()))
    };
    // With Ctrl held it reaches the blank, and moves nothing on the way.
    run(&format!("keydown ctrl {}sleep 0.1", to(&board)));
    let mut script = "keyup ctrl mousemove_relative 1 0 sleep 0.1 ".to_owned();
    for slide in way.iter() {
        board.slide(*slide);
        script += &format!("{}sleep 0.033 ", to(&board));
    }
    run(&script);
}

#[test]
fn five_scrambles_are_solved_by_hovering_and_their_average_is_the_trimmed_mean() {
    let app = Setup::default().real_clock().dark().launch();
    app.resize(1100, 700);
    app.click("Menu");
    app.focus("Speed");
    app.keys("Enter");
    let mut times = Vec::new();
    for solve in 1..=5 {
        app.wait_for_text("#pace", "0 moves");
        let board = app.board();
        let way = way(&board);
        hover(&app, board, &way);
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
        assert!(times[solve - 1] >= 30 * (way.len() as u64 - 1));
        app.screenshot("speed-solved");
        app.keys("Space");
        app.wait_until_gone(".tiles.solved");
    }
    times.sort_unstable();
    let mean = (times[1] + times[2] + times[3] + 1) / 3;
    app.wait_for_text(
        ".averages",
        &format!("Average of 5\n{}.{:03}", mean / 1000, mean % 1000),
    );

    let file = app.desktop.path("session.csv");
    app.more("Export the session");
    app.choose_file(&file);
    let table = wait_for("the table", || {
        fs::read_to_string(&file).map_err(|error| error.to_string())
    });
    assert_eq!(table.matches(",4x4,solved,").count(), 5);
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
