//! The page before the game has arrived, and when it never does.

use fifteen_e2e::{App, Rect, Setup, Site, wait_until};
use fifteen_messages::{Language, PRIVACY_PARAGRAPHS, Words, m};
use serde_json::json;

use super::before_each_page;
use super::languages::IN_MEXICO;
use crate::boards::{after, challenge_of, today};
use crate::languages::{choose, spanish, wait_for_language};
use crate::seeding::leave_the_game;

/// A browser in which nothing is kept for offline, so that each visit downloads the game.
fn launch_to_visit(setup: Setup) -> App {
    let app = setup.browser().arg("elsewhere.html").launch();
    before_each_page(&app, "delete Navigator.prototype.serviceWorker");
    app
}

fn visit(app: &App, rest: &str) {
    leave_the_game(app);
    app.webdriver("url", &json!({ "url": app.site().url() + rest }));
}

/// Where the title and the board are, and the colours of the page and the tray.
fn layout(app: &App) -> (Rect, Rect, [String; 2]) {
    app.script::<()>("await document.fonts.ready", &[]);
    let title = "const range = new Range(); range.selectNodeContents(shown('h1')[0]);
        return range.getBoundingClientRect().toJSON()";
    let colours =
        "return ['body', '.board'].map(it => getComputedStyle(shown(it)[0]).backgroundColor)";
    let board = app.rects(".board")[0];
    (app.script(title, &[]), board, app.script(colours, &[]))
}

#[test]
fn the_title_and_an_empty_board_wait_in_the_players_theme_and_nothing_jumps() {
    let app = launch_to_visit(Setup::default());
    let arrives_in_place = |loading: &str, name: &str| {
        for (width, height) in [(320, 568), (1100, 700), (390, 760)] {
            app.resize(width, height);
            app.site().hold_back(Some(".wasm"));
            visit(&app, "");
            app.wait_for_text("#placeholder .tip", loading);
            assert_eq!(app.text("h1"), "Daily Fifteen");
            let waiting = layout(&app);
            app.screenshot(&format!("{name}-{width}"));
            app.site().hold_back(None);
            app.wait_until_gone("#placeholder");
            assert_eq!(layout(&app), waiting, "{name} at {width}");
        }
    };
    arrives_in_place("Loading", "waiting");
    crate::screens::choose(&app, "Theme", 2);
    crate::screens::choose(&app, "Text size", 2);
    choose(&app, spanish().language());
    arrives_in_place("Cargando", "waiting-dark");
}

#[test]
fn a_stalled_download_offers_retry_and_goes_on_and_the_first_move_needs_no_search_worker() {
    let app = launch_to_visit(Setup::default());
    before_each_page(
        &app,
        "const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms >= 20000 ? 0 : ms)",
    );
    app.site().hold_back(Some(".wasm"));
    visit(&app, "");
    app.wait_for_text("[role=alert]", "taking long");
    app.wait_for_focus("Retry");
    app.screenshot("stalled");
    app.site().hold_back(Some("search-"));
    app.wait_for_board(&today());
    app.slide("U");
    app.wait_for_board(&after(today(), "U"));
}

#[test]
fn a_download_that_fails_is_told_and_retry_opens_the_link_that_was_followed() {
    let app = launch_to_visit(Setup::default().speech());
    let link = challenge_of("ULU");
    let code = link.rsplit(['/', '=']).next().unwrap();
    for (file, query) in [("fifteen-ui.js", ""), (".wasm", "?speak"), (".ftl", "")] {
        app.site().hold_back(Some(file));
        visit(&app, &format!("{query}#c={code}"));
        app.site().go_offline();
        app.site().hold_back(None);
        app.wait_for_text("[role=alert]", "could not be downloaded");
        app.wait_for_focus("Retry");
        app.screenshot("not-downloaded");
        if !query.is_empty() {
            wait_until("the sentence", || {
                app.keys("x");
                app.heard()
                    .iter()
                    .any(|said| said.text.contains("could not be downloaded"))
            });
        }
        app.site().publish(&Site::built());
        app.click("Retry");
        app.wait_for_text("h1", "Beat 3 moves");
    }
}

#[test]
fn a_first_visit_fetches_its_own_language_once_and_no_other() {
    let app = launch_to_visit(Setup::default());
    before_each_page(&app, IN_MEXICO);
    visit(&app, "");
    app.wait_for_text("#subtitle", "25 de diciembre");
    let mut fetched = app.site().requests();
    fetched.retain(|request| request.contains("languages/"));
    assert!(
        matches!(&fetched[..], [only] if only.contains(spanish().language().file())),
        "{fetched:?}"
    );
}

#[test]
fn a_page_with_no_scripts_says_so_in_each_language_and_offers_retry() {
    let app = launch_to_visit(Setup::default());
    let allow_scripts = |allowed: bool| {
        let disabled = json!({ "value": !allowed });
        app.devtools("Emulation.setScriptExecutionDisabled", &disabled)
    };
    app.resize(320, 568);
    allow_scripts(false);
    visit(&app, "");
    allow_scripts(true);
    let sentence = |language| Words::new(language, Default::default()).say(m::SITE_NEEDS_SCRIPTS);
    assert_eq!(
        app.texts(".card p"),
        Vec::from_iter(Language::all().map(sentence))
    );
    let retry = app.rects("a")[0];
    assert!(retry.y + retry.height <= 568.0, "{retry:?}");
    assert_eq!(app.texts("a")[0], "Retry");
    app.screenshot("no-scripts");
    app.drag(&[retry.centre()]);
    app.wait_for_board(&today());
}

#[test]
fn a_browser_that_is_too_old_is_told_so_in_its_language_and_gets_no_board() {
    let app = launch_to_visit(Setup::default());
    before_each_page(
        &app,
        "CSS.supports = () => false; localStorage.clear();
        Object.defineProperty(navigator, 'languages', { value: ['es-AR'] });
        window.fetched = []; fetch = address => fetched.push(address)",
    );
    visit(&app, "");
    app.wait_for_text("[role=alert]", "demasiado antiguo");
    wait_for_language(&app, "es");
    app.screenshot("too-old");
    // The page has loaded, so its scripts have run.
    assert_eq!(app.script::<Vec<String>>("return fetched", &[]), [""; 0]);
    assert!(!app.shows("main"));
}

#[test]
fn the_privacy_policy_is_published_in_every_language() {
    let app = Setup::default().browser().arg("privacy.html").launch();
    wait_until("its styles", || app.rects("nav a")[0].height >= 44.0);
    app.screenshot("privacy");
    for language in Language::all() {
        let words = Words::new(language, Default::default());
        assert_eq!(
            app.texts(&format!("section:lang({}) p", language.tag())),
            Vec::from_iter(PRIVACY_PARAGRAPHS.iter().map(|&it| words.say(it)))
        );
    }
}
