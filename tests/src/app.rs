//! Setting the scene, and starting and stopping the app.

use std::cell::{Cell, RefCell};
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Instant;
use std::{env, thread};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use fifteen_engine::pages::Source;
use serde_json::Value;

use crate::browser::Chromium;
use crate::desktop::Desktop;
use crate::host::{self, Host, Tauri};
use crate::other_browsers::{Engine, OtherBrowser};
use crate::processes::Group;
use crate::site::Site;
use crate::wait::{wait_for, wait_until};
use crate::webdriver::WebDriver;

/// WebKit's compiler threads interrupt the page's with a signal, which now and then makes GLib abort
/// the page ("getauxval () failed"). The app recovers from that, but WebDriver does not.
const BACKGROUND_COMPILER: &str = "JSC_useConcurrentJIT";

/// It takes longer to compile the page's module again than a test lasts.
const OPTIMISING_COMPILER: &str = "JSC_useOMGJIT";

/// The world that the app starts in. By default: noon UTC on 2026-12-25, with no speech server.
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    time: Option<String>,
    zone: String,
    variables: Vec<(String, String)>,
    arguments: Vec<String>,
    speech: bool,
    orca: bool,
    browser: bool,
    engine: Option<Engine>,
}

impl Default for Setup {
    fn default() -> Self {
        // The display has no GPU. WebKit is slow to emulate one and can crash in its shaders, but
        // takes screenshots only while it composites.
        let without_gpu = match screenshot_folder() {
            Some(_) => "WEBKIT_SKIA_ENABLE_CPU_RENDERING",
            None => "WEBKIT_DISABLE_COMPOSITING_MODE",
        };
        Self {
            time: Some("2026-12-25 12:00:00".into()),
            zone: "UTC".into(),
            variables: vec![
                (without_gpu.into(), "1".into()),
                (BACKGROUND_COMPILER.into(), "false".into()),
                (OPTIMISING_COMPILER.into(), "false".into()),
            ],
            arguments: Vec::new(),
            speech: false,
            orca: false,
            browser: false,
            engine: None,
        }
    }
}

impl Setup {
    /// The local time at which the clock starts, such as `2026-12-25 23:59:00`.
    pub fn at(mut self, time: &str) -> Self {
        self.time = Some(time.into());
        self
    }

    /// Leaves the clock alone.
    pub fn real_clock(mut self) -> Self {
        self.time = None;
        self
    }

    /// For a benchmark: the real clock, since faking it costs time, and WebKit as players have it.
    pub fn timed(self) -> Self {
        self.real_clock()
            .env(BACKGROUND_COMPILER, "true")
            .env(OPTIMISING_COMPILER, "true")
    }

    /// The time zone, such as `Asia/Tokyo`.
    pub fn zone(mut self, zone: &str) -> Self {
        self.zone = zone.into();
        self
    }

    /// An environment variable for the app.
    pub fn env(mut self, variable: &str, value: &str) -> Self {
        self.variables.push((variable.into(), value.into()));
        self
    }

    /// A system that prefers the dark theme.
    pub fn dark(self) -> Self {
        self.env("GTK_THEME", "Adwaita:dark")
    }

    /// A command-line argument for the app, such as `--speak`.
    pub fn arg(mut self, argument: &str) -> Self {
        self.arguments.push(argument.into());
        self
    }

    /// A speech server, to be listened to with [`App::hear`].
    pub fn speech(mut self) -> Self {
        self.speech = true;
        self
    }

    /// Orca, speaking through that server. Type with [`App::real_keys`], so that it sees the keys.
    pub fn orca(mut self) -> Self {
        self.orca = true;
        self.speech()
    }

    /// The browser build in Chromium, as a phone, in place of the desktop app.
    pub fn browser(mut self) -> Self {
        self.browser = true;
        self
    }

    /// The browser build in another browser, on the real clock.
    pub fn engine(mut self, engine: Engine) -> Self {
        self.engine = Some(engine);
        self.real_clock()
    }

    /// Starts the desktop alone, so that a test can lay out files before [`App::open`].
    pub fn prepare(self) -> App {
        let mut desktop = Desktop::start(&self.zone);
        for (variable, value) in &self.variables {
            desktop.set_env(variable, value);
        }
        if self.speech {
            desktop.start_speech();
        }
        let orca_turn = self.orca.then(|| desktop.start_orca());
        if let Some(time) = &self.time {
            desktop.set_clock(time);
        }
        App {
            window: None,
            desktop,
            arguments: self.arguments,
            host: match self.engine {
                Some(engine) => Box::new(OtherBrowser(engine, Site::start())),
                None => chosen(self.browser),
            },
            listened: Cell::new(0),
            last_press: RefCell::default(),
            _orca_turn: orca_turn,
        }
    }

    /// Starts the desktop and the app, and waits for a board.
    pub fn launch(self) -> App {
        let mut app = self.prepare();
        app.open();
        app
    }
}

/// The app on a desktop of its own.
pub struct App {
    // Dropped in this order.
    window: Option<Window>,
    pub desktop: Desktop,
    /// What the next launch is given on its command line.
    pub arguments: Vec<String>,
    pub(crate) host: Box<dyn Host>,
    /// How many utterances `hear` has passed.
    pub(crate) listened: Cell<usize>,
    /// The latest press, when it ended, and whether it was on a control.
    pub(crate) last_press: RefCell<Option<(Source, Instant, bool)>>,
    _orca_turn: Option<File>,
}

