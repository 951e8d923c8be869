//! What the engine is asked on the analysis board, and what it has said.

use kingme_coach::Finding;
use kingme_engine::{Limits, Report, Request};
use kingme_table::Millis;
use kingme_worker::{Answer, Job, News, Work};

use crate::play::Effect;

const OTHER_LINES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// To judge the moves of the game that have no verdict yet.
    Review,
    /// To judge the move just tried.
    Try,
    /// To search the position on the board for this long.
    Analyse(Millis),
}

/// Keeps at most one job running: the one that is needed now.
#[derive(Default)]
pub(super) struct Analyst {
    next_id: u64,
    job: Option<(Job, Purpose)>,
    pub is_reviewing: bool,
    /// The verdicts on the game's moves, from the last move back.
    pub findings: Vec<Finding>,
    /// The search of the position on the board, and whether it has ended.
    pub report: Option<(Report, bool)>,
    pub tried: Option<Finding>,
    pub failure: Option<String>,
}

impl Analyst {
    /// `seed` keeps its jobs apart from any other's.
    pub fn new(seed: u64) -> Self {
        Self { next_id: seed, ..Self::default() }
    }

    pub fn finding(&self, ply: usize) -> Option<&Finding> {
        self.findings.get(self.findings.first()?.ply.checked_sub(ply)?)
    }

    /// Forgets what was about the position on the board. A review goes on.
    pub fn position_changed(&mut self) -> Option<Effect> {
        (self.report, self.tried, self.failure) = (None, None, None);
        self.job.take_if(|(_, purpose)| *purpose != Purpose::Review).map(|_| Effect::StopThinking)
    }

    /// Forgets the review, of a game that now has other moves.
    pub fn game_changed(&mut self) -> Option<Effect> {
        (self.findings, self.is_reviewing) = (Vec::new(), false);
        self.job.take().map(|_| Effect::StopThinking)
    }

    /// Starts, replaces or stops the job so that it serves `wanted`.
    pub fn direct(
        &mut self,
        wanted: Option<Purpose>,
        request: impl FnOnce() -> Request,
    ) -> Option<Effect> {
        let wanted = wanted.filter(|_| self.failure.is_none());
        if wanted == self.job.as_ref().map(|&(_, purpose)| purpose) {
            return None;
        }
        (self.next_id, self.job) = (self.next_id.wrapping_add(1), None);
        let Some(purpose) = wanted else { return Some(Effect::StopThinking) };
        let mut request = request();
        let work = match purpose {
            Purpose::Review => {
                request.moves.truncate(request.moves.len().saturating_sub(self.findings.len()));
                Work::Review(0)
            }
            Purpose::Try => Work::Review(request.moves.len().saturating_sub(1)),
            Purpose::Analyse(time_ms) => {
                (request.limits, request.others) = (Limits::about(time_ms), OTHER_LINES);
                request.is_judging = true;
                Work::Search
            }
        };
        let job = Job { id: self.next_id, request, work };
        self.job = Some((job.clone(), purpose));
        Some(Effect::Think(job))
    }

    pub fn hear(&mut self, Answer { job, news }: Answer) -> Option<Effect> {
        let (job, purpose) = self.job.clone().filter(|(current, _)| current.id == job)?;
        if !matches!(news, News::Deeper(_) | News::Found(_)) {
            self.job = None;
            self.is_reviewing &= purpose != Purpose::Review;
        }
        match news {
            News::Deeper(report) => self.report = Some((report, false)),
            News::Done(report) => {
                self.report = Some((report.clone(), true));
                return Some(Effect::Remember(job.request, report));
            }
            News::Found(finding) if purpose == Purpose::Try => self.tried = Some(finding),
            News::Found(finding) => self.findings.push(finding),
            News::Reviewed => return (purpose == Purpose::Review).then_some(Effect::Reviewed),
            News::Failed(cause) => self.failure = Some(cause),
        }
        None
    }
}
