use chrono::{FixedOffset, NaiveDate};
use fifteen_core::{Direction, Game, NamedGoal, Size, scramble};
use fifteen_engine::effects::Export;
use fifteen_engine::storage::{ExportFile, ImportError};
use fifteen_engine::{Difficulty, GameId, Origin, Record, Settings, Summary, Theme};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::samples;

fn sample() -> Export {
    let games = vec![
        samples::free(0),
        samples::daily("2026-12-25".parse().unwrap()),
    ];
    Export {
        friends: Default::default(),
        progress: fifteen_engine::Progress {
            won: true,
            picture_step: 4,
            ..Default::default()
        },
        notebook: Default::default(),
        settings: Settings {
            theme: Theme::Dark,
            ..Settings::default()
        },
        games,
    }
}

fn text() -> String {
    ExportFile::write(&sample())
}

fn read(bytes: &[u8]) -> Result<Export, ImportError> {
    ExportFile::read(bytes).map(|imported| imported.export)
}

/// The sample with one value changed.
fn changed(pointer: &str, value: Value) -> String {
    let mut file: Value = serde_json::from_str(&text()).unwrap();
    *file.pointer_mut(pointer).expect(pointer) = value;
    file.to_string()
}

fn refusal(pointer: &str, value: Value) -> String {
    read(changed(pointer, value).as_bytes())
        .expect_err(pointer)
        .to_string()
}

#[test]
fn a_file_saved_again_by_an_editor_imports_the_same() {
    let indented =
        serde_json::to_string_pretty(&serde_json::from_str::<Value>(&text()).unwrap()).unwrap();
    let layouts = [
        text(),
        text().replace('\n', "\r\n"),
        text().replace('\n', "\r"),
        indented.replace("  ", "\t"),
        format!("\n {indented}"),
    ];
    for layout in layouts {
        for marked in [layout.clone(), format!("\u{feff}{layout}")] {
            let utf16 = |order: fn(u16) -> [u8; 2]| {
                marked.encode_utf16().flat_map(order).collect::<Vec<u8>>()
            };
            for bytes in [
                marked.clone().into_bytes(),
                utf16(u16::to_le_bytes),
                utf16(u16::to_be_bytes),
            ] {
                assert_eq!(read(&bytes), Ok(sample()));
            }
        }
    }
}

#[test]
fn a_file_cut_anywhere_is_called_cut_short() {
    let text = text();
    for end in 1..text.trim_end().len() {
        assert_eq!(
            read(&text.as_bytes()[..end]),
            Err(ImportError::Truncated),
            "at {end}"
        );
    }
    assert_eq!(read(b" \n"), Err(ImportError::Empty));
}

#[test]
fn another_programs_file_is_called_foreign() {
    let files: [&[u8]; 6] = [
        b"{}",
        b"[1, 2]",
        b"date,moves\n",
        b"{\\rtf1}",
        br#"{"format": 7}"#,
        br#"{"version": 9, "games": []}"#,
    ];
    for file in files {
        assert_eq!(
            read(file),
            Err(ImportError::Foreign),
            "{}",
            file.escape_ascii()
        );
    }
    assert_eq!(read(b"\x89PNG\r\n\x1a\n\0"), Err(ImportError::NotText));
}

#[test]
fn a_newer_file_is_called_newer_whatever_else_has_changed() {
    let file = br#"{"games": {"by date": 1}, "format": "daily-fifteen", "version": 4}"#;
    assert_eq!(read(file), Err(ImportError::Newer(4)));
}

#[test]
fn a_slip_of_the_hand_is_refused_with_its_line() {
    let refusal = read(text().replacen("},\n    {", "}\n    {", 1).as_bytes()).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "The file is damaged. Line 8 cannot be read (expected `,` or `]`)."
    );
}

