//! Judges a game's moves, one at a time.

use kingme_engine::{Engine, Line, Monitor, Report, Request, RequestError};

use crate::course::Course;
use crate::finding::INACCURACY;
use crate::{Finding, Grade, Why};

/// The nodes and the milliseconds for each search. A move is blamed only if each look in turn finds
/// fault with it. The times hold a slow phone to the pace of a quick one.
const LOOKS: [(u64, u64); 2] = [(60_000, 45), (400_000, 200)];

/// How many later plies can show that a move was sound after all.
const HINDSIGHT: usize = 12;

/// A review under way. It goes from the last move back, so each move is judged with the rest known.
pub struct Review {
    /// Its moves are those not yet judged, and those before them.
    request: Request,
    skipped: usize,
    /// The latest first.
    findings: Vec<Finding>,
}

impl Review {
    /// A review of the request's moves, but for the first `skipped`.
    pub fn new(request: &Request, skipped: usize) -> Self {
        let mut request = Request::new(request.game, request.start.clone(), request.moves.clone());
        request.is_judging = true;
        Self { request, skipped, findings: Vec::new() }
    }

    /// Judges the next move, if one is left.
    pub fn step(
        &mut self,
        engine: &mut Engine,
        monitor: &dyn Monitor,
    ) -> Result<Option<Finding>, RequestError> {
        let is_done = self.request.moves.len() <= self.skipped;
        let Some(code) = self.request.moves.pop_if(|_| !is_done) else { return Ok(None) };
        let mut finding = None;
        for look in LOOKS {
            finding = self.judge(&code, look, engine, monitor)?;
            if finding.as_ref().is_none_or(|finding| finding.grade < Grade::Inaccuracy) {
                break;
            }
        }
        self.findings.extend(finding.clone());
        Ok(finding)
    }

    fn judge(
        &self,
        code: &str,
        (nodes, time_ms): (u64, u64),
        engine: &mut Engine,
        monitor: &dyn Monitor,
    ) -> Result<Option<Finding>, RequestError> {
        let mut request = self.request.clone();
        (request.limits.nodes, request.limits.time_ms) = (Some(nodes), Some(time_ms));
        let report = engine.think(&request, &mut Lap::new(monitor))?;
        let mut line = report.best();
        if line.moves.first().is_none_or(|best| best != code) {
            // No deeper than the best move was searched, so that the two scores compare.
            (request.only, request.limits.depth) = (Some(code.into()), Some(report.depth.max(1)));
            line = engine.think(&request, &mut Lap::new(monitor))?.best();
        }
        Ok(self.compare(&report, &line))
    }

    fn compare(&self, report: &Report, line: &Line) -> Option<Finding> {
        let (request, game) = (&self.request, self.request.game);
        let played = Course::new(request, line)?;
        // Declaring a win is the one best "move" that has no line.
        let best = Course::new(request, &report.best()).filter(|best| best.score > played.score);
        let (before, mut after) =
            (report.score.max(played.score).share(game), played.score.share(game));
        let proven =
            self.proven_share(&played).filter(|&share| share > after.max(before - INACCURACY));
        let by_the_end = best.as_ref().and_then(|best| Why::by_the_end(best, &played));
        let mut grade = Grade::of(before - after);
        if played.choices == 1 {
            grade = Grade::Forced;
        } else if best.is_none() {
            grade = Grade::Best;
        } else if by_the_end.is_some() && !played.counts_pieces() {
            // However the game stood, a mate in a few moves is worth hearing of.
            grade = grade.max(if before > INACCURACY { Grade::Mistake } else { Grade::Inaccuracy });
        } else if let Some(share) = proven.filter(|_| grade > Grade::Good) {
            (grade, after) = (Grade::Good, share.min(before));
        } else {
            grade = grade.max(Grade::Good);
        }
        let blamed = best.as_ref().filter(|_| grade >= Grade::Inaccuracy);
        Some(Finding {
            ply: request.moves.len() + 1,
            side: played.side,
            grade,
            before,
            after,
            why: blamed.map(|best| Why::of(best, &played, report.verdict.is_some())),
            better: best.map(|best| best.codes()).unwrap_or_default(),
            played: played.codes(),
        })
    }

    /// The most that the game went on to show the mover could get, for as long as the other side
    /// defended as the engine would. It clears a sacrifice whose point lay past the search's horizon.
    fn proven_share(&self, played: &Course) -> Option<f32> {
        let later = self.findings.iter().rev().take(HINDSIGHT);
        let resisted =
            later.take_while(|later| later.side == played.side || later.grade <= Grade::Best);
        resisted
            .filter(|later| later.side == played.side)
            .map(|later| later.before)
            .reduce(f32::max)
    }
}

/// A monitor whose clock starts again for one search.
struct Lap<'a> {
    monitor: &'a dyn Monitor,
    started_ms: u64,
}

impl<'a> Lap<'a> {
    fn new(monitor: &'a dyn Monitor) -> Self {
        Self { monitor, started_ms: monitor.elapsed_ms() }
    }
}

impl Monitor for Lap<'_> {
    fn elapsed_ms(&self) -> u64 {
        self.monitor.elapsed_ms().saturating_sub(self.started_ms)
    }

    fn is_cancelled(&self) -> bool {
        self.monitor.is_cancelled()
    }

    fn wants_progress(&self) -> bool {
        false
    }
}
