//! What each release left behind, which is beside the published boards.

use std::path::{Path, PathBuf};
use std::{env, fs};

use fifteen_core::daily_puzzle;
use fifteen_e2e::{App, Setup};
use serde_json::Value;

use crate::boards::solution;
use crate::history::{games_in, open};
use crate::seeding::data_folder;

/// The folder of each release, earliest first.
pub(crate) fn releases() -> [PathBuf; 2] {
    let released = Path::new(&env::var_os("FIFTEEN_DATA").unwrap()).join("../released");
    [released.clone(), released.join("8b53461")]
}

pub(crate) fn unpack(app: &App, archive: &Path, into: &Path) {
    let [archive, into] = [archive, into].map(|path| path.to_str().unwrap());
    app.desktop.run("tar", &["-xzf", archive, "-C", into]);
}

/// Wins the daily on show, and shares it.
pub(crate) fn win_and_share(app: &App, date: &str, streak: u64) {
    let way = solution(app.board());
    let moves = app.count() + way.parse::<fifteen_core::Moves>().unwrap().len();
    let start = daily_puzzle(date.parse().unwrap()).board().clone();
    let par = solution(start)
        .parse::<fifteen_core::Moves>()
        .unwrap()
        .len();
    app.slide(&way);
    app.wait_for_text("#result", &format!("{streak} days in a row"));
    app.wait_for_text("#par, #result", &format!("Par {par}"));
    app.share();
    let line = format!("Daily Fifteen {date}: solved in {moves} moves, par {par}\n★");
    fifteen_e2e::wait_until(&line, || app.desktop.clipboard().starts_with(&line));
}

#[test]
#[ignore = "needs the released stores"]
fn the_daily_is_won_and_shared_on_the_store_of_each_release_with_every_game_whole() {
    for release in releases() {
        let stored: Value =
            serde_json::from_slice(&fs::read(release.join("stored.json")).unwrap()).unwrap();
        let today = stored["today"].as_str().unwrap();
        let mut app = Setup::default().at(&format!("{today} 18:00:00")).prepare();
        // One copy is for the app, and one is read apart from it.
        for folder in ["data", "tmp"] {
            unpack(
                &app,
                &release.join("store.tar.gz"),
                &app.desktop.path(folder),
            );
        }
        let copy = app
            .desktop
            .path("tmp/org.dailyfifteen.game/daily-fifteen.sqlite");
        let select = |columns: &str| {
            let sql = format!("SELECT id, {columns} FROM games");
            app.desktop
                .try_run("sqlite3", &[copy.to_str().unwrap(), &sql])
        };
        let rows = select("slides")
            .or_else(|_| select("record ->> 'slides'"))
            .unwrap();

        app.open();
        app.click("Menu");
        app.click("Daily puzzle");
        app.wait_for_count(stored["daily_moves"].as_u64().unwrap() as usize);
        open(&app, "Your data");
        app.click("Export");
        let file = app.desktop.path("home/mine.json");
        app.save_file(&file);
        app.wait_for_text("#outcome", "Exported");
        let mut games = Vec::from_iter(
            games_in(&file)
                .iter()
                .map(|game| format!("{}|{}", game.id, game.slides)),
        );
        let mut rows = Vec::from_iter(rows.lines());
        games.sort();
        rows.sort_unstable();
        assert!(rows.len() >= 4 && games == rows, "{games:?} from {rows:?}");

        app.keys("Escape Escape");
        app.click("Continue game");
        let free: Vec<u8> = serde_json::from_value(stored["free"].clone()).unwrap();
        fifteen_e2e::wait_for_eq("the free game", free, || app.board().numbers().to_vec());
        app.click("Menu");
        app.click("Daily puzzle");
        app.wait_for_text("h1", "Daily Fifteen");
        win_and_share(&app, today, stored["streak"].as_u64().unwrap() + 1);
        assert_eq!(app.text(".notice"), "");
        assert!(!data_folder(&app).join("damaged-1").exists());
    }
}
