//! What each day says, as it begins and once it is won, and the card that sums up a week.

use fifteen_engine::*;
use fifteen_messages::Preferences;

use crate::host::Work;
use crate::rig::Rig;

/// Wins a day in December in this many moves, and gives its line of praise.
fn win(rig: &mut Rig, day: u32, count: usize) -> String {
    rig.on_december(day);
    rig.finish(Work::Search);
    let par = rig.game().par.unwrap().moves;
    rig.dither((count - par) / 2);
    rig.solve();
    rig.finish(Work::Coach);
    assert_eq!(rig.game().count, count);
    rig.result().1.remove(0)
}

fn note(rig: &mut Rig) -> Option<String> {
    rig.card()
        .note
        .map(|note| format!("{}. {}", note.title, note.paragraphs[0]))
}

#[test]
fn a_newcomers_first_screen_is_quiet_and_later_days_begin_with_the_streak_and_a_rating() {
    let mut rig = Rig::new();
    rig.finish(Work::Search);
    let game = rig.game();
    assert!(
        game.badges.is_empty()
            && game.meter.is_none()
            && game.squares.is_empty()
            && game.week.is_empty()
    );
    rig.solve();
    // The tutor takes 58 moves on the 25th, 74 on the 26th and 96 on the 27th.
    rig.on_december(26);
    assert_eq!(rig.game().badges, ["1 day in a row", "A gentle one"]);
    assert_eq!(rig.game().tip, None);
    rig.finish(Work::Search);
    let status = rig.view().narration.status.1;
    assert!(
        status.contains("1 day in a row. A gentle one.")
            && status.contains("moves earn three stars"),
        "{status}"
    );
    rig.on_december(27);
    assert_eq!(rig.game().badges, ["A tough one"]);
    rig.act(Action::OpenDay("2026-12-25".parse().unwrap()));
    rig.act(Action::Restart);
    assert_eq!(rig.game().badges, ["A very gentle one"]);
}

#[test]
fn each_win_has_the_rarest_line_that_is_true_of_it() {
    let mut rig = Rig::new();
    for (day, count, line) in [
        (10, 200, "Your first daily"),
        (11, 180, "20 moves fewer than yesterday"),
        (12, 170, "Your best this week"),
        (13, 150, "Your best daily yet"),
        (14, 160, "15 moves under your average"),
        (15, 70, "Your first three stars"),
        (24, 190, "3 stages as good as the tutor"),
        (27, 90, "6 moves fewer than the tutor"),
    ] {
        assert_eq!(win(&mut rig, day, count), line);
    }
}

#[test]
fn a_weeks_last_daily_sums_it_up_and_leads_to_a_drill_for_its_worst_habit() {
    let mut rig = Rig::new();
    for (day, count) in [(14, 200), (16, 200), (19, 140)] {
        win(&mut rig, day, count);
        assert_eq!(note(&mut rig), None);
    }
    win(&mut rig, 20, 60);
    assert_eq!(
        note(&mut rig).unwrap(),
        "Your week. 4 of 7 days solved. 6 stars. 150 moves a day."
    );

    win(&mut rig, 21, 140);
    assert_eq!(note(&mut rig), None);
    rig.on_december(27);
    rig.finish(Work::Search);
    let par = rig.game().par.unwrap().moves;
    rig.dither((140 - par) / 2);
    rig.solve();
    // The habit waits for the coach, and is then added to what was said.
    assert_eq!(rig.card().note.unwrap().choice, None);
    rig.finish(Work::Coach);
    assert_eq!(
        note(&mut rig).unwrap(),
        "Your week. 2 of 7 days solved. 2 stars. 140 moves a day, 10 fewer than the week before."
    );
    let (note, status) = (rig.card().note.unwrap(), rig.view().narration.status.1);
    assert!(note.paragraphs[1].starts_with("The habit to work on: Slides taken straight back"));
    assert!(
        status.starts_with("Solved in 140") && status.ends_with(&note.paragraphs[1]),
        "{status}"
    );
    rig.act(note.choice.unwrap().control.action);
    assert_eq!(rig.game().title, "The last six");
}

#[test]
fn a_week_whose_last_day_was_missed_is_summed_up_at_the_next_win() {
    for (region, titles) in [
        ("en-GB", [None, None, Some("Last week"), None]),
        ("en-US", [None, Some("Your week"), None, None]),
    ] {
        let mut rig = Rig::new();
        rig.platform.preferences = Preferences::new(&[region.into()]);
        let found = [18, 19, 22, 23].map(|day| {
            win(&mut rig, day, 100);
            rig.card().note.map(|note| note.title)
        });
        assert_eq!(found, titles.map(|title| title.map(str::to_owned)));
    }
}

#[test]
fn every_rated_win_has_one_main_button_two_under_it_and_one_row_that_leads_on() {
    let mut rig = Rig::new();
    let check = |rig: &mut Rig, onward: &str| {
        rig.solve();
        assert_eq!(rig.labels(Section::Main), ["Share"]);
        assert_eq!(rig.labels(Section::Result), ["Review", "Try for fewer"]);
        assert_eq!(rig.labels(Section::More)[0], "Send my whole solve");
        assert_eq!(rig.labels(Section::Offer), [""; 0]);
        assert_eq!(rig.card().onward.unwrap().control.label.to_string(), onward);
    };
    rig.paste_and_play("1 2 3/4 0 6/7 5 8");
    check(&mut rig, "Play today's board");
    rig.act(Action::OpenToday);
    check(&mut rig, "Today's extra");
    rig.new_game(Difficulty::Easy, "3", "rows");
    check(&mut rig, "Play again");
}

#[test]
fn a_later_replay_is_not_before_the_days_result() {
    let mut rig = Rig::new();
    win(&mut rig, 25, 94);
    rig.tick(1);
    rig.act(Action::Restart);
    rig.dither(40);
    rig.solve();
    rig.act(Action::OpenToday);
    assert_eq!(
        (rig.game().count, rig.result().1[0].as_str()),
        (94, "Your first daily")
    );
}

#[test]
fn a_weeks_first_daily_is_not_its_best() {
    let mut rig = Rig::new();
    for (day, count) in [(10, 100), (19, 200), (20, 180)] {
        win(&mut rig, day, count);
    }
    assert_eq!(win(&mut rig, 21, 170), "10 moves fewer than yesterday");
}

#[test]
fn a_weeks_last_daily_sums_it_up_though_it_is_finished_the_next_day() {
    let mut rig = Rig::new();
    win(&mut rig, 19, 100);
    rig.on_december(20);
    rig.dither(1);
    rig.on_december(21);
    rig.act(Action::OpenDay("2026-12-20".parse().unwrap()));
    rig.solve();
    assert!(
        note(&mut rig)
            .unwrap()
            .starts_with("Last week. 2 of 7 days solved.")
    );
}
