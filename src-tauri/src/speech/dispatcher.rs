//! Speech on Linux, over speech-dispatcher's socket. No library is linked, so the app starts
//! without it.

use std::env;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use fifteen_engine::effects::Utterance;
use fifteen_messages::{Message, Phrase, m};
use ssip_client_async::fifo::synchronous::Builder;
use ssip_client_async::{
    Client, ClientName, ClientResult, ClientScope, MessageScope, OK_CANCELED, OK_LANGUAGE_SET,
    OK_OUTPUT_MODULES_LIST_SENT, OK_PRIORITY_SET, OK_RATE_SET, Priority,
};

use super::Voice;

/// A server that is still loading its voices answers late.
const TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct Dispatcher {
    socket: Result<PathBuf, Phrase>,
    /// The server's program, to start it on demand.
    program: PathBuf,
    client: Option<Client<UnixStream>>,
    /// The languages that the server has voices for, as of the last connection.
    voices: Vec<String>,
}

impl Dispatcher {
    pub(super) fn new(runtime: &Path) -> Self {
        let socket = socket(&env::var("SPEECHD_ADDRESS").unwrap_or_default(), runtime);
        Self {
            socket,
            program: "speech-dispatcher".into(),
            client: None,
            voices: Vec::new(),
        }
    }

    fn connect(&mut self) -> Result<Client<UnixStream>, Phrase> {
        let socket = self.socket.as_ref().map_err(|cause| *cause)?;
        let dial = || Builder::new().path(socket).timeout(TIMEOUT).build();
        let mut client = dial().or_else(|_| {
            // This returns once the server listens, or at once if its settings forbid spawning.
            Command::new(&self.program)
                .args([
                    "--spawn",
                    "--communication-method",
                    "unix_socket",
                    "--socket-path",
                ])
                .arg(socket)
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status()
                .map_err(|_| m::SPEECHD_NOT_INSTALLED)?;
            dial().map_err(|_| m::SPEECHD_NO_ANSWER)
        })?;
        let modules = introduce(&mut client).map_err(|_| m::SPEECHD_NO_ANSWER)?;
        self.voices = voices(&mut client).unwrap_or_default();
        if modules.iter().all(|module| module == "dummy") {
            Err(m::SPEECHD_NO_VOICE)
        } else {
            Ok(client)
        }
    }
}

impl Voice for Dispatcher {
    fn say(&mut self, utterance: &Utterance) -> Result<(), Message> {
        // The server may have gone since the last sentence, and a new connection can start another.
        if self
            .client
            .as_mut()
            .is_none_or(|client| speak(client, utterance).is_err())
        {
            self.client = None;
            let mut client = self.connect()?;
            speak(&mut client, utterance).map_err(|_| m::SPEECHD_NO_ANSWER)?;
            self.client = Some(client);
        }
        // Another language's voice has said it, which is better than silence.
        match super::lacks_voice(&self.voices, utterance.language) {
            true => Err(m::SPEECHD_NO_VOICE.into()),
            false => Ok(()),
        }
    }

    fn hush(&mut self) {
        // `Last` is the protocol's "self": all of this client's messages, and none of a screen reader's.
        self.client.take_if(|client| {
            client
                .cancel(MessageScope::Last)
                .and_then(|client| client.check_status(OK_CANCELED))
                .is_err()
        });
    }
}

/// The socket that a value of `SPEECHD_ADDRESS` names, or else the usual one in the runtime folder.
fn socket(address: &str, runtime: &Path) -> Result<PathBuf, Phrase> {
    match address.split_once(':').unwrap_or((address, "")) {
        ("" | "unix_socket", "") => Ok(runtime.join("speech-dispatcher/speechd.sock")),
        ("unix_socket", path) => Ok(path.into()),
        _ => Err(m::SPEECHD_NOT_LOCAL),
    }
}

/// Sets up a new connection, and lists the server's synthesisers.
fn introduce(client: &mut Client<UnixStream>) -> ClientResult<Vec<String>> {
    client
        .set_client_name(ClientName::new("player", "daily-fifteen"))?
        .check_client_name_set()?;
    // At this priority sentences wait for each other. At the default, each cuts off the last.
    client
        .set_priority(Priority::Message)?
        .check_status(OK_PRIORITY_SET)?;
    client
        .list_output_modules()?
        .receive_lines(OK_OUTPUT_MODULES_LIST_SENT)
}

fn voices(client: &mut Client<UnixStream>) -> ClientResult<Vec<String>> {
    let voices = client.list_synthesis_voices()?.receive_synthesis_voices()?;
    Ok(voices
        .into_iter()
        .filter_map(|voice| voice.language)
        .collect())
}

fn speak(client: &mut Client<UnixStream>, utterance: &Utterance) -> ClientResult<()> {
    let Utterance {
        text,
        language,
        rate,
        ..
    } = utterance;
    client
        .set_language(ClientScope::Current, language.tag())?
        .check_status(OK_LANGUAGE_SET)?;
    client
        .set_rate(ClientScope::Current, rate.percent())?
        .check_status(OK_RATE_SET)?;
    client
        .speak()?
        .check_receiving_data()?
        .send_line(&one_line(text))?
        .receive_message_id()
        .map(drop)
}

/// A line with only a dot ends a message, and what follows is taken as commands. So the text is
/// kept to one line, and a leading dot is doubled as the protocol asks.
fn one_line(text: &str) -> String {
    let line = text.replace(char::is_control, " ");
    if line.starts_with('.') {
        format!(".{line}")
    } else {
        line
    }
}

#[cfg(test)]
mod tests;
