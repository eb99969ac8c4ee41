use fifteen_core::{
    Board, Cell, Direction, Game, LogError, Moves, Puzzle, SlideError, Variant, daily_puzzle,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn game(board: &str) -> Game {
    let board: Board = board.parse().unwrap();
    let goal = Board::ordered(board.size());
    Game::new(Puzzle::new(board, goal).unwrap())
}

const NEAR: &str = "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12";

#[test]
fn pressing_a_far_tile_counts_no_move() {
    let mut game = game(NEAR);
    for cell in [
        Cell::new(0, 0),
        Cell::new(1, 0),
        Cell::new(1, 2),
        Cell::new(255, 255),
    ] {
        assert_eq!(game.press(cell), Err(SlideError::OutOfReach));
    }
    assert_eq!((game.count(), game.board().to_string().as_str()), (0, NEAR));
}

#[test]
fn a_move_and_its_undo_count_two_and_an_undo_is_never_undone() {
    let mut game = game(NEAR);
    game.slide(Direction::Down).unwrap();
    game.undo().unwrap();
    assert_eq!(game.undo(), Err(SlideError::NothingToUndo));
    assert_eq!((game.count(), game.board().to_string().as_str()), (2, NEAR));
}

#[test]
fn a_solved_game_is_locked() {
    let mut game = Game::from_log(game(NEAR).start().clone(), "ULU").unwrap();
    assert!(game.is_solved() && !game.can_undo());
    assert_eq!(game.slide(Direction::Down), Err(SlideError::Solved));
    assert_eq!(game.undo(), Err(SlideError::Solved));
    assert_eq!(game.count(), 3);
}

#[test]
fn a_push_counts_each_tile_and_is_undone_whole() {
    let mut game = game(NEAR);
    game.push(Cell::new(1, 0)).unwrap();
    game.undo().unwrap();
    assert_eq!((game.count(), game.log().as_str()), (4, "R2l2"));
}

#[test]
fn a_push_stops_on_a_goal_that_it_passes() {
    let puzzle = Puzzle::new(
        "0 1 2/3 4 5".parse().unwrap(),
        "1 0 2/3 4 5".parse().unwrap(),
    );
    let mut game = Game::new(puzzle.unwrap());
    game.push(Cell::new(0, 2)).unwrap();
    assert!(game.is_solved());
    assert_eq!(game.count(), 1);
}

#[test]
fn a_false_log_names_its_first_false_move() {
    let replay = |log| Game::from_log(game(NEAR).start().clone(), log).unwrap_err();
    assert_eq!(
        replay("DD"),
        LogError::Slide(2, SlideError::NoTile(Direction::Down))
    );
    assert_eq!(replay("ULUD"), LogError::Slide(4, SlideError::Solved));
    assert_eq!(replay("Dl"), LogError::Undo(2));
    assert!(matches!(replay("U99"), LogError::Text(_)));
}

#[test]
fn move_text_repeats_with_a_number() {
    let moves: Moves = "U2LD".parse().unwrap();
    assert_eq!(
        *moves,
        [
            Direction::Up,
            Direction::Up,
            Direction::Left,
            Direction::Down
        ]
    );
    assert_eq!(moves.to_string(), "U2LD");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(15), ..ProptestConfig::default() })]

    #[test]
    fn the_count_is_how_often_the_board_changed(presses in prop::collection::vec((0..5_u8, 0..5_u8), 0..200)) {
        let mut game = Game::new(daily_puzzle("2026-12-25".parse().unwrap()));
        let mut changes = 0;
        for (row, column) in presses {
            let (before, cell) = (game.board().clone(), Cell::new(row, column));
            let beside = row < 4 && column < 4 && cell.distance(before.blank()) == 1;
            prop_assert_eq!(game.press(cell).is_ok(), beside);
            prop_assert_eq!(*game.board() != before, beside);
            changes += usize::from(beside);
        }
        prop_assert_eq!(game.count(), changes);
    }

    #[test]
    fn any_game_replays_from_its_log_and_undoes_to_its_start(steps in prop::collection::vec(0..20_u8, 0..200)) {
        let mut game = Game::new(daily_puzzle("2027-01-01".parse().unwrap()));
        for step in steps {
            let _refusal = if step < 16 { game.push(Cell::new(step / 4, step % 4)) } else { game.undo() };
        }
        prop_assert_eq!(game.slides().len(), game.count());
        let mut again = Game::from_log(game.start().clone(), &game.log()).unwrap();
        prop_assert_eq!(&again, &game);
        while again.undo().is_ok() {}
        prop_assert_eq!(again.position(), game.start());
    }
}

#[test]
fn where_undo_is_free_the_log_keeps_every_press_and_the_count_only_the_line() {
    let start = Puzzle::new(
        "1 2 3/4 0 6/7 5 8".parse().unwrap(),
        Board::ordered("3".parse().unwrap()),
    )
    .unwrap();
    let game = Game::of(start, Variant::FreeUndo)
        .with_log("DuLR2l2RUL")
        .unwrap();
    assert_eq!(
        (game.log(), game.slides().to_string(), game.count()),
        ("DuLR2l2rUL".into(), "UL".into(), 2)
    );
}

#[test]
fn a_blind_game_does_not_lock_at_its_goal() {
    let start = Puzzle::new(
        "1 2 3/4 5 6/7 0 8".parse().unwrap(),
        Board::ordered("3".parse().unwrap()),
    )
    .unwrap();
    let mut game = Game::of(start, Variant::Blind).with_log("L").unwrap();
    assert!(game.is_solved() && game.can_undo());
    game.push(Cell::new(2, 0)).unwrap();
    assert_eq!((game.count(), game.is_solved()), (3, false));
}
