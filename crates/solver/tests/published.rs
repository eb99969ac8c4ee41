//! Checks against published results, read from the folder that `FIFTEEN_DATA` names.

use std::collections::HashSet;
use std::path::Path;

use fifteen_core::{Board, Direction, Puzzle, Size};
use fifteen_solver::Solver;

/// A table's rows below its heading: some text and a count.
fn rows(file: &str) -> Vec<(String, usize)> {
    let folder = std::env::var("FIFTEEN_DATA").expect("FIFTEEN_DATA names the data's folder");
    let path = Path::new(&folder).join(file);
    let text = std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let row = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        (fields[0].to_owned(), fields[1].parse().unwrap())
    };
    text.lines().skip(1).map(row).collect()
}

fn to_usual_goal(board: Board) -> Puzzle {
    let goal = Board::ordered(board.size());
    Puzzle::new(board, goal).unwrap()
}

fn puzzles(file: &str, count: usize) -> Vec<(Puzzle, usize)> {
    let rows = rows(file);
    assert_eq!(rows.len(), count);
    let puzzle = |(board, length): (String, usize)| (to_usual_goal(board.parse().unwrap()), length);
    rows.into_iter().map(puzzle).collect()
}

/// The boards at each distance from the usual goal.
fn rings(size: Size) -> impl Iterator<Item = Vec<Board>> {
    let mut seen = HashSet::from([Board::ordered(size)]);
    std::iter::successors(Some(vec![Board::ordered(size)]), move |ring| {
        let mut next = Vec::new();
        for (board, way) in ring
            .iter()
            .flat_map(|board| Direction::ALL.map(|way| (board, way)))
        {
            let mut board = board.clone();
            if board.slide(way).is_some() && seen.insert(board.clone()) {
                next.push(board);
            }
        }
        (!next.is_empty()).then_some(next)
    })
}

#[test]
#[ignore = "needs the published data"]
fn korfs_hundred_are_solved_in_their_published_lengths() {
    let solver = Solver::new();
    for (puzzle, length) in puzzles("korf100.tsv", 100) {
        let solution = solver.auto(&puzzle, &mut |_| false);
        assert!(puzzle.is_solved_by(&solution.moves) && solution.shortest);
        assert_eq!(solution.moves.len(), length, "{puzzle:?}");
    }
}

#[test]
#[ignore = "needs the published data"]
fn slides_reach_the_published_number_of_boards_at_each_distance() {
    let solver = Solver::new();
    for (side, file, depths) in [(3, "depths_3x3.tsv", 32), (4, "depths_4x4.tsv", 18)] {
        let rings: Vec<_> = rings(Size::new(side, side).unwrap()).take(depths).collect();
        let published: Vec<usize> = rows(file).iter().take(depths).map(|row| row.1).collect();
        assert_eq!(published.len(), depths);
        assert_eq!(rings.iter().map(Vec::len).collect::<Vec<_>>(), published);
        // The searches make their own slides, so they are held to the same distances.
        for (distance, ring) in rings.into_iter().enumerate() {
            for board in ring.into_iter().step_by(37) {
                let solution = solver.auto(&to_usual_goal(board), &mut |_| false);
                assert_eq!(solution.moves.len(), distance);
            }
        }
    }
}

#[test]
#[ignore = "needs the published data"]
fn the_hardest_boards_get_a_valid_answer_in_a_short_search_but_no_claim_of_shortest() {
    let solver = Solver::new();
    for (puzzle, length) in puzzles("hardest17.tsv", 17) {
        let solution = solver.auto(&puzzle, &mut |nodes| nodes > 1_000_000);
        assert!(puzzle.is_solved_by(&solution.moves) && !solution.shortest);
        assert!(solution.lower_bound <= length);
        assert!(solution.moves.len() >= length && solution.nodes < 1_010_000);
    }
}

#[test]
#[ignore = "needs the published data"]
fn korf_and_felners_fifty_come_within_one_and_a_half_percent() {
    let solver = Solver::new();
    let (mut found, mut shortest) = (0, 0);
    for (puzzle, length) in puzzles("korf_felner50.tsv", 50) {
        let solution = solver.auto(&puzzle, &mut |nodes| nodes > 2_000_000);
        assert!(puzzle.is_solved_by(&solution.moves));
        assert!((solution.lower_bound..=solution.moves.len()).contains(&length));
        (found, shortest) = (found + solution.moves.len(), shortest + length);
    }
    assert!(
        found * 1000 <= shortest * 1015,
        "{found} against {shortest}"
    );
}

#[test]
#[ignore = "needs the published data"]
fn clauseckers_easiest_are_proved_at_their_published_lengths() {
    let solver = Solver::with_memory(500_000_000);
    for (board, length) in rows("clausecker_5x5.tsv").into_iter().take(3) {
        let puzzle = to_usual_goal(board.parse().unwrap());
        let solution = solver.auto(&puzzle, &mut |nodes| nodes > 1_000_000_000);
        assert!(puzzle.is_solved_by(&solution.moves) && solution.shortest);
        assert_eq!(solution.moves.len(), length, "{puzzle:?}");
    }
}
