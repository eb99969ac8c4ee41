//! The board reader, on boards as people write them.

use fifteen_core::{Board, MAX_BOARD_TEXT, ReadError, check, read_board};
use serde_json::Value;

/// What reading gives: the board and then its notes, or the refusal.
fn outcome(text: &str, size: Option<&str>) -> String {
    match read_board(text, size.map(|size| size.parse().unwrap())) {
        Ok(reading) => [vec![reading.board.to_string()], reading.notes]
            .concat()
            .join(" | "),
        Err(refusal) => refusal.to_string(),
    }
}

fn assert_outcomes<'a>(size: Option<&str>, cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let wrong: Vec<String> = cases
        .into_iter()
        .filter(|&(text, expected)| outcome(text, size) != expected)
        .map(|(text, expected)| {
            format!(
                "{text:?}\n  gave {}\n  not  {expected}",
                outcome(text, size)
            )
        })
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_reference_form_gives_its_board_or_its_refusal() {
    let forms = [
        include_str!("fixtures/board_forms.jsonl"),
        include_str!("fixtures/board_forms_missed.jsonl"),
    ];
    for line in forms.into_iter().flat_map(str::lines) {
        let case: Value = serde_json::from_str(line).unwrap();
        let result = read_board(case["text"].as_str().unwrap(), None);
        let message = match result {
            Ok(reading) if case["unsolvable"] == true => {
                let verdict = check(&reading.board, &Board::ordered(reading.board.size())).unwrap();
                assert!(!verdict.solvable, "{line}");
                verdict.summary + &verdict.advice.unwrap_or_default()
            }
            Ok(reading) => {
                assert_eq!(case["board"], reading.board.to_string(), "{line}");
                continue;
            }
            Err(refusal) => {
                let is_due = case["board"].is_null() && case["unsolvable"].is_null();
                assert!(is_due, "{line}: {refusal}");
                refusal.to_string()
            }
        };
        for name in case["message_names"].as_array().into_iter().flatten() {
            assert!(
                message.contains(name.as_str().unwrap()),
                "{line}: {message}"
            );
        }
    }
}

