//! History's tabs, and Your data.

use std::fs;
use std::path::{Path, PathBuf};

use fifteen_e2e::{App, Setup, on_each_host, wait_for_eq, wait_until};
use fifteen_engine::Record;
use fifteen_engine::effects::{Change, Export};
use fifteen_engine::storage::ExportFile;

use crate::boards::{solution, today};
use crate::{samples, seeding};

pub(crate) fn export_of(app: &App, games: Vec<Record>) -> PathBuf {
    let export = Export {
        notebook: Default::default(),
        games,
        ..Export::default()
    };
    app.desktop
        .write("home/games.json", ExportFile::write(&export))
}

/// Sees an export to its file, once its button has been pressed.
/// Chromium takes a download's name with an empty file, and then moves the whole one there.
pub(crate) fn wait_for_download(file: &Path) {
    wait_until("the file", || file.metadata().is_ok_and(|it| it.len() > 0));
}

pub(crate) fn exported(app: &App) -> PathBuf {
    let name = if app.is_browser() {
        "home/Downloads/daily-fifteen-2026-12-25.json"
    } else {
        "home/mine.json"
    };
    let file = app.desktop.path(name);
    if !app.is_browser() {
        app.save_file(&file);
    }
    wait_for_download(&file);
    file
}

pub(crate) fn games_in(file: &Path) -> Vec<Record> {
    ExportFile::read(&fs::read(file).unwrap())
        .unwrap()
        .export
        .games
}

/// Opens a tab of History, or Your data, from the board.
pub(crate) fn open(app: &App, screen: &str) {
    for control in ["Menu", "History", screen] {
        app.click(control);
    }
    app.wait_for_text("h1, [role=tab][aria-selected=true]", screen);
}

fn daily(day: u32) -> Record {
    samples::daily(format!("2026-12-{day}").parse().unwrap())
}

/// December so far: a streak of five up to yesterday, and a day of every other kind before it.
fn december() -> Vec<Record> {
    let (late, mut shown) = (daily(15), daily(16));
    shown.help.solution = true;
    let late = Record {
        started: daily(18).started,
        finished: daily(18).finished,
        ..late
    };
    let mut games = vec![late, shown, samples::cut(&daily(17), 9)];
    games.extend([1, 2, 3, 4, 5, 6, 7, 9, 10, 20, 21, 22, 23, 24].map(daily));
    games.extend((0..3).map(samples::free));
    games
}

fn launch_with(setup: Setup, games: Vec<Record>) -> App {
    // Made-up pars, so that no test waits for the searches that would prove them.
    let mut changes: Vec<Change> = games
        .iter()
        .filter_map(|game| Some(Change::Par(game.origin.date()?, 40)))
        .collect();
    changes.extend(games.into_iter().map(Change::from));
    seeding::launch(setup, changes)
}

#[test]
fn solving_today_lengthens_the_streak_and_sets_a_record() {
    let app = launch_with(Setup::default(), december());
    app.slide(&solution(today()));
    app.wait_for_text("main", "6 days in a row");
    app.wait_for_status("fewest moves");
    app.screenshot("history-result");
    open(&app, "Records");
    app.wait_for_text("#records", "4 by 4, Rows");
    app.click("Days");
    wait_for_eq("the totals", ["6", "7", "16"], || app.texts(".totals b"));
    app.wait_for_text("#plot-summary", "In 16 solved days");
    app.click("The plot as text");
    wait_for_eq("the points", 16, || app.texts(".points li").len());
    assert_eq!(
        app.texts(".points li")[0],
        "25 December 2026: 42 moves, par 42"
    );
}

#[test]
fn a_past_day_is_found_and_played_by_keyboard_and_no_future_one_is() {
    let app = launch_with(Setup::default(), december());
    open(&app, "Days");
    app.keys("Tab Tab Tab Tab Tab");
    app.wait_for_focus("25 December, Friday, today, not played");
    app.keys("Right Down PageDown Up Left");
    app.wait_for_focus("17 December, Thursday, in progress");
    app.keys("PageUp Left Enter");
    app.wait_for_focus("Play this day");
    app.keys("Enter");
    app.wait_for_board(fifteen_core::daily_puzzle("2026-11-16".parse().unwrap()).board());

    open(&app, "Days");
    app.click("Next month");
    app.wait_for_text("#month", "December 2026");
    assert!(!app.offers("Next month") && !app.offers("26 December") && app.offers("24 December"));
}

on_each_host!(an_earlier_game_is_shared_and_reviewed_from_the_calendar_and_the_list);
fn an_earlier_game_is_shared_and_reviewed_from_the_calendar_and_the_list(setup: Setup) {
    let app = launch_with(setup, december());
    open(&app, "Days");
    app.click("22 December");
    app.click("Share: Result");
    let line = format!(
        "Daily Fifteen 2026-12-22: solved in {} moves",
        daily(22).slides.len()
    );
    wait_until("the line", || app.desktop.clipboard().starts_with(&line));
    app.screenshot("history-day");
    app.click("Review: Result");
    app.wait_for_text("h1", "Review");
    app.wait_for_text("main", "Tuesday 22 December");
    app.click("Back");
    app.wait_for_text("#day", "Tuesday 22 December 2026");
    app.wait_for_focus("Review: Result");

    app.click("Games");
    app.wait_for_text("#games-caption", "of 20");
    app.click("Finished");
    app.wait_for_text("#games-caption", "of 19");
    app.click("Older");
    app.wait_for_text("#games-caption", "Games 11 to 19 of 19");
    app.click("Review: 4 by 4");
    app.wait_for_text("h1", "Review");
    app.keys("Escape");
    app.wait_for_text("#games-caption", "Games 11 to 19 of 19");
}

