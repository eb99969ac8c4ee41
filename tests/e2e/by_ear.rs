//! Playing by ear, against a real speech server.

use fifteen_core::{Board, Cell, Direction, Moves, Puzzle};
use fifteen_e2e::{App, Setup, wait_until};

use crate::boards::{quick_solution, today};

/// A player with the screen off: it presses keys, and knows only what it then hears.
pub(crate) struct Listener<'a>(pub(crate) &'a App);

impl Listener<'_> {
    fn press(&self, key: &str) -> String {
        self.0.keys(key);
        self.0.hear("").text
    }

    /// Goes down a menu from the item just heard until it hears the one wanted.
    fn find(&self, mut heard: String, item: &str) {
        for _ in 0..30 {
            if heard.contains(item) {
                return;
            }
            heard = self.press("Down");
        }
        panic!("never heard {item}");
    }

    /// The board in an answer such as "Line A: 1, 2. Line B: 3, blank."
    pub(crate) fn board(&self, key: &str) -> Board {
        Self::board_in(&self.press(key))
    }

    pub(crate) fn board_in(answer: &str) -> Board {
        let row = |line: &str| {
            line.split_once(": ")
                .unwrap()
                .1
                .replace("blank", "0")
                .replace([',', '.'], "")
        };
        answer
            .split("Line ")
            .skip(1)
            .map(row)
            .collect::<Vec<_>>()
            .join("/")
            .parse()
            .unwrap()
    }

    fn arrow(&self, direction: Direction) -> String {
        self.press(&format!("{direction:?}"))
    }
}

#[test]
fn a_listener_starts_a_game_learns_it_and_wins_knowing_only_what_it_hears() {
    let app = Setup::default().speech().arg("--speak").launch();
    let listener = Listener(&app);
    let mut heard = app.hear("Main menu").text;
    for item in ["New game", "Medium", "3 by 3"] {
        listener.find(heard, item);
        heard = listener.press("Enter");
    }
    listener.find(heard, "Snake.");
    app.keys("Enter");
    app.hear("3 by 3, Medium, Snake");
    app.hear("A1, ");

    let puzzle = Puzzle::new(listener.board("g"), listener.board("f")).unwrap();
    let moves: Moves = quick_solution(&puzzle).parse().unwrap();
    let mut outcome = String::new();
    for &direction in moves.iter() {
        assert!(listener.press("j").ends_with("blank."));
        let tile = listener.arrow(direction.opposite());
        let number = tile.rsplit(' ').next().unwrap().trim_end_matches('.');
        assert_eq!(listener.press("s"), format!("Tile {number} selected."));
        assert!(listener.arrow(direction).ends_with("blank."));
        outcome = listener.press("Space");
    }
    assert!(
        outcome.starts_with(&format!("Solved in {} move", moves.len())),
        "{outcome}"
    );
}

#[test]
fn the_voice_its_rate_and_the_notation_survive_a_relaunch() {
    let mut app = Setup::default().speech().launch();
    app.keys("v");
    let normal = app.hear("Voice on").rate;
    app.hear("A1, tile 6");
    app.keys("] ]");
    let faster = app.hear("Speech rate: 7").rate;
    assert!(faster > normal);
    app.keys("n");
    app.hear("pairs of numbers");
    app.screenshot("by-ear");

    app.relaunch();
    assert_eq!(app.hear("Main menu. Daily puzzle").rate, faster);
    app.keys("Down");
    app.hear("Today's extra");
    // No board is open, so Escape starts the menu again.
    app.keys("Escape");
    app.hear("Main menu. Daily puzzle");
    app.keys("Enter");
    app.hear("Line 1, column 1, tile 6.");
    app.wait_for_text("#caption", "Line 1, column 1, tile 6.");
}

#[test]
fn a_question_asked_twice_is_answered_twice_and_space_presses_no_cell() {
    let app = Setup::default().speech().launch();
    let listener = Listener(&app);
    app.keys("v");
    app.hear("A1, tile 6");
    assert_eq!(
        [listener.press("e"), listener.press("e")],
        ["The blank is at B2."; 2]
    );
    assert_eq!(listener.press("Up"), "Top edge.");
    assert_eq!(listener.press("Right"), "A2, tile 2.");
    assert!(listener.press("Space").starts_with("No tile is selected"));
    assert!(listener.press("w").starts_with("Which tile"));
    assert_eq!(listener.press("Escape"), "Cancelled.");
    app.keys("w 1 5 Enter");
    app.hear("Tile 15 is at D3, where it belongs.");
    assert_eq!(app.board(), today());
    assert_eq!(listener.press("Enter"), "2 down to B2.");
    app.wait_for_focus("B2, tile 2");
    assert_eq!(app.count(), 1);
}

