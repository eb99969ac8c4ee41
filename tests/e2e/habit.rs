//! The daily as a habit: a fortnight of it, its screens for a player who has come back, and the reminder.

use std::fs;

use chrono::NaiveDate;
use fifteen_core::{Notation, daily_puzzle};
use fifteen_e2e::{App, Setup, on_each_host, wait_for_eq, wait_until};
use fifteen_engine::effects::Change;
use fifteen_engine::{Settings, TextSize};
use fifteen_messages::{Language, Preferences, Words, m};

use crate::boards::{solution, today, tutors_way};
use crate::screens::{MISFITS, VIOLATIONS, load_axe};
use crate::{samples, seeding};

pub(crate) fn december(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 12, day).unwrap()
}

/// The tutor's way, with so many slides taken straight back and made again, spread over its first half.
pub(crate) fn casual_way(day: u32, slips: usize) -> String {
    let way = tutors_way(daily_puzzle(december(day)).board().clone());
    let slide = |(at, slide): (usize, &fifteen_core::Direction)| {
        let times = (0..slips)
            .filter(|slip| slip * 7 % (way.len() / 2) == at)
            .count();
        format!("{}{}", slide.letter(), slide.opposite().letter()).repeat(times)
            + &slide.letter().to_string()
    };
    way.iter().enumerate().map(slide).collect()
}

/// The last day of a week: Sunday the 27th, or Saturday the 26th where weeks begin on Sunday.
fn last_day(language: Language) -> u32 {
    match Preferences::default().first_weekday(language) {
        0 => 27,
        _ => 26,
    }
}

/// On that day, with most of a fortnight behind them.
fn returning(setup: Setup, settings: Settings) -> App {
    let today = last_day(settings.language.unwrap_or_default());
    let mut changes = vec![Change::Settings(settings)];
    let days = [13, 12, 11, 9, 8, 7, 5, 4, 3, 2, 1].map(|ago| today - ago);
    for (day, slips) in days
        .into_iter()
        .zip([50, 41, 44, 30, 33, 21, 25, 12, 16, 9, 11])
    {
        let slides = casual_way(day, slips);
        let game = fifteen_engine::Record {
            slides,
            times: Vec::new(),
            ..samples::daily(december(day))
        };
        changes.extend([game.into(), Change::Par(december(day), 44)]);
    }
    let progress = fifteen_engine::Progress {
        won: true,
        reminder_offered: Some(december(16)),
        ..Default::default()
    };
    changes.push(Change::Progress(progress));
    seeding::launch(setup.at(&format!("2026-12-{today} 12:00:00")), changes)
}

/// Has `look` see the day begin, its middle, the win with its week, the menu and History.
fn tour(app: &App, words: Words, look: &dyn Fn(&str)) {
    app.wait_for_text(".badges", &words.say(m::DaysInARow { days: 5 }));
    wait_until("the meter", || app.shows(".meter"));
    look("begins");
    let way = casual_way(last_day(words.language()), 6);
    app.slide(&way[..60]);
    app.wait_for_count(60);
    look("middle");
    app.slide(&way[60..]);
    app.wait_for_text("#note", &words.say(m::PRACTISE_IT));
    look("win");
    app.click(&words.say(m::MENU));
    app.wait_for_text(".daily", &words.say(m::DaysInARow { days: 6 }));
    look("menu");
    app.click(&words.say(m::HISTORY));
    app.wait_for_text(".totals", "6");
    look("days");
    app.click(&words.say(m::TAB_GAMES));
    app.wait_for_text("#games-caption", "12");
    look("games");
    app.click(&words.say(m::RECORDS));
    app.wait_for_text("#habits", &words.say(m::HABITS));
    look("records");
}

pub(crate) fn assert_none(app: &App, script: &str, name: &str) {
    app.wait_for_stillness();
    app.screenshot(name);
    assert_eq!(app.script::<Vec<String>>(script, &[]), [""; 0], "{name}");
}

#[test]
fn a_returning_players_screens_fit_three_sizes_in_both_themes() {
    for (theme, setup) in [
        ("light", Setup::default()),
        ("dark", Setup::default().dark()),
    ] {
        let app = returning(setup, Settings::default());
        tour(&app, Words::default(), &|screen| {
            for (width, height) in [(320, 568), (390, 844), (1280, 800)] {
                app.resize(width, height);
                assert_none(&app, MISFITS, &format!("habit-{screen}-{theme}-{width}"));
                if screen == "middle" {
                    assert_eq!(app.shows(".standing .squares, .this-week"), width == 1280);
                }
            }
        });
    }
}

#[test]
fn a_returning_players_screens_break_no_wcag_rule() {
    let app = returning(Setup::default(), Settings::default());
    app.resize(1280, 800);
    load_axe(&app);
    tour(&app, Words::default(), &|screen| {
        assert_none(&app, VIOLATIONS, &format!("wcag-{screen}"))
    });
}

#[test]
fn a_returning_players_screens_fit_the_smallest_phone_in_the_largest_text_in_every_language() {
    for language in Language::all() {
        let settings = Settings {
            language: Some(language),
            text_size: TextSize::Largest,
            ..Settings::default()
        };
        let app = returning(Setup::default(), settings);
        app.resize(320, 568);
        tour(&app, Words::new(language, Notation::Letters), &|screen| {
            assert_none(
                &app,
                MISFITS,
                &format!("habit-{screen}-largest-{}", language.tag()),
            )
        });
    }
}

