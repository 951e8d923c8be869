use serde::{Deserialize, Serialize};

/// A moment or a length of time, in milliseconds.
pub type Millis = u64;

/// How much time the players get.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum TimeControl {
    /// All the time they like.
    #[default]
    Untimed,
    /// A countdown that starts afresh with each move.
    PerTurn {
        /// The time for one move.
        seconds: u32,
    },
    /// One allowance for the whole game.
    PerGame {
        /// The time at the start.
        seconds: u32,
        /// The seconds added after each move.
        increment: u32,
    },
    /// One allowance for the whole game, and then a countdown for each move. A clock's reading is
    /// the two together.
    Byoyomi {
        /// The allowance.
        seconds: u32,
        /// The seconds for each move once that has gone.
        period: u32,
    },
}

impl TimeControl {
    /// What each clock shows before the first move.
    pub fn initial(self) -> Option<Millis> {
        match self {
            Self::Untimed => None,
            Self::PerTurn { seconds } | Self::PerGame { seconds, .. } => Some(millis(seconds)),
            Self::Byoyomi { seconds, period } => Some(millis(seconds) + millis(period)),
        }
    }

    /// The part of a clock's reading that every turn starts with, whatever has been spent.
    pub fn period(self) -> Millis {
        if let Self::Byoyomi { period, .. } = self { millis(period) } else { 0 }
    }

    /// What a clock shows once its player has moved with `left` to spare.
    pub(crate) fn after_move(self, left: Millis) -> Option<Millis> {
        match self {
            Self::PerGame { increment, .. } => Some(left.saturating_add(millis(increment))),
            Self::Byoyomi { .. } => Some(left.max(self.period())),
            Self::Untimed | Self::PerTurn { .. } => self.initial(),
        }
    }
}

fn millis(seconds: u32) -> Millis {
    Millis::from(seconds) * 1000
}
