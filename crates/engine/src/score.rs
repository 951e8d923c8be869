use std::ops::{Add, Neg, Sub};

use serde::{Deserialize, Serialize};

use crate::search::MAX_PLY;

/// How good a position is for the side to move, in hundredths of a man or a pawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score(pub(crate) i32);

impl Score {
    pub(crate) const DRAW: Self = Self(0);
    pub(crate) const INFINITE: Self = Self(32_000);
    pub(crate) const ALL_BUT_WON: Self = Self(25_000);
    const WIN: i32 = 30_000;

    /// The game is lost, `ply` plies from the root. A later loss scores higher.
    pub(crate) fn lost_at(ply: u8) -> Self {
        Self(i32::from(ply) - Self::WIN)
    }

    /// The score as a plain number.
    pub fn hundredths(self) -> i32 {
        self.0
    }

    /// The plies until a forced end: positive for a win, and negative for a loss.
    pub fn plies_to_end(self) -> Option<i32> {
        self.is_decisive().then(|| (Self::WIN - self.0.abs()) * self.0.signum())
    }

    pub(crate) fn is_decisive(self) -> bool {
        self.0.abs() >= Self::WIN - 2 * i32::from(MAX_PLY)
    }

    /// Counts a forced end from `plies` further down the line. Other scores stay as they are.
    pub(crate) fn seen_from(self, plies: i32) -> Self {
        if self.is_decisive() { self + plies * self.0.signum() } else { self }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    fn add(self, margin: i32) -> Self {
        Self(self.0 + margin)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    fn sub(self, margin: i32) -> Self {
        Self(self.0 - margin)
    }
}
