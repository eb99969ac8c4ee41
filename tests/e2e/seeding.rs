//! Giving the app a history before it starts.
#![allow(dead_code, reason = "each test program uses some of it")]

use std::path::PathBuf;

use fifteen_e2e::{App, Setup, wait_until};
use fifteen_engine::effects::Change;
use fifteen_engine::effects::Export;
use fifteen_engine::storage::ExportFile;
use fifteen_engine::storage::History;
use fifteen_store::Sqlite;
use serde_json::{Value, json};

/// Replaces the browser's database. `arguments` are its rows by store, and its format.
const PUT_DATABASE: &str = "
    const [stores, format] = arguments;
    const done = request => new Promise(then => request.onsuccess = () => then(request.result));
    localStorage.clear();
    await done(indexedDB.deleteDatabase('daily-fifteen'));
    const opening = indexedDB.open('daily-fifteen', format);
    opening.onupgradeneeded = () => {
        for (const [name, rows] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name);
            if (name == 'games' && format == 1) store.createIndex('date', 'date');
            if (name == 'summaries') store.createIndex('board', 'board');
            for (const [key, value] of Object.entries(rows)) store.put(value, key);
        }
    };
    (await done(opening)).close();
";

pub(crate) fn data_folder(app: &App) -> PathBuf {
    app.desktop.path("data/org.dailyfifteen.game")
}

/// The desktop app or the browser, whichever the run is for.
pub(crate) fn launch(setup: Setup, changes: Vec<Change>) -> App {
    let mut app = setup.prepare();
    if app.is_browser() {
        app.open();
        put_database(&app, format_1(&changes), 1);
        app.click("Play here");
        wait_until("a board", || app.shows("[role=grid]"));
    } else {
        fill_sqlite(&app, changes);
        app.open();
    }
    app
}

pub(crate) fn fill_sqlite(app: &App, changes: Vec<Change>) {
    let mut history = History::new(Sqlite::new(&data_folder(app)));
    for step in changes.chunks(100) {
        pollster::block_on(history.save(step.to_vec())).unwrap();
    }
}

/// Goes to a page of the site that leaves the database alone. Its link is "Play here".
pub(crate) fn leave_the_game(app: &App) {
    app.webdriver(
        "url",
        &json!({ "url": app.site().url() + "elsewhere.html" }),
    );
}

pub(crate) fn put_database(app: &App, stores: Value, format: usize) {
    leave_the_game(app);
    app.script::<()>(PUT_DATABASE, &[stores, format.into()]);
}

fn format_1(changes: &[Change]) -> Value {
    let mut stores = json!({ "games": {}, "pars": {}, "kept": {} });
    let text = |value: Value| Value::from(value.to_string());
    for change in changes {
        match change {
            Change::Game(game) => {
                let file = ExportFile::write(&Export {
                    games: vec![(**game).clone()],
                    ..Export::default()
                });
                let stored = serde_json::from_str::<Value>(&file).unwrap()["games"][0].take();
                stores["games"][game.id.to_string()] =
                    json!({ "date": game.origin.date(), "json": text(stored) })
            }
            Change::Par(date, par) => stores["pars"][date.to_string()] = text(json!([date, par])),
            Change::Settings(settings) => stores["kept"]["settings"] = text(json!(settings)),
            Change::Bookmarks(bookmarks) => stores["kept"]["bookmarks"] = text(json!(bookmarks)),
            Change::Forget(_)
            | Change::Photo(_)
            | Change::Notebook(_)
            | Change::Guidance(_)
            | Change::Scan(_)
            | Change::Friends(_)
            | Change::Progress(_)
            | Change::Unlisted(..) => {}
        }
    }
    stores
}
