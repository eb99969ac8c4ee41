//! Playing in another language.

use fifteen_core::{Moves, Notation};
use fifteen_e2e::{App, Setup, wait_for_eq};
use fifteen_messages::{Language, Words, m};

use crate::boards::{solution, today};

pub(crate) fn spanish() -> Words {
    Words::new("es".parse().unwrap(), Notation::Letters)
}

pub(crate) fn wait_for_language(app: &App, tag: &str) {
    wait_for_eq("the page's language", tag, || {
        app.script::<String>("return document.documentElement.lang", &[])
    });
}

/// From the board in English, back to the board.
pub(crate) fn choose(app: &App, language: Language) {
    for control in ["Menu", "Settings", "Language", language.name()] {
        app.click(control);
    }
    wait_for_language(app, language.tag());
    app.wait_for_focus(language.name());
    app.keys("Escape Escape Escape");
    app.wait_for_text("#count", "");
}

#[test]
fn the_language_changes_in_mid_game_and_menus_keep_their_place() {
    let (mut app, words) = (App::launch(), spanish());
    app.slide("UL");
    app.click("Teach me");
    let english = app.wait_for_text("#step", "1");
    choose(&app, words.language());
    assert_ne!(app.wait_for_text("#step", "1"), english);
    assert_eq!(app.count(), 2);
    app.click(&words.say(m::MENU));
    app.wait_for_focus(&words.say(m::SETTINGS));

    app.relaunch();
    wait_for_language(&app, "es");
    app.wait_for_text("#subtitle", "25 de diciembre");
}

#[test]
fn on_a_spanish_system_a_daily_is_won_by_ear_in_spanish() {
    let setup = Setup::default().env("LANGUAGE", "es_MX");
    let (app, words) = (setup.speech().arg("--speak").launch(), spanish());
    app.hear(&words.say(m::MAIN_MENU));
    app.keys("Enter");
    app.hear("25 de diciembre");
    app.hear("A1, ");
    let mut board = today();
    for &direction in solution(today()).parse::<Moves>().unwrap().iter() {
        let cell = board.blank();
        let tile = board.slide(direction).unwrap();
        app.keys(&format!("j {:?} Enter", direction.opposite()));
        if board != crate::boards::solved() {
            app.hear(&words.say(m::Slid {
                tile,
                direction,
                cell,
            }));
        }
    }
    app.hear("Resuelto en 42 movimientos");
    assert!(
        app.heard().iter().all(|said| said.language == "es"),
        "{:#?}",
        app.heard()
    );
    assert!(!app.shows(".notice"));

    app.click(&words.say(m::SHARE));
    let (signs, _) =
        app.wait_for_result("Daily Fifteen 2026-12-25: resuelto en 42 movimientos, par 42");
    assert!(signs.starts_with("★★★ "), "{signs}");
}
