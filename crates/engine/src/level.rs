use serde::{Deserialize, Serialize};
use thiserror::Error;

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    /// Level 8, which only time limits.
    pub const TOP: Self = Self(8);

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::TOP.0).map(Self)
    }

    /// The level's number.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn strength(self, ladder: &Ladder) -> Strength {
        ladder[usize::from(self.0 - 1)]
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(3)
    }
}

/// A number that is not a level.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("there is no level {0}: choose from 1 to 8")]
pub struct UnknownLevel(u8);

impl TryFrom<u8> for Level {
    type Error = UnknownLevel;

    fn try_from(number: u8) -> Result<Self, UnknownLevel> {
        Self::all().find(|level| level.0 == number).ok_or(UnknownLevel(number))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

/// What each level may do in one game.
pub(crate) type Ladder = [Strength; Level::TOP.0 as usize];

/// What holds a level back. None of it depends on the device's speed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strength {
    /// The deepest search on a full board.
    pub depth: u8,
    /// The most plies that it adds as the board empties.
    pub ending: u8,
    pub nodes: u64,
    /// Each move's score gets a random bonus up to this, so that play varies among near equals.
    pub whim: i32,
}
