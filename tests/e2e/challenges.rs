//! Challenges: between two browsers, into the installed app, and by ear.

use std::{env, fs};

use fifteen_e2e::{App, Setup, wait_for};
use serde_json::{Value, json};

use crate::boards::{challenge_of, solution, today};

fn share(app: &App, count: usize) -> String {
    app.wait_for_text("#result", "Par 42");
    app.click("Share");
    app.wait_for_result(&format!(
        "Daily Fifteen 2026-12-25: solved in {count} moves, par 42"
    ))
    .1
}

/// Each profile has a server of its own.
pub(crate) fn follow(app: &App, link: &str) {
    let (_, fragment) = link.split_once('#').unwrap();
    app.webdriver(
        "url",
        &json!({ "url": format!("{}#{fragment}", app.site().url()) }),
    );
}

#[test]
fn a_challenge_is_beaten_and_answered_and_each_streak_counts_once() {
    let [sender, friend] = [(); 2].map(|()| Setup::default().browser().launch());
    sender.slide(&format!("UDUD{}", solution(today())));
    let link = share(&sender, 46);
    let code = link
        .strip_prefix(&format!("{}#c=", sender.site().url()))
        .expect(&link);
    assert!(code.starts_with('2') && code.len() <= 24, "{link}");

    friend.webdriver("url", &json!({ "url": "about:blank" }));
    follow(&friend, &link);
    friend.wait_for_text("h1", "Beat 46 moves");
    friend.slide(&solution(today()));
    friend.wait_for_text("#result", "You win by 4 moves\n1 day in a row");
    let reply = share(&friend, 42);
    assert!(!friend.offers("Watch both"));
    sender.more("Send my whole solve");
    let whole = wait_for("a longer link", || {
        let (_, whole) =
            sender.wait_for_result("Daily Fifteen 2026-12-25: solved in 46 moves, par 42");
        Some(whole)
            .filter(|whole| *whole != link)
            .ok_or(link.clone())
    });
    follow(&friend, &whole);
    friend.click("Watch both");
    friend.wait_for_text(".tracks", "Friend: move 1 of 46");
    friend.screenshot("side-by-side");

    // Into the tab that is open, and over a page.
    sender.click("Menu");
    follow(&sender, &reply);

    sender.wait_for_text("#result", "Your friend wins by 4 moves\n1 day in a row");
    sender.screenshot("reply");
    sender.click("Menu");
    sender.back();
    sender.wait_for_text("h1", "Beat 42 moves");
    sender.reload();
    sender.wait_for_text("#result .bars", "42");
}

#[test]
fn a_link_reaches_the_installed_app_whether_it_is_running_or_not() {
    let mut app = Setup::default().arg(&challenge_of("ULU")).launch();
    app.wait_for_text("h1", "Beat 3 moves");

    // The desktop entry as it is installed.
    let entry = include_str!("../../packaging/daily-fifteen.desktop");
    let program = fs::read_link(format!("/proc/{}/exe", app.process_id().unwrap())).unwrap();
    let entry = entry.replace("Exec=daily-fifteen", &format!("Exec={}", program.display()));
    let installed = app
        .desktop
        .write("installed/applications/daily-fifteen.desktop", entry);
    app.desktop
        .set_env("XDG_DATA_DIRS", installed.ancestors().nth(2).unwrap());
    app.desktop.run("xdg-open", &[&challenge_of("LULU")]);
    app.wait_for_text("h1", "Beat 4 moves");
}

fn paste(app: &mut App, text: &str) {
    app.desktop.set_clipboard(text);
    app.wait_for_focus("Paste the link");
    app.real_keys("ctrl+a ctrl+v");
    app.wait_for_text("textarea", &text[..20]);
    app.keys("Tab Enter");
}

#[test]
fn by_ear_a_pasted_challenge_is_played_and_its_stages_are_told() {
    let mut app = Setup::default().speech().arg("--speak").launch();
    crate::menus::choose(&app, "Paste a challenge");
    let link = challenge_of("ULU");
    paste(&mut app, &link[..link.len() - 3]);
    app.hear("This link is cut short");
    app.keys("Shift+Tab");
    paste(&mut app, &format!("Try this: \"{link}\"."));
    app.hear("Beat 3 moves. Your friend had no help.");
    app.hear("A1, tile 1");
    app.keys("j Down Enter");
    app.hear("Moves for the second row. You: 1. Friend: 1.");
    app.keys("j Right Enter j Down Enter");
    app.hear("Solved in 3 moves. A tie.");
}

#[test]
#[ignore = "needs the published solves, which .ci/run names in FIFTEEN_DATA"]
fn slidysim_links_of_both_kinds_open_in_review_with_splits() {
    let solves = fs::read_to_string(format!(
        "{}/record_solves.jsonl",
        env::var("FIFTEEN_DATA").unwrap()
    ))
    .unwrap();
    let mut app = App::launch();
    app.click("Menu");
    for line in solves.lines() {
        let solve: Value = serde_json::from_str(line).unwrap();
        for kind in ["link", "short_link"] {
            app.click("Paste a challenge");
            paste(&mut app, solve[kind].as_str().unwrap());
            if solve["size"] == "12x12" {
                app.wait_for_text(".notice", "12 by 12");
            } else {
                app.wait_for_text("#totals", &format!("You took {} moves", solve["length"]));
                let ms = |time: &String| {
                    time.trim_start_matches("0:")
                        .replace('.', "")
                        .parse::<u64>()
                        .unwrap()
                };
                let total: u64 = app.texts("#stages h3 span").iter().map(ms).sum();
                assert_eq!(total as f64 / 1e3, solve["seconds"].as_f64().unwrap());
                assert!(app.rects("#stages > *").is_sorted_by_key(|part| part.y));
                app.click("Back");
            }
            app.click("Back");
        }
    }
}
