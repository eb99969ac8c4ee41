//! Midnight, and the local date.

use fifteen_e2e::{Setup, on_each_host};

use crate::boards::{after, solution, solved, today, tomorrow};
use crate::playing::share_until;

on_each_host!(an_untouched_board_gives_way_at_midnight_and_a_game_under_way_does_not);
fn an_untouched_board_gives_way_at_midnight_and_a_game_under_way_does_not(setup: Setup) {
    let app = setup
        .at("2026-12-24 12:00:00")
        .zone("Asia/Kathmandu")
        .launch();
    assert_ne!(app.board(), today());
    app.desktop.set_clock("2026-12-24 23:59:57");
    app.wait_for_board(&today());
    app.share();
    app.wait_for_clipboard("Daily Fifteen 2026-12-25: in progress");

    app.slide("UD");
    app.wait_for_count(2);
    app.desktop.set_clock("2026-12-26 08:00:00");
    app.wait_for_status("A new daily board is ready");
    assert_eq!((app.board(), app.count()), (today(), 2));
    app.slide(&solution(today()));
    app.wait_for_text("#result", "Solved in 44 moves");
    share_until(
        &app,
        "Daily Fifteen 2026-12-25: solved in 44 moves, par 42\n★★★ 🟨🟩🟩🟩🟩",
    );
    assert_eq!(app.board(), solved());
    app.click("Play today");
    app.wait_for_board(&tomorrow());
    assert_eq!(app.count(), 0);
}

on_each_host!(a_launch_opens_the_local_dates_board_and_each_date_keeps_its_game);
fn a_launch_opens_the_local_dates_board_and_each_date_keeps_its_game(setup: Setup) {
    let mut app = setup.zone("Pacific/Pago_Pago").launch();
    app.slide("UL");
    app.wait_for_board(&after(today(), "UL"));

    // At the same instant it is the next day here.
    app.desktop.set_zone("Pacific/Kiritimati");
    app.relaunch();
    assert_eq!((app.board(), app.count()), (tomorrow(), 0));
    app.slide("D");
    app.wait_for_count(1);

    app.desktop.set_zone("Pacific/Pago_Pago");
    app.relaunch();
    assert_eq!((app.board(), app.count()), (after(today(), "UL"), 2));
}
