//! The pages of Speed, and its table for a spreadsheet.

use fifteen_engine::*;
use fifteen_messages::Preferences;

use crate::rig::Rig;

/// A single on 2×2 that takes exactly so long.
fn solve_in(rig: &mut Rig, ms: u64) {
    rig.speed(Event::Single, "2x2");
    for (made, &slide) in rig.way().iter().enumerate() {
        rig.slide_after(if made == 1 { ms } else { 0 }, slide);
    }
    rig.pass_ms(1);
}

fn name(rig: &mut Rig, name: &str) {
    rig.open(Screen::Session);
    rig.open(Screen::SessionName);
    rig.on_page(PageAction::Table(TableAction::Rename(name.into())));
    assert_eq!(rig.screens().pop(), Some(Screen::Session));
    rig.act(Action::Back);
}

fn lines(rig: &mut Rig, screen: Screen) -> Vec<String> {
    rig.open(screen);
    let lines = rig
        .tabled()
        .1
        .into_iter()
        .map(|cells| cells.join("|").replace(['\u{2068}', '\u{2069}'], ""));
    rig.act(Action::Back);
    lines.collect()
}

#[test]
fn every_solve_of_a_long_session_is_plotted_and_can_be_reviewed() {
    let mut rig = Rig::new();
    (1..=120).for_each(|solve| solve_in(&mut rig, 100 * solve));
    rig.open(Screen::Session);
    let table = rig.tabled().0;
    assert_eq!(
        table.summary,
        "2 by 2, single. 120 of 120 solved. The quickest took 0.100, the slowest 12.000, and the mean is 6.050."
    );
    // Each point is the mean of two, beside the average of the five that end there.
    let points = table.chart.unwrap().points;
    assert_eq!(
        (points.len(), points[0], points[59]),
        (60, (2, 150, None), (120, 11_950, Some(11_800)))
    );
    (0..5).for_each(|_| rig.on_page(PageAction::Table(TableAction::Turn(1))));
    let (table, lines) = rig.tabled();
    assert_eq!((table.has_more, lines.len()), ([true, false], 20));
    assert_eq!(lines[19][..2], ["1", "0.100 best"]);
    rig.act(table.lines[19].action.clone().unwrap());
    assert!(matches!(rig.screens().pop(), Some(Screen::Review(_))));
}

#[test]
fn a_session_is_named_and_reopened_and_two_devices_keep_each_solve_in_its_own() {
    let (mut rig, mut other) = (Rig::new(), Rig::other(1));
    solve_in(&mut rig, 1_000);
    name(&mut rig, "  Morning\n");
    rig.act(Action::Session(SessionAction::New));
    solve_in(&mut rig, 2_000);
    other.speed(Event::Relay, "3x3");
    other.act(Action::Session(SessionAction::New));
    name(&mut other, "=Relays");
    other.solve_at(100);
    other.solve_at(100);
    rig.import(&other.export());
    other.import(&rig.export());
    let all = [
        "Session",
        "2 by 2, single|1|25 Dec 2026",
        "=Relays",
        "3 by 3, relay|1|25 Dec 2026",
        "Morning",
        "2 by 2, single|1|25 Dec 2026",
    ];
    assert_eq!(lines(&mut rig, Screen::Sessions), all);
    assert_eq!(lines(&mut other, Screen::Sessions), all);

    other.open(Screen::Sessions);
    let reopen = other.tabled().0.lines[5].action.clone().unwrap();
    other.act(reopen);
    assert_eq!(other.screens(), [Screen::Board]);
    solve_in(&mut other, 3_000);
    other.relaunch();
    let session = other.game().stopwatch.unwrap().session;
    let times = Vec::from_iter(session.solves.iter().map(|(parts, _)| parts[1].as_str()));
    assert_eq!(
        (session.name.as_str(), times),
        ("Morning", vec!["3.000", "1.000 best"])
    );
}

#[test]
fn the_bests_are_of_each_mode_and_size_with_their_dates_and_no_average_spans_sessions() {
    let mut rig = Rig::new();
    for ms in [9_000, 5_000, 4_000, 3_000, 2_000] {
        solve_in(&mut rig, ms);
    }
    rig.on_december(26);
    rig.speed(Event::Single, "2x2");
    rig.act(Action::Session(SessionAction::New));
    solve_in(&mut rig, 1_000);
    rig.speed(Event::Relay, "3x3");
    let moves = rig.solve_at(1_000).len() + rig.solve_at(1_000).len();
    let relay = format!("Single|{}.000|26 Dec 2026", moves - 1);
    assert_eq!(
        lines(&mut rig, Screen::Bests),
        [
            "2 by 2, single",
            "Single|1.000|26 Dec 2026",
            "Average of 5|4.000|25 Dec 2026",
            "3 by 3, relay",
            &relay
        ]
    );
}

#[test]
fn the_table_is_written_for_the_systems_locale_whatever_language_is_on_show() {
    for (locale, start, figures) in [
        ("en-US", "number,started,", ",2x2,solved,0.250,"),
        ("de-DE", "number;started;", ";2x2;solved;\"0,250\";"),
        ("fr", "number;started;", ";2x2;solved;\"0,250\";"),
        ("es-MX", "number,started,", ",2x2,solved,0.250,"),
        ("de-CH", "number;started;", ";2x2;solved;0.250;"),
    ] {
        let mut rig = Rig::new();
        rig.platform.preferences = Preferences::new(&[locale.to_owned()]);
        rig.relaunch();
        rig.act(Action::SetLanguage(Some("ru".parse().unwrap())));
        solve_in(&mut rig, 250);
        rig.act(Action::Session(SessionAction::Export));
        assert!(
            rig.saved_file().starts_with(start) && rig.saved_file().contains(figures),
            "{locale}: {}",
            rig.saved_file()
        );
    }
}

#[test]
fn a_run_is_one_line_of_the_table_with_all_its_boards() {
    let mut rig = Rig::new();
    rig.speed(Event::Relay, "3x3");
    let [(first, one), (second, other)] = [(); 2].map(|()| (rig.game().board, rig.solve_at(1_000)));
    rig.act(Action::Session(SessionAction::Export));
    let (pushes, splits) = (one.pushes() + other.pushes(), (one.len() - 1, other.len()));
    let end = format!(
        ",{first} | {second},{one} | {other},{pushes},relay,,{}.000 | {}.000\r\n",
        splits.0, splits.1
    );
    assert!(rig.saved_file().ends_with(&end), "{}", rig.saved_file());
}

#[test]
fn a_solve_under_way_is_in_no_table() {
    for (event, boards) in [(Event::Single, 1), (Event::Relay, 2)] {
        let mut rig = Rig::new();
        for _ in 0..4 {
            rig.speed(event, "3x3");
            (0..boards).for_each(|_| drop(rig.solve_at(100)));
        }
        let tables =
            |rig: &mut Rig| [Screen::Bests, Screen::Sessions].map(|screen| lines(rig, screen));
        rig.speed(event, "3x3");
        let before = tables(&mut rig);
        rig.nudge();
        assert_eq!(tables(&mut rig), before);
    }
}
