use crate::host::Work;
use fifteen_engine::effects::Export;
use fifteen_engine::storage::ExportFile;
use fifteen_engine::{Action, Difficulty, PageAction, PlayAction, ReviewAction, Screen, Sendable};

use crate::rig::Rig;
use crate::samples;
use fifteen_engine::PlayerAction;

#[test]
fn a_solved_board_that_is_restarted_still_shares_its_result() {
    for is_daily in [true, false] {
        let mut rig = Rig::new();
        if !is_daily {
            rig.new_game(Difficulty::Easy, "3", "rows");
        }
        rig.finish(Work::Search);
        rig.solve();
        let result = rig.share();
        assert!(result.contains("solved in"));
        rig.act(Action::Restart);
        rig.nudge();
        rig.relaunch();
        rig.finish(Work::Search);
        assert_eq!(rig.share(), result);
    }
}

#[test]
fn a_game_lost_on_time_says_so_until_it_is_finished() {
    let mut rig = Rig::new();
    rig.new_game(Difficulty::Hard, "3", "rows");
    rig.nudge();
    rig.tick(45 * 60);
    assert_eq!(rig.share(), "Daily Fifteen 3 by 3, rows: out of time");
    rig.play(PlayAction::FinishUntimed);
    assert_eq!(rig.share(), "Daily Fifteen 3 by 3, rows: out of time");
    rig.solve();
    assert!(rig.share().ends_with("time 45:00.000, after the deadline"));
}

#[test]
fn practice_is_not_passed_off_as_a_game() {
    let mut rig = Rig::new();
    rig.solve();
    let id = rig.game().id;
    rig.open(Screen::Review(id));
    rig.act(Action::Player(PlayerAction::GoTo(41)));
    rig.act(Action::Page(PageAction::Review(ReviewAction::TryFromHere)));
    rig.solve();
    assert_eq!(
        rig.share(),
        "Daily Fifteen 4 by 4, rows: solved in 1 move, time 0:00.000, practice"
    );
}

fn ready(rig: &mut Rig, what: Sendable) -> String {
    let mut texts = rig.view().texts.into_iter();
    texts
        .find(|(ready, _)| *ready == what)
        .expect("it is ready")
        .1
}

#[test]
fn the_texts_of_a_result_are_ready_before_the_press() {
    let mut rig = Rig::new();
    rig.solve();
    let (id, line) = (
        rig.game().id,
        "Daily Fifteen 2026-12-25: solved in 42 moves",
    );
    assert_eq!(ready(&mut rig, Sendable::Result), line);
    assert!(ready(&mut rig, Sendable::Challenge(id)).contains("dailyfifteen://c/"));
    rig.act(Action::Restart);
    assert_eq!(ready(&mut rig, Sendable::Result), line);
}

#[test]
fn a_listed_game_is_ready_at_once_and_its_par_joins_it_when_that_is_found() {
    let game = samples::wandering(1, "3".parse().unwrap(), 6);
    let mut rig = Rig::new();
    rig.import(&ExportFile::write(&Export {
        games: vec![game.clone()],
        ..Export::default()
    }));
    rig.open(Screen::Games { finished: true });
    assert!(ready(&mut rig, Sendable::Challenge(game.id)).contains("dailyfifteen://c/"));
    let line = ready(&mut rig, Sendable::ResultOf(game.id));
    assert!(
        line.contains("solved in 6 moves") && !line.contains("par"),
        "{line}"
    );
    rig.finish(Work::Search);
    assert!(ready(&mut rig, Sendable::ResultOf(game.id)).ends_with("par 6\n★★★"));
    assert_eq!(rig.games()[&game.id].par.map(|par| par.moves), Some(6));
    rig.act(Action::Back);
    assert_eq!(rig.view().texts.len(), 1);
}
