//! The one window: when it is shown, and what lies behind the page.

use std::sync::Once;
use std::thread;
use std::time::Duration;

use fifteen_engine::Theme;
use tauri::window::Color;
use tauri::{AppHandle, Manager, WebviewWindow, WebviewWindowBuilder};

/// How long the page has to draw itself before the window is shown regardless.
const PATIENCE: Duration = Duration::from_secs(4);

// The page's own backgrounds.
const LIGHT: Color = Color(0xf7, 0xf3, 0xea, 0xff);
const DARK: Color = Color(0x13, 0x19, 0x18, 0xff);
const CONTRAST: Color = Color(0, 0, 0, 0xff);

/// Makes the window that the configuration describes.
pub(crate) fn create(app: &AppHandle) -> tauri::Result<()> {
    for config in &app.config().app.windows {
        let window = WebviewWindowBuilder::from_config(app, config)?;
        #[cfg(any(target_os = "linux", windows))]
        let window = window.data_directory(scratch_folder(app));
        #[cfg(not(any(target_os = "linux", target_os = "ios")))]
        window.build()?;
        #[cfg(target_os = "linux")]
        outlive_the_page(&window.build()?)?;
        #[cfg(target_os = "ios")]
        leave_insets_to_the_page(&window.build()?)?;
    }
    // A page that fails to load must not leave an invisible app behind.
    let app = app.clone();
    thread::spawn(move || {
        thread::sleep(PATIENCE);
        reveal(&app);
    });
    Ok(())
}

/// WebKit runs the page in a process of its own, and leaves the window blank if that dies. The game
/// is in this process, so a new page goes on from the same move.
#[cfg(target_os = "linux")]
fn outlive_the_page(window: &WebviewWindow) -> tauri::Result<()> {
    use std::cell::Cell;
    use std::time::Instant;

    use webkit2gtk::WebViewExt;

    let app = window.app_handle().clone();
    window.with_webview(move |view| {
        let last_death = Cell::new(None::<Instant>);
        view.inner().connect_web_process_terminated(move |view, _| {
            // A page that dies as it loads would be started without end.
            let before = last_death.replace(Some(Instant::now()));
            if before.is_none_or(|death| death.elapsed() > PATIENCE) {
                view.reload();
            } else {
                app.state::<crate::closing::Closing>().lose_the_page();
            }
        });
    })
}

/// The page pads itself by the safe area, and UIKit would take that room from it a second time.
#[cfg(target_os = "ios")]
#[expect(unsafe_code, reason = "Tauri lends the web view only as a pointer")]
fn leave_insets_to_the_page(window: &WebviewWindow) -> tauri::Result<()> {
    use objc2::rc::Retained;
    use objc2::runtime::AnyObject;
    use objc2_ui_kit::{UIScrollView, UIScrollViewContentInsetAdjustmentBehavior as Adjustment};

    window.with_webview(|view| {
        // SAFETY: this runs on the main thread with a live WKWebView, which has a scroll view.
        let scroller: Retained<UIScrollView> =
            unsafe { objc2::msg_send![view.inner().cast::<AnyObject>(), scrollView] };
        scroller.setContentInsetAdjustmentBehavior(Adjustment::Never);
    })
}

/// A place for the web view's own files, which hold nothing of the player's. Tauri would put them
/// beside the games, and refuse to start if that disk were full or read-only.
#[cfg(any(target_os = "linux", windows))]
fn scratch_folder(app: &AppHandle) -> std::path::PathBuf {
    let parents = [app.path().cache_dir(), app.path().runtime_dir()]
        .into_iter()
        .flatten();
    let mut folders = parents.map(|parent| parent.join(&app.config().identifier));
    folders
        .find(|folder| std::fs::create_dir_all(folder).is_ok())
        .unwrap_or_else(std::env::temp_dir)
}

pub(crate) fn main(app: &AppHandle) -> Option<WebviewWindow> {
    app.get_webview_window("main")
}

/// Shows the window, which starts hidden so that it never flashes white. Only the first call
/// counts: a later one would undo a player's minimising.
pub(crate) fn reveal(app: &AppHandle) {
    static REVEALED: Once = Once::new();
    let mut first = false;
    REVEALED.call_once(|| first = true);
    if first {
        raise(app);
    }
}

/// Brings the window to the front. A phone's system does that itself.
pub(crate) fn raise(app: &AppHandle) {
    #[cfg(desktop)]
    if let Some(window) = main(app) {
        // These fail only once the window has closed.
        let _ = window
            .show()
            .and_then(|()| window.unminimize())
            .and_then(|()| window.set_focus());
    }
    #[cfg(mobile)]
    let _ = app;
}

/// Matches the window to the page: its background shows before the first frame and in a resize.
pub(crate) fn set_theme(app: &AppHandle, theme: Theme, system_is_dark: bool) {
    let Some(window) = main(app) else { return };
    let _ = app.run_on_main_thread(move || {
        // For the title bar. GTK is left alone: once told a theme, it forgets the system's.
        #[cfg(any(windows, target_os = "macos"))]
        let _ = window.set_theme(match theme {
            Theme::System => None,
            Theme::Light => Some(tauri::Theme::Light),
            Theme::Dark | Theme::Contrast => Some(tauri::Theme::Dark),
        });
        let _ = window.set_background_color(Some(match theme {
            Theme::System if system_is_dark => DARK,
            Theme::System | Theme::Light => LIGHT,
            Theme::Dark => DARK,
            Theme::Contrast => CONTRAST,
        }));
    });
}