struct Window {
    driver: WebDriver,
    processes: Group,
}

impl App {
    /// Launches with the default [`Setup`].
    pub fn launch() -> Self {
        Setup::default().launch()
    }

    /// Starts the app, and waits for a board.
    #[track_caller]
    pub fn open(&mut self) {
        assert!(self.window.is_none(), "the app is already open");
        let mut processes = Group::new();
        match (self.host).open(&self.desktop, &mut processes, &self.arguments) {
            Ok(driver) => self.window = Some(Window { driver, processes }),
            Err(error) => panic!(
                "the app did not open: {error}. Running: {:?}",
                processes.members()
            ),
        }
        wait_until("the first screen", || self.shows("main"));
        // The window is shown only once the page is drawn, and until then takes no input.
        let seen = "return document.fonts.ready.then(() => !document.hidden)";
        wait_until("the window", || self.script(seen, &[]));
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        self.window.take().expect("the app is open");
    }

    /// `kill -9`, then a new start on the same store.
    #[track_caller]
    pub fn relaunch(&mut self) {
        self.kill();
        self.open();
    }

    /// Closes the window through the window manager, and waits for the app to exit.
    pub fn quit(&mut self) {
        self.real_keys("alt+F4");
        wait_until("the app to exit", || self.process_id().is_none());
        self.kill();
    }

    /// The id of the app's process, or the browser's, while it runs.
    pub fn process_id(&self) -> Option<u32> {
        self.process_named(self.host.program())
    }

    /// The id of a process that the app started, by the first 15 bytes of its name.
    pub fn process_named(&self, program: &str) -> Option<u32> {
        let members = self.window.as_ref()?.processes.members();
        let found = members.iter().find(|(_, name)| name == program);
        found.map(|&(id, _)| id)
    }

    /// Starts the desktop app a second time, undriven, and waits for that process to exit.
    pub fn launch_again(&self, arguments: &[&str]) -> ExitStatus {
        let mut command = self.desktop.command(host::binary());
        command.args(arguments);
        self.desktop.follow_clock(&mut command, &[host::WEBKIT]);
        let mut processes = Group::new();
        let second = processes.spawn(&mut command);
        wait_for("the second launch to exit", || {
            let status = second.try_wait().map_err(|error| error.to_string())?;
            status.ok_or("it is still running".into())
        })
    }

    /// Sizes the window so that the page is `width` by `height`.
    #[track_caller]
    pub fn resize(&self, width: u32, height: u32) {
        wait_for(&format!("a page of {width}×{height}"), || {
            if self.viewport() == (width, height) {
                return Ok(());
            }
            self.host.resize(self.driver(), width, height)?;
            Err(format!("it is {:?}", self.viewport()))
        });
    }

    /// Once animations have ended, saves `NAME.png` in the folder that `FIFTEEN_SCREENSHOTS`
    /// names. Does nothing when that is unset.
    pub fn screenshot(&self, name: &str) {
        if let Some(folder) = screenshot_folder() {
            self.wait_for_stillness();
            let saved = self.save_screenshot(folder, name);
            saved.unwrap_or_else(|error| panic!("no screenshot {name}: {error}"));
        }
    }

    /// Saves the page as it is painted, and gives the file.
    pub fn picture(&self, name: &str) -> PathBuf {
        self.wait_for_stillness();
        let folder = self.desktop.path("pictures");
        let saved = self.save_screenshot(folder.clone(), name);
        saved.unwrap_or_else(|error| panic!("no picture {name}: {error}"));
        folder.join(format!("{name}.png"))
    }

    fn save_screenshot(
        &self,
        folder: PathBuf,
        name: &str,
    ) -> Result<(), Box<dyn std::error::Error>> {
        let png = BASE64_STANDARD.decode(self.driver().get::<String>("screenshot")?)?;
        fs::create_dir_all(&folder)?;
        Ok(fs::write(folder.join(format!("{name}.png")), png)?)
    }

    #[track_caller]
    pub(crate) fn driver(&self) -> &WebDriver {
        &self.window.as_ref().expect("the app is open").driver
    }

    /// Posts any WebDriver command, named by its path within the session.
    #[track_caller]
    pub fn webdriver(&self, path: &str, body: &Value) -> Value {
        match self.driver().post(path, body) {
            Ok(answer) => answer,
            Err(error) => panic!("{path} failed: {error}"),
        }
    }
}

/// The browser if a test or the whole run asks for it, and otherwise the desktop app.
fn chosen(browser: bool) -> Box<dyn Host> {
    if browser || env::var_os("FIFTEEN_BROWSER").is_some() {
        Box::new(Chromium::new())
    } else {
        Box::new(Tauri)
    }
}

fn screenshot_folder() -> Option<PathBuf> {
    env::var_os("FIFTEEN_SCREENSHOTS").map(PathBuf::from)
}

impl Drop for App {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("--- the log\n{}", self.desktop.log());
            if let Some(window) = &self.window {
                let text = window.driver.run("return document.body.innerText", &[]);
                eprintln!("--- the page\n{}", text.unwrap_or_else(|error| error));
                let test = thread::current().name().unwrap_or("").replace("::", "-");
                if let Some(folder) = screenshot_folder() {
                    let _ = self.save_screenshot(folder, &format!("failed-{test}"));
                }
            }
        }
    }
}
