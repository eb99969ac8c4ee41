//! Lengths that are not proved, and Prove it.

use std::fs;

use fifteen_core::Notation;
use fifteen_e2e::{App, Setup, wait_until};
use fifteen_messages::{Message, Words, m};

use crate::boards::{challenge_of, solution, today, tutors_way};
use crate::screens::{MISFITS, VIOLATIONS, choose, load_axe};
use crate::solving::paste;

/// Turned half round, it is among the farthest from the goal, and no proof comes by chance.
const FAR: &str = "0 24 23 22 21/20 19 18 17 16/15 14 13 12 11/10 9 8 7 6/5 4 3 2 1";

/// The megabytes that the app's own process holds.
fn memory(app: &App) -> u64 {
    let path = format!("/proc/{}/status", app.process_id().unwrap());
    let figures = fs::read_to_string(path).unwrap();
    let (_, rest) = figures.split_once("RssAnon:").unwrap();
    let kilobytes: u64 = rest.split_whitespace().next().unwrap().parse().unwrap();
    kilobytes / 1_000
}

#[test]
fn a_proof_is_sought_and_stopped_by_ear_and_gives_its_memory_back() {
    let mut app = Setup::default().speech().arg("--speak").launch();
    app.click("Daily puzzle");
    paste(&mut app, FAR);
    app.click("Solve");
    app.hear("The shortest solution takes between");
    let before = memory(&app);
    app.focus("Prove it");
    app.keys("Enter");
    app.hear("Seeking a proof");
    app.wait_for_focus("Stop");
    assert!(app.hear("Stop, button").text.contains("takes between"));
    wait_until("the proof to take memory", || memory(&app) > before + 100);
    app.keys("Enter");
    app.hear("Stopped. The shortest solution takes between");
    assert!(app.offers("Prove it"));
    wait_until("its memory to be given back", || memory(&app) < before + 50);
}

#[test]
fn a_proof_that_needs_the_large_tables_ends_on_the_shortest_length() {
    let mut app = App::launch();
    paste(
        &mut app,
        "2 9 14 24 4/3 8 18 6 5/17 0 11 20 12/21 7 19 10 15/16 22 23 1 13",
    );
    app.click("Solve");
    app.wait_for_text("#solution", "takes between");
    app.click("Prove it");
    app.wait_for_text("#solution", "The shortest solution takes 79 moves");
    assert!(!app.offers("Prove it"));
    app.screenshot("proved");
}

#[test]
fn a_proof_ends_when_a_link_is_opened_and_does_not_outlast_the_app() {
    let mut app = App::launch();
    let prove = |app: &mut App| {
        paste(app, FAR);
        app.click("Solve");
        app.wait_for_text("#solution", "takes between");
        let before = memory(app);
        app.click("Prove it");
        wait_until("the proof to take memory", || memory(app) > before + 100);
        before
    };
    let before = prove(&mut app);
    assert!(app.launch_again(&[&challenge_of("ULU")]).success());
    app.wait_for_text("h1", "Beat 3 moves");
    wait_until("its memory to be given back", || memory(&app) < before + 50);

    prove(&mut app);
    app.quit();
    app.open();
    app.wait_for_text("h1", "Beat 3 moves");
}

#[test]
fn a_browser_gives_the_bounds_and_offers_no_proof() {
    let mut app = Setup::default().browser().launch();
    paste(&mut app, FAR);
    app.click("Solve");
    app.wait_for_text("#solution", "takes between");
    assert!(app.offers("Search a minute") && !app.offers("Prove it"));
}

/// Visits a game with no proved par, the bounds, a proof and the fewest pushes. Each script returns
/// what is wrong with a screen.
fn tour(app: &App, words: Words, label: &str, scripts: &[&str]) {
    let click = |control: Message| app.click(&words.say(control));
    let look = |selector: &str, screen: &str| {
        app.wait_for_text(selector, "");
        app.wait_for_stillness();
        app.screenshot(&format!("{label}-{screen}"));
        for script in scripts {
            assert_eq!(app.script::<Vec<String>>(script, &[]), [""; 0], "{screen}");
        }
    };
    // The meter, which shows par, comes with the first daily that is won.
    app.slide(&solution(today()));
    app.wait_for_text("#result", "42");
    let read = |board: &str| {
        click(m::ENTRY_LABEL.into());
        app.keys("Ctrl+a");
        app.type_text(board);
        app.wait_for_text("textarea", board);
        click(m::READ_BOARD.into());
    };
    click(m::MENU.into());
    click(m::SOLVE_A_BOARD.into());
    read(FAR);
    click(m::PLAY_IT_YOURSELF.into());
    let par = words.say(m::FactParBetween { fewest: 0, par: 0 });
    let par = par.split('0').next().unwrap();
    app.wait_for_text("#par", par);
    look("#par", "meter");
    app.slide(&tutors_way(FAR.parse().unwrap()).to_string());
    app.wait_for_text("#result", par);
    look("#result", "won");

    click(m::MENU.into());
    click(m::SOLVE_A_BOARD.into());
    read(FAR);
    click(m::SOLVE.into());
    look("#solution", "bounds");
    click(m::PROVE_IT.into());
    app.wait_for_focus(&words.say(m::STOP));
    look("#proving", "proving");

    click(m::ANOTHER_BOARD.into());
    read("8 6 7/2 5 4/3 0 1");
    for control in [
        m::GUIDE_ME,
        m::GUIDE_OPTIONS,
        m::SETTING_GUIDE_PUSHES,
        m::BACK,
    ] {
        click(control.into());
    }
    app.wait_for_status(&words.say(m::FEWEST_PUSHES));
    look("#move", "pushes");
}

#[test]
fn a_proof_fits_a_phones_window_and_a_desktop_and_breaks_no_wcag_rule() {
    for (width, height) in [(390, 664), (1280, 800)] {
        let app = App::launch();
        app.resize(width, height);
        load_axe(&app);
        let label = format!("proof-{width}");
        tour(&app, Words::default(), &label, &[MISFITS, VIOLATIONS]);
    }
}

#[test]
fn a_proof_fits_the_smallest_window_in_the_largest_text_and_the_longest_words() {
    for tag in ["de", "ru", "pt"] {
        let (app, language) = (App::launch(), tag.parse().unwrap());
        choose(&app, "Text size", 2);
        crate::languages::choose(&app, language);
        app.resize(320, 568);
        let words = Words::new(language, Notation::Letters);
        tour(&app, words, &format!("proof-largest-{tag}"), &[MISFITS]);
    }
}
