use chrono_tz::{America, Asia, Europe, Pacific, Tz};
use fifteen_core::{Board, daily_puzzle};
use fifteen_engine::{Action, Difficulty};

use crate::rig::Rig;

/// A date's board at its start, which tells one day from another.
fn daily(date: &str) -> Board {
    daily_puzzle(date.parse().unwrap()).board().clone()
}

fn before_midnight() -> Rig {
    Rig::at("2026-12-25 23:59:58", Tz::UTC)
}

#[test]
fn one_date_gives_one_board_in_every_zone() {
    for zone in [Pacific::Kiritimati, Asia::Kathmandu, Pacific::Pago_Pago] {
        for time in ["2026-12-25 00:00:00", "2026-12-25 23:59:59"] {
            assert_eq!(
                Rig::at(time, zone).game().board.to_string(),
                "6 2 7 4/10 0 12 8/9 13 3 11/14 5 15 1"
            );
        }
    }
}

/// Havana skips midnight in March, and has it twice in November.
#[test]
fn the_day_turns_exactly_once_across_a_daylight_saving_change() {
    let changes = [
        (Europe::London, "2027-03-27", "2027-03-28"),
        (America::New_York, "2027-11-06", "2027-11-07"),
        (America::Havana, "2027-03-13", "2027-03-14"),
        (America::Havana, "2027-11-06", "2027-11-07"),
    ];
    for (zone, before, after) in changes {
        let mut rig = Rig::at(&format!("{before} 20:00:00"), zone);
        let mut slots = Vec::new();
        for _ in 0..12 * 60 {
            rig.pass_ms(59_000);
            rig.tick(1);
            slots.push(rig.game().board);
        }
        slots.dedup();
        assert_eq!(slots, [daily(before), daily(after)], "{zone}");
    }
}

#[test]
fn the_time_to_the_footer_allows_for_a_short_or_long_day() {
    for (time, wait) in [
        ("2027-03-28 00:30:00", "22 h 30 min"),
        ("2027-10-31 00:30:00", "24 h 30 min"),
    ] {
        let mut rig = Rig::at(time, Europe::London);
        rig.solve();
        assert_eq!(rig.card().footer, Some(format!("Next board in {wait}")));
    }
}

#[test]
fn a_game_under_way_outlives_midnight_and_is_credited_to_its_own_date() {
    let mut rig = before_midnight();
    rig.slide("UD");
    rig.tick(3);
    assert!(rig.offers("Play today's board"));
    rig.solve();
    rig.tick(3);
    assert_eq!(rig.share(), "Daily Fifteen 2026-12-25: solved in 44 moves");
    rig.act(Action::OpenToday);
    assert_eq!(
        (rig.game().board, rig.game().count),
        (daily("2026-12-26"), 0)
    );
}

#[test]
fn a_launch_on_a_new_day_opens_its_board_and_each_date_keeps_its_game() {
    let mut rig = before_midnight();
    rig.slide("U");
    rig.new_game(Difficulty::Easy, "3", "rows");
    rig.relaunch();
    assert_eq!(rig.game().title, "3 × 3 · Easy");
    rig.pass_ms(5_000);
    rig.relaunch();
    assert_eq!(rig.game().board, daily("2026-12-26"));
    rig.act(Action::OpenDay("2026-12-25".parse().unwrap()));
    assert_eq!(rig.game().count, 1);
}

#[test]
fn a_future_day_does_not_open() {
    let mut rig = Rig::new();
    rig.act(Action::OpenDay("2026-12-26".parse().unwrap()));
    assert_eq!(rig.game().board, daily("2026-12-25"));
}

#[test]
fn the_streak_is_on_a_result_that_was_restarted_after_midnight() {
    let mut rig = before_midnight();
    rig.slide("U");
    rig.tick(3);
    rig.act(Action::Restart);
    rig.solve();
    assert_eq!(rig.result().1, ["Your first daily", "1 day in a row"]);
}

#[test]
fn a_result_left_open_past_midnight_gives_way_at_the_next_launch() {
    let mut rig = before_midnight();
    rig.solve();
    rig.tick(3);
    rig.relaunch();
    assert_eq!(rig.game().board, daily("2026-12-26"));
}

#[test]
fn a_result_is_still_there_after_a_nights_sleep() {
    let mut rig = Rig::new();
    rig.solve();
    let result = rig.result();
    rig.pass_ms(20 * 3_600_000);
    rig.tick(1);
    assert!(
        rig.view()
            .narration
            .status
            .1
            .contains("A new daily board is ready")
    );
    let game = rig.game();
    assert!(game.board == game.goal && rig.offers("Play today's board"));
    assert_eq!(rig.result(), result);
}
