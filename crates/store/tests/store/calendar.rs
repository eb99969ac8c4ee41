//! The calendar and the plot.

use crate::host::Work;
use fifteen_engine::effects::Change;
use fifteen_engine::effects::Destination;
use fifteen_engine::pages::history::{HistoryView, Pending};
use fifteen_engine::results::Mark;
use fifteen_engine::{Action, CalendarAction, PageAction, PageView, Screen, Sendable, Tab};

use crate::device::{Device, folder_with};
use crate::samples;

#[test]
fn the_calendar_shows_what_became_of_each_day() {
    let mut device = Device::new("2026-12-22 09:00");
    device
        .solve_at(&["2026-12-22 09:00"])
        .at("2026-12-24 09:00")
        .act(Action::OpenToday)
        .begin();
    device
        .at("2026-12-25 09:00")
        .act(Action::OpenDay("2026-12-21".parse().unwrap()))
        .solve();
    let calendar = device.relaunch().calendar(None);
    let week = calendar.weeks[3].clone().map(Option::unwrap);
    let marks = [
        Mark::SolvedLater,
        Mark::Solved,
        Mark::Unplayed,
        Mark::Begun,
        Mark::Unplayed,
        Mark::Future,
        Mark::Future,
    ];
    assert_eq!(week.clone().map(|(day, _)| day.mark), marks);
    let moves = samples::daily(week[1].0.date).slides.len();
    assert_eq!(
        week[1].1,
        format!("22 December, Tuesday, solved in {moves} moves")
    );
    assert_eq!(week[4].1, "25 December, Friday, today, not played");
    assert_eq!(
        (
            calendar.month.as_str(),
            calendar.weeks.len(),
            &calendar.weeks[0][0]
        ),
        ("December 2026", 5, &None)
    );
}

#[test]
fn any_past_day_can_be_selected_and_no_future_one() {
    let mut device = Device::new("2028-03-31 09:00");
    let mut go = |action: CalendarAction| device.calendar(action).selected.to_string();
    assert_eq!(go(CalendarAction::StepDays(1)), "2028-03-31");
    assert_eq!(go(CalendarAction::StepMonths(-1)), "2028-02-29");
    assert_eq!(go(CalendarAction::StepDays(-7)), "2028-02-22");
    assert_eq!(go(CalendarAction::StepMonths(12)), "2028-03-31");
    assert_eq!(
        go(CalendarAction::Select(chrono::NaiveDate::MAX)),
        "2028-03-31"
    );
    assert_eq!(
        go(CalendarAction::Select(chrono::NaiveDate::MIN)),
        "0001-01-01"
    );
    let today = device.view().game.id;
    assert_eq!(
        device
            .act(Action::OpenDay("2028-04-01".parse().unwrap()))
            .view()
            .game
            .id,
        today
    );
}

#[test]
fn a_shorter_replay_is_not_the_days_result_and_both_can_be_shared_and_reviewed() {
    let mut device = Device::new("2026-12-25 09:00");
    let moves = device.solution();
    device.slide(&[moves[0], moves[0].opposite()]).solve();
    device.wait(1).act(Action::Restart).solve();
    device.save(vec![Change::Par("2026-12-25".parse().unwrap(), 42)]);

    let mut device = device.relaunch();
    let games = device.calendar(None).games;
    device
        .act(Action::Open(Screen::History))
        .act(Action::Send(
            Sendable::ResultOf(games[0].id),
            Destination::ShareSheet,
        ))
        .act(Action::Send(
            Sendable::ResultOf(games[1].id),
            Destination::ShareSheet,
        ));
    let (first, second) = (moves.len() + 2, moves.len());
    let line = |rest: String| format!("Daily Fifteen 2026-12-25: solved in {rest}");
    let sent = device
        .runtime
        .host
        .copied
        .iter()
        .map(|text| text.split_once("\n★★★ ").unwrap().0);
    assert_eq!(
        Vec::from_iter(sent),
        [
            line(format!("{first} moves, par 42")),
            line(format!("{second} moves, par 42, replay"))
        ]
    );
    assert!(matches!(
        device.visit(Screen::Review(games[0].id), None),
        PageView::Review(_)
    ));
}

#[test]
fn every_screen_says_what_to_do_when_it_is_empty() {
    let mut device = Device::new("2026-12-25 09:00");
    assert!(
        device
            .days(None)
            .plot
            .summary
            .starts_with("Solve a daily board")
    );
    assert_eq!(device.records().records, Pending::Ready(vec![]));
    let games = device.history(Some(PageAction::Tab(Tab::Games)));
    assert!(
        matches!(games, HistoryView::Games(Pending::Ready(list)) if list.caption.starts_with("No games yet."))
    );
}

#[test]
fn a_par_that_the_cache_lacks_is_worked_out_and_kept() {
    let game = samples::daily("2026-12-25".parse().unwrap());
    let moves = game.slides.len();
    let mut device = Device::on(folder_with(&[game]), "2026-12-26 09:00");
    assert_eq!(
        device.days(None).plot.summary,
        "Par is still being worked out for 1 day."
    );
    device
        .act(Action::Open(Screen::History))
        .finish(Work::Search);
    let plot = device.relaunch().days(None).plot;
    assert_eq!(
        plot.points[0].words,
        format!("25 December 2026: {moves} moves, par 42")
    );
}

#[test]
fn a_long_history_is_plotted_whole_in_few_points() {
    let games = samples::history(130, 130, "2026-12-25".parse().unwrap());
    let mut device = Device::on(folder_with(&games), "2026-12-25 09:00");
    // Pars that put the days 1, 2, 3, 1, 2, 3… over.
    let pars = (0..).zip(&games).map(|(day, game)| {
        Change::Par(
            game.origin.date().unwrap(),
            game.slides.len() as u32 - 1 - day % 3,
        )
    });
    device.save(pars.collect());
    let plot = device.relaunch().days(None).plot;
    assert_eq!(
        (plot.points.len(), Some(plot.points[0].from)),
        (44, games[0].origin.date())
    );
    let last = &plot.points[43];
    assert!(plot.points.iter().all(|point| point.moves <= plot.top));
    assert_eq!(
        last.words,
        format!(
            "22 December 2026 to 24 December 2026: {} moves, par {}",
            last.moves,
            last.moves - 2
        )
    );
    assert_eq!(
        plot.summary,
        "In 130 solved days you averaged 2 moves over par. Your best was 1 move over par. \
         The latest 7 averaged 2 moves over par. Each point is the average of 3 days."
    );
}

#[test]
fn a_new_record_is_on_the_result_card() {
    let mut device = Device::new("2026-12-25 09:00");
    let mut solve_in = |seconds| {
        device
            .act(Action::PlayAgain)
            .begin()
            .wait(seconds)
            .solve()
            .join(", ")
    };
    assert!(!solve_in(20).contains("New record"));
    assert!(!solve_in(30).contains("best time"));
    let card = solve_in(10);
    assert!(card.contains(": best time"), "{card}");
}

#[test]
fn the_calendar_opens_where_it_was_left_until_the_next_day() {
    let mut device = Device::new("2026-12-25 09:00");
    device.calendar(CalendarAction::StepDays(-7));
    let mut reopened = |time| device.at(time).calendar(None).title;
    assert_eq!(reopened("2026-12-25 10:00"), "Friday 18 December 2026");
    assert_eq!(reopened("2026-12-26 10:00"), "Saturday 26 December 2026");
}
