//! The link for another device.

use chrono::{DateTime, Days, FixedOffset, NaiveDate, TimeDelta};
use fifteen_core::{ChallengeError, Chat, Dailies, DayFinish, DayGame, DayResult, Score};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::samples::{help, sealed};

const DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();

/// It is in people's notes and chats, so every later release reads it.
const SENT: &str = "https://example.org/#d=R01ysWiZ2hbaCKy4neJhZhymcFRhK3um1uF6Bh1zIX02Zyo1adIo1iRNYSM45jPN9fOs4lKtHVIcyqDpd23GZ5MCZPrC7SqRrSnP5SmL3E5W3s7YSK9sbyMTF7rDyG3cGUr6";

fn read(link: &str) -> Option<Dailies> {
    Chat::read(link).unwrap().dailies
}

fn example() -> Dailies {
    let (started, offset) = (
        DateTime::parse_from_rfc3339("2026-12-25T07:00:00.250-03:30").unwrap(),
        FixedOffset::west_opt(12_600),
    );
    let finish = DayFinish {
        count: 82,
        stages: vec![24, 30, 9, 15, 4],
        at: "2026-12-23T21:14:07.999Z".parse().unwrap(),
        replay: false,
        keeps_day: false,
    };
    Dailies {
        name: Some("Ada".into()),
        days: vec![
            DayResult {
                date: DAY,
                on_time: offset,
                help: help(1, false, false),
                finish: None,
            },
            DayResult {
                date: DAY - Days::new(2),
                on_time: offset,
                help: help(0, true, false),
                finish: Some(finish),
            },
        ],
        games: vec![DayGame {
            id: 0xb964_314f_098d_09d7_1d7e_c263_dbad_40f8,
            date: DAY,
            slides: "UL2r2".into(),
            times: vec![0, 1_310, 4_050],
            started: Some(started),
            zone: Some("America/St_Johns".into()),
            finished: None,
            played_ms: 4_200,
            help: help(1, false, false),
            helped: Some(started.to_utc() + TimeDelta::seconds(4)),
            attempt: 1,
            flags: [false, false, false, true, false],
            rival: Some(Score::daily(DAY, 74).code()),
        }],
    }
}

#[test]
fn a_link_for_another_device_reads_as_it_was_written() {
    assert_eq!(example().link(Some("https://example.org/")).unwrap(), SENT);
    assert_eq!(read(SENT), Some(example()));
    assert_eq!(read(&example().link(None).unwrap()), Some(example()));
    assert_eq!(Score::find(SENT), Err(ChallengeError::NotFound));
}

#[test]
fn one_that_is_cut_altered_or_newer_is_refused_by_its_cause() {
    for (link, cause) in [
        (SENT[..SENT.len() - 1].to_owned(), ChallengeError::CutShort),
        (
            SENT[..SENT.len() - 2].to_owned() + "00",
            ChallengeError::Altered,
        ),
        (SENT.replace("=R", "=S"), ChallengeError::Newer),
    ] {
        let chat = Chat::read(&link).unwrap();
        assert_eq!((chat.dailies, chat.refused), (None, vec![cause]));
    }
}

/// The days skipped, the offset, the help, and a finish's stages, second and flags.
type Drawn = (
    u64,
    Option<i32>,
    (u32, [bool; 2]),
    Option<(Vec<u32>, i64, [bool; 2])>,
);

fn days() -> impl Strategy<Value = Vec<DayResult>> {
    let finish = (
        prop::collection::vec(1..3_000_u32, 1..6),
        -90_000..900_000_i64,
        any::<[bool; 2]>(),
    );
    let day = (
        1..40_u64,
        prop::option::of(-50_400..50_400),
        (0..3_u32, any::<[bool; 2]>()),
        prop::option::of(finish),
    );
    prop::collection::vec(day, 0..40).prop_map(|days| {
        let mut date = DAY;
        let day = |(gap, offset, (hints, [tutor, solution]), finish): Drawn| {
            date = date - Days::new(gap);
            let finish = finish.map(|(stages, seconds, [replay, keeps_day])| {
                let at = date.and_hms_opt(0, 0, 0).unwrap().and_utc() + TimeDelta::seconds(seconds);
                DayFinish {
                    count: stages.iter().sum(),
                    stages,
                    at,
                    replay,
                    keeps_day,
                }
            });
            DayResult {
                date,
                on_time: offset.and_then(FixedOffset::east_opt),
                help: help(hints, tutor, solution),
                finish,
            }
        };
        days.into_iter().map(day).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(25),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_days_read_back_with_no_finish_earlier_than_it_was_and_are_sent_on_unchanged(days in days()) {
        let sent = Dailies { days, ..example() };
        let got = read(&sent.link(None).unwrap()).unwrap();
        prop_assert_eq!(read(&got.link(None).unwrap()), Some(got.clone()));
        let mut due = sent;
        for (place, (due, got)) in due.days.iter_mut().zip(&got.days).enumerate() {
            if let Some((due, got)) = due.finish.as_mut().zip(got.finish.as_ref()) {
                let unit = if place < Dailies::IN_DETAIL { 1_000 } else { 3_600_000 };
                prop_assert!((0..unit).contains(&(got.at - due.at).num_milliseconds()));
                due.at = got.at;
                due.stages.retain(|_| place < Dailies::IN_DETAIL);
            }
        }
        prop_assert_eq!(got, due);
    }

    #[test]
    fn whatever_is_under_a_true_checksum_can_be_sent_on_or_is_altered(
        days in days(),
        place in any::<prop::sample::Index>(),
        other in "[0-9A-Za-z]{0,3}|0{30}|z{30}",
    ) {
        let link = Dailies { days, ..example() }.link(None).unwrap();
        let mut body = link["dailyfifteen://d/R000".len()..link.len() - 6].to_owned();
        let place = place.index(body.len());
        body.replace_range(place..=place, &other);
        let chat = Chat::read(&format!("#d={}", sealed('R', &body))).unwrap();
        match chat.dailies {
            Some(got) => prop_assert_eq!(read(&got.link(None).unwrap()), Some(got)),
            None => prop_assert_eq!(chat.refused, [ChallengeError::Altered]),
        }
    }
}
