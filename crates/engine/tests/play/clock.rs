use chrono::Duration;
use fifteen_engine::play::Phase;
use fifteen_engine::{Action, Difficulty, PlayAction, Reply};

use crate::rig::Rig;

fn hard_game() -> Rig {
    let mut rig = Rig::new();
    rig.new_game(Difficulty::Hard, "3", "rows");
    rig
}

fn left(rig: &mut Rig) -> String {
    rig.game().clock.unwrap().text
}

#[test]
fn the_daily_shows_no_clock() {
    let mut rig = Rig::new();
    rig.nudge();
    assert_eq!(rig.game().clock, None);
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_win_in_milliseconds() {
    let mut rig = hard_game();
    rig.tick(30);
    rig.pass_ms(400);
    rig.nudge();
    rig.tick(61);
    rig.pass_ms(234);
    rig.solve();
    rig.tick(30);
    assert_eq!(rig.record().played_ms, 61_234);
    assert!(
        rig.share().contains("3 by 3, rows: solved in") && rig.share().contains("time 1:01.234")
    );
}

#[test]
fn a_menu_a_hidden_window_and_suspension_each_pause_it() {
    let mut rig = hard_game();
    rig.nudge();
    let pauses: [fn(&mut Rig, bool); 3] = [
        |rig, on| rig.act(if on { Action::Escape } else { Action::Back }),
        |rig, on| rig.act(Action::Hidden(on)),
        |rig, on| rig.reply(Reply::Suspended(on)),
    ];
    for pause in pauses {
        pause(&mut rig, true);
        rig.tick(100);
        pause(&mut rig, false);
        rig.tick(1);
    }
    assert_eq!(left(&mut rig), "44:57");
    rig.act(Action::Hidden(true));
    assert!(rig.game().paused);
}

#[test]
fn sleep_and_a_changed_system_time_add_nothing() {
    let mut rig = hard_game();
    rig.nudge();
    rig.pass_ms(5_001);
    rig.reply(Reply::Tick);
    for hours in [3, -7] {
        rig.host().wall += Duration::hours(hours);
        rig.tick(1);
    }
    assert_eq!(left(&mut rig), "44:58");
}

#[test]
fn a_kill_keeps_the_time_that_was_on_show() {
    let mut rig = hard_game();
    rig.nudge();
    rig.tick(95);
    rig.pass_ms(3_600_000);
    rig.relaunch();
    assert_eq!(left(&mut rig), "43:25");
}

#[test]
fn a_timed_game_warns_twice_locks_at_zero_and_can_be_finished_untimed() {
    let mut rig = hard_game();
    rig.key("v");
    rig.nudge();
    rig.host().spoken.clear();
    rig.tick(45 * 60 - 1);
    assert_eq!(rig.host().spoken, ["10 minutes left.", "1 minute left."]);
    assert_eq!(rig.game().phase, Phase::Playing);

    let cell = rig.game().movable[0];
    rig.pass_ms(1_500);
    rig.play(PlayAction::Press(cell));
    rig.relaunch();
    let game = rig.game();
    assert_eq!(
        (game.phase, game.count, rig.offers("Undo")),
        (
            Phase::Lost(
                [
                    "Time is up",
                    "This game is lost, but you can still finish the board."
                ]
                .map(String::from)
            ),
            1,
            false
        )
    );

    rig.act(Action::Back);
    rig.choose("Continue game");
    rig.play(PlayAction::FinishUntimed);
    rig.solve();
    assert!(rig.record().overtime && rig.record().finished.is_some());
}

#[test]
fn a_warning_waits_its_turn_and_is_said_again_if_a_key_cuts_it_off() {
    let mut rig = hard_game();
    rig.key("v");
    rig.nudge();
    rig.tick(35 * 60 - 1);
    rig.key("g");
    rig.host().spoken.clear();
    rig.tick(2);
    assert_eq!(rig.host().spoken, [""; 0]);
    while rig.host().spoken.is_empty() {
        rig.tick(1);
    }
    rig.act(Action::Hush);
    rig.tick(5);
    assert_eq!(rig.host().spoken, ["10 minutes left."; 2]);
}

#[test]
fn a_warning_stays_on_show_while_the_player_moves_on() {
    let mut rig = hard_game();
    rig.nudge();
    rig.tick(35 * 60 + 1);
    rig.play(PlayAction::Undo);
    assert_eq!(
        rig.view().narration.caption.as_deref(),
        Some("10 minutes left.")
    );
    rig.tick(6);
    rig.nudge();
    assert_eq!(rig.view().narration.caption, None);
}

#[test]
fn a_game_with_no_clock_on_show_loses_no_time_to_a_reload() {
    let mut rig = Rig::new();
    rig.nudge();
    rig.tick(9);
    rig.relaunch();
    assert_eq!(rig.record().played_ms, 9_000);

    // A page that is going may not live to see its last save commit.
    rig.store.0.borrow_mut().takes_a_recovery_copy = true;
    rig.fill_disk(true);
    rig.pass_ms(850);
    rig.act(Action::Hidden(true));
    rig.fill_disk(false);
    rig.relaunch();
    assert_eq!(rig.record().played_ms, 9_850);
}
