//! The messages between the app and the engine, and the part of running it that hosts share.

use kingme_engine::{Engine, Monitor, Report, Request};
use serde::{Deserialize, Serialize};

/// Iterations that finish sooner than this would flash by unread.
const FIRST_PROGRESS_MS: u64 = 40;

/// A request, with the id that its answers will carry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub id: u64,
    pub request: Request,
}

/// Word from the engine. It may concern a job that has since been cancelled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub job: u64,
    pub news: News,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    Depth(u8),
    Done(Report),
    Failed(String),
}

/// Runs a job to its end, on the calling thread.
pub(super) fn run(
    engine: &mut Engine,
    job: &Job,
    is_cancelled: &dyn Fn() -> bool,
    send: &dyn Fn(Answer),
) {
    let send = |news| send(Answer { job: job.id, news });
    let mut relay = Relay { started: super::now(), is_cancelled, send: &send };
    let result = engine.think(&job.request, &mut relay);
    send(result.map_or_else(|error| News::Failed(error.to_string()), News::Done));
}

struct Relay<'a> {
    started: u64,
    is_cancelled: &'a dyn Fn() -> bool,
    send: &'a dyn Fn(News),
}

impl Monitor for Relay<'_> {
    fn elapsed_ms(&self) -> u64 {
        super::now().saturating_sub(self.started)
    }

    fn is_cancelled(&self) -> bool {
        (self.is_cancelled)()
    }

    fn wants_progress(&self) -> bool {
        self.elapsed_ms() >= FIRST_PROGRESS_MS
    }

    fn progress(&mut self, report: &Report) {
        (self.send)(News::Depth(report.depth));
    }
}