#[test]
fn what_surrounds_the_cells_makes_no_difference() {
    let texts = [
        "1 2 3\r4 0 6\r7 5 8\r",
        "1 2 3\u{2028}4 0 6\u{2028}7 5 8\u{1a}",
        "\"1 2 3\\n4 0 6\\n7 5 8\"",
        "1-2-3-4-0-6-7-5-8",
        "1 2 3, 4 0 6, 7 5 8",
        "1, 2, 3, 4 0, 6, 7, 5, 8.",
        "1\n2\n3\n4\n0\n6\n7\n5\n8\n",
        "1 2 3 | 4 * 6 | 7 5 8",
        "1 2 3\n4 # 6\n7 5 8",
        "1 2 3\n4 b 6\n7 5 8",
        "1 2 3\n4 ⬜ 6\n7 5 8",
        "1 2 3\n4 [] 6\n7 5 8",
        "1,2,3\n4,N/A,6\n7,5,8",
        "1,2,3\n4,n/a,6\n7,5,8",
        "1,2,3\n4,#N/A,6\n7,5,8",
        "<1 2 3 4 <blank> 6 7 5 8>",
        "https://example.org/?board=1,2,3,4,0,6,7,5,8",
        "[1] [2] [3]\n[4]  .   6\n 7   5   8",
        "123/4_6/758",
        "123\n4x6\n758",
        "3x3:123406758",
        "My 3x3 from 2026-12-25\n1 2 3\n4 0 6\n7 5 8\nMoves: 12",
        "Puzzle 3 of 10\n1 2 3\n4 0 6\n7 5 8",
        "Puzzle #3: 1 2 3 4 0 6 7 5 8",
        "Can you tell me how I would solve this one for my course 1 2 3 4 0 6 7 5 8 please?",
        "Row 1: 1 2 3\nRow 2: 4 0 6\nRow 3: 7 5 8",
        "- [1, 2, 3]\n- [4, 0, 6]\n- [7, 5, 8]",
        "> 1 2 3\n> 4 0 6\n> 7 5 8",
        "int b[3][3] = {\n\t{1, 2, 3}, // top\n\t{4, 0, 6},\n\t{7, 5, 8},\n};",
        "let board = vec![vec![1, 2, 3], vec![4, 0, 6], vec![7, 5, 8]];",
        "array([[1., 2., 3.],\n       [4., 0., 6.],\n       [7., 5., 8.]], dtype=float32)",
        "1.0e+00 2.0e+00 3.0e+00\n4.0e+00 0.0e+00 6.0e+00\n7.0e+00 5.0e+00 8.0e+00",
        "{\"date\":\"2026-12-25\",\"board\":\"1 2 3/4 0 6/7 5 8\",\"solvable\":true}",
        "\\begin{matrix}\n1 & 2 & 3 \\\\\n4 & 0 & 6 \\\\\n7 & 5 & 8\n\\end{matrix}",
        "| 1 | 2 | 3 |\n|:-:|:-:|:-:|\n| 4 | **0** | 6 |\n| 7 | 5 | 8 |",
        "left,middle,right,,\n,,,,\n1,2,3,,\n4,0,6,,\n7,5,8,,\n",
        "1) 1 2 3\n2) 4 0 6\n3) 7 5 8",
        "a) 1,2,3\nb) 4,0,6\nc) 7,5,8",
        "1.2.3\n4.x.6\n7.5.8.",
        "1-2-3-4-_-6-7-5-8",
        "Made by 1 2 3 4 0 6 7 5 8",
        "A 3-by-3 board\n1 2 3 4 0 6 7 5 8",
        "please solve 1234b6758 now",
        "25.12.26\n1 2 3\n4 0 6\n7 5 8\nv1.2.3",
        "Saved 2026\n123\n406\n758",
        "Saved 2026-12-25\n123\n406\n758",
        "١ ٢ ٣\n٤ ٠ ٦\n٧ ٥ ٨",
    ];
    assert_outcomes(None, texts.map(|text| (text, "1 2 3/4 0 6/7 5 8")));
}

#[test]
fn a_hash_is_the_blank_only_where_a_comment_would_leave_a_hole() {
    assert_outcomes(
        None,
        [
            ("1 2 3\n4 5 6\n# 7 8", "1 2 3/4 5 6/0 7 8"),
            ("# 1 2\n3 4 5", "0 1 2/3 4 5"),
            ("1 2\n3 0\n# 4 5", "1 2/3 0"),
        ],
    );
}

#[test]
fn a_dash_before_a_list_is_the_blank_unless_there_is_another() {
    let texts = ["- 1 2 3 4 5 6 7 8", "- 0 1 2 3 4 5 6 7 8"];
    for size in [None, Some("3")] {
        assert_outcomes(size, texts.map(|text| (text, "0 1 2/3 4 5/6 7 8")));
    }
}

#[test]
fn part_of_a_larger_board_is_no_small_board() {
    let texts = [
        "13 1 2 4",
        "10 2 3",
        "7 1 2 3 4",
        "13 1 2 4\n5 6 7 8",
        "7 8\n1 2 3\n4 0 5",
        "Level 1230",
    ];
    for text in texts {
        assert!(read_board(text, None).is_err(), "{}", outcome(text, None));
    }
}

