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
