//! Playing with the app's own voice and one finger.

use fifteen_core::{Board, Cell, Moves, Notation};
use fifteen_e2e::{App, Setup, wait_for_eq};

use crate::boards::{after, solution, today};
use crate::{samples, seeding};

/// Where a finger falls when it is not aiming. Nothing is there to be named if a busy machine is late.
const ANYWHERE: (f64, f64) = (195.0, 3.0);

fn launch() -> App {
    Setup::default().browser().speech().arg("--speak").launch()
}

/// A player with no sight and no keys.
struct Listener<'a>(&'a App);

impl Listener<'_> {
    fn flick(&self, across: f64) -> String {
        self.0.flick(ANYWHERE, across);
        self.answer()
    }

    /// The gestures are told again if a touch has cut them off.
    fn answer(&self) -> String {
        let mut heard = std::iter::repeat_with(|| self.0.hear("").text);
        heard
            .find(|text| !text.starts_with("Touch anything"))
            .unwrap()
    }

    fn flick_to(&self, item: &str) {
        assert!(
            (0..40).any(|_| self.flick(90.0).starts_with(item)),
            "never heard {item}"
        );
    }

    fn open(&self, item: &str, heard: &str) {
        self.flick_to(item);
        self.0.double_tap(ANYWHERE);
        self.0.hear(heard);
    }

    /// Ends on the menu's first item, with nothing said that has not been heard.
    fn begin(&self) {
        // A browser speaks only once the page has been touched.
        self.0.drag(&[ANYWHERE]);
        self.0.hear("double tap to press it");
        assert!((0..12).any(|_| self.flick(-90.0) == "Top of the page."));
        self.0.flick(ANYWHERE, 90.0);
        self.0.hear("Main menu. Daily puzzle");
    }
}

#[test]
fn a_listener_with_one_finger_gets_from_launch_to_a_win_knowing_only_what_it_hears() {
    let app = launch();
    let listener = Listener(&app);
    listener.begin();
    app.double_tap(ANYWHERE);

    let mut heard = vec![app.hear("A1, ").text];
    heard.extend((1..16).map(|_| listener.flick(90.0)));
    let number = |name: &String| {
        name.trim_end_matches('.')
            .rsplit(' ')
            .next()
            .unwrap()
            .parse()
            .unwrap_or(0)
    };
    let mut board = Board::new(today().size(), &Vec::from_iter(heard.iter().map(number))).unwrap();

    let (size, mut at) = (board.size(), Cell::new(3, 3));
    for &direction in solution(board.clone()).parse::<Moves>().unwrap().iter() {
        let wanted = board.source(direction).unwrap();
        let steps = size.index(wanted) as f64 - size.index(at) as f64;
        let last = (0..steps.abs() as usize)
            .map(|_| listener.flick(90.0_f64.copysign(steps)))
            .collect::<Vec<_>>()
            .pop();
        assert!(last.is_none_or(|name| name.starts_with(&Notation::Letters.cell(wanted))));
        app.double_tap(ANYWHERE);
        at = board.blank();
        board.slide(direction);
        heard.push(listener.answer());
    }
    assert!(heard.pop().unwrap().starts_with("Solved in 42 moves"));
    let advice = ["arrow", "Question mark", "Enter"];
    assert!(
        app.heard()
            .iter()
            .all(|said| advice.iter().all(|key| !said.text.contains(key)))
    );
}

#[test]
fn a_touch_says_a_cell_a_drag_every_control_and_a_double_tap_presses() {
    let app = Setup::default().browser().speech().launch();
    app.keys("v");
    app.hear("A1, tile 6");
    app.press("A2");
    app.hear("A2, tile 2");
    app.wait_for_text(".caption", "double tap to press");
    let tools = app.rects(".toolbar button");
    for (index, name) in ["Undo, button", "Hint, button", "Teach me, button"]
        .into_iter()
        .enumerate()
    {
        app.explore(&Vec::from_iter(
            tools[..=index].iter().map(|tool| tool.centre()),
        ));
        app.hear(name);
    }
    assert!(app.count() == 0 && !app.shows("#hint"));

    app.press("A2");
    app.hear("A2, tile 2");
    app.double_tap(app.cell_rect("B1").centre());
    app.wait_for_board(&after(today(), "D"));
    assert_eq!(app.count(), 1);
}

#[test]
fn nothing_moves_under_a_finger_and_a_page_that_opens_is_all_that_is_named() {
    let app = Setup::default().browser().speech().launch();
    app.more("Questions");
    app.keys("v");
    app.hear("Where is the blank?");
    let items = app.rects("[role=menuitem]");
    app.explore(&[items[1].centre()]);
    app.hear("Current position");
    app.double_tap(items[1].centre());
    app.hear("A1, tile 6");
    assert_eq!(app.rects("[role=menuitem]"), items);

    let listener = Listener(&app);
    listener.open("List of keys", "Keys, heading. Flick right to read on.");
    assert!(listener.flick(90.0).starts_with("Arrows"));
}

#[test]
fn one_finger_opens_a_square_sets_the_reminder_and_narrows_the_games() {
    let daily = |day| samples::daily(format!("2026-12-{day}").parse().unwrap());
    let games = [samples::cut(&daily(17), 9), daily(23), daily(24)];
    let setup = Setup::default().browser().speech();
    let app = seeding::launch(setup, games.map(Into::into).into());
    let listener = Listener(&app);
    app.slide(&solution(today()));
    app.wait_for_text("#result", "Par 42");
    app.keys("v");
    app.hear("D3, tile 15");
    app.drag(&[ANYWHERE]);
    app.hear("double tap to press it");

    listener.open("Row 2, ", "Second row");
    app.back();
    app.hear("D4, blank");
    listener.open("Daily reminder", "Hour: 19");
    listener.open("An hour later", "Hour: 20");
    app.wait_for_text("#about-steppers", "at 20:00 every day");

    app.back();
    for control in ["Menu", "History"] {
        app.click(control);
    }
    app.hear("History, heading");
    listener.open("Games, tab", "4 games");
    listener.open("Unfinished", "1 game");
    assert_eq!(app.texts(".game-line").len(), 1);
}

#[test]
fn a_flick_brings_an_item_into_view() {
    let app = launch();
    let listener = Listener(&app);
    listener.begin();
    listener.open("Settings", "Language");
    listener.flick_to("About");
    let item = app.rects(":focus")[0];
    assert!(item.y + item.height <= app.rects(".caption")[0].y);
    app.screenshot("touch-by-ear");
}

#[test]
fn a_reload_keeps_the_voice_off_though_the_address_once_asked_for_it() {
    let app = launch();
    app.click("Daily puzzle");
    app.turn_voice_off();
    app.reload();
    wait_for_eq("the caption", false, || app.shows(".caption"));
}

#[test]
fn the_tab_that_is_left_says_where_the_game_went() {
    let app = launch();
    app.click("Daily puzzle");
    app.hear("A1, ");
    app.script::<()>("open(location.href)", &[]);
    app.hear_unseen("Daily Fifteen is open in another tab");
}
