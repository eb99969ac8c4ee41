//! The browser's database: its contract, and what earlier releases left in it.

use std::fs;

use fifteen_e2e::{App, Setup, Site, wait_until};
use serde_json::{Value, json};

use super::{launch, set_full};
use crate::boards::{after, solution, solved, today, tomorrow};
use crate::history::open;
use crate::released::{releases, unpack, win_and_share};
use crate::seeding::{leave_the_game, put_database};

/// What [`play_two_days`] stored in each format, from 1.
const FORMATS: [&str; 3] = [
    include_str!("../../fixtures/browser-1.json"),
    include_str!("../../fixtures/browser-2.json"),
    include_str!("../../fixtures/browser-3.json"),
];

/// Every row of the database, by store.
const DUMP: &str = "
    const done = request => new Promise(then => request.onsuccess = () => then(request.result));
    const database = await done(indexedDB.open('daily-fifteen'));
    const stores = {};
    for (const name of database.objectStoreNames) {
        const store = database.transaction(name).objectStore(name);
        const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
        stores[name] = Object.fromEntries(keys.map((key, at) => [key, values[at]]));
    }
    database.close();
    return stores;
";

#[test]
fn it_keeps_the_contract_of_a_store() {
    let app = launch();
    wait_until("the service worker", || {
        app.script("return !!navigator.serviceWorker.controller", &[])
    });
    leave_the_game(&app);
    app.script::<bool>(
        "return (await navigator.serviceWorker.ready).unregister()",
        &[],
    );
    app.site().publish(&Site::contract());
    app.webdriver("url", &json!({ "url": app.site().url() }));
    let check = "const contract = await import('./contract.js');
        await contract.default();
        return new Promise(end => { console.error = panic => end([panic]); contract.check().then(end) })";
    let held: Vec<String> = app.script(check, &[]);
    assert_eq!(held.len(), 7, "{held:?}");
}

/// Wins one daily, and leaves the next and a free game under way, in the dark theme.
fn play_two_days(app: &mut App) {
    app.slide(&solution(today()));
    app.wait_for_text("#result", "Solved");
    app.wait_for_text("#par, .details", "42");
    app.kill();
    app.desktop.set_clock("2026-12-26 12:00:00");
    app.open();
    app.keys("F2");
    app.wait_for_text("h1", "Easy");
    app.slide(if app.board().blank().row == 0 {
        "U"
    } else {
        "D"
    });
    for control in ["Menu", "Settings", "Theme", "Theme", "Back", "Daily puzzle"] {
        app.click(control);
    }
    app.wait_for_board(&tomorrow());
    app.slide("DL");
    app.wait_for_count(2);
    leave_the_game(app);
}

fn assert_opens_whole(app: &App, stored: &Value) {
    assert_eq!((app.board(), app.count()), (after(tomorrow(), "DL"), 2));
    assert!(app.shows("html[data-theme=dark]"));
    open(app, "Your data");
    app.click("Export");
    let file = app
        .desktop
        .path("home/Downloads/daily-fifteen-2026-12-26.json");
    crate::history::wait_for_download(&file);
    let export: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    let (games, rows) = (
        export["games"].as_array().unwrap(),
        stored["games"].as_object().unwrap(),
    );
    assert_eq!((games.len(), rows.len()), (3, 3));
    for game in games {
        let mut was: Value =
            serde_json::from_str(rows[game["id"].as_str().unwrap()]["json"].as_str().unwrap())
                .unwrap();
        // The clock of the game on show has run on.
        if was["date"] == "2026-12-26" {
            was["played_ms"] = game["played_ms"].clone();
        }
        assert_eq!(*game, was);
    }
    app.keys("Escape Escape");
    app.click("Continue game");
    app.wait_for_count(1);
    open(app, "Days");
    assert_eq!(app.texts(".totals b")[0], "1");
    app.click("25 December");
    app.click("Open this day");
    app.wait_for_board(&solved());
    app.wait_for_text("#par, #result", "Par 42");
}

#[test]
fn a_database_of_every_format_opens_whole_and_is_migrated_with_room_or_none() {
    for (format, is_full) in [(1, false), (1, true), (2, true), (3, false)] {
        let stored: Value = serde_json::from_str(FORMATS[format - 1]).unwrap();
        let mut app = Setup::default()
            .browser()
            .at("2026-12-26 13:00:00")
            .arg("elsewhere.html")
            .launch();
        put_database(&app, stored.clone(), format);
        // The browser forgets how much room it found only when it starts again.
        if is_full {
            app.relaunch();
        }
        set_full(&app, is_full);
        app.click("Play here");
        assert_opens_whole(&app, &stored);
        assert_eq!(app.text(".notice").contains("no room"), is_full);
        set_full(&app, false);
        app.reload();
        leave_the_game(&app);
        let now: Value = app.script(DUMP, &[]);
        assert_eq!(
            (
                now["summaries"].as_object().unwrap().len(),
                &now["kept"]["par 2026-12-25"]
            ),
            (3, &json!("42"))
        );
    }
}

#[test]
#[ignore = "needs the released sites"]
fn what_each_released_site_stored_opens_whole_and_its_daily_is_won_and_shared() {
    for release in releases() {
        let mut app = Setup::default().browser().prepare();
        let released = app.desktop.path("tmp");
        unpack(&app, &release.join("site.tar.gz"), &released);
        // With none of its own, the next visit gets the new release.
        fs::remove_file(released.join("service-worker.js")).unwrap();
        app.site().publish(&released);
        app.open();
        play_two_days(&mut app);
        let stored: Value = app.script(DUMP, &[]);
        app.site().publish(&Site::built());
        app.click("Play here");
        assert_opens_whole(&app, &stored);
        app.click("Play today");
        app.wait_for_count(2);
        win_and_share(&app, "2026-12-26", 2);
        assert_eq!(app.text(".notice"), "");
    }
}
