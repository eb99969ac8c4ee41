//! Solves a board within a second, and prints each answer as it is found.
//!
//! ```text
//! cargo run --release -p fifteen-solver --example solve -- "8 6 7/2 5 4/3 0 1"
//! ```

use std::error::Error;
use std::time::{Duration, Instant};

use fifteen_solver::fifteen_core::{Board, Puzzle};
use fifteen_solver::{Solution, Solver, Watcher};

struct Deadline(Instant);

impl Watcher for Deadline {
    fn should_stop(&mut self, _nodes: u64) -> bool {
        Instant::now() >= self.0
    }

    fn improved(&mut self, best: &Solution) {
        let claim = if best.shortest { ", shortest" } else { "" };
        println!("{} moves{claim}", best.moves.len());
    }

    fn time_left(&mut self) -> Option<Duration> {
        Some(self.0.saturating_duration_since(Instant::now()))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::env::args().nth(1);
    solve(text.as_deref().unwrap_or("8 6 7/2 5 4/3 0 1"))
}

fn solve(board: &str) -> Result<(), Box<dyn Error>> {
    let board: Board = board.parse()?;
    let goal = Board::ordered(board.size());
    let puzzle = Puzzle::new(board, goal)?;
    let deadline = &mut Deadline(Instant::now() + Duration::from_secs(1));
    println!("{}", Solver::new().auto(&puzzle, deadline).moves);
    Ok(())
}

#[test]
fn the_example_runs() {
    solve("8 6 7/2 5 4/3 0 1").unwrap();
}
