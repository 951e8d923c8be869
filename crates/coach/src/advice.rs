//! What is good about the best move.

use kingme_engine::{Report, Request, Verdict};

use crate::course::{Course, Haul, Standing};
use crate::fault::NEAR_END;
use crate::finding::MISTAKE;

/// The reason for a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// There is no other move.
    Forced,
    /// It ends the game in this many moves.
    Ends(i32),
    /// It wins an exchange.
    Wins(Haul),
    /// The database gives this result for it.
    Ending(Verdict),
    /// The next best move loses material, and this does not.
    Saves,
    /// It leads to a crowning.
    Crowns,
    /// Every other move is a mistake.
    Alone,
    /// No one event: the engine judges the game so.
    Keeps(Standing),
}

impl Advice {
    /// From a search for the best move and the next best.
    pub fn of(request: &Request, report: &Report) -> Option<Self> {
        const CROWNING_PLIES: usize = 5;
        let best = Course::new(request, &report.best())?;
        let share = |course: &Course| course.score.share(course.game);
        let next = report.others.first().and_then(|line| Course::new(request, line));
        let far_worse = next.filter(|next| share(&best) - share(next) >= MISTAKE);
        let is_sound = best.standing() >= Standing::Level;
        Some(match (best.moves_to_end(), best.haul(1), report.verdict, far_worse) {
            _ if best.choices == 1 => Self::Forced,
            (Some(moves @ 1..=NEAR_END), ..) => Self::Ends(moves),
            (_, Some(haul), ..) if is_sound => Self::Wins(haul),
            (_, _, Some(verdict), _) => Self::Ending(verdict),
            (.., Some(next)) if next.haul(-1).is_some() && best.balance() >= 0 => Self::Saves,
            _ if best.crowns(best.side, CROWNING_PLIES) => Self::Crowns,
            (.., Some(_)) => Self::Alone,
            _ => Self::Keeps(best.standing()),
        })
    }
}
