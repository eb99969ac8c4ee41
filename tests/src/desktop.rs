//! A private desktop: a display, a session bus, a window manager, a home folder and a clock.

use std::ffi::{OsStr, OsString};
use std::fs::{self, DirBuilder, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use chrono::Utc;
use tempfile::TempDir;

use crate::processes::Group;
use crate::wait::wait_until;

const ACCESSIBILITY_BUS: &str = "/usr/share/dbus-1/services/org.a11y.Bus.service";

/// The loader expands `$LIB`. The `faketime` command is not asked for this path, since it fails
/// when a killed process of the same id has left its files in `/dev/shm`.
const FAKETIME: &str = "/usr/$LIB/faketime/libfaketimeMT.so.1";

/// A bus that starts none of the system's other services, so that what is installed changes no test.
/// With a desktop portal, for one, Chromium has another program show its file dialogs.
const BUS: &str = r#"<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=/tmp</listen>
  <servicedir>SERVICES</servicedir>
  <policy context="default">
    <allow send_destination="*" eavesdrop="true"/>
    <allow eavesdrop="true"/>
    <allow own="*"/>
  </policy>
</busconfig>"#;

/// Where the app runs. It outlives the app, so a relaunch finds the same files and clipboard.
pub struct Desktop {
    // Declared before the folder, so that they end before it is removed.
    services: Group,
    variables: Vec<(String, OsString)>,
    folder: TempDir,
}

impl Desktop {
    pub(crate) fn start(zone: &str) -> Self {
        let mut desktop = Self {
            services: Group::new(),
            variables: Vec::new(),
            folder: TempDir::with_prefix("fifteen-").expect("a temporary folder"),
        };
        for (variable, name) in [
            ("HOME", "home"),
            ("TMPDIR", "tmp"),
            ("XDG_CONFIG_HOME", "config"),
            ("XDG_DATA_HOME", "data"),
            ("XDG_RUNTIME_DIR", "run"),
        ] {
            let path = desktop.path(name);
            let made = DirBuilder::new().mode(0o700).create(&path);
            made.expect("a folder for the desktop");
            desktop.set_env(variable, path);
        }
        desktop.set_env("PATH", env::var_os("PATH").unwrap_or_default());
        desktop.set_env("LANG", "C.UTF-8");
        desktop.set_zone(zone);
        // These take seconds to fill and hold nothing of the app's, so all tests share them.
        let caches = build_folder().join("e2e-caches");
        desktop.set_env("GST_REGISTRY", caches.join("gstreamer.bin"));
        desktop.set_env("MESA_SHADER_CACHE_DIR", caches);
        // Otherwise the app could start a speech server that outlives the test, and talks aloud.
        desktop.write(
            "config/speech-dispatcher/speechd.conf",
            "DisableAutoSpawn\n",
        );

        let screen = "-displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset";
        let display = desktop.serve_and_read("Xvfb", screen);
        desktop.set_env("DISPLAY", format!(":{display}"));
        let socket = desktop.path("run/bus").display().to_string();
        let services = desktop.write(
            "bus/services/org.a11y.Bus.service",
            fs::read(ACCESSIBILITY_BUS).expect("at-spi2-core is installed"),
        );
        let config = BUS.replace(
            "SERVICES",
            &services.with_file_name("").display().to_string(),
        );
        let config = desktop
            .write("bus/session.conf", config)
            .display()
            .to_string();
        let bus =
            format!("--config-file={config} --nofork --print-address --address=unix:path={socket}");
        let address = desktop.serve_and_read("dbus-daemon", &bus);
        desktop.set_env("DBUS_SESSION_BUS_ADDRESS", address);

        let ready = desktop.path("run/openbox-ready");
        let mut openbox = desktop.command("openbox");
        desktop.serve(openbox.args(["--startup", &format!("touch {}", ready.display())]));
        wait_until("the window manager", || ready.exists());
        desktop
    }

    /// A path in the desktop's own folder, which holds `home`, `config` and `data`.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join(relative)
    }

    /// Writes a file in the desktop's own folder, making the folders on the way.
    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().expect("a parent folder"))
            .and_then(|()| fs::write(&path, contents))
            .unwrap_or_else(|error| panic!("cannot write {}: {error}", path.display()));
        path
    }

    /// Sets a variable for whatever starts from now on.
    pub fn set_env(&mut self, variable: &str, value: impl AsRef<OsStr>) {
        self.variables
            .push((variable.into(), value.as_ref().into()));
    }

    /// Moves to a zone such as `Asia/Tokyo`, from the next launch on. The instant stays the same.
    pub fn set_zone(&mut self, zone: &str) {
        // An unknown zone would silently be UTC.
        let known = Path::new("/usr/share/zoneinfo").join(zone).is_file();
        assert!(known, "the system's tzdata has no zone {zone}");
        self.set_env("TZ", zone);
    }

    /// Sets the clock to a local time such as `2026-12-25 23:59:50`, from which it runs on.
    /// A running app sees the change within two seconds, as it would after sleep.
    pub fn set_clock(&self, time: &str) {
        let then: i64 = (self.run("date", &["--date", time, "+%s"]).trim().parse())
            .expect("date prints seconds");
        let offset = format!("{:+}\n", then - Utc::now().timestamp());
        // Renamed into place, so that it is never read half written.
        fs::rename(self.write("clock.new", offset), self.path("clock")).expect("a new clock");
    }

    /// A program that will run on this desktop and see nothing of the user's own.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let log = || {
            let mut options = File::options();
            (options.create(true).append(true).open(self.path("log"))).expect("the log opens")
        };
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(self.variables.iter().map(|(name, value)| (name, value)))
            .current_dir(self.path("home"))
            .stdin(Stdio::null())
            .stdout(log())
            .stderr(log());
        command
    }

    /// Makes a command, and what it starts, follow the clock if one was set.
    ///
    /// libfaketime 0.9.10 makes its lock anew in its constructor. If a thread holds the lock just
    /// then, the process later hangs without a word. So `threaded` names each library that starts a
    /// thread as it loads: one preloaded before libfaketime is constructed after it.
    pub(crate) fn follow_clock(&self, command: &mut Command, threaded: &[&str]) {
        if self.path("clock").exists() {
            command
                .env("LD_PRELOAD", [threaded, &[FAKETIME]].concat().join(":"))
                .env("FAKETIME_TIMESTAMP_FILE", self.path("clock"))
                .env("FAKETIME_CACHE_DURATION", "1")
                .env("FAKETIME_DONT_FAKE_MONOTONIC", "1")
                .env("FAKETIME_FORCE_MONOTONIC_FIX", "0")
                .env("NO_FAKE_STAT", "1");
        }
    }

    /// Runs a program, such as `xdotool`, to its end and gives what it printed.
    #[track_caller]
    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        match self.try_run(program, arguments) {
            Ok(printed) => printed,
            Err(error) => panic!("{program} {arguments:?} failed: {error}"),
        }
    }

    /// As [`run`](Self::run), for a program that may fail.
    pub fn try_run(&self, program: &str, arguments: &[&str]) -> io::Result<String> {
        let mut command = self.command(program);
        let piped = command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let output = piped.args(arguments).output()?;
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        if output.status.success() {
            Ok(text(&output.stdout))
        } else {
            let complaint = text(&output.stderr);
            Err(io::Error::other(format!("{}. {complaint}", output.status)))
        }
    }

    /// Starts a program that runs until the desktop ends.
    pub fn serve(&mut self, command: &mut Command) {
        self.services.spawn(command);
    }

    /// Starts a server that prints its address once it is ready.
    fn serve_and_read(&mut self, program: &str, arguments: &str) -> String {
        let mut command = self.command(program);
        command.args(arguments.split(' ')).stdout(Stdio::piped());
        let output = self.services.spawn(&mut command).stdout.as_mut();
        match BufReader::new(output.expect("it is piped")).lines().next() {
            Some(Ok(address)) => address,
            _ => panic!("{program} did not start:\n{}", self.log()),
        }
    }

    /// The text on the system clipboard, or nothing.
    pub fn clipboard(&self) -> String {
        self.selection("clipboard")
    }

    /// The text of one of X's selections, or nothing.
    pub(crate) fn selection(&self, name: &str) -> String {
        let pasted = self.try_run("xclip", &["-out", "-selection", name]);
        pasted.unwrap_or_default()
    }

    /// Copies text, as another program would.
    pub fn set_clipboard(&mut self, text: &str) {
        let mut xclip = self.command("xclip");
        xclip.args(["-quiet", "-selection", "clipboard"]);
        xclip.arg(self.write("copied", text));
        self.serve(&mut xclip);
        wait_until("the copy", || self.clipboard() == text);
    }

    /// All that the app and the desktop's programs have printed.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.path("log")).unwrap_or_default()).into_owned()
    }
}

/// `target/debug` or `target/release`: cargo runs tests and benchmarks from a folder inside it.
pub(crate) fn build_folder() -> PathBuf {
    let this = env::current_exe().expect("the test knows its path");
    this.ancestors().nth(2).expect("a build folder").into()
}
