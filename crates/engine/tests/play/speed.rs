use std::collections::BTreeSet;

use fifteen_core::Puzzle;
use fifteen_engine::modes::StopwatchView;
use fifteen_engine::*;
use fifteen_tutor::{Method, Tutor};

use crate::host::SOLVER;
use crate::rig::Rig;

fn speed() -> Rig {
    let mut rig = Rig::new();
    rig.act(Action::Begin(Start::Scramble(None)));
    rig.key("-");
    rig
}

fn panel(rig: &mut Rig) -> StopwatchView {
    rig.game().stopwatch.unwrap()
}

/// The engine's own clock stands still meanwhile.
fn solve_in(rig: &mut Rig, ms: u64) {
    let game = rig.game();
    let way = SOLVER
        .auto(&Puzzle::new(game.board, game.goal).unwrap(), &mut |_| false)
        .moves;
    for (made, slide) in way.iter().enumerate() {
        rig.act(Action::At(
            5_000 + ms * made as u64 / (way.len() as u64 - 1),
        ));
        rig.play(PlayAction::Arrow(*slide));
    }
    rig.pass_ms(10);
}

fn give_up(rig: &mut Rig) {
    rig.nudge();
    rig.key("Escape");
    assert_eq!((rig.game().count, rig.screens().len()), (0, 1));
    rig.pass_ms(10);
}

#[test]
fn a_solve_is_split_by_its_own_method_and_only_at_its_size() {
    let mut rig = Rig::new();
    for (method, second) in [(Method::Rows, "Row 2"), (Method::Fringe, "Column 1")] {
        rig.act(Action::Begin(Start::Scramble(Some(
            "15 14 13 12/11 10 9 8/7 6 5 4/3 1 2 0".into(),
        ))));
        let game = rig.game();
        let mut tutor = Tutor::new(&Puzzle::new(game.board, game.goal).unwrap(), method);
        while let Some(&slide) = tutor.next_slides().first() {
            tutor.follow(slide);
            let ms = 100 * rig.game().count as u64;
            rig.act(Action::At(ms));
            rig.play(PlayAction::Arrow(slide));
        }
        assert_eq!(panel(&mut rig).session.splits[1].0, second);
    }
    rig.key("+");
    assert_eq!(panel(&mut rig).session.splits, []);
}

#[test]
fn the_card_shows_a_best_time_and_no_other() {
    let mut rig = speed();
    for (ms, is_best) in [(4_000, true), (5_000, false), (3_000, true)] {
        rig.key(" ");
        solve_in(&mut rig, ms);
        let praise = Vec::from_iter(is_best.then_some("That is your best."));
        assert_eq!(rig.card().details, praise);
    }
}

#[test]
fn no_scramble_is_one_push_from_solved() {
    let mut rig = speed();
    rig.key("-");
    let mut lengths = BTreeSet::new();
    for _ in 0..100 {
        rig.act(Action::Begin(Start::Scramble(None)));
        let game = rig.game();
        let puzzle = Puzzle::new(game.board, game.goal).unwrap();
        lengths.insert(SOLVER.auto(&puzzle, &mut |_| false).moves.len());
        // The rig's seed is the number of games kept, and an untouched one is not.
        rig.nudge();
    }
    assert_eq!(Vec::from_iter(lengths), [2, 3, 4, 5, 6]);
}

#[test]
fn averages_are_trimmed_and_a_solve_given_up_is_the_worst() {
    let mut rig = speed();
    for ms in [9_000, 1_000, 4_000, 2_000, 3_001] {
        rig.key(" ");
        solve_in(&mut rig, ms);
    }
    let view = panel(&mut rig);
    assert_eq!(view.time, "3.001");
    assert_eq!(
        view.session.splits.iter().map(|(.., ms)| ms).sum::<u64>(),
        3_001
    );
    assert_eq!(
        view.session.figures[..3],
        [
            ["Best", "1.000", ""],
            ["Average of 5", "3.000", "best 3.000"],
            ["Average of 12", "7 to go", ""]
        ]
    );
    for average in ["3.000", "unfinished"] {
        rig.key(" ");
        give_up(&mut rig);
        assert_eq!(panel(&mut rig).session.figures[1][1], average);
    }
    // Escape has left a retry.
    solve_in(&mut rig, 500);
    let before = panel(&mut rig).session;
    rig.relaunch();
    let after = panel(&mut rig).session;
    assert_eq!(
        (after.figures[0][1].as_str(), after.solves.len()),
        ("1.000", 7)
    );
    assert_eq!(
        (after.figures, after.solves),
        (before.figures, before.solves)
    );
    let unfinished = rig.list(false).games;
    assert_eq!(unfinished.len(), 2);
    assert!(unfinished.iter().all(|game| game.controls.is_empty()));
}

