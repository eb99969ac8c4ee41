use fifteen_core::Direction;
use fifteen_engine::play::Phase;
use fifteen_engine::*;

use crate::host::Work;
use crate::rig::Rig;

/// `UL` solves it.
const BOARD: &str = "1 2 3/4 0 6/7 5 8";

fn blindfold(size: &str) -> Rig {
    let mut rig = Rig::new();
    rig.speed(Event::Blindfold, size);
    rig
}

#[test]
fn looking_and_solving_are_timed_apart_and_it_ends_only_when_the_player_says() {
    let mut rig = blindfold("3x2");
    rig.tick(7);
    assert!(!rig.game().is_hidden && !rig.offers("Done"));
    let moves = rig.solve_at(100).len() as u64;
    let game = rig.game();
    assert!(game.is_hidden && game.phase == Phase::Playing && game.finished.is_empty());
    assert!(!game.movable.is_empty());
    rig.play_after(250, PlayAction::Done);
    let record = rig.record();
    assert_eq!(
        (record.looked_ms, record.played_ms),
        (7_100, 100 * (moves - 1) + 250)
    );
    assert!(!rig.game().is_hidden);
    assert_eq!(
        rig.card().details,
        ["That is your best.", "Looked for 7.10 seconds"]
    );
    let text = rig.share_in_full();
    assert!(
        text.starts_with("Daily Fifteen 3 by 2, blindfold: solved in "),
        "{text}"
    );
    assert!(text.ends_with("looked for 7.10 seconds") && !rig.offers("Send my whole solve"));
}

#[test]
fn the_goal_is_passed_unnoticed_and_done_off_it_is_an_unfinished_solve() {
    let mut rig = blindfold("3x3");
    rig.solve_at(100);
    rig.slide_after(100, Direction::Right);
    rig.relaunch();
    assert!(rig.game().is_hidden);
    // Scramble's key is Done while the tiles are hidden.
    rig.key(" ");
    let lost = Phase::Lost(["Not solved".into(), "1 tile is out of place.".into()]);
    for _ in 0..2 {
        let game = rig.game();
        assert!(game.phase == lost && !game.is_hidden && game.movable.is_empty());
        assert_eq!(game.stopwatch.unwrap().session.solves[0].0[1], "unfinished");
        rig.relaunch();
    }
    let mut other = Rig::other(1);
    other.import(&rig.export());
    assert_eq!(other.games(), rig.games());
}

#[test]
fn a_solve_that_passed_through_its_goal_is_reviewed() {
    let mut rig = blindfold("3x3");
    rig.act(Action::Begin(Start::Scramble(Some(BOARD.into()))));
    rig.slide("ULRL");
    rig.play(PlayAction::Done);
    let id = rig.game().id;
    rig.open(Screen::Review(id));
    rig.finish(Work::Coach);
    rig.finish(Work::Distances);
    assert!(rig.review().advice.is_some());
    assert_eq!(rig.player().length, 4);
}

#[test]
fn by_ear_no_key_tells_a_tile_from_the_first_move_on() {
    let mut rig = blindfold("3x3");
    rig.act(Action::Begin(Start::Scramble(Some(BOARD.into()))));
    rig.key("v");
    assert!(rig.key("g").contains("4, blank, 6"));
    rig.slide("U");
    assert_eq!(
        rig.host().spoken.last().unwrap(),
        "Slid up. The blank is at C2."
    );
    for key in ["g", "l", "c", "i"] {
        assert_eq!(rig.key(key), "The tiles are hidden until you are done.");
    }
    rig.act(Action::Ask(Question::Where(8)));
    assert_eq!(
        rig.host().spoken.last().unwrap(),
        "The tiles are hidden until you are done."
    );
    let keys = [
        "p",
        "s",
        "ArrowUp",
        "s",
        "Enter",
        "ArrowLeft",
        "Enter",
        "j",
        "h",
    ];
    let heard = [
        "B2, tile.",
        "Selected.",
        "A2, tile.",
        "That tile cannot slide.",
        "2 tiles down. The blank is at A2.",
        "B1, tile.",
        "That tile cannot slide.",
        "A2, blank.",
        "There is no help in Speed.",
    ];
    let said = keys.map(|key| rig.key(key));
    assert_eq!(said, heard);
    assert!(!rig.offers("Copy the scramble") && !rig.offers("Retry"));
}
