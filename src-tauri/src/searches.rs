//! Searches, each on a thread of its own.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use fifteen_engine::effects::RequestId;
use fifteen_engine::job::{self, Answer, Job, Runner};
use fifteen_engine::{Reply, Solver};

use crate::clock;
use crate::inbox::Inbox;

pub(crate) struct Searches {
    solver: Arc<Solver>,
    inbox: Inbox,
    running: HashMap<RequestId, CancelOnDrop>,
}

struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Searches {
    pub(crate) fn new(inbox: Inbox) -> Self {
        Self {
            solver: Arc::default(),
            inbox,
            running: HashMap::new(),
        }
    }

    pub(crate) fn start(&mut self, id: RequestId, job: Job) {
        // A job that has ended no longer shares its flag.
        self.running
            .retain(|_, flag| Arc::strong_count(&flag.0) > 1);
        let cancelled = Arc::new(AtomicBool::new(false));
        self.running
            .insert(id, CancelOnDrop(Arc::clone(&cancelled)));
        let solver = Arc::clone(&self.solver);
        let mut search = Search {
            id,
            cancelled,
            inbox: self.inbox.clone(),
        };
        thread::spawn(move || job::run(job, &solver, &mut search));
    }

    pub(crate) fn cancel(&mut self, id: RequestId) {
        self.running.remove(&id);
    }
}

#[derive(Clone)]
struct Search {
    id: RequestId,
    cancelled: Arc<AtomicBool>,
    inbox: Inbox,
}

impl Runner for Search {
    fn monotonic_ms(&self) -> u64 {
        clock::monotonic_ms()
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    fn report(&mut self, answer: Answer) {
        if !self.is_cancelled() {
            self.inbox.reply(Reply::Found(self.id, answer));
        }
    }

    fn cores(&self) -> usize {
        thread::available_parallelism().map_or(1, usize::from)
    }

    fn on_every_core(&mut self, work: &(dyn Fn(&mut dyn Runner) + Sync)) {
        thread::scope(|scope| {
            for _ in 1..self.cores() {
                let mut search = self.clone();
                // If the system has no more threads to give, the rest do the work.
                let _ = thread::Builder::new().spawn_scoped(scope, move || work(&mut search));
            }
            work(self);
        });
    }
}
