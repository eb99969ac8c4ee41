//! These talk to a real speech-dispatcher, whose one voice writes to a file.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::thread;
use std::time::Instant;

use fifteen_messages::Language;
use tempfile::TempDir;

use super::*;

/// The server spawns only for a client that asks for the socket of its own settings.
const SOCKET: &str = "speech-dispatcher/speechd.sock";

/// A speech-dispatcher that is installed, with its own settings, and not running.
struct Service(TempDir);

impl Service {
    /// The voice runs `after` once it has written each sentence down.
    fn new(after: &str) -> Self {
        let service = Self(TempDir::new().unwrap());
        let home = service.0.path().display();
        fs::create_dir(service.path("modules")).unwrap();
        service.write(
            "speechd.conf",
            "AudioOutputMethod \"alsa\"\nAudioALSADevice \"null\"\n\
             AddModule \"scribe\" \"sd_generic\" \"scribe.conf\"\nDefaultModule scribe\n",
        );
        service.write(
            "modules/scribe.conf",
            &format!(
                "GenericExecuteSynth \"echo \\'$RATE|$DATA\\' >> {home}/heard; {after}\"\n\
                 GenericRateMultiply 100\nGenericRateForceInteger 1\nGenericDelimiters \"~\"\n\
                 GenericLanguage \"en\" \"en\" \"utf-8\"\nAddVoice \"en\" \"MALE1\" \"scribe\"\n"
            ),
        );
        service.install();
        service
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn install(&self) {
        // Another process writes the script: were it open here, a test that forks meanwhile
        // would keep it busy, and it could not be run.
        let home = self.0.path().display();
        let script = format!(
            "#!/bin/sh\nXDG_RUNTIME_DIR={home} exec speech-dispatcher -C {home} -P {home}/pid -L {home} \"$@\"\n"
        );
        self.write("script", &script);
        assert!(
            Command::new("cp")
                .args([self.path("script"), self.path("program")])
                .status()
                .unwrap()
                .success()
        );
        fs::set_permissions(self.path("program"), fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn uninstall(&self) {
        fs::remove_file(self.path("program")).unwrap();
    }

    fn kill(&self) {
        if UnixStream::connect(self.path(SOCKET)).is_ok() {
            let pid = fs::read_to_string(self.path("pid")).unwrap();
            Command::new("sh")
                .args(["-c", &format!("kill -9 {pid}")])
                .status()
                .unwrap();
            until(|| UnixStream::connect(self.path(SOCKET)).is_err());
        }
    }

    fn voice(&self) -> Dispatcher {
        Dispatcher {
            socket: Ok(self.path(SOCKET)),
            program: self.path("program"),
            client: None,
            voices: Vec::new(),
        }
    }

    /// Waits for this many sentences.
    fn heard(&self, count: usize) -> Vec<String> {
        let lines = || fs::read_to_string(self.path("heard")).unwrap_or_default();
        until(|| lines().lines().count() >= count);
        lines().lines().map(str::to_owned).collect()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.kill();
    }
}

fn until(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !condition() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(10));
    }
}

fn english(text: &str) -> Utterance {
    Utterance {
        text: text.to_owned(),
        language: Language::ENGLISH,
        rate: 5.into(),
        may_go_online: false,
    }
}

#[test]
fn the_first_sentence_starts_the_server_and_each_waits_its_turn_at_its_own_rate() {
    let service = Service::new("true");
    let mut voice = service.voice();
    voice.hush();
    assert!(!service.path(SOCKET).exists());
    for (text, level) in [("One", 5), ("Two", 15), ("4×4", 1)] {
        voice
            .say(&Utterance {
                rate: level.into(),
                ..english(text)
            })
            .unwrap();
    }
    assert_eq!(service.heard(3), ["0|One", "100|Two", "-40|4×4"]);
}

#[test]
fn dots_and_line_ends_are_spoken_and_never_taken_as_commands() {
    let service = Service::new("true");
    let mut voice = service.voice();
    for text in [".", ".hidden", "one\r\n.\r\nQUIT", "End"] {
        voice.say(&english(text)).unwrap();
    }
    assert_eq!(
        service.heard(4),
        ["0|.", "0|.hidden", "0|one  .  QUIT", "0|End"]
    );
}

#[test]
fn a_server_that_dies_is_started_again_and_no_sentence_is_lost() {
    let service = Service::new("true");
    let mut voice = service.voice();
    voice.say(&english("Before")).unwrap();
    service.heard(1);
    service.kill();
    voice.say(&english("After")).unwrap();
    assert_eq!(service.heard(2), ["0|Before", "0|After"]);
}

#[test]
fn with_no_server_the_player_is_told_what_to_install_until_there_is_one() {
    let service = Service::new("true");
    let mut voice = service.voice();
    service.uninstall();
    assert_eq!(
        voice.say(&english("Unheard")).unwrap_err(),
        m::SPEECHD_NOT_INSTALLED.into()
    );
    service.install();
    voice.say(&english("Heard")).unwrap();
    assert_eq!(service.heard(1), ["0|Heard"]);
}

#[test]
fn a_language_with_no_voice_is_reported() {
    let service = Service::new("true");
    let mut voice = service.voice();
    let spanish = Utterance {
        language: "es".parse().unwrap(),
        ..english("Hola")
    };
    assert_eq!(voice.say(&spanish), Err(m::SPEECHD_NO_VOICE.into()));
    assert_eq!(voice.say(&english("Hello")), Ok(()));
}

#[test]
fn a_server_that_may_not_be_started_is_reported() {
    let service = Service::new("true");
    service.write("speechd.conf", "DisableAutoSpawn\n");
    assert_eq!(
        service.voice().say(&english("Unheard")).unwrap_err(),
        m::SPEECHD_NO_ANSWER.into()
    );
}

#[test]
fn a_hush_silences_this_app_and_not_a_screen_reader() {
    let service = Service::new("sleep 60");
    let (mut app, mut reader) = (service.voice(), service.voice());
    app.say(&english("Cut off")).unwrap();
    service.heard(1);
    app.say(&english("Dropped")).unwrap();
    reader.say(&english("The reader")).unwrap();
    app.hush();
    assert_eq!(service.heard(2), ["0|Cut off", "0|The reader"]);
    reader.hush();
}

#[test]
fn the_address_in_the_environment_is_honoured() {
    let runtime = Path::new("/run/user/7");
    let usual = Ok(runtime.join("speech-dispatcher/speechd.sock"));
    assert_eq!(socket("", runtime), usual);
    assert_eq!(socket("unix_socket", runtime), usual);
    assert_eq!(
        socket("unix_socket:/a:b/speech", runtime),
        Ok("/a:b/speech".into())
    );
    assert_eq!(socket("inet_socket", runtime), Err(m::SPEECHD_NOT_LOCAL));
}
