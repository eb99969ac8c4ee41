//! Searches, each in a Web Worker. A worker cannot be interrupted, only ended, and ending it loses
//! the tables that it built. So workers that finish are kept, and one whose job is cancelled gets a
//! moment to finish too.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use fifteen_engine::Reply;
use fifteen_engine::{effects::RequestId, job::Job};
use fifteen_web_store::js;
use leptos::prelude::set_timeout;
use wasm_bindgen::prelude::*;
use web_sys::{Event, Worker};

use super::inbox::reply;
use crate::dom;

/// Long enough for a phone to build the tables.
const GRACE: Duration = Duration::from_secs(3);
const IDLE_WORKERS: usize = 2;

#[derive(Default)]
pub(super) struct Searches(Rc<RefCell<Pool>>);

#[derive(Default)]
struct Pool {
    searchers: Vec<Searcher>,
    /// How many jobs have been cancelled.
    cancelled: u64,
}

struct Searcher {
    worker: Worker,
    duty: Duty,
    _listener: Closure<dyn Fn(Event)>,
}

#[derive(PartialEq)]
enum Duty {
    Idle,
    Working(RequestId),
    /// Still on the job with this number among the cancelled.
    Cancelled(u64),
}

impl Drop for Searcher {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

impl Searches {
    pub(super) fn start(&self, id: RequestId, job: &Job) {
        let searchers = &mut self.0.borrow_mut().searchers;
        let idle = searchers
            .iter()
            .position(|searcher| searcher.duty == Duty::Idle)
            .map(|at| searchers.remove(at));
        let text = serde_json::to_string(job).expect("a job is plain data");
        match idle.or_else(|| start_worker(Rc::downgrade(&self.0))) {
            Some(mut searcher) if searcher.worker.post_message(&text.into()).is_ok() => {
                searcher.duty = Duty::Working(id);
                searchers.push(searcher);
            }
            _ => reply(Reply::JobLost(id)),
        }
    }

    pub(super) fn cancel(&self, id: RequestId) {
        let pool = &mut *self.0.borrow_mut();
        let Some(at) = pool
            .searchers
            .iter()
            .position(|searcher| searcher.duty == Duty::Working(id))
        else {
            return;
        };
        // One spare is enough, and more would slow the jobs that are wanted.
        if pool
            .searchers
            .iter()
            .any(|searcher| !matches!(searcher.duty, Duty::Working(_)))
        {
            pool.searchers.remove(at);
            return;
        }
        pool.cancelled += 1;
        let (number, shared) = (pool.cancelled, Rc::clone(&self.0));
        pool.searchers[at].duty = Duty::Cancelled(number);
        set_timeout(
            move || {
                shared
                    .borrow_mut()
                    .searchers
                    .retain(|searcher| searcher.duty != Duty::Cancelled(number))
            },
            GRACE,
        );
    }
}

fn start_worker(pool: Weak<RefCell<Pool>>) -> Option<Searcher> {
    let worker = dom::worker("search")?;
    let sender = worker.clone();
    let listener = Closure::<dyn Fn(Event)>::new(move |event| {
        if let Some(pool) = pool.upgrade() {
            pool.borrow_mut().hear(&sender, &event);
        }
    });
    worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
    worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
    Some(Searcher {
        worker,
        duty: Duty::Idle,
        _listener: listener,
    })
}

impl Pool {
    /// A worker sends each answer as JSON, and then `null`. Anything else is a failure.
    fn hear(&mut self, worker: &Worker, event: &Event) {
        let Some(at) = self
            .searchers
            .iter()
            .position(|searcher| searcher.worker == *worker)
        else {
            return;
        };
        let data = js::get(event, "data");
        match data
            .as_string()
            .and_then(|text| serde_json::from_str(&text).ok())
        {
            Some(answer) => {
                if let Duty::Working(id) = self.searchers[at].duty {
                    reply(Reply::Found(id, answer));
                }
            }
            None if !data.is_null() => {
                if let Duty::Working(id) = self.searchers.remove(at).duty {
                    reply(Reply::JobLost(id));
                }
            }
            None if self
                .searchers
                .iter()
                .filter(|searcher| searcher.duty == Duty::Idle)
                .count()
                < IDLE_WORKERS =>
            {
                self.searchers[at].duty = Duty::Idle;
            }
            None => drop(self.searchers.remove(at)),
        }
    }
}
