//! Reads a board as people write it, and says whether it can be solved.
//!
//! ```sh
//! cargo run --example check -- "[[1, 2, 3], [4, None, 6], [7, 5, 8]]"
//! ```

use std::process::ExitCode;

use fifteen_core::{Board, check, read_board_or_scramble};

/// The puzzle that nobody has solved: 14 and 15 are swapped.
const FAMOUS: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";

fn main() -> ExitCode {
    let text = std::env::args().nth(1);
    match explain(text.as_deref().unwrap_or(FAMOUS)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(refusal) => {
            eprintln!("{refusal}");
            ExitCode::FAILURE
        }
    }
}

fn explain(text: &str) -> Result<(), Box<dyn std::error::Error>> {
    let reading = read_board_or_scramble(text, None, None)?;
    let verdict = check(&reading.board, &Board::ordered(reading.board.size()))?;
    println!("{}", reading.board);
    for sentence in reading
        .notes
        .iter()
        .chain([&verdict.summary])
        .chain(&verdict.working)
    {
        println!("{sentence}");
    }
    Ok(())
}

#[test]
fn the_example_runs() {
    explain(FAMOUS).unwrap();
}
