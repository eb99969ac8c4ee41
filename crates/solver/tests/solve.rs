//! What every search promises.

mod boards;

use boards::{Random, distances, mixed, moved, shuffled, walked};
use fifteen_core::{Board, Direction, Puzzle, Size};
use fifteen_solver::{Algorithm, Heuristic, Metric, Plan, Solution, SolveError, Solver, Watcher};
use rand::SeedableRng;

const HEURISTICS: [Heuristic; 4] = [
    Heuristic::Misplaced,
    Heuristic::Manhattan,
    Heuristic::LinearConflict,
    Heuristic::Patterns,
];

fn algorithms() -> impl Iterator<Item = Algorithm> {
    let guided = HEURISTICS.map(|guide| [Algorithm::AStar(guide), Algorithm::IdaStar(guide)]);
    [Algorithm::Auto, Algorithm::Bfs]
        .into_iter()
        .chain(guided.into_iter().flatten())
}

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

#[test]
fn all_algorithms_agree_with_breadth_first_search() {
    let (solver, random) = (Solver::new(), &mut Random::seed_from_u64(1));
    for (width, height) in [(2, 2), (3, 2), (2, 4), (3, 3), (5, 2), (4, 3)] {
        for slides in 0..20 {
            let puzzle = walked(&shuffled(size(width, height), random), slides, random);
            let solve = |algorithm| solver.solve(&puzzle, algorithm, &mut |_| false).unwrap();
            let length = solve(Algorithm::Bfs).moves.len();
            for algorithm in algorithms() {
                let solution = solve(algorithm);
                assert!(puzzle.is_solved_by(&solution.moves) && solution.shortest);
                assert_eq!(solution.moves.len(), length, "{algorithm:?} {puzzle:?}");
            }
        }
    }
}

#[test]
fn auto_answers_on_every_size_and_goal_even_if_stopped_at_once() {
    let (solver, random) = (Solver::new(), &mut Random::seed_from_u64(2));
    for (width, height) in (2..=10).flat_map(|width| (2..=10).map(move |height| (width, height))) {
        for _ in 0..2000 / (width * height) {
            let puzzle = mixed(&shuffled(size(width, height), random), random);
            let solution = solver.auto(&puzzle, &mut |_| true);
            assert!(puzzle.is_solved_by(&solution.moves), "{puzzle:?}");
        }
    }
}

#[test]
fn the_tuned_searches_agree_with_linear_conflict_wherever_the_blank_ends() {
    let (solver, random) = (Solver::new(), &mut Random::seed_from_u64(3));
    let fifteens = (0..16).map(|home| (Size::FIFTEEN, home));
    let others = [
        (size(5, 3), 8),
        (size(2, 8), 15),
        (size(5, 5), 24),
        (size(6, 5), 8),
        (size(8, 7), 0),
    ];
    for (size, home) in fifteens.chain(others) {
        let mut goal = shuffled(size, random);
        goal.swap(goal.blank(), size.cell(home));
        for _ in 0..4 {
            let puzzle = walked(&goal, 44, random);
            let solve = |algorithm| solver.solve(&puzzle, algorithm, &mut |_| false).unwrap();
            let length = solve(Algorithm::IdaStar(Heuristic::LinearConflict))
                .moves
                .len();
            for algorithm in [Algorithm::Auto, Algorithm::IdaStar(Heuristic::Patterns)] {
                let solution = solve(algorithm);
                assert!(puzzle.is_solved_by(&solution.moves) && solution.shortest);
                assert_eq!(solution.moves.len(), length, "{algorithm:?} {puzzle:?}");
            }
        }
    }
}

#[test]
fn auto_finds_the_par_of_every_reference_daily() {
    let solver = Solver::new();
    for row in include_str!("../../core/tests/fixtures/daily.tsv")
        .lines()
        .skip(1)
    {
        let fields: Vec<&str> = row.split('\t').collect();
        let puzzle =
            Puzzle::new(fields[1].parse().unwrap(), Board::ordered(Size::FIFTEEN)).unwrap();
        let solution = solver.auto(&puzzle, &mut |_| false);
        assert!(puzzle.is_solved_by(&solution.moves) && solution.shortest);
        assert_eq!(solution.moves.len().to_string(), fields[2]);
    }
}

