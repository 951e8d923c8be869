//! What comes of a touch on the board.

use kingme_game::Plan;
use kingme_table::{Entered, Gesture, Millis};

use super::session::Coaching;
use super::{Effect, Session};

impl Session {
    pub(super) fn enter(&mut self, gesture: Gesture, now: Millis) {
        if self.person_to_move().is_none() {
            return;
        }
        let (path, had_choice) = (self.entry.path().to_vec(), self.entry.plans().len() > 1);
        match self.stage.enter(&mut self.entry, gesture, self.preferences.hop_ms, now) {
            Entered::Move(plan) => {
                if self.table.play(&plan.code, now).is_ok() {
                    self.end_turn(&plan);
                    self.send_move(&plan);
                    self.costly_help = None;
                    if self.preferences.coach && had_choice && self.game.level().is_some() {
                        self.turn.coaching = Coaching::Checking;
                    }
                }
            }
            Entered::Pending if self.entry.path() == path => {}
            Entered::Pending => {
                self.turn.note = None;
                self.turn.misses.forgive();
            }
            Entered::Miss => {
                self.turn.note = None;
                self.turn.misses.add(
                    self.table.position(),
                    &self.entry,
                    gesture,
                    path.first().copied(),
                );
            }
        }
    }

    pub(super) fn end_turn(&mut self, plan: &Plan) {
        self.effects.extend(plan.remark.map(Effect::Explain));
        self.begin_turn();
    }
}
