//! What a class uses: `compare`, traces, the searches that prove nothing, and boards at a depth.

use serde_json::{Value, json};

use crate::{assert_solves, endless, feed, run, text};

/// Seven moves from the goal, with five tiles misplaced.
const SEVEN: &str = "1 2 3/0 6 8/4 7 5";
const HARDEST: &str = "8 6 7/2 5 4/3 0 1";

#[test]
fn each_line_of_a_comparison_is_what_its_flags_give_to_solve() {
    let rows = run(&["compare", HARDEST, "--time-limit", "inf", "--json"]).objects();
    assert_eq!(rows.len(), fifteen_solver::Algorithm::COMPARED.len());
    for row in rows {
        let algorithm = text(&row["algorithm"]);
        let mut args = vec![
            "solve",
            HARDEST,
            "--time-limit",
            "inf",
            "--json",
            "--algorithm",
            algorithm,
        ];
        args.extend(
            row["heuristic"]
                .as_str()
                .iter()
                .flat_map(|&name| ["--heuristic", name]),
        );
        let answer = run(&args).object(0);
        assert_solves(&answer);
        for field in [
            "estimate",
            "length",
            "shortest",
            "nodes",
            "expanded",
            "frontier",
            "branching",
        ] {
            assert!(!row[field].is_null(), "{field}: {row}");
            assert_eq!(row[field], answer[field], "{field}: {row}");
        }
        let proves = !["weighted", "greedy"].contains(&algorithm);
        assert_eq!(row["shortest"], proves, "{row}");
        assert!(!proves || row["length"] == 31, "{row}");
        args.retain(|&arg| arg != "--json");
        assert_eq!(run(&args).out.contains("shortest"), proves, "{row}");
    }
}

#[test]
fn a_batch_gives_the_means_of_its_good_boards() {
    let args = [
        "compare",
        "--searches",
        "bfs,weighted:misplaced:1.5",
        "--json",
    ];
    let alone = [SEVEN, "1 2/0 3"].map(|board| feed(&args, board).objects());
    let batch = feed(
        &[&args[..], &["--batch"]].concat(),
        format!("{SEVEN}\nnonsense\n1 2\n0 3"),
    );
    let lines = batch.objects();
    assert_eq!(
        (batch.status, lines.len(), &lines[0]["line"]),
        (2, 3, &json!(2))
    );
    assert_eq!(lines[2]["weight"], 1.5);
    for (at, means) in lines[1..].iter().enumerate() {
        assert_eq!(means["boards"], 2);
        for field in [
            "estimate",
            "length",
            "nodes",
            "expanded",
            "frontier",
            "branching",
        ] {
            let [first, second] = alone
                .each_ref()
                .map(|rows| rows[at][field].as_f64().unwrap());
            assert!(
                (means[field].as_f64().unwrap() - (first + second) / 2.0).abs() < 1e-9,
                "{field}"
            );
        }
    }
}

#[test]
fn a_search_that_reaches_a_limit_has_its_estimate_but_no_length() {
    let args = [
        "compare",
        "--searches",
        "astar:misplaced",
        "--time-limit",
        "0",
        "--json",
    ];
    let fields = |row: Value| {
        json!(
            [
                "estimate",
                "length",
                "branching",
                "shortest",
                "limit",
                "solved"
            ]
            .map(|field| &row[field])
        )
    };
    assert_eq!(
        fields(feed(&args, SEVEN).object(3)),
        json!([5, null, null, false, "time", 0])
    );
    let batch = feed(
        &[&args[..], &["--batch"]].concat(),
        format!("{SEVEN}\n1 2/3 0"),
    );
    assert_eq!(
        fields(batch.object(0)),
        json!([2.5, null, null, false, "time", 1])
    );
}

#[test]
fn a_trace_lists_the_first_boards_expanded() {
    let traced = |board, flags: &[&str]| {
        let args = [
            "solve",
            board,
            "--heuristic",
            "misplaced",
            "--json",
            "--trace",
        ];
        run(&[&args, flags].concat()).object(0)
    };
    assert_eq!(
        traced(SEVEN, &["2", "--weight", "1.5"])["trace"],
        json!([
            {"board": SEVEN, "g": 0, "h": 5, "f": 7.5},
            {"board": "1 2 3/4 6 8/0 7 5", "g": 1, "h": 4, "f": 7},
        ])
    );
    assert_eq!(
        traced(SEVEN, &["--algorithm", "idastar"])["thresholds"],
        json!([5, 6, 7])
    );
    let usual = traced(HARDEST, &["--time-limit", "inf"]);
    assert_eq!(usual["trace"].as_array().unwrap().len(), 100);
    assert_eq!(usual.get("thresholds"), None);
}

#[test]
fn a_trace_outlives_a_limit() {
    let board = endless();
    let args = [
        "solve",
        &board,
        "--algorithm",
        "bfs",
        "--time-limit",
        "0",
        "--trace",
    ];
    let refusal = run(&[&args[..], &["--json"]].concat()).object(3);
    assert_eq!(refusal["trace"][0]["board"], board);
    assert!(run(&args).out.contains(&board));
}

#[test]
fn a_scramble_at_a_depth_needs_exactly_that_many_moves() {
    for (size, goal, depth) in [("3", "spiral", "22"), ("4", "blank-first", "17")] {
        let args = [
            "scramble",
            "--size",
            size,
            "--goal",
            goal,
            "--depth",
            depth,
            "--count",
            "5",
            "--seed",
            "1",
            "--time-limit",
            "inf",
        ];
        let boards = run(&args).out;
        assert_eq!(run(&args).out, boards);
        let solve = [
            "solve",
            "--batch",
            "--goal",
            goal,
            "--time-limit",
            "inf",
            "--json",
        ];
        let answers = feed(&solve, boards).objects();
        assert_eq!(answers.len(), 5);
        assert!(
            answers
                .iter()
                .all(|answer| answer["length"] == depth.parse::<u64>().unwrap())
        );
    }
}

#[test]
fn scrambles_in_a_range_of_depths_all_differ_and_each_tells_its_own_depth() {
    let args = "scramble --size 3 --depth 3-5 --count 44 --json";
    let dealt = run(&Vec::from_iter(args.split(' '))).objects();
    let boards = Vec::from_iter(dealt.iter().map(|it| it["board"].as_str().unwrap()));
    assert_eq!(std::collections::HashSet::<_>::from_iter(&boards).len(), 44);
    let answers = feed(&["solve", "--batch", "--json"], boards.join("\n")).objects();
    let lengths = answers.iter().map(|answer| &answer["length"]);
    assert!(lengths.eq(dealt.iter().map(|it| &it["depth"])));
}

#[test]
#[cfg(target_os = "linux")]
fn a_search_ends_at_its_memory_limit_or_the_systems_without_aborting() {
    for (kibibytes, is_own_limit) in [(409_600, true), (102_400, false)] {
        let script = format!(
            r#"ulimit -v {kibibytes}; "$0" scramble --size 10 | "$0" solve --algorithm bfs --time-limit inf"#
        );
        let ended = std::process::Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_fifteen")])
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&ended.stderr);
        assert_eq!(ended.status.code(), Some(3), "{message}");
        assert!(message.contains("memory limit"), "{message}");
        assert_eq!(message.contains("256 MiB"), is_own_limit, "{message}");
    }
}
