use kingme_coach::Advice;
use kingme_engine::{Report, Request};
use kingme_game::Plan;

use super::Tone;
use crate::board::{Mark, Scene};
use crate::games;

/// A hint, which comes in two steps.
#[derive(Default, PartialEq)]
pub enum Hint {
    #[default]
    None,
    Wanted,
    /// The best move and its reason, of which only the piece is shown yet.
    Piece(Plan, String),
    Shown(Plan, String),
}

impl Hint {
    /// The first step, for the one of `plans` that a search found best.
    pub fn from_search(plans: &[Plan], request: &Request, report: &Report) -> Self {
        let plan = plans.iter().find(|plan| Some(&plan.code) == report.line.first());
        let reason = Advice::of(request, report).map(|advice| advice.sentence(request.game));
        plan.map_or(Self::None, |plan| Self::Piece(plan.clone(), reason.unwrap_or_default()))
    }

    /// Goes on to the next step.
    pub fn ask(&mut self) {
        *self = match std::mem::take(self) {
            Self::None | Self::Wanted => Self::Wanted,
            Self::Piece(plan, reason) | Self::Shown(plan, reason) => Self::Shown(plan, reason),
        };
    }

    pub fn prompt(&self) -> Option<(Tone, String)> {
        let text = match self {
            Self::None => return None,
            Self::Wanted => t!("hint-wanted"),
            Self::Piece(plan, _) => t!("hint-piece", kind = games::kind_name(plan.piece.kind)),
            Self::Shown(plan, reason) => {
                t!("hint-shown", move = plan.notation.as_str(), reason = reason.as_str())
            }
        };
        Some((Tone::Calm, text))
    }

    pub fn mark(&self, scene: &mut Scene) {
        match self {
            Self::Piece(plan, _) => scene.mark(Mark::Hinted, [plan.path[0]]),
            Self::Shown(plan, _) => scene.suggest(plan),
            Self::None | Self::Wanted => {}
        }
    }
}
