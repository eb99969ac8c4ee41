//! Keys, clicks and swipes.

use fifteen_core::{Direction, Moves};
use fifteen_engine::pages::Source;
use serde_json::{Value, json};

use crate::app::App;
use crate::page::Rect;
use crate::wait::wait_for;
use crate::webdriver::on;

impl App {
    /// Presses keys with no pause between them, short of making a double press:
    /// `"Down Down Enter Ctrl+z Shift+Tab g ?"`.
    #[track_caller]
    pub fn keys(&self, chords: &str) {
        self.deliberately(chords, |run| {
            self.send(run.iter().map(|&chord| match chord {
                "+" => vec!['+'],
                _ => chord.split('+').map(key).collect(),
            }));
        });
    }

    /// Types text into whatever has focus.
    #[track_caller]
    pub fn type_text(&self, text: &str) {
        self.send(text.chars().map(|letter| match letter {
            '\n' => vec![key("Enter")],
            _ => vec![letter],
        }));
        if text.ends_with('\n') {
            self.note_key("Enter");
        }
    }

    /// Plays moves such as `U2LD` on the arrow keys, with no pause.
    #[track_caller]
    pub fn slide(&self, moves: &str) {
        self.keys(&arrows(moves));
    }

    /// Presses keys through the X server, as a keyboard does: all at once, without waiting for the
    /// page. They reach Orca, the window manager and native dialogs. The names are xdotool's:
    /// `"Down Return ctrl+z space"`.
    #[track_caller]
    pub fn real_keys(&self, chords: &str) {
        self.deliberately(chords, |run| {
            self.desktop
                .run("xdotool", &[&["key", "--delay", "0"], run].concat());
        });
    }

    /// As [`slide`](Self::slide), through [`real_keys`](Self::real_keys).
    #[track_caller]
    pub fn real_slide(&self, moves: &str) {
        self.real_keys(&arrows(moves));
    }

    /// Clicks the control with this accessible name, or else one whose name starts so. Waits
    /// until it is there, enabled and uncovered.
    #[track_caller]
    pub fn click(&self, name: &str) {
        self.with_control(name, |control, (x, y)| {
            let spot = Source::Spot(x as i32, y as i32);
            self.press_once(spot, true, || {
                self.driver().post(&on(control, "click"), &json!({}))
            })
        })
    }

    /// As [`click`](Self::click), with the X server's own pointer. A browser may take its driver's
    /// clicks for gestures on other terms.
    #[track_caller]
    pub fn real_click(&self, name: &str) {
        let note = "addEventListener('mousemove', it => window.corner = [it.screenX - it.clientX, it.screenY - it.clientY])";
        self.script::<()>(note, &[]);
        let xdotool = |words: &str| {
            self.desktop
                .run("xdotool", &Vec::from_iter(words.split(' ')))
        };
        let (left, top): (f64, f64) = wait_for("the page's place on the screen", || {
            xdotool("getactivewindow mousemove --window %1 200 200 mousemove_relative 1 1");
            self.try_script("return window.corner", &[])
        });
        self.with_control(name, |_, (x, y)| {
            self.press_once(Source::Spot(x as i32, y as i32), true, || {
                xdotool(&format!("mousemove {:.0} {:.0} click 1", left + x, top + y))
            });
            Ok(())
        });
    }

    /// Chooses an item of More.
    #[track_caller]
    pub fn more(&self, item: &str) {
        self.click("More");
        self.click(item);
        self.wait_until_gone(".sheet");
    }

    /// Share is on the result, and until then in More.
    #[track_caller]
    pub fn share(&self) {
        if self.shows("#result") {
            self.click("Share")
        } else {
            self.more("Share")
        }
    }

    /// Gives the keyboard's focus to a control, named as for [`click`](Self::click).
    #[track_caller]
    pub fn focus(&self, name: &str) {
        self.with_control(name, |control, _| {
            self.try_script("arguments[0].focus()", std::slice::from_ref(control))
        })
    }

