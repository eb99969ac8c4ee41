//! Reading the page, as far as possible through what assistive technology sees.

use fifteen_core::{Board, Size};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::app::App;
use crate::wait::{wait_for, wait_for_eq, wait_until};
use crate::webdriver::on;

/// Put before every script. `shown(selector)` is the matching elements that take up room, and
/// `rows()` is the board's buttons.
const PRELUDE: &str = r#"
const shown = selector => [...document.querySelectorAll(selector)].filter(element =>
    element.getClientRects().length && getComputedStyle(element).visibility == 'visible');
const rows = () => [...document.querySelectorAll('[role=grid][aria-label=Board] [role=row]')]
    .map(row => [...row.querySelectorAll('[role=gridcell] button')]);
"#;

/// Asking the browser for a name takes a round trip, so this keeps only the likely controls.
/// A page's title takes focus too, and often has the name of a control on the next page.
const CONTROLS: &str = r#"
const text = element => element?.textContent;
return shown('button, a[href], input, select, textarea, summary, [tabindex]:not(h1), [role^=menuitem]')
    .filter(control => [
        control.getAttribute('aria-label'), control.title, text(control),
        ...[...control.labels ?? []].map(text),
        ...(control.getAttribute('aria-labelledby') ?? '').split(' ')
            .map(id => text(document.getElementById(id))),
    ].join(' ').includes(arguments[0]));
"#;

/// A box on the page, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn centre(self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

impl App {
    /// Runs the body of a function in the page and gives what it returns, awaiting a promise.
    #[track_caller]
    pub fn script<T: DeserializeOwned>(&self, body: &str, arguments: &[Value]) -> T {
        match self.try_script(body, arguments) {
            Ok(value) => value,
            Err(error) => panic!("a script failed: {error}\n{body}"),
        }
    }

    pub(crate) fn try_script<T: DeserializeOwned>(
        &self,
        body: &str,
        arguments: &[Value],
    ) -> Result<T, String> {
        self.driver().run(&format!("{PRELUDE}{body}"), arguments)
    }

    /// The board, read from the names of its buttons.
    #[track_caller]
    pub fn board(&self) -> Board {
        wait_for("a board", || self.try_board())
    }

