//! Any bytes give a refusal, or a board that reads back as itself, or a solution that solves.
#![no_main]

use fifteen_core::{
    Batch, Board, Size, decode_text, read_board, read_board_or_scramble, read_solve,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode_text(bytes) else { return };
    if let Ok(solve) = read_solve(&text, None, &Board::ordered(Size::FIFTEEN)) {
        assert!(solve.game().start().is_solved_by(&solve.game().slides()));
    }
    for size in [None, Size::new(3, 2).ok()] {
        let mut batch = Batch::new(size);
        for line in text.lines() {
            assert!(batch.push(0, line).len() <= 2);
        }
        match read_board_or_scramble(&text, size, None) {
            Ok(reading) => {
                assert!(size.is_none_or(|size| size == reading.board.size()));
                let again = read_board(&reading.board.to_string(), None).unwrap();
                assert_eq!((again.board, again.notes), (reading.board, Vec::new()));
            }
            Err(refusal) => assert!(refusal.to_string().len() < 500, "{refusal}"),
        }
    }
});
