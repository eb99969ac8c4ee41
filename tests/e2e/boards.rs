//! The boards that the tests expect to see.

use fifteen_core::{Board, Challenge, Moves, Notation, Puzzle, read_solve};
use fifteen_solver::Solver;
use fifteen_tutor::{Method, lesson};

/// The daily of 2026-12-25, the date of the default set-up. Its blank is at B2, and its par is 42.
pub(crate) fn today() -> Board {
    "6 2 7 4/10 0 12 8/9 13 3 11/14 5 15 1".parse().unwrap()
}

/// The daily of 2026-12-26.
pub(crate) fn tomorrow() -> Board {
    "1 12 4 3/2 7 11 15/8 9 5 6/13 0 10 14".parse().unwrap()
}

pub(crate) fn solved() -> Board {
    Board::ordered(today().size())
}

/// A board after moves such as `U2LD`.
pub(crate) fn after(mut board: Board, moves: &str) -> Board {
    for &direction in moves.parse::<Moves>().unwrap().iter() {
        board.slide(direction).expect("a tile can go that way");
    }
    board
}

/// A shortest way to put a daily's tiles in order.
pub(crate) fn solution(board: Board) -> String {
    let puzzle = Puzzle::new(board, solved()).unwrap();
    let solution = Solver::new().auto(&puzzle, &mut |_| false);
    solution.moves.to_string()
}

/// A fair way to any goal, from a short search.
pub(crate) fn quick_solution(puzzle: &Puzzle) -> String {
    let solution = Solver::new().auto(puzzle, &mut |nodes| nodes > 200_000);
    solution.moves.to_string()
}

/// The link of a challenge that these moves solve.
pub(crate) fn challenge_of(moves: &str) -> String {
    Challenge::new(read_solve(moves, None, &solved()).unwrap()).link(None)
}

/// The tutor's slides from a board, by Rows.
pub(crate) fn tutors_way(board: Board) -> Moves {
    let steps = lesson(
        &Puzzle::new(board.clone(), Board::ordered(board.size())).unwrap(),
        Method::Rows,
        Notation::Letters,
    );
    steps
        .iter()
        .flat_map(|step| step.moves.iter().copied())
        .collect()
}
