//! What a search does with  the time and the memory that it is given.

#[expect(dead_code, reason = "only shuffled boards are needed here")]
mod boards;

use std::time::Duration;

use boards::{Random, mixed, shuffled};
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
