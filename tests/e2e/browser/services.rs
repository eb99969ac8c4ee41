//! The share sheet, the clipboard, speech and workers.

use fifteen_e2e::{App, Setup, wait_for_eq, wait_until};
use fifteen_engine::storage::ExportFile;

use super::{before_each_page, launch, launch_and_make_two_moves, reload_after};
use crate::boards::solution;
use crate::history::open;

const LINE: &str = "Daily Fifteen 2026-12-25: in progress";

/// Chromium on Linux has no share sheet, so this stands in for a phone's.
const SHARE_SHEET: &str = "window.offered = [];
    navigator.share = async ({ text }) => {
        offered.push(text);
        if (window.refusal) throw new DOMException('', refusal);
    }";

#[test]
fn with_no_share_sheet_there_is_no_copy_and_with_no_clipboard_the_line_is_shown() {
    let app = launch();
    app.click("More");
    app.wait_for_focus("Share");
    assert!(!app.offers("Copy"));
    app.script::<()>("delete Navigator.prototype.clipboard", &[]);
    app.click("Share");
    app.wait_for_status("Not copied");
    app.wait_for_text("textarea", LINE);
}

#[test]
fn share_uses_the_share_sheet_claims_nothing_when_it_is_closed_and_has_copy_beside_it() {
    let mut app = launch();
    reload_after(&app, SHARE_SHEET);
    app.script::<()>("refusal = 'AbortError'", &[]);
    app.share();
    wait_for_eq("what was offered", [LINE], || {
        app.script::<Vec<String>>("return offered", &[])
    });
    app.slide("U");
    app.wait_for_count(1);
    assert!(!app.status().contains(LINE));
    assert_eq!(app.desktop.clipboard(), "");

    app.script::<()>("refusal = null", &[]);
    app.share();
    app.wait_for_status(&format!("Shared: {LINE}"));
    assert_eq!(app.desktop.clipboard(), "");

    app.script::<()>("refusal = 'NotAllowedError'", &[]);
    app.share();
    app.wait_for_clipboard(LINE);

    app.desktop.set_clipboard("Something else");
    app.script::<()>("offered = []", &[]);
    app.more("Copy");
    app.wait_for_clipboard(LINE);
    assert_eq!(app.script::<usize>("return offered.length", &[]), 0);
}

/// A browser inside a chat app: it ignores a download, and shares a file.
const IN_APP: &str = "HTMLAnchorElement.prototype.click = () => {};
    navigator.canShare = ({ files }) => files[0].type == 'text/plain';
    navigator.share = async ({ files }) => { window.shared = await files[0].text() }";

#[test]
fn an_export_that_the_browser_ignores_is_not_claimed_and_can_be_shared_or_copied() {
    let app = launch_and_make_two_moves();
    reload_after(&app, IN_APP);
    open(&app, "Your data");
    app.click("Save a file");
    app.wait_for_text("#download", "Check that the file arrived");
    app.screenshot("download");
    assert!(!app.text("main").contains("Exported") && !app.status().contains("Exported"));
    app.click("Share the file");
    app.wait_for_status("The file went to");
    app.click("Copy its text");
    app.wait_for_status("is copied");
    for text in [app.script("return shared", &[]), app.desktop.clipboard()] {
        let file = ExportFile::read(text.as_bytes()).unwrap();
        assert_eq!(file.export.games[0].slides, "UL");
    }
}

/// No browser here has an online voice, so this stands in for Chrome's. Like those, `VOICES` are
/// listed only some time after they are first asked for. It notes which is given each sentence.
const VOICES: &str = "window.spoken = [];
    let listed = [];
    SpeechSynthesis.prototype.getVoices = () => {
        if (!listed.length) setTimeout(() => {
            listed = VOICES.map(name => ({ name, lang: 'en-US', localService: name == 'local', default: name == 'online' }));
            speechSynthesis.dispatchEvent(new Event('voiceschanged'));
        });
        return listed;
    };
    Object.defineProperty(SpeechSynthesisUtterance.prototype, 'voice', { value: null, writable: true });
    SpeechSynthesis.prototype.speak = utterance => {
        spoken.push(utterance.voice?.name ?? 'any');
        setTimeout(() => utterance.dispatchEvent(new Event('start')));
    }";

