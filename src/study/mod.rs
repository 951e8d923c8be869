//! The models of the analysis board and the position editor. Like [`play`](crate::play), they have
//! no timer, storage or Dioxus in them.

mod analyst;
mod cursor;
mod editor;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod words;

use kingme_records::NodeId;
use kingme_table::Gesture;
use kingme_worker::Answer;

pub use self::editor::Editor;
pub use self::state::Study;
pub use self::view::{
    FindingView, LinesView, MoveView, MovesView, PanelView, ReviewView, StudyView,
};

/// Something that happens on the analysis board.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Gesture(Gesture),
    /// Put the piece in hand back.
    BackOut,
    Forward,
    Backward,
    /// Go to a move of the game, or of a variation.
    Go(NodeId),
    /// Go to the position after this many of the game's own moves.
    Scrub(usize),
    Autoplay(bool),
    Show(Panel),
    Flip,
    /// Start the review or go on with it, or else stop it.
    Review(bool),
    /// Play out the line that explains the verdict on this ply.
    ShowWhy(usize),
    /// Play out the line that was better than this ply.
    ShowBetter(usize),
    /// Play out one of the engine's lines for the position.
    ShowLine(usize),
    /// Go back to before this ply, to look for a better move.
    TryAgain(usize),
    /// Leave a variation, a line or a try for the game itself.
    Return,
    DeleteVariation,
    /// The board has gone out of sight, or come back.
    Away(bool),
    Engine(Answer),
    /// The time that [`Study::next_wake`] named has come.
    Wake,
}

/// What is shown beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Panel {
    Review,
    Lines,
    Moves,
}
