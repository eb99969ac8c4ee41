//! `fifteen verify`.

use std::time::{Duration, Instant};

use fifteen_core::{Board, Direction, Moves};
use serde_json::{Value, json};

use crate::{EASY, Run, SWAPPED, endless, feed, run, text};

fn marks(ran: &Run) -> Value {
    let fields =
        |mark: &Value| ["line", "solves", "length", "best", "shortest"].map(|it| mark[it].clone());
    ran.objects()
        .iter()
        .map(|mark| json!(fields(mark)))
        .collect()
}

#[test]
fn each_line_is_marked_and_a_wrong_one_makes_the_status_1() {
    let lines = format!(
        "board\tanswer\n{EASY}\t7 11 12\n\n# late\nAnn\t{EASY}\tLRULU\n{EASY}\tUUU\n{EASY}\t\n{SWAPPED}\tU\n1 2/3 0\t\n"
    );
    let ran = feed(&["verify", "--json"], lines.clone());
    assert_eq!(ran.status, 1);
    assert_eq!(
        marks(&ran),
        json!([
            [2, true, 3, 3, true],
            [5, true, 5, 3, false],
            [6, false, 3, 3, false],
            [7, false, 0, 3, false],
            [8, false, null, null, false],
            [9, true, 0, 0, true]
        ])
    );
    assert!(
        ran.objects()
            .iter()
            .all(|it| it["error"].is_null() == it["solves"])
    );
    let told = feed(&["verify"], lines);
    assert_eq!(
        Vec::from_iter(told.out.lines().take(3)),
        [
            "line 2: solves in 3 moves, shortest",
            "line 5: solves in 5 moves, and the shortest is 3",
            "line 6: wrong: move 3 cannot be made: no tile can slide up"
        ]
    );
    assert_eq!(told.err, "fifteen: line 1: Skipped it as a heading.\n");
}

#[test]
fn later_columns_are_no_moves_unless_each_move_has_one() {
    for cells in [
        "ULU\t3",
        "7 11 12\tAnn\t2026",
        "7\t11\t12",
        "up\tleft\tup\t\t",
    ] {
        let mark = feed(&["verify", "--json"], format!("{EASY}\t{cells}")).object(0);
        assert_eq!(mark["length"], 3, "{cells}");
    }
}

#[test]
fn the_mover_and_the_goal_are_those_given() {
    let line = "1 0 2 3 4 5 6 7 8\tleft";
    let with = |mover| {
        run(&[
            "verify",
            line,
            "--json",
            "--goal",
            "blank-first",
            "--moves",
            mover,
        ])
    };
    assert_eq!(with("blank").object(0)["shortest"], true);
    assert!(
        text(&with("tile").object(1)["error"]).ends_with("with --moves blank it solves the board")
    );
}

#[test]
fn a_line_that_cannot_be_read_is_told_why_and_the_rest_are_marked() {
    let faults = [
        ("1 2 2/4 0 5\tL", "tile 2"),
        ("#REF!\tL", "#REF!"),
        ("nonsense", "a tab"),
        ("1 2 3/4 5 6/7 0\t8", "row 3 has 2 cells"),
        ("L\t1 2 3/4 0 5", "in that order"),
        ("1 2 3/4 0 5\t1 2 3/4 5 0\tL", "--goal"),
    ];
    let lines = format!("{}\n{EASY}\tULU", faults.map(|it| it.0).join("\n"));
    let ran = feed(&["verify", "--json"], lines);
    let marks = ran.objects();
    assert_eq!(ran.status, 2);
    assert_eq!(marks[faults.len()]["solves"], true);
    for (mark, (_, cause)) in marks.iter().zip(faults) {
        assert!(text(&mark["error"]).contains(cause), "{mark}");
    }
    assert!(text(&run(&["verify", "--json"]).object(2)["error"]).contains("nothing to verify"));
}

#[test]
fn a_students_shorter_answer_is_the_best_on_every_line_and_is_proved_where_it_meets_the_bound() {
    let mut board = Board::ordered("7".parse().unwrap());
    let scramble: Moves = "D6R6U5L5D4R4U3L3D2R2".parse().unwrap();
    scramble.iter().for_each(|&way| _ = board.slide(way));
    let back: Moves = scramble
        .iter()
        .rev()
        .copied()
        .map(Direction::opposite)
        .collect();
    let lines = format!("{board}\tUD{back}\n{board}\t{back}");
    let ran = feed(&["verify", "--json", "--time-limit", "0"], lines);
    assert_eq!(
        marks(&ran),
        json!([[1, true, 42, 40, false], [2, true, 40, 40, true]])
    );
}

#[test]
fn a_length_that_is_not_proved_is_given_with_its_bounds() {
    let board = endless();
    let solved = run(&["solve", &board, "--json", "--time-limit", "0"]).object(0);
    let line = format!("{board}\t{}", text(&solved["moves"]));
    let mark = run(&["verify", &line, "--json", "--time-limit", "0"]).object(0);
    let (fewest, best) = (&mark["lower_bound"], &mark["best"]);
    assert!(fewest.as_u64() < best.as_u64() && mark["shortest"] == false);
    let told = run(&["verify", &line, "--time-limit", "0"]).out;
    let bounds = format!("and the shortest is between {fewest} and {best}\n");
    assert!(told.ends_with(&bounds), "{told}");
}

#[test]
fn a_board_is_searched_once_however_many_hand_it_in() {
    let lines = format!("{}\tU\n", endless()).repeat(300);
    let started = Instant::now();
    let ran = feed(
        &["verify", "--json", "--time-limit", "0.2", "--threads", "1"],
        lines,
    );
    assert_eq!(ran.objects().len(), 300);
    // A search for each line would take a minute.
    assert!(started.elapsed() < Duration::from_secs(30));
}

#[test]
fn a_csv_may_have_numbers_and_names_round_its_boards_and_solutions() {
    let lines = r#"Student ID,Name,Board,Moves
101,Ann,"1,2,3,0,4,6,7,5,8","L,U,L"
102,"Li, Bo",1 2 3 0 4 6 7 5 8,LUL,late
s103;123046758;4;5;8;10
7,1 2 3/0 4 6/7 5 8,L,U,L,Rudd
1,2,3,0,4,6,7,5,8,LUL
"#;
    let ran = feed(&["verify", "--json"], lines);
    assert_eq!(
        marks(&ran),
        json!([2, 3, 4, 5, 6].map(|line| json!([line, true, 3, 3, true])))
    );
    let one_move = feed(
        &["verify"],
        "1 2 3/4 5 6/7 0 8\t8\t1\n1 2 3/4 5 6/7 0 8\tL\t10\n",
    );
    assert_eq!(
        one_move.out.matches("solves in 1 move,").count(),
        2,
        "{}",
        one_move.out
    );
}

#[test]
fn a_name_or_a_number_never_fills_the_gap_in_a_damaged_board() {
    for line in [
        "A\t12346758\tLUL",
        "B\t1 2 3 4 5 6 7 8\tL",
        "7\t1 2 3 4 5 6 8 0\tL",
        "X\t1 2 3/4 5 6/7 8\tL",
    ] {
        let ran = feed(&["verify"], line);
        assert_eq!(ran.status, 2, "{line}: {}", ran.out);
        let alone = feed(&["verify"], &line[2..]);
        assert!(
            ran.out.starts_with("line 1: unreadable: ") && ran.out == alone.out,
            "{}",
            ran.out
        );
    }
    let missing = run(&["verify", "no-such.tsv"]);
    assert!(
        missing.status == 2 && missing.err.contains("no-such.tsv"),
        "{}",
        missing.err
    );
}
