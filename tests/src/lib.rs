//! Drives the real app in a real window, as a player would. Linux only.
//!
//! ```no_run
//! use fifteen_e2e::Setup;
//!
//! let mut app = Setup::default().at("2026-12-25 23:30:00").zone("Asia/Tokyo").launch();
//! app.slide("UL");
//! app.click("Undo");
//! app.wait_for_count(3);
//! app.relaunch();
//! app.click("Share");
//! app.wait_for_clipboard("Daily Fifteen 2026-12-25: in progress");
//! ```
//!
//! Every [`App`] has its own display, session bus, home folder and clock, and ends all of its
//! processes when dropped. Anything that goes wrong panics, and prints the page and the logs.
//! Input returns before the app has answered, so follow it with a `wait_for…`.
//!
//! Run `scripts/build` and `scripts/build-web --debug`, then `cargo test -p fifteen-e2e [NAME]`.
//!
//! | Variable | Meaning |
//! | --- | --- |
//! | `FIFTEEN_APP` | The binary to drive, in place of the one that cargo built beside the tests |
//! | `FIFTEEN_BROWSER` | If set, every test drives the browser build from `scripts/build-web --debug` |
//! | `FIFTEEN_SITE_FOLDER` | The folder of another browser build, such as `dist-web` |
//! | `FIFTEEN_AXE` | The path of axe-core's `axe.min.js`, for the tests of WCAG |
//! | `FIFTEEN_SCREENSHOTS` | A folder for [`App::screenshot`], and for a picture of each failure |

mod app;
mod browser;
mod desktop;
mod dialogs;
mod double;
mod finger;
mod host;
mod input;
mod other_browsers;
mod other_programs;
mod page;
mod processes;
mod site;
mod speech;
mod tabs;
mod wait;
mod webdriver;

pub use app::{App, Setup};
pub use desktop::Desktop;
pub use other_browsers::Engine;
pub use page::Rect;
pub use site::Site;
pub use speech::Utterance;
pub use wait::{wait_for, wait_for_eq, wait_until};

/// Makes two tests of a function that takes a [`Setup`]: one in the desktop app, and one in the
/// browser. It is for what the host does: input, storage, the clock, files, searches and Back.
#[macro_export]
macro_rules! on_each_host {
    ($test:ident) => {
        mod $test {
            #[test]
            fn window() {
                super::$test($crate::Setup::default());
            }

            #[test]
            fn browser() {
                super::$test($crate::Setup::default().browser());
            }
        }
    };
}
