//! Every unfinished game can be reached.

use crate::host::Work;
use fifteen_engine::effects::Export;
use fifteen_engine::storage::ExportFile;
use fifteen_engine::{Action, Difficulty, PlayAction, Record, Screen};

use crate::rig::Rig;
use crate::samples;

fn offers(rig: &mut Rig) -> Vec<String> {
    rig.unfinished()
        .into_iter()
        .map(|(label, name)| format!("{label}: {name}"))
        .collect()
}

#[test]
fn a_game_displaced_twice_is_in_the_list_and_goes_on_from_where_it_was() {
    let mut rig = Rig::new();
    rig.new_game(Difficulty::Hard, "5", "spiral");
    (0..12).for_each(|_| rig.nudge());
    let wanted = rig.record();
    rig.new_game(Difficulty::Easy, "3", "rows");
    rig.nudge();
    rig.new_game(Difficulty::Easy, "4", "rows");
    rig.relaunch();
    assert_eq!(
        offers(&mut rig),
        [
            "Continue game: 4 by 4, Easy, Rows",
            "Continue earlier game: 3 by 3, Easy, Rows"
        ]
    );
    assert_eq!(rig.list(false).games.len(), 2);

    rig.open_list(false);
    assert!(rig.resume(wanted.id));
    rig.relaunch();
    assert_eq!((rig.screens(), rig.record()), (vec![Screen::Board], wanted));
}

#[test]
fn the_menu_offers_an_imported_game() {
    let (mut here, mut there) = (Rig::new(), Rig::other(1));
    there.new_game(Difficulty::Medium, "5", "snake");
    there.nudge();
    here.import(&there.export());
    here.relaunch();
    assert_eq!(offers(&mut here), ["Continue game: 5 by 5, Medium, Snake"]);
    here.choose("Continue game");
    assert_eq!(
        (here.record(), offers(&mut here).len()),
        (there.record(), 1)
    );
}

#[test]
fn yesterdays_daily_is_offered_on_the_board_and_in_the_menu_until_it_is_finished() {
    let mut rig = Rig::new();
    rig.nudge();
    rig.pass_ms(24 * 3_600_000);
    rig.relaunch();
    assert_eq!(offers(&mut rig), ["Finish yesterday's: Friday 25 December"]);
    assert!(rig.offers("Finish yesterday's"));
    rig.choose("Finish yesterday's");
    rig.solve();
    assert_eq!(rig.result().1, ["Your first daily", "1 day in a row"]);
    rig.act(Action::OpenToday);
    assert_eq!(
        (offers(&mut rig).len(), rig.offers("Finish yesterday's")),
        (0, false)
    );
}

#[test]
fn going_back_to_a_restarted_attempt_hides_no_help_had_since() {
    let mut rig = Rig::new();
    rig.finish(Work::Search);
    rig.nudge();
    let first = rig.game().id;
    rig.act(Action::Restart);
    rig.play(PlayAction::Hint);
    (0..12).for_each(|_| rig.nudge());
    let second = rig.game().id;
    rig.act(Action::PlayAgain);
    assert!(rig.resume(first));
    rig.relaunch();
    let record = rig.record();
    assert_eq!(
        (record.id, record.help.hints, record.attempt),
        (first, 1, 3)
    );
    assert!(rig.games()[&second].abandoned);
}

#[test]
fn play_again_after_undo_new_game_is_like_the_game_that_came_back() {
    let mut rig = Rig::new();
    rig.new_game(Difficulty::Hard, "3", "snake");
    rig.nudge();
    rig.new_game(Difficulty::Easy, "5", "rows");
    rig.act(Action::BringBack);
    rig.act(Action::OpenToday);
    rig.act(Action::PlayAgain);
    assert_eq!(
        (rig.game().title, rig.game().subtitle),
        ("3 × 3 · Hard".into(), "Snake".into())
    );
}

#[test]
fn a_restart_after_a_win_can_be_undone_and_leaves_the_result_as_it_was() {
    let mut rig = Rig::new();
    rig.finish(Work::Search);
    rig.solve();
    let result = rig.record();
    rig.act(Action::Restart);
    rig.play(PlayAction::Hint);
    rig.relaunch();
    assert!(rig.offers("Undo restart"));
    rig.act(Action::BringBack);
    rig.relaunch();
    assert_eq!((rig.record(), rig.games().len()), (result, 1));
}

#[test]
fn a_solution_shown_in_an_earlier_attempt_counts_against_a_later_one() {
    let mut rig = Rig::new();
    rig.finish(Work::Search);
    rig.slide("UL");
    rig.act(Action::Restart);
    rig.slide("DL");
    let second = rig.game().id;
    for action in [Action::BringBack, Action::ShowSolution, Action::Agree] {
        rig.act(action);
    }
    rig.finish(Work::Search);
    assert!(rig.resume(second));
    rig.solve();
    assert!(rig.share().ends_with("solution shown"));
}

#[test]
fn a_hint_had_before_any_move_outlives_the_attempt_that_had_it() {
    let mut rig = Rig::new();
    rig.new_game(Difficulty::Easy, "3", "rows");
    rig.finish(Work::Search);
    rig.nudge();
    for action in [
        Action::Restart,
        Action::Play(PlayAction::Hint),
        Action::PlayAgain,
        Action::BringBack,
    ] {
        rig.act(action);
    }
    assert_eq!((rig.game().count, rig.record().help.hints), (1, 1));
}

#[test]
fn a_game_that_comes_with_moves_and_no_time_is_never_timed() {
    let game = Record {
        played_ms: 0,
        ..samples::cut(&samples::free(1), 70)
    };
    let mut rig = Rig::new();
    rig.import(&ExportFile::write(&Export {
        notebook: Default::default(),
        games: vec![game.clone()],
        ..Export::default()
    }));
    assert!(rig.resume(game.id));
    rig.tick(2);
    rig.solve();
    assert_eq!(rig.record().played_ms, 0);
}

#[test]
fn finished_games_are_listed_latest_first_ten_a_page() {
    let mut games = Vec::from_iter((0..24).map(samples::free));
    (games[22], games[23]) = (
        samples::wandering(22, games[0].puzzle.size(), 100),
        samples::cut(&games[23], 3),
    );
    (games[22].played_ms, games[22].times) = (30_000, Vec::new());
    let mut rig = Rig::new();
    rig.import_games(games.clone());
    let first = rig.list(true);
    assert_eq!((first.games[0].id, first.has_older), (games[22].id, true));
    assert_eq!(
        first.games[0].detail,
        "100 moves, time 0:30.000, played 2 December 2016"
    );
    rig.act_in_list(
        true,
        Action::Page(fifteen_engine::PageAction::Games(isize::MAX)),
    );
    let last = rig.listed();
    assert_eq!(
        (last.has_newer, last.has_older, last.caption.as_str()),
        (true, false, "Games 21 to 23 of 23, latest first.")
    );
}
