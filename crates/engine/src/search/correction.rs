//! Learns, as the search goes, how the evaluation misjudges each kind of position.

use super::Searchable;
use crate::Score;

const BITS: u32 = 13;

/// Errors are kept in this many parts of a point, so that small lessons add up.
const FINE: i32 = 64;

/// The running mean of the searched score less the evaluated one, by skeleton and side to move.
pub(super) struct Correction(Vec<i32>);

impl Default for Correction {
    fn default() -> Self {
        Self(vec![0; 2 << BITS])
    }
}

impl Correction {
    #[inline]
    pub fn apply(&self, position: &impl Searchable, evaluated: Score) -> Score {
        if evaluated.is_decisive() { evaluated } else { evaluated + self.0[index(position)] / FINE }
    }

    /// `error` is what the search found beyond the corrected evaluation.
    pub fn learn<G: Searchable>(&mut self, position: &G, error: i32, depth: u8) {
        let (most, mean) = (G::SELECTION.most_correction, &mut self.0[index(position)]);
        let step = error.clamp(-2 * most, 2 * most) * i32::from(depth.min(12)) * FINE / 192;
        *mean = (*mean + step).clamp(-most * FINE, most * FINE);
    }
}

#[inline]
fn index(position: &impl Searchable) -> usize {
    let hash = position.skeleton().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - BITS);
    2 * usize::try_from(hash).unwrap_or_default() + position.side_to_move() as usize
}
