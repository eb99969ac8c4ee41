use crate::host::Work;
use fifteen_core::{Cell, Direction};
use fifteen_engine::{Action, Difficulty, PlayAction, Setting, Turn};

use crate::rig::Rig;

#[test]
fn a_second_solve_is_a_replay_and_keeps_its_help() {
    let mut rig = Rig::new();
    rig.finish(Work::Search);
    rig.play(PlayAction::Hint);
    rig.solve();
    assert_eq!(
        rig.share(),
        "Daily Fifteen 2026-12-25: solved in 42 moves, par 42, 1 hint"
    );
    rig.act(Action::Restart);
    rig.relaunch();
    rig.solve();
    assert_eq!(
        rig.share(),
        "Daily Fifteen 2026-12-25: solved in 42 moves, par 42, 1 hint, replay"
    );
}

#[test]
fn the_daily_the_free_game_and_a_pasted_board_never_cost_each_other() {
    let mut rig = Rig::new();
    rig.slide("U");
    rig.new_game(Difficulty::Easy, "5", "spiral");
    rig.nudge();
    rig.nudge();
    rig.paste_and_play("1 2 3/4 0 6/7 5 8");
    rig.slide("DUD");
    rig.relaunch();
    rig.act(Action::OpenToday);
    assert_eq!(rig.game().count, 1);
    for (label, count) in [("Continue game", 2), ("Continue board", 3)] {
        rig.choose(label);
        assert_eq!(rig.game().count, count);
    }
}

#[test]
fn a_displaced_game_comes_back_even_after_a_second_new_game_and_a_relaunch() {
    let mut rig = Rig::new();
    rig.new_game(Difficulty::Hard, "4", "snake");
    rig.nudge();
    let under_way = rig.record();
    rig.act(Action::OpenToday);
    rig.act(Action::PlayAgain);
    rig.act(Action::PlayAgain);
    assert!(rig.games()[&under_way.id].abandoned);
    rig.relaunch();
    assert!(rig.offers("Undo new game"));
    rig.play(PlayAction::Undo);
    assert_eq!(rig.record(), under_way);
    assert_eq!((rig.games().len(), rig.offers("Undo new game")), (1, false));
}

#[test]
fn undoing_a_restart_does_not_launder_the_help_had_since() {
    let mut rig = Rig::new();
    rig.finish(Work::Search);
    rig.slide("U");
    rig.act(Action::Restart);
    rig.play(PlayAction::Hint);
    rig.act(Action::BringBack);
    rig.relaunch();
    assert_eq!((rig.game().count, rig.record().help.hints), (1, 1));
}

#[test]
fn the_arrows_slide_a_tile_or_move_the_blank_or_a_cursor() {
    let mut rig = Rig::new();
    for blank in [Cell::new(2, 1), Cell::new(1, 1), Cell::new(1, 1)] {
        rig.play(PlayAction::Arrow(Direction::Up));
        assert_eq!(rig.game().board.blank(), blank);
        rig.act(Action::Change(Setting::Arrows, Turn::Next));
    }
    assert_eq!((rig.game().count, rig.game().cursor), (2, Cell::new(1, 1)));
}

#[test]
fn s_or_j_lends_the_arrows_to_the_cursor_until_the_next_slide() {
    let mut rig = Rig::new();
    for key in ["j", "ArrowUp", "s", "ArrowDown"] {
        rig.key(key);
    }
    assert_eq!(
        (rig.game().count, rig.game().selected),
        (0, Some(Cell::new(0, 1)))
    );
    rig.key(" ");
    rig.key("ArrowUp");
    assert_eq!((rig.game().count, rig.game().selected), (2, None));
}

#[test]
fn a_push_needs_its_setting_and_is_undone_as_one_press() {
    let mut rig = Rig::new();
    rig.play(PlayAction::Press(Cell::new(1, 3)));
    assert_eq!(rig.game().count, 0);
    rig.act(Action::Change(Setting::PushLine, Turn::Next));
    rig.play(PlayAction::Press(Cell::new(1, 3)));
    rig.play(PlayAction::Undo);
    assert_eq!(
        (rig.game().count, rig.record().slides.as_str()),
        (4, "L2r2")
    );
}
