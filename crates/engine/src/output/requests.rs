//! The requests that await replies. A phone requires every search to end before it suspends the
//! app, and a browser's worker can crash. Each job goes on from what is left of it here, with no part
//! of the engine any the wiser.

use std::any::Any;
use std::rc::Weak;

use super::produced::{Asked, Handler, Output};
use crate::effects::job::Job;
use crate::effects::{Effect, Request, RequestId, Task, Trouble};

struct Awaited {
    id: RequestId,
    handler: Handler,
    /// What is left of a job, and whether it is still wanted.
    job: Option<(Job, Weak<()>)>,
    /// What was left of it when it was last lost.
    lost_at: Option<Job>,
}

#[derive(Default)]
pub(crate) struct Requests {
    awaited: Vec<Awaited>,
    made: u64,
    suspended: bool,
}

impl Requests {
    /// Cancels the jobs that have been dropped, and turns the new requests into effects.
    pub(crate) fn issue(&mut self, out: &mut Output) {
        let is_dropped = |it: &mut Awaited| {
            it.job
                .as_ref()
                .is_some_and(|(_, wanted)| wanted.strong_count() == 0)
        };
        for Awaited { id, .. } in self.awaited.extract_if(.., is_dropped) {
            out.ask(Request::Cancel(id));
        }
        for (asked, handler) in std::mem::take(&mut out.requests) {
            self.made += 1;
            let (id, mut job) = (RequestId(self.made), None);
            match asked {
                Asked::Read(query) => out.effect(Effect::Load(id, query)),
                Asked::Summarise(work) => out.effect(Effect::Background(Task::Summarise(id, work))),
                Asked::File { at_most } => out.ask(Request::OpenBoardFile { id, at_most }),
                Asked::Job(_, wanted) if wanted.strong_count() == 0 => continue,
                Asked::Job(whole, wanted) => {
                    if !self.suspended {
                        out.ask(Request::Start(id, whole.clone()));
                    }
                    job = Some((whole, wanted));
                }
            }
            self.awaited.push(Awaited {
                id,
                handler,
                job,
                lost_at: None,
            });
        }
    }

    /// Has `deliver` take a reply to its handler, unless its request has been dropped.
    pub(crate) fn answer(
        &mut self,
        id: RequestId,
        reply: Box<dyn Any>,
        deliver: impl FnOnce(&mut Handler, Box<dyn Any>),
    ) {
        let Some(at) = self.awaited.iter().position(|it| it.id == id) else {
            return;
        };
        let Awaited { handler, job, .. } = &mut self.awaited[at];
        let left = job.as_mut().zip(reply.downcast_ref());
        let is_last = left.is_none_or(|((job, _), answer)| job.advance(answer));
        deliver(handler, reply);
        if is_last {
            self.awaited.remove(at);
        }
    }

    /// Starts a lost job again, unless it was lost at the same point before.
    pub(crate) fn restart(&mut self, id: RequestId, out: &mut Output) -> Result<(), Trouble> {
        if let Some(Awaited {
            job: Some((job, _)),
            lost_at,
            ..
        }) = self.awaited.iter_mut().find(|it| it.id == id)
            && !self.suspended
        {
            if lost_at.replace(job.clone()).as_ref() == Some(job) {
                return Err(Trouble::NoSolver);
            }
            out.ask(Request::Start(id, job.clone()));
        }
        Ok(())
    }

    pub(crate) fn suspend(&mut self, suspended: bool, out: &mut Output) {
        if suspended != std::mem::replace(&mut self.suspended, suspended) {
            for Awaited { id, job, .. } in &self.awaited {
                match job {
                    Some(_) if suspended => out.ask(Request::Cancel(*id)),
                    Some((job, _)) => out.ask(Request::Start(*id, job.clone())),
                    None => {}
                }
            }
        }
    }
}
