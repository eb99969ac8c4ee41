//! Any text, and any body of format 2 under a true checksum, gives a refusal or a score that can be sent on.
#![no_main]

mod sealing;

use fifteen_core::Score;
use sealing::{SMALL_BOARD, body_of, sealed};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (body, text) = (body_of(bytes), String::from_utf8_lossy(bytes).into_owned());
    let on_a_small_board = [SMALL_BOARD, &body].concat();
    for text in [text, sealed('2', &body), sealed('2', &on_a_small_board)] {
        let Ok(score) = Score::find(&text) else {
            continue;
        };
        let total = |(_, moves): (_, &[u32])| moves.iter().sum::<u32>();
        assert!(score.stages().map(total).is_none_or(|total| total == score.count()));
        assert!(score.name().is_none_or(|name| name.chars().count() <= Score::LONGEST_NAME));
        let facts = |score: &Score| {
            let game = score.solve().map(|solve| solve.game().clone());
            let standing = (score.help(), score.is_replay(), score.is_overtime());
            (score.puzzle().clone(), score.count(), standing, game)
        };
        let again = Score::find(&score.link(None)).unwrap();
        assert_eq!((facts(&again), again.name()), (facts(&score), score.name()));
    }
});
