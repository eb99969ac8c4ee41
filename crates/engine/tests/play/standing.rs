//! What a finish is worth, after whatever was seen of its board by whatever route.

use fifteen_core::{Puzzle, Score};
use fifteen_engine::effects::Destination;
use fifteen_engine::play::Phase;
use fifteen_engine::*;

use crate::host::Work;
use crate::practice::wasteful_win;
use crate::rig::Rig;

const TODAY: &str = "6 2 7 4/10 0 12 8/9 13 3 11/14 5 15 1";
const SMALL: &str = "4 1 3/7 2 6/0 5 8";

fn is_asked(rig: &mut Rig) -> bool {
    rig.screens().pop() == Some(Screen::Confirm(Confirmation::SolutionOfDay))
}

/// Says whether the app asked first.
fn see_solution(rig: &mut Rig, board: &str) -> bool {
    rig.paste(board);
    rig.on_page(PageAction::Read(ReadAction::Solve));
    let was_asked = is_asked(rig);
    rig.act(Action::Agree);
    rig.finish(Work::Search);
    was_asked
}

fn win(rig: &mut Rig) {
    rig.tick(1);
    rig.solve();
    rig.finish(Work::Search);
}

fn link(rig: &mut Rig) -> String {
    rig.send_whole_solve()
}

fn review(rig: &mut Rig, action: ReviewAction) {
    rig.on_page(PageAction::Review(action));
}

fn open_review(rig: &mut Rig) {
    let id = rig.game().id;
    rig.open(Screen::Review(id));
    rig.finish(Work::Coach);
}

/// What a friend who opens the link is told of its sender.
fn friend_is_told(link: String) -> String {
    let mut friend = Rig::other(9);
    friend.act(Action::OpenLink(link));
    friend.game().comparison.unwrap().title.unwrap()
}

#[track_caller]
fn assert_solution_shown(rig: &mut Rig) {
    let (stars, details) = rig.result();
    assert_eq!(
        stars,
        Some(Stars {
            count: 0,
            perfect: false
        })
    );
    assert!(details.contains(&"Solution shown".into()), "{details:?}");
    assert!(rig.share_in_full().contains("solution shown") && !rig.share_in_full().contains('★'));
    assert!(Score::find(&link(rig)).unwrap().help().solution);
}

#[test]
fn todays_solution_in_solve_a_board_is_asked_about_and_then_declared_through_a_relaunch() {
    let mut rig = Rig::new();
    assert!(see_solution(&mut rig, TODAY));
    rig.relaunch();
    win(&mut rig);
    assert_solution_shown(&mut rig);
    assert_eq!(rig.menu().streak, "One board a day, the same for everyone");
}

#[test]
fn declining_shows_nothing_and_costs_nothing() {
    let mut rig = Rig::new();
    rig.paste(TODAY);
    rig.on_page(PageAction::Read(ReadAction::Solve));
    rig.act(Action::Back);
    rig.finish(Work::Search);
    assert_eq!(rig.view().player, None);
    rig.act(Action::OpenToday);
    win(&mut rig);
    assert_eq!(
        rig.result().1,
        ["Perfect: no way is shorter", "1 day in a row", "Par 42"]
    );
    assert!(
        !see_solution(&mut rig, TODAY),
        "a solved day has nothing to lose"
    );
    rig.act(Action::OpenToday);
    assert_eq!(
        rig.result().1,
        ["Perfect: no way is shorter", "1 day in a row", "Par 42"]
    );
}

#[test]
fn the_solution_of_the_position_that_the_daily_has_come_to_is_the_dailys() {
    let mut rig = Rig::new();
    rig.slide("UL");
    let position = rig.game().board.to_string();
    rig.new_game(Difficulty::Easy, "3", "rows");
    rig.relaunch();
    assert!(see_solution(&mut rig, &position));
    rig.act(Action::OpenToday);
    win(&mut rig);
    assert_solution_shown(&mut rig);
}