#[test]
fn a_better_heuristic_generates_fewer_nodes() {
    let puzzle = walked(
        &Board::ordered(size(3, 3)),
        40,
        &mut Random::seed_from_u64(4),
    );
    let solver = Solver::new();
    for search in [Algorithm::AStar, Algorithm::IdaStar] {
        let nodes = |heuristic| {
            solver
                .solve(&puzzle, search(heuristic), &mut |_| false)
                .unwrap()
                .nodes
        };
        let nodes = HEURISTICS.map(nodes);
        assert!(nodes.is_sorted_by(u64::gt), "{nodes:?}");
    }
}

/// Stops at a count of nodes, and keeps what it is told.
#[derive(Default)]
struct Log {
    limit: u64,
    stopped: bool,
    answers: Vec<Solution>,
}

impl Watcher for Log {
    fn should_stop(&mut self, nodes: u64) -> bool {
        assert!(!self.stopped, "asked again after a stop");
        self.stopped = nodes >= self.limit;
        self.stopped
    }

    fn improved(&mut self, best: &Solution) {
        self.answers.push(best.clone());
    }
}

#[test]
fn auto_reports_ever_shorter_answers_and_claims_no_proof_that_it_lacks() {
    let (solver, random) = (Solver::new(), &mut Random::seed_from_u64(5));
    for (width, height) in [
        (5, 5),
        (6, 4),
        (3, 9),
        (10, 3),
        (6, 6),
        (5, 8),
        (9, 7),
        (10, 10),
    ] {
        let puzzle = mixed(&shuffled(size(width, height), random), random);
        let limit = 20_000 * puzzle.size().area() as u64;
        let log = &mut Log {
            limit,
            ..Log::default()
        };
        let solution = solver.auto(&puzzle, log);
        assert!(
            log.stopped && !solution.shortest && solution.nodes < limit + limit / 50,
            "{puzzle:?}"
        );
        assert!(
            log.answers
                .iter()
                .all(|answer| puzzle.is_solved_by(&answer.moves) && !answer.shortest)
        );
        assert!(log.answers.is_sorted_by(|first, next| {
            let [(floor, best), (higher, shorter)] =
                [first, next].map(|it| (it.lower_bound, it.moves.len()));
            floor <= higher && shorter <= best && shorter - higher < best - floor
        }));
        assert_eq!(log.answers.last().unwrap().moves, solution.moves);
        assert!(
            solution.moves.len() * 10 < log.answers[0].moves.len() * 8,
            "{puzzle:?}"
        );
    }
}

#[test]
fn the_last_report_of_a_proved_answer_says_so() {
    let (solver, goal) = (Solver::new(), Board::ordered(size(3, 4)));
    for puzzle in [
        mixed(&goal, &mut Random::seed_from_u64(6)),
        Puzzle::solved(goal),
    ] {
        let log = &mut Log {
            limit: u64::MAX,
            ..Log::default()
        };
        let solution = solver.auto(&puzzle, log);
        assert!(solution.shortest);
        assert_eq!(log.answers.pop(), Some(solution));
        assert!(log.answers.iter().all(|answer| !answer.shortest));
    }
}

#[test]
fn bounds_and_first_moves_agree_with_breadth_first_search() {
    let (solver, random) = (Solver::new(), &mut Random::seed_from_u64(11));
    for (width, height) in [(2, 2), (2, 4), (3, 3)] {
        let goal = shuffled(size(width, height), random);
        for metric in [Metric::Tile, Metric::Push] {
            let (fewest, plan) = (distances(&goal, metric), Plan::default().metric(metric));
            for slides in 0..50 {
                let puzzle = walked(&goal, slides, random);
                let distance = fewest[puzzle.board()];
                let log = &mut Log {
                    limit: u64::MAX,
                    ..Log::default()
                };
                let proved = solver.auto_with(&puzzle, plan, log);
                assert!(
                    log.answers
                        .iter()
                        .all(|answer| answer.lower_bound <= distance)
                );
                assert_eq!(proved.lower_bound, distance);
                let begins = |&way: &Direction| {
                    moved(puzzle.board(), way, metric).any(|board| fewest[&board] < distance)
                };
                let first = Direction::ALL.into_iter().filter(begins).collect();
                assert_eq!(
                    solver.first_moves(&puzzle, &proved, plan, &mut |_| false),
                    Some(first),
                    "{puzzle:?}"
                );
            }
        }
    }
}