#[test]
fn a_game_that_could_not_have_been_played_is_refused_by_number_and_cause() {
    let solved_and_more = format!("{}D", sample().games[1].slides);
    for (field, value, cause) in [
        (
            "slides",
            json!("U"),
            "marked as finished, but its moves do not solve it",
        ),
        (
            "slides",
            json!("UUUU"),
            "cannot be made. No tile can slide up",
        ),
        (
            "slides",
            json!(solved_and_more),
            "cannot be made. The board is solved",
        ),
        ("slides", json!("X"), "is not a move"),
        ("finished", json!(null), "no finishing time"),
        ("started", json!(null), "no starting time"),
        ("date", json!("2026-12-24"), "Its board is not that date's"),
        ("date", json!(null), "A daily has a date"),
        ("date", json!("+262142-12-31"), "years"),
        ("kind", json!("free"), "A daily has a date"),
        ("goal_name", json!("spiral"), "not the one that it names"),
        (
            "puzzle/board",
            json!("2 1 3 4/5 6 7 8/9 10 11 12/13 14 15 0"),
            "no run of slides",
        ),
        ("date", json!("25/12/2026"), "Its \"date\" cannot be read"),
        ("replay", json!("no"), "(\"no\": expected a boolean)"),
        ("id", json!("mine"), "32 hex digits"),
        ("attempt", json!(0), "attempt number"),
        ("help/hints", json!(u32::MAX), "hints"),
        ("played_ms", json!(u64::MAX), "time played"),
        ("zone", json!("a\nb"), "time zone"),
    ] {
        let refusal = refusal(&format!("/games/1/{field}"), value);
        assert!(
            refusal.starts_with("Game 2 in the file is damaged. ") && refusal.contains(cause),
            "{field}: {refusal}"
        );
    }
}

#[test]
fn a_file_that_lacks_a_part_says_which() {
    assert_eq!(
        refusal("/games", json!(null)),
        "The file is damaged. It has no list of games."
    );
    assert_eq!(
        refusal("/version", json!("one")),
        "The file is damaged. Its version is not a whole number from 1."
    );
}

#[test]
fn an_unknown_value_costs_only_itself_and_is_counted() {
    let but = |change: fn(&mut Export)| {
        let mut export = sample();
        change(&mut export);
        export
    };
    for (pointer, value, expected) in [
        (
            "/settings/theme",
            json!("sepia"),
            but(|it| it.settings.theme = Theme::System),
        ),
        ("/settings/rate", json!([1]), sample()),
        ("/settings/recipe/size", json!("40x40"), sample()),
        (
            "/games/0/kind",
            json!("weekly"),
            but(|it| it.games[0].origin = Origin::Pasted),
        ),
        ("/games/1/kind", json!("weekly"), sample()),
        ("/games/0/difficulty", json!("brutal"), sample()),
        (
            "/games/0/goal_name",
            json!("knot"),
            but(|it| it.games[0].goal_name = None),
        ),
        (
            "/games/0/times",
            json!("slow"),
            but(|it| it.games[0].times.clear()),
        ),
        (
            "/games/0/times",
            json!([0, 5]),
            but(|it| it.games[0].times.clear()),
        ),
        (
            "/games/0/times/3",
            json!(u64::MAX),
            but(|it| it.games[0].times.clear()),
        ),
    ] {
        let imported = ExportFile::read(changed(pointer, value).as_bytes()).expect(pointer);
        assert_eq!(
            (imported.export, imported.unknown_values),
            (expected, 1),
            "{pointer}"
        );
    }
}

#[test]
fn a_refusal_quotes_only_a_little_of_the_file() {
    let refusal = refusal("/games/0/replay", json!("\u{202e}\n".repeat(5000)));
    assert!(
        refusal.len() < 200 && !refusal.contains(['\u{202e}', '\n']),
        "{refusal}"
    );
}

