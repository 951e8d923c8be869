//! Hints and undos, and what they cost.

use kingme_game::Side;
use kingme_profile::Seat;
use kingme_table::{Millis, Offer, OfferKind};

use super::{Effect, Session};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Help {
    Hint,
    Undo(Side),
}

impl Session {
    /// Gives help, or first asks whether it is worth the rating or a crown.
    pub(super) fn ask_for(&mut self, help: Help, now: Millis) {
        match help {
            Help::Hint if self.person_to_move().is_none() => {}
            Help::Undo(side) if self.entry.hops() > 0 && self.person_to_move() == Some(side) => {
                self.stage.back_out(&mut self.entry);
            }
            Help::Undo(by) if self.game.seats[!by] == Seat::Person => {
                self.propose(Offer { by, kind: OfferKind::Takeback });
            }
            Help::Undo(side) if !self.table.can_undo(side) => {}
            _ if self.game.stakes.is_help_costly() => self.costly_help = Some(help),
            _ => self.give(help, now),
        }
    }

    pub(super) fn give(&mut self, help: Help, now: Millis) {
        self.note_aid();
        match help {
            Help::Hint => {
                self.stage.back_out(&mut self.entry);
                self.turn.note = None;
                self.turn.misses.forgive();
                self.turn.hint.ask();
            }
            Help::Undo(side) => {
                self.table.undo(side, now);
                self.restore_turn();
            }
        }
    }

    /// It is saved before the help is seen, so closing the app does not make the game rated again.
    pub(super) fn note_aid(&mut self) {
        if !self.game.is_shared() && !std::mem::replace(&mut self.game.stakes.aided, true) {
            self.effects.push(Effect::Save);
        }
    }
}