#[test]
fn every_route_to_the_solution_of_todays_board_asks_first_and_reaches_the_daily() {
    let undated = || {
        let mut sender = Rig::other(1);
        sender.paste_and_play(TODAY);
        sender.solve();
        link(&mut sender)
    };
    let routes: [&dyn Fn(&mut Rig); 4] = [
        &|rig| {
            rig.paste_and_play(TODAY);
            rig.act(Action::ShowSolution);
        },
        &|rig| {
            rig.act(Action::OpenLink(undated()));
            rig.act(Action::ShowSolution);
        },
        &|rig| {
            rig.act(Action::OpenLink(undated()));
            rig.dither(1);
            win(rig);
            rig.act(Action::Watch);
        },
        &|rig| {
            rig.paste_and_play(TODAY);
            win(rig);
            open_review(rig);
            review(rig, ReviewAction::WatchWay { stage: 0, way: 2 });
        },
    ];
    for (route, take) in routes.into_iter().enumerate() {
        let mut rig = Rig::new();
        take(&mut rig);
        assert!(is_asked(&mut rig), "{route}");
        rig.act(Action::Agree);
        rig.finish(Work::Search);
        rig.act(Action::OpenToday);
        win(&mut rig);
        assert_solution_shown(&mut rig);
    }
}

#[test]
fn a_pasted_copy_of_the_daily_answers_for_it_and_solving_one_first_costs_no_streak() {
    let mut rig = Rig::new();
    rig.nudge();
    rig.play(PlayAction::Hint);
    rig.paste_and_play(TODAY);
    win(&mut rig);
    assert!(rig.share().ends_with("par 42, 1 hint"), "{}", rig.share());
    rig.act(Action::OpenToday);
    assert!(rig.share().ends_with("in progress"));
    win(&mut rig);
    assert!(rig.share().ends_with("1 hint, replay"), "{}", rig.share());
    assert_eq!(rig.menu().streak, "1 day in a row");
}

#[test]
fn a_pasted_board_answers_for_its_solution_after_a_relaunch_and_on_another_device_but_not_to_another_goal()
 {
    let (mut rig, mut other) = (Rig::new(), Rig::other(1));
    assert!(!see_solution(&mut rig, SMALL));
    rig.relaunch();
    let file = rig.export();
    assert_eq!(
        rig.view().transfer,
        Some(pages::history::Outcome::Done(
            "Exported 0 games and your settings.".into()
        ))
    );
    other.import(&file);
    for rig in [&mut rig, &mut other] {
        rig.paste_and_play(SMALL);
        win(rig);
        assert_solution_shown(rig);
        assert_eq!(rig.list(true).games.len(), 1);
    }
    let board = SMALL.parse().unwrap();
    let is_reached = |goal: &fifteen_core::NamedGoal| {
        Puzzle::new(
            fifteen_core::Board::clone(&board),
            goal.board("3".parse().unwrap()).unwrap(),
        )
        .is_ok()
    };
    let goal = fifteen_core::NamedGoal::offered("3".parse().unwrap())
        .into_iter()
        .filter(is_reached)
        .nth(1)
        .unwrap();
    rig.paste(SMALL);
    rig.on_page(PageAction::Read(ReadAction::Goal(goal)));
    rig.on_page(PageAction::Read(ReadAction::Play));
    win(&mut rig);
    assert!(rig.result().0.unwrap().perfect);
}

#[test]
fn a_scramble_whose_solution_was_seen_is_in_no_session() {
    let mut rig = Rig::new();
    rig.act(Action::Begin(Start::Scramble(None)));
    rig.act(Action::Session(SessionAction::Resize(-1)));
    rig.act(Action::Send(Sendable::Scramble, Destination::Clipboard));
    let scramble = rig.host().copied.pop().unwrap();
    see_solution(&mut rig, &scramble);
    (0..2).for_each(|_| rig.act(Action::Back));
    rig.act(Action::At(0));
    rig.dither(1);
    rig.act(Action::At(900));
    rig.solve();
    let stopwatch = rig.game().stopwatch.unwrap();
    assert!(
        stopwatch
            .pace
            .ends_with("olution shown, so it sets no record"),
        "{}",
        stopwatch.pace
    );
    assert_eq!(stopwatch.session.solves, []);
}

#[test]
fn a_small_board_that_is_dealt_again_by_chance_is_a_first_try() {
    let mut rig = Rig::new();
    for _ in 0..30 {
        rig.tick(1);
        rig.new_game(Difficulty::Easy, "2", "rows");
        rig.relaunch();
        rig.solve();
        assert!(!rig.share().contains("replay"));
    }
    let mut other = Rig::other(1);
    other.new_game(Difficulty::Easy, "2", "rows");
    other.solve();
    other.import(&rig.export());
    assert_eq!(other.games().values().filter(|game| game.replay).count(), 0);
}

