use crate::host::Work;
use fifteen_core::{Notation, Puzzle, Score, daily_puzzle};
use fifteen_engine::effects::{Export, Sound};
use fifteen_engine::pages::history::{HistoryView, Pending};
use fifteen_engine::storage::ExportFile;
use fifteen_engine::*;
use fifteen_tutor::{Method, lesson};

use crate::rig::Rig;
use crate::samples;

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
    let message = ready(&mut rig, Sendable::Result);
    assert!(
        message.starts_with(&format!("{line}\n")) && message.contains("\ndailyfifteen://c/2"),
        "{message}"
    );
    assert!(ready(&mut rig, Sendable::WholeSolve(id)).len() > message.len());
    rig.act(Action::Restart);
    assert_eq!(ready(&mut rig, Sendable::Result), message);
}

#[test]
fn a_listed_game_is_ready_at_once_and_its_par_joins_it_when_that_is_found() {
    let game = samples::wandering(1, "3".parse().unwrap(), 6);
    let mut rig = Rig::new();
    rig.import(&ExportFile::write(&Export {
        games: vec![game.clone()],
        ..Export::default()
    }));
    assert_eq!(rig.open_list(true).games[0].stars, 0);
    assert!(ready(&mut rig, Sendable::WholeSolve(game.id)).contains("dailyfifteen://c/"));
    let line = ready(&mut rig, Sendable::ResultOf(game.id));
    assert!(
        line.contains("solved in 6 moves") && !line.contains("par"),
        "{line}"
    );
    rig.finish(Work::Search);
    assert!(ready(&mut rig, Sendable::ResultOf(game.id)).contains("par 6\n★★★ "));
    let PageView::History(history) = rig.page() else {
        panic!()
    };
    assert!(
        matches!(*history, HistoryView::Games(Pending::Ready(list)) if list.games[0].stars == 3)
    );
    assert_eq!(rig.games()[&game.id].par.map(|par| par.moves), Some(6));
    rig.act(Action::Back);
    assert_eq!(rig.view().texts.len(), 1);
}

/// The tutor's own way through today's board, with so many moves wasted as each stage begins.
fn lesson_with_waste(rig: &mut Rig, wasted: [usize; 5]) -> Vec<usize> {
    let game = rig.game();
    let puzzle = Puzzle::new(game.board, game.goal).unwrap();
    let mut tutors = vec![0; 5];
    for step in lesson(&puzzle, Method::Rows, Notation::Letters) {
        if tutors[step.stage_index] == 0 {
            let first = step.moves[0];
            rig.slide(
                &format!("{}{}", first.letter(), first.opposite().letter())
                    .repeat(wasted[step.stage_index] / 2),
            );
        }
        tutors[step.stage_index] += step.moves.len();
        rig.slide(&step.moves.to_string());
    }
    tutors
}

#[test]
fn a_square_is_green_up_to_the_tutors_count_and_yellow_up_to_half_as_many_again() {
    let mut rig = Rig::new();
    let tutors = lesson_with_waste(&mut rig, [0; 5]);
    let half = |stage: usize| tutors[stage] / 4 * 2;
    let wasted = [half(0), half(1) + 2, 2, 0, 0];
    rig.act(Action::Restart);
    lesson_with_waste(&mut rig, wasted);
    let squares = rig.game().squares;
    let counts = Vec::from_iter(
        tutors
            .iter()
            .zip(wasted)
            .map(|(tutor, more)| Some(tutor + more)),
    );
    assert_eq!(Vec::from_iter(squares.iter().map(|it| it.moves)), counts);
    let labels = Vec::from_iter(squares.iter().map(|it| it.label.as_str()));
    assert_eq!(
        labels,
        ["Top row", "Row 2", "Column 1", "Column 2", "Last three"]
    );
    assert_eq!(rig.share_in_full().lines().nth(1), Some("🟨🟧🟨🟩🟩"));
}

#[test]
fn share_sends_the_line_the_signs_and_a_short_link_and_says_the_signs_as_words() {
    let mut rig = Rig::new();
    assert_eq!(rig.share_in_full(), "Daily Fifteen 2026-12-25: in progress");
    for (day, streak, aloud) in [(25, "", "."), (26, " 🔥2", ". 2 days in a row.")] {
        rig.on_december(day);
        rig.finish(Work::Search);
        let count: usize = lesson_with_waste(&mut rig, [0; 5]).iter().sum();
        let (message, par) = (rig.share_in_full(), rig.game().par.unwrap().moves);
        let line = format!("Daily Fifteen 2026-12-{day}: solved in {count} moves, par {par}");
        let (words, code) = message.split_once("\ndailyfifteen://c/").unwrap();
        assert_eq!(words, format!("{line}\n★★★ 🟩🟩🟩🟩🟩{streak}"));
        assert!(
            code.starts_with('2')
                && code.len() <= 24
                && Score::find(code).unwrap().solve().is_none(),
            "{code}"
        );
        let narration = rig.view().narration;
        assert_eq!(
            narration.status.1,
            format!("Copied: {line}. 3 stars. Squares: green, green, green, green, green{aloud}")
        );
        assert_eq!(narration.caption, Some(format!("Copied: {line}.")));
    }
}

#[test]
fn late_stars_are_added_to_the_status_and_do_not_replace_it() {
    let mut rig = Rig::new();
    rig.solve();
    rig.share();
    let before = rig.view().narration;
    rig.finish(Work::Search);
    let after = rig.view().narration;
    assert_eq!(after.status.1, format!("{} 3 stars.", before.status.1));
    assert!(after.caption.is_some() && after.caption == before.caption);
}

#[test]
fn a_square_opens_review_at_its_stage() {
    let mut rig = Rig::new();
    rig.act(Action::ReviewStage(0));
    assert_eq!(rig.screens(), [Screen::Board]);
    let tutors = lesson_with_waste(&mut rig, [4, 0, 0, 0, 0]);
    let (name, action) = rig.game().squares.remove(2).review.unwrap();
    assert_eq!(
        name,
        format!(
            "Column 1, green: {0} moves to the tutor's {0}. Review",
            tutors[2]
        )
    );
    rig.act(action);
    rig.finish(Work::Coach);
    let chosen = rig
        .review()
        .advice
        .unwrap()
        .stages
        .into_iter()
        .filter(|it| it.is_chosen);
    assert_eq!(Vec::from_iter(chosen.map(|it| it.name)), ["First column"]);
    assert_eq!(rig.player().at, 4 + tutors[0] + tutors[1]);
}

#[test]
fn each_stage_has_its_moment_once() {
    let mut rig = Rig::new();
    rig.platform.can_vibrate = true;
    rig.relaunch();
    let puzzle = daily_puzzle("2026-12-25".parse().unwrap());
    let steps = lesson(&puzzle, Method::Rows, Notation::Letters);
    steps
        .iter()
        .filter(|step| step.stage_index == 0)
        .for_each(|step| rig.slide(&step.moves.to_string()));
    assert_eq!(
        Vec::from_iter(rig.game().glowing.iter().map(|tile| tile.number())),
        [1, 2, 3, 4]
    );
    rig.play(PlayAction::Undo);
    let last = steps
        .iter()
        .rfind(|step| step.stage_index == 0)
        .unwrap()
        .moves
        .last()
        .unwrap()
        .letter();
    rig.slide(&last.to_string());
    let felt = &rig.host().felt;
    assert_eq!(
        felt[felt.len() - 3..],
        [Sound::Stage, Sound::Slide, Sound::Slide]
    );
    rig.relaunch();
    assert_eq!(rig.game().glowing, []);
}