#[test]
fn an_average_of_50_drops_three_at_each_end() {
    let mut rig = speed();
    for solve in 1..=50 {
        rig.key(" ");
        if solve > 47 {
            give_up(&mut rig)
        } else {
            solve_in(&mut rig, 100 * solve)
        }
    }
    // The mean of 400, 500, … 4,700.
    assert_eq!(
        panel(&mut rig).session.figures[3][..2],
        ["Average of 50", "2.550"]
    );
    rig.act(Action::Session(SessionAction::New));
    let session = panel(&mut rig).session;
    assert_eq!(
        (session.figures[0][1].as_str(), session.solves.len()),
        ("0.100", 0)
    );
}

#[test]
fn a_solve_is_not_paused_and_replays_in_its_own_time() {
    let mut rig = speed();
    rig.act(Action::Begin(Start::Scramble(Some(
        "1 2 3/4 0 6/7 5 8".into(),
    ))));
    rig.act(Action::At(100));
    rig.slide("U");
    rig.open(Screen::MainMenu);
    rig.tick(2);
    rig.act(Action::Back);
    rig.act(Action::At(2_600));
    rig.slide("L");
    let view = panel(&mut rig);
    assert_eq!(
        (view.time.as_str(), view.session.solves.len()),
        ("2.500", 0)
    );

    let id = rig.game().id;
    rig.act_in_list(true, Action::Open(Screen::Review(id)));
    rig.act(Action::Player(PlayerAction::PlayOrPause));
    while rig.player().pace.to_string() != "Speed: slow" {
        rig.act(Action::Player(PlayerAction::Pace));
    }
    let lead_in = rig.player().beat_ms.unwrap();
    rig.pass_ms(lead_in.into());
    rig.act(Action::Player(PlayerAction::Beat));
    assert_eq!((rig.player().at, rig.player().beat_ms), (1, Some(5_000)));
}

#[test]
fn keys_can_be_changed_and_by_ear_keep_their_usual_meanings() {
    let mut rig = speed();
    rig.act(Action::Bind(4, 'q'));
    let first = rig.game().id;
    rig.key("q");
    assert_ne!(rig.game().id, first);
    rig.key("=");
    assert_eq!(rig.game().board.size().area(), 16);
    rig.key("v");
    assert_eq!(rig.key("-"), "Speech rate: 4 of 15.");
    assert!(rig.key("F2").starts_with("4 by 4, Speed"));
    rig.key("v");
    rig.key("Escape");
    assert_eq!(rig.screens(), [Screen::Board, Screen::MainMenu]);
    assert!(rig.games().is_empty());
}

#[test]
fn a_session_is_exported_as_a_table() {
    let mut rig = speed();
    let board = rig.game().board;
    solve_in(&mut rig, 2_000);
    let game = rig.record().game().unwrap();
    rig.key(" ");
    give_up(&mut rig);
    rig.act(Action::Session(SessionAction::Export));
    let lines: Vec<&str> = rig.saved_file().lines().collect();
    let (moves, rate) = (game.count(), game.count() as f64 / 2.0);
    assert_eq!(
        lines[1],
        format!(
            "1,2026-12-25T12:00:00+00:00,3x3,solved,2.000,{moves},{rate:.3},{board},{},{},single,,",
            game.slides(),
            game.slides().pushes()
        )
    );
    assert!(lines.len() == 3 && lines[2].contains(",unfinished,,1,,"));
}

#[test]
fn a_stray_key_leaves_the_arrows_sliding() {
    let mut rig = speed();
    rig.key("j");
    rig.key("s");
    assert!(!rig.game().cursor_in_use);
}

#[test]
fn a_solve_that_took_no_time_is_no_best() {
    let mut rig = speed();
    solve_in(&mut rig, 0);
    assert!(panel(&mut rig).session.solves.is_empty());
}

#[test]
fn a_timestamp_that_goes_backwards_shortens_no_time() {
    let mut rig = speed();
    rig.act(Action::Begin(Start::Scramble(Some(
        "1 2 3/4 0 6/7 5 8".into(),
    ))));
    rig.act(Action::At(60_000));
    rig.slide("U");
    rig.tick(9);
    rig.act(Action::At(320));
    rig.slide("DU");
    rig.act(Action::At(1_320));
    rig.slide("L");
    assert_eq!(panel(&mut rig).time, "10.000");
}

#[test]
fn a_new_page_shortens_no_time_though_its_clock_is_ahead_of_the_last_one() {
    let mut rig = speed();
    rig.act(Action::Begin(Start::Scramble(Some(
        "1 2 3/4 0 6/7 5 8".into(),
    ))));
    rig.act(Action::At(500));
    rig.slide("U");
    rig.tick(9);
    rig.act(Action::PageLoaded(820));
    assert_eq!(panel(&mut rig).began_ms, Some(820 - 9_000));
    rig.act(Action::At(1_820));
    rig.slide("L");
    assert_eq!(panel(&mut rig).time, "10.000");
}