#[test]
fn practice_earns_no_stars_and_declares_the_help_of_its_game() {
    let mut rig = Rig::new();
    see_solution(&mut rig, SMALL);
    rig.on_page(PageAction::Read(ReadAction::Play));
    win(&mut rig);
    open_review(&mut rig);
    rig.act(Action::Player(PlayerAction::GoTo(2)));
    review(&mut rig, ReviewAction::TryFromHere);
    win(&mut rig);
    assert!(rig.share().ends_with("solution shown, practice"));
    assert!(!rig.share_in_full().contains('★'));

    rig.act(Action::OpenToday);
    win(&mut rig);
    open_review(&mut rig);
    rig.act(Action::Player(PlayerAction::GoTo(41)));
    review(&mut rig, ReviewAction::TryFromHere);
    win(&mut rig);
    let (stars, details) = rig.result();
    assert!(
        stars.is_none() && !details.concat().contains("Perfect"),
        "{details:?}"
    );
    assert_eq!(
        friend_is_told(link(&mut rig)),
        "Your friend had solved this board before"
    );
}

#[test]
fn a_way_that_was_watched_in_review_is_declared_by_the_next_try_and_leaves_the_result() {
    for (way, ending) in [
        (0, "par 42, replay"),
        (1, "with the tutor, replay"),
        (2, "solution shown, replay"),
    ] {
        let (mut rig, _) = wasteful_win(0);
        let result = rig.share();
        open_review(&mut rig);
        review(&mut rig, ReviewAction::WatchWay { stage: 1, way });
        rig.act(Action::OpenToday);
        rig.act(Action::Restart);
        assert_eq!(rig.share(), result);
        win(&mut rig);
        assert!(rig.share().ends_with(ending), "{}", rig.share());
        assert_eq!(rig.result().0.unwrap().perfect, way == 0);
        assert_eq!(rig.menu().streak, "1 day in a row");
    }
}

#[test]
fn a_drill_whose_shortest_way_was_watched_is_not_cleared_until_another_day() {
    let (mut rig, way) = wasteful_win(0);
    let drill = |rig: &mut Rig, action, pairs| {
        rig.act(action);
        rig.finish(Work::Search);
        rig.dither(pairs);
        for slide in way.chars() {
            if rig.game().phase == Phase::Playing {
                rig.slide(&slide.to_string());
            }
        }
        rig.result().1.concat()
    };
    rig.on_december(26);
    drill(&mut rig, Action::Begin(Start::Drill(None)), 5);
    rig.act(Action::Watch);
    rig.relaunch();
    let verdict = drill(&mut rig, Action::Restart, 0);
    assert_eq!(
        verdict,
        "You had help on this board. It comes back on 27 December."
    );
    rig.on_december(27);
    assert!(
        drill(&mut rig, Action::Begin(Start::Drill(None)), 0).ends_with("This stretch is cleared.")
    );
}

#[test]
fn a_link_declares_a_replay_and_a_missed_deadline_and_a_mere_restart_is_neither() {
    let mut rig = Rig::new();
    rig.nudge();
    rig.act(Action::Restart);
    win(&mut rig);
    assert!(!link(&mut rig).contains("replay"));
    assert_eq!(friend_is_told(link(&mut rig)), "Your friend had no help");
    rig.act(Action::Restart);
    win(&mut rig);
    assert_eq!(
        friend_is_told(link(&mut rig)),
        "Your friend had solved this board before"
    );

    rig.new_game(Difficulty::Hard, "3", "rows");
    rig.nudge();
    rig.tick(45 * 60);
    rig.play(PlayAction::FinishUntimed);
    win(&mut rig);
    assert!(rig.result().1.contains(&"After the deadline".into()));
    assert!(
        rig.list(true).games[0]
            .detail
            .contains("after the deadline")
    );
    assert_eq!(
        friend_is_told(link(&mut rig)),
        "Your friend finished after the deadline"
    );
}

#[test]
fn a_finish_declares_a_solution_that_another_device_had_shown_before_it_and_keeps_its_day() {
    for is_before in [true, false] {
        let (mut phone, mut laptop) = (Rig::other(1), Rig::other(2));
        phone.pass_ms(if is_before { 0 } else { 60_000 });
        see_solution(&mut phone, TODAY);
        win(&mut laptop);
        let files = [phone.export(), laptop.export()];
        phone.import(&files[1]);
        laptop.import(&files[0]);
        assert_eq!(phone.games(), laptop.games());
        for mut rig in [phone, laptop] {
            rig.relaunch();
            assert_eq!(rig.share().ends_with("solution shown"), is_before);
            assert_eq!(rig.menu().streak, "1 day in a row");
        }
    }
}

