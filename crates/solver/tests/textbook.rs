//! What the textbook searches tell of their work, held to searches done the plain way.

use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::RangeInclusive;

use fifteen_core::{Board, Direction, Puzzle, scramble};
use fifteen_solver::{
    Algorithm, DepthError, Heuristic, Report, Scrambler, Search, SolveError, Solver, Weight,
};

fn ordered(size: &str) -> Board {
    Board::ordered(size.parse().unwrap())
}

fn puzzle(board: &str, goal: &str) -> Puzzle {
    Puzzle::new(board.parse().unwrap(), goal.parse().unwrap()).unwrap()
}

fn traced(solver: &Solver, puzzle: &Puzzle, algorithm: Algorithm) -> Report {
    let search = Search::new(algorithm).trace(usize::MAX);
    solver.search(puzzle, search, &mut |_| false)
}

fn children(board: &Board) -> impl Iterator<Item = Board> {
    Direction::ALL.into_iter().filter_map(|way| {
        let mut child = board.clone();
        child.slide(way).map(|_| child)
    })
}

fn distances(goal: &Board) -> HashMap<Board, u32> {
    let mut known = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([(goal.clone(), 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        for child in children(&board) {
            known.entry(child.clone()).or_insert_with(|| {
                queue.push_back((child, distance + 1));
                distance + 1
            });
        }
    }
    known
}

fn manhattan(board: &Board, goal: &Board) -> u32 {
    let away = |(cell, tile)| goal.find(tile).unwrap().distance(cell) as u32;
    board.tiles().map(away).sum()
}

/// Small puzzles of each shape, with the blank's home on every side.
fn samples() -> impl Iterator<Item = Puzzle> {
    let goals = ["1 2 3/4 5 0", "0 1/2 3/4 5", "1 0 2/3 4 5", "5 4/3 2/0 1"];
    (0..20).map(move |seed| scramble(&goals[seed % 4].parse().unwrap(), seed as u64))
}

/// Best-first search by a list: the boards expanded with their depths, the nodes and the frontier.
fn by_list(puzzle: &Puzzle, weight: u32) -> (Vec<(Board, u32)>, u64, u64) {
    let mut best = HashMap::from([(puzzle.board().clone(), 0)]);
    let mut open = vec![(puzzle.board().clone(), 0, None)];
    let (mut expanded, mut nodes, mut frontier) = (Vec::new(), 0, 1);
    loop {
        let rank = |&at: &usize| {
            let h = manhattan(&open[at].0, puzzle.goal());
            (open[at].1 + weight * h, h)
        };
        let (board, g, parent) = open.remove((0..open.len()).rev().min_by_key(rank).unwrap());
        if board == *puzzle.goal() {
            return (expanded, nodes, frontier);
        }
        for child in children(&board).filter(|child| Some(child) != parent.as_ref()) {
            nodes += 1;
            if best.get(&child).is_none_or(|&known| g + 1 < known) {
                best.insert(child.clone(), g + 1);
                open.retain(|(other, ..)| *other != child);
                open.push((child, g + 1, Some(board.clone())));
            }
        }
        frontier = frontier.max(open.len() as u64);
        expanded.push((board, g));
    }
}

#[test]
fn a_star_expands_and_counts_as_the_documented_rules_say_at_any_weight() {
    let solver = Solver::new();
    let larger = (0..4).map(|seed| scramble(&ordered("3"), seed));
    for (puzzle, factor) in samples().chain(larger).zip([1, 2, 5].into_iter().cycle()) {
        let algorithm = match Weight::new(factor.into()).unwrap() {
            Weight::ONE => Algorithm::AStar(Heuristic::Manhattan),
            weight => Algorithm::Weighted(Heuristic::Manhattan, weight),
        };
        let report = traced(&solver, &puzzle, algorithm);
        let (cost, trace) = (report.statistics, report.trace);
        for step in &trace {
            assert_eq!(step.h, manhattan(&step.board, puzzle.goal()));
            assert_eq!(step.f, f64::from(step.g + factor * step.h));
        }
        assert_eq!(cost.expanded, trace.len() as u64);
        assert_eq!(cost.estimate, Some(trace[0].h));
        let trace = trace.into_iter().map(|step| (step.board, step.g)).collect();
        assert_eq!((trace, cost.nodes, cost.frontier), by_list(&puzzle, factor));
    }
}

#[test]
fn breadth_first_search_expands_each_board_once_in_order_of_depth() {
    for puzzle in samples() {
        let from_start = distances(puzzle.board());
        let trace = traced(&Solver::new(), &puzzle, Algorithm::Bfs).trace;
        assert!(trace.is_sorted_by_key(|step| step.g));
        assert!(trace.iter().all(|step| step.g == from_start[&step.board]));
        let boards: HashSet<_> = trace.iter().map(|step| &step.board).collect();
        assert_eq!(boards.len(), trace.len());
    }
}

#[test]
fn thresholds_rise_from_the_estimate_to_the_length() {
    let puzzle = puzzle("1 2 3/0 6 8/4 7 5", "1 2 3/4 5 6/7 8 0");
    let deepen = |heuristic| traced(&Solver::new(), &puzzle, Algorithm::IdaStar(heuristic));
    assert_eq!(deepen(Heuristic::Zero).thresholds, [0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(deepen(Heuristic::Manhattan).thresholds, [7]);
    let report = deepen(Heuristic::Misplaced);
    assert_eq!(report.thresholds, [5, 6, 7]);
    assert_eq!(report.statistics.frontier, 8);
    let starts = report.trace.iter().filter(|step| step.g == 0);
    assert!(starts.map(|step| step.threshold.unwrap()).eq(5..=7));
    for step in report.trace {
        assert!(step.g + step.h <= step.threshold.unwrap());
    }
}

#[test]
fn only_a_search_that_proves_it_says_shortest() {
    let solver = Solver::new();
    let weight = |factor| Weight::new(factor).unwrap();
    let mut longer = HashSet::new();
    for puzzle in samples().chain((0..4).map(|seed| scramble(&ordered("3"), seed))) {
        let least = solver.auto(&puzzle, &mut |_| false).moves.len();
        for (algorithm, proves, bound) in [
            (Algorithm::AStar(Heuristic::Zero), true, 1),
            (Algorithm::IdaStar(Heuristic::Zero), true, 1),
            (
                Algorithm::Weighted(Heuristic::Patterns, weight(1.0)),
                true,
                1,
            ),
            (
                Algorithm::Weighted(Heuristic::Manhattan, weight(3.0)),
                false,
                3,
            ),
            (Algorithm::Greedy(Heuristic::Manhattan), false, 1 << 20),
            (Algorithm::Greedy(Heuristic::Zero), false, 1 << 20),
        ] {
            let solution = solver.solve(&puzzle, algorithm, &mut |_| false).unwrap();
            assert!(puzzle.is_solved_by(&solution.moves), "{algorithm:?}");
            assert!(solution.moves.len() <= bound * least, "{algorithm:?}");
            assert_eq!(solution.shortest, proves, "{algorithm:?}");
            longer.extend((solution.moves.len() > least).then_some(algorithm));
        }
    }
    assert_eq!(longer.len(), 3);
}

#[test]
fn greedy_search_ranks_by_the_estimate_alone_and_never_expands_a_board_twice() {
    let puzzle = scramble(&ordered("4"), 1);
    let trace = traced(
        &Solver::new(),
        &puzzle,
        Algorithm::Greedy(Heuristic::Manhattan),
    )
    .trace;
    assert!(trace.iter().all(|step| step.f == f64::from(step.h)));
    let boards: HashSet<_> = trace.iter().map(|step| &step.board).collect();
    assert_eq!(boards.len(), trace.len());
}

#[test]
fn no_estimate_is_above_the_distance() {
    let (solver, goal) = (Solver::new(), "1 0 2/3 4 5".parse().unwrap());
    for (board, distance) in distances(&goal) {
        let puzzle = Puzzle::new(board, goal.clone()).unwrap();
        let value = |heuristic| solver.estimate(&puzzle, heuristic, &mut |_| false).unwrap();
        let rising = [
            value(Heuristic::Zero),
            value(Heuristic::Misplaced),
            value(Heuristic::Manhattan),
            value(Heuristic::LinearConflict),
            distance,
        ];
        assert!(rising.is_sorted(), "{puzzle:?}: {rising:?}");
        assert_eq!(rising[2], manhattan(puzzle.board(), &goal));
        assert!((rising[2]..=distance).contains(&value(Heuristic::Patterns)));
    }
}

#[test]
fn the_branching_factor_is_that_of_a_full_tree_with_as_many_nodes() {
    let solved = Puzzle::solved(ordered("3"));
    let mut cost = traced(&Solver::new(), &solved, Algorithm::Bfs).statistics;
    assert_eq!((cost.length, cost.branching()), (Some(0), None));
    for (length, nodes, factor) in [(3, 14, 2.0), (5, 52, 1.92), (1, 3, 3.0), (900, 900, 1.0)] {
        (cost.length, cost.nodes) = (Some(length), nodes);
        assert!((cost.branching().unwrap() - factor).abs() < 0.005);
    }
}

#[test]
fn a_stopped_search_still_tells_its_work() {
    let (solver, puzzle) = (Solver::new(), scramble(&ordered("7"), 1));
    for &algorithm in Algorithm::COMPARED {
        let search = Search::new(algorithm).trace(3);
        let report = solver.search(&puzzle, search, &mut |nodes| nodes > 3000);
        let cost = report.statistics;
        assert_eq!(
            report.outcome,
            Err(SolveError::Stopped { nodes: cost.nodes })
        );
        assert_eq!((cost.length, cost.branching()), (None, None));
        assert!(cost.estimate.is_some() && cost.expanded > 1000);
        assert_eq!(report.trace.len(), 3);
    }
}

#[test]
fn a_weight_is_from_one_to_a_thousand() {
    for factor in [0.999_999_9, -2.0, 1000.5, f64::NAN, f64::INFINITY] {
        assert_eq!(Weight::new(factor), None);
    }
    assert_eq!(Weight::new(1.1).unwrap().to_string(), "1.1");
}

#[test]
fn a_small_board_is_drawn_from_all_at_its_depth_and_no_others() {
    let (solver, goal): (_, Board) = (Solver::new(), "1 2 3/0 4 5".parse().unwrap());
    let distances = distances(&goal);
    for depth in 0..=22 {
        let mut scrambler = Scrambler::new(goal.clone(), depth);
        let drawn: Result<HashSet<_>, _> = (0..500)
            .map(|seed| {
                Ok(scrambler
                    .draw(&solver, seed, &mut |_| false)?
                    .board()
                    .clone())
            })
            .collect();
        let there = distances.iter().filter(|&(_, &distance)| distance == depth);
        let expected = match depth {
            22 => Err(DepthError::TooDeep { farthest: 21 }),
            _ => Ok(there.map(|(board, _)| board.clone()).collect()),
        };
        assert_eq!(drawn, expected);
    }
}

#[test]
fn a_larger_board_is_at_exactly_its_depth() {
    let solver = Solver::new();
    for (size, depth) in [("4x3", 41), ("4", 0), ("4", 1), ("4", 30), ("10", 25)] {
        let mut scrambler = Scrambler::new(ordered(size), depth);
        for seed in 0..4 {
            let puzzle = scrambler.draw(&solver, seed, &mut |_| false).unwrap();
            let proof = Algorithm::IdaStar(Heuristic::LinearConflict);
            let solution = solver.solve(&puzzle, proof, &mut |_| false).unwrap();
            assert_eq!(solution.moves.len(), depth as usize);
            assert_eq!(scrambler.draw(&solver, seed, &mut |_| false), Ok(puzzle));
        }
    }
}

#[test]
fn a_depth_that_is_not_proved_gives_no_board() {
    let draw = |size, depth| {
        Scrambler::new(ordered(size), depth).draw(&Solver::new(), 1, &mut |nodes| nodes > 20_000)
    };
    assert_eq!(draw("3", 31), Err(DepthError::Stopped));
    assert_eq!(draw("10", u32::MAX), Err(DepthError::Stopped));
    assert_eq!(draw("4", 81), Err(DepthError::TooDeep { farthest: 80 }));
}

/// Every board at these depths, found the plain way.
fn boards_at(goal: &Board, depths: RangeInclusive<u32>) -> HashMap<Board, u32> {
    let (mut met, mut level) = (HashMap::from([(goal.clone(), 0)]), vec![goal.clone()]);
    for depth in 1..=*depths.end() {
        level = level.iter().flat_map(children).collect();
        level
            .retain(|board| !met.contains_key(board) && met.insert(board.clone(), depth).is_none());
    }
    met.retain(|_, depth| depths.contains(depth));
    met
}

#[test]
fn no_board_is_dealt_again_until_every_one_at_its_depths_has_been() {
    let solver = Solver::new();
    for (goal, depths, count) in [
        (ordered("3"), 12..=12, 748),
        (ordered("2"), 0..=99, 12),
        ("1 2 3/0 4 5".parse().unwrap(), 19..=30, 19),
        (ordered("4"), 0..=0, 1),
        (ordered("4"), 8..=8, 446),
        (ordered("4"), 1..=6, 201),
        (ordered("7x5"), 3..=4, 36),
    ] {
        let all = boards_at(&goal, depths.clone());
        assert_eq!(all.len(), count, "{goal}");
        let mut scrambler = Scrambler::within(goal, depths);
        for round in 0..2 {
            let dealt = (round * count..(round + 1) * count).map(|seed| {
                let (puzzle, depth) = scrambler
                    .deal(&solver, seed as u64, &mut |_| false)
                    .unwrap();
                (puzzle.board().clone(), depth)
            });
            assert_eq!(HashMap::from_iter(dealt), all);
        }
    }
}

#[test]
fn the_depths_of_a_range_come_about_equally_often() {
    let (solver, mut scrambler) = (Solver::new(), Scrambler::within(ordered("3"), 12..=15));
    let mut counts = [0; 4];
    for seed in 0..800 {
        let (_, depth) = scrambler.deal(&solver, seed, &mut |_| false).unwrap();
        counts[depth as usize - 12] += 1;
    }
    assert!(
        counts.iter().all(|it| (160..240).contains(it)),
        "{counts:?}"
    );
}
