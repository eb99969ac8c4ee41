//! The Web Worker that runs the browser's searches. `start.js` hands it each job.

use std::sync::LazyLock;

use fifteen_engine::Solver;
use fifteen_engine::job::{self, Answer, Runner};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &JsValue);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::default);

/// Runs a job given as JSON. It posts each answer as JSON, and then `null`.
#[wasm_bindgen]
pub fn search(job: &str) -> Result<(), JsError> {
    job::run(serde_json::from_str(job)?, &SOLVER, &mut Page);
    post_message(&JsValue::NULL);
    Ok(())
}

struct Page;

impl Runner for Page {
    fn monotonic_ms(&self) -> u64 {
        now() as u64
    }

    /// The page cancels a job by ending the worker.
    fn is_cancelled(&self) -> bool {
        false
    }

    fn report(&mut self, answer: Answer) {
        post_message(
            &serde_json::to_string(&answer)
                .expect("an answer is plain data")
                .into(),
        );
    }

    fn on_every_core(&mut self, work: &(dyn Fn(&mut dyn Runner) + Sync)) {
        work(self);
    }
}

fn main() {}
