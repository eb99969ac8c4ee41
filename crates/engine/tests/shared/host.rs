//! A host for tests, whose time is passed in and whose slow work waits until a test runs it.
#![allow(dead_code, reason = "each test program uses some of it")]

use std::collections::{BTreeMap, VecDeque};
use std::sync::LazyLock;

use chrono::{DateTime, NaiveDateTime, TimeDelta};
use chrono_tz::Tz;
use fifteen_engine::effects::{Destination, Pasted, RequestId, Sound};
use fifteen_engine::job::{self, Answer, Job, Runner};
use fifteen_engine::{BackgroundTask, Cause, Host, Now, Reply, Request, Solver, View};

pub(crate) static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

/// A kind of job.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Work {
    Search,
    Proof,
    Coach,
    Distances,
    Compare,
    QrCode,
}

impl Work {
    pub(crate) fn of(job: &Job) -> Self {
        match job {
            Job::Solve { .. } | Job::Pushes { .. } | Job::Ways { .. } | Job::Scramble { .. } => {
                Self::Search
            }
            Job::Prove(_) => Self::Proof,
            Job::Coach { .. } => Self::Coach,
            Job::Distances { .. } => Self::Distances,
            Job::Compare { .. } => Self::Compare,
            Job::QrCode(_) => Self::QrCode,
        }
    }
}

pub(crate) struct TestHost {
    pub(crate) wall: DateTime<Tz>,
    pub(crate) monotonic_ms: u64,
    /// The low half of the entropy, which scrambles. It does not depend on how often time is read.
    pub(crate) seed: u64,
    draws: u64,
    pub(crate) clipboard_fails: bool,
    pub(crate) copied: Vec<String>,
    pub(crate) spoken: Vec<String>,
    pub(crate) felt: Vec<Sound>,
    pub(crate) jobs: BTreeMap<RequestId, Job>,
    pub(crate) tasks: VecDeque<BackgroundTask>,
    pub(crate) replies: VecDeque<Reply>,
    /// The views that nobody asked for.
    pub(crate) shown: Vec<View>,
    /// The notifications that have been scheduled since the launch.
    pub(crate) reminders: Option<Vec<NaiveDateTime>>,
    pub(crate) exited: bool,
}

/// A time such as `2026-12-25 09:00` or `2026-12-25 23:59:58`.
pub(crate) fn local(time: &str, zone: Tz) -> DateTime<Tz> {
    let time = NaiveDateTime::parse_from_str(time, if time.len() > 16 { "%F %T" } else { "%F %R" })
        .unwrap();
    time.and_local_timezone(zone).earliest().unwrap()
}

impl TestHost {
    /// Two devices that must not draw the same ids have different numbers.
    pub(crate) fn new(wall: DateTime<Tz>, device: u16) -> Self {
        Self {
            wall,
            monotonic_ms: 0,
            seed: 0,
            draws: u64::from(device) << 20,
            clipboard_fails: false,
            copied: Vec::new(),
            spoken: Vec::new(),
            felt: Vec::new(),
            jobs: BTreeMap::new(),
            tasks: VecDeque::new(),
            replies: VecDeque::new(),
            shown: Vec::new(),
            reminders: None,
            exited: false,
        }
    }

    /// The same device, after the app was ended.
    pub(crate) fn relaunched(&self) -> Self {
        Self {
            monotonic_ms: self.monotonic_ms,
            seed: self.seed,
            draws: self.draws,
            ..Self::new(self.wall, 0)
        }
    }

    pub(crate) fn pass_ms(&mut self, ms: u64) {
        self.wall += TimeDelta::milliseconds(ms as i64);
        self.monotonic_ms += ms;
    }

    /// How many jobs of a kind are running.
    pub(crate) fn running(&self, work: Work) -> usize {
        self.jobs
            .values()
            .filter(|job| Work::of(job) == work)
            .count()
    }

    /// Runs the jobs of a kind: to a proof up to 4×4, and beyond that not for long.
    pub(crate) fn finish(&mut self, work: Work) {
        for (id, mut job) in self.jobs.extract_if(.., |_, job| Work::of(job) == work) {
            match &mut job {
                Job::Solve { puzzles, limit_ms } if puzzles[0].size().area() > 16 => *limit_ms = 0,
                Job::Pushes { puzzle, limit_ms } if puzzle.size().area() > 16 => *limit_ms = 0,
                _ => {}
            }
            job::run(job, &SOLVER, &mut Answers(id, &mut self.replies));
        }
    }
}

struct Answers<'a>(RequestId, &'a mut VecDeque<Reply>);

impl Runner for Answers<'_> {
    fn monotonic_ms(&self) -> u64 {
        0
    }

    fn is_cancelled(&self) -> bool {
        false
    }

    fn report(&mut self, answer: Answer) {
        self.1.push_back(Reply::Found(self.0, answer));
    }

    fn on_every_core(&mut self, work: &(dyn Fn(&mut dyn Runner) + Sync)) {
        work(self);
    }
}

impl Host for TestHost {
    fn now(&mut self) -> Now {
        self.draws += 1;
        let entropy = (u128::from(self.draws) << 64) + u128::from(self.monotonic_ms + self.seed);
        Now::new(
            &self.wall,
            Some(self.wall.timezone().name().into()),
            self.monotonic_ms,
            entropy,
        )
    }

    fn request(&mut self, request: Request) {
        match request {
            Request::Copy(text) | Request::Share(text) if self.clipboard_fails => {
                self.replies
                    .push_back(Reply::Copied(text, Err(Cause::other("no clipboard"))));
            }
            Request::Copy(text) | Request::Share(text) => {
                self.copied.push(text.clone());
                self.replies
                    .push_back(Reply::Copied(text, Ok(Destination::Clipboard)));
            }
            Request::Paste => {
                let text = self.copied.last().cloned().unwrap_or_default();
                self.replies.push_back(Reply::Pasted(Pasted::Text(text)));
            }
            Request::Speak(utterance) => self.spoken.push(utterance.text),
            Request::Vibrate(sound) => self.felt.push(sound),
            Request::Start(id, job) => drop(self.jobs.insert(id, job)),
            Request::Cancel(id) => drop(self.jobs.remove(&id)),
            Request::Remind(reminders) => self.reminders = Some(reminders.moments),
            Request::Exit => self.exited = true,
            Request::Hush | Request::OpenBoardFile { .. } => {}
        }
    }

    fn send(&mut self, task: BackgroundTask) {
        self.tasks.push_back(task);
    }

    fn show(&mut self, view: View) {
        self.shown.push(view);
    }
}
