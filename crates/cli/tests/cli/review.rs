//! `fifteen review`.

use fifteen_core::{Board, Moves};
use serde_json::Value;

use crate::{EASY, SWAPPED, assert_solves, feed, run, text};

/// A timed challenge on a daily board.
fn challenge() -> Value {
    let lines = include_str!("../../../core/tests/fixtures/challenges_format1.jsonl");
    serde_json::from_str(lines.lines().next().unwrap()).unwrap()
}

fn sum(review: &Value, field: &str) -> f64 {
    let stages = review["stages"].as_array().unwrap().iter();
    stages.map(|stage| stage[field].as_f64().unwrap()).sum()
}

#[test]
fn letters_give_one_review_with_or_without_their_board_from_any_source() {
    let review = run(&["review", "ULU", "--json"]).object(0);
    assert_eq!(review["board"], EASY);
    assert!(review["seconds"].is_null());
    assert_solves(&review);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "ULU\r\n").unwrap();
    for other in [
        run(&["review", "ULU", "--board", EASY, "--json"]),
        run(&["review", file.path().to_str().unwrap(), "--json"]),
        feed(&["review", "--json"], "ULU\n"),
    ] {
        assert_eq!(other.object(0), review);
    }
}

#[test]
fn the_stages_of_a_challenge_add_up_even_with_no_time_to_search() {
    let challenge = challenge();
    let review = run(&[
        "review",
        text(&challenge["link"]),
        "--time-limit=0",
        "--json",
    ])
    .object(0);
    assert_eq!(review["board"], challenge["board"]);
    assert_solves(&review);
    let near = |sum: f64, total: &Value| (sum - total.as_f64().unwrap()).abs() < 1e-6;
    assert!(near(sum(&review, "length"), &review["length"]));
    assert!(near(sum(&review, "seconds"), &review["seconds"]));
    assert!(near(
        sum(&review, "tutor") + sum(&review, "head_start"),
        &review["tutor"]
    ));
    let last = challenge["times"].as_array().unwrap().last().unwrap();
    assert!(near(sum(&review, "seconds") * 1000.0, last));
    assert_eq!(review["stages"][0]["shortest"], false);
}

#[test]
fn the_best_way_ends_its_stage() {
    let review = run(&["review", "RLULU", "--time-limit=inf", "--json"]).object(0);
    let stages = review["stages"].as_array().unwrap();
    let mut board: Board = text(&review["board"]).parse().unwrap();
    for stage in stages {
        assert_eq!(stage["board"], board.to_string());
        assert_eq!(stage["shortest"], true);
        let best: Moves = text(&stage["best"]).parse().unwrap();
        for &way in best.iter() {
            board.slide(way).unwrap();
        }
    }
    assert_eq!(review["goal"], board.to_string());
}

#[test]
fn the_advice_comes_first() {
    let out = run(&["review", "RLULU"]).out;
    assert!(
        out.starts_with("Slides that you took straight back cost 2 moves.\n"),
        "{out}"
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let challenge = challenge();
    for (args, status, cause) in [
        (&["hello there"][..], 2, "no solve in the text"),
        (&["UL", "--board", EASY], 2, "do not end on the goal"),
        (&["DRD", "--board", EASY], 2, "add --moves blank"),
        (&["ULU", "--moves", "blank"], 2, "add --moves tile"),
        (
            &["7 12", "--board", EASY],
            2,
            "move 2 cannot be made: tile 12",
        ),
        (&["U4"], 2, "off the board"),
        (&["ULU", "--board", "1 2 2/4 5 0"], 2, "in --board"),
        (&["ULU", "--board", SWAPPED], 1, "solved"),
        (&[&text(&challenge["link"])[..60]], 2, "cut short"),
    ] {
        let refusal = run(&[&["review", "--json"], args].concat()).object(status);
        assert!(text(&refusal["error"]).contains(cause), "{refusal}");
    }
}
