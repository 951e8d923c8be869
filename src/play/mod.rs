//! The game screen's model: a state machine with no timer, storage or Dioxus in it.
//!
//! [`Session::handle`] takes a [`Command`] and the time, and returns the [`Effect`]s for the shell
//! to carry out. [`Session::view`] and [`Session::scene`] say what to show.

mod computer;
mod entering;
mod helping;
mod hint;
mod miss;
mod remote;
mod remote_words;
mod scene;
mod session;
mod stage;
#[cfg(test)]
mod tests;
mod view;
mod words;

use kingme_engine::{Report, Request};
use kingme_game::{Remark, Side};
use kingme_table::{Gesture, Millis};
use kingme_worker::{Answer, Job};
use serde::Serialize;

pub use self::hint::Hint;
pub use self::miss::{Misses, duty_prompt};
pub use self::remote::Word;
pub use self::scene::last_move_scene;
pub use self::session::Session;
pub use self::stage::Stage;
pub use self::view::{
    ClockView, GameView, OnlineView, Question, ResultView, SeatView, Tone, Verdict,
};
pub use self::words::{announce, seat_name};

/// Something that happens to a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Gesture(Gesture),
    /// Put the piece in hand back.
    BackOut,
    Undo(Side),
    /// The first time for the piece, and the second for its move.
    Hint,
    Flip,
    OfferDraw(Side),
    /// Claim the game, where the rules allow it.
    Declare,
    /// Ask whether this side really wants to resign.
    Resign(Side),
    /// Answer the question that this side has been asked.
    Reply(Side, bool),
    Pause(bool),
    /// The board has gone out of sight, or come back.
    Away(bool),
    Engine(Answer),
    /// Ask for another game in the same room.
    Rematch,
    Server(Word),
    /// The time that [`Session::next_wake`] named has come.
    Wake,
}

/// Something for the shell to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Save,
    Cue(Cue),
    Think(Job),
    StopThinking,
    /// A search ran to its end.
    Remember(Request, Report),
    /// A review has judged every move of its game.
    Reviewed,
    /// Send this to the server.
    Tell(kingme_protocol::Request),
    Explain(Remark),
    EngineFailed(String),
    /// A move could not be added to a game, for this reason.
    Refused(String),
}

/// A moment that has a sound and a haptic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Cue {
    Move,
    Capture,
    Crown,
    LowTime,
    Win,
    Loss,
    Draw,
}

/// The settings that a game consults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// How long a piece takes over one hop. Zero turns all movement off.
    pub hop_ms: Millis,
    pub turn_board: bool,
    pub show_depth: bool,
    pub coach: bool,
}
