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
    /// How many of those were drawn by ballot, and so cannot be taken back.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub balloted: usize,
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
        Self { game, start, clock, moves: Vec::new(), balloted: 0, turn_spent_ms: 0, outcome: None }
    }

    /// Begins the game with these moves, which neither player chose.
    pub fn set_ballot<'a>(&mut self, codes: impl IntoIterator<Item = &'a str>) {
        self.moves =
            codes.into_iter().map(|code| Ply { code: code.into(), clock_ms: None }).collect();
        self.balloted = self.moves.len();
    }

    /// The name of the opening, if it has one.
    pub fn opening_name(&self) -> Option<&'static str> {
        let name = self.game.opening_name(&self.codes().collect::<Vec<_>>());
        name.filter(|_| self.start == self.game.start_fen())
    }

    /// The code of each move.
    pub fn codes(&self) -> impl Iterator<Item = &str> {
        self.moves.iter().map(|ply| ply.code.as_str())
    }
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_zero(count: &usize) -> bool {
    *count == 0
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