fn voices_used(app: &App) -> Vec<String> {
    app.script("return [...new Set(spoken)]", &[])
}

#[test]
fn a_local_voice_is_chosen_and_an_online_one_hears_nothing_until_the_player_agrees() {
    let app = launch();
    reload_after(&app, &VOICES.replace("VOICES", "['online', 'local']"));
    app.keys("v");
    wait_for_eq("the voices", ["local"], || voices_used(&app));

    let app = launch();
    reload_after(&app, &VOICES.replace("VOICES", "['online']"));
    app.keys("v");
    app.wait_for_text("#question", "Use an online voice?");
    app.wait_for_focus("Send nothing");
    app.screenshot("online-voice");
    assert_eq!(voices_used(&app), [""; 0]);
    app.focus("Use it");
    app.keys("Enter");
    wait_for_eq("the voices", ["online"], || voices_used(&app));
    app.wait_until_gone(".notice");
}

/// Notes whether speech and sound were first asked for during a key or a touch, as Safari demands.
/// The empty sentence that is meant for Safari goes no further: if it reaches Chromium's speech on
/// Linux before it is cancelled, nothing is ever said again.
const GESTURES: &str = "window.first = {};
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    for (const [owner, name] of [[SpeechSynthesis.prototype, 'speak'], [AudioContext.prototype, 'resume']]) {
        const real = owner[name];
        owner[name] = function (...rest) {
            first[name] ??= window.event instanceof UIEvent;
            if (rest[0]?.text !== '') return real.apply(this, rest);
        };
    }";

#[test]
fn speech_and_sound_are_first_asked_for_during_a_gesture() {
    let app = Setup::default().browser().speech().launch();
    reload_after(&app, GESTURES);
    app.keys("v Up");
    app.hear("Top edge");
    assert_eq!(
        app.script::<[bool; 2]>("return [first.speak, first.resume]", &[]),
        [true; 2]
    );
}

#[test]
fn the_voice_speaks_through_the_browser_at_the_chosen_rate() {
    let app = Setup::default().browser().speech().launch();
    app.keys("v");
    let normal = app.hear("Voice on").rate;
    app.keys("] ] e");
    assert!(app.hear("B2").rate > normal);
    assert!(!app.shows(".notice"));
}

#[test]
fn a_browser_with_no_voice_says_what_to_install() {
    let app = launch();
    app.keys("v");
    app.wait_for_text(".notice", "no voice for English. Install one");
    app.keys("e");
    app.wait_for_text("[role=status][aria-live=polite]", "The blank is at B2");
}

#[test]
fn about_has_the_version_and_shows_the_notices_as_text() {
    let app = launch();
    let site = super::offline::release(&app, "packaged");
    std::fs::write(
        site.join("LICENSE-THIRD-PARTY.txt"),
        "Copyright <b>someone</b>",
    )
    .unwrap();
    for control in ["Menu", "Settings", "About"] {
        app.click(control);
    }
    app.wait_for_text("#version", env!("CARGO_PKG_VERSION"));
    app.wait_for_text("main", "could not be opened");
    app.site().publish(&site);
    app.click("Back");
    app.click("About");
    app.wait_for_text("#notices", "Copyright <b>someone</b>");
}

#[test]
fn a_search_outlives_one_crash_of_its_worker_and_a_second_is_told() {
    // A worker throws when it cannot read its job.
    let launch_to_crash = |times: usize| {
        let app = Setup::default().browser().arg("elsewhere.html").launch();
        let spoil = format!(
            "window.crashesLeft = {times};
            const postJob = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (job) {{
                postJob.call(this, crashesLeft && crashesLeft-- ? '?' : job);
            }}"
        );
        before_each_page(&app, &spoil);
        app.click("Play here");
        app
    };
    let app = launch_to_crash(1);
    app.slide(&solution(app.board()));
    wait_until("the stars", || app.shows(".earned"));
    assert_eq!(app.script::<usize>("return crashesLeft", &[]), 0);
    assert_eq!(app.text(".notice"), "");
    drop(app);
    launch_to_crash(2).wait_for_text(".notice", "The solver could not be loaded");
}
