//! Whole solves, in format 1.

use chrono::NaiveDate;
use fifteen_core::{
    Board, Challenge, ChallengeError, Game, MAX_SOLVE_MOVES, MAX_SOLVE_TEXT, Size, Solve,
    SolveError, daily_puzzle, read_solve,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::samples::{games, help, sealed, times};

const DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();

fn fixtures() -> impl Iterator<Item = Value> {
    let lines = include_str!("../fixtures/challenges_format1.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap())
}

fn a_challenge() -> Challenge {
    Challenge::find(fixtures().next().unwrap()["link"].as_str().unwrap()).unwrap()
}

/// The fixture's solve of the daily, made as long as asked by slides that are undone at the start.
fn daily_game(moves: usize) -> Game {
    let log = a_challenge().solve().game().log();
    let waste = "Rl".repeat((moves - a_challenge().solve().game().count()) / 2);
    Game::from_log(daily_puzzle(DAY), &(waste + &log)).unwrap()
}

#[test]
fn links_in_format_1_read_as_they_were_written() {
    assert_eq!(fixtures().count(), 3);
    for case in fixtures() {
        let link = case["link"].as_str().unwrap();
        let challenge = Challenge::find(link).unwrap();
        let (solve, start) = (challenge.solve(), challenge.solve().game().start());
        let read = serde_json::json!({
            "link": link,
            "date": challenge.date(),
            "board": start.board(),
            "goal": start.goal(),
            "help": challenge.help(),
            "answers": challenge.answers(),
            "log": solve.game().log(),
            "times": solve.times(),
        });
        assert_eq!(read, case);
        assert!(link.ends_with(&challenge.code()), "{link}");
    }
}

#[test]
fn a_link_is_the_site_and_the_code_or_else_the_apps_own() {
    let challenge = a_challenge();
    let code = challenge.code();
    for site in ["https://example.org/15/", "https://example.org/15/#c=old"] {
        assert_eq!(
            challenge.link(Some(site)),
            format!("https://example.org/15/#c={code}")
        );
    }
    for site in [None, Some("")] {
        assert_eq!(challenge.link(site), format!("dailyfifteen://c/{code}"));
    }
}

#[test]
fn a_challenge_is_found_however_it_is_pasted() {
    let challenge = a_challenge();
    let (code, link) = (
        challenge.code(),
        challenge.link(Some("https://example.org/")),
    );
    for text in [
        code.clone(),
        challenge.link(None) + "/",
        format!("\u{FEFF} {code}\r\n"),
        format!("My code is \"{code}\". It took 100% of 2Hours30Minutes!"),
        format!("[25/12, 10:02] Sam: beat 42 moves «{link}».\nGood luck"),
        format!("<a href='{link}'>play</a>"),
        format!("[play]({link})"),
        format!("これ{link}です"),
        format!("> {}\r\n> {}\r\nthanks", &link[..60], &link[60..]),
        format!("https://filter.example/?url=https%3A%2F%2Fexample.org%2F%23c%3D{code}&n=1"),
        format!("{link}\n> https://example.org/#c=1abc"),
    ] {
        assert_eq!(Challenge::find(&text).as_ref(), Ok(&challenge), "{text}");
        let solve = read_solve(&text, None, &Board::ordered(Size::FIFTEEN));
        assert_eq!(solve.as_ref(), Ok(challenge.solve()), "{text}");
    }
}

#[test]
fn a_link_cut_anywhere_is_cut_short() {
    let code = a_challenge().code();
    for end in 0..code.len() {
        for after in ["", "…", " and more", "\nsee you"] {
            let text = format!("https://example.org/#c={}{after}", &code[..end]);
            assert_eq!(
                Challenge::find(&text),
                Err(ChallengeError::CutShort),
                "{text}"
            );
        }
    }
    assert_eq!(Challenge::find(&code[..40]), Err(ChallengeError::CutShort));
}

#[test]
fn a_link_with_any_character_changed_is_altered() {
    let code = a_challenge().code();
    let changed = (0..code.len()).flat_map(|place| {
        let code = &code;
        ["0", "K", "z"].map(move |other| [&code[..place], other, &code[place + 1..]].concat())
    });
    let others = [code.to_lowercase(), format!("{code}x")];
    for text in changed.chain(others).filter(|text| *text != code) {
        let found = Challenge::find(&format!("#c={text}"));
        assert_eq!(found, Err(ChallengeError::Altered), "{text}");
    }
}

#[test]
fn a_true_checksum_does_not_excuse_presses_that_solve_nothing() {
    let code = a_challenge().code();
    let body = &code[4..code.len() - 6];
    assert_eq!(sealed('1', body), code);
    // The fifth character is part of the date, so the presses meet another day's board.
    let forged = sealed('1', &[&body[..4], "0", &body[5..]].concat());
    assert_eq!(Challenge::find(&forged), Err(ChallengeError::Altered));
}

#[test]
fn a_newer_code_a_long_text_and_no_code_each_have_their_refusal() {
    let code = a_challenge().code();
    for text in [format!("3{}", &code[1..]), "dailyfifteen://c/9x".to_owned()] {
        assert_eq!(Challenge::find(&text), Err(ChallengeError::Newer));
    }
    let padded = |length: usize| code.clone() + &" ".repeat(length - code.len());
    assert!(Challenge::find(&padded(MAX_SOLVE_TEXT)).is_ok());
    assert_eq!(
        Challenge::find(&padded(MAX_SOLVE_TEXT + 1)),
        Err(ChallengeError::TooLong)
    );
    for text in [
        "",
        "see https://example.org/",
        "123456089A7BDEFC",
        "U2LDRU2LDRU2LD",
    ] {
        assert_eq!(Challenge::find(text), Err(ChallengeError::NotFound));
    }
}

#[test]
fn a_daily_is_only_that_dates_puzzle() {
    let solve = a_challenge().solve().clone();
    assert_eq!(Challenge::daily(DAY.succ_opt().unwrap(), solve), None);
}

#[test]
fn times_are_exact_at_a_usual_pace_and_rounded_down_at_a_slow_one() {
    for (pace, unit) in [(33, 1), (1_501, 1), (14_999, 10)] {
        let times: Vec<u64> = (0..120).map(|press| press * pace).collect();
        let solve = Solve::new(daily_game(120), Some(times.clone())).unwrap();
        let read = Challenge::find(&Challenge::daily(DAY, solve).unwrap().code()).unwrap();
        let mut due: Vec<u64> = times.iter().map(|time| time - time % unit).collect();
        due[119] = times[119];
        assert_eq!(read.solve().times(), Some(&due[..]), "{pace}");
    }
}

#[test]
fn the_longest_solve_has_a_link_and_a_longer_one_is_refused() {
    let times = (0..MAX_SOLVE_MOVES as u64)
        .map(|press| press * 7_919)
        .collect();
    let solve = Solve::new(daily_game(MAX_SOLVE_MOVES), Some(times)).unwrap();
    let read = Challenge::find(&Challenge::new(solve.clone()).link(None)).unwrap();
    assert!(read.solve().game() == solve.game());
    let count = MAX_SOLVE_MOVES + 2;
    assert_eq!(
        Solve::new(daily_game(count), None),
        Err(SolveError::TooManyMoves(count))
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_challenge_reads_back_from_its_letters_and_digits(
        game in games(),
        draws in prop::option::of(prop::collection::vec(any::<u64>(), 1..50)),
        (hints, tutor, solution) in any::<(u32, bool, bool)>(),
        answers in any::<Option<u32>>(),
    ) {
        let presses = game.log().matches(char::is_alphabetic).count();
        let solve = Solve::new(game, draws.map(|draws| times(presses, 11, &draws))).unwrap();
        let challenge = Challenge::new(solve).with_help(help(hints, tutor, solution));
        let challenge = answers.into_iter().fold(challenge, Challenge::answering);
        let code = challenge.code();
        prop_assert!(code.starts_with('1') && code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(Challenge::find(&code), Ok(challenge));
    }

    #[test]
    fn a_120_move_dailys_link_fits_400_characters_whatever_its_times(
        bits in 1..=64_u32,
        draws in prop::collection::vec(any::<u64>(), 1..120),
        count in any::<u32>(),
    ) {
        let times = times(120, bits, &draws);
        let solve = Solve::new(daily_game(120), Some(times.clone())).unwrap();
        let challenge = Challenge::daily(DAY, solve).unwrap();
        let challenge = challenge.with_help(help(count, true, true)).answering(count);
        let link = challenge.link(Some(&format!("https://{}.org/", "x".repeat(47))));
        prop_assert!(link.len() <= 400, "{}", link.len());
        let read = Challenge::find(&link).unwrap();
        prop_assert_eq!(read.solve().times().unwrap().last(), times.last());
    }

    #[test]
    fn whatever_is_under_a_true_checksum_is_a_solve_or_altered(
        game in games(),
        place in any::<prop::sample::Index>(),
        other in "[0-9A-Za-z]{0,3}|0{30}|z{30}",
    ) {
        let presses = game.log().matches(char::is_alphabetic).count();
        let solve = Solve::new(game, Some(times(presses, 9, &[u64::MAX]))).unwrap();
        let code = Challenge::new(solve).code();
        let mut body = code[4..code.len() - 6].to_owned();
        let place = place.index(body.len());
        body.replace_range(place..=place, &other);
        match Challenge::find(&format!("#c={}", sealed('1', &body))) {
            Ok(read) => {
                let game = read.solve().game();
                prop_assert!(game.start().is_solved_by(&game.slides()));
            }
            Err(refusal) => prop_assert_eq!(refusal, ChallengeError::Altered),
        }
    }

    #[test]
    fn no_other_text_is_a_challenge(text in "(#c=|dailyfifteen://c/|%|[0-9aZ]{1,9}|\n|\\PC){0,12}") {
        prop_assert!(Challenge::find(&text).is_err());
    }
}
