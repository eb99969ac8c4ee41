//! All that depends on what shows the page. The rest of the harness speaks plain WebDriver.

use std::env;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};

use crate::desktop::{Desktop, build_folder};
use crate::processes::Group;
use crate::site::Site;
use crate::webdriver::{WebDriver, free_port};

/// The library that shows the desktop app's page.
pub(crate) const WEBKIT: &str = "libwebkit2gtk-4.1.so.0";

pub(crate) trait Host {
    /// Opens the app on the desktop, with every process that this takes in `processes`.
    fn open(
        &self,
        desktop: &Desktop,
        processes: &mut Group,
        arguments: &[String],
    ) -> Result<WebDriver, String>;

    /// The name of the process that shows the page.
    fn program(&self) -> &'static str;

    /// WebDriver's name for what presses and swipes: `mouse` or `touch`.
    fn pointer(&self) -> &'static str;

    /// Asks for a page of this size, in CSS pixels.
    fn resize(&self, driver: &WebDriver, width: u32, height: u32) -> Result<(), String>;

    /// Whether a page's file input opens its dialog under WebDriver.
    fn opens_file_inputs(&self) -> bool {
        true
    }

    /// The server, if the page comes from one.
    fn site(&self) -> Option<&Site> {
        None
    }
}

/// The desktop app's binary.
pub(crate) fn binary() -> PathBuf {
    let path = env::var_os("FIFTEEN_APP")
        .map_or_else(|| build_folder().join("daily-fifteen"), PathBuf::from);
    path.canonicalize()
        .unwrap_or_else(|error| panic!("{}: {error}. Run scripts/build", path.display()))
}

pub(crate) struct Tauri;

impl Host for Tauri {
    fn open(
        &self,
        desktop: &Desktop,
        processes: &mut Group,
        arguments: &[String],
    ) -> Result<WebDriver, String> {
        let mut app = desktop.command("setpriv");
        // Root may write to anything. A player may not, and some tests depend on it.
        if fs::metadata(desktop.path("home")).is_ok_and(|home| home.uid() == 0) {
            app.args(["--bounding-set=-dac_override", "--inh-caps=-dac_override"]);
        }
        app.arg(binary()).args(arguments);
        app.env("TAURI_WEBVIEW_AUTOMATION", "true");
        desktop.follow_clock(&mut app, &[WEBKIT]);
        drive_webkit(desktop, processes, &mut app)
    }

    fn program(&self) -> &'static str {
        "daily-fifteen"
    }

    fn opens_file_inputs(&self) -> bool {
        false
    }

    fn pointer(&self) -> &'static str {
        "mouse"
    }

    fn resize(&self, driver: &WebDriver, width: u32, height: u32) -> Result<(), String> {
        resize_window(driver, width, height)
    }
}

/// Starts a WebKit program and a driver for it. A driver that starts the program itself picks a port
/// for it that another test's may pick too, and then drives the wrong one.
pub(crate) fn drive_webkit(
    desktop: &Desktop,
    processes: &mut Group,
    program: &mut Command,
) -> Result<WebDriver, String> {
    let (port, inspector) = (free_port(), format!("127.0.0.1:{}", free_port()));
    let options = [format!("--port={port}"), format!("--target={inspector}")];
    processes.spawn(desktop.command("WebKitWebDriver").args(options));
    processes.spawn(program.env("WEBKIT_INSPECTOR_SERVER", inspector));
    WebDriver::connect(port, &json!({}))
}

pub(crate) fn resize_window(driver: &WebDriver, width: u32, height: u32) -> Result<(), String> {
    let frame: Value = driver.get("window/rect")?;
    let [inner_width, inner_height]: [i64; 2] =
        driver.run("return [innerWidth, innerHeight]", &[])?;
    let border = |side: &str, inner| frame[side].as_i64().map_or(0, |outer| outer - inner);
    let rect = json!({
        "x": 0,
        "y": 0,
        "width": i64::from(width) + border("width", inner_width),
        "height": i64::from(height) + border("height", inner_height),
    });
    driver.post::<Value>("window/rect", &rect).map(drop)
}
