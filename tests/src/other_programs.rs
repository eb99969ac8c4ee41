//! Other programs on the app's desktop, from which a picture or a file comes.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::app::App;
use crate::wait::{wait_for, wait_until};

const TIME_TO_SHOW: Duration = Duration::from_secs(10);

/// A window from which one file can be dragged, as from a file manager.
const DRAG_SOURCE: &str = "
import sys, gi
gi.require_versions({'Gdk': '3.0', 'Gtk': '3.0'})
from gi.repository import Gdk, Gtk
window = Gtk.Window(title='Files', default_width=120, default_height=120)
window.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
window.drag_source_add_uri_targets()
window.connect('drag-data-get', lambda _, context, data, *rest: data.set_uris(['file://' + sys.argv[1]]))
window.move(900, 100)
window.show_all()
Gtk.main()";

impl App {
    /// Starts a program, and gives the id of its window with this title.
    #[track_caller]
    pub fn start_beside(&mut self, program: &str, arguments: &[&str], title: &str) -> String {
        let mut command = self.desktop.command(program);
        self.desktop.serve(command.args(arguments));
        let search = ["search", "--onlyvisible", "--name", &format!("^{title}$")];
        wait_for("its window", || {
            let found = self.desktop.try_run("xdotool", &search);
            found
                .map(|id| id.trim().to_owned())
                .map_err(|error| error.to_string())
        })
    }

    /// Runs `xdotool` with these words.
    #[track_caller]
    pub fn xdotool(&self, words: &str) -> String {
        self.desktop
            .run("xdotool", &Vec::from_iter(words.split(' ')))
    }

    /// A PNG of the whole screen.
    pub fn picture_of_the_screen(&self) -> PathBuf {
        let path = self.desktop.path("screen.png");
        self.desktop
            .run("scrot", &["--overwrite", &path.to_string_lossy()]);
        path
    }

    /// Copies a PNG, as a screenshot tool would, and presses Ctrl+V.
    #[track_caller]
    pub fn paste_picture(&mut self, path: &Path) {
        // Any earlier picture gives way first, so that it is not taken for this one.
        self.desktop.set_clipboard("no picture");
        let mut xclip = self.desktop.command("xclip");
        xclip.args(["-quiet", "-selection", "clipboard", "-target", "image/png"]);
        self.desktop.serve(xclip.arg(path));
        wait_until("the copy", || {
            let targets = ["-out", "-selection", "clipboard", "-target", "TARGETS"];
            self.desktop
                .try_run("xclip", &targets)
                .is_ok_and(|all| all.contains("image/png"))
        });
        self.real_keys("ctrl+v");
    }

    /// Drops a file on the window, which must then come to show something.
    #[track_caller]
    pub fn drop_file(&mut self, path: &Path, has_come: impl Fn(&Self) -> bool) {
        if self.is_browser() {
            for step in ["dragEnter", "dragOver", "drop"] {
                let data = json!({ "items": [], "files": [path], "dragOperationsMask": 1 });
                let drag = json!({ "type": step, "x": 200, "y": 400, "data": data });
                self.devtools("Input.dispatchDragEvent", &drag);
            }
            return wait_until("the drop", || has_come(self));
        }
        self.resize(390, 760);
        let arguments = ["-c", DRAG_SOURCE, &path.to_string_lossy()];
        let files = self.start_beside("/usr/bin/python3", &arguments, "Files");
        // Nothing tells when the two programs have agreed on a drag, so it is made until they have.
        // One that has arrived is given time to show, or the file would be dropped twice.
        let mut dragged = None::<Instant>;
        wait_until("the drop", || {
            if dragged.is_none_or(|at| at.elapsed() > TIME_TO_SHOW) && !has_come(self) {
                self.xdotool(&format!("mousemove --window {files} 60 60 mousedown 1"));
                for step in 0..12 {
                    self.xdotool(&format!("mousemove {} 300", 800 - 50 * step));
                }
                self.xdotool("mouseup 1");
                dragged = Some(Instant::now());
            }
            has_come(self)
        });
    }
}
