//! `daily`, `goals`, `scramble` and `check`.

use std::collections::BTreeSet;

use chrono::{Duration, Utc};
use serde_json::json;

use crate::{EASY, Run, SWAPPED, command, feed, run, text};

#[test]
fn the_daily_is_the_dates_board_and_pipes_into_other_commands() {
    let board = "6 2 7 4/10 0 12 8/9 13 3 11/14 5 15 1";
    let daily = run(&["daily", "2026-12-25", "--json"]);
    assert_eq!(
        daily.object(0),
        json!({ "date": "2026-12-25", "board": board })
    );
    for printed in [daily.out, run(&["daily", "2026-12-25"]).out] {
        assert_eq!(
            feed(&["check", "--json"], printed).object(0)["board"],
            board
        );
    }
}

#[test]
#[cfg(unix)]
fn today_is_the_local_date() {
    // These zones are never on the same date.
    for (zone, hours) in [("AAA-14", 14), ("BBB+12", -12)] {
        let today = || json!((Utc::now() + Duration::hours(hours)).date_naive());
        let before = today();
        let daily = Run::of(
            command(&["daily", "--json"])
                .env("TZ", zone)
                .spawn()
                .unwrap(),
        )
        .object(0);
        assert!(
            [before, today()].contains(&daily["date"]),
            "{zone}: {daily}"
        );
    }
}

#[test]
fn a_date_is_never_guessed() {
    for date in ["25-12-26", "12/25/2026", "2026-02-30"] {
        let refusal = run(&["daily", date, "--json"]).object(2);
        assert!(text(&refusal["error"]).contains("YYYY-MM-DD"), "{refusal}");
    }
}

#[test]
fn goals_are_listed_for_a_size() {
    assert_eq!(run(&["goals", "--json"]).objects().len(), 25);
    let goals = run(&["goals", "--size", "3x2", "--json"]).objects();
    assert_eq!(
        (text(&goals[1]["name"]), text(&goals[1]["board"])),
        ("columns", "1 3 5/2 4 0")
    );
}

#[test]
fn a_seed_repeats_its_boards_and_no_others() {
    let boards = |seed: &[&str]| run(&[&["scramble", "--count", "20"], seed].concat()).out;
    assert_eq!(boards(&["--seed", "1"]), boards(&["--seed", "1"]));
    let all = [
        boards(&["--seed", "1"]),
        boards(&["--seed", "2"]),
        boards(&[]),
        boards(&[]),
    ]
    .concat();
    assert_eq!(all.lines().collect::<BTreeSet<_>>().len(), 80);
}

#[test]
fn scrambles_reach_their_own_goal() {
    for goal in ["blank-first", "2 1 3/4 5 0"] {
        let boards = run(&["scramble", "--goal", goal, "--count", "30", "--json"]).out;
        let checked = feed(&["check", "--batch", "--goal", goal], boards.clone());
        assert_eq!((checked.status, checked.out.lines().count()), (0, 30));
        assert_eq!(feed(&["check", "--batch"], boards).status, 1);
    }
}

#[test]
fn check_shows_its_working() {
    assert_eq!(run(&["check", EASY, "--json"]).object(0)["solvable"], true);
    let verdict = run(&["check", SWAPPED, "--json"]).object(1);
    assert_eq!(
        (&verdict["solvable"], &verdict["swap"]),
        (&json!(false), &json!([14, 15]))
    );
    let printed = run(&["check", SWAPPED]).out;
    for part in [
        "tiles 14 and 15",
        "has 1,",
        "row 4",
        "row 2 or 4",
        "--goal blank-first",
    ] {
        assert!(printed.contains(part), "{printed}");
    }
}

#[test]
fn a_years_extras_have_the_pars_that_the_solver_proves() {
    let pinned = include_str!("../../../core/tests/fixtures/extra.tsv")
        .lines()
        .skip(1);
    let with_par = pinned
        .map(|row| Vec::from_iter(row.split('\t')))
        .filter(|row| row[2] != "-");
    let (boards, pars): (Vec<&str>, Vec<&str>) = with_par.map(|row| (row[4], row[2])).unzip();
    let solved = feed(&["solve", "--batch", "--json"], boards.join("\n")).objects();
    assert_eq!((pars.len(), solved.len()), (104, 104));
    for (answer, par) in solved.iter().zip(pars) {
        assert_eq!(
            (answer["length"].to_string(), &answer["shortest"]),
            (par.to_owned(), &json!(true))
        );
    }
}

#[test]
fn the_extra_is_the_dates_with_its_kind_and_all_its_boards() {
    let extra = fifteen_core::Extra::of("2027-01-10".parse().unwrap());
    let boards = Vec::from_iter(extra.puzzles.iter().map(|it| it.board().to_string()));
    let printed = run(&["daily", "2027-01-10", "--extra", "--json"]).object(0);
    assert_eq!(
        (&printed["kind"], &printed["boards"]),
        (&json!("relay"), &json!(boards))
    );

    let tuesday = run(&["daily", "2027-01-05", "--extra"]).out;
    let par = &feed(&["solve", "--json"], tuesday.clone()).object(0)["length"];
    assert!(tuesday.starts_with(&format!(
        "Daily Fifteen extra 2027-01-05: 4x4, fewest moves, par {par}\n"
    )));
}
