//! `kill -9` at random moments. `FIFTEEN_KILLS` sets how many: half in play, and half in an import.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, thread};

use fifteen_e2e::{App, wait_for};

use crate::boards::{after, today};
use crate::history::{export_of, open};
use crate::samples;
use crate::seeding::data_folder;
use crate::storage::select_from_another_program;

/// More than SQLite keeps in memory, so that an import is partly on disk before it commits.
const GAMES: u64 = 6_000;

/// Sends the blank round four cells, from the `arguments[0]`th move on, for as long as the page lives.
const PLAY_FOR_EVER: &str = "
    let move = arguments[0];
    setInterval(() => {
        const key = 'Arrow' + ['Up', 'Left', 'Down', 'Right'][move++ % 4];
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, code: key, bubbles: true }));
    }, 4);
";

fn kills_each() -> usize {
    env::var("FIFTEEN_KILLS").map_or(10, |kills| {
        kills.parse().expect("FIFTEEN_KILLS is a number")
    }) / 2
}

/// No seed could repeat where in the app's work a moment falls.
fn up_to(longest: Duration) -> Duration {
    longest.mul_f64(RandomState::new().hash_one(0) as f64 / u64::MAX as f64)
}

#[test]
fn a_kill_during_play_loses_no_move_that_was_shown_though_statistics_and_another_program_read_the_store()
 {
    let mut app = App::launch();
    for _ in 0..kills_each() {
        let before = app.count();
        open(&app, "Records");
        app.wait_for_text("main", "to set your first records");
        select_from_another_program(&app);
        app.click("Back");
        app.click("Daily puzzle");
        app.wait_for_count(before);
        app.script::<()>(PLAY_FOR_EVER, &[before.into()]);
        wait_for("play to begin", || {
            (app.count() > before)
                .then_some(())
                .ok_or("no move yet".into())
        });
        let until = Instant::now() + up_to(Duration::from_millis(300));
        while Instant::now() < until {
            select_from_another_program(&app);
        }
        let shown = app.count();
        app.relaunch();
        let kept = app.count();
        assert!(kept >= shown, "{shown} moves were shown, and {kept} kept");
        assert_eq!(
            app.board(),
            after(
                today(),
                &"ULDR".chars().cycle().take(kept).collect::<String>()
            )
        );
        assert_eq!(app.text(".notice"), "");
    }
}

#[test]
fn a_kill_during_an_import_leaves_all_of_it_or_none() {
    let mut app = App::launch();
    let file = export_of(&app, (0..GAMES).map(samples::free).collect());
    let begin_import = |app: &App| {
        app.click("Your data");
        app.click("Import. ");
        app.wait_for_text("#outcome", "Importing");
        let untouched = last_write(app);
        app.choose_file(&file);
        untouched
    };
    start_a_new_game(&mut app);
    begin_import(&app);
    let start = Instant::now();
    app.wait_for_text("#outcome", "Imported");
    let whole_import = start.elapsed();
    start_a_new_game(&mut app);

    let mut complete = 0;
    for kill in 0..kills_each() {
        let (untouched, start) = (begin_import(&app), Instant::now());
        // The writing is a small part of an import, so half the kills are aimed at it.
        if kill % 2 == 0 {
            while last_write(&app) == untouched {
                assert!(start.elapsed().as_secs() < 90, "the import wrote nothing");
                thread::sleep(Duration::from_millis(1));
            }
            thread::sleep(up_to(whole_import / 20));
        } else {
            thread::sleep(up_to(whole_import.mul_f64(1.25)));
        }
        app.relaunch();
        assert_eq!(
            (app.board(), app.text(".notice")),
            (after(today(), "UL"), String::new())
        );
        open(&app, "Games");
        let caption = app.wait_for_text("#games-caption", ".");
        // The daily under way is listed too.
        if caption != "1 game." {
            assert!(caption.contains(" of 6,001,"), "{caption}");
            complete += 1;
            start_a_new_game(&mut app);
        }
    }
    println!("{complete} of {} imports had been committed", kills_each());
}

/// Leaves the app on the History menu, with nothing stored but two moves.
fn start_a_new_game(app: &mut App) {
    app.kill();
    fs::remove_dir_all(data_folder(app)).unwrap();
    app.open();
    app.slide("UL");
    app.wait_for_count(2);
    app.click("Menu");
    app.click("History");
}

fn last_write(app: &App) -> SystemTime {
    let log = fs::metadata(data_folder(app).join("daily-fifteen.sqlite-wal"));
    log.and_then(|log| log.modified()).unwrap()
}
