//! What comes of a touch on the board.

use kingme_game::{Duty, Plan, Refusal, Side, Spot};
use kingme_table::{Entered, Gesture, Millis};

use super::session::{Coaching, Note};
use super::{Effect, Session};

impl Session {
    pub(super) fn enter(&mut self, gesture: Gesture, now: Millis) {
        let Some(side) = self.person_to_move() else { return };
        let (path, had_choice) = (self.entry.path().to_vec(), self.entry.plans().len() > 1);
        match self.stage.enter(&mut self.entry, gesture, self.preferences.hop_ms, now) {
            Entered::Move(plan) => {
                if self.table.play(&plan.code, now).is_ok() {
                    self.end_turn(&plan);
                    if self.preferences.coach && had_choice && !self.game.is_shared() {
                        self.turn.coaching = Coaching::Checking;
                    }
                }
            }
            Entered::Pending if self.entry.path() == path => {}
            Entered::Pending => self.turn.note = None,
            Entered::Miss => {
                self.turn.misses += 1;
                self.turn.note = self.explain_miss(side, gesture, path.first().copied());
            }
        }
    }

    pub(super) fn end_turn(&mut self, plan: &Plan) {
        self.effects.extend(plan.remark.map(Effect::Explain));
        self.begin_turn();
    }

    fn explain_miss(&self, side: Side, gesture: Gesture, held: Option<Spot>) -> Option<Note> {
        if self.entry.hops() > 0 {
            return self.entry.choices().is_empty().then_some(Note::Unfinished);
        }
        let (position, diagram) = (self.table.position(), self.table.position().diagram());
        let (tapped, target) = match gesture {
            Gesture::Tap(spot) => (Some(spot), spot.cell()),
            Gesture::Drop(spot) => (None, spot.and_then(Spot::cell)),
            _ => (None, None),
        };
        let stuck =
            tapped.filter(|&spot| diagram.piece_at(spot).is_some_and(|piece| piece.side == side));
        let refusal = match stuck {
            Some(spot) => diagram
                .squares
                .iter()
                .filter_map(|square| position.refusal(spot, square.cell))
                .max(),
            None => held.zip(target).and_then(|(from, to)| position.refusal(from, to)),
        };
        match (position.duty(), refusal) {
            (Some(Duty::Check), Some(Refusal::ExposesKing)) => Some(Note::Neglected(Duty::Check)),
            (Some(duty), _) if stuck.is_some() => Some(Note::Neglected(duty)),
            (_, Some(refusal)) => Some(Note::Refused(refusal)),
            (Some(duty), None) => held.map(|_| Note::Neglected(duty)),
            (None, None) => stuck.map(|_| Note::Stuck),
        }
    }
}
