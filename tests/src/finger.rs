//! A finger on Chromium's touch screen. Each touch is given its time, so that a busy machine cannot
//! turn one gesture into another.

use serde_json::json;

use crate::app::App;
use crate::double::GAP_MS;

type Spot = (f64, f64);

impl App {
    pub fn double_tap(&self, spot: Spot) {
        self.touch(&[
            &[(0, spot), (20, spot)],
            &[(GAP_MS, spot), (GAP_MS + 20, spot)],
        ]);
    }

    /// A quick stroke of this many pixels to the right.
    pub fn flick(&self, (x, y): Spot, across: f64) {
        let at = |step: u32| (16 * step, (x + across * f64::from(step) / 5.0, y));
        self.touch(&[&Vec::from_iter((0..=5).map(at))]);
    }

    /// Lands on the first spot, and goes slowly through the rest.
    pub fn explore(&self, spots: &[Spot]) {
        let slowly = (0..)
            .step_by(500)
            .zip(spots[..1].iter().chain(spots).copied());
        self.touch(&[&Vec::from_iter(slowly)]);
    }

    /// Lands on the first spot, and reaches each of the rest so many milliseconds after the last.
    pub fn trace(&self, spots: &[Spot], gap_ms: usize) {
        self.touch(&[&Vec::from_iter(
            (0..).step_by(gap_ms).zip(spots.iter().copied()),
        )]);
    }

    /// The same for keys, by their names in a browser.
    pub fn keys_at(&self, keys: &[String], gap_ms: u32) {
        let now: f64 = self.script("return Date.now()", &[]);
        for (ms, key) in (0..).map(|count| count * gap_ms).zip(keys) {
            for kind in ["rawKeyDown", "keyUp"] {
                let timestamp = (now + f64::from(ms)) / 1000.0;
                self.devtools(
                    "Input.dispatchKeyEvent",
                    &json!({ "type": kind, "key": key, "code": key, "timestamp": timestamp }),
                );
            }
        }
    }

    /// Each stroke is where the finger is, so many milliseconds into the gesture.
    fn touch(&self, strokes: &[&[(u32, Spot)]]) {
        let now: f64 = self.script("return Date.now()", &[]);
        let send = |kind, points, ms| {
            let timestamp = (now + f64::from(ms)) / 1000.0;
            let touch = json!({ "type": kind, "touchPoints": points, "timestamp": timestamp });
            self.devtools("Input.dispatchTouchEvent", &touch);
        };
        for stroke in strokes {
            for (index, &(ms, (x, y))) in stroke.iter().enumerate() {
                let kind = if index == 0 {
                    "touchStart"
                } else {
                    "touchMove"
                };
                send(kind, json!([{ "x": x, "y": y }]), ms);
            }
            send("touchEnd", json!([]), stroke[stroke.len() - 1].0);
        }
    }
}
