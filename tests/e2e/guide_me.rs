//! A board from a picture, and Guide me.

use std::path::PathBuf;

use fifteen_core::{Board, Direction, scramble};
use fifteen_e2e::{App, Setup, on_each_host, wait_for_eq, wait_until};
use fifteen_vision::{Hints, read};

use crate::browser::wait_until_kept;

/// It shows `2 5 3/1 0 6/4 7 8`.
pub(crate) fn castle() -> PathBuf {
    fixture("castle.jpg")
}

fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "fixtures", name]
        .iter()
        .collect()
}

pub(crate) fn show(app: &App, picture: &std::path::Path) {
    app.click("Menu");
    app.click("Solve a board");
    app.give_file("From a picture", picture);
}

fn board_as_read(app: &App) -> Vec<u8> {
    app.wait_for_text("h1", "Is this your board?");
    let number = |name: &String| {
        name.split([',', ' '])
            .find_map(|it| it.parse().ok())
            .unwrap_or(0)
    };
    app.names("[role=gridcell] button")
        .iter()
        .map(number)
        .collect()
}

/// Whether the picture on the tiles can be drawn.
fn shows_the_picture(app: &App) -> bool {
    let drawn = "const tile = shown('.scanned .tile')[0];
        const src = tile && getComputedStyle(tile, '::after').backgroundImage.match(/blob:[^\")]*/)?.[0];
        return Object.assign(new Image(), { src }).decode().then(() => true, () => false)";
    app.script(drawn, &[])
}

on_each_host!(another_programs_board_is_pasted_and_driven_to_its_goal_by_the_guides_moves);
fn another_programs_board_is_pasted_and_driven_to_its_goal_by_the_guides_moves(setup: Setup) {
    let mut app = setup.launch();
    app.resize(390, 760);
    let own = app.xdotool("getactivewindow");
    let turn_to =
        |app: &App, window: &str| app.xdotool(&format!("windowactivate --sync {}", window.trim()));
    let start = scramble(&Board::ordered("4".parse().unwrap()), 1);
    let game = format!("4x4:{}", start.board().to_string().replace([' ', '/'], ","));
    let other = app.start_beside("/usr/games/sgt-fifteen", &[&game], "Fifteen");
    app.xdotool(&format!(
        "windowmove --sync {other} 900 300 windowsize --sync {other} 480 540"
    ));
    // This app's own board is out of the picture.
    app.click("Menu");
    app.click("Solve a board");
    let paste_the_screen = |app: &mut App, board: &Board| {
        turn_to(app, &other);
        wait_for_eq("the other program's board", Some(board.clone()), || {
            let screen = image::open(app.picture_of_the_screen())
                .unwrap()
                .into_rgb8();
            let reading = read(&screen, Hints::default()).ok()?;
            Some(reading.tiles.board().clone())
        });
        turn_to(app, &own);
        app.paste_picture(&app.desktop.path("screen.png"));
        assert_eq!(board_as_read(app), board.numbers());
    };
    paste_the_screen(&mut app, start.board());
    app.screenshot("check-other-program");
    app.wait_for_text("#verdict", "moves.");
    app.click("Guide me");
    app.wait_for_focus("Next move");

    let mut slides = Vec::new();
    while !app.text("h1").starts_with("Solved") {
        let (title, words) = (app.text("h1"), app.text("#move"));
        slides.extend(
            Direction::ALL
                .into_iter()
                .find(|way| words.ends_with(&way.to_string())),
        );
        app.keys("Space");
        wait_until("the next move", || app.text("h1") != title);
    }
    assert!(start.is_solved_by(&slides));
    turn_to(&app, &other);
    app.real_slide(&slides.iter().map(|way| way.letter()).collect::<String>());
    turn_to(&app, &own);
    app.click("Another board");
    app.wait_for_text("h1", "Solve a board");
    paste_the_screen(&mut app, start.goal());
}

on_each_host!(a_dropped_picture_is_guided_on_its_own_pieces_through_a_relaunch_and_then_forgotten);
fn a_dropped_picture_is_guided_on_its_own_pieces_through_a_relaunch_and_then_forgotten(
    setup: Setup,
) {
    let mut app = setup.launch();
    app.drop_file(&castle(), |app| app.shows(".scan, .check"));
    assert_eq!(board_as_read(&app), [2, 5, 3, 1, 0, 6, 4, 7, 8]);
    app.wait_for_text("#verdict", "in 6 moves.");
    app.click("Guide me");
    app.wait_for_text("#then", "then 2 right, 1 up, 4 up");
    app.drag(&[app.rects(".picture")[0].centre()]);
    app.wait_for_text("#move", "2 right");
    app.keys("Right Right");
    app.wait_for_text("h1", "Move 4 of 6");
    app.keys("Left");
    app.wait_for_text("h1", "Move 3 of 6");

    app.relaunch();
    app.wait_for_text("h1", "Move 3 of 6");
    wait_until("the picture", || shows_the_picture(&app));
    app.screenshot("guide-relaunched");
    app.click("I'm lost");
    app.click("Previous move");
    app.wait_for_text("h1", "Move 2 of 6");
    app.click("Go on from here");
    app.wait_for_focus("Next move");
    app.click("Back");
    app.wait_for_count(0);
    let style = "return document.documentElement.style.getPropertyValue('--scan')";
    wait_for_eq("the picture", "", || app.script::<String>(style, &[]));

    for control in ["Menu", "Solve a board", "Continue being guided", "Quick"] {
        app.click(control);
    }
    app.wait_for_text("h1", "Solved in 6 moves");
    assert!(!shows_the_picture(&app));
}

#[test]
fn a_picture_with_no_board_says_so_and_a_file_that_is_no_picture_changes_nothing() {
    let app = App::launch();
    show(&app, &app.desktop.write("notes.png", "Buy milk"));
    app.wait_for_text(".notice", "not a picture");
    assert_eq!(app.text("h1"), "Solve a board");
    app.give_file("From a picture", &fixture("castle-finished.jpg"));
    app.wait_for_text("#scan-status", "No board was found");
    app.screenshot("no-board");
}

#[test]
fn a_finger_moves_the_corners_and_the_finished_picture_is_added() {
    let app = Setup::default().browser().launch();
    show(&app, &castle());
    let read = board_as_read(&app);
    app.click("Crop again");
    app.wait_for_text("#scan-status", "Drag the four corners");
    let picture = app.rects(".corners")[0];
    let to = (
        picture.x + 0.09 * picture.width,
        picture.y + 0.22 * picture.height,
    );
    app.explore(&[
        app.rects(".corners button")[0].centre(),
        picture.centre(),
        to,
    ]);
    app.focus("Top left corner, 9% across and 22% down");
    app.keys("Right Down");
    app.wait_for_focus("Top left corner, 10% across and 23% down");
    app.screenshot("corners");
    app.click("Read the board");
    assert_eq!(board_as_read(&app), read);
    app.click("Add the finished picture");
    app.give_file("Open a picture", &fixture("castle-finished.jpg"));
    assert_eq!(board_as_read(&app), read);
    app.wait_for_text("#note", "matched to your finished picture");

    app.click("A1, tile 2");
    app.click("A3, tile 3");
    app.wait_for_text("#verdict", "cannot be solved");
    assert!(!app.offers("Guide me"));
}

#[test]
fn the_site_fetches_the_reader_when_it_is_first_used_and_keeps_it() {
    let app = Setup::default().browser().launch();
    wait_until_kept(&app);
    assert!(!app.site().requests().iter().any(|it| it.contains("scan-")));
    show(&app, &castle());
    board_as_read(&app);
    let kept = "const requests = await (await caches.open((await caches.keys())[0])).keys();
        return requests.filter(it => it.url.includes('/scan-')).length";
    wait_for_eq("the reader's files", 3, || app.script::<usize>(kept, &[]));
    app.site().go_offline();
    app.reload();
    show(&app, &castle());
    board_as_read(&app);
}

/// It prints what it is asked.
const SCREEN_SAVER: &str = r#"
from gi.repository import Gio, GLib
interface = Gio.DBusNodeInfo.new_for_xml('''<node><interface name="org.freedesktop.ScreenSaver">
    <method name="Inhibit"><arg type="s"/><arg type="s"/><arg type="u" direction="out"/></method>
    <method name="UnInhibit"><arg type="u"/></method></interface></node>''').interfaces[0]
def answer(bus, sender, path, name, method, arguments, call):
    print('screen saver:', method, flush=True)
    call.return_value(GLib.Variant('(u)', (1,)) if method == 'Inhibit' else None)
bus = Gio.bus_get_sync(Gio.BusType.SESSION)
for path in ['/ScreenSaver', '/org/freedesktop/ScreenSaver']:
    bus.register_object(path, interface, answer)
Gio.bus_own_name_on_connection(bus, interface.name, 0, lambda *_: print('screen saver: Ready', flush=True))
GLib.MainLoop().run()"#;

#[test]
fn the_window_holds_off_the_screen_saver_while_the_player_is_guided() {
    let mut app = App::launch();
    let mut saver = app.desktop.command("/usr/bin/python3");
    app.desktop.serve(saver.args(["-c", SCREEN_SAVER]));
    let asked = || {
        let log = app.desktop.log();
        Vec::from_iter(
            log.lines()
                .filter_map(|line| line.strip_prefix("screen saver: ")),
        )
        .join(", ")
    };
    wait_for_eq("the screen saver", "Ready", asked);
    show(&app, &castle());
    app.focus("Guide me");
    app.real_keys("Return");
    // WebKit grants the lock only soon after a press, and the search can outlast that one.
    app.wait_for_text("body", "Move 1 of 6");
    app.real_keys("Right");
    wait_for_eq("the screen saver", "Ready, Inhibit", asked);
    app.click("Back");
    wait_for_eq("the screen saver", "Ready, Inhibit, UnInhibit", asked);
}

#[test]
fn a_browser_keeps_the_screen_on_while_the_player_is_guided() {
    let app = Setup::default().browser().launch();
    let watch = "window.locks = [];
        const request = navigator.wakeLock.request.bind(navigator.wakeLock);
        navigator.wakeLock.request = async kind => locks[locks.push(await request(kind)) - 1]";
    app.script::<()>(watch, &[]);
    let released = || app.script::<Vec<bool>>("return locks.map(it => it.released)", &[]);
    show(&app, &castle());
    app.click("Guide me");
    wait_for_eq("the lock", [false], released);
    app.click("Back");
    wait_for_eq("the lock", [true], released);
}

#[test]
fn a_picture_is_read_out_corrected_and_followed_by_ear() {
    let mut app = Setup::default().speech().launch();
    app.keys("v");
    app.hear("Voice on");
    app.paste_picture(&fixture("daily.png"));
    app.hear("Reading the picture");
    app.hear("The board is 4 by 4. Line A: 6, 2, 7, 4. Line B: 10, blank, 12, 8. Line C: 9, 13, 3, 11. Line D: 14, 5, 15, 1.");
    app.hear("Is this your board?");
    app.focus("A1, tile 6");
    app.keys("Enter Right Enter");
    app.hear("A1, tile 2. A2, tile 6. It cannot be solved");
    app.keys("Left Enter Right Enter");
    app.hear("A2, tile 2. It can be solved");
    app.focus("Guide me");
    app.keys("Enter");
    app.hear("Show the solution?");
    app.click("Show it");
    app.hear("Move 1 of");
    app.hear("Next move");
    app.keys("Space");
    app.wait_for_text("h1", "Move 2 of");
    app.hear(&format!("{}.", app.text("#move")));
}

#[test]
fn the_corners_the_size_being_lost_and_the_pace_work_by_ear() {
    let mut app = Setup::default().speech().launch();
    app.keys("v");
    app.hear("Voice on");
    app.paste_picture(&fixture("daily.png"));
    app.hear("Is this your board?");
    app.keys("Escape");
    app.hear("Drag the four corners");
    for (keys, words) in [
        ("Tab", "Top left corner"),
        ("Right", "Top left corner"),
        ("Tab Tab Tab Tab", "Columns, slider, automatic"),
        ("Right Right Right", "4"),
        ("Tab Tab", "Read the board"),
        ("Enter", "The board is 4 by 4. Line A: 6, 2, 7, 4."),
    ] {
        app.keys(keys);
        app.hear(words);
    }
    app.hear("Is this your board?");
    app.click("Guide me");
    app.click("Show it");
    app.hear("Next move");
    for (control, words) in [
        ("I'm lost", "Line A: 6, 2, 7, 4."),
        ("Go on from here", "Move 1 of"),
        ("Quick", "Quick"),
    ] {
        app.focus(control);
        app.keys("Enter");
        app.hear(words);
    }
    app.wait_until_gone("progress[value='0']");
}

#[test]
fn each_move_is_spoken_to_a_sighted_player_who_asks() {
    let app = Setup::default().speech().launch();
    show(&app, &castle());
    app.wait_for_text("#verdict", "in 6 moves.");
    for control in ["Guide me", "Guide options", "Speak each move", "Back"] {
        app.click(control);
    }
    for words in ["Move 1 of 6. 5 down.", "2 right.", "1 up."] {
        assert_eq!(app.hear("").text, words);
        app.keys("Right");
    }
}

#[test]
fn a_worker_that_fails_is_replaced_and_one_that_never_starts_is_told_of() {
    let app = Setup::default().browser().launch();
    let failing = "window.failures = 2;
        window.Worker = class extends Worker {
            constructor(script) { super(script.includes('scan-') && failures-- > 0 ? 'missing.js' : script) }
        }";
    app.script::<()>(failing, &[]);
    show(&app, &castle());
    board_as_read(&app);
    app.click("Crop again");
    app.script::<()>("failures = 3", &[]);
    app.click("Read the board");
    app.wait_for_text("#scan-status", "could not be started");
}

on_each_host!(a_puzzle_that_moves_whole_rows_is_told_that_its_pushes_are_the_fewest);
fn a_puzzle_that_moves_whole_rows_is_told_that_its_pushes_are_the_fewest(setup: Setup) {
    let app = setup.launch();
    app.resize(390, 760);
    show(&app, &castle());
    app.click("Guide me");
    app.click("Guide options");
    app.click("Your puzzle moves a whole row");
    app.keys("Escape");
    app.wait_for_text("#proof", "No way from here takes fewer pushes.");
    assert_eq!(app.text("h1"), "Move 1 of 4");
    app.screenshot("fewest-pushes");
}
