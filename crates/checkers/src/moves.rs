use crate::bitboard::{self, Direction};

/// A step, or a whole jump with its route: two routes between the same squares are two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Only inner squares can be jumped, and all of those lie in the low 32 bits.
    victims: u32,
    /// Six bits each for the first and last squares, then two for each hop's direction. A piece
    /// can reach nine of the inner squares, so the longest jump fits.
    route: u32,
}

const SQUARE_BITS: u32 = 6;
const SQUARE_MASK: u32 = (1 << SQUARE_BITS) - 1;
const HOPS_SHIFT: u32 = 2 * SQUARE_BITS;

impl Move {
    #[inline]
    pub(crate) fn step(from: u64, to: u64) -> Self {
        Self { victims: 0, route: from.trailing_zeros() | to.trailing_zeros() << SQUARE_BITS }
    }

    /// This jump, made one hop longer.
    #[inline]
    pub(crate) fn with_hop(self, landing: u64) -> Self {
        let (from, to) = (self.route >> SQUARE_BITS & SQUARE_MASK, landing.trailing_zeros());
        // A hop changes the bit's index by 8 or 10 downward, and by -10 or -8 upward.
        let direction =
            2 * u32::from(to < from) + ((to.wrapping_sub(from) >> 1 & 1) ^ u32::from(to < from));
        let hop = direction << (HOPS_SHIFT + 2 * self.victims.count_ones());
        let without_end = self.route & !(SQUARE_MASK << SQUARE_BITS);
        Self {
            victims: self.victims | 1 << u32::midpoint(from, to),
            route: without_end | hop | to << SQUARE_BITS,
        }
    }

    /// The square that the piece leaves.
    #[inline]
    pub fn from(self) -> u64 {
        1 << (self.route & SQUARE_MASK)
    }

    /// The square on which it ends.
    #[inline]
    pub fn to(self) -> u64 {
        1 << (self.route >> SQUARE_BITS & SQUARE_MASK)
    }

    /// The squares of the pieces that it takes.
    #[inline]
    pub fn victims(self) -> u64 {
        self.victims.into()
    }

    /// The direction of each hop. A step has none.
    pub(crate) fn hops(self) -> impl Iterator<Item = Direction> {
        (0..self.victims.count_ones())
            .map(move |hop| Direction::ALL[(self.route >> (HOPS_SHIFT + 2 * hop) & 3) as usize])
    }

    /// Every square on which the piece stands, from first to last.
    pub(crate) fn path(self) -> Vec<u64> {
        if self.victims == 0 {
            return vec![self.from(), self.to()];
        }
        let landings = self.hops().scan(self.from(), |at, direction| {
            *at = direction.step(direction.step(*at));
            Some(*at)
        });
        std::iter::once(self.from()).chain(landings).collect()
    }

    /// The number of each square on which the piece stands, from first to last.
    pub fn numbers(self) -> Vec<u8> {
        self.path().into_iter().map(bitboard::number).collect()
    }
}
