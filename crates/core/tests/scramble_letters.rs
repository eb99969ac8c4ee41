//! A scramble given as move letters.

use fifteen_core::{Board, MovesError, ReadError, Size, read_board_or_scramble};

fn read(text: &str) -> Result<String, ReadError> {
    read_board_or_scramble(text, None, None).map(|reading| reading.board.to_string())
}

#[test]
fn letters_are_played_from_the_goal_however_they_are_written() {
    for text in [
        "DR2D",
        "drrd",
        "Moves:  DR2D (the way that each tile goes)",
        "D R2 D\r\n",
        "\u{FEFF}Scramble: D, R, R, D.",
        "# a short one\nD\nR2\nD",
        "moves = ['D', 'R', 'R', 'D']",
        "“D-R-R-D”",
        "ＤＲ２Ｄ",
        "down, right, Right, DOWN",
        "↓→→↓",
        "⬇️ ➡️ ➡️ ⬇️",
        "D → R → R → D",
        "UL2U (the way that the blank goes)",
    ] {
        let board = "1 2 3 4/5 0 7 8/9 6 10 11/13 14 15 12";
        assert_eq!(read(text).as_deref(), Ok(board), "{text}");
    }
}

#[test]
fn letters_start_from_the_goal_that_is_given() {
    let goal: Board = "0 1 2/3 4 5".parse().unwrap();
    let reading = read_board_or_scramble("LU", None, Some(&goal)).unwrap();
    assert_eq!(reading.board.to_string(), "1 4 2/3 0 5");
    let mismatch = read_board_or_scramble("LU", Some(Size::FIFTEEN), Some(&goal));
    assert!(matches!(mismatch, Err(ReadError::WrongSize { .. })));
}

#[test]
fn a_board_and_its_refusal_are_what_they_were() {
    assert_eq!(read("1 2/3 0").as_deref(), Ok("1 2/3 0"));
    assert!(matches!(read("1 2/2 0"), Err(ReadError::Repeated { .. })));
    assert!(matches!(
        read("d 1 2/3 3 0"),
        Err(ReadError::NotATile { .. })
    ));
    for text in ["", "read me", "12"] {
        assert_eq!(
            read(text),
            fifteen_core::read_board(text, None).map(|_| String::new())
        );
    }
}

#[test]
fn a_slip_among_letters_is_named() {
    assert_eq!(read("DRXRD"), Err(MovesError::Letter('X').into()));
    assert_eq!(read("D R' D"), Err(MovesError::Letter('\'').into()));
    assert_eq!(read("DR12"), Err(MovesError::Repeat.into()));
    assert!(matches!(
        read("RD4"),
        Err(ReadError::Slide { number: 5, .. })
    ));
}
