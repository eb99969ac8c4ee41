//! A timed game's last seconds.

use fifteen_core::Puzzle;
use fifteen_e2e::Setup;
use fifteen_engine::effects::Change;
use fifteen_engine::{Bookmarks, Difficulty, GameId, Origin, Record, Slot};

use crate::seeding;

#[test]
fn a_game_is_lost_at_zero_and_then_finished_untimed() {
    let puzzle = Puzzle::new("1 2/0 3".parse().unwrap(), "1 2/3 0".parse().unwrap());
    let game = Record {
        difficulty: Difficulty::Hard,
        slides: "D".into(),
        started: "2026-12-25T09:00:00Z".parse().ok(),
        played_ms: 45 * 60_000 - 2_000,
        ..Record::new(GameId(1), Origin::Free, puzzle.unwrap(), None)
    };
    let bookmarks = Bookmarks {
        open: Some((Slot::named("free"), "2026-12-25".parse().unwrap())),
        in_play: vec![game.id],
        ..Bookmarks::default()
    };
    let app = seeding::launch(
        Setup::default(),
        vec![game.into(), Change::Bookmarks(bookmarks)],
    );

    app.wait_for_text("#lost", "Time is up");
    assert_eq!(app.text("#clock"), "0:00");
    app.wait_for_status("the game is lost");
    app.screenshot("out-of-time");
    app.slide("U");
    app.wait_for_status("Finish untimed");
    assert_eq!(app.count(), 1);
    app.click("Finish untimed");
    app.slide("UL");
    app.wait_for_text("#result", "Solved in 3 moves");
    app.wait_for_text("#result", "After the deadline");
}
