//! `figures()` is the days solved, the current streak and the best.

use crate::host::Work;
use chrono_tz::{America, Asia, Australia, Europe, Pacific};
use fifteen_engine::results::Mark;
use fifteen_engine::{Action, CalendarAction, PlayAction};
use fifteen_messages::m;

use crate::device::Device;

fn three_days() -> Device {
    let mut device = Device::new("2026-12-22 09:00");
    device.solve_at(&["2026-12-22 09:00", "2026-12-23 23:00", "2026-12-24 00:30"]);
    device
}

fn open(date: &str) -> Action {
    Action::OpenDay(date.parse().unwrap())
}

fn asks_before_the_solution(device: &mut Device) -> bool {
    let asked = device.act(Action::ShowSolution).view().stack.can_go_back();
    device.act(Action::Back);
    asked
}

#[test]
fn three_days_running_are_a_streak_of_three_on_the_result_card() {
    let mut device = Device::new("2026-12-22 09:00");
    device.solve_at(&["2026-12-22 09:00", "2026-12-23 09:00"]);
    let card = device.at("2026-12-24 09:00").act(Action::OpenToday).solve();
    assert_eq!(card[1], "3 days in a row");
    assert_eq!(device.relaunch().figures(), [3, 3, 3]);
}

#[test]
fn today_still_unplayed_breaks_no_streak() {
    let mut device = three_days();
    assert_eq!(device.at("2026-12-25 07:00").figures(), [3, 3, 3]);
    assert_eq!(device.at("2026-12-25 23:59").figures(), [3, 3, 3]);
    assert_eq!(device.at("2026-12-26 00:00").figures(), [3, 0, 3]);
}

#[test]
fn a_skipped_day_ends_a_streak_and_playing_it_later_mends_nothing() {
    let mut device = three_days();
    assert_eq!(device.solve_at(&["2026-12-26 09:00"]).figures(), [4, 1, 3]);
    device.act(open("2026-12-25")).solve();
    assert_eq!(device.figures(), [5, 1, 3]);
}

#[test]
fn a_daily_begun_at_23_59_and_finished_at_00_01_counts_for_its_own_date() {
    for restart in [false, true] {
        let mut device = three_days();
        device
            .at("2026-12-25 23:59")
            .act(Action::OpenToday)
            .begin()
            .at("2026-12-26 00:01");
        if restart {
            device.act(Action::Restart);
        }
        device.solve();
        assert_eq!(device.figures(), [4, 4, 4], "restart: {restart}");
        assert_eq!(device.calendar(None).result, m::TODAY_IS_UNPLAYED);
        assert_eq!(device.solve_at(&["2026-12-26 09:00"]).figures(), [5, 5, 5]);
    }
}

#[test]
fn flying_from_tokyo_to_honolulu_loses_nothing_and_counts_nothing_twice() {
    let mut device = Device::new("2026-12-23 09:00");
    device.travel(Asia::Tokyo, "2026-12-24 09:00").solve_at(&[
        "2026-12-24 09:00",
        "2026-12-25 09:00",
        "2026-12-26 01:00",
    ]);
    assert_eq!(
        device
            .travel(Pacific::Honolulu, "2026-12-25 13:00")
            .figures(),
        [3, 3, 3]
    );
    let ahead = device.calendar(CalendarAction::Select("2026-12-26".parse().unwrap()));
    assert_eq!((ahead.result, ahead.games.len()), (m::SOLVED, 1));

    device.act(Action::OpenToday).act(Action::Restart).solve();
    assert_eq!(device.figures(), [3, 3, 3]);
    assert_eq!(device.at("2026-12-26 09:00").figures(), [3, 3, 3]);
    assert_eq!(device.solve_at(&["2026-12-27 09:00"]).figures(), [4, 4, 4]);
}

#[test]
fn a_date_skipped_over_the_date_line_breaks_no_streak() {
    let mut device = Device::new("2026-12-22 09:00");
    device
        .travel(America::Los_Angeles, "2026-12-23 09:00")
        .solve_at(&["2026-12-23 09:00", "2026-12-24 21:00"]);
    assert_eq!(
        device
            .travel(Australia::Sydney, "2026-12-26 08:00")
            .figures(),
        [2, 2, 2]
    );
    assert_eq!(
        device
            .solve_at(&["2026-12-26 09:00", "2026-12-27 09:00"])
            .figures(),
        [4, 4, 4]
    );
}