#[test]
fn first_moves_are_not_given_without_a_proof_of_each() {
    let puzzle = mixed(
        &Board::ordered(Size::FIFTEEN),
        &mut Random::seed_from_u64(12),
    );
    let (solver, plan) = (Solver::new(), Plan::default());
    let [hasty, proved] = [true, false].map(|stops| solver.auto(&puzzle, &mut |_| stops));
    assert_eq!(
        solver.first_moves(&puzzle, &hasty, plan, &mut |_| false),
        None
    );
    assert_eq!(
        solver.first_moves(&puzzle, &proved, plan, &mut |_| true),
        None
    );
}

#[test]
fn a_search_that_proves_nothing_still_gives_a_true_bound() {
    let (solver, random) = (Solver::new(), &mut Random::seed_from_u64(13));
    for guide in HEURISTICS {
        let puzzle = mixed(&Board::ordered(size(3, 3)), random);
        let solve = |algorithm| solver.solve(&puzzle, algorithm, &mut |_| false).unwrap();
        let shortest = solve(Algorithm::Bfs);
        assert_eq!(shortest.lower_bound, shortest.moves.len());
        assert!((1..=shortest.moves.len()).contains(&solve(Algorithm::Greedy(guide)).lower_bound));
    }
}

#[test]
fn every_chosen_search_stops_soon_after_it_is_told() {
    let puzzle = mixed(&Board::ordered(size(6, 5)), &mut Random::seed_from_u64(7));
    let solver = Solver::new();
    for algorithm in algorithms().skip(1) {
        let log = &mut Log {
            limit: 10_000,
            ..Log::default()
        };
        let result = solver.solve(&puzzle, algorithm, log);
        assert!(
            matches!(
                result,
                Err(SolveError::Stopped {
                    nodes: 10_000..15_000
                })
            ),
            "{result:?}"
        );
    }
}

#[test]
fn searches_that_keep_boards_stop_at_the_memory_limit() {
    let puzzle = mixed(&Board::ordered(size(10, 10)), &mut Random::seed_from_u64(8));
    for algorithm in [Algorithm::Bfs, Algorithm::AStar(Heuristic::Misplaced)] {
        let error = Solver::new()
            .solve(&puzzle, algorithm, &mut |_| false)
            .unwrap_err();
        assert!(matches!(
            error,
            SolveError::MemoryLimit {
                bytes: Solver::MEMORY_LIMIT,
                ..
            }
        ));
        assert!(error.to_string().contains("memory limit of 256 MiB"));
    }
}

#[test]
fn searches_that_are_all_cut_short_still_finish_the_tables() {
    let puzzle = walked(
        &Board::ordered(Size::FIFTEEN),
        50,
        &mut Random::seed_from_u64(9),
    );
    let solver = Solver::new();
    let impatient = |_: &usize| {
        let mut polls = 0;
        let watcher = &mut |_| {
            polls += 1;
            polls > 30
        };
        solver.auto(&puzzle, watcher).shortest
    };
    let stopped = (0..200)
        .find(impatient)
        .expect("the tables were never finished");
    assert!(stopped > 5, "the building was not interrupted");
}

#[test]
fn threads_that_share_a_solver_answer_as_one_thread_does() {
    let random = &mut Random::seed_from_u64(10);
    let puzzles = [(); 4].map(|()| walked(&Board::ordered(Size::FIFTEEN), 70, random));
    let solver = Solver::new();
    let solve = |puzzle| solver.auto(puzzle, &mut |_| false);
    let together = std::thread::scope(|scope| {
        let threads = puzzles
            .each_ref()
            .map(|puzzle| scope.spawn(move || solve(puzzle)));
        threads.map(|thread| thread.join().unwrap())
    });
    assert_eq!(together, puzzles.each_ref().map(solve));
}
