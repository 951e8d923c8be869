//! The list of games. Everything above this crate reaches a game through [`GameId`] or
//! [`with_start!`], so a new one is added here and nowhere else.

mod handicap;
mod opening;

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use kingme_checkers::Rules;
use kingme_game::{AnyHistory, Description, Diagram, Game, History, PositionError, Side};
use serde::{Deserialize, Serialize};
use thiserror::Error;

pub use self::handicap::Handicap;

#[doc(hidden)]
pub use {kingme_checkers as checkers, kingme_chess as chess, kingme_shogi as shogi};

/// A game and its rule set. Its text form is the id that files and commands use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum GameId {
    /// Checkers on 64 squares.
    Checkers(Rules),
    /// Chess.
    Chess,
    /// Shogi.
    Shogi,
}

/// Every game with its id. The first is the default, and so is the first of each family.
const GAMES: [(&str, GameId); 6] = [
    ("american", GameId::Checkers(Rules::AMERICAN)),
    ("american-optional", GameId::Checkers(Rules::new(false, false))),
    ("house", GameId::Checkers(Rules::new(true, true))),
    ("house-optional", GameId::Checkers(Rules::new(false, true))),
    ("chess", GameId::Chess),
    ("shogi", GameId::Shogi),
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
            $crate::GameId::Chess => {
                let $start = $crate::chess::Position::default();
                $body
            }
            $crate::GameId::Shogi => {
                let $start = $crate::shogi::Position::default();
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

    /// The usual rule set of each family.
    pub fn families() -> Vec<Self> {
        let mut games: Vec<_> = Self::all().collect();
        games.dedup_by_key(|game| game.family());
        games
    }

    /// The game's name without its rule set.
    pub fn family(self) -> &'static str {
        self.description().family
    }

    /// What there is to know of the game besides its rules.
    pub fn description(self) -> &'static Description {
        // Setting up a start position is too slow to do for every question that a screen asks.
        static ALL: LazyLock<HashMap<GameId, Description>> = LazyLock::new(|| {
            GameId::all()
                .map(|game| (game, with_start!(game, |start| start.description())))
                .collect()
        });
        &ALL[&self]
    }

    /// The rule set that differs from this one only in the switch `name`.
    pub fn switched(self, name: &str) -> Self {
        let mut wanted = self.description().clone();
        for (switch, on) in &mut wanted.switches {
            *on ^= *switch == name;
        }
        let is_wanted = |found: &Description| {
            (found.family, &found.switches) == (wanted.family, &wanted.switches)
        };
        Self::all().find(|game| is_wanted(game.description())).unwrap_or(self)
    }

    /// The id that files and commands use.
    pub fn id(self) -> &'static str {
        GAMES.iter().find(|(_, game)| *game == self).map_or("", |(id, _)| id)
    }

    /// The start position as text.
    pub fn start_fen(self) -> String {
        with_start!(self, |start| start.fen())
    }

    /// Counts the lines of exactly `depth` plies from `fen`.
    pub fn perft(self, fen: &str, depth: u8) -> Result<u64, PositionError> {
        with_start!(self, |start| Ok(start.with_fen(fen)?.perft(depth)))
    }

    /// A game that begins at `fen`.
    pub fn history(self, fen: &str) -> Result<Box<dyn AnyHistory>, PositionError> {
        with_start!(self, |start| Ok(Box::new(History::new(start.with_fen(fen)?))))
    }

    /// The same, from a position that [may have been composed](Game::with_problem).
    pub fn problem(self, fen: &str) -> Result<Box<dyn AnyHistory>, PositionError> {
        with_start!(self, |start| Ok(Box::new(History::new(start.with_problem(fen)?))))
    }

    /// See [`Game::fen_of`].
    pub fn fen_of(self, diagram: &Diagram, side_to_move: Side) -> String {
        fn writer<G: Game>(_: &G) -> fn(&Diagram, Side) -> String {
            G::fen_of
        }
        with_start!(self, |start| writer(&start))(diagram, side_to_move)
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
