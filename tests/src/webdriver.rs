//! The W3C WebDriver protocol, which is JSON over HTTP. Blocking, so that tests read as plain steps.

use std::net::{Ipv4Addr, TcpStream};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{iter, process};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use ureq::Agent;

use crate::wait::{PATIENCE, wait_for};

/// The key under which the protocol gives an element's id.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";

const BUFFER: usize = 8 * 1024;

pub(crate) struct WebDriver {
    agent: Agent,
    url: String,
}

impl WebDriver {
    /// Waits for the driver on `port`, and starts its session.
    pub(crate) fn connect(port: u16, capabilities: &Value) -> Result<Self, String> {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .max_idle_connections(0)
            // Each connection clears two buffers, which is slow in a debug build.
            .max_response_header_size(BUFFER)
            .input_buffer_size(BUFFER)
            .output_buffer_size(BUFFER)
            .timeout_global(Some(PATIENCE));
        let mut driver = Self {
            agent: config.build().into(),
            url: format!("http://{}:{port}", Ipv4Addr::LOCALHOST),
        };
        wait_for("the driver", || driver.get::<Value>("status"));
        let wanted = json!({ "capabilities": { "alwaysMatch": capabilities } });
        let session: Value = driver.post("session", &wanted)?;
        let id = session["sessionId"].as_str().ok_or("no session id")?;
        driver.url += &format!("/session/{id}");
        Ok(driver)
    }

    pub(crate) fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, String> {
        read(self.agent.get(format!("{}/{path}", self.url)).call())
    }

    pub(crate) fn post<T: DeserializeOwned>(&self, path: &str, body: &Value) -> Result<T, String> {
        let request = self.agent.post(format!("{}/{path}", self.url));
        read(
            request
                .content_type("application/json")
                .send(body.to_string()),
        )
    }

    pub(crate) fn run<T: DeserializeOwned>(
        &self,
        script: &str,
        args: &[Value],
    ) -> Result<T, String> {
        self.post("execute/sync", &json!({ "script": script, "args": args }))
    }
}

/// The path of a command on an element that a script returned.
pub(crate) fn on(element: &Value, command: &str) -> String {
    let id = element[ELEMENT].as_str().expect("an element");
    format!("element/{id}/{command}")
}

/// A port for a driver or the app to listen on. It is below those that the system hands out, and no
/// other test of this run gets it, so nothing takes it first.
pub(crate) fn free_port() -> u16 {
    static ASKED: AtomicU32 = AtomicU32::new(0);
    let next = || {
        let place = process::id().wrapping_mul(997) + ASKED.fetch_add(1, Ordering::Relaxed);
        10_000 + (place % 20_000) as u16
    };
    let is_free = |&port: &u16| TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err();
    iter::repeat_with(next).find(is_free).expect("a free port")
}

fn read<T: DeserializeOwned>(
    response: Result<ureq::http::Response<ureq::Body>, ureq::Error>,
) -> Result<T, String> {
    let mut response = response.map_err(|error| error.to_string())?;
    let mut body: Value = serde_json::from_reader(response.body_mut().as_reader())
        .map_err(|error| error.to_string())?;
    let value = body["value"].take();
    if !response.status().is_success() {
        return Err(format!("{}: {}", value["error"], value["message"]));
    }
    T::deserialize(&value).map_err(|error| format!("{error} in {value}"))
}
