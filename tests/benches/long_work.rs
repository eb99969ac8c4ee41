//! Times the review of a long game, a long paste, the reading of a large picture, and a long history in the browser, with the longest
//! stall of the page meanwhile. Run it with `scripts/bench-history`.

#[path = "../../crates/engine/tests/shared/samples.rs"]
mod samples;
#[path = "../e2e/seeding.rs"]
mod seeding;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use chrono::{Days, Utc};
use fifteen_core::{Chat, Score, StageOrder};
use fifteen_e2e::{App, Setup};
use fifteen_engine::effects::Export;
use fifteen_engine::storage::ExportFile;
use image::imageops::FilterType;

const GAMES: u64 = 100_000;
const DAILIES: u64 = 3_650;
/// For anything but an import, which must parse its file in one piece.
const MOST_STALL_MS: f64 = 250.0;

const WATCH_FOR_STALLS: &str = "
    clearInterval(window.watch);
    window.watched = performance.now();
    window.stall = 0;
    window.watch = setInterval(() => { stall = Math.max(stall, performance.now() - watched); watched = performance.now() }, 5);
";

/// The browser holds the page while it fetches the clipboard, before any of the text can be measured.
/// That time is given apart from the stall.
const TIME_THE_CLIPBOARD: &str = "
    const fetch = DataTransfer.prototype.getData;
    DataTransfer.prototype.getData = function (kind) {
        const start = performance.now();
        const text = fetch.call(this, kind);
        window.fetching = performance.now() - start;
        watched += fetching;
        return text;
    };
";

/// Prints how long it is from a press until each text is on show, and gives the longest stall.
fn time(app: &App, what: &str, press: impl FnOnce(), texts: &[(&str, &str)]) -> f64 {
    app.script::<()>(WATCH_FOR_STALLS, &[]);
    let start = Instant::now();
    press();
    let until = |&(selector, words): &(&str, &str)| {
        while !app.text(selector).contains(words) {
            assert!(
                start.elapsed() < Duration::from_secs(600),
                "no {words:?} in {selector}"
            );
            std::thread::sleep(Duration::from_millis(25));
        }
        format!("{:.2} s", start.elapsed().as_secs_f64())
    };
    let times: Vec<String> = texts.iter().map(until).collect();
    let stall: f64 = app.script("return stall", &[]);
    println!("| {what} | {} | {stall:.0} ms |", times.join(", "));
    stall
}

fn review(setup: Setup, host: &str, side: &str, moves: usize) -> f64 {
    let app = seeding::launch(
        setup,
        vec![samples::wandering(1, side.parse().unwrap(), moves).into()],
    );
    app.wait_for_stillness();
    for control in ["Menu", "History", "Games"] {
        app.click(control);
    }
    app.wait_for_text("#games-caption", "1 game");
    let texts = [
        ("#move", "The start"),
        ("#stages", "Tutor"),
        ("#distances", "The distance was"),
    ];
    let what = format!("{host}: review {moves} moves on {side}×{side}");
    time(
        &app,
        &what,
        || app.click("Review"),
        &texts[..if side == "4" { 3 } else { 2 }],
    )
}

/// Ten friends' results for so many days, in a chat of so many bytes.
fn paste(setup: Setup, host: &str, days: u64, bytes: usize) -> f64 {
    let mut app = setup.launch();
    let mut chat = String::new();
    for (number, name) in (0..10 * days).zip(('A'..='J').cycle()) {
        let (date, first) = (
            Utc::now().date_naive() - Days::new(number / 10),
            20 + 2 * (number % 47) as u32,
        );
        let score =
            Score::daily(date, first + 50).with_stages(StageOrder::Rows, &[first, 21, 14, 11, 4]);
        chat += &format!(
            "[09:00] {name}: ★★☆ 🟩🟨🟩 {}\n",
            score.with_name(&name.to_string()).link(None)
        );
    }
    let chatter = "[25/12/2026, 09:00:00] Bo: see you at 12, 100% sure 🙂\n";
    chat += &chatter.repeat(bytes.saturating_sub(chat.len()) / chatter.len());
    app.desktop.set_clipboard(&chat);
    app.wait_for_stillness();
    app.script::<()>(TIME_THE_CLIPBOARD, &[]);
    let what = format!(
        "{host}: paste {} KB with {} results",
        chat.len() / 1000,
        10 * days
    );
    let told = if bytes > Chat::MOST_BYTES {
        "over 10 MB"
    } else {
        "new results"
    };
    let pasted = time(
        &app,
        &what,
        || app.real_keys("ctrl+v"),
        &[(".notice", told)],
    );
    let fetching: f64 = app.script("return fetching", &[]);
    println!("| {host}: of that, the clipboard's fetch | | {fetching:.0} ms |");
    app.click("Menu");
    app.click("Friends");
    let week = time(
        &app,
        &format!("{host}: then the week's table"),
        || app.click("This week"),
        &[("#rule", ".")],
    );
    pasted.max(week)
}

