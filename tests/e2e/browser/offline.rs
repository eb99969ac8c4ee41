//! Installing, playing offline, and taking a new version.

use std::fs;
use std::path::PathBuf;

use fifteen_e2e::{App, Site, wait_for_eq, wait_until};
use fifteen_engine::Picture;
use serde_json::{Value, json};

use super::{launch, launch_and_make_two_moves};
use crate::boards::{after, today};

pub(crate) fn wait_until_kept(app: &App) {
    wait_until("the service worker", || {
        app.script("return !!navigator.serviceWorker.controller", &[])
    });
}

/// A copy of the site as a later release, whose page carries its name. Its search worker has
/// moved, as it does whenever the solver changes.
pub(super) fn release(app: &App, name: &str) -> PathBuf {
    let folder = app.desktop.path(name);
    app.desktop.run(
        "cp",
        &[
            "-R",
            Site::built().to_str().unwrap(),
            folder.to_str().unwrap(),
        ],
    );
    let names = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let worker = names
        .into_iter()
        .find(|name| name.starts_with("search-"))
        .unwrap();
    let moved = format!("{worker}-{name}");
    fs::rename(folder.join(&worker), folder.join(&moved)).unwrap();
    for (file, marker) in [
        ("index.html", "<title>"),
        ("service-worker.js", "VERSION=\""),
    ] {
        let text = fs::read_to_string(folder.join(file)).unwrap();
        fs::write(
            folder.join(file),
            text.replace(marker, &format!("{marker}{name} "))
                .replace(&worker, &moved),
        )
        .unwrap();
    }
    folder
}

fn title(app: &App) -> String {
    app.script("return document.title", &[])
}

/// Has the browser look for a new version, as it does after each visit. Gives how that ended.
pub(super) fn update(app: &App) -> String {
    let script = "const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        while (!['activated', 'redundant'].includes(worker.state))
            await new Promise(changed => worker.onstatechange = changed);
        return worker.state";
    app.script(script, &[])
}

#[test]
fn the_site_can_be_installed_and_only_ever_fetches_its_own_files() {
    let app = launch_and_make_two_moves();
    wait_until_kept(&app);
    let errors =
        || app.devtools("Page.getInstallabilityErrors", &json!({}))["installabilityErrors"].take();
    wait_for_eq("what stops an install", Value::Array(Vec::new()), errors);
    for request in app.site().requests() {
        let path = request
            .strip_prefix("GET /games/fifteen/")
            .and_then(|rest| rest.split([' ', '?']).next());
        assert!(
            path.is_some_and(|path| Site::built().join(path).exists()),
            "{request}"
        );
    }
}

#[test]
fn after_one_visit_the_game_its_solver_and_every_picture_work_offline() {
    let mut app = launch_and_make_two_moves();
    wait_until_kept(&app);
    app.quit();
    app.site().go_offline();
    app.arguments = vec!["--from=a-friend".into()];
    app.open();
    assert_eq!((app.board(), app.count()), (after(today(), "UL"), 2));
    app.more("Solution");
    app.click("Show it");
    app.wait_for_text("#playback", "Pause");
    assert!(app.script::<bool>("return [...document.fonts][0].status == 'loaded'", &[]));
    let drawn = "const draw = src => Object.assign(new Image(), { src }).decode();
        return (await Promise.all(arguments[0].map(draw))).length";
    let pictures = Value::from_iter(Picture::ALL.iter().filter_map(|(it, _)| it.file()));
    assert_eq!(app.script::<usize>(drawn, &[pictures]), 12);
}

#[test]
fn a_new_version_is_taken_at_the_next_visit_and_keeps_the_game() {
    let app = launch_and_make_two_moves();
    wait_until_kept(&app);
    for name in ["second", "third"] {
        app.site().publish(&release(&app, name));
        assert_eq!(update(&app), "activated");

        // The page that is still open can still load its own search worker.
        let own_worker = "const script = document.querySelector('[name=search-worker]').content;
            return (await fetch(script)).status";
        assert_eq!(app.script::<u16>(own_worker, &[]), 200);

        app.site().go_offline();
        app.reload();
        assert_eq!(title(&app), format!("{name} Daily Fifteen"));
        assert_eq!((app.board(), app.count()), (after(today(), "UL"), 2));
    }
    assert_eq!(
        app.script::<usize>("return (await caches.keys()).length", &[]),
        2
    );
}

#[test]
fn a_version_that_is_half_published_is_not_taken() {
    let app = launch();
    wait_until_kept(&app);
    let half = release(&app, "half");
    fs::remove_file(half.join("elsewhere.css")).unwrap();
    app.site().publish(&half);
    update(&app);
    assert!(
        app.site()
            .requests()
            .iter()
            .any(|request| request.contains("elsewhere.css?half"))
    );
    app.reload();
    assert_eq!(title(&app), "Daily Fifteen");
}
