//! Solutions for puzzles that slide several tiles of a line at once.

mod boards;

use boards::{Random, distances, mixed, shuffled, walked};
use fifteen_core::Size;
use fifteen_solver::{Metric, Plan, Solver};
use rand::SeedableRng;

fn in_pushes() -> Plan {
    Plan::default().metric(Metric::Push)
}

#[test]
fn a_small_board_gets_its_fewest_pushes() {
    let (solver, random) = (Solver::new(), &mut Random::seed_from_u64(1));
    for (width, height) in [(2, 2), (4, 2), (2, 4), (3, 3)] {
        let goal = shuffled(Size::new(width, height).unwrap(), random);
        let fewest = distances(&goal, Metric::Push);
        for slides in 0..60 {
            let puzzle = walked(&goal, slides, random);
            let answer = solver.auto_with(&puzzle, in_pushes(), &mut |_| false);
            assert!(puzzle.is_solved_by(&answer.moves) && answer.shortest);
            assert_eq!(
                [answer.moves.pushes(), answer.lower_bound],
                [fewest[puzzle.board()]; 2]
            );
        }
    }
}

#[test]
fn the_fewest_pushes_are_proved_on_16_cells_and_are_as_many_on_the_way_back() {
    let (solver, random) = (Solver::new(), &mut Random::seed_from_u64(2));
    for (width, height) in [(4, 4), (5, 3), (2, 7)] {
        let there = mixed(&shuffled(Size::new(width, height).unwrap(), random), random);
        let back = fifteen_core::Puzzle::new(there.goal().clone(), there.board().clone()).unwrap();
        let [there, back] = [there, back].map(|puzzle| {
            let answer = solver.auto_with(&puzzle, in_pushes(), &mut |_| false);
            assert!(puzzle.is_solved_by(&answer.moves) && answer.shortest);
            answer.moves.pushes()
        });
        assert_eq!(there, back);
    }
}

#[test]
fn a_large_board_is_solved_whenever_the_search_stops_and_in_fewer_pushes_than_its_shortest_way() {
    let (solver, random) = (Solver::new(), &mut Random::seed_from_u64(3));
    let mut totals = [0; 2];
    for (width, height) in [(2, 10), (5, 5), (7, 3), (6, 6), (8, 7)] {
        let puzzle = mixed(&shuffled(Size::new(width, height).unwrap(), random), random);
        let solve = |plan, most| {
            let answer = solver.auto_with(&puzzle, plan, &mut |nodes| nodes >= most);
            assert!(puzzle.is_solved_by(&answer.moves) && !answer.shortest);
            answer.moves.pushes()
        };
        assert!(solve(in_pushes(), 0) > solve(in_pushes().memory(0), 300_000));
        totals[0] += solve(in_pushes(), 1_000_000);
        totals[1] += solve(Plan::default(), 1_000_000);
    }
    assert!(totals[0] * 10 < totals[1] * 9, "{totals:?}");
}