#[test]
fn samoas_lost_day_breaks_no_streak() {
    let mut device = Device::new("2011-12-28 09:00");
    device
        .travel(Pacific::Apia, "2011-12-29 09:00")
        .solve_at(&["2011-12-29 09:00", "2011-12-31 09:00"]);
    assert_eq!(device.figures(), [2, 2, 2]);
}

#[test]
fn travel_excuses_no_day_that_it_did_not_skip() {
    for (from, to, next) in [
        (Europe::London, Asia::Tokyo, "2026-12-26 09:00"),
        (Asia::Tokyo, Pacific::Honolulu, "2026-12-26 09:00"),
        (Pacific::Honolulu, Asia::Tokyo, "2026-12-27 09:00"),
    ] {
        let mut device = Device::new("2026-12-23 09:00");
        device
            .travel(from, "2026-12-24 09:00")
            .solve_at(&["2026-12-24 09:00"]);
        assert_eq!(
            device.travel(to, next).solve_at(&[next]).figures(),
            [2, 1, 1],
            "{from} to {to}"
        );
    }
}

#[test]
fn a_leap_day_is_a_day_like_any_other() {
    let streak = |times: &[&str]| Device::new(times[0]).solve_at(times).figures()[1];
    assert_eq!(
        streak(&["2028-02-28 09:00", "2028-02-29 09:00", "2028-03-01 09:00"]),
        3
    );
    assert_eq!(streak(&["2028-02-28 09:00", "2028-03-01 09:00"]), 1);
    assert_eq!(streak(&["2027-02-28 09:00", "2027-03-01 09:00"]), 2);
}

#[test]
fn a_day_played_by_a_clock_set_far_ahead_is_in_no_streak_yet() {
    let mut device = Device::new("2030-01-01 09:00");
    assert_eq!(
        device
            .solve_at(&["2030-01-01 09:00"])
            .at("2026-12-25 09:00")
            .figures(),
        [1, 0, 0]
    );
}

#[test]
fn a_day_solved_with_the_tutor_counts() {
    let mut device = three_days();
    let card = device
        .at("2026-12-25 09:00")
        .act(Action::OpenToday)
        .act(Action::Play(PlayAction::Teach(true)))
        .solve();
    assert_eq!(card[1..], ["4 days in a row", "With the tutor"]);
}

#[test]
fn a_shown_solution_does_not_count_and_nor_does_a_replay_after_it() {
    let mut device = three_days();
    device.at("2026-12-25 09:00").act(Action::OpenToday);
    let moves = device.solution();
    device.slide(&moves[..moves.len() - 5]);
    device
        .act(Action::ShowSolution)
        .act(Action::Agree)
        .finish(Work::Search);
    for _ in 0..5 {
        device.act(Action::Player(fifteen_engine::PlayerAction::Step(1)));
    }
    assert_eq!(device.figures(), [3, 3, 3]);
    device.act(Action::Restart).solve();
    let calendar = device.calendar(None);
    assert_eq!(
        calendar.weeks[3][4].as_ref().unwrap().0.mark,
        Mark::SolutionShown
    );
    assert_eq!(device.at("2026-12-26 09:00").figures(), [3, 0, 3]);
}

#[test]
fn the_app_asks_before_a_solution_only_when_it_would_cost_the_streak() {
    let mut device = three_days();
    assert!(
        asks_before_the_solution(device.at("2026-12-25 09:00").act(Action::OpenToday)),
        "today"
    );
    assert!(
        asks_before_the_solution(device.begin().at("2026-12-26 00:01")),
        "just past midnight"
    );
    device.solve();
    assert!(
        !asks_before_the_solution(device.act(Action::Restart)),
        "a replay"
    );
    assert!(
        !asks_before_the_solution(device.act(open("2026-12-21"))),
        "a past day"
    );
    assert!(
        !asks_before_the_solution(device.act(Action::PlayAgain)),
        "a random board"
    );
}