prop_compose! {
    /// Any game of any kind, with pushes and undos.
    fn any_game()(
        id: u128,
        (kind, day, difficulty) in (0..4_usize, 1..366_u32, 0..3_usize),
        (width, height) in (2..=6_usize, 2..=6_usize),
        presses in prop::collection::vec(0..50_usize, 0..60),
        (start, quarters) in (0..4_000_000_000_000_i64, -48..=56_i32),
        (hints, attempt, played_ms) in (0..9_u32, 1..9_u32, 0..9_000_000_u64),
        flags: [bool; 5],
    ) -> Record {
        let size = Size::new(width, height).unwrap();
        let (date, difficulty) = (NaiveDate::from_yo_opt(2027, day).unwrap(), Difficulty::ALL[difficulty]);
        let mut record = match [Origin::Daily { date }, Origin::Free, Origin::Pasted, Origin::Practice][kind] {
            Origin::Daily { date } => Record::daily(GameId(id), date),
            kind => {
                let puzzle = scramble(&NamedGoal::Rows.board(size).unwrap(), id as u64);
                Record::new(GameId(id), kind, puzzle, (kind != Origin::Pasted).then_some(NamedGoal::Rows))
            }
        };
        let mut game = Game::new(record.puzzle.clone());
        for press in presses {
            let _ = match press {
                0..4 => game.slide(Direction::ALL[press]),
                4..10 => game.undo(),
                _ => game.push(size.cell(press % size.area())),
            };
        }
        let start = chrono::DateTime::from_timestamp_millis(start).unwrap();
        record.started = (game.count() > 0).then(|| start.with_timezone(&FixedOffset::east_opt(quarters * 900).unwrap()));
        record.finished = game.is_solved().then_some(start);
        record.help.hints = hints;
        [record.help.tutor, record.help.solution, record.replay, record.overtime, record.abandoned] = flags;
        let presses = game.log().bytes().filter(u8::is_ascii_alphabetic).count() as u64;
        record.times = (0..presses).map(|press| press * played_ms / presses).collect();
        Record { slides: game.log(), difficulty, attempt, played_ms, ..record }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn export_then_import_is_the_identity(mut games in prop::collection::vec(any_game(), 0..6)) {
        games.sort_by_key(|game| (game.started, game.id));
        let export = Export { games, ..sample() };
        let read = read(ExportFile::write(&export).as_bytes()).unwrap();
        // Equal times can differ in their offsets, which their text shows.
        prop_assert_eq!(format!("{read:?}"), format!("{export:?}"));
    }

    #[test]
    fn a_summary_counts_the_moves_that_a_replay_does(game in any_game()) {
        prop_assert_eq!(Summary::from(&game).moves as usize, game.game().unwrap().count());
    }

    #[test]
    fn a_file_with_any_bytes_changed_is_refused_or_holds_only_real_games(
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let mut bytes = text().into_bytes();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        for game in read(&bytes).map_or(Vec::new(), |export| export.games) {
            prop_assert_eq!(game.game().unwrap().is_solved(), game.finished.is_some());
        }
    }
}

/// As format 3 writes them, so every later release reads them.
const FRIENDS_AND_A_RESULT_ALONE: &str = r#"{"format": "daily-fifteen", "version": 3, "settings": {}, "games": [
    {"id": "000b4a6e0000005200000001", "kind": "result", "date": "2026-12-25", "slides": "",
     "puzzle": {"board": "6 2 7 4/10 0 12 8/9 13 3 11/14 5 15 1", "goal": "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0"},
     "started": "2026-12-25T00:00:00+01:00", "finished": "2026-12-25T09:59:59.999Z", "result_moves": 82, "result_stages": [50, 32]}],
    "friends": {"results":[["2Au0w2N7jE4W2xWTG6","2026-12-25T12:00:00Z"]],"labels":[{"at":"2026-12-25T12:01:00Z","of":"player","is":{"friend":"Sam"}},{"at":"2026-12-25T12:01:00Z","of":{"signed":"Sam"},"is":"you"},{"at":"2026-12-25T12:02:00Z","of":{"result":"2Au0w2N7jE4W2xWTG6"},"is":{"removed":"Ada"}}]}}"#;

#[test]
fn friends_and_a_result_alone_read_as_they_were_written_and_one_bad_friend_costs_only_itself() {
    let text = FRIENDS_AND_A_RESULT_ALONE;
    let read = |text: &str| ExportFile::read(text.as_bytes());
    let file = read(text).unwrap();
    assert_eq!(
        (
            file.unknown_values,
            fifteen_engine::Summary::from(&file.export.games[0]).moves
        ),
        (0, 82)
    );
    let friends = text
        .lines()
        .last()
        .unwrap()
        .trim()
        .strip_suffix('}')
        .unwrap();
    assert!(ExportFile::write(&file.export).contains(friends));

    let odd = read(
        &text
            .replace("[[\"2Au0", "[[\"2Bu0")
            .replace("\"Ada\"", "\"A\\u202eda\""),
    )
    .unwrap();
    assert!(
        odd.unknown_values == 1 && ExportFile::write(&odd.export).contains("{\"removed\":\"Ada\"}")
    );
    for (from, to) in [
        ("[50, 32]", "[50, 33]"),
        ("\"result\", \"date\"", "\"daily\", \"date\""),
        ("\"slides\": \"\"", "\"slides\": \"U\""),
    ] {
        assert!(read(&text.replace(from, to)).is_err(), "{to}");
    }
}
