//! Sets of squares, one bit each.
//!
//! Squares 1–32 take the low bits in order, with an unused bit after every eighth. With those gaps
//! each diagonal step is one shift, by 4 or 5, from every square, and a step off the edge lands
//! outside [`BOARD`].

use kingme_game::Side;

/// All 32 squares.
pub const BOARD: u64 = squares(1, 32);

/// The bit of a square numbered 1–32.
pub const fn square(number: u8) -> u64 {
    let index = number - 1;
    1 << (index + index / 8)
}

/// The squares numbered `first` to `last`.
pub const fn squares(first: u8, last: u8) -> u64 {
    if first > last { 0 } else { square(first) | squares(first + 1, last) }
}

/// The row on which a side's men start furthest back, and the other side's are crowned.
#[inline]
pub const fn back_rank(side: Side) -> u64 {
    match side {
        Side::First => const { squares(1, 4) },
        Side::Second => const { squares(29, 32) },
    }
}

/// The number of the lowest square in a set that is not empty.
#[inline]
pub const fn number(set: u64) -> u8 {
    let bit = lowest_bit(set);
    bit - bit / 9 + 1
}

/// The row and column of the lowest square in a set, in a diagram with square 1 on the top row.
#[inline]
pub const fn row_and_column(set: u64) -> (u8, u8) {
    let index = number(set) - 1;
    let row = index / 4;
    (row, index % 4 * 2 + 1 - row % 2)
}

#[inline]
#[expect(clippy::cast_possible_truncation, reason = "a bit index is at most 64")]
pub(crate) const fn lowest_bit(set: u64) -> u8 {
    set.trailing_zeros() as u8
}

/// Each square of a set as a set of its own, lowest first.
#[inline]
pub fn each(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// A diagonal direction, in a diagram with square 1 on the top row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Forward for Black.
    DownLeft,
    /// Forward for Black.
    DownRight,
    /// Forward for Red.
    UpLeft,
    /// Forward for Red.
    UpRight,
}

impl Direction {
    /// All four, in the order of their discriminants.
    pub const ALL: [Self; 4] = [Self::DownLeft, Self::DownRight, Self::UpLeft, Self::UpRight];

    /// Moves every square of a set one step. Those that leave the board are dropped.
    #[inline]
    pub const fn step(self, set: u64) -> u64 {
        BOARD
            & match self {
                Self::DownLeft => set << 4,
                Self::DownRight => set << 5,
                Self::UpLeft => set >> 5,
                Self::UpRight => set >> 4,
            }
    }

    /// The bits from which a step leads into a set. Some may be off the board.
    #[inline]
    pub(crate) const fn origin(self, set: u64) -> u64 {
        match self {
            Self::DownLeft => set >> 4,
            Self::DownRight => set >> 5,
            Self::UpLeft => set << 5,
            Self::UpRight => set << 4,
        }
    }

    /// The way back.
    #[inline]
    pub const fn reverse(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// Whether this is a way that `side`'s men walk.
    #[inline]
    pub fn is_forward_for(self, side: Side) -> bool {
        matches!(self, Self::DownLeft | Self::DownRight) == (side == Side::First)
    }
}

/// The squares one step away from any in a set.
#[inline]
pub const fn neighbours(set: u64) -> u64 {
    BOARD & (set << 4 | set << 5 | set >> 4 | set >> 5)
}