#[test]
fn each_menu_is_named_and_focus_comes_back_when_a_card_goes() {
    let app = Setup::default().speech().arg("--speak").launch();
    let listener = Listener(&app);
    listener.find(app.hear("Main menu").text, "New game");
    for menu in ["Difficulty. Easy", "Board. 4 by 4", "Game type. Rows"] {
        let heard = listener.press("Enter");
        assert!(heard.starts_with(menu), "{heard}");
    }
    app.keys("Enter");
    app.hear("A1, ");
    app.click("Teach me");
    app.click("Stop");
    app.hear("The tutor is off");
    app.hear("A1, ");
}

#[test]
fn a_page_is_read_a_paragraph_at_a_time() {
    let app = Setup::default().speech().arg("--speak").launch();
    let listener = Listener(&app);
    listener.find(app.hear("Main menu").text, "How to play");
    assert!(listener.press("Enter").starts_with("How to play, heading"));
    assert_eq!(listener.press("Down"), "Move a tile, heading.");
    assert!(listener.press("Down").starts_with("Tap a white tile"));
    assert_eq!(listener.press("Up"), "Move a tile, heading.");

    app.keys("Escape");
    for item in ["Settings", "About"] {
        crate::menus::choose(&app, item);
    }
    listener.find(app.hear("About, heading").text, "Privacy policy");
    app.keys("Enter");
    app.wait_for_text("#privacy", "collects nothing");
    app.keys("Down");
    app.hear("Daily Fifteen collects nothing about you.");
}

#[test]
fn with_no_speech_service_the_app_says_what_to_install_and_plays_on() {
    let mut app = Setup::default().prepare();
    // The server is installed here, so it is told to refuse to start on demand.
    app.desktop.write(
        "config/speech-dispatcher/speechd.conf",
        "DisableAutoSpawn\n",
    );
    app.open();
    app.keys("v");
    app.wait_for_text(".notice", "speech-dispatcher");
    app.keys("Right Enter");
    app.wait_for_count(1);

    app.desktop.start_speech();
    wait_until("speech to come back", || {
        app.keys("m");
        !app.shows(".notice")
    });
    app.keys("e");
    app.hear("The blank is at A2.");
}

#[test]
fn orca_and_the_app_say_each_thing_once() {
    let app = Setup::default().orca().launch();
    app.real_keys("Tab");
    app.hear_unseen("Play by ear");
    app.real_keys("Return Return");
    app.hear_unseen("my screen reader");
    let once = |keys: &str, words: &str| {
        let before = app.heard().len();
        app.real_keys(keys);
        app.hear_unseen(words);
        // Whatever that key caused comes before the answer to this one.
        app.real_keys("bracketright");
        app.hear_unseen("Speech rate");
        let heard = app.heard().split_off(before);
        assert_eq!(
            heard
                .iter()
                .filter(|said| said.text.contains(words))
                .count(),
            1,
            "{heard:#?}"
        );
    };
    once("Escape", "Daily puzzle");
    once("Down", "Today's extra");
    once("Escape", "A1, tile 6");
    once("Right", "A2, tile 2");
    app.more("Questions");
    app.hear_unseen("Where is the blank");
    once("Return", "The blank is at B2");
    assert_eq!(app.board().blank(), Cell::new(1, 1));
}

#[test]
fn a_board_is_read_and_its_searches_are_compared_by_ear() {
    let app = Setup::default().speech().arg("--speak").launch();
    crate::menus::choose(&app, "Solve a board");
    app.hear("Solve a board, heading");
    app.keys("Tab");
    app.hear("From a picture, button");
    app.keys("Tab");
    app.hear("text field");
    app.type_text("4 2 3/7 5 1/0 8 6");
    app.keys("Tab Enter");
    app.hear("The goal is Rows. This board can be solved.");
    app.hear("Solve, button");
    app.focus("Compare searches");
    app.keys("Enter");
    app.hear("No search proved the shortest way with fewer boards than");
    app.keys("Down Down");
    let bar = app.hear("Breadth-first").text;
    assert!(
        bar.contains("boards: ") && bar.ends_with("the shortest."),
        "{bar}"
    );
    app.keys("Escape");
    app.hear("Compare searches, button");
    app.keys("Escape");
    app.hear("Read the board, button");
}

#[test]
fn in_a_text_field_the_caret_and_each_deletion_are_spoken() {
    let app = Setup::default().speech().arg("--speak").launch();
    let listener = Listener(&app);
    crate::menus::choose(&app, "Solve a board");
    app.keys("Tab Tab");
    app.hear("text field");
    app.type_text("1 2\n3/7");
    app.hear("7");
    let heard =
        ["Backspace", "Left", "Up", "Home", "Delete", "Ctrl+End"].map(|key| listener.press(key));
    assert_eq!(
        heard,
        [
            "Deleted: 7.",
            "Slash",
            "1 2",
            "1",
            "Deleted: 1.",
            "End of the text"
        ]
    );
}
