//! slidysim's replay links, and solves of any kind.

use base64::prelude::{BASE64_STANDARD, Engine};
use fifteen_core::{
    Board, Direction, Game, LogError, MAX_SOLVE_TEXT, Moves, MovesError, Puzzle, PuzzleError,
    ReadSolveError, Size, SlideError, SlidysimError, Solve, SolveError, read_slidysim, read_solve,
};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const BOARD: &str = "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12";

fn usual() -> Board {
    Board::ordered(Size::FIFTEEN)
}

fn packed(text: &str) -> String {
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(
        text.as_bytes(),
        6,
    ))
}

fn link(items: &Value) -> String {
    let value = packed(&items.to_string());
    format!(
        "https://example.org/replay?r={}",
        utf8_percent_encode(&value, NON_ALPHANUMERIC)
    )
}

/// The items of a long link. `changes` replace those of a single 4×4 solve.
fn long(solve: &str, changes: &Value) -> Value {
    let mut game = json!({ "width": 4, "height": 4, "gameMode": "Standard", "avglen": 1 });
    for (name, value) in changes.as_object().unwrap() {
        game[name] = value.clone();
    }
    json!([
        game,
        packed(solve),
        {},
        0,
        4,
        4,
        "<b>a solve</b>",
        "",
        "",
        true
    ])
}

fn refusal(items: &Value) -> String {
    read_slidysim(&link(items)).unwrap_err().to_string()
}

#[test]
fn a_link_is_found_however_it_is_pasted() {
    let items = json!(["ULU", 1000, BOARD, [0, 40, 40]]);
    let link = link(&items);
    for text in [
        format!("My best: \"{link}\"."),
        format!("{link}&speed=2#top"),
        format!("{}\r\n{}\r\nWhat a solve", &link[..50], &link[50..]),
        format!("example.org/?lang=en&r={}", packed(&items.to_string())),
    ] {
        let solve = read_solve(&text, None, &usual()).unwrap();
        assert_eq!(solve.game().start().board().to_string(), BOARD);
        assert_eq!(solve.times(), Some(&[0, 40, 40][..]));
    }
}

#[test]
fn times_may_be_missing_or_no_list() {
    for items in [
        json!(["ULU", 1000, BOARD]),
        json!(["ULU", 1000, BOARD, -1]),
        json!(["ULU", 1000, BOARD, []]),
        long("ULU;1;3;3;-1", &json!({})),
        long("ULU;1;3;3;-1;-1", &json!({})),
    ] {
        let solve = read_slidysim(&link(&items)).unwrap();
        assert_eq!((solve.game().log().as_str(), solve.times()), ("ULU", None));
    }
}

#[test]
fn a_replay_that_is_not_ours_to_read_says_why() {
    let twelve = ["1 2 3 4 5 6 7 8 9 10 11 300"; 12].join("/");
    for (items, cause) in [
        (json!(["U11", 1, twelve]), "a 12x12 board"),
        (
            long("U11", &json!({ "width": 12, "height": 3 })),
            "a 12x3 board",
        ),
        (
            long("ULU", &json!({ "gameMode": "Marathon 10" })),
            "\"Marathon 10\" mode",
        ),
        (long("ULU", &json!({ "avglen": 5 })), "average of 5 solves"),
        (json!(["UL", 1, BOARD]), "do not end on the goal"),
        (
            json!(["ULU", 1, BOARD, [0, 1]]),
            "times number 2 and the presses 3",
        ),
        (json!(["ULU", 1, BOARD, [0, 9, 8]]), "press 3 is earlier"),
        (json!(["ULU", 1, BOARD, [0, -9, "x"]]), "damaged"),
        (json!(["ULU", 1, BOARD, [0, 9, 1e300]]), "impossible time"),
        (json!(["ULU", 1, BOARD, [0, 9, 7e8]]), "impossible time"),
        (json!(["ULU", 1, BOARD, [-1, 9, 10]]), "impossible time"),
        (
            long("ULU;1e9;3;3;-1;[0,5,9]", &json!({})),
            "impossible time",
        ),
        (json!({ "moves": "ULU" }), "damaged"),
    ] {
        assert!(
            refusal(&items).contains(cause),
            "{cause}: {}",
            refusal(&items)
        );
    }
}

#[test]
fn unpacking_stops_at_a_mebibyte() {
    let padding = " ".repeat(1 << 20);
    for items in [
        json!([padding, 1, BOARD]),
        long(&padding.repeat(2), &json!({})),
    ] {
        assert!(refusal(&items).ends_with("unpacks to, over 1024 KiB"));
    }
    let long_text = " ".repeat(MAX_SOLVE_TEXT + 1);
    assert!(matches!(
        read_slidysim(&long_text),
        Err(SlidysimError::TooLarge { .. })
    ));
    assert_eq!(
        read_solve(&long_text, None, &usual()),
        Err(ReadSolveError::TooLong)
    );
}

#[test]
fn a_link_cut_anywhere_is_cut_short() {
    let link = link(&long("ULU;1;3;3;-1;[0,5,9]", &json!({})));
    let whole = link.trim_end_matches("%3D");
    for end in link.find('=').unwrap() + 1..whole.len() {
        let read = read_solve(&link[..end], None, &usual());
        assert_eq!(read, Err(SlidysimError::CutShort.into()), "{end}");
    }
}

