use std::time::Duration;

use fifteen_core::{Help, ShareLine, Size};

#[test]
fn help_and_replays_are_declared_only_once_solved() {
    let mut help = Help::default();
    help.hints = 3;
    let line = ShareLine::daily("2026-12-25".parse().unwrap())
        .par(Some(42))
        .help(help);
    assert_eq!(line.to_string(), "Daily Fifteen 2026-12-25: in progress");
    let line = line.solved(88);
    assert_eq!(
        line.to_string(),
        "Daily Fifteen 2026-12-25: solved in 88 moves, par 42, 3 hints"
    );
    (help.hints, help.tutor, help.solution) = (1, true, true);
    assert_eq!(
        line.help(help).replay(true).to_string(),
        "Daily Fifteen 2026-12-25: solved in 88 moves, par 42, 1 hint, with the tutor, solution shown, replay"
    );
}

#[test]
fn another_game_names_its_size_goal_and_time() {
    let line = ShareLine::other(
        "5".parse().unwrap(),
        "spiral",
        Duration::from_millis(247_050),
    );
    assert_eq!(
        line.solved(1).to_string(),
        "Daily Fifteen 5 by 5, spiral: solved in 1 move, time 4:07.050"
    );
}

#[test]
fn a_game_lost_on_time_and_a_practice_game_say_so() {
    let line = || ShareLine::other(Size::FIFTEEN, "rows", Duration::from_secs(5));
    assert_eq!(
        line().out_of_time(true).to_string(),
        "Daily Fifteen 4 by 4, rows: out of time"
    );
    assert_eq!(
        line().solved(9).out_of_time(true).to_string(),
        "Daily Fifteen 4 by 4, rows: solved in 9 moves, time 0:05.000, after the deadline"
    );
    assert_eq!(
        line().solved(9).replay(true).practice(true).to_string(),
        "Daily Fifteen 4 by 4, rows: solved in 9 moves, time 0:05.000, replay, practice"
    );
}
