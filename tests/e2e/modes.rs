//! Each mode to its end, by pointer and by ear, with a relaunch half way.

use fifteen_core::{Board, Direction, Extra, Moves, Notation};
use fifteen_e2e::{App, Setup, wait_for, wait_until};

use crate::by_ear::Listener;
use crate::menus::choose;
use crate::speed::{hover, way};

/// Presses each tile in turn.
fn press(app: &App, board: &mut Board, slides: &[Direction]) {
    for &slide in slides {
        app.press(&Notation::Letters.cell(board.source(slide).unwrap()));
        board.slide(slide);
        let blank = format!(
            "[aria-label='{}, blank'], #result",
            Notation::Letters.cell(board.blank())
        );
        wait_until("the slide", || app.shows(&blank));
    }
}

/// Goes to the blank, and presses the tile beside it.
fn press_by_ear(app: &App, board: &mut Board, slides: &[Direction]) {
    for &slide in slides {
        app.keys("j");
        app.wait_for_focus(&Notation::Letters.cell(board.blank()));
        app.skip_heard();
        app.keys(&format!("{:?} Enter", slide.opposite()));
        board.slide(slide);
    }
}

/// From the main menu, by keys.
fn speed(app: &App, smaller: &[&str], mode: &str) {
    choose(app, "Speed");
    for size in smaller {
        app.focus("Smaller");
        app.keys("Enter");
        app.wait_for_text(".ways", size);
    }
    app.focus("Mode");
    app.keys("Enter");
    choose(app, mode);
    app.wait_for_text(".ways", &mode[1..8.min(mode.len())]);
}

fn ms(time: &str) -> u64 {
    let (minutes, seconds) = time.split_once(':').unwrap_or(("0", time));
    60_000 * minutes.parse::<u64>().unwrap() + seconds.replace('.', "").parse::<u64>().unwrap()
}

/// The page of splits has these ways, and its times add up to the time on show.
fn check_splits(app: &App, ways: &[Moves]) {
    app.wait_for_text("#result", "Solved in");
    let (moves, pushes) = (
        ways.iter().map(|way| way.len()),
        ways.iter().map(Moves::pushes),
    );
    let pace = format!(
        "{} moves, {} pushes",
        moves.sum::<usize>(),
        pushes.sum::<usize>()
    );
    assert!(app.text("#pace").starts_with(&pace), "{pace}");
    let total = ms(&app.text("#time"));
    app.click("Review");
    app.wait_for_text("h1", "Splits");
    let times = app.texts("tbody td:nth-child(2)");
    assert_eq!(times.iter().map(|time| ms(time)).sum::<u64>(), total);
    assert_eq!(
        app.texts("tbody td:nth-child(3)"),
        Vec::from_iter(ways.iter().map(|way| way.len().to_string()))
    );
    app.keys("Escape");
    app.wait_for_text("#result", "Solved in");
}

fn wait_for_place(app: &App, number: usize, total: usize) {
    app.wait_for_text(".split", &format!("Board {number} of {total}"));
}

#[test]
fn a_relay_and_a_marathon_are_hovered_through_and_the_pointer_slides_nothing_on_its_way_to_the_blank()
 {
    let mut app = Setup::default().real_clock().launch();
    app.resize(1100, 700);
    for (smaller, mode, boards) in [("3 by 3", "Relay", 2), ("2 by 2", "Marathon. 5", 5)] {
        app.click("Menu");
        speed(&app, &[smaller], mode);
        let mut ways: Vec<Moves> = Vec::new();
        for number in 1..=boards {
            wait_for_place(&app, number, boards);
            if number == boards {
                app.relaunch();
                app.resize(1100, 700);
                wait_for_place(&app, number, boards);
            }
            let board = app.board();
            if number > 1 && number < boards {
                let cells = app.rects(".game [role=gridcell]");
                // On 2×2, the cell across from the blank and one beside it.
                for cell in [3, 1].map(|turn| cells[board.size().index(board.blank()) ^ turn]) {
                    crate::speed::point_at(&app, cell.centre());
                }
            }
            ways.push(way(&board));
            hover(&app, board, &ways[number - 1]);
        }
        check_splits(&app, &ways);
        app.screenshot(&format!("run-of-{boards}"));
    }
}

#[test]
fn a_finger_that_is_held_as_a_board_ends_makes_no_slide_on_the_next() {
    let app = Setup::default().browser().launch();
    app.click("Menu");
    speed(&app, &["3 by 3"], "Marathon. 5");
    let mut moves = 0;
    for number in 1..=2 {
        wait_for_place(&app, number, 5);
        let mut board = app.board();
        let (way, cells) = (way(&board), app.rects(".game [role=gridcell]"));
        let mut path = vec![cells[board.size().index(board.blank())].centre()];
        for &slide in way.iter() {
            board.slide(slide);
            path.push(cells[board.size().index(board.blank())].centre());
        }
        // It wanders on through every cell.
        app.drag(
            &[
                path,
                [7, 6, 3, 4, 5, 2, 1, 0].map(|at| cells[at].centre()).into(),
            ]
            .concat(),
        );
        moves += way.len();
    }
    wait_for_place(&app, 3, 5);
    assert!(app.text("#pace").starts_with(&format!("{moves} moves")));
    app.screenshot("marathon-phone");
}

