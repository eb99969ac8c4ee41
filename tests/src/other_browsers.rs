//! The browser build in the other two engines, with a mouse and keys.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::desktop::Desktop;
use crate::host::{Host, drive_webkit, resize_window};
use crate::processes::Group;
use crate::site::Site;
use crate::webdriver::{WebDriver, free_port};

#[derive(Clone, Copy, Debug)]
pub enum Engine {
    /// WebKitGTK's own small browser. Every browser on an iPhone is WebKit.
    WebKit,
    Firefox,
}

pub(crate) struct OtherBrowser(pub(crate) Engine, pub(crate) Site);

impl Host for OtherBrowser {
    fn open(
        &self,
        desktop: &Desktop,
        processes: &mut Group,
        _: &[String],
    ) -> Result<WebDriver, String> {
        let driver = match self.0 {
            Engine::WebKit => {
                let mut browser = desktop.command(mini_browser()?);
                drive_webkit(desktop, processes, browser.arg("--automation"))?
            }
            Engine::Firefox => {
                // With no names looked up, it can reach only our own site.
                let prefs = json!({ "network.dns.disabled": true, "network.proxy.type": 0 });
                let options =
                    json!({ "binary": "/usr/lib/firefox-esr/firefox-esr", "prefs": prefs });
                let port = free_port();
                processes.spawn(desktop.command("geckodriver").arg(format!("--port={port}")));
                WebDriver::connect(port, &json!({ "moz:firefoxOptions": options }))?
            }
        };
        driver.post::<Value>("url", &json!({ "url": self.1.url() }))?;
        Ok(driver)
    }

    fn program(&self) -> &'static str {
        match self.0 {
            Engine::WebKit => "MiniBrowser",
            Engine::Firefox => "firefox-esr",
        }
    }

    fn pointer(&self) -> &'static str {
        "mouse"
    }

    fn resize(&self, driver: &WebDriver, width: u32, height: u32) -> Result<(), String> {
        resize_window(driver, width, height)
    }

    fn site(&self) -> Option<&Site> {
        Some(&self.1)
    }
}

/// It is in the library folder of this machine's architecture.
fn mini_browser() -> Result<PathBuf, String> {
    let folders = fs::read_dir("/usr/lib").map_err(|error| error.to_string())?;
    (folders.flatten())
        .map(|folder| folder.path().join("webkit2gtk-4.1/MiniBrowser"))
        .find(|path| path.exists())
        .ok_or("WebKitGTK's MiniBrowser is not installed".into())
}
