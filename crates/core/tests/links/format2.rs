//! Scores, in format 2.

use chrono::{NaiveDate, TimeDelta};
use fifteen_core::{Board, Challenge, ChallengeError, Puzzle, Score, Size, Solve, StageOrder};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::samples::{games, help, sealed, times};

const DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 31).unwrap();

fn a_score() -> Score {
    Score::daily(DAY, 81).with_stages(StageOrder::Rows, &[24, 29, 9, 15, 4])
}

fn lines(fixture: &str) -> Vec<Value> {
    fixture
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn as_json(link: &str) -> Value {
    let score = Score::find(link).unwrap();
    json!({
        "link": link,
        "date": score.date(),
        "board": score.puzzle().board(),
        "goal": score.puzzle().goal(),
        "count": score.count(),
        "order": score.stages().map(|(order, _)| format!("{order:?}")),
        "stages": score.stages().map(|(_, moves)| moves),
        "help": score.help(),
        "replay": score.is_replay(),
        "overtime": score.is_overtime(),
        "name": score.name(),
        "answers": score.answers(),
        "log": score.solve().map(|solve| solve.game().log()),
        "times": score.solve().and_then(Solve::times),
    })
}

#[test]
fn links_in_format_2_read_as_they_were_written() {
    let cases = lines(include_str!("../fixtures/challenges_format2.jsonl"));
    assert_eq!(cases.len(), 5);
    for case in cases {
        let link = case["link"].as_str().unwrap();
        assert_eq!(as_json(link), case);
        assert!(link.ends_with(&Score::find(link).unwrap().code()), "{link}");
    }
}

#[test]
fn links_in_format_1_are_scores_too_and_lose_nothing() {
    for case in lines(include_str!("../fixtures/challenges_format1.jsonl")) {
        let read = as_json(case["link"].as_str().unwrap());
        for (field, value) in case.as_object().unwrap() {
            assert_eq!(read[field], *value, "{field}");
        }
    }
}

#[test]
fn a_code_is_found_however_it_is_pasted() {
    let (code, link) = (
        a_score().code(),
        a_score().link(Some("https://example.org/15/")),
    );
    for text in [
        code.clone(),
        format!(
            "Daily Fifteen 2026-12-31: solved in 81 moves, par 42\r\n★★★ 🟩🟨🟩🟧🟩 🔥6\r\n{link}\r\n"
        ),
        format!("It took 2Hours30MinutesAnd12SecondsOrSo: \"{code}\"."),
        format!("> {}\n> {}", &link[..36], &link[36..]),
        format!("https://filter.example/?url=https%3A%2F%2Fexample.org%2F%23c%3D{code}&n=1"),
    ] {
        assert_eq!(Score::find(&text), Ok(a_score()), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused_by_its_cause() {
    for case in lines(include_str!("../fixtures/challenges_format2.jsonl")) {
        let code = Score::find(case["link"].as_str().unwrap()).unwrap().code();
        for place in 0..code.len() {
            let cut = format!("#c={} and more", &code[..place]);
            assert_eq!(Score::find(&cut), Err(ChallengeError::CutShort), "{cut}");
            for other in ["0", "1", "K", "z"] {
                let changed = [&code[..place], other, &code[place + 1..]].concat();
                // Another first character, or the mark of a long code, moves the body and so hides the cause.
                let found = Score::find(&format!("#c={changed}"));
                let is_refused = found == Err(ChallengeError::Altered)
                    || place < 2 && found == Err(ChallengeError::CutShort);
                assert!(is_refused || changed == code, "{changed}: {found:?}");
            }
        }
    }
}

#[test]
fn a_score_that_no_game_could_have_is_refused() {
    let solved = Puzzle::solved(Board::ordered(Size::FIFTEEN));
    for score in [
        Score::daily(DAY, 0),
        Score::new(solved, 2),
        Score::daily(NaiveDate::MIN, 50),
    ] {
        assert_eq!(Score::find(&score.link(None)), Err(ChallengeError::Altered));
    }
    assert_eq!(
        a_score().with_stages(StageOrder::Rows, &[80]).stages(),
        None
    );
}

#[test]
fn a_reader_that_wants_the_moves_is_told_that_there_are_none() {
    assert_eq!(
        Challenge::find(&a_score().code()),
        Err(ChallengeError::NoMoves)
    );
}

#[test]
fn a_name_is_short_and_cannot_break_or_reorder_a_line() {
    let name = |name: &str| a_score().with_name(name).name().map(str::to_owned);
    assert_eq!(name(" \u{202E}Zoë\n 李 ").as_deref(), Some("Zoë 李"));
    assert_eq!(name(&"🦀".repeat(99)), Some("🦀".repeat(24)));
    assert_eq!(name("\t\u{2066} "), None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_score_reads_back_from_its_letters_and_digits(
        game in games(),
        cuts in prop::collection::vec(any::<prop::sample::Index>(), 0..18),
        (hints, tutor, solution, replay, overtime, fringe, whole) in any::<(u32, bool, bool, bool, bool, bool, bool)>(),
        name in "\\PC{0,30}",
    ) {
        let mut ends = Vec::from_iter(cuts.iter().map(|cut| cut.index(game.count()) as u32).chain([0, game.count() as u32]));
        ends.sort_unstable();
        let stages = Vec::from_iter(ends.windows(2).map(|two| two[1] - two[0]));
        let mut score = Score::new(game.start().clone(), game.count() as u32)
            .with_stages(if fringe { StageOrder::Fringe } else { StageOrder::Rows }, &stages)
            .with_help(help(hints, tutor, solution))
            .with_replay(replay)
            .with_overtime(overtime)
            .with_name(&name);
        let presses = game.log().matches(char::is_alphabetic).count();
        let solve = Solve::new(game, Some(times(presses, 9, &[u64::MAX]))).unwrap();
        if whole {
            score = score.with_solve(solve.clone());
        }
        let code = score.code();
        prop_assert!(code.starts_with('2') && code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(Challenge::find(&code).ok().map(|it| it.solve().clone()), whole.then_some(solve));
        prop_assert_eq!(score.stages().map(|(_, moves)| moves), Some(&stages[..]));
        prop_assert_eq!(Score::find(&code), Ok(score));
    }

    #[test]
    fn a_dailys_code_has_at_most_24_characters_and_any_usual_game_keeps_its_stages(
        days in -4_000..4_000_i64,
        (stages, hints, is_usual) in prop_oneof![
            (prop::array::uniform5(1..200_u32), 0..120_u32, Just(true)),
            (prop::array::uniform5(1..20_000_u32), 0..100_000_u32, Just(false)),
        ],
        flags in any::<[bool; 4]>(),
    ) {
        let score = Score::daily(DAY + TimeDelta::days(days), stages.iter().sum())
            .with_stages(StageOrder::Fringe, &stages)
            .with_help(help(hints, flags[0], flags[1]))
            .with_replay(flags[2])
            .with_overtime(flags[3]);
        let (code, read) = (score.code(), Score::find(&score.code()).unwrap());
        prop_assert!(code.len() <= 24, "{}", code);
        prop_assert!(!is_usual || read == score);
        prop_assert_eq!(read.with_stages(StageOrder::Fringe, &stages), score);
    }

    #[test]
    fn whatever_is_under_a_true_checksum_is_a_score_that_can_be_sent_on_or_altered(
        case in 0..5_usize,
        place in any::<prop::sample::Index>(),
        other in "[0-9A-Za-z]{0,3}|0{30}|z{30}",
    ) {
        let link = lines(include_str!("../fixtures/challenges_format2.jsonl")).remove(case)["link"].take();
        let code = Score::find(link.as_str().unwrap()).unwrap().code();
        let mut body = code[if code.starts_with("2z") { 5 } else { 2 }..code.len() - 6].to_owned();
        prop_assert_eq!(&sealed('2', &body), &code);
        let place = place.index(body.len());
        body.replace_range(place..=place, &other);
        match Score::find(&format!("#c={}", sealed('2', &body))) {
            Ok(read) => prop_assert_eq!(Score::find(&read.link(None)).map(|it| it.count()), Ok(read.count())),
            Err(refusal) => prop_assert_eq!(refusal, ChallengeError::Altered),
        }
    }
}
