//! `solve`.

use serde_json::json;

use crate::{EASY, assert_solves, endless, run, text};

#[test]
fn moves_name_the_tiles_way_unless_told_otherwise() {
    let answer = run(&["solve", EASY, "--json"]).object(0);
    assert_eq!(
        json!([
            answer["moves"],
            answer["tiles"],
            answer["length"],
            answer["shortest"]
        ]),
        json!(["ULU", [7, 11, 12], 3, true])
    );
    let answer = run(&["solve", EASY, "--json", "--moves", "blank"]).object(0);
    assert_eq!(
        json!([answer["moves"], answer["tiles"]]),
        json!(["DRD", [7, 11, 12]])
    );
}

#[test]
fn a_solved_board_needs_no_moves() {
    let answer = run(&["solve", "1 2/3 0", "--json"]).object(0);
    assert_eq!(
        json!([answer["moves"], answer["length"], answer["shortest"]]),
        json!(["", 0, true])
    );
}

#[test]
fn steps_are_every_board_on_the_way() {
    let boards = ["1 2/0 3", "1 2/3 0"];
    assert_eq!(
        run(&["solve", boards[0], "--steps", "--json"]).object(0)["boards"],
        json!(boards)
    );
    let printed = run(&["solve", boards[0], "--steps"]).out;
    assert!(
        printed.ends_with("   0  start          1 2/0 3\n   1  tile 3 left    1 2/3 0\n"),
        "{printed}"
    );
}

#[test]
fn every_search_is_shortest_and_a_better_heuristic_makes_fewer_nodes() {
    let nodes = |flags: &[&str]| {
        let args = [
            "solve",
            "5 6 7/4 0 8/3 2 1",
            "--goal",
            "spiral",
            "--time-limit",
            "inf",
            "--json",
        ];
        let answer = run(&[&args, flags].concat()).object(0);
        assert_solves(&answer);
        assert_eq!(
            json!([answer["length"], answer["shortest"]]),
            json!([30, true]),
            "{flags:?}"
        );
        answer["nodes"].as_u64().unwrap()
    };
    let blind = nodes(&["--algorithm", "bfs"]);
    let guided = ["misplaced", "manhattan", "linear-conflict", "patterns"]
        .map(|heuristic| nodes(&["--algorithm", "astar", "--heuristic", heuristic]));
    assert!(
        blind > guided[0] && guided[0] > guided[1],
        "{blind} {guided:?}"
    );
    assert!(
        guided[2..].iter().all(|&nodes| nodes < guided[1]),
        "{guided:?}"
    );
    assert_ne!(
        nodes(&["--algorithm", "idastar", "--heuristic", "manhattan"]),
        guided[1]
    );
}

#[test]
fn at_the_time_limit_auto_answers_without_claiming_the_shortest() {
    for limit in ["0", "0.05"] {
        let answer = run(&["solve", &endless(), "--time-limit", limit, "--json"]).object(0);
        assert_solves(&answer);
        assert_eq!(answer["shortest"], false);
    }
    assert!(
        !run(&["solve", &endless(), "--time-limit", "0"])
            .out
            .contains("shortest")
    );
}

#[test]
fn at_the_time_limit_the_other_searches_say_so() {
    for algorithm in ["bfs", "astar", "idastar"] {
        let refusal = run(&[
            "solve",
            &endless(),
            "--algorithm",
            algorithm,
            "--time-limit",
            "0.05",
            "--json",
        ])
        .object(3);
        assert!(
            text(&refusal["error"]).contains("time limit of 0.05 s"),
            "{refusal}"
        );
    }
}

#[test]
fn a_heuristic_that_goes_unused_is_pointed_out() {
    assert!(
        run(&["solve", EASY, "--heuristic", "manhattan"])
            .err
            .contains("no effect")
    );
}

#[test]
fn an_answer_that_is_not_proved_gives_both_bounds() {
    let args = ["solve", &endless(), "--time-limit", "0"];
    let answer = run(&[&args[..], &["--json", "--first-moves"]].concat()).object(0);
    let [fewest, most] = ["lower_bound", "length"].map(|field| answer[field].as_u64().unwrap());
    assert!(
        100 < fewest && fewest < most && answer["first_moves"].is_null(),
        "{answer}"
    );
    assert!(
        run(&args)
            .out
            .contains(&format!("between {fewest} and {most}\n"))
    );
}

#[test]
fn pushes_are_counted_and_can_be_what_is_made_fewest() {
    let figures = |metric| {
        let answer = run(&["solve", "8 6 7/2 5 4/3 0 1", "--metric", metric, "--json"]).object(0);
        assert_solves(&answer);
        assert_eq!(answer["shortest"], true);
        ["length", "pushes", "lower_bound"].map(|field| answer[field].as_u64().unwrap())
    };
    let ([tiles, pushes, bound], [more_tiles, fewest, push_bound]) =
        (figures("tile"), figures("push"));
    assert_eq!([tiles, bound, push_bound], [31, 31, fewest]);
    assert!(fewest <= pushes && fewest < 25 && more_tiles >= 31);
    let printed = run(&["solve", "1 2 3/4 5 6/0 7 8", "--metric", "push"]).out;
    assert!(
        printed.contains("1 push (2 moves of one tile), shortest"),
        "{printed}"
    );
    let refused = run(&["solve", EASY, "--metric", "push", "--algorithm", "bfs"]);
    assert!(refused.status == 2 && refused.err.contains("only auto counts pushes"));
}

#[test]
fn first_moves_are_lettered_as_the_solution_is() {
    for (board, whose, letters) in [
        ("0 3/2 1", "tile", json!(["U", "L"])),
        ("0 3/2 1", "blank", json!(["D", "R"])),
        (EASY, "tile", json!(["U"])),
        ("1 2/3 0", "tile", json!([])),
    ] {
        let answer = run(&["solve", board, "--first-moves", "--moves", whose, "--json"]).object(0);
        assert_eq!(answer["first_moves"], letters);
    }
}

#[test]
fn the_memory_needs_its_unit_and_holds_the_other_searches_too() {
    for size in ["256", "1MB", "-1GB", "lots"] {
        let refused = run(&["solve", EASY, "--memory", size]);
        assert!(
            refused.status == 2 && refused.err.contains("such as 256MB"),
            "{size}"
        );
    }
    let flags = [
        "--algorithm",
        "bfs",
        "--time-limit",
        "inf",
        "--memory",
        "20MiB",
    ];
    let ended = run(&[&["solve", &endless()], &flags[..]].concat());
    assert!(
        ended.status == 3 && ended.err.contains("20 MiB"),
        "{}",
        ended.err
    );
}

#[test]
#[cfg(target_os = "linux")]
fn auto_answers_in_whatever_memory_the_system_has() {
    for (size, metric) in [(5, "tile"), (7, "tile"), (4, "push")] {
        let script = format!(
            r#"ulimit -v 61440; "$0" scramble --size {size} --seed 1 | "$0" solve --metric {metric} --time-limit 4 --json"#
        );
        let mut shell = std::process::Command::new("sh");
        let ended = shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_fifteen")])
            .output()
            .unwrap();
        assert!(
            ended.status.success(),
            "{}",
            String::from_utf8_lossy(&ended.stderr)
        );
        assert_solves(&serde_json::from_slice(&ended.stdout).unwrap());
    }
}
