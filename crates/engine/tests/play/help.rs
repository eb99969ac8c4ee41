use crate::host::Work;
use fifteen_core::Direction;
use fifteen_engine::play::Phase;
use fifteen_engine::{Action, Difficulty, Par, PlayAction, PlayerAction, Setting, Turn};

use crate::rig::Rig;

fn with_shortest_hints() -> Rig {
    let mut rig = Rig::new();
    rig.act(Action::Change(Setting::ShortestHints, Turn::Next));
    rig
}

fn follow_hints(rig: &mut Rig) -> Vec<String> {
    let mut hints = Vec::new();
    while rig.game().phase == Phase::Playing {
        rig.play(PlayAction::Hint);
        rig.finish(Work::Search);
        let hint = rig.game().hint.unwrap();
        rig.play(PlayAction::Press(hint.cell.unwrap()));
        hints.push(hint.text);
        assert!(hints.len() < 1_000);
    }
    hints
}

#[test]
fn hints_finish_a_large_game_and_never_claim_a_proof() {
    let mut rig = with_shortest_hints();
    rig.new_game(Difficulty::Easy, "5", "magic");
    rig.finish(Work::Search);
    assert!(matches!(rig.game().par, Some(Par { proved: false, .. })));
    assert!(follow_hints(&mut rig)[0].contains("At most"));
    assert!(!rig.share().contains("par"));
}

#[test]
fn a_hint_asked_twice_on_one_board_counts_once() {
    let mut rig = Rig::new();
    rig.finish(Work::Search);
    rig.play(PlayAction::Hint);
    rig.play(PlayAction::Hint);
    assert_eq!(rig.record().help.hints, 1);
}

#[test]
fn a_player_who_never_stops_moving_still_gets_a_hint_that_fits_the_board() {
    let mut rig = with_shortest_hints();
    rig.play(PlayAction::Hint);
    for _ in 0..3 {
        if rig.game().hint.unwrap().cell.is_none() {
            for direction in [
                Direction::Down,
                Direction::Right,
                Direction::Up,
                Direction::Left,
            ] {
                rig.play(PlayAction::Arrow(direction));
            }
            rig.finish(Work::Search);
        }
    }
    let game = rig.game();
    let hint = game.hint.unwrap();
    assert!(game.movable.contains(&hint.cell.unwrap()));
    let promised = format!("{} moves remain", follow_hints(&mut rig).len());
    assert!(hint.text.contains(&promised), "{}", hint.text);
}

#[test]
fn the_last_games_answer_is_not_this_games_hint_or_par() {
    let mut rig = with_shortest_hints();
    rig.play(PlayAction::Hint);
    let stale = rig.host().jobs.clone();
    rig.new_game(Difficulty::Easy, "4", "rows");
    rig.play(PlayAction::Hint);
    rig.host().jobs = stale;
    rig.finish(Work::Search);
    rig.finish(Work::Search);
    assert_eq!(
        (rig.game().hint.unwrap().cell, rig.game().par),
        (None, None)
    );
}

#[test]
fn a_hint_says_when_it_breaks_a_finished_row() {
    let mut rig = with_shortest_hints();
    rig.paste_and_play("1 2 3/4 0 6/7 5 8");
    assert!(!follow_hints(&mut rig).concat().contains("breaks"));

    // This takes 13 moves, and 15 if the top row is left alone.
    rig.paste_and_play("1 2 3/4 8 0/5 7 6");
    let hints = follow_hints(&mut rig);
    let first = hints
        .iter()
        .find(|hint| hint.contains("breaks a finished row"));
    assert!(
        first.is_some_and(|hint| hint.contains("down, from A")),
        "{hints:#?}"
    );
}

#[test]
fn the_solution_asks_first_only_when_it_would_cost_the_streak() {
    let mut rig = Rig::new();
    rig.finish(Work::Search);
    rig.act(Action::ShowSolution);
    rig.act(Action::Back);
    assert_eq!((rig.game().playback, rig.games().len()), (None, 0));

    rig.new_game(Difficulty::Easy, "3", "spiral");
    rig.act(Action::ShowSolution);
    rig.finish(Work::Search);
    while rig.game().playback.is_some() {
        rig.act(Action::Player(PlayerAction::Beat));
    }
    assert!(rig.share().ends_with("solution shown"));
}

#[test]
fn a_move_of_the_players_own_ends_a_playback() {
    let mut rig = Rig::new();
    rig.play(PlayAction::Teach(true));
    rig.play(PlayAction::ShowMe);
    assert!(rig.game().playback.unwrap().route.len() > 1);
    rig.nudge();
    rig.act(Action::Player(PlayerAction::Beat));
    assert_eq!((rig.game().playback, rig.game().count), (None, 1));
}

#[test]
fn show_me_alone_finishes_a_game_whose_blank_ends_in_the_middle() {
    let mut rig = Rig::new();
    rig.new_game(Difficulty::Easy, "4", "spiral");
    rig.play(PlayAction::Teach(true));
    assert_ne!(rig.game().homes, rig.game().goal);
    while rig.game().phase == Phase::Playing {
        let showing = rig.game().playback.is_some();
        rig.act(if showing {
            Action::Player(PlayerAction::Beat)
        } else {
            Action::Play(PlayAction::ShowMe)
        });
    }
    assert!(rig.share().ends_with("with the tutor"));
}

#[test]
fn starting_a_pasted_board_again_and_undoing_that_keeps_its_help() {
    let mut rig = Rig::new();
    rig.paste_and_play("1 2 3/4 0 6/7 5 8");
    rig.play(PlayAction::Teach(true));
    rig.slide("D");
    rig.paste_and_play("1 2 3/4 0 6/7 5 8");
    rig.act(Action::BringBack);
    assert!(rig.record().help.tutor);
}

