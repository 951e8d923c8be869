use kingme_game::{MoveError, Outcome, PositionError};
use kingme_games::GameId;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Millis, TimeControl};

/// All that there is to keep of a game. A [`Table`](crate::Table) derives the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The game and its rule set.
    pub game: GameId,
    /// The start position.
    pub start: String,
    /// The time control.
    pub clock: TimeControl,
    /// The moves, in order.
    pub moves: Vec<Ply>,
    /// The time used on the turn in progress, as of when its clock last stopped.
    #[serde(default)]
    pub turn_spent_ms: Millis,
    /// How the game ended, if it has.
    #[serde(default)]
    pub outcome: Option<Outcome>,
}

impl Record {
    /// A game not yet begun, from the usual start.
    pub fn new(game: GameId, clock: TimeControl) -> Self {
        let start = game.start_fen();
        Self { game, start, clock, moves: Vec::new(), turn_spent_ms: 0, outcome: None }
    }

    /// The code of each move.
    pub fn codes(&self) -> impl Iterator<Item = &str> {
        self.moves.iter().map(|ply| ply.code.as_str())
    }
}

/// One side's move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ply {
    /// The move's code.
    #[serde(rename = "move")]
    pub code: String,
    /// What the mover's clock showed afterwards, in a timed game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<Millis>,
}

/// Why a record does not describe a game.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The start position is not valid.
    #[error(transparent)]
    Start(#[from] PositionError),
    /// A move, counted from 1, cannot be played.
    #[error("ply {0}: {1}")]
    Move(usize, MoveError),
    /// The result is not one that the moves allow.
    #[error("the result does not follow from the moves")]
    Outcome,
}
