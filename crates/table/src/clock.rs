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
}

impl TimeControl {
    /// What each clock shows before the first move.
    pub fn initial(self) -> Option<Millis> {
        match self {
            Self::Untimed => None,
            Self::PerTurn { seconds } | Self::PerGame { seconds, .. } => Some(millis(seconds)),
        }
    }

    /// What a clock shows once its player has moved with `left` to spare.
    pub(crate) fn after_move(self, left: Millis) -> Option<Millis> {
        match self {
            Self::PerGame { increment, .. } => Some(left.saturating_add(millis(increment))),
            Self::Untimed | Self::PerTurn { .. } => self.initial(),
        }
    }
}

fn millis(seconds: u32) -> Millis {
    Millis::from(seconds) * 1000
}