on_each_host!(a_history_is_exported_deleted_and_imported_whole);
fn a_history_is_exported_deleted_and_imported_whole(setup: Setup) {
    let mut app = launch_with(setup, december());
    open(&app, "Your data");
    app.click("Delete my data");
    app.wait_for_focus("Keep my data");
    app.screenshot("history-question");
    app.keys("Escape");
    app.wait_until_gone("#question");
    app.click("Delete my data");
    app.click("Export first");
    let file = exported(&app);
    match app.is_browser() {
        true => app.wait_for_text("#download", "asked to download 20 games"),
        false => app.wait_for_text("#outcome", "Exported 20 games"),
    };
    app.screenshot("history-exported");
    let mut games = december();
    games.sort_by_key(|game| (game.started, game.id));
    assert_eq!(games_in(&file), games);

    app.click("Delete everything");
    app.wait_for_text("#outcome", "Your data has been deleted.");
    app.relaunch();
    open(&app, "Your data");
    for outcome in [
        "Imported: 20 games added.",
        "Imported: 20 games already here.",
    ] {
        app.click("Import. ");
        app.choose_file(&file);
        app.wait_for_text("#outcome", outcome);
    }
    app.click("Back");
    wait_for_eq("the totals", ["5", "7", "15"], || app.texts(".totals b"));
}

#[test]
fn text_from_a_refused_file_is_shown_only_as_text() {
    let app = App::launch();
    let file = export_of(&app, vec![daily(24)]);
    let markup = fs::read_to_string(&file)
        .unwrap()
        .replace("\"replay\":false", "\"replay\":\"<b>daily</b>\"");
    fs::write(&file, markup).unwrap();
    open(&app, "Your data");
    app.click("Import. ");
    app.choose_file(&file);
    let refusal = app.wait_for_text("#outcome", "Nothing was imported. Game 1");
    assert!(
        refusal.contains("<b>daily</b>") && !app.shows("#outcome b"),
        "{refusal}"
    );
    app.screenshot("history-refusal");
}

#[test]
fn every_history_screen_can_be_heard() {
    let app = launch_with(Setup::default().speech(), december());
    app.keys("v");
    app.hear("Voice on");
    app.click("Menu");
    app.click("History");
    app.hear("History, heading");
    app.keys("Right PageDown");
    for words in [
        "Your data",
        "Days, tab, selected",
        "Games, tab",
        "Records, tab",
        "5, in a row",
        "7, best run",
        "15, days solved",
        "Previous month",
        "December 2026",
        "Next month",
        "25 December, Friday, today, not played",
    ] {
        app.keys("Down");
        app.hear(words);
    }
    app.keys("Right");
    app.hear("That day has not come yet.");
    app.keys("Left");
    app.hear(&format!(
        "24 December, Thursday, solved in {} moves",
        daily(24).slides.len()
    ));

    app.focus("Days");
    app.keys("Right");
    app.hear("Games 1 to 10 of 20");
    app.keys("Tab Tab Tab Enter");
    app.hear("Games 1 to 10 of 17");
    app.focus("Games");
    app.keys("Right");
    app.hear("Records, tab, selected");
    app.wait_for_text("#records", "Best time");
    app.keys("Down");
    app.hear("4 by 4, Rows");
    app.click("Your data");
    app.click("Delete my data");
    app.hear("only an export can bring them back");
}

#[test]
fn every_history_screen_fits_a_small_phone_and_a_desktop_full_or_empty() {
    let overflow = "const body = document.querySelector('.page-body'); return body.scrollWidth - body.clientWidth";
    for (look, setup, games) in [
        ("light", Setup::default(), december()),
        ("dark", Setup::default().dark(), december()),
        ("empty", Setup::default(), vec![]),
    ] {
        let (plot, list) = if games.is_empty() {
            ("Solve a daily board", "No games yet")
        } else {
            ("In 15 solved days", "of 20")
        };
        let app = launch_with(setup, games);
        app.click("Menu");
        app.click("History");
        for (width, height) in [(320, 568), (1100, 760)] {
            app.resize(width, height);
            for (screen, words) in [
                ("Days", plot),
                ("Records", "ecord"),
                ("Games", list),
                ("Your data", "Export"),
            ] {
                app.click(screen);
                app.wait_for_text("h1, [role=tab][aria-selected=true]", screen);
                app.wait_for_text("main", words);
                app.screenshot(&format!(
                    "history-{}-{look}-{width}",
                    screen.to_lowercase().replace(' ', "-")
                ));
                assert_eq!(app.script::<i32>(overflow, &[]), 0, "{screen} at {width}");
                for button in app.rects("main button") {
                    assert!(
                        button.width.round() >= 44.0 && button.height.round() >= 44.0,
                        "{screen} at {width}: {button:?}"
                    );
                }
            }
            app.click("Back");
        }
    }
}
