//! The list of games. Everything above this crate reaches a game through [`GameId`] or
//! [`with_start!`], so a new one is added here and nowhere else.

use std::fmt;
use std::str::FromStr;

use kingme_checkers::Rules;
use kingme_game::{AnyHistory, Game, History, PositionError};
use serde::{Deserialize, Serialize};
use thiserror::Error;

#[doc(hidden)]
pub use kingme_checkers as checkers;

/// A game and its rule set. Its text form is the id that files and commands use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum GameId {
    /// Checkers on 64 squares.
    Checkers(Rules),
}

/// Every game with its id. The first is the default.
const GAMES: [(&str, GameId); 4] = [
    ("american", GameId::Checkers(Rules::AMERICAN)),
    ("american-optional", GameId::Checkers(Rules::new(false, false))),
    ("house", GameId::Checkers(Rules::new(true, true))),
    ("house-optional", GameId::Checkers(Rules::new(false, true))),
];

/// Evaluates `$body` with `$start` bound to the game's start position.
///
/// The body is compiled once for each game, so it may call generic code with any bounds.
#[macro_export]
macro_rules! with_start {
    ($game:expr, |$start:ident| $body:expr) => {
        match $game {
            $crate::GameId::Checkers(rules) => {
                let $start = $crate::checkers::Position::start(rules);
                $body
            }
        }
    };
}

impl GameId {
    /// Every game and rule set.
    pub fn all() -> impl Iterator<Item = Self> {
        GAMES.into_iter().map(|(_, game)| game)
    }

    /// The id that files and commands use.
    pub fn id(self) -> &'static str {
        GAMES.iter().find(|(_, game)| *game == self).map_or("", |(id, _)| id)
    }

    /// The start position as text.
    pub fn start_fen(self) -> String {
        with_start!(self, |start| start.fen())
    }

    /// A game that begins at `fen`.
    pub fn history(self, fen: &str) -> Result<Box<dyn AnyHistory>, PositionError> {
        with_start!(self, |start| Ok(Box::new(History::new(start.with_fen(fen)?))))
    }
}

impl Default for GameId {
    fn default() -> Self {
        GAMES[0].1
    }
}

/// An id that names no game.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("unknown game {0:?}: choose from {ids}", ids = GAMES.map(|(id, _)| id).join(", "))]
pub struct UnknownGame(String);

impl FromStr for GameId {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        Self::all().find(|game| game.id() == text).ok_or_else(|| UnknownGame(text.into()))
    }
}

impl TryFrom<String> for GameId {
    type Error = UnknownGame;

    fn try_from(text: String) -> Result<Self, UnknownGame> {
        text.parse()
    }
}

impl From<GameId> for String {
    fn from(game: GameId) -> Self {
        game.id().into()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id())
    }
}
