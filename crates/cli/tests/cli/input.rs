//! Where a board and its goal come from, and how they are refused.

use std::io::Write;

use crate::{EASY, Run, SWAPPED, command, feed, run, text};

#[test]
fn a_board_comes_from_an_argument_a_file_or_standard_input() {
    let rows = EASY.replace('/', "\r\n");
    let mut file = tempfile::NamedTempFile::new().unwrap();
    let utf16: Vec<u8> = format!("\u{FEFF}{rows}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    file.write_all(&utf16).unwrap();
    let unquoted = EASY.replace(" 0", " -1");
    let unquoted: Vec<&str> = unquoted.split([' ', '/']).collect();
    for checked in [
        run(&["check", "--json", EASY]),
        run(&[&["check", "--json"], &unquoted[..]].concat()),
        run(&["check", "--json", "--file", file.path().to_str().unwrap()]),
        feed(&["check", "--json"], rows.clone()),
        feed(&["check", "--json", "-"], rows),
    ] {
        assert_eq!(checked.object(0)["board"], EASY);
    }
}

#[test]
fn a_size_shapes_a_flat_board_and_the_board_shapes_a_flat_goal() {
    let checked = run(&[
        "check",
        "1 2 3 4 0 5",
        "--size",
        "2x3",
        "--goal",
        "1 2 3 4 5 0",
        "--json",
    ])
    .object(0);
    assert_eq!(
        (text(&checked["board"]), text(&checked["goal"])),
        ("1 2/3 4/0 5", "1 2/3 4/5 0")
    );
}

#[test]
fn a_dropped_number_is_told_apart_from_the_answer() {
    assert!(run(&["solve", "37 1 2 0 3"]).err.contains("leading 37"));
    let answer = run(&["solve", "37 1 2 0 3", "--json"]).object(0);
    assert!(text(&answer["notes"][0]).contains("leading 37"));
}

#[test]
fn a_refusal_names_its_cause_and_has_its_status() {
    let cases: [(&[&str], i32, &str); 27] = [
        (&["compare", "--batch"], 2, "no board"),
        (&["check", "DU2"], 2, "move 3"),
        (
            &["check", "2\n1 2 3\n4 0 5\n6 7 8\n1 2 3\n4 5 0\n6 7 8"],
            2,
            "--batch",
        ),
        (&["compare", SWAPPED], 1, "tiles 14 and 15"),
        (
            &["compare", EASY, "--searches", "bfs,astar:euclid"],
            2,
            "manhattan",
        ),
        (&["compare", EASY, "--searches", "auto"], 2, "idastar"),
        (&["solve", EASY, "--weight", "nan"], 2, "from 1 to 1000"),
        (
            &["solve", EASY, "--algorithm", "auto", "--trace"],
            2,
            "no trace",
        ),
        (
            &["scramble", "--size", "2", "--depth", "7"],
            2,
            "more than 6 moves",
        ),
        (&["scramble", "--size", "2", "--depth", "7-9"], 2, "7 to 9"),
        (&["scramble", "--depth", "14-10"], 2, "10-14"),
        (&["scramble", "--depth", "-3"], 2, "a range"),
        (
            &[
                "scramble",
                "--size",
                "9",
                "--depth",
                "900",
                "--time-limit",
                "0.05",
            ],
            3,
            "time limit",
        ),
        (&["solve", SWAPPED], 1, "tiles 14 and 15"),
        (&["teach", SWAPPED], 1, "--goal blank-first"),
        (&["check"], 2, "no board"),
        (&["check", "1 2 3 4 0 5"], 2, "--size"),
        (&["check", "1 2/3 0\n1 2/0 3"], 2, "--batch"),
        (&["check", "Cargo.toml"], 2, "--file"),
        (
            &["check", "--file", "absent.txt"],
            2,
            "cannot read absent.txt",
        ),
        (&["check", "--batch", "--file", "src"], 2, "cannot read src"),
        (&["check", EASY, "--goal", "spirl"], 2, "spiral"),
        (
            &["check", EASY, "--goal", "1 2/3 0"],
            2,
            "the board is 4x4, but the goal is 2x2",
        ),
        (
            &["scramble", "--size", "3x4", "--goal", "magic"],
            2,
            "no magic goal at 3x4",
        ),
        (&["scramble", "--size", "11"], 2, "from 2 to 10"),
        (&["solve", EASY, "--time-limit", "-1"], 2, "seconds"),
        (&["solve", EASY, "--threads", "0"], 2, "--threads"),
    ];
    for (args, status, cause) in cases {
        let plain = run(args);
        assert_eq!((plain.status, plain.out.as_str()), (status, ""), "{args:?}");
        assert!(plain.err.contains(cause), "{args:?}: {}", plain.err);
        let refusal = run(&[args, &["--json"]].concat()).object(status);
        assert!(
            text(&refusal["error"]).contains(cause),
            "{args:?}: {refusal}"
        );
    }
}

#[test]
fn endless_input_is_refused_without_waiting_for_its_end() {
    let mut child = command(&["check"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(&[b'1'; 4096]).is_ok() {}
    let refused = Run::of(child);
    assert_eq!(refused.status, 2);
    assert!(refused.err.contains("64 KiB"), "{}", refused.err);
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_not_called_done() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let failed = Run::of(command(&["daily"]).stdout(full).spawn().unwrap());
    assert_eq!(failed.status, 2);
    assert!(failed.err.contains("cannot write"), "{}", failed.err);
}

#[test]
fn move_letters_are_played_from_the_goal_at_the_size() {
    let cases: [(&[&str], &str); 5] = [
        (&["DRD"], EASY),
        (&["d", "r2", "--size", "3"], "1 2 3/0 4 5/7 8 6"),
        (
            &["UL", "--size", "3x2", "--goal", "blank-first"],
            "3 1 2/4 0 5",
        ),
        (&["U", "--goal", "1 2 3/8 0 4/7 6 5"], "1 2 3/8 6 4/7 0 5"),
        (
            &["U", "--size", "3", "--goal", "snail"],
            "1 2 3/8 6 4/7 0 5",
        ),
    ];
    for (args, board) in cases {
        let checked = run(&[&["check", "--json"], args].concat()).object(0);
        assert_eq!(checked["board"], board, "{args:?}");
        assert!(checked["notes"].is_array(), "{args:?}");
    }
}

#[test]
fn a_board_or_a_goal_may_start_with_a_dash_for_its_blank() {
    for written in [
        "- 1 2 3 4 5 6 7 8",
        "-,1,2/3,4,5/6,7,8",
        "-1 1 2\n3 4 5\n6 7 8",
        "-12345678",
    ] {
        let joined = format!("--goal={written}");
        for goal in [&["--goal", written][..], &[&joined]] {
            let checked = run(&[&["check", written], goal, &["--json"]].concat()).object(0);
            assert_eq!(checked["board"], "0 1 2/3 4 5/6 7 8", "{written}");
            assert_eq!(checked["goal"], checked["board"], "{written}");
        }
        let drawn = run(&["scramble", "--goal", written, "--depth", "0"]);
        assert_eq!(drawn.out, "0 1 2/3 4 5/6 7 8\n");
    }
}

#[test]
fn every_reference_input_gives_its_fields_or_its_refusal() {
    for line in include_str!("../../../core/tests/fixtures/inputs_missed.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let args = case["args"].as_array().unwrap().iter().map(text);
        let ran = feed(&Vec::from_iter(args.chain(["--json"])), text(&case["text"]));
        let first = &ran.objects()[0];
        if let Some(fields) = case["expect"].as_object() {
            assert_eq!(ran.status, 0, "{line}: {}", ran.out);
            for (field, value) in fields {
                assert_eq!(&first[field], value, "{line}");
            }
        } else {
            assert_eq!(ran.status, 2, "{line}: {}", ran.out);
            for words in case["error_names"].as_array().unwrap() {
                assert!(
                    text(&first["error"]).contains(text(words)),
                    "{line}: {first}"
                );
            }
        }
    }
}

#[test]
fn a_header_that_names_the_goal_is_read_with_that_goal() {
    let board = "8\n4\n1 2 3\n4 0 5\n6 7 8";
    for batch in [&[][..], &["--batch"]] {
        let with = |goal| {
            feed(
                &[&["check", "--json", "--goal", goal], batch].concat(),
                board,
            )
        };
        assert_eq!(with("blank-centre").object(0)["board"], "1 2 3/4 0 5/6 7 8");
        assert_eq!(with("blank-first").status, 2);
    }
}

#[test]
fn a_comment_that_names_another_goal_is_not_dropped() {
    let board = "1 4 2 3 0 5 6 7 8";
    for text in [
        format!("# goal: 0 1 2 3 4 5 6 7 8\n{board}"),
        format!("// Goal: blank-first\n{board}"),
        format!("{board} # goal 012345678"),
    ] {
        for batch in [&[][..], &["--batch"]] {
            let refused = feed(&[&["solve"], batch].concat(), text.clone());
            let said = refused.out + &refused.err;
            assert!(
                refused.status == 2 && said.contains("may name a goal"),
                "{text}: {said}"
            );
            let solved = feed(
                &[&["solve", "--json", "--goal", "blank-first"], batch].concat(),
                text.clone(),
            );
            assert_eq!(solved.object(0)["length"], 2);
        }
    }
    let usual = feed(
        &["check"],
        format!("# the goal is 1 2 3 4 5 6 7 8 0\n{board}"),
    );
    assert_eq!(usual.status, 0);
}
