//! What only the browser build does. The other modules test it too, where they say `on_each_host!`.

mod engines;
mod first_visit;
mod formats;
mod languages;
mod offline;
mod phone;
mod services;
mod storage;
mod touch_by_ear;
mod unsaved;

use fifteen_e2e::{App, Setup, wait_until};
pub(crate) use offline::wait_until_kept;
use serde_json::json;

fn launch() -> App {
    Setup::default().browser().launch()
}

fn launch_and_make_two_moves() -> App {
    let app = launch();
    app.slide("UL");
    app.wait_for_count(2);
    app
}

/// Takes away the browser's room, or gives it back.
fn set_full(app: &App, is_full: bool) {
    let mut quota = json!({ "origin": app.script::<String>("return location.origin", &[]) });
    if is_full {
        quota["quotaSize"] = 1.into();
    }
    app.devtools("Storage.overrideQuotaForOrigin", &quota);
}

/// Takes the room away. The browser asks about room only every half minute, and when it starts.
fn relaunch_full(app: &mut App) {
    app.kill();
    app.arguments = vec!["elsewhere.html".into()];
    app.open();
    set_full(app, true);
    app.click("Play here");
    app.board();
}

/// Plays to and fro until a save has failed.
fn fill_up(app: &App) {
    wait_until("a save to fail", || {
        let count = app.count();
        app.slide("UD");
        app.wait_for_count(count + 2);
        app.text(".notice")
            .contains("Not saved. This browser has no room left")
    });
}

fn before_each_page(app: &App, script: &str) {
    let script = json!({ "source": script });
    app.devtools("Page.addScriptToEvaluateOnNewDocument", &script);
}

/// Loads the page again in a browser that this script has changed.
pub(crate) fn reload_after(app: &App, script: &str) {
    before_each_page(app, script);
    app.reload();
}