#[test]
fn two_signs_for_the_blank_are_both_named() {
    for (text, signs) in [
        ("1 _ 3/4 x 5", r#""_" and "x""#),
        ("1 * 3/4 0 5", r#""*" and "0""#),
        ("0 1 2\n3 4 5\n6 7 _", r#""0" and "_""#),
        ("0 1 2 3 4 5 6 7 -", r#""0" and "-""#),
        ("1 2 None 3 4 5 6 7 8 0", r#""None" and "0""#),
        ("1,,2,0", r#"a gap and "0""#),
        ("0,1,2\n3,4,", r#""0" and a gap"#),
        ("0 1 2\n3   4", r#""0" and a gap"#),
    ] {
        let said = outcome(text, None);
        assert!(
            said.starts_with(&format!("both {signs} were")),
            "{text}: {said}"
        );
    }
    assert_outcomes(
        None,
        [("1 2 3\n4 0\n6 7 8", "row 2 has 2 cells, but row 1 has 3")],
    );
}

#[test]
fn several_boards_are_told_whatever_their_sizes_and_margins() {
    let several = [
        "1 2/0 3\n1 2 3/4 0 5",
        "1 1 2 3 4 0 6 7 5 8\n2 1 2 3 4 5 6 7 0 8",
        "Puzzle 1\n1 2 3\n4 0 5\n\nPuzzle 2\n1 2\n0 3",
        "123406758\n123456708",
    ];
    assert_outcomes(
        None,
        several.map(|text| (text, "the text holds more than one board")),
    );
    let lists = [
        "2\n1 2 0 3\n1 2 3 0",
        "2\n2\n1 2\n0 3\n3\n1 2 3\n4 0 6\n7 5 8",
    ];
    assert_outcomes(
        None,
        lists.map(|text| (text, "the text is a list of several boards")),
    );
}

#[test]
fn a_pretty_printed_list_keeps_its_rows() {
    let rows = [[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 0]];
    let text = serde_json::to_string_pretty(&serde_json::json!({ "board": rows })).unwrap();
    assert_eq!(
        outcome(&text, None),
        "1 2 3 4 5 6 7 8/9 10 11 12 13 14 15 0"
    );
}

#[test]
fn letters_are_tiles_past_nine() {
    let texts = ["1 2 3 4\n5 6 x 8\n9 A 7 B\nD E F C", "0x123456089a7bdefc"];
    assert_outcomes(
        None,
        texts.map(|text| (text, "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12")),
    );
}

#[test]
fn whatever_is_dropped_or_inferred_is_noted() {
    assert_outcomes(
        None,
        [
            (
                "37 1 2 3 0",
                "1 2/3 0 | Dropped the leading 37, which is not part of the board.",
            ),
            (
                "2\n1 2\n3 0",
                "1 2/3 0 | Dropped the leading 2, which is not part of the board.",
            ),
            (
                "1. 1 2/3 0",
                "1 2/3 0 | Dropped the leading 1., which is not part of the board.",
            ),
            (
                "3 2\n1 2\n3 4\n0 5",
                "1 2/3 4/0 5 | Read the leading 3 and 2 as the size, not as tiles.",
            ),
            (
                "2 x 2\n1 2 3 0",
                "1 2/3 0 | Read the leading 2 and 2 as the size, not as tiles.",
            ),
            ("1 2/4 3", "1 2/0 3 | Read 4 as the blank."),
            (
                "A B\n1 2\n3 0",
                "1 2/3 0 | Dropped the first row as headings.",
            ),
            (
                "A 1 2\nB 3 _",
                "1 2/3 0 | Dropped the first column as headings.",
            ),
            (
                ",0,1\n0,1,2\n1,3,0",
                "1 2/3 0 | Dropped the first row and the first column as headings.",
            ),
            (
                "Saved 25/12/2026\n1 2\n3 0",
                "1 2/3 0 | Dropped the lines that have words on them.",
            ),
            (
                "1,,2,3",
                "1 0/2 3 | Read the gap at place 2 in the list as the blank.",
            ),
            (
                ",1\n2,3",
                "0 1/2 3 | Read the gap in row 1, column 1 as the blank.",
            ),
            (
                "[[1, 2], [3, '']]",
                "1 2/3 0 | Read the gap in row 2, column 2 as the blank.",
            ),
            (
                "1\t2\n3",
                "1 2/3 0 | Read the gap in row 2, column 2 as the blank.",
            ),
            (
                "123\n4 5",
                "1 2 3/4 0 5 | Read the gap in row 2, column 2 as the blank.",
            ),
            (
                "┌─┬─┐\n│1│2│\n├─┼─┤\n│ │3│\n└─┴─┘",
                "1 2/0 3 | Read the gap in row 2, column 1 as the blank.",
            ),
            (
                "[ 1][ 2]\n[  ][ 3]",
                "1 2/0 3 | Read the gap in row 2, column 1 as the blank.",
            ),
        ],
    );
}

#[test]
fn a_refusal_names_the_tile_and_the_row() {
    assert_outcomes(
        None,
        [
            (
                "1 2 3/4 4 0",
                "tile 4 is there a second time in row 2, and tile 5 is missing",
            ),
            (
                "3\n1 2 3\n4 0 6\n7 0 8",
                "the blank is there a second time in row 3, and tile 5 is missing",
            ),
            (
                "123406755",
                "tile 5 is there a second time, and tile 8 is missing",
            ),
            (
                "37 1 2 2 0",
                "tile 2 is there a second time, and tile 3 is missing",
            ),
            ("1 2 3 4 5 5 6 7 8 0", "tile 5 is there a second time"),
            (
                "3 -1\n1 2 3\n4 0 6\n7 7 8",
                "tile 7 is there a second time in row 3, and tile 5 is missing",
            ),
            (
                "1.2.3\n4.0.6\n7.7.8",
                "tile 7 is there a second time in row 3, and tile 5 is missing",
            ),
            ("1 2 3 4 6 7 8 0", "tile 5 is missing"),
            (
                "1 2 3/4 500 0",
                "\"500\" in row 2 is not a tile: a 3x2 board has tiles 1 to 5",
            ),
            (
                "1 2 3/4 five 0",
                "\"five\" in row 2 is not a tile: a 3x2 board has tiles 1 to 5",
            ),
            (
                "1 2 3/4 0 5.5",
                "\"5.5\" in row 2 is not a tile: a 3x2 board has tiles 1 to 5",
            ),
            (
                "1 2 -3/4 0 5",
                "\"-3\" in row 1 is not a tile: a 3x2 board has tiles 1 to 5",
            ),
            (
                "1 2 3\n4 0 5\n6 7 z",
                "\"z\" in row 3 is not a tile: a 3x3 board has tiles 1 to 8",
            ),
            ("1 2 3/4 0/6 7 8", "row 2 has 2 cells, but row 1 has 3"),
            ("1 2 3/4 5 6/7 8 0 9", "row 3 has 4 cells, but row 1 has 3"),
            (
                "1 2 3 4 5 6 0",
                "the list has 7 cells, which do not make a board with sides from 2 to 10",
            ),
        ],
    );
}

#[test]
fn text_that_could_be_two_boards_is_refused() {
    let needs_size = "a list of 10 cells does not make a square board: \
                      split it into rows with / or line breaks, or give its size";
    assert_outcomes(
        None,
        [
            // A 2×5 board, or a 3×3 board numbered 9.
            ("9 1 2 3 4 5 6 7 8 0", needs_size),
            (
                "1 2 3/4 5/6 7 8",
                "the blank is missing in row 2: write 0 where it belongs",
            ),
            (
                "1,2,3\n4,5\n6,7,8",
                "the blank is missing in row 2: write 0 where it belongs",
            ),
            (
                "1 2 3 4 5 6 7 8",
                "the blank is missing: write 0 where it belongs",
            ),
            ("1 2/0 3\n1 2/3 0", "the text holds more than one board"),
            (
                "start = [1, 2, 0, 3], goal = [1, 2, 3, 0]",
                "the text holds more than one board",
            ),
            (
                "Start: 1 2 0 3\n1 2 3 0",
                "the text holds more than one board",
            ),
        ],
    );
}

#[test]
fn a_size_shapes_a_list_and_never_overrules_rows() {
    assert_outcomes(
        Some("3x2"),
        [
            ("1 2 3 4 0 5", "1 2 3/4 0 5"),
            (
                "1 2\n3 4 0\n5",
                "1 2 3/4 0 5 | The lines differ in length, so they were read as one list.",
            ),
            ("1 2 3 4\n0 5", "row 2 has 2 cells, but row 1 has 4"),
            ("123405", "1 2 3/4 0 5"),
            ("1 2 3/4 0 5", "1 2 3/4 0 5"),
            (
                "6 1 2 3 4 0 5",
                "1 2 3/4 0 5 | Dropped the leading 6, which is not part of the board.",
            ),
            (
                "1 2/3 4/0 5",
                "the size given is 3x2, but the board is 2 wide and 3 high",
            ),
            ("1 2 3 0", "the list has 4 cells, but a 3x2 board has 6"),
        ],
    );
}

#[test]
fn text_over_the_limit_is_refused() {
    let padded = |length: usize| "1 2/3 0".to_owned() + &" ".repeat(length - 7);
    assert!(read_board(&padded(MAX_BOARD_TEXT), None).is_ok());
    assert_eq!(
        read_board(&padded(MAX_BOARD_TEXT + 1), None),
        Err(ReadError::TooLong)
    );
}

const EIGHT: &str = "1 2 3/4 0 6/7 5 8";

/// Holds each text to a refusal with these words in it.
fn assert_refused<'a>(texts: impl IntoIterator<Item = &'a str>, words: &str) {
    for text in texts {
        let said = outcome(text, None);
        assert!(
            read_board(text, None).is_err() && said.contains(words),
            "{text:?}: {said}"
        );
    }
}

#[test]
fn remarks_full_stops_and_any_sign_among_packed_tiles_make_no_difference() {
    let texts = [
        "start([1,2,3,4,e,6,7,5,8]). % an easy one",
        "\"1 2 3 4 x 6 7 5 8\".",
        "board <- c(1,2,3,4,NA,6,7,5,8)",
        "start -> 1 2 3 4 x 6 7 5 8",
        "1 2 3 --> row 1\n4 x 6 <- blank\n7 5 8 ← the last",
        "1 2 3 - the top row\n4 x 6 /* middle */\n7 5 8 (a remark)",
        "1 2 3\n4 - 6 -- with a gap\n7 5 8",
        "#TODO! check it\n1 2 3\n4 0 6\n7 5 8",
        "1234G6758",
        "1234#6758",
        "123\n4□6\n758",
        "Saved 2026-10-11\n1 2 3\n4 0 6\n7 5 8",
        "p01\n123\n406\n758",
        "goal: rows\n1 2 3\n4 0 6\n7 5 8",
        "goal: 123456780\n1 2 3\n4 0 6\n7 5 8",
    ];
    assert_outcomes(None, texts.map(|text| (text, EIGHT)));
    assert_refused(["v123"], "no board");
}

#[test]
fn a_number_at_either_end_is_dropped_only_where_one_board_is_left() {
    let after = |text| format!("{EIGHT} | Dropped {text} after the board.");
    let before =
        |text| format!("{EIGHT} | Dropped the leading {text}, which is not part of the board.");
    for (text, expected) in [
        ("1 2 3 4 0 6 7 5 8 2", after("2")),
        ("1 2 3 4 0 6 7 5 8\t1", after("1")),
        ("1 2 3/4 0 6/7 5 8 12", after("12")),
        ("1 2 3\n4 0 6\n7 5 8\n9", after("9")),
        ("[[[1, 2, 3], [4, 0, 6], [7, 5, 8]], 1, 1]", after("1 1")),
        ("8\t1 2 3 4 0 6 7 5 8", before("8")),
        ("8\n1 2 3 4 0 6 7 5 8", before("8")),
        ("8. 1 2 3 4 0 6 7 5 8", before("8.")),
        (
            "7 1 2 3 4 0 6 7 5 8 22",
            before("7") + " | Dropped 22 after the board.",
        ),
    ] {
        assert_eq!(outcome(text, None), expected, "{text}");
    }
    assert_refused(
        ["1 2 3 4 0 6 7 5 8 1"],
        "the 1 at the start or the 1 at the end",
    );
    assert_refused(
        ["0 1 2 3 4 5 6 7 8 0"],
        "the 0 at the start or the 0 at the end",
    );
    let slips = [
        "8 1 2 3 4 0 6 7 5 8 1",
        "7,1,2,3,4,5,6,7,8",
        "1,2,3,4,5,6,7,8,8",
        "1 2 3\n4 5 6\n7 8 8",
    ];
    assert_refused(slips, "a second time");
    for text in ["2\n1 2 3 4 0 6 7 5 8 1", "1 2 3 4 0 6 7 5 8 1\n2"] {
        assert!(read_board(text, None).is_err(), "{text}");
    }
    assert_refused(["1231406758", "1234067583"], "a second time");
    assert_refused(["1 2 3\n4 0 5\n7", "1 2 3\n4 5 6\n7"], "row 3 has 1 cell");
}

#[test]
fn a_header_is_dropped_only_if_each_number_is_accounted_for() {
    let under = |header: &str| format!("{header}\n1 2 3\n4 0 6\n7 5 8");
    for header in ["8\n-1", "8\n8", "1\n3", "3 3\n1", "3 3\n1 1", "2 2"] {
        let note = format!(
            "Dropped {} above the board as a header.",
            header.replace('\n', " ")
        );
        assert_eq!(outcome(&under(header), None), format!("{EIGHT} | {note}"));
    }
    let unaccounted = [
        "8\n4",
        "8\n0",
        "8\n3",
        "8 1",
        "3\n7",
        "2\n3",
        "5 5",
        "0 1",
        "goal: spiral",
        "Goal state: blank first",
        "goal: 012345678",
        "goal\n_12345678",
    ]
    .map(under);
    assert_refused(unaccounted.iter().map(String::as_str), "may name a goal");
}

#[test]
fn a_header_may_name_the_goal_that_is_given() {
    let spiral: Board = "1 2 3/8 0 4/7 6 5".parse().unwrap();
    for (header, is_read) in [
        ("8\n4", true),
        ("Goal: spiral", true),
        ("goal: 123804765", true),
        ("8\n0", false),
        ("goal snake", false),
    ] {
        let text = format!("{header}\n{EIGHT}");
        let reading = fifteen_core::read_board_or_scramble(&text, None, Some(&spiral));
        assert_eq!(reading.is_ok(), is_read, "{header}");
    }
}

#[test]
fn boards_side_by_side_are_no_repeated_tile() {
    let texts = [
        "1 2 3 -> 1 2 3\n4 0 6 -> 4 5 6\n7 5 8 -> 7 8 0",
        "1 2 3 | 1 2 3 | 1 2 3\n4 0 6 | 4 5 6 | 4 5 6\n7 5 8 | 7 0 8 | 7 8 0",
        "1,2,3,,1,2,3\n4,,6,,4,5,6\n7,5,8,,7,8,",
        "123 123\n406 456\n758 780",
        "1 2 3 4 0 6 7 5 8 1 2 3 4 5 6 7 8 0",
    ];
    assert_refused(texts, "side by side");
    assert_refused(["1 2 3/1 2 3"], "a second time");
}

#[test]
fn a_row_with_a_bad_cell_is_never_dropped_to_leave_a_smaller_board() {
    for cell in [
        "#REF!", "#DIV/0!", "#NAME?", "#¡REF!", "###", "Err:502", "oops", "#6", "#",
    ] {
        assert_refused([format!("{cell},7,8\n1,2,3\n4,0,5").as_str()], cell);
    }
    assert_refused(
        ["1,2,3\n4,0,5\n6,7,#REF!", "#REF! #REF! #REF!\n1 2 3\n4 0 5"],
        "spreadsheet",
    );
    assert_refused(
        ["6z8\n123\n405", "6 7 8 is the top row\n1 2 3\n4 0 5"],
        "not a tile",
    );
    let last_rows = ["13x14 15 12", "13 14 15 12.01", "13.14.15.102", "#efc"];
    let texts = last_rows.map(|row| format!("1 2 3 4\n5 6 0 8\n9 10 7 11\n{row}"));
    assert_refused(texts.iter().map(String::as_str), "a 4x4 board");
    assert!(read_board("Level\n1 2 3 4\n5 6 0 8\n9 10 7 11", None).is_ok());
    assert_refused(["oops 10 11\n1 2 3\n4 0 6\n7 5 8"], "oops");
    assert_refused([",2,3\n4,0,6\n7,5,8"], "a gap");
}