#[test]
fn a_relay_and_a_marathon_are_played_by_ear() {
    let mut app = Setup::default()
        .real_clock()
        .speech()
        .arg("--speak")
        .launch();
    for (smaller, mode, boards) in [("3 by 3", "Relay", 2), ("2 by 2", "Marathon. 5", 5)] {
        speed(&app, &[smaller], mode);
        let mut ways: Vec<Moves> = Vec::new();
        for number in 1..=boards {
            app.hear(&format!("Board {number} of {boards}"));
            if number == 2 {
                app.relaunch();
                choose(&app, "Speed");
                app.hear(&format!("Board 2 of {boards}"));
            }
            let mut board = read(&app);
            ways.push(way(&board));
            press_by_ear(&app, &mut board, &ways[number - 1]);
        }
        let moves: usize = ways.iter().map(|way| way.len()).sum();
        assert!(
            app.hear("Solved in ")
                .text
                .contains(&format!(" {moves} moves"))
        );
        check_splits(&app, &ways);
        app.click("Menu");
    }
}

/// Focus names a cell as the board comes, so the answer is picked out by its words.
fn read(app: &App) -> Board {
    wait_until("focus on the board", || app.shows(".cells :focus"));
    app.keys("g");
    Listener::board_in(&app.hear("Line A: ").text)
}

#[test]
fn blindfold_is_played_by_pointer_and_its_tiles_are_hidden_from_eye_and_name() {
    let mut app = Setup::default().at("2027-01-06 12:00:00").launch();
    app.click("Menu");
    app.click("Today's extra");
    app.wait_for_text("#subtitle", "3 by 2, blindfold");
    let mut board = app.board();
    assert_eq!(
        &board,
        Extra::of("2027-01-06".parse().unwrap()).puzzles[0].board()
    );
    let way = way(&board);
    press(&app, &mut board, &way[..3]);
    app.relaunch();
    let size = "return getComputedStyle(document.querySelector('.tile span')).fontSize";
    assert_eq!(app.script::<String>(size, &[]), "0px");
    assert!(
        app.names("[role=gridcell] button")
            .iter()
            .all(|name| name.ends_with(", tile") || name.ends_with(", blank"))
    );
    press(&app, &mut board, &way[3..]);
    assert!(!app.shows(".tile.home, .tile.finished, .tiles.solved, #result"));
    app.screenshot("blindfold-extra");
    app.click("Done");
    app.wait_for_text("#result", &format!("{} moves", way.len()));
    app.share();
    let line = format!(
        "Daily Fifteen extra 2027-01-06, blindfold: solved in {} moves, time ",
        way.len()
    );
    wait_for("the result", || {
        Some(app.desktop.clipboard())
            .filter(|text| text.starts_with(&line))
            .ok_or(app.desktop.clipboard())
    });
    app.screenshot("blindfold-won");
}

#[test]
fn blindfold_is_played_by_ear_and_its_questions_close() {
    let mut app = Setup::default()
        .real_clock()
        .speech()
        .arg("--speak")
        .launch();
    speed(&app, &["3 by 3"], "Blindfold");
    app.hear("The tiles hide at your first move.");
    let mut board = read(&app);
    let way = way(&board);
    press_by_ear(&app, &mut board, &way[..1]);
    app.hear("The blank is at");
    app.relaunch();
    choose(&app, "Speed");
    app.hear("Blindfold");
    app.keys("g");
    app.hear("The tiles are hidden until you are done.");
    press_by_ear(&app, &mut board, &way[1..]);
    app.keys("F2");
    let result = app.hear("Solved in ").text;
    assert!(
        result.contains("Looked for") && result.contains(&format!(" {} moves", way.len())),
        "{result}"
    );
}

#[test]
fn fewest_moves_is_won_by_pointer_with_a_free_undo() {
    let mut app = App::launch();
    for control in [
        "Menu",
        "Practice",
        "Fewest moves",
        "Wider",
        "Higher par",
        "Play",
    ] {
        app.click(control);
    }
    app.wait_for_text("#subtitle", "4 by 3, in exactly 11 moves");
    let mut board = app.board();
    let way = way(&board);
    assert_eq!(way.len(), 11);
    press(&app, &mut board, &way[..6]);
    app.click("Undo");
    app.wait_for_count(5);
    board.slide(way[5].opposite());
    app.relaunch();
    press(&app, &mut board, &way[5..]);
    app.wait_for_text("#result", "Solved in 11 moves\nPerfect");
    app.screenshot("fewest-won");
}

#[test]
fn fewest_moves_is_won_by_ear_on_a_thursdays_picture() {
    let mut app = Setup::default()
        .at("2027-01-07 12:00:00")
        .speech()
        .arg("--speak")
        .launch();
    let par = Extra::of("2027-01-07".parse().unwrap()).par.unwrap();
    choose(&app, "Today's extra");
    app.hear(&format!("in exactly {par} moves"));
    let mut board = read(&app);
    let way = way(&board);
    press_by_ear(&app, &mut board, &way[..4]);
    app.keys("h");
    app.hear("You can still make par from here.");
    app.screenshot("extra-picture");
    app.relaunch();
    choose(&app, "Today's extra");
    app.hear("4 moves");
    press_by_ear(&app, &mut board, &way[4..]);
    assert!(
        app.hear(&format!("Solved in {par} moves"))
            .text
            .contains("1 hint")
    );
}
