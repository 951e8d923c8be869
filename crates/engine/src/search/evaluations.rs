//! Recent evaluations, for a game in which one costs more than a look at memory.

use crate::Score;

/// Small enough to stay in the processor's cache.
const SLOTS: usize = 1 << 15;
const SCORE_BITS: u64 = 0xFFFF;

/// Each slot holds a key with a score in place of its low bits.
#[derive(Default)]
pub(super) struct Evaluations(Vec<u64>);

impl Evaluations {
    #[inline]
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "bit packing")]
    pub fn get_or(&mut self, key: u64, evaluate: impl FnOnce() -> Score) -> Score {
        if self.0.is_empty() {
            self.0 = vec![0; SLOTS];
        }
        let slot = &mut self.0[key as usize % SLOTS];
        if *slot ^ key > SCORE_BITS {
            *slot = key & !SCORE_BITS | evaluate().0 as u64 & SCORE_BITS;
        }
        Score((*slot as i16).into())
    }
}