#[test]
fn by_ear_the_day_the_squares_and_the_week_are_told_and_a_square_opens_its_stage() {
    let app = returning(
        Setup::default().speech().arg("--speak"),
        Settings::default(),
    );
    crate::menus::choose(&app, "Daily puzzle");
    app.hear("5 days in a row. A tough one.");
    app.turn_voice_off();
    let way = casual_way(27, 6);
    let most = &way[..way.len() - 1];
    app.slide(most);
    app.wait_for_count(most.len());
    app.keys("v");
    app.hear("Voice on");
    app.press("D4");
    app.hear("Your week. 6 of 7 days solved.");
    app.hear("The habit to work on");
    app.focus("Row 2");
    app.hear("Row 2, ");
    app.keys("Enter");
    app.wait_for_focus("Second row");
    app.hear("Second row");
    app.keys("Escape");
    app.focus("Share");
    app.keys("Enter");
    app.hear("Squares: ");
}

on_each_host!(the_reminder_is_a_calendar_entry_at_the_time_picked);
fn the_reminder_is_a_calendar_entry_at_the_time_picked(setup: Setup) {
    let app = seeding::launch(
        setup,
        [23, 24]
            .map(|day| samples::daily(december(day)).into())
            .into(),
    );
    app.slide(&solution(today()));
    app.click("Daily reminder");
    app.click("An hour later");
    app.click("Five minutes later");
    app.wait_for_text("#about-steppers", "at 20:05 every day");
    app.click("Add to my calendar");
    let file = app.desktop.path(if app.is_browser() {
        "home/Downloads/daily-fifteen.ics"
    } else {
        "home/mine.ics"
    });
    if !app.is_browser() {
        app.save_file(&file);
    }
    app.wait_for_status("Open it to add it to your calendar");
    wait_until("the entry", || {
        fs::read_to_string(&file).is_ok_and(|text| text.contains("DTSTART:20261225T200500\r\n"))
    });
}

/// Each day's date and slips, its badges, and then its stars, count, line, week and row. The 23rd is missed.
const FORTNIGHT: &str = "\
14 50 |  | 1 star | 182 | Your first daily | 1 day in a row · Par 48 | Your name | Today's extra
15 41 | 1 day in a row, A middling one | 1 star | 168 | 14 moves fewer than yesterday | 2 days in a row · Par 44 | Today's extra
16 44 | 2 days in a row, A tough one | 1 star | 184 | 3 stages as good as the tutor | 3 days in a row · Par 46 | Daily reminder | Today's extra
17 36 | 3 days in a row, A middling one | 1 star | 156 | Your best daily yet | 4 days in a row · Par 48 | Today's extra
18 30 | 4 days in a row, A very gentle one | 1 star | 120 | Your best daily yet | 5 days in a row · Par 38 | Today's extra
19 33 | 5 days in a row, A gentle one | 1 star | 146 | 16 moves under your average | 6 days in a row · Par 50 | Today's extra
20 21 | 6 days in a row, A very tough one | 1 star | 162 | 3 stages as good as the tutor | 7 days in a row · Par 48 \
    | 7 of 7 days solved. 7 stars. 160 moves a day. | Practise it | Today's extra
21 28 | 7 days in a row, A middling one | 1 star | 140 | 22 moves fewer than yesterday | 8 days in a row · Par 46 | Today's extra
22 25 | 8 days in a row, A middling one | 1 star | 142 | 15 moves under your average | 9 days in a row · Par 46 | Today's extra
24 16 | A tough one | 2 stars | 126 | Your best this week | 1 day in a row · Par 50 | Today's extra
25 9 | 1 day in a row, A very gentle one | 3 stars | 76 | Your first three stars | 2 days in a row · Par 42 | Today's extra
26 11 | 2 days in a row, A gentle one | 2 stars | 96 | 49 moves under your average | 3 days in a row · Par 38 | Today's extra
27 4 | 3 days in a row, A tough one | 2 stars | 104 | 37 moves under your average | 4 days in a row · Par 50 \
    | 6 of 7 days solved. 11 stars. 114 moves a day, 46 fewer than the week before. | Practise it | Today's extra";

#[test]
fn a_fortnight_with_one_day_missed_is_told_truly_each_day() {
    let mut app = Setup::default().at("2026-12-14 08:00:00").launch();
    let mut counts = Vec::new();
    for line in FORTNIGHT.lines() {
        let parts = Vec::from_iter(line.split(" | "));
        let (day, slips) = parts[0].split_once(' ').unwrap();
        let day = day.parse().unwrap();
        app.desktop.set_clock(&format!("2026-12-{day} 08:00:00"));
        app.relaunch();
        app.wait_for_board(daily_puzzle(december(day)).board());
        assert_eq!(app.texts(".badges span").join(", "), parts[1]);
        app.slide(&casual_way(day, slips.parse().unwrap()));
        wait_for_eq("the card", parts[2..].join(" | ").as_str(), || {
            let texts = app.texts("#count, .details, #note p:first-of-type, .row b");
            [app.names(".earned"), texts]
                .concat()
                .join(" | ")
                .replace('\n', " | ")
        });
        counts.push(parts[3].to_owned());
    }
    crate::history::open(&app, "Days");
    wait_for_eq("the calendar", counts, || app.texts(".days .counts b"));
    assert_eq!(app.texts(".totals b"), ["4", "9", "13"]);
}
