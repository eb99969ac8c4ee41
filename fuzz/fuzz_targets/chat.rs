//! Any text, and any body for another device under a true checksum, gives only what can be sent on.
#![no_main]

#[expect(dead_code, reason = "it needs no board")]
mod sealing;

use fifteen_core::{Chat, Score};
use sealing::{body_of, sealed};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    // No text before a link can cost it.
    let known = Score::daily("2026-12-25".parse().unwrap(), 82);
    let chat = Chat::read(&format!("{text}. {}", known.link(None))).unwrap();
    assert!(chat.scores.contains(&known));

    if let Some(dailies) = Chat::read(&sealed('R', &body_of(bytes))).unwrap().dailies {
        assert!(dailies.days.is_sorted_by(|later, earlier| later.date > earlier.date));
        let again = Chat::read(&dailies.link(None).unwrap()).unwrap().dailies.unwrap();
        assert_eq!((again.name, again.games), (dailies.name, dailies.games));
        let counts = |day: &fifteen_core::DayResult| (day.date, day.on_time, day.help, day.finish.as_ref().map(|it| it.count));
        assert!(again.days.iter().map(counts).eq(dailies.days.iter().map(counts)));
    }
});
