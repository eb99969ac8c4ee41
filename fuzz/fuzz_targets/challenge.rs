//! Any text, and any body under a true checksum, gives a refusal or a solve that can be sent on.
#![no_main]

mod sealing;

use fifteen_core::Challenge;
use sealing::{SMALL_BOARD, body_of, sealed};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let body = body_of(bytes);
    let text = String::from_utf8_lossy(bytes).into_owned();
    for text in [text, sealed('1', &body), sealed('1', &[SMALL_BOARD, &body].concat())] {
        let Ok(challenge) = Challenge::find(&text) else {
            continue;
        };
        let game = challenge.solve().game();
        assert!(game.start().is_solved_by(&game.slides()));
        let again = Challenge::find(&challenge.link(None)).unwrap();
        let total = |challenge: &Challenge| challenge.solve().times()?.last().copied();
        assert_eq!(again.solve().game(), game);
        assert_eq!(total(&again), total(&challenge));
    }
});