    /// Brings a control into view, and does something with it and its middle.
    #[track_caller]
    pub(crate) fn with_control(
        &self,
        name: &str,
        act: impl Fn(&Value, (f64, f64)) -> Result<(), String>,
    ) {
        // WebKit's driver leaves a control that is half out of a scrolled box.
        let reveal = "arguments[0].scrollIntoView({ block: 'nearest' });
            return arguments[0].getBoundingClientRect().toJSON()";
        wait_for(&format!("a control named {name:?}"), || {
            let mut outcome = Err("there is none".into());
            for control in self.controls(name)? {
                outcome = match self.enabled(&control)? {
                    true => act(
                        &control,
                        self.try_script::<Rect>(reveal, std::slice::from_ref(&control))?
                            .centre(),
                    ),
                    false => Err("it is disabled".into()),
                };
                if outcome.is_ok() {
                    break;
                }
            }
            outcome
        })
    }

    /// Presses the middle of a cell such as `B2`, whatever is in it or over it.
    #[track_caller]
    pub fn press(&self, cell: &str) {
        self.drag(&[self.cell_rect(cell).centre()]);
    }

    /// Swipes from the middle of a cell, for the length of one cell.
    #[track_caller]
    pub fn swipe(&self, cell: &str, direction: Direction) {
        let rect = self.cell_rect(cell);
        let (x, y) = rect.centre();
        let (across, down) = match direction {
            Direction::Up => (0.0, -rect.height),
            Direction::Down => (0.0, rect.height),
            Direction::Left => (-rect.width, 0.0),
            Direction::Right => (rect.width, 0.0),
        };
        self.drag(&[0.0, 0.25, 0.5, 0.75, 1.0].map(|part| (x + across * part, y + down * part)));
    }

    /// Puts the pointer down at the first point, moves it through the rest, and lifts it.
    #[track_caller]
    pub fn drag(&self, points: &[(f64, f64)]) {
        let to = |&(x, y): &(f64, f64)| json!({ "type": "pointerMove", "duration": 0, "x": x as i64, "y": y as i64 });
        let mut actions: Vec<_> = points.iter().map(to).collect();
        actions.insert(1, json!({ "type": "pointerDown", "button": 0 }));
        actions.push(json!({ "type": "pointerUp", "button": 0 }));
        let pointer = json!({
            "type": "pointer",
            "id": "pointer",
            "parameters": { "pointerType": self.host.pointer() },
            "actions": actions,
        });
        self.press_once(
            Source::Spot(points[0].0 as i32, points[0].1 as i32),
            false,
            || self.perform(&pointer),
        );
    }

    #[track_caller]
    fn send(&self, chords: impl Iterator<Item = Vec<char>>) {
        let mut actions = Vec::new();
        for chord in chords {
            let action = |kind| move |key| json!({ "type": kind, "value": key });
            actions.extend(chord.iter().map(action("keyDown")));
            actions.extend(chord.iter().rev().map(action("keyUp")));
        }
        self.perform(&json!({ "type": "key", "id": "keyboard", "actions": actions }));
    }

    #[track_caller]
    fn perform(&self, source: &Value) {
        self.webdriver("actions", &json!({ "actions": [source] }));
    }
}

fn arrows(moves: &str) -> String {
    let moves: Moves = moves.parse().expect("moves such as U2LD");
    let name = |direction: &Direction| match direction {
        Direction::Up => "Up ",
        Direction::Down => "Down ",
        Direction::Left => "Left ",
        Direction::Right => "Right ",
    };
    moves.iter().map(name).collect()
}

/// WebDriver's character for a key.
fn key(name: &str) -> char {
    match name {
        "Backspace" => '\u{E003}',
        "Tab" => '\u{E004}',
        "Enter" => '\u{E006}',
        "Shift" => '\u{E008}',
        "Ctrl" => '\u{E009}',
        "Alt" => '\u{E00A}',
        "Escape" => '\u{E00C}',
        "Space" => '\u{E00D}',
        "PageUp" => '\u{E00E}',
        "PageDown" => '\u{E00F}',
        "End" => '\u{E010}',
        "Home" => '\u{E011}',
        "Left" => '\u{E012}',
        "Up" => '\u{E013}',
        "Right" => '\u{E014}',
        "Down" => '\u{E015}',
        "Delete" => '\u{E017}',
        "F1" => '\u{E031}',
        "F2" => '\u{E032}',
        "F5" => '\u{E035}',
        _ => (name.parse()).unwrap_or_else(|_| panic!("no key is called {name:?}")),
    }
}
