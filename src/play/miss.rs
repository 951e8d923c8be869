//! Why a touch on the board made no move, and what a move in progress needs next.

use kingme_game::{AnyHistory, Duty, Refusal, Spot};
use kingme_table::{Entry, Gesture};
use text::slug;

use super::Tone;
use crate::board::{Mark, Scene};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cause {
    Neglected(Duty),
    Refused(Refusal),
    Stuck,
    Unfinished,
}

/// The wrong touches of one turn.
#[derive(Default)]
pub struct Misses {
    latest: Option<Cause>,
    /// Each restarts the pulse.
    count: u32,
}

impl Misses {
    /// `held` is the piece that was in hand before the gesture.
    pub fn add(
        &mut self,
        position: &dyn AnyHistory,
        entry: &Entry,
        gesture: Gesture,
        held: Option<Spot>,
    ) {
        self.count += 1;
        self.latest = if entry.hops() > 0 {
            entry.choices().is_empty().then_some(Cause::Unfinished)
        } else {
            cause(position, gesture, held)
        };
    }

    pub fn forgive(&mut self) {
        self.latest = None;
    }

    /// What to say of the latest miss, or else of a move that is part made.
    pub fn prompt(&self, entry: &Entry) -> Option<(Tone, String)> {
        let text = match self.latest {
            Some(Cause::Neglected(duty)) => {
                let duty = slug(duty);
                t!("duty-{duty}-neglected")
            }
            Some(Cause::Refused(refusal)) => {
                let refusal = slug(refusal);
                t!("refused-{refusal}")
            }
            _ if !entry.choices().is_empty() => t!("choose-promotion"),
            Some(Cause::Unfinished) => t!("finish-jump"),
            Some(Cause::Stuck) => return Some((Tone::Calm, t!("stuck"))),
            None if entry.is_forked() => t!("which-way"),
            None if entry.hops() > 0 => t!("keep-jumping"),
            None => return None,
        };
        Some((Tone::Urgent, text))
    }

    /// Shows what can move, what is being moved, and what had to be.
    pub fn mark(&self, scene: &mut Scene, entry: &Entry) {
        let starts = entry.plans().iter().map(|plan| plan.path[0]);
        scene.show_entry(entry);
        if entry.hops() == 0 {
            scene.mark(Mark::Movable, starts.clone());
        }
        if let Some(Cause::Neglected(duty)) = self.latest {
            let captures = entry.plans().iter().filter_map(|plan| plan.captures.first());
            scene.mark(Mark::Urged, starts);
            scene.mark(
                Mark::Victim,
                captures.map(|capture| capture.cell).filter(|_| duty == Duty::Capture),
            );
            scene.pulse = self.count;
        }
    }
}

/// What the rules demand of this turn, if anything.
pub fn duty_prompt(position: &dyn AnyHistory) -> Option<(Tone, String)> {
    position.duty().map(slug).map(|duty| (Tone::Urgent, t!("duty-{duty}")))
}

fn cause(position: &dyn AnyHistory, gesture: Gesture, held: Option<Spot>) -> Option<Cause> {
    let (side, diagram) = (position.side_to_move(), position.diagram());
    let (tapped, target) = match gesture {
        Gesture::Tap(spot) => (Some(spot), spot.cell()),
        Gesture::Drop(spot) => (None, spot.and_then(Spot::cell)),
        _ => (None, None),
    };
    let stuck =
        tapped.filter(|&spot| diagram.piece_at(spot).is_some_and(|piece| piece.side == side));
    let refusal = match stuck {
        Some(spot) => {
            diagram.squares.iter().filter_map(|square| position.refusal(spot, square.cell)).max()
        }
        None => held.zip(target).and_then(|(from, to)| position.refusal(from, to)),
    };
    match (position.duty(), refusal) {
        (Some(Duty::Check), Some(Refusal::ExposesKing)) => Some(Cause::Neglected(Duty::Check)),
        (Some(duty), _) if stuck.is_some() => Some(Cause::Neglected(duty)),
        (_, Some(refusal)) => Some(Cause::Refused(refusal)),
        (Some(duty), None) => held.map(|_| Cause::Neglected(duty)),
        (None, None) => stuck.map(|_| Cause::Stuck),
    }
}
