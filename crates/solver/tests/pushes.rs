//! Solutions for puzzles that slide several tiles of a line at once.

use std::collections::{HashMap, VecDeque};

use fifteen_core::{Board, Direction, NamedGoal, Size, scramble};
use fifteen_solver::{Metric, Plan, Solver};

/// The fewest pushes from every board that can reach a goal.
fn fewest_pushes(goal: &Board) -> HashMap<Board, usize> {
    let (mut fewest, mut next) = (
        HashMap::from([(goal.clone(), 0)]),
        VecDeque::from([goal.clone()]),
    );
    while let Some(from) = next.pop_front() {
        let pushes = fewest[&from] + 1;
        for direction in Direction::ALL {
            let mut board = from.clone();
            while board.slide(direction).is_some() {
                fewest.entry(board.clone()).or_insert_with(|| {
                    next.push_back(board.clone());
                    pushes
                });
            }
        }
    }
    fewest
}

#[test]
fn a_small_board_gets_its_fewest_pushes() {
    let (solver, goal) = (Solver::new(), Board::ordered(Size::new(4, 2).unwrap()));
    let fewest = fewest_pushes(&goal);
    for puzzle in (0..20).map(|seed| scramble(&goal, seed)) {
        let moves = solver
            .auto_with(&puzzle, Plan::default().metric(Metric::Push), &mut |_| {
                false
            })
            .moves;
        assert!(puzzle.is_solved_by(&moves));
        assert_eq!(moves.pushes(), fewest[puzzle.board()]);
    }
}

#[test]
fn any_board_is_solved_whenever_the_search_is_stopped() {
    let solver = Solver::new();
    for (width, height) in [(2, 2), (2, 10), (5, 5), (7, 3), (10, 10)] {
        let size = Size::new(width, height).unwrap();
        let goal = NamedGoal::Spiral.board(size);
        let puzzle = scramble(&goal.unwrap_or(Board::ordered(size)), 1);
        for most in [0, 300_000] {
            assert!(
                puzzle.is_solved_by(
                    &solver
                        .auto_with(
                            &puzzle,
                            Plan::default().metric(Metric::Push),
                            &mut |nodes| nodes >= most
                        )
                        .moves
                )
            );
        }
    }
}
