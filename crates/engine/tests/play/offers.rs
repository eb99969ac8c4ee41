//! What each mode offers, and the one player of moves.

use fifteen_engine::*;

use crate::host::Work;
use crate::rig::Rig;

#[test]
fn speed_and_a_drill_refuse_the_solution_and_speed_all_help() {
    let mut rig = Rig::new();
    rig.act(Action::Begin(Start::Drill(Some(Skill::OneTile))));
    rig.act(Action::ShowSolution);
    rig.finish(Work::Search);
    assert_eq!(
        (rig.game().playback, rig.view().narration.caption),
        (None, Some("Unavailable.".into()))
    );

    rig.act(Action::Begin(Start::Scramble(None)));
    for action in [
        Action::ShowSolution,
        Action::Play(PlayAction::Teach(true)),
        Action::Play(PlayAction::Hint),
    ] {
        rig.act(action);
        rig.finish(Work::Search);
        let game = rig.game();
        assert_eq!((game.playback, game.lesson, game.hint), (None, None, None));
    }
    assert_eq!(
        rig.view().narration.caption.unwrap(),
        "There is no help in Speed."
    );
}

#[test]
fn a_covered_board_takes_no_move() {
    let mut rig = Rig::new();
    rig.open(Screen::MainMenu);
    rig.nudge();
    assert_eq!(rig.game().count, 0);
}

#[test]
fn a_page_that_needs_arguments_and_a_question_cannot_be_opened_bare() {
    let mut rig = Rig::new();
    for screen in [
        Screen::Watch,
        Screen::BoardAsRead,
        Screen::Comparison,
        Screen::CheckScan,
        Screen::GuideMe,
        Screen::Confirm(Confirmation::Erase),
    ] {
        rig.open(screen);
        assert_eq!(rig.screens(), [Screen::Board]);
    }
}

#[test]
fn a_drill_is_taught_by_its_own_method() {
    let mut rig = Rig::new();
    rig.act(Action::Change(Setting::Method, Turn::To(2)));
    rig.act(Action::Begin(Start::Drill(Some(Skill::ColumnPair))));
    rig.play(PlayAction::Teach(true));
    let heading = rig.game().lesson.unwrap().heading;
    assert!(heading.ends_with("Rows method"), "{heading}");
}

#[test]
fn the_same_controls_steer_the_solution_review_watch_and_solve_a_board() {
    const BOARD: &str = "4 1 3/7 2 6/0 5 8";
    fn review(rig: &mut Rig) {
        rig.paste_and_play(BOARD);
        rig.solve();
        let id = rig.game().id;
        rig.open(Screen::Review(id));
    }
    let places: [fn(&mut Rig); 4] = [
        |rig| {
            rig.paste_and_play(BOARD);
            rig.act(Action::ShowSolution);
        },
        review,
        |rig| {
            review(rig);
            rig.finish(Work::Coach);
            rig.on_page(PageAction::Review(ReviewAction::WatchWay {
                stage: 0,
                way: 0,
            }));
        },
        |rig| {
            rig.paste(BOARD);
            rig.on_page(PageAction::Read(ReadAction::Solve));
        },
    ];
    let board = |rig: &mut Rig| match rig.view().stack.page {
        None => rig.game().board,
        Some(PageView::Review(review)) => review.board,
        Some(PageView::Watch(watch)) => watch.tracks[0].board.clone(),
        Some(PageView::Read(read)) => match read.solving {
            Some(pages::solve_a_board::SolvingView::Solved { board, .. }) => board,
            other => panic!("{other:?}"),
        },
        other => panic!("{other:?}"),
    };
    for (place, open) in places.into_iter().enumerate() {
        let mut rig = Rig::new();
        open(&mut rig);
        rig.finish(Work::Search);
        for (action, at, playing, shown) in [
            (PlayerAction::GoTo(3), 3, false, "1 0 3/4 2 6/7 5 8"),
            (PlayerAction::Step(-2), 1, false, "4 1 3/0 2 6/7 5 8"),
            (PlayerAction::Beat, 1, false, "4 1 3/0 2 6/7 5 8"),
            (PlayerAction::PlayOrPause, 1, true, "4 1 3/0 2 6/7 5 8"),
            (PlayerAction::Pace, 1, true, "4 1 3/0 2 6/7 5 8"),
            (PlayerAction::Beat, 2, true, "0 1 3/4 2 6/7 5 8"),
        ] {
            rig.act(Action::Player(action));
            let player = rig.player();
            assert_eq!(
                (
                    player.at,
                    player.playing,
                    board(&mut rig).to_string().as_str()
                ),
                (at, playing, shown),
                "{place} {action:?}"
            );
        }
    }
}

#[test]
fn a_replay_does_not_wait_out_a_long_think() {
    let mut rig = Rig::new();
    rig.nudge();
    rig.tick(120);
    rig.solve();
    let id = rig.game().id;
    rig.open(Screen::Review(id));
    rig.act(Action::Player(PlayerAction::Step(1)));
    rig.act(Action::Player(PlayerAction::PlayOrPause));
    assert_eq!(rig.player().beat_ms, Some(900 + 3_500));
    rig.act(Action::Player(PlayerAction::Pace));
    assert_eq!(rig.player().beat_ms, Some(3_500 / 3));
}