#[test]
fn the_tutor_speaks_up_when_a_move_makes_its_step_longer() {
    let mut rig = Rig::new();
    rig.paste_and_play("1 2 3/4 5 6/0 7 8");
    rig.key("v");
    rig.play(PlayAction::Teach(true));
    rig.slide("D");
    let step = rig.game().lesson.unwrap().say;
    assert_eq!(
        *rig.host().spoken.last().unwrap(),
        format!("4 down to C1. {step}")
    );
}

#[test]
fn a_relaunch_charges_no_hint_twice_and_leaves_the_tutor_on() {
    let mut rig = Rig::new();
    rig.play(PlayAction::Teach(true));
    rig.play(PlayAction::Hint);
    rig.relaunch();
    assert!(rig.game().lesson.is_some());
    rig.play(PlayAction::Hint);
    assert_eq!(rig.record().help.hints, 1);
    rig.play(PlayAction::Teach(false));
    rig.relaunch();
    assert_eq!(rig.game().lesson, None);
}

#[test]
fn a_step_of_the_tutors_is_help_once_it_is_shown_though_the_move_is_made_without_it() {
    let mut rig = Rig::new();
    rig.play(PlayAction::Teach(true));
    rig.play(PlayAction::Teach(false));
    rig.solve();
    assert!(rig.share().ends_with("with the tutor"));
}

#[test]
fn hints_never_pull_out_a_placed_1_or_2_or_a_finished_row() {
    let mut rig = Rig::new();
    for day in 1..=20 {
        rig.on_december(day);
        while rig.game().phase == Phase::Playing {
            rig.play(PlayAction::Hint);
            let game = rig.game();
            let cell = game.hint.unwrap().cell.unwrap();
            assert_eq!(game.board.source(game.arrow.unwrap()), Some(cell));
            let placed = (1..)
                .zip(game.board.numbers())
                .take_while(|(home, number)| home == *number)
                .count();
            let kept = if placed >= 8 {
                8
            } else if placed >= 4 {
                4
            } else {
                placed.min(2)
            };
            assert!(
                game.board.size().index(cell) >= kept && game.count < 200,
                "{}",
                game.board
            );
            rig.play(PlayAction::Press(cell));
        }
    }
}

#[test]
fn a_change_of_method_reaches_the_lesson_that_is_on() {
    let mut rig = Rig::new();
    rig.paste_and_play("1 2 3 4/8 7 6 5/12 11 10 9/0 13 14 15");
    rig.play(PlayAction::Teach(true));
    let heading = rig.game().lesson.unwrap().heading;
    assert!(
        heading.starts_with("Second row") && heading.ends_with("Rows method"),
        "{heading}"
    );
    rig.act(Action::Change(Setting::Method, Turn::To(2)));
    let heading = rig.game().lesson.unwrap().heading;
    assert!(
        heading.starts_with("First column") && heading.ends_with("Fringe method"),
        "{heading}"
    );
}

#[test]
fn every_cell_that_the_tutor_names_is_drawn() {
    let mut rig = Rig::new();
    rig.play(PlayAction::Teach(true));
    while let (Some(lesson), Some(slide)) = (rig.game().lesson, rig.game().arrow) {
        for cell in rig.game().board.size().cells() {
            let is_named = lesson
                .say
                .contains(&fifteen_core::Notation::Letters.cell(cell));
            assert!(!is_named || lesson.named.contains(&cell), "{}", lesson.say);
        }
        rig.play(PlayAction::Arrow(slide));
    }
    assert_ne!(rig.game().phase, Phase::Playing);
}

#[test]
fn the_daily_is_finished_on_hints_alone_in_exactly_par() {
    let mut rig = with_shortest_hints();
    rig.finish(Work::Search);
    for made in 0..42 {
        rig.play(PlayAction::Hint);
        rig.finish(Work::Search);
        let (hint, board) = (rig.game().hint.unwrap(), rig.game().board);
        let cell = hint.cell.unwrap();
        let tile = board.numbers()[board.size().index(cell)];
        assert!(hint.text.starts_with(&format!("Slide {tile} ")), "{hint:?}");
        assert!(
            hint.text.contains(&format!(". {} move", 42 - made)),
            "{hint:?}"
        );
        rig.play(PlayAction::Press(cell));
    }
    assert!(
        rig.share_in_full()
            .starts_with("Daily Fifteen 2026-12-25: solved in 42 moves, par 42, 42 hints\n★★☆ ")
    );
}

#[test]
fn a_daily_is_finished_by_following_the_tutors_hints_and_is_shared_with_them() {
    let mut rig = Rig::new();
    rig.finish(Work::Search);
    rig.play(PlayAction::Teach(true));
    while rig.game().phase == Phase::Playing {
        rig.play(PlayAction::Hint);
        let hint = rig.game().hint.unwrap().text;
        rig.play(PlayAction::Arrow(
            match hint.split([' ', ',']).nth(2).unwrap() {
                "up" => Direction::Up,
                "down" => Direction::Down,
                "left" => Direction::Left,
                _ => Direction::Right,
            },
        ));
        assert!(rig.record().help.hints < 123, "the lesson goes on and on");
    }
    let made = rig.game().count;
    assert!(
        rig.share_in_full().starts_with(&format!(
            "Daily Fifteen 2026-12-25: solved in {made} moves, par 42, {made} hints, with the tutor\n★★☆ 🟩🟩🟩🟩🟩\n"
        ))
    );
}
