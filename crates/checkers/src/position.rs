use kingme_game::Side;

use crate::bitboard::{self, BOARD, back_rank};
use crate::{Move, Rules};

/// The pieces, the side to move and the rules. Black is [`Side::First`] and Red [`Side::Second`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The pieces of the side to move.
    pub(crate) ours: u64,
    pub(crate) theirs: u64,
    pub(crate) kings: u64,
    pub(crate) side: Side,
    pub(crate) rules: Rules,
    pub(crate) quiet_plies: u8,
}

impl Position {
    /// Twelve men each, with Black to move.
    pub fn start(rules: Rules) -> Self {
        let (ours, theirs) = (bitboard::squares(1, 12), bitboard::squares(21, 32));
        Self { ours, theirs, kings: 0, side: Side::First, rules, quiet_plies: 0 }
    }

    /// A position from its sets of squares, which the caller vouches for.
    #[doc(hidden)]
    pub fn with_black_to_move(rules: Rules, black: u64, red: u64, kings: u64) -> Self {
        Self { ours: black, theirs: red, kings, side: Side::First, rules, quiet_plies: 0 }
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The squares of a side's men and kings.
    #[inline]
    pub fn pieces(&self, side: Side) -> u64 {
        if side == self.side { self.ours } else { self.theirs }
    }

    /// The squares of both sides' kings.
    #[inline]
    pub fn kings(&self) -> u64 {
        self.kings
    }

    /// The squares with nothing on them.
    #[inline]
    pub fn empty(&self) -> u64 {
        BOARD ^ self.ours ^ self.theirs
    }

    /// The men and kings of both sides.
    #[inline]
    pub fn piece_count(&self) -> u32 {
        (self.ours | self.theirs).count_ones()
    }

    /// The plies played since the last capture or move of a man.
    #[inline]
    pub fn quiet_plies(&self) -> u8 {
        self.quiet_plies
    }

    /// Whether a legal move turns a man into a king.
    #[inline]
    pub fn crowns(&self, mv: Move) -> bool {
        mv.from() & self.kings == 0 && mv.to() & back_rank(!self.side) != 0
    }

    #[inline]
    pub(crate) fn after(&self, mv: Move) -> Self {
        let (from, to, victims) = (mv.from(), mv.to(), mv.victims());
        let by_king = self.kings & from != 0;
        let king_at_end = if by_king { to } else { to & back_rank(!self.side) };
        Self {
            ours: self.theirs & !victims,
            // A jump can end where it began, so the start is cleared before the end is set.
            theirs: self.ours & !from | to,
            kings: self.kings & !(from | victims) | king_at_end,
            side: !self.side,
            rules: self.rules,
            quiet_plies: if by_king && victims == 0 {
                self.quiet_plies.saturating_add(1)
            } else {
                0
            },
        }
    }

    pub(crate) fn repeats(&self, other: &Self) -> bool {
        (self.ours, self.theirs, self.kings, self.side)
            == (other.ours, other.theirs, other.kings, other.side)
    }
}
