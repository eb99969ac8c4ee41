//! A second device: the QR code, a dropped export, the share sheet, and installing the site.

use fifteen_e2e::{App, Setup, on_each_host, wait_for, wait_until};
use fifteen_engine::effects::Change;
use fifteen_engine::storage::ExportFile;
use serde_json::json;

use crate::boards::{after, solution, today};
use crate::browser::reload_after;
use crate::challenges::follow;
use crate::habit::december;
use crate::history::{export_of, open};
use crate::{samples, seeding};

fn with_days(setup: Setup, days: u64) -> App {
    let games = samples::history(days, days, december(25));
    seeding::launch(setup, games.into_iter().map(Change::from).collect())
}

#[test]
fn a_year_in_one_qr_code_is_read_from_a_screenshot_and_gives_a_second_profile_the_same_streak() {
    let laptop = with_days(Setup::default().browser(), 365);
    laptop.slide("UL");
    open(&laptop, "Your data");
    laptop.click("Send to my other device");
    wait_until("the code", || laptop.shows(".qr-code"));
    laptop.wait_for_text("#carried", "It carries 366 days");
    let links = [(390, 760), (1280, 800)].map(|(width, height)| {
        laptop.resize(width, height);
        laptop.screenshot(&format!("qr-year-{width}"));
        let picture = laptop.picture("code");
        laptop
            .desktop
            .run(
                "zbarimg",
                &["--quiet", "--raw", "--nodbus", picture.to_str().unwrap()],
            )
            .trim()
            .to_owned()
    });
    laptop.click("Copy the link");
    laptop.wait_for_clipboard(&links[0]);
    assert_eq!(links[0], links[1]);

    let phone = Setup::default().browser().launch();
    phone.webdriver("url", &json!({ "url": "about:blank" }));
    follow(&phone, &links[0]);
    phone.wait_for_text("#question", "This link brings 366 days");
    phone.click("Add them");
    phone.wait_for_text(".notice", "366 games added");
    phone.reload();
    phone.wait_for_text(".badges", "365 days in a row");
    phone.wait_for_board(&after(today(), "UL"));
    open(&phone, "Days");
    phone.click("24");
    phone.wait_for_text(".game-line", "This came as a result alone");
    phone.screenshot("result-alone");
    assert!(!phone.offers("Review"));
}

#[test]
fn by_ear_the_link_is_copied_in_the_app_and_taken_by_another() {
    let laptop = with_days(Setup::default().speech(), 4);
    laptop.keys("v");
    open(&laptop, "Your data");
    crate::menus::choose(&laptop, "Send to my other device");
    laptop.hear("Send to my other device, heading");
    wait_until("the code", || laptop.shows(".qr-code"));
    laptop.keys("Down Down");
    laptop.hear("It carries 4 days of dailies");
    laptop.keys("Down Enter");
    laptop.hear("The link is copied.");

    let other = Setup::default().speech().arg("--speak").launch();
    other.hear("Main menu");
    other.launch_again(&[&laptop.desktop.clipboard()]);
    other.hear("Add these dailies to yours? This link brings 4 days from another device.");
    other.keys("Tab Enter");
    let told = other.hear("From your other device: 4 games added").text;
    assert!(told.contains("4 days in a row"), "{told}");
}

on_each_host!(a_dropped_export_is_imported);
fn a_dropped_export_is_imported(setup: Setup) {
    let mut app = setup.launch();
    let file = export_of(&app, samples::history(3, 3, december(25)));
    app.drop_file(&file, |app| {
        app.status().contains("Imported: 3 games added.")
    });
    app.relaunch();
    app.wait_for_text(".badges", "3 days in a row");
}

#[test]
fn export_goes_through_the_share_sheet_where_there_is_one() {
    let app = with_days(Setup::default().browser(), 2);
    reload_after(
        &app,
        "navigator.canShare = () => true;
        navigator.share = async ({ files }) => {
            if (window.refusal) throw new DOMException('', refusal);
            window.shared = await files[0].text();
        }",
    );
    open(&app, "Your data");
    app.click("Export");
    app.wait_for_text(
        "#outcome",
        "2 games and your settings went to the app that you chose.",
    );
    let text: String = app.script("return shared", &[]);
    assert_eq!(
        ExportFile::read(text.as_bytes())
            .unwrap()
            .export
            .games
            .len(),
        2
    );

    app.script::<()>("refusal = 'AbortError'", &[]);
    app.click("Export");
    app.wait_until_gone("#outcome");
    app.script::<()>("refusal = 'NotAllowedError'", &[]);
    app.click("Export");
    app.wait_for_text("#download", "Check that the file arrived");
}

/// Chromium decides for itself whether to promise, so this stands in for its answer.
const PERSIST: &str = "StorageManager.prototype.persisted = async () => ANSWER;
    StorageManager.prototype.persist = async () => (window.asked = true, ANSWER)";

#[test]
fn where_the_browser_promises_nothing_the_third_day_offers_installing_and_the_link_carries_the_streak()
 {
    let third_win = |answer: &str| {
        let app = with_days(Setup::default().browser(), 2);
        reload_after(&app, &PERSIST.replace("ANSWER", answer));
        app.slide(&solution(today()));
        app.wait_for_text("#result", "3 days in a row");
        assert!(app.script::<bool>("return asked", &[]));
        app
    };
    assert!(!third_win("true").offers("Keep your streak safe"));
    let app = third_win("false");
    app.screenshot("third-day");
    app.click("Keep your streak safe");
    app.click("Copy the link");
    let link = wait_for("the link", || {
        Some(app.desktop.clipboard())
            .filter(|it| it.contains("#d="))
            .ok_or("there is none".into())
    });

    let mut installed = Setup::default().browser().launch();
    reload_after(
        &installed,
        "const real = matchMedia; window.matchMedia = query => real(query.includes('standalone') ? 'all' : query)",
    );
    installed.devtools(
        "Browser.grantPermissions",
        &json!({ "permissions": ["clipboardReadWrite"] }),
    );
    installed.desktop.set_clipboard(&link);
    installed.screenshot("home-screen");
    installed.click("Bring my streak");
    installed.click("Add them");
    installed.wait_for_text("#result", "3 days in a row");
    assert!(!installed.offers("Keep your streak safe"));
}
