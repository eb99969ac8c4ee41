use chrono::NaiveDate;
use chrono_tz::Tz;
use fifteen_core::{Dated, Extra, Score};
use fifteen_engine::play::Phase;
use fifteen_engine::*;

use crate::host::Work;
use crate::rig::Rig;

/// From a Monday to a Sunday.
fn day(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 1, 3 + day).unwrap()
}

fn on(date: NaiveDate) -> Rig {
    Rig::at(&format!("{date} 12:00"), Tz::UTC)
}

fn open(rig: &mut Rig) {
    let action = rig.menu().extra.control.action;
    rig.act(action);
}

/// Gives the moves that it took.
fn win(rig: &mut Rig) -> usize {
    let mut moves = 0;
    while rig.game().phase == Phase::Playing {
        moves += rig.solve_at(100).len();
        if rig.game().is_hidden {
            rig.play_after(100, PlayAction::Done);
        }
    }
    moves
}

#[test]
fn each_days_opens_with_no_search_is_won_and_shared_and_leaves_the_streak_alone() {
    for date in (1..=7).map(day) {
        let (mut rig, extra) = (on(date), Extra::of(date));
        open(&mut rig);
        let game = rig.game();
        assert_eq!(
            (&game.board, &game.goal),
            (extra.puzzles[0].board(), extra.puzzles[0].goal())
        );
        assert_eq!(
            (game.title.as_str(), &game.subtitle),
            ("Today's extra", &rig.menu().extra.detail)
        );
        assert_eq!(
            game.picture
                .and_then(|it| it.picture.file().map(String::from)),
            extra.picture.map(|it| format!("pictures/{it}.svg"))
        );
        let moves = win(&mut rig);
        rig.relaunch();
        rig.act(Action::OpenToday);
        open(&mut rig);
        let text = rig.share_in_full();
        assert!(
            text.starts_with(&format!("Daily Fifteen extra {date}, "))
                && text.contains(&format!("solved in {moves} moves")),
            "{text}"
        );
        let score = Score::find(&text).unwrap();
        assert_eq!(
            (score.dated(), score.count() as usize),
            (Some(Dated::Extra(date)), moves)
        );
        let menu = rig.menu();
        assert!(menu.extra.detail.contains("solved in "));
        assert!(
            menu.week
                .iter()
                .all(|day| day.mark == results::Mark::Unplayed)
        );
        assert!(rig.days().totals.iter().all(|total| total.value == "0"));
        assert_eq!(rig.listed().games.len(), 1);

        let mut other = on(date);
        other.import(&rig.export());
        assert_eq!(other.menu().extra, menu.extra);
    }
}

#[test]
fn its_solution_costs_no_streak_and_is_declared_by_whatever_route_it_was_seen() {
    let mut rig = on(day(1));
    open(&mut rig);
    rig.act(Action::ShowSolution);
    assert_eq!(rig.screens(), [Screen::Board]);

    let mut rig = on(day(2));
    rig.paste(&Extra::of(day(2)).puzzles[0].board().to_string());
    rig.on_page(PageAction::Read(ReadAction::Solve));
    rig.finish(Work::Search);
    rig.act(Action::Begin(Start::Extra(day(2))));
    win(&mut rig);
    assert!(rig.share().ends_with("solution shown"));
}

#[test]
fn the_dailys_win_leads_to_it_until_it_is_solved() {
    let mut rig = on(day(4));
    rig.solve();
    let row = rig.card().onward.unwrap();
    assert_eq!(row.control.label.to_string(), "Today's extra");
    assert!(
        row.detail.starts_with("The ")
            && row.detail.contains(", in exactly ")
            && row.picture.is_some()
    );
    rig.act(row.control.action);
    win(&mut rig);
    rig.act(Action::OpenToday);
    assert_eq!(
        rig.card().onward.unwrap().control.label.to_string(),
        "Picture puzzle"
    );
}

#[test]
fn a_past_one_opens_from_the_calendar_and_costs_the_one_under_way_nothing() {
    let mut rig = on(day(7));
    open(&mut rig);
    let moves = rig.solve_at(100).len();
    rig.open(Screen::History);
    rig.on_page(PageAction::Calendar(CalendarAction::Select(day(1))));
    let past = rig.days().calendar.extra.unwrap();
    rig.act(past.control.action);
    assert_eq!(&rig.game().board, Extra::of(day(1)).puzzles[0].board());
    rig.nudge();
    rig.relaunch();
    open(&mut rig);
    assert_eq!(
        (rig.game().count, &rig.game().board),
        (moves, Extra::of(day(7)).puzzles[1].board())
    );
    rig.act(Action::Begin(Start::Extra(day(8))));
    assert_eq!(rig.game().count, moves);
}

