//! The model of anything that is worked through on the board: a step of a tutorial, a lesson or a
//! puzzle. Like [`crate::play`], it has no timer, storage or Dioxus in it.

mod judging;
mod state;
#[cfg(test)]
mod tests;
mod view;

use kingme_table::Gesture;
use kingme_worker::Answer;

pub use self::state::Drill;
pub use self::view::{DrillView, Phase};

/// Something that happens to a drill.
#[derive(Clone, Debug, PartialEq)]
pub enum Nudge {
    Gesture(Gesture),
    /// Put the piece in hand back.
    BackOut,
    Hint,
    /// Go back to before the wrong move.
    Retry,
    Restart,
    /// The board has gone out of sight, or come back.
    Away(bool),
    Engine(Answer),
    /// The time that [`Drill::next_wake`] named has come.
    Wake,
}
