//! What a search does with the time, the memory and the threads that it is given.

mod boards;

use std::time::Duration;

use boards::{Random, mixed, shuffled, walked};
use fifteen_core::{Puzzle, Size};
use fifteen_solver::{Plan, Solution, Solver, Watcher};
use rand::SeedableRng;

fn puzzle(width: usize, height: usize, random: &mut Random) -> Puzzle {
    mixed(&shuffled(Size::new(width, height).unwrap(), random), random)
}

/// A clock on which a node takes a microsecond.
#[derive(Default)]
struct Clock {
    limit: u64,
    now: u64,
    last_answer: u64,
}

impl Watcher for Clock {
    fn should_stop(&mut self, nodes: u64) -> bool {
        self.now = nodes;
        nodes >= self.limit
    }

    fn improved(&mut self, best: &Solution) {
        self.last_answer = best.nodes;
    }

    fn time_left(&mut self) -> Option<Duration> {
        Some(Duration::from_micros(self.limit.saturating_sub(self.now)))
    }
}

#[test]
fn a_search_that_knows_its_time_gives_its_best_answer_just_before_the_end() {
    let (solver, random) = (Solver::new(), &mut Random::seed_from_u64(1));
    for limit in [700_000, 1_000_000, 1_500_000] {
        let puzzle = puzzle(7, 7, random);
        let clock = &mut Clock {
            limit,
            ..Clock::default()
        };
        assert!(puzzle.is_solved_by(&solver.auto(&puzzle, clock).moves));
        let share = clock.last_answer * 100 / limit;
        assert!((80..100).contains(&share), "{share}% of {limit}");
    }
}

#[test]
fn a_search_with_no_room_to_widen_goes_on_shortening_stretches() {
    let (solver, random) = (Solver::new(), &mut Random::seed_from_u64(3));
    let mut totals = [0; 2];
    for (width, height) in [(2, 10), (10, 3), (6, 6), (7, 5), (6, 7)] {
        let puzzle = puzzle(width, height, random);
        for (total, limit) in totals.iter_mut().zip([100_000, 1_000_000]) {
            let plan = Plan::default().memory(0);
            let answer = solver.auto_with(&puzzle, plan, &mut |nodes| nodes > limit);
            assert!(puzzle.is_solved_by(&answer.moves));
            *total += answer.moves.len();
        }
    }
    let [soon, later] = totals;
    assert!(later * 100 < soon * 98, "{later} against {soon}");
}

#[test]
fn a_team_proves_what_one_thread_does_though_some_leave_early() {
    let (solver, random) = (Solver::new(), &mut Random::seed_from_u64(4));
    for (width, height) in [(2, 2), (3, 3), (4, 4), (4, 4), (4, 4), (2, 8), (3, 6)] {
        let puzzle = puzzle(width, height, random);
        let team = &solver.team(&puzzle, Plan::default().threads(4));
        std::thread::scope(|scope| {
            for most in [20_000, 100_000, u64::MAX, u64::MAX] {
                scope.spawn(move || team.work(&mut |nodes| nodes > most));
            }
        });
        let (together, alone) = (team.solution(), solver.auto(&puzzle, &mut |_| false));
        assert!(puzzle.is_solved_by(&together.moves) && together.shortest);
        assert_eq!(together.moves.len(), alone.moves.len(), "{puzzle:?}");
    }
}

#[test]
fn the_second_of_a_team_searches_another_way() {
    let (solver, puzzle) = (Solver::new(), puzzle(7, 7, &mut Random::seed_from_u64(5)));
    let answer = |joined_before: usize| {
        let team = solver.team(&puzzle, Plan::default());
        (0..joined_before).for_each(|_| _ = team.work(&mut |_| true));
        team.work(&mut |nodes| nodes > 400_000).moves
    };
    let answers = [0, 1, 2].map(answer);
    assert!(answers.iter().all(|moves| puzzle.is_solved_by(moves)));
    assert!(answers[0] != answers[1] && answers[0] != answers[2] && answers[1] != answers[2]);
}

#[test]
fn larger_tables_prove_the_same_lengths_in_fewer_nodes() {
    let random = &mut Random::seed_from_u64(6);
    let (solvers, mut nodes) = ([1 << 20, 1 << 30].map(Solver::with_memory), [0; 2]);
    for (width, height) in [(3, 6), (6, 3), (5, 4)] {
        let puzzle = walked(
            &shuffled(Size::new(width, height).unwrap(), random),
            400,
            random,
        );
        let plan = Plan::default().memory(1 << 24);
        let [small, large] = solvers
            .each_ref()
            .map(|solver| solver.auto_with(&puzzle, plan, &mut |_| false));
        assert!(puzzle.is_solved_by(&large.moves) && large.shortest && small.shortest);
        assert_eq!(small.moves.len(), large.moves.len(), "{puzzle:?}");
        nodes = [nodes[0] + small.nodes, nodes[1] + large.nodes];
    }
    assert!(nodes[1] * 2 < nodes[0], "{nodes:?}");
}
