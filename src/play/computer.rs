//! What the engine is asked, and what is made of its answers.

use kingme_coach::Finding;
use kingme_engine::{Level, Limits, Report, Request, Style};
use kingme_game::{Diagram, Side};
use kingme_table::{Millis, Table, TimeControl};
use kingme_worker::{Answer, Job, News, Work};

use super::Effect;

const HINT_MS: Millis = 900;
const JUDGE_DRAW_MS: Millis = 400;

/// The computer takes a draw when it is this far behind, in hundredths of a man or a pawn.
const LOSING: i32 = -60;
/// It also takes one with no more of a lead than this, once the game has had a chance to develop.
const LEVEL: i32 = 25;
const DEVELOPED_PLIES: usize = 40;

/// Why the engine is thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Move(Level, Style),
    Hint,
    /// To judge the move that the player has just made.
    Coach,
    /// This side, which the computer plays, has been offered a draw.
    JudgeDraw(Side),
}

/// The computer's answer to a draw offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DrawAnswer {
    Accept,
    Ahead,
    TooEarly,
}

/// How a job ended.
pub(super) enum Heard {
    Report(Purpose, Request, Report),
    Verdict(Option<Finding>),
    Failure(String),
}

/// Keeps at most one job running: the one that the game needs now.
pub(super) struct Computer {
    /// Seeds each job and, being random, keeps its id apart from those of earlier games.
    next_id: u64,
    job: Option<(Job, Purpose)>,
    finding: Option<Finding>,
    /// The depth of the search for its latest move: zero for one from the book.
    pub depth: Option<u8>,
}

impl Computer {
    pub fn new(seed: u64) -> Self {
        Self { next_id: seed, job: None, finding: None, depth: None }
    }

    pub fn purpose(&self) -> Option<Purpose> {
        self.job.as_ref().map(|&(_, purpose)| purpose)
    }

    /// Starts, replaces or stops the job so that it serves `wanted`.
    pub fn direct(
        &mut self,
        wanted: Option<Purpose>,
        table: &Table,
        now: Millis,
    ) -> Option<Effect> {
        if wanted == self.purpose() {
            return None;
        }
        self.next_id = self.next_id.wrapping_add(1);
        (self.job, self.finding) = (None, None);
        let Some(purpose) = wanted else { return Some(Effect::StopThinking) };
        let record = table.record();
        let mut request = Request::new(
            record.game,
            record.start.clone(),
            record.codes().map(Into::into).collect(),
        );
        request.seed = self.next_id;
        let mut work = Work::Search;
        match purpose {
            Purpose::Move(level, style) => {
                self.depth = None;
                (request.level, request.limits) = (level, move_limits(table, now));
                (request.style, request.book) = (style, true);
            }
            // The next best move shows what the best one avoids.
            Purpose::Hint => (request.limits, request.others) = (Limits::about(HINT_MS), 1),
            Purpose::Coach => work = Work::Review(request.moves.len().saturating_sub(1)),
            Purpose::JudgeDraw(_) => request.limits = Limits::about(JUDGE_DRAW_MS),
        }
        let job = Job { id: self.next_id, request, work };
        self.job = Some((job.clone(), purpose));
        Some(Effect::Think(job))
    }

    /// Takes in an answer, and returns the result if it ends the current job.
    pub fn hear(&mut self, answer: Answer) -> Option<Heard> {
        let (job, purpose) = self.job.as_ref().filter(|(job, _)| job.id == answer.job)?;
        if let (Purpose::Move(..), News::Deeper(report) | News::Done(report)) =
            (purpose, &answer.news)
        {
            self.depth = Some(report.depth);
        }
        let heard = match answer.news {
            News::Deeper(_) => return None,
            News::Found(finding) => {
                self.finding = Some(finding);
                return None;
            }
            News::Done(report) => Heard::Report(*purpose, job.request.clone(), report),
            News::Reviewed => Heard::Verdict(self.finding.take()),
            News::Failed(cause) => Heard::Failure(cause),
        };
        self.job = None;
        Some(heard)
    }
}

fn move_limits(table: &Table, now: Millis) -> Limits {
    let left = table.time_left(table.position().side_to_move(), now).unwrap_or_default();
    match table.record().clock {
        TimeControl::Untimed => Limits::untimed(),
        TimeControl::PerTurn { .. } => Limits::on_clock(left, 0, Some(1)),
        clock @ TimeControl::Byoyomi { .. } => Limits::on_clock(left, clock.period(), None),
        TimeControl::PerGame { increment, .. } => {
            Limits::on_clock(left, Millis::from(increment) * 1000, None)
        }
    }
}

pub(super) fn judge_draw(report: &Report, computer: Side, table: &Table) -> DrawAnswer {
    let to_move = table.position().side_to_move() == computer;
    let lead = if to_move { report.score } else { -report.score }.hundredths();
    let pieces =
        |diagram: Diagram| diagram.squares.iter().filter(|square| square.piece.is_some()).count();
    let game = table.record().game;
    let full_set = game.history(&game.start_fen()).map_or(0, |start| pieces(start.diagram()));
    let developed = table.played().len() >= DEVELOPED_PLIES
        || 2 * pieces(table.position().diagram()) <= full_set;
    if lead > LEVEL {
        DrawAnswer::Ahead
    } else if lead <= LOSING || developed {
        DrawAnswer::Accept
    } else {
        DrawAnswer::TooEarly
    }
}
