//! A real speech-dispatcher that writes down what it is asked to say, and a real Orca.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::os::unix::net::UnixStream;

use crate::app::App;
use crate::desktop::Desktop;
use crate::wait::{wait_for, wait_until};

const SERVER: &str = r#"AudioOutputMethod "alsa"
AudioALSADevice "null"
AddModule "transcript" "sd_generic" "transcript.conf"
DefaultModule transcript
"#;

const VOICE: &str = r#"GenericExecuteSynth "echo \'$RATE|$LANGUAGE|$DATA\' >> TRANSCRIPT"
GenericRateMultiply 100
GenericRateForceInteger 1
GenericDelimiters "~"
GenericMaxChunkLength 4000
GenericLanguage "en" "en" "utf-8"
GenericLanguage "en-us" "en" "utf-8"
GenericLanguage "c" "en" "utf-8"
GenericLanguage "es" "es" "utf-8"
AddVoice "en" "MALE1" "transcript"
AddVoice "es" "MALE1" "transcript-es"
DefaultVoice "transcript"
"#;

/// One thing that was said, by the app or by Orca.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Utterance {
    /// From -100 to 100, with 0 for the usual speed.
    pub rate: i32,
    /// The language that the server was asked for.
    pub language: String,
    pub text: String,
}

impl Desktop {
    /// Starts the speech server. Until then the desktop has none.
    pub fn start_speech(&mut self) {
        let transcript = self.write("transcript", "").display().to_string();
        let home = self.path("run/speech-dispatcher");
        self.write("run/speech-dispatcher/speechd.conf", SERVER);
        let voice = VOICE.replace("TRANSCRIPT", &transcript);
        self.write("run/speech-dispatcher/modules/transcript.conf", voice);

        let socket = home.join("speechd.sock");
        let mut server = self.command("speech-dispatcher");
        server.args(["--run-single", "--timeout", "0"]);
        server.arg("--config-dir").arg(&home);
        server.arg("--log-dir").arg(&home);
        server.arg("--socket-path").arg(&socket);
        server.arg("--pid-file").arg(home.join("server.pid"));
        self.serve(&mut server);
        wait_until("the speech server", || UnixStream::connect(&socket).is_ok());
    }

    /// Starts Orca, which refuses to run beside another of the same user's. So tests take turns:
    /// keep the lock that this returns until the desktop has ended.
    pub(crate) fn start_orca(&mut self) -> File {
        let turn = File::open(which_orca(self)).expect("orca is readable");
        turn.lock().expect("a turn with Orca");
        self.serve(&mut self.command("orca"));
        wait_for("Orca's greeting", || match self.heard().is_empty() {
            true => Err(self.log()),
            false => Ok(()),
        });
        turn
    }

    fn heard(&self) -> Vec<Utterance> {
        let transcript = fs::read_to_string(self.path("transcript"));
        let transcript = transcript.expect("the test was set up with speech");
        let utterance = |line: &str| {
            let (rate, rest) = line.strip_suffix('\n')?.split_once('|')?;
            let (language, text) = rest.split_once('|')?;
            Some(Utterance {
                rate: rate.parse().ok()?,
                language: language.into(),
                text: text.trim().into(),
            })
        };
        let lines = transcript.split_inclusive('\n');
        lines.filter_map(utterance).collect()
    }
}

/// The program itself serves as the lock, since every test run on the machine can find it.
fn which_orca(desktop: &Desktop) -> String {
    desktop.run("sh", &["-c", "command -v orca"]).trim().into()
}

impl App {
    /// Everything said aloud so far, across relaunches.
    pub fn heard(&self) -> Vec<Utterance> {
        self.desktop.heard()
    }

    /// Waits for an utterance that contains `words`, later than the last one that was heard, and
    /// for the page to show what it tells of. With `""` that is simply the next.
    ///
    /// A host speaks before its page draws, and a program is quick enough to press in between. The
    /// view that brings a change also puts its words in the status, until later ones replace them.
    #[track_caller]
    pub fn hear(&self, words: &str) -> Utterance {
        let said = self.hear_unseen(words);
        let mut shown = BTreeSet::new();
        wait_for("the page to show what was said", || {
            shown.insert(self.status());
            let since = self.heard().split_off(self.listened.get() - 1);
            let is_shown = |said: &Utterance| shown.iter().any(|it| it.contains(&said.text));
            (since.iter().any(is_shown).then_some(()))
                .ok_or_else(|| format!("it showed {shown:#?} after {since:#?}"))
        });
        said
    }

    /// As [`hear`](Self::hear), for words that are not the game's own or whose page is out of reach.
    #[track_caller]
    pub fn hear_unseen(&self, words: &str) -> Utterance {
        wait_for(&format!("{words:?} to be said"), || {
            let mut new = self.heard().split_off(self.listened.get());
            let found = new.iter().position(|said| said.text.contains(words));
            let index = found.ok_or_else(|| format!("heard {new:#?}"))?;
            self.listened.set(self.listened.get() + index + 1);
            Ok(new.swap_remove(index))
        })
    }

    /// Presses V. From then on the status goes on with words that are not spoken.
    #[track_caller]
    pub fn turn_voice_off(&self) {
        self.keys("v");
        self.hear_unseen("Voice off");
        wait_until("the voice to be off", || self.shows("[data-voice=off]"));
    }

    /// Makes [`hear`](Self::hear) pass over all that has been said so far.
    pub fn skip_heard(&self) {
        self.listened.set(self.heard().len());
    }
}
