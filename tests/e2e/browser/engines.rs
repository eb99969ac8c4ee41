//! The site in WebKit and in Firefox.

use fifteen_e2e::{Engine, Setup, wait_until};

use crate::boards::solution;
use crate::history::open;

fn a_daily_is_won_across_a_reload_and_shared(engine: Engine) {
    let app = Setup::default().engine(engine).launch();
    let way = solution(app.board());
    let par = way.parse::<fifteen_core::Moves>().unwrap().len();
    let first = &way[..1];
    app.slide(first);
    app.wait_for_count(1);
    let board = app.board();
    app.reload();
    assert_eq!((app.board(), app.count()), (board.clone(), 1));

    app.slide(&solution(board));
    app.wait_for_text("#result", &format!("Solved in {par} moves"));
    app.wait_for_text("#par, #result", &format!("Par {par}"));
    app.screenshot(&format!("{engine:?}"));
    app.share();
    let line = format!("solved in {par} moves, par {par}");
    wait_until("the line to be copied", || {
        app.desktop.clipboard().contains(&line)
    });
}

#[test]
fn in_webkit_a_daily_is_won_across_a_reload_and_shared() {
    a_daily_is_won_across_a_reload_and_shared(Engine::WebKit);
}

/// Keeps the database from answering, as a slow phone's would, until `window.isBusy` is cleared.
const KEEP_BUSY: &str = "window.isBusy = true;
    return new Promise(held => indexedDB.open('daily-fifteen').onsuccess = ({ target: { result } }) => {
        const marks = result.transaction([...result.objectStoreNames], 'readwrite').objectStore('marks');
        const ask = () => marks.count().onsuccess = () => isBusy ? held(void ask()) : result.close();
        ask();
    })";

/// Notes whether each write to the clipboard came during a key or a click that the player made.
const NOTE_GESTURES: &str = "window.gestures = [];
    const write = Clipboard.prototype.writeText;
    Clipboard.prototype.writeText = function (text) {
        gestures.push(window.event instanceof UIEvent && window.event.isTrusted);
        return write.call(this, text);
    }";

#[test]
fn in_webkit_each_share_is_copied_during_its_press_while_the_database_is_busy() {
    let app = Setup::default().engine(Engine::WebKit).launch();
    app.resize(500, 900);
    app.slide(&solution(app.board()));
    app.wait_for_text("#result", "Solved");
    wait_until("the stars", || app.shows(".earned"));
    app.script::<()>(NOTE_GESTURES, &[]);
    let sends = |control: &str, words: &str| {
        app.focus(control);
        app.wait_for_stillness();
        app.script::<()>(KEEP_BUSY, &[]);
        match control {
            "Share" => app.real_click(control),
            _ => app.real_keys("Return"),
        }
        let is_it =
            |text: String| text.contains(words) && text.contains("#c=2z") != (control == "Share");
        wait_until(words, || is_it(app.desktop.clipboard()));
        app.script::<()>("isBusy = false", &[]);
    };
    app.click("More");
    sends("Send my whole solve", "#c=2z");
    app.click("Try for fewer");
    // The card has a More of its own.
    app.wait_until_gone("#result");
    app.click("More");
    sends("Share", "★★★");
    open(&app, "Games");
    sends("Send my whole solve", "#c=2z");
    sends("Share", "★★★");
    assert_eq!(app.script::<Vec<bool>>("return gestures", &[]), [true; 4]);
}

#[test]
#[ignore = "needs Debian's Firefox and geckodriver, which .ci/run installs"]
fn in_firefox_a_daily_is_won_across_a_reload_and_shared() {
    a_daily_is_won_across_a_reload_and_shared(Engine::Firefox);
}
