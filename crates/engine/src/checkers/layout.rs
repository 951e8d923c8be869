//! Positions as the database and the networks read them.

use kingme_checkers::{Position, Rules};
use kingme_game::{Game, Side};

use crate::network::{Picture, STAGES};

/// The 64-bit words of a [`Picture`].
pub const WORDS: usize = 2;

/// One side's men and kings, then the other's, with square 1 in the lowest bit. The first side
/// moves toward square 32.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout(pub [u32; 4]);

impl Layout {
    /// With the side to move first, so that colour makes no difference.
    #[inline]
    pub fn of(position: &Position) -> Self {
        let black = Self::from_black(position);
        if position.side_to_move() == Side::First { black } else { black.turned() }
    }

    #[inline]
    fn from_black(position: &Position) -> Self {
        let [black, red, kings] =
            [position.pieces(Side::First), position.pieces(Side::Second), position.kings()]
                .map(pack);
        Self([black & !kings, black & kings, red & !kings, red & kings])
    }

    /// As the other side sees it.
    #[inline]
    pub fn turned(self) -> Self {
        let [men, kings, other_men, other_kings] = self.0.map(u32::reverse_bits);
        Self([other_men, other_kings, men, kings])
    }

    /// The position with the first side as Black, to move.
    pub fn position(self, rules: Rules) -> Position {
        let [men, kings, other_men, other_kings] = self.0.map(unpack);
        Position::with_black_to_move(
            rules,
            men | kings,
            other_men | other_kings,
            kings | other_kings,
        )
    }

    /// With the first side to move.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "there are few stages")]
    pub fn picture(self) -> Picture<WORDS> {
        const TURN: u16 = 0b101_1111;
        let [men, kings, other_men, other_kings] = self.0;
        let word = |men, kings| u64::from(men) | u64::from(kings) << 32;
        let pieces = (men | kings | other_men | other_kings).count_ones() as usize;
        Picture {
            bits: [word(men, kings), word(other_men, other_kings)],
            turns: [0, TURN],
            mover: 0,
            stage: pieces.min(STAGES - 1) as u8,
            prior: 0,
        }
    }
}

/// Always from Black's side, so that it differs little from one move to the next.
#[inline]
pub(crate) fn picture(position: &Position) -> Picture<WORDS> {
    Picture { mover: position.side_to_move() as u8, ..Layout::from_black(position).picture() }
}

/// Closes the gaps of a bitboard.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "32 squares are left")]
pub fn pack(set: u64) -> u32 {
    (0..4).fold(0, |packed, byte| packed | (set >> byte) as u32 & 0xFF << (8 * byte))
}

/// The reverse of [`pack`].
#[inline]
pub fn unpack(set: u32) -> u64 {
    (0..4).fold(0, |spread, byte| spread | u64::from(set & 0xFF << (8 * byte)) << byte)
}
