//! The desktop app's window, and what the page may and may not do from it.

use fifteen_e2e::{App, Setup, wait_for_eq, wait_until};

/// The window's place and size, as the display server has them.
fn geometry(app: &App) -> String {
    let search = [
        "search",
        "--sync",
        "--onlyvisible",
        "--name",
        "^Daily Fifteen$",
        "getwindowgeometry",
    ];
    app.desktop
        .run("xdotool", &search)
        .lines()
        .skip(1)
        .collect()
}

#[test]
fn the_window_comes_back_at_its_size_and_place_and_never_drifts() {
    let mut app = App::launch();
    let first = geometry(&app);
    let put = "search --onlyvisible --name ^Daily.Fifteen$ windowsize --sync 700 500 windowmove --sync 300 200";
    app.desktop
        .run("xdotool", &put.split(' ').collect::<Vec<_>>());
    wait_for_eq("the page", (700, 500), || app.viewport());
    let chosen = geometry(&app);
    assert_ne!(chosen, first);
    for _ in 0..2 {
        app.quit();
        app.open();
        wait_for_eq("the window", chosen.as_str(), || geometry(&app));
    }
}

#[test]
fn exit_in_the_main_menu_ends_the_app_and_keeps_the_game() {
    let mut app = App::launch();
    app.slide("U");
    app.wait_for_count(1);
    app.keys("Escape");
    app.wait_for_focus("Daily puzzle");
    app.keys("Up");
    app.wait_for_focus("Exit");
    app.real_keys("Return");
    wait_until("the app to exit", || app.process_id().is_none());
    app.relaunch();
    assert_eq!(app.count(), 1);
}

#[test]
fn a_page_whose_process_dies_comes_back_with_the_game() {
    let mut app = Setup::default().speech().launch();
    app.slide("U");
    app.wait_for_count(1);
    assert!(app.launch_again(&["--speak"]).success());
    app.hear("Voice on");
    let page = || app.process_named("WebKitWebProces");
    let dead = page().expect("the page has a process");
    app.desktop
        .run("sh", &["-c", &format!("kill -s KILL {dead}")]);
    wait_until("a new page", || page().is_some_and(|id| id != dead));
    // WebDriver went with the old page, so only speech can show that the new one is ready.
    wait_until("the new page to take keys", || {
        app.real_keys("e");
        app.heard()
            .iter()
            .any(|said| said.text.contains("The blank is at"))
    });
    app.real_keys("u");
    app.hear_unseen("Undone.");
    app.skip_heard();
    app.relaunch();
    app.hear("Main menu");
    app.keys("Enter");
    assert_eq!(app.count(), 2);
}

#[test]
fn the_page_can_reach_only_the_games_own_commands_and_runs_no_added_script() {
    let app = App::launch();
    for command in [
        "clipboard-manager|read_text",
        "dialog|open",
        "fs|exists",
        "window|title",
        "event|listen",
    ] {
        let call = "return __TAURI__.core.invoke(`plugin:${arguments[0]}`, { options: {} }).then(() => 'done', String)";
        let answer: String = app.script(call, &[command.into()]);
        assert!(answer.contains("not allowed"), "{command}: {answer}");
    }
    let inline = "document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
        return 'ran' in window";
    assert!(!app.script::<bool>(inline, &[]));
}

#[test]
fn a_first_launch_on_a_read_only_disk_still_plays() {
    let mut app = Setup::default().prepare();
    let folders =
        ["home", "data", "config"].map(|name| app.desktop.path(name).display().to_string());
    for folder in &folders {
        app.desktop.run("chmod", &["a-w", folder]);
    }
    app.open();
    app.slide("U");
    app.wait_for_count(1);
    app.wait_for_text(".notice", "Not saved. The data folder is read-only");
    for folder in &folders {
        app.desktop.run("chmod", &["u+w", folder]);
    }
}
