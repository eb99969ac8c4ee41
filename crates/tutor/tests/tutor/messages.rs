//! The typed messages, and the English that is worded from them.

use fifteen_core::{Direction, Notation};
use fifteen_tutor::message::Sentence;
use fifteen_tutor::{Method, Step, Trouble, Tutor, lesson};
use serde_json::{Value, json};

use crate::boards::{every_board, ordered, puzzle};
use crate::learner::{classes, stumble};
use crate::reading::{pattern, words};

fn has_empty_list(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.values().any(has_empty_list),
        _ => false,
    }
}

#[test]
fn each_message_is_one_whole_sentence_and_exactly_one_gives_a_slide() {
    let gives_slide = pattern("teer the blank to CELL|[Ss]lide TILE");
    for (puzzle, method, seed) in classes().step_by(7) {
        stumble(&puzzle, method, seed, |_, _, step| {
            let mut slides = 0;
            for sentence in &step.messages.sentences {
                let english = sentence.english(Notation::Letters);
                assert!(!english.starts_with(char::is_lowercase), "{english}");
                assert_eq!(english.find('.'), Some(english.len() - 1), "{english}");
                assert!(!has_empty_list(&json!(sentence)), "{sentence:?}");
                slides += usize::from(gives_slide.is_match(&english));
            }
            assert_eq!(slides, 1, "{step:?}");
            match step.messages.sentences[..] {
                [Sentence::SolveAsIf { .. }, _, _] => assert!(words(step).starts_with(&step.say)),
                _ => assert_eq!(words(step), step.say),
            }
        });
    }
}

#[test]
fn spinning_anywhere_gives_a_slide_and_never_keeps_the_tile_that_it_calls_wrong() {
    use Direction::{Down, Left, Right, Up};
    let wrong = pattern("TILE (?:is|only looks right) in CELL, which");
    let gives_slide = pattern("teer the blank to CELL|[Ss]lide TILE");
    let (mut spinning, mut named) = (0, 0);
    let boards = [ordered(3, 2), ordered(2, 3)].map(|goal| every_board(&goal));
    for puzzle in boards.iter().flatten() {
        let corner = puzzle.goal().blank();
        for &method in Method::ALL
            .iter()
            .filter(|_| puzzle.board().blank() == corner)
        {
            let mut tutor = Tutor::new(puzzle, method);
            for direction in [Down, Right, Up, Left].repeat(5) {
                tutor.follow(direction);
                let step = tutor.step(Notation::Letters);
                let Some(step) = step.filter(|it| it.trouble == Some(Trouble::Spinning)) else {
                    continue;
                };
                spinning += 1;
                assert!(gives_slide.is_match(&step.say), "{}", step.say);
                if let Some(words) = wrong.captures(&step.say) {
                    named += 1;
                    let kept = format!("{} is already", &words[1]);
                    let spared = format!("without moving {}", &words[1]);
                    let moving = format!("To move {} ", &words[1]);
                    assert!(!step.say.contains(&kept), "{}", step.say);
                    assert!(
                        !step.say.contains(&spared) || step.say.contains(&moving),
                        "{}",
                        step.say
                    );
                }
            }
        }
    }
    assert!(0 < named && named < spinning);
}

#[test]
fn a_message_is_saved_as_an_id_and_named_arguments() {
    let puzzle = puzzle("1 2 0 3/5 6 7 4/9 10 11 8/13 14 15 12");
    let step = &lesson(&puzzle, Method::Rows, Notation::Letters)[0];
    assert_eq!(
        json!(step.messages),
        json!({
            "stage": { "id": "row", "number": 1 },
            "topic": "last-two",
            "sentences": [
                {
                    "id": "slide-now", "side": "left", "tile": 3, "extent": "whole",
                    "slides": [{ "tile": 3, "direction": "left" }, { "tile": 4, "direction": "up" }],
                },
                { "id": "finishes-stage", "stage": { "id": "row", "number": 1 } },
            ],
        })
    );
}

#[test]
fn steps_are_read_back_as_they_were_saved() {
    for (puzzle, method, seed) in classes().step_by(23) {
        stumble(&puzzle, method, seed, |_, _, step| {
            assert_eq!(&serde_json::from_value::<Step>(json!(step)).unwrap(), step);
        });
    }
}