#[test]
fn a_second_try_at_one_that_is_raced_is_a_replay_from_its_first_board() {
    for date in [day(3), day(7)] {
        let mut rig = on(date);
        open(&mut rig);
        let start = rig.game().board;
        if date == day(3) {
            rig.nudge();
            assert!(!rig.offers("Restart") && !rig.offers("Hint"));
            rig.play(PlayAction::Done);
        } else {
            rig.solve();
        }
        rig.act(Action::Restart);
        assert_eq!((rig.game().board, rig.game().count), (start, 0));
        win(&mut rig);
        let text = rig.share_in_full();
        assert!(
            text.contains(", replay") && Score::find(&text).unwrap().is_replay(),
            "{text}"
        );
    }
}

#[test]
fn it_has_its_own_column_in_friends_and_no_say_in_their_places() {
    let (date, time) = (day(7), |seconds| {
        Some(std::time::Duration::from_secs(seconds))
    });
    let mut rig = on(date);
    open(&mut rig);
    let moves = win(&mut rig);
    let chat = [
        Score::daily(date, 90).with_name("Ada").link(None),
        Score::extra(date, 300, time(95))
            .with_name("Ada")
            .link(None),
        Score::daily(date, 80).with_name("Bo").link(None),
        Score::extra(date, 200, time(5)).with_name("Cy").link(None),
        rig.share_in_full(),
    ];
    rig.act(Action::Paste(effects::Pasted::Text(chat.join("\n"))));
    assert_eq!(rig.notices(), "4 new results. 1 is your own.");
    let mut other = on(date);
    other.import(&rig.export());
    other.open(Screen::Friends);
    let PageView::Friends(friends) = other.page() else {
        panic!()
    };
    let rows = friends.lists[0]
        .1
        .iter()
        .map(|row| (row.place, row.count, row.extra.clone()));
    let own = format!("{}.{}0", (moves - 1) / 10, (moves - 1) % 10);
    assert_eq!(
        Vec::from_iter(rows),
        [
            (Some(1), Some(80), None),
            (Some(2), Some(90), Some("1:35".into())),
            (None, None, Some("5.00".into())),
            (None, None, Some(own))
        ]
    );
    assert_eq!(rig.card().rows[0].label, "Second of three friends today");

    other.on_page(PageAction::Friends(FriendsAction::Week(true)));
    let PageView::Friends(week) = other.page() else {
        panic!("Friends is not on show")
    };
    let extras = week
        .lists
        .iter()
        .map(|(_, rows)| Vec::from_iter(rows.iter().map(|row| row.extra.as_deref())));
    assert_eq!(
        Vec::from_iter(extras),
        [[None, Some("1/7"), Some("1/7"), Some("1/7")]]
    );
}

#[test]
fn a_friends_link_opens_it_with_their_count_or_their_time_to_beat() {
    let mut rig = on(day(7));
    rig.act(Action::OpenLink(
        Score::extra(day(2), 16, None).with_name("Ada").link(None),
    ));
    assert_eq!(
        (rig.game().title.as_str(), &rig.game().board),
        ("Beat 16 moves", Extra::of(day(2)).puzzles[0].board())
    );
    let time = Some(std::time::Duration::from_millis(61_500));
    rig.act(Action::OpenLink(
        Score::extra(day(7), 200, time).with_name("Ada").link(None),
    ));
    assert!(rig.game().badges.last().unwrap().ends_with(": 1:01.500"));
    rig.act(Action::OpenLink(Score::extra(day(9), 14, None).link(None)));
    assert!(
        rig.notices().contains("Tuesday 12 January"),
        "{}",
        rig.notices()
    );
}

#[test]
fn a_miss_on_one_device_outlives_a_finish_of_the_same_try_on_another() {
    let mut rig = on(day(3));
    open(&mut rig);
    rig.nudge();
    let mut other = Rig::other(1);
    other.import(&rig.export());
    assert!(other.resume(rig.game().id));
    rig.play(PlayAction::Done);
    other.solve();
    other.play(PlayAction::Done);
    rig.import(&other.export());
    let mut ends = Vec::from_iter(
        rig.games()
            .values()
            .filter(|game| game.started.is_some())
            .map(|game| (game.missed, game.finished.is_some())),
    );
    ends.sort_unstable();
    assert_eq!(ends, [(false, true), (true, false)]);
}