fn long_history() -> f64 {
    let app = Setup::default().timed().browser().launch();
    let games = samples::history(GAMES, DAILIES, Utc::now().date_naive());
    let file = app.desktop.write(
        "home/games.json",
        ExportFile::write(&Export {
            notebook: Default::default(),
            games,
            ..Export::default()
        }),
    );
    for control in ["Menu", "History", "Your data", "Import. "] {
        app.click(control);
    }
    let outcomes = [("#outcome", "checked"), ("#outcome", "Imported")];
    time(
        &app,
        "Browser: import 100,000 games",
        || app.choose_file(&file),
        &outcomes,
    );
    app.click("Back");
    let statistics = time(
        &app,
        "Browser: statistics",
        || app.click("Records"),
        &[("#records", "Best time")],
    );
    let start = Instant::now();
    app.reload();
    println!(
        "| Browser: reload | {:.2} s | |",
        start.elapsed().as_secs_f64()
    );
    let puzzle = fifteen_core::daily_puzzle(Utc::now().date_naive());
    let way = fifteen_solver::Solver::new()
        .auto(&puzzle, &mut |_| false)
        .moves
        .to_string();
    statistics.max(time(
        &app,
        "Browser: a win, until its record",
        || app.slide(&way),
        &[("[role=status]", "New record")],
    ))
}

/// The castle of the tests as a camera would have it: 12 megapixels, with grain.
fn picture(setup: Setup, host: &str) -> f64 {
    let app = setup.launch();
    let castle = image::load_from_memory(include_bytes!("../fixtures/castle.jpg")).unwrap();
    let mut photo = castle
        .resize_exact(3_000, 4_000, FilterType::Triangle)
        .into_rgb8();
    for (at, value) in photo.iter_mut().enumerate() {
        *value = value.saturating_add((at.wrapping_mul(0x9E37_79B9) >> 29) as u8 % 8);
    }
    let file = app.desktop.path("photo.jpg");
    photo.save(&file).unwrap();
    app.click("Menu");
    app.click("Solve a board");
    let watch = "addEventListener('change', () => (window.chosen = performance.now()), true);
        new MutationObserver(() => document.querySelector('.check') && (window.read ??= performance.now()))
            .observe(document.body, { childList: true, subtree: true })";
    app.script::<()>(watch, &[]);
    let stall = time(
        &app,
        &format!("{host}: a 12-megapixel picture, with its dialog"),
        || app.give_file("From a picture", &file),
        &[("h1", "Is this your board?")],
    );
    let ms: f64 = app.script("return read - chosen", &[]);
    println!(
        "| The same, from the choice of the file | {:.2} s | |",
        ms / 1000.0
    );
    stall
}

fn main() -> ExitCode {
    println!("| Work | Until on show | Longest stall |\n| --- | --- | --- |");
    let mut stall: f64 = 0.0;
    for (host, setup) in [
        ("App", Setup::default()),
        ("Browser", Setup::default().browser()),
    ] {
        for (side, moves) in [("4", 2_000), ("4", 20_000), ("10", 2_000), ("10", 20_000)] {
            stall = stall.max(review(setup.clone().timed(), host, side, moves));
        }
        stall = stall.max(picture(setup.clone().timed(), host));
        for (days, bytes) in [(7, 0), (365, 10_000_000)] {
            stall = stall.max(paste(setup.clone().timed(), host, days, bytes));
        }
        // This has no target. Chromium stalls on it before the page is told of the paste.
        paste(setup.timed(), host, 365, 50_000_000);
    }
    if stall.max(long_history()) <= MOST_STALL_MS {
        ExitCode::SUCCESS
    } else {
        eprintln!("The page may stall for {MOST_STALL_MS} ms.");
        ExitCode::FAILURE
    }
}
