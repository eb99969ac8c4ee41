use crate::host::Work;
use fifteen_engine::job::{Answer, Cost, Ending, Job};
use fifteen_engine::pages::{Presses, Source};
use fifteen_engine::{
    Action, Confirmation, Difficulty, PageAction, PlayAction, ReadAction, Reply, Screen,
};

use crate::rig::Rig;

#[test]
fn back_and_escape_close_exactly_the_top_level() {
    let ways_in: [&[Screen]; 3] = [
        &[Screen::Confirm(Confirmation::Solution), Screen::Keys],
        &[
            Screen::MainMenu,
            Screen::History,
            Screen::YourData,
            Screen::Confirm(Confirmation::Erase),
        ],
        &[Screen::Goal, Screen::Questions, Screen::Keys],
    ];
    for (screens, close) in ways_in
        .into_iter()
        .flat_map(|way| [(way, Action::Back), (way, Action::Escape)])
    {
        let mut rig = Rig::new();
        for &screen in screens {
            rig.act(match screen {
                Screen::Confirm(Confirmation::Solution) => Action::ShowSolution,
                Screen::Confirm(_) => Action::Erase,
                _ => Action::Open(screen),
            });
        }
        for left in (0..screens.len()).rev() {
            rig.act(close.clone());
            assert_eq!(rig.screens(), [&[Screen::Board], &screens[..left]].concat());
        }
    }
}

#[test]
fn from_the_board_escape_opens_the_menu_and_back_is_the_systems() {
    let mut rig = Rig::new();
    assert!(!rig.view().stack.can_go_back());
    rig.act(Action::Escape);
    assert_eq!(rig.screens(), [Screen::Board, Screen::MainMenu]);
}

#[test]
fn by_ear_the_app_starts_in_the_menu_until_a_game_is_chosen() {
    let mut rig = Rig::new();
    rig.key("v");
    rig.relaunch();
    rig.act(Action::Escape);
    assert_eq!(rig.screens(), [Screen::MainMenu]);
    rig.act(Action::OpenToday);
    assert_eq!(rig.screens(), [Screen::Board]);
}

#[test]
fn a_sheet_leaves_the_clock_running_and_a_page_does_not() {
    let mut rig = Rig::new();
    rig.new_game(Difficulty::Hard, "3", "rows");
    rig.nudge();
    for screen in [Screen::Goal, Screen::Questions, Screen::Keys] {
        rig.open(screen);
        rig.tick(1);
    }
    assert_eq!(rig.game().clock.unwrap().text, "44:58");
}

#[test]
fn a_covered_playback_waits() {
    let mut rig = Rig::new();
    rig.play(PlayAction::Teach(true));
    rig.play(PlayAction::ShowMe);
    rig.open(Screen::Keys);
    assert_eq!(rig.view().player, None);
    rig.act(Action::Back);
    assert!(rig.player().beat_ms.is_some());
}

#[test]
fn agreeing_does_nothing_unless_the_question_is_on_show() {
    let mut rig = Rig::new();
    rig.finish(Work::Search);
    rig.act(Action::ShowSolution);
    rig.open(Screen::Keys);
    rig.act(Action::Agree);
    rig.act(Action::Back);
    // A move is an answer too.
    rig.nudge();
    rig.act(Action::Agree);
    assert_eq!(
        (rig.screens(), rig.record().help.solution),
        (vec![Screen::Board], false)
    );
}

#[test]
fn midnight_leaves_the_open_page_where_it_is() {
    let mut rig = Rig::at("2026-12-25 23:59:58", chrono_tz::UTC);
    rig.open(Screen::Settings);
    rig.tick(3);
    assert_eq!(
        (rig.screens().len(), rig.game().subtitle.as_str()),
        (2, "Saturday 26 December")
    );
}

#[test]
fn every_job_ends_for_a_suspend_and_goes_on_after_it() {
    let mut rig = Rig::new();
    rig.solve();
    rig.open(Screen::History);
    let running = rig.host().jobs.clone();
    assert!(
        running
            .values()
            .map(Work::of)
            .eq([Work::Search, Work::Coach, Work::Search])
    );
    rig.reply(Reply::Suspended(true));
    assert!(rig.host().jobs.is_empty());
    rig.reply(Reply::Suspended(false));
    assert_eq!(rig.host().jobs, running);

    rig.finish(Work::Search);
    rig.reply(Reply::Suspended(true));
    rig.reply(Reply::Suspended(false));
    assert!(rig.host().jobs.values().map(Work::of).eq([Work::Coach]));
}