#[test]
fn the_menus_card_opens_the_result_and_the_replay_waits_in_the_menu() {
    for moves in [0, 1] {
        let mut rig = Rig::new();
        rig.dither(1);
        win(&mut rig);
        rig.act(Action::Restart);
        (0..moves).for_each(|_| rig.nudge());
        assert!(rig.menu().words.contains("solved in 44 moves"));
        assert_eq!(rig.unfinished().len(), moves);
        rig.act(Action::OpenToday);
        assert!(rig.game().count == 44 && rig.game().phase != Phase::Playing);
        rig.relaunch();
        assert_eq!((rig.game().count, rig.unfinished().len()), (44, moves));
        if moves > 0 {
            rig.choose("Continue game");
            assert_eq!(rig.game().count, 1);
        }
    }
}

#[test]
fn a_question_about_a_solution_goes_with_its_game() {
    let mut rig = Rig::new();
    rig.paste_and_play(TODAY);
    rig.act(Action::ShowSolution);
    assert!(is_asked(&mut rig));
    rig.act(Action::PlayAgain);
    rig.act(Action::Agree);
    rig.finish(Work::Search);
    assert_eq!(
        (rig.screens(), rig.game().playback),
        (vec![Screen::Board], None)
    );
}

#[test]
fn summaries_of_format_2_still_show_a_missed_deadline_and_an_old_dailys_board() {
    let mut rig = Rig::new();
    rig.play(PlayAction::Teach(true));
    rig.play(PlayAction::Teach(false));
    win(&mut rig);
    rig.new_game(Difficulty::Hard, "3", "rows");
    rig.nudge();
    rig.tick(45 * 60);
    rig.play(PlayAction::FinishUntimed);
    win(&mut rig);
    for row in rig.store.0.borrow_mut().games.values_mut() {
        let values: Vec<serde_json::Value> = serde_json::from_str(&row.summary).unwrap();
        row.summary = serde_json::to_string(&values[..14]).unwrap();
    }
    rig.on_december(30);
    assert!(
        rig.list(true).games[0]
            .detail
            .contains("after the deadline")
    );
    rig.paste_and_play(TODAY);
    win(&mut rig);
    assert!(
        rig.share().ends_with("with the tutor, replay"),
        "{}",
        rig.share()
    );
}

#[test]
fn a_position_is_known_though_its_game_has_been_restarted_or_left_until_the_next_day() {
    type Leave = fn(&mut Rig);
    let detours: [(Leave, Action); 2] = [
        (|rig| rig.act(Action::Restart), Action::BringBack),
        (
            |rig| rig.on_december(26),
            Action::OpenDay("2026-12-25".parse().unwrap()),
        ),
    ];
    for (leave, come_back) in detours {
        let mut rig = Rig::new();
        rig.slide("U");
        let position = rig.game().board.to_string();
        rig.slide("L");
        leave(&mut rig);
        assert!(see_solution(&mut rig, &position));
        rig.act(Action::OpenToday);
        rig.act(come_back);
        assert_eq!(rig.game().count, 2);
        win(&mut rig);
        assert_solution_shown(&mut rig);
    }
}

#[test]
fn help_on_a_copy_of_the_dailys_position_is_the_dailys() {
    let mut rig = Rig::new();
    rig.slide("U");
    let position = rig.game().board.to_string();
    rig.paste_and_play(&position);
    for _ in 0..3 {
        rig.dither(1);
        rig.play(PlayAction::Hint);
    }
    rig.play(PlayAction::Teach(true));
    rig.act(Action::OpenToday);
    win(&mut rig);
    assert!(
        rig.share().ends_with("3 hints, with the tutor"),
        "{}",
        rig.share()
    );
}

#[test]
fn a_board_whose_solution_is_known_says_so_before_it_is_played() {
    const WARNING: &str = "You have seen this board's solution, so it earns no stars.";
    let (mut rig, mut other) = (Rig::new(), Rig::other(1));
    see_solution(&mut other, TODAY);
    see_solution(&mut other, SMALL);
    rig.import(&other.export());
    assert_eq!(rig.game().tip.unwrap(), WARNING);
    rig.key("v");
    rig.paste_and_play(SMALL);
    assert_eq!(rig.host().spoken.last().unwrap(), WARNING);
    rig.relaunch();
    rig.act(Action::OpenToday);
    assert_eq!(rig.host().spoken.last().unwrap(), WARNING);
}

#[test]
fn a_board_that_is_already_todays_elsewhere_is_asked_about() {
    for date in ["2026-12-26", "2026-12-27"] {
        let board = fifteen_core::daily_puzzle(date.parse().unwrap())
            .board()
            .to_string();
        assert!(see_solution(&mut Rig::new(), &board));
    }
}