    pub(crate) fn try_board(&self) -> Result<Board, String> {
        let names = "return rows().map(row => row.map(button =>
            button.getAttribute('aria-label') ?? button.textContent))";
        let rows: Vec<Vec<String>> = self.try_script(names, &[])?;
        let width = rows.first().ok_or("there is no grid named Board")?.len();
        let number = |name: &String| {
            let number = name.split(", ").find_map(|part| match part {
                "blank" => Some(0),
                _ => part.strip_prefix("tile ")?.parse().ok(),
            });
            number.ok_or_else(|| format!("a cell is named {name:?}"))
        };
        let numbers: Vec<u8> = rows
            .iter()
            .flatten()
            .map(number)
            .collect::<Result<_, _>>()?;
        let size = Size::new(width, rows.len()).map_err(|error| error.to_string())?;
        Board::new(size, &numbers).map_err(|error| error.to_string())
    }

    /// The number of moves on show.
    #[track_caller]
    pub fn count(&self) -> usize {
        wait_for("a count", || {
            let text = self.text("#count");
            let number = text
                .split_whitespace()
                .next()
                .and_then(|word| word.parse().ok());
            number.ok_or_else(|| format!("it reads {text:?}"))
        })
    }

    /// The latest narration.
    #[track_caller]
    pub fn status(&self) -> String {
        let script = "return document.querySelector('[role=status]').textContent.trim()";
        self.script(script, &[])
    }

    /// The text of each element on show that matches a CSS selector.
    #[track_caller]
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let script = "return shown(arguments[0]).map(element =>
            (element.matches('input, textarea') ? element.value : element.innerText ?? element.textContent).trim())";
        self.script(script, &[selector.into()])
    }

    /// The same, as one string. It is empty when nothing matches.
    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.texts(selector).join("\n")
    }

    /// Whether an element that matches a CSS selector is on show.
    #[track_caller]
    pub fn shows(&self, selector: &str) -> bool {
        !self.texts(selector).is_empty()
    }

    /// The accessible name of each element on show that matches a CSS selector.
    #[track_caller]
    pub fn names(&self, selector: &str) -> Vec<String> {
        wait_for("the page to hold still", || {
            let all: Vec<Value> =
                self.try_script("return shown(arguments[0])", &[selector.into()])?;
            all.iter().map(|element| self.name(element)).collect()
        })
    }

    /// The accessible name of whatever has focus.
    #[track_caller]
    pub fn focused(&self) -> String {
        wait_for("the page to hold still", || {
            self.name(&self.try_script("return document.activeElement", &[])?)
        })
    }

    /// Whether a control by this name is on show and can be used.
    #[track_caller]
    pub fn offers(&self, name: &str) -> bool {
        wait_for("the page to hold still", || {
            let controls = self.controls(name)?;
            let enabled = controls.iter().map(|control| self.enabled(control));
            Ok(enabled.collect::<Result<Vec<_>, _>>()?.contains(&true))
        })
    }

    /// The page's width and height.
    #[track_caller]
    pub fn viewport(&self) -> (u32, u32) {
        self.script("return [innerWidth, innerHeight]", &[])
    }

    /// The box of each element on show that matches a CSS selector.
    #[track_caller]
    pub fn rects(&self, selector: &str) -> Vec<Rect> {
        let script = "return shown(arguments[0]).map(it => it.getBoundingClientRect().toJSON())";
        self.script(script, &[selector.into()])
    }

    /// The box of a cell, named as the app names it: its line's letter, then its column.
    #[track_caller]
    pub fn cell_rect(&self, cell: &str) -> Rect {
        let script = "const [cell] = arguments;
            return rows()[cell.charCodeAt(0) - 'A'.charCodeAt(0)][cell.slice(1) - 1]
                .closest('[role=gridcell]').getBoundingClientRect().toJSON()";
        self.script(script, &[cell.into()])
    }

    #[track_caller]
    pub fn wait_for_board(&self, board: &Board) {
        wait_for_eq("the board", board.clone(), || self.board());
    }

    #[track_caller]
    pub fn wait_for_count(&self, count: usize) {
        wait_for_eq("the count", count, || self.count());
    }

    #[track_caller]
    pub fn wait_for_focus(&self, name: &str) {
        wait_for(&format!("focus on {name:?}"), || match self.focused() {
            focused if focused.starts_with(name) => Ok(()),
            focused => Err(format!("it is on {focused:?}")),
        });
    }

    /// Waits until the system clipboard holds exactly this.
    #[track_caller]
    pub fn wait_for_clipboard(&self, text: &str) {
        wait_for_eq("the clipboard", text, || self.desktop.clipboard());
    }

    /// Waits until the clipboard holds a finish with this line, and gives its signs and its link.
    #[track_caller]
    pub fn wait_for_result(&self, line: &str) -> (String, String) {
        wait_for(&format!("a copy of {line:?}"), || {
            let text = self.desktop.clipboard();
            match Vec::from_iter(text.lines())[..] {
                [first, signs, link] if first == line => Ok((signs.to_owned(), link.to_owned())),
                _ => Err(text.clone()),
            }
        })
    }

    /// Waits until the narration contains `words`, and gives all of it.
    #[track_caller]
    pub fn wait_for_status(&self, words: &str) -> String {
        wait_for_words("the status", words, || vec![self.status()])
    }

    /// Waits until an element that matches `selector` contains `words`, and gives all its text.
    #[track_caller]
    pub fn wait_for_text(&self, selector: &str, words: &str) -> String {
        wait_for_words(selector, words, || self.texts(selector))
    }

    #[track_caller]
    pub fn wait_until_gone(&self, selector: &str) {
        wait_until(&format!("{selector} to go"), || !self.shows(selector));
    }

    /// Waits for the end of every animation that has one.
    #[track_caller]
    pub fn wait_for_stillness(&self) {
        let still = "const frame = () => new Promise(requestAnimationFrame);
            return frame().then(frame).then(() => document.getAnimations().every(animation =>
                animation.playState != 'running' || animation.effect.getTiming().iterations == Infinity))";
        wait_until("animations to end", || self.script(still, &[]));
    }

    /// The controls with exactly this name, or failing that those whose name starts with it.
    pub(crate) fn controls(&self, name: &str) -> Result<Vec<Value>, String> {
        let first_word = name.split([' ', ',']).next().unwrap_or(name);
        let (mut exact, mut longer) = (Vec::new(), Vec::new());
        for control in self.try_script::<Vec<Value>>(CONTROLS, &[first_word.into()])? {
            match self.name(&control)?.strip_prefix(name) {
                Some("") => exact.push(control),
                Some(_) => longer.push(control),
                None => {}
            }
        }
        Ok(if exact.is_empty() { longer } else { exact })
    }

    pub(crate) fn enabled(&self, control: &Value) -> Result<bool, String> {
        let script = "return !arguments[0].closest(':disabled, [aria-disabled=true], [inert]')";
        self.try_script(script, std::slice::from_ref(control))
    }

    /// The name that the browser itself gives to assistive technology.
    fn name(&self, element: &Value) -> Result<String, String> {
        let name: String = self.driver().get(&on(element, "computedlabel"))?;
        Ok(name.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

#[track_caller]
fn wait_for_words(place: &str, words: &str, read: impl Fn() -> Vec<String>) -> String {
    wait_for(&format!("{words:?} in {place}"), || {
        let texts = read();
        let found = texts.iter().find(|text| text.contains(words)).cloned();
        found.ok_or_else(|| format!("it reads {texts:?}"))
    })
}
