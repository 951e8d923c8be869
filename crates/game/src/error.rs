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