#[test]
fn a_lost_job_goes_on_once_and_its_second_loss_is_told() {
    let mut rig = Rig::new();
    let running = rig.host().jobs.clone();
    let id = *running.keys().next().unwrap();
    let lose = |rig: &mut Rig| {
        rig.host().jobs.remove(&id);
        rig.reply(Reply::JobLost(id));
    };
    rig.reply(Reply::Suspended(true));
    lose(&mut rig);
    assert!(rig.host().jobs.is_empty());
    rig.reply(Reply::Suspended(false));

    lose(&mut rig);
    assert_eq!(rig.host().jobs, running);
    assert_eq!(rig.notices(), "");
    lose(&mut rig);
    assert!(rig.host().jobs.is_empty());
    assert!(rig.notices().starts_with("The solver could not be loaded"));
}

#[test]
fn a_job_that_has_got_further_since_its_last_loss_goes_on_from_there() {
    let mut rig = Rig::new();
    rig.paste("4 2 3/7 5 1/0 8 6");
    rig.on_page(PageAction::Read(ReadAction::Compare));
    let id = *rig.host().jobs.last_key_value().unwrap().0;
    for search in 0..3 {
        let cost = Cost {
            boards: 1,
            ending: Some(Ending::OutOfTime),
        };
        rig.reply(Reply::Found(id, Answer::Cost { search, cost }));
        rig.host().jobs.remove(&id);
        rig.reply(Reply::JobLost(id));
        assert!(matches!(rig.host().jobs[&id], Job::Compare { from, .. } if from == search + 1));
    }
    rig.act(Action::Back);
    rig.reply(Reply::JobLost(id));
    assert_eq!(
        (rig.host().running(Work::Compare), rig.notices()),
        (0, String::new())
    );
}

#[test]
fn only_a_quick_repeat_of_one_key_or_on_one_spot_is_dropped() {
    let key = |name: &str| Source::Key(name.into());
    // The second press, how long after the first, whether each is meant to repeat, and if it acts.
    for (first, second, ms, repeats, acts) in [
        (key("Enter"), key("Enter"), 100.0, [false, false], false),
        (key("Enter"), key("Enter"), 100.0, [false, true], false),
        (key("Enter"), key("Enter"), 100.0, [true, false], false),
        (key("Enter"), key("Enter"), 1.0, [true, true], true),
        (key("Enter"), key("Enter"), 500.0, [false, false], true),
        (key("Enter"), key("Enter"), -9e4, [false, false], true),
        (key("Enter"), key("Escape"), 1.0, [false, false], true),
        (
            Source::Spot(50, 50),
            Source::Spot(60, 45),
            100.0,
            [false, true],
            false,
        ),
        (
            Source::Spot(50, 50),
            Source::Spot(50, 95),
            1.0,
            [false, false],
            true,
        ),
        (
            Source::Spot(50, 50),
            key("Enter"),
            1.0,
            [false, false],
            true,
        ),
    ] {
        let mut presses = Presses::default();
        assert!(presses.admit(first.clone(), 0.0, repeats[0], false));
        assert_eq!(
            presses.admit(second.clone(), ms, repeats[1], false),
            acts,
            "{first:?}, {second:?}, {ms}, {repeats:?}"
        );
    }
}

#[test]
fn a_held_key_presses_once_however_long_it_is_held() {
    let mut presses = Presses::default();
    let enter = || Source::Key("Enter".into());
    assert!(presses.admit(enter(), 0.0, false, false));
    assert!(!presses.admit(enter(), 5_000.0, false, true));
}

#[test]
fn a_quick_triple_click_is_one_press_and_steady_taps_go_on_acting() {
    let acts = |times: &[f64]| {
        let mut presses = Presses::default();
        Vec::from_iter(
            times
                .iter()
                .map(|&ms| presses.admit(Source::Spot(9, 9), ms, false, false)),
        )
    };
    assert_eq!(
        acts(&[0.0, 200.0, 400.0, 950.0]),
        [true, false, false, true]
    );
    assert_eq!(
        acts(&[0.0, 400.0, 800.0, 1_200.0, 1_600.0]),
        [true, false, true, false, true]
    );
}