#[test]
fn letters_are_played_from_a_board_or_undone_from_the_goal() {
    let board: Board = BOARD.parse().unwrap();
    let solve = read_solve("Moves: u, l, u\n", Some(&board), &usual()).unwrap();
    assert_eq!(read_solve("ULU", None, &usual()), Ok(solve));
    let solve = read_solve("D2R", None, &"0 1/2 3/4 5".parse().unwrap()).unwrap();
    assert_eq!(solve.game().start().board().to_string(), "1 3/2 5/4 0");
}

#[test]
fn letters_that_are_no_solve_say_why() {
    let board: Board = BOARD.parse().unwrap();
    let read = |text, board| read_solve(text, board, &usual()).unwrap_err();
    assert_eq!(read("hello", None), ReadSolveError::NotFound);
    assert_eq!(read("ULUX", None), MovesError::Letter('X').into());
    assert_eq!(read("UL", Some(&board)), SolveError::Unfinished.into());
    let past_the_end = SolveError::Move(LogError::Slide(4, SlideError::Solved));
    assert_eq!(read("ULUD", Some(&board)), past_the_end.into());
    assert_eq!(
        read("ULR", None).to_string(),
        "these moves cannot end on the 4x4 goal: move 3 would be off the board"
    );
    let swapped = "2 1 3 4/5 6 7 8/9 10 11 12/13 14 0 15".parse().unwrap();
    assert_eq!(
        read("L", Some(&swapped)),
        SolveError::Puzzle(PuzzleError::Unsolvable).into()
    );
}

#[test]
fn a_solve_may_be_tile_numbers_with_no_board_or_follow_its_own_board() {
    let solve = read_solve("ULU", None, &usual());
    let rows = BOARD.replace('/', "\n");
    for text in [
        "7 11 12",
        &format!("{BOARD}\tup left up"),
        &format!("4\n{rows}\n\n7\n11\n12"),
    ] {
        assert_eq!(read_solve(text, None, &usual()), solve, "{text}");
    }
    let small = read_solve("1 2 3/4 0 5 L", None, &usual()).unwrap();
    assert_eq!(small.game().start().goal().to_string(), "1 2 3/4 5 0");
    for board in [BOARD, "1 2 3\n4 0 5\n6 7 8"] {
        assert_eq!(
            read_solve(board, None, &usual()),
            Err(ReadSolveError::NotFound)
        );
    }
    let refusal = read_solve("7 11 4", None, &usual())
        .unwrap_err()
        .to_string();
    assert!(refusal.contains("move 3 cannot be undone"), "{refusal}");
}

#[test]
fn the_tiles_of_a_push_share_its_time() {
    let start = Puzzle::new(
        "1 2 3/0 4 5".parse().unwrap(),
        "1 2 3/4 5 0".parse().unwrap(),
    );
    let game = Game::from_log(start.unwrap(), "DuL2").unwrap();
    let solve = Solve::new(game, Some(vec![0, 7, 9])).unwrap();
    assert_eq!(solve.slide_times(), Some(vec![0, 7, 9, 9]));
    let unplayed = Game::new(Puzzle::solved(usual()));
    assert_eq!(Solve::new(unplayed, None), Err(SolveError::NoMoves));
}

/// A board, and moves that reach the usual goal only at their end.
fn solutions() -> impl Strategy<Value = (Board, Moves)> {
    let walk = prop::collection::vec(prop::sample::select(&Direction::ALL), 0..200);
    (2..=10_usize, 2..=10_usize, walk).prop_map(|(width, height, walk)| {
        let mut puzzle = Puzzle::solved(Board::ordered(Size::new(width, height).unwrap()));
        let mut back = Vec::new();
        for way in [Direction::Down].into_iter().chain(walk) {
            let mut next = puzzle.clone();
            if next.slide(way).is_some() && !next.is_solved() {
                puzzle = next;
                back.insert(0, way.opposite());
            }
        }
        (puzzle.board().clone(), back.into())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn both_kinds_of_link_give_the_solve_that_was_written((board, moves) in solutions(), pace in 0..900_u64) {
        let times: Vec<u64> = (0..moves.len() as u64).map(|tile| tile / 2 * pace).collect();
        let size = json!({ "width": board.size().width(), "height": board.size().height() });
        let fields = format!("{moves};1.0;{};1.0;-1.000;{}", moves.len(), json!(times));
        for items in [json!([moves, 1000, board, times]), long(&fields, &size)] {
            let solve = read_slidysim(&link(&items)).unwrap();
            prop_assert_eq!(solve.game().start().board(), &board);
            prop_assert_eq!(&solve.game().slides(), &moves);
            prop_assert_eq!(solve.times(), Some(&times[..]));
        }
    }

    #[test]
    fn a_changed_link_is_refused_or_is_the_same_solve(
        (board, moves) in solutions(),
        place in any::<prop::sample::Index>(),
        other in "\\PC{0,2}",
    ) {
        let mut text = link(&json!([moves, 1000, board]));
        let place = place.index(text.len());
        text.replace_range(place..=place, &other);
        if let Ok(solve) = read_slidysim(&text) {
            prop_assert_eq!(solve.game().slides(), moves);
        }
    }

    #[test]
    fn whatever_is_packed_is_refused_or_solves_its_board(
        (board, moves) in solutions(),
        place in any::<prop::sample::Index>(),
        other in "[0-9UDLR\\[\\]{}\",/ e.-]{0,3}",
    ) {
        let mut text = json!([moves, 1000, board, vec![0; moves.len()]]).to_string();
        let place = place.index(text.len());
        text.replace_range(place..=place, &other);
        if let Ok(solve) = read_slidysim(&format!("?r={}", packed(&text))) {
            prop_assert!(solve.game().start().is_solved_by(&solve.game().slides()));
        }
    }
}
