//! Whether the player's move will do, and what is played in answer to it.

use kingme_coach::{Finding, Grade};
use kingme_engine::{Limits, Report, Request};
use kingme_game::{Plan, Spoils};
use kingme_school::{Goal, Ruling, Topic};
use kingme_table::{Millis, Table};
use kingme_worker::{Answer, Job, News, Work};

use super::Drill;
use super::state::State;
use crate::play::{Effect, Hint};

const THINKING_MS: Millis = 600;

/// A refutation is its first move and the captures that follow, up to this many plies.
const LONGEST_REFUTATION: usize = 5;

impl Drill {
    /// The move to make now, where that takes no search.
    pub(super) fn known_move(&self) -> Option<&Plan> {
        let code = match (&self.exercise.goal, &self.topic, self.table.played().len()) {
            (Goal::Line(line), _, ply) => line.get(ply)?.split('|').next()?,
            (Goal::Better(better), ..) => better,
            (_, Topic::Lesson(lesson), 0) => lesson.key,
            _ => return None,
        };
        self.entry.plans().iter().find(|plan| plan.code == code)
    }

    pub(super) fn judge(&mut self, plan: &Plan) {
        let has_won = self.table.outcome().is_some_and(|end| end.winner == Some(self.player));
        match &self.exercise.goal {
            Goal::Line(line) => match &line[self.sound_plies.min(line.len())..] {
                [wanted, rest @ ..] if wanted.split('|').any(|code| code == plan.code) => {
                    self.replies.extend(rest.first().cloned());
                    if rest.len() <= 1 {
                        self.succeed();
                    }
                }
                _ if matches!(self.topic, Topic::Tutorial(_)) => {
                    self.fail(t!("drill-off-the-arrow"));
                }
                _ if has_won => self.succeed(),
                _ => {
                    self.slip();
                    self.consult();
                }
            },
            Goal::Better(better) if *better == plan.code => self.succeed(),
            _ => self.consult(),
        }
    }

    fn consult(&mut self) {
        self.state = State::Judging;
        self.judge_end();
    }

    pub(super) fn judge_end(&mut self) {
        let Some(outcome) = self.table.outcome() else { return };
        let has_won = outcome.winner.map(|winner| winner == self.player);
        if self.exercise.rule_on_end(has_won) == Ruling::Reached {
            self.succeed();
        } else {
            // No one move is to blame for a lesson that ran out of moves.
            if matches!(self.topic, Topic::Lesson(_)) {
                self.sound_plies = 0;
            }
            self.fail(if has_won.is_some() { t!("drill-lost") } else { t!("drill-drawn") });
        }
    }

    fn succeed(&mut self) {
        self.state = State::Landing;
        self.effects.push(Effect::Save);
    }

    fn fail(&mut self, reason: String) {
        self.slip();
        self.state = State::Wrong(reason);
    }

    /// Starts or stops the engine, so that it runs just while it is waited for.
    pub(super) fn direct_engine(&mut self, is_in_sight: bool) {
        let is_wanted = is_in_sight && (self.state == State::Judging || self.hint == Hint::Wanted);
        let moves: Vec<String> = self.table.record().codes().map(Into::into).collect();
        if !is_wanted {
            self.effects.extend(self.job.take().map(|_| Effect::StopThinking));
        } else if self.job.as_ref().is_none_or(|job| job.request.moves != moves) {
            let mut request = Request::new(self.exercise.game, self.exercise.fen.clone(), moves);
            request.limits = Limits::about(THINKING_MS);
            // The next best move shows what the best one avoids.
            request.others = (self.hint == Hint::Wanted).into();
            let work = match self.exercise.goal {
                Goal::Line(_) | Goal::Better(_) if self.unanswered.is_none() => {
                    Work::Review(self.sound_plies)
                }
                _ => Work::Search,
            };
            self.next_id = self.next_id.wrapping_add(1);
            let job = self.job.insert(Job { id: self.next_id, request, work });
            self.effects.push(Effect::Think(job.clone()));
        }
    }

    pub(super) fn hear(&mut self, Answer { job, news }: Answer) {
        let is_last = |current: &mut Job| current.id == job && !matches!(news, News::Deeper(_));
        let Some(Job { request, .. }) = self.job.take_if(is_last) else { return };
        match news {
            News::Done(report) if self.state == State::Judging => self.use_report(&report),
            News::Done(report) => {
                self.hint = Hint::from_search(self.entry.plans(), &request, &report);
            }
            News::Found(finding) => self.use_finding(&finding),
            // It is not the player's slip, and trying again asks again.
            News::Failed(cause) => {
                if self.state != State::Judging {
                    self.sound_plies = self.table.played().len();
                }
                (self.state, self.hint) =
                    (State::Wrong(t!("drill-engine-failed", cause = cause)), Hint::None);
            }
            News::Reviewed => self.fail(t!("drill-not-it")),
            News::Deeper(_) => {}
        }
    }

    fn use_report(&mut self, report: &Report) {
        if let Some(fault) = self.unanswered.take() {
            return self.refute(&fault, &report.line);
        }
        let moves = self.table.played().len().div_ceil(2);
        match self.exercise.rule(self.table.position(), report, moves) {
            Ruling::Open => {
                self.state = State::Trying;
                self.replies.extend(report.line.first().cloned());
            }
            Ruling::Reached => self.succeed(),
            Ruling::Missed if matches!(self.exercise.goal, Goal::Hold(_)) => {
                self.refute(&t!("drill-missed-hold"), &report.line);
            }
            Ruling::Missed => self.refute(&t!("drill-missed-win"), &report.line),
        }
    }

    fn use_finding(&mut self, finding: &Finding) {
        let aim = match self.exercise.goal {
            Goal::Better(_) if finding.grade <= Grade::Good => return self.succeed(),
            Goal::Better(_) => "better",
            _ if self.exercise.game.description().spoils == Spoils::Counted => "win",
            _ => "mate",
        };
        // A reason that tells of the better move would give the answer away.
        let reason =
            finding.sentence(self.exercise.game).filter(|_| finding.proof() == finding.played);
        let fault = reason.unwrap_or_else(|| t!("drill-missed-{aim}"));
        match &finding.played[..] {
            [_, answer @ ..] if !answer.is_empty() => self.refute(&fault, answer),
            _ => self.unanswered = Some(fault),
        }
    }

    fn refute(&mut self, fault: &str, line: &[String]) {
        let Ok(mut table) = Table::open(self.table.record().clone()) else { return };
        let mut plans = line.iter().map_while(|code| table.play(code, 0).ok());
        let Some(first) = plans.next() else { return self.fail(t!("drill-not-it")) };
        let captures = plans.take_while(|plan| !plan.captures.is_empty()).map(|plan| plan.code);
        self.replies = [first.code].into_iter().chain(captures).take(LONGEST_REFUTATION).collect();
        let colour = crate::games::side_name(self.exercise.game, !self.player);
        let answer = t!("drill-refuted", colour = colour, reply = first.notation);
        self.fail(format!("{fault} {answer}"));
    }
}
