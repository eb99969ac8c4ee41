use crate::host::Work;
use fifteen_core::{Board, Cell, Direction, Moves, daily_puzzle};
use fifteen_engine::play::Phase;
use fifteen_engine::{Action, PlayAction};

use crate::rig::Rig;

/// The board is the day's after these moves, with this count.
#[track_caller]
fn assert_shows(rig: &mut Rig, moves: &str, count: usize) {
    let mut board = daily_puzzle("2026-12-25".parse().unwrap()).board().clone();
    for &direction in moves.parse::<Moves>().unwrap().iter() {
        board.slide(direction).unwrap();
    }
    assert_eq!((rig.game().board, rig.game().count), (board, count));
}

#[test]
fn pressing_a_far_tile_counts_no_move() {
    let mut rig = Rig::new();
    // In line with the blank, diagonal to it, far from it, and the blank itself.
    for (row, column) in [(1, 3), (0, 0), (3, 3), (1, 1)] {
        rig.play(PlayAction::Press(Cell::new(row, column)));
        assert_shows(&mut rig, "", 0);
    }
}

#[test]
fn undo_counts_as_a_move_and_stops_at_the_start() {
    let mut rig = Rig::new();
    rig.slide("UL");
    for (moves, count) in [("U", 3), ("", 4), ("", 4), ("", 4)] {
        rig.play(PlayAction::Undo);
        assert_shows(&mut rig, moves, count);
    }
    rig.slide("D");
    assert_shows(&mut rig, "D", 5);
}

#[test]
fn a_killed_app_resumes_its_game_and_can_still_undo() {
    let mut rig = Rig::new();
    rig.slide("ULD");
    rig.play(PlayAction::Undo);
    rig.relaunch();
    assert_shows(&mut rig, "UL", 4);
    rig.play(PlayAction::Undo);
    rig.play(PlayAction::Undo);
    assert_shows(&mut rig, "", 6);
    assert!(!rig.offers("Undo"));
}

#[test]
fn restart_begins_the_same_board_at_zero_and_a_relaunch_keeps_that() {
    let mut rig = Rig::new();
    rig.slide("ULD");
    rig.act(Action::Restart);
    assert_shows(&mut rig, "", 0);
    rig.relaunch();
    assert_shows(&mut rig, "", 0);
}

#[test]
fn after_a_perfect_win_stray_input_moves_nothing_and_leaves_the_result() {
    let mut rig = Rig::new();
    rig.finish(Work::Search);
    rig.solve();
    let result = rig.game().phase;
    assert!(matches!(&result, Phase::Solved(card) if card.headline == "Solved in 42 moves"));
    assert!(rig.result().0.unwrap().perfect);
    for action in [
        PlayAction::Arrow(Direction::Down),
        PlayAction::Press(Cell::new(3, 2)),
        PlayAction::Swipe(Cell::new(2, 3), Direction::Down),
        PlayAction::Undo,
    ] {
        rig.play(action);
        let game = rig.game();
        assert_eq!(game.board, Board::ordered(game.board.size()));
        assert_eq!(
            (game.count, rig.offers("Undo"), &game.phase),
            (42, false, &result)
        );
    }
}
