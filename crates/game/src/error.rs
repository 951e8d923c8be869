use serde::Serialize;
use thiserror::Error;

/// Why some text is not a position. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("bad position: {0}")]
pub struct PositionError(pub String);

/// Why some text is not a move that can be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not in the game's notation.
    #[error("{code:?} is not a move: write one like {example}")]
    Unreadable {
        /// The text as given.
        code: String,
        /// A well-formed move.
        example: &'static str,
    },
    /// The notation is fine, but the rules forbid the move.
    #[error("{code} is not legal here: {why}")]
    Illegal {
        /// The text as given.
        code: String,
        /// The rule that it breaks, or what could be played instead.
        why: String,
    },
    /// A short form fits more than one move.
    #[error("{code} is ambiguous: write {}", .candidates.join(" or "))]
    Ambiguous {
        /// The text as given.
        code: String,
        /// The full form of each move that fits.
        candidates: Vec<String>,
    },
    /// The game has already ended.
    #[error("{0:?} cannot be played: the game is over")]
    GameOver(String),
}

/// A rule that stops a move which the piece could otherwise make. Where several stop one piece,
/// the greatest explains it best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Error, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Refusal {
    /// One of the conditions for castling fails.
    #[error(
        "castling needs an unmoved king and rook, a clear path, and no check on the king's way"
    )]
    Castling,
    /// A drop where the piece has no square ahead of it.
    #[error("a piece cannot be dropped where it could never move")]
    DeadDrop,
    /// The mover's king would be attacked.
    #[error("it would leave the king in check")]
    ExposesKing,
    /// A pawn's drop would be checkmate.
    #[error("a pawn cannot be dropped to give checkmate")]
    PawnDropMate,
    /// A pawn's drop on a file that has one of that side's.
    #[error("a side cannot have two unpromoted pawns on a file")]
    TwoPawns,
}
