//! Double presses: making one, and not making one by accident. A program presses faster than a
//! player who means it, so a repeat waits out the time in which the app takes two presses for one.

use std::thread::sleep;
use std::time::{Duration, Instant};

use fifteen_engine::pages::{DOUBLE_PRESS_MS, Source};

use crate::app::App;

/// The keys that press a control or turn the page, by WebDriver's names and by xdotool's.
const PRESSING_KEYS: [&str; 9] = [
    "Enter", "Return", "Space", "space", "Escape", "F2", "?", "question", "v",
];

/// Between the halves of a double press.
pub(crate) const GAP_MS: u32 = 80;

/// xdotool cannot date its presses, and a stall in it or in the X server parts them by any length of time. So the second
/// of the next two events of a kind is given its time. Both are real, and the page turns between them as it would.
const TIME_THE_SECOND: &str = "
    const [kind, gap] = arguments, halves = [];
    window.ownTime ??= Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
    Object.defineProperty(Event.prototype, 'timeStamp', { configurable: true, get() {
        const isAPress = this.isTrusted && this.type == kind && !this.repeat;
        if (isAPress && halves.length < 2 && this != halves[0]) halves.push(this);
        return this == halves[1] ? ownTime.call(halves[0]) + gap : ownTime.call(this);
    } })";

impl App {
    /// Double clicks or double taps a control, named as for [`click`](Self::click).
    #[track_caller]
    pub fn double_click(&self, name: &str) {
        self.with_control(name, |_, (x, y)| {
            self.press_once(Source::Spot(x as i32, y as i32), true, || {
                self.tap_twice(x, y)
            });
            Ok(())
        });
    }

    /// Presses a key twice in a moment. The name is xdotool's.
    #[track_caller]
    pub fn double_key(&self, key: &str) {
        self.press_once(Source::Key(key.into()), true, || {
            self.script::<()>(TIME_THE_SECOND, &["keydown".into(), GAP_MS.into()]);
            self.desktop.run(
                "xdotool",
                &["key", "--delay", &GAP_MS.to_string(), key, key],
            );
        });
    }

    fn tap_twice(&self, x: f64, y: f64) {
        if !self.is_browser() {
            self.script::<()>(TIME_THE_SECOND, &["pointerdown".into(), GAP_MS.into()]);
            let clicks = format!(
                "getactivewindow mousemove --window %1 {x:.0} {y:.0} click --repeat 2 --delay {GAP_MS} --window 0 1"
            );
            self.desktop
                .run("xdotool", &clicks.split(' ').collect::<Vec<_>>());
            return;
        }
        self.double_tap((x, y));
    }

    /// Sends keys in runs, within which no key makes a double press.
    pub(crate) fn deliberately(&self, chords: &str, send: impl Fn(&[&str])) {
        let chords: Vec<&str> = chords.split_whitespace().collect();
        let presses = |chord: &str| PRESSING_KEYS.contains(&chord);
        for run in chords.chunk_by(|first, second| first != second || !presses(first)) {
            self.press_once(Source::Key(run[0].into()), presses(run[0]), || send(run));
            self.note_key(run[run.len() - 1]);
        }
    }

    /// Has the next press take account of this key, which has just been sent.
    pub(crate) fn note_key(&self, key: &str) {
        let presses = PRESSING_KEYS.contains(&key);
        self.last_press
            .replace(Some((Source::Key(key.into()), Instant::now(), presses)));
    }

    pub(crate) fn press_once<T>(
        &self,
        press: Source,
        on_control: bool,
        make: impl FnOnce() -> T,
    ) -> T {
        if let Some((last, ended, last_on_control)) = self.last_press.take()
            && press.is_again(&last)
            && (on_control || last_on_control)
        {
            sleep(
                Duration::from_millis((DOUBLE_PRESS_MS + GAP_MS).into())
                    .saturating_sub(ended.elapsed()),
            );
        }
        let outcome = make();
        self.last_press
            .replace(Some((press, Instant::now(), on_control)));
        outcome
    }
}
