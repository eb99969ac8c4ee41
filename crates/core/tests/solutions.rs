//! Solutions as people write them, and the marking of a class's.

use fifteen_core::{
    Board, Class, Direction, Mover, Moves, Puzzle, Size, read_solution, read_solve, split_solution,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Solved by `LUL`, which slides 4, 5 and 8.
fn puzzle() -> Puzzle {
    let board: Board = "1 2 3/0 4 6/7 5 8".parse().unwrap();
    Puzzle::new(board.clone(), Board::ordered(board.size())).unwrap()
}

fn outcome(text: &str, mover: Mover) -> String {
    read_solution(text, &puzzle(), mover)
        .map_or_else(|error| error.to_string(), |it| it.to_string())
}

#[test]
fn a_solution_is_the_same_however_it_is_written() {
    for text in [
        "l u l",
        "Left, UP, left.",
        "LeftUpLeft",
        "west north west",
        "path = ['left', 'up', 'left']",
        "[Action.LEFT, Action.UP, Action.LEFT]",
        "1. left\n2. up\n3. left",
        "1) 4\n2) 5\n3) 8",
        "Move 1: left\nMove 2: up\nMove 3: left",
        "Step 1: left, step 2: up, step 3: left",
        "left => up => left",
        "n = 3, path = LUL",
        "Slide 4 left into the blank, then 5 up and 8 left",
        "3 LUL",
        "LUL (3)",
        "←↑←",
        "< ^ <",
        "L -> U -> L",
        "4 → 5 → 8",
        "4\n5\n8",
        "458",
        "```csv\n4.0,5.0,8.0\n```",
        "4← 5↑ 8←",
        "4L5U8L",
        "4:L 5:U 8:L",
        "L4 U5 L8",
        "[(4, 'L'), (5, 'U'), (8, 'L')]",
        "move tile 4 left, then 5 up and 8 left",
        "3\nLUL",
        "3\n4 5 8",
        "LUL (3 moves) # at last",
        "Moves:  RDR (the way that the blank goes)",
    ] {
        assert_eq!(outcome(text, Mover::Tile), "LUL", "{text}");
    }
    for text in ["rdr", "right down right", "→↓→", "4 5 8", "4R 5D 8R"] {
        assert_eq!(outcome(text, Mover::Blank), "LUL", "{text}");
    }
}

#[test]
fn a_wrong_solution_is_told_its_move_and_the_cause() {
    for (text, cause) in [
        ("L2L", "move 3 cannot be made: no tile can slide left"),
        (
            "4 8",
            "move 2 cannot be made: tile 8 is not beside the blank",
        ),
        (
            "6 5",
            "move 1 cannot be made: tile 6 is not beside the blank",
        ),
        (
            "3 4 5 8",
            "move 1 cannot be made: tile 3 is not beside the blank",
        ),
        (
            "2\n4 5 8",
            "move 1 cannot be made: tile 2 is not beside the blank",
        ),
        (
            "4 5 99",
            "move 3 cannot be made: a 3x3 board has no tile 99",
        ),
        (
            "4L 5D 8L",
            "move 2 cannot be made: tile 5 cannot slide down",
        ),
        (
            "L4 U5 L7",
            "move 3 cannot be made: tile 7 cannot slide left",
        ),
        (
            "left upp left",
            "move 2 cannot be read: \"upp\" is not a move: the moves are U, D, L and R",
        ),
        (
            "4,#REF!,8",
            "move 2 cannot be read: \"#REF\" is not a move: the moves are U, D, L and R",
        ),
        (
            "2 LUL",
            "move 1 cannot be made: tile 2 is not beside the blank",
        ),
        ("LUL3", "move 4 cannot be made: no tile can slide left"),
        (
            "LU",
            "the moves do not end on the goal: they stop after move 2",
        ),
        (
            "LULD",
            "the moves do not end on the goal: they stop after move 4",
        ),
        ("", "there are no moves, and the board is not solved"),
    ] {
        assert_eq!(outcome(text, Mover::Tile), cause, "{text}");
    }
    assert_eq!(
        outcome("RRR", Mover::Blank),
        "move 3 cannot be made: the blank cannot go right"
    );
}

#[test]
fn the_other_movers_letters_are_wrong_but_known_for_what_they_are() {
    let solves_as = |text, mover| read_solution(text, &puzzle(), mover).unwrap_err().solves_as;
    assert_eq!(solves_as("RDR", Mover::Tile), Some(Mover::Blank));
    assert_eq!(solves_as("LUL", Mover::Blank), Some(Mover::Tile));
    assert_eq!(solves_as("RD", Mover::Tile), None);
}

#[test]
fn a_board_is_parted_from_its_solution_whatever_parts_their_own_cells() {
    for (board, between, solution) in [
        ("1 2 3/4 0 5", "\t", "L"),
        ("0\t1\t2\t3\t4\t5\t6\t7\t8", "\t", "1\t2"),
        ("Ann\t0 1 2 3\t4 5 6 7", "\t", "1"),
        ("1 2/3 0", "\t", ""),
        ("1,2,3,4,0,6,7,5,8", ",", "5,8"),
    ] {
        let text = [board, between, solution].concat();
        assert_eq!(split_solution(&text, None), Some((board, solution)));
    }
    assert_eq!(
        split_solution("2026-01-04 10:22\tAnn\t17\t1 2 3 4 0 6 7 5 8\t1", None),
        Some(("1 2 3 4 0 6 7 5 8", "1"))
    );
    for text in ["1 2 2/4 0 5\tL", "1 2 3/4 5 6/7 0\t8"] {
        assert_eq!(split_solution(text, None), None, "{text}");
    }
}

#[test]
fn the_best_is_the_shortest_from_anyone_and_only_a_solvers_bound_proves_it() {
    let mut class = Class::new(Mover::Tile);
    let [long, short, wrong] = ["LRLUL", "LUL", "L"].map(|it| class.hand_in(&puzzle(), it));
    let marked = |class: &Class| {
        [&long, &short, &wrong]
            .map(|it| class.mark(it.clone()))
            .map(|it| (it.length, it.best, it.shortest))
    };
    let due = |is_proved| {
        [(5, false), (3, is_proved), (1, false)]
            .map(|(length, shortest)| (Some(length), Some(3), shortest))
    };
    class.found(&puzzle(), 7, 1);
    assert_eq!(marked(&class), due(false));
    class.found(&puzzle(), 5, 3);
    class.hand_in(&puzzle(), "4 5 8");
    assert_eq!(marked(&class), due(true));
    assert_eq!(class.puzzles(), [puzzle()]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_form_of_a_walk_reads_back(
        (width, height) in (2..=10_usize, 2..=10_usize),
        walk in prop::collection::vec(prop::sample::select(&Direction::ALL), 0..60),
    ) {
        let mut puzzle = Puzzle::solved(Board::ordered(Size::new(width, height).unwrap()));
        let mut slides: Vec<_> = walk.iter().filter_map(|&way| Some((puzzle.slide(way)?, way.opposite()))).collect();
        slides.reverse();
        let moves: Moves = slides.iter().map(|&(_, way)| way).collect();
        for form in 0..5 {
            let text: String = slides.iter().map(|(tile, way)| match form {
                0 => format!("{tile} "),
                1 => format!("{way},"),
                2 => format!("{tile}{}", way.letter()),
                3 => format!("{tile} {way}\n"),
                _ => way.opposite().letter().to_string(),
            }).collect();
            let mover = if form == 4 { Mover::Blank } else { Mover::Tile };
            prop_assert_eq!(read_solution(&text, &puzzle, mover), Ok(moves.clone()), "{}", text);
        }
    }

    #[test]
    fn any_text_is_refused_or_solves_the_board(text in "([0-8UDLRv^<→←é:=#'.)\t\n ]|left|up|moves){0,12}|\\PC{0,30}") {
        if let Ok(moves) = read_solution(&text, &puzzle(), Mover::Tile) {
            prop_assert!(puzzle().is_solved_by(&moves));
        }
        if let Ok(solve) = read_solve(&text, None, puzzle().goal()) {
            prop_assert!(solve.game().start().is_solved_by(&solve.game().slides()));
        }
    }
}
