//! Jobs for the engine.

use kingme_coach::{Finding, Review};
use kingme_engine::{Engine, Monitor, Report, Request, RequestError};
use serde::{Deserialize, Serialize};
use web_time::Instant;

/// Iterations that finish sooner than this would flash by unread.
const FIRST_PROGRESS_MS: u64 = 40;

/// A request, with the id that its answers will carry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// Tells its answers from those of other jobs.
    pub id: u64,
    /// The position, and the moves that led to it.
    pub request: Request,
    /// What to do with them.
    pub work: Work,
}

/// What to do with a request.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    /// Search its position.
    Search,
    /// Judge its moves, but for this many at the start.
    Review(usize),
}

/// Word from the engine. It may concern a job that has since been cancelled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The job's id.
    pub job: u64,
    /// What has happened.
    pub news: News,
}

/// What has happened to a job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    /// A search has gone one ply deeper.
    Deeper(Report),
    /// It has ended.
    Done(Report),
    /// A review has judged a move.
    Found(Finding),
    /// It has ended.
    Reviewed,
    /// The job could not be done, for this reason.
    Failed(String),
}

/// Runs a job to its end, on the calling thread.
pub fn run(engine: &mut Engine, job: &Job, is_cancelled: &dyn Fn() -> bool, send: &dyn Fn(Answer)) {
    let send = |news| send(Answer { job: job.id, news });
    let mut relay = Relay { started: Instant::now(), is_cancelled, send: &send };
    let result = match job.work {
        Work::Search => engine.think(&job.request, &mut relay).map(News::Done),
        Work::Review(skipped) => review(engine, Review::new(&job.request, skipped), &relay),
    };
    send(result.unwrap_or_else(|error| News::Failed(error.to_string())));
}

fn review(engine: &mut Engine, mut review: Review, relay: &Relay) -> Result<News, RequestError> {
    while let Some(finding) = review.step(engine, relay)?.filter(|_| !relay.is_cancelled()) {
        (relay.send)(News::Found(finding));
    }
    Ok(News::Reviewed)
}

struct Relay<'a> {
    started: Instant,
    is_cancelled: &'a dyn Fn() -> bool,
    send: &'a dyn Fn(News),
}

impl Monitor for Relay<'_> {
    fn elapsed_ms(&self) -> u64 {
        self.started.elapsed().as_millis().try_into().unwrap_or(u64::MAX)
    }

    fn is_cancelled(&self) -> bool {
        (self.is_cancelled)()
    }

    fn wants_progress(&self) -> bool {
        self.elapsed_ms() >= FIRST_PROGRESS_MS
    }

    fn progress(&mut self, report: &Report) {
        (self.send)(News::Deeper(report.clone()));
    }
}
