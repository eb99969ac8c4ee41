//! Prints the lesson for a board: `cargo run --example teach -- "8 6 7/2 5 4/3 0 1"`.

use std::env;
use std::error::Error;
use std::process::ExitCode;

use fifteen_tutor::fifteen_core::{Board, Notation, Puzzle};
use fifteen_tutor::{Method, lesson};

fn teach(board: &str) -> Result<(), Box<dyn Error>> {
    let board: Board = board.parse()?;
    let goal = Board::ordered(board.size());
    for step in lesson(
        &Puzzle::new(board, goal)?,
        Method::Fringe,
        Notation::Letters,
    ) {
        println!("{}: {} ({})", step.stage, step.say, step.moves);
    }
    Ok(())
}

fn main() -> ExitCode {
    let board = env::args().nth(1);
    match teach(board.as_deref().unwrap_or("8 6 7/2 5 4/3 0 1")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

#[test]
fn the_example_runs() {
    teach("8 6 7/2 5 4/3 0 1").unwrap();
}
