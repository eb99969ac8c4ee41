//! Seeded random puzzles, and the true distances of small ones.
#![allow(dead_code, reason = "each test program needs only some of these")]

use std::collections::{HashMap, VecDeque};

use fifteen_core::{Board, Direction, Puzzle, Size};
use fifteen_solver::Metric;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

pub(crate) type Random = Xoshiro256PlusPlus;

pub(crate) fn shuffled(size: Size, random: &mut Random) -> Board {
    let mut numbers = Board::ordered(size).numbers().to_vec();
    numbers.shuffle(random);
    Board::new(size, &numbers).unwrap()
}

/// Any board that can reach the goal, each as likely as the next.
pub(crate) fn mixed(goal: &Board, random: &mut Random) -> Puzzle {
    loop {
        if let Ok(puzzle) = Puzzle::new(shuffled(goal.size(), random), goal.clone()) {
            return puzzle;
        }
    }
}

/// A board that is `slides` from the goal at most.
pub(crate) fn walked(goal: &Board, slides: usize, random: &mut Random) -> Puzzle {
    let mut puzzle = Puzzle::solved(goal.clone());
    let (mut made, mut back) = (0, None);
    while made < slides {
        let way = Direction::ALL[random.random_range(0..4)];
        if Some(way) != back && puzzle.slide(way).is_some() {
            (made, back) = (made + 1, Some(way.opposite()));
        }
    }
    puzzle
}

/// The boards that one move in a direction can lead to.
pub(crate) fn moved(
    board: &Board,
    way: Direction,
    metric: Metric,
) -> impl Iterator<Item = Board> + use<> {
    let mut board = board.clone();
    let boards = std::iter::from_fn(move || board.slide(way).map(|_| board.clone()));
    boards.take(if metric == Metric::Tile {
        1
    } else {
        usize::MAX
    })
}

/// The fewest moves from every board that can reach a goal, by breadth-first search.
pub(crate) fn distances(goal: &Board, metric: Metric) -> HashMap<Board, usize> {
    let mut fewest = HashMap::from([(goal.clone(), 0)]);
    let mut next = VecDeque::from([goal.clone()]);
    while let Some(from) = next.pop_front() {
        let moves = fewest[&from] + 1;
        for board in Direction::ALL
            .into_iter()
            .flat_map(|way| moved(&from, way, metric))
        {
            fewest.entry(board).or_insert_with_key(|board| {
                next.push_back(board.clone());
                moves
            });
        }
    }
    fewest
}
