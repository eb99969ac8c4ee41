//! The system's file dialogs, worked from the keyboard.

use std::path::Path;

use serde_json::{Value, json};

use crate::app::App;
use crate::wait::{wait_for, wait_until};
use crate::webdriver::on;

/// The shortcuts of a dialog's buttons. A page ignores them, so one that comes too late does no harm.
const OPEN: &str = "alt+o";
const SAVE: &str = "alt+s";
const CANCEL: &str = "alt+c";
/// A list of names that begin alike takes every key while it is open.
const CLOSE_SUGGESTIONS: &str = "ctrl+Right";

impl App {
    /// Waits for a dialog that opens a file, and answers it with this path.
    #[track_caller]
    pub fn choose_file(&self, path: &Path) {
        self.type_path(path);
        self.close_dialog(OPEN);
    }

    /// The same for a dialog that saves one.
    #[track_caller]
    pub fn save_file(&self, path: &Path) {
        self.type_path(path);
        self.close_dialog(SAVE);
    }

    /// Presses a control that opens a file input of the page, and chooses this path in it.
    #[track_caller]
    pub fn give_file(&self, control: &str, path: &Path) {
        if self.host.opens_file_inputs() {
            self.click(control);
            return self.choose_file(path);
        }
        // WebKit's driver would cancel the dialog at once, so the input is given the path instead.
        self.script::<()>("HTMLInputElement.prototype.showPicker = () => {}", &[]);
        self.click(control);
        let input = wait_for("a file input", || {
            self.try_script::<Option<Value>>("return document.querySelector('[type=file]')", &[])?
                .ok_or("there is none".into())
        });
        self.webdriver(&on(&input, "value"), &json!({ "text": path }));
    }

    /// Waits for a file dialog, and closes it with no choice.
    #[track_caller]
    pub fn cancel_dialog(&self) {
        self.wait_for_dialog();
        self.close_dialog(CANCEL);
    }

    /// GTK drops the keys that come before it has drawn the field, so this types until the field holds
    /// the path. The field is read through X's primary selection, which is whatever is selected.
    #[track_caller]
    fn type_path(&self, path: &Path) {
        let path = path.to_str().expect("a path that can be typed");
        let xdotool = |arguments: &[&str]| self.desktop.run("xdotool", arguments);
        self.wait_for_dialog();
        xdotool(&["key", "ctrl+l"]);
        wait_for("the path in the dialog's field", || {
            let selected = self.desktop.selection("primary");
            if selected == path {
                return Ok(());
            }
            xdotool(&["key", "ctrl+a", "type", "--delay", "0", path]);
            xdotool(&["key", "ctrl+a"]);
            Err(format!("it holds {selected:?}"))
        });
    }

    #[track_caller]
    fn wait_for_dialog(&self) {
        wait_until("a file dialog", || self.dialog_has_focus());
    }

    /// GTK enables the button only once it has looked at the path, so this presses until it has.
    #[track_caller]
    fn close_dialog(&self, key: &str) {
        wait_until("the dialog to close", || {
            let is_open = self.dialog_has_focus();
            if is_open {
                self.desktop
                    .run("xdotool", &["key", CLOSE_SUGGESTIONS, key]);
            }
            !is_open
        });
    }

    fn dialog_has_focus(&self) -> bool {
        let title = ["getactivewindow", "getwindowname"];
        (self.desktop.try_run("xdotool", &title))
            .is_ok_and(|title| !title.trim().is_empty() && !title.contains("Daily Fifteen"))
    }
}
