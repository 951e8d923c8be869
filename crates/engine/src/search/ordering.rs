//! Guesses which moves will cause a cut-off, from those that did elsewhere in the tree.

use super::Searchable;

/// A move waiting to be tried.
#[derive(Clone, Copy)]
pub(super) struct Candidate<M> {
    pub mv: M,
    /// Its place in the order of generation.
    pub index: usize,
    pub gain: i32,
    pub promise: i32,
}

/// The slots of the two moves that led to a position, the latest first.
pub(super) type Lead = [usize; 2];

/// Each move's record: anywhere, after the opponent's last move, and after its own side's.
pub(super) struct Ordering(Box<[i16; RECORDS]>);

/// Fewer than the pairs of moves, so some pairs share a record.
const RECORDS: usize = 1 << 18;

/// The best that one record can be.
pub(super) const RECORD_LIMIT: i32 = 1 << 13;
const KILLER: i32 = 4 * RECORD_LIMIT;

impl Default for Ordering {
    fn default() -> Self {
        let records = vec![0; RECORDS].into_boxed_slice().try_into();
        Self(records.unwrap_or_else(|_| unreachable!("the length is the array's")))
    }
}

impl Ordering {
    /// The sum of a quiet move's records.
    #[inline]
    pub fn record<G: Searchable>(&self, slot: usize, lead: Lead) -> i32 {
        places::<G>(slot, lead).into_iter().map(|place| i32::from(self.0[place])).sum()
    }

    /// Puts the move that refuted a sibling first among quiet moves, and the rest by their record.
    #[inline]
    pub fn rate_quiet<G: Searchable>(
        &self,
        position: &G,
        candidates: &mut [Candidate<G::Move>],
        lead: Lead,
        killer: Option<G::Move>,
    ) {
        for candidate in candidates.iter_mut().filter(|candidate| candidate.gain == 0) {
            let record = self.record::<G>(position.move_slot(candidate.mv), lead);
            candidate.promise = if killer == Some(candidate.mv) { KILLER } else { record };
        }
    }

    /// Credits the last move of `tried`, which caused a cut-off, and debits the ones before it.
    pub fn learn<G: Searchable>(
        &mut self,
        position: &G,
        tried: &[Candidate<G::Move>],
        lead: Lead,
        depth: u8,
    ) {
        let Some((best, failed)) = tried.split_last() else { return };
        let bonus = (i32::from(depth) * 130 - 70).min(RECORD_LIMIT / 6);
        let failed = failed.iter().filter(|candidate| candidate.gain == 0);
        for (candidate, change) in failed.map(|each| (each, -bonus)).chain([(best, bonus)]) {
            for place in places::<G>(position.move_slot(candidate.mv), lead) {
                let record = i32::from(self.0[place]);
                let learnt = record + change - record * bonus / RECORD_LIMIT;
                self.0[place] = learnt.try_into().unwrap_or_default();
            }
        }
    }
}

/// Puts gains before any quiet move and losses after, and returns how many gains there are.
#[inline]
pub(super) fn rate_gains<G: Searchable>(
    position: &G,
    candidates: &mut [Candidate<G::Move>],
) -> usize {
    let mut gains = 0;
    for candidate in candidates {
        candidate.gain = position.gain(candidate.mv);
        candidate.promise = KILLER * candidate.gain.signum() + candidate.gain;
        gains += usize::from(candidate.gain > 0);
    }
    gains
}

#[inline]
fn places<G: Searchable>(slot: usize, [last, own]: Lead) -> [usize; 3] {
    // An odd stride keeps rows that wrap around from lining up.
    let after = |earlier: usize| ((earlier + 1) * (G::MOVE_SLOTS | 1) + slot) % RECORDS;
    [slot % RECORDS, after(last), after(own)]
}

/// Brings the most promising of `candidates` to the front. Most nodes need only the first few.
#[inline]
pub(super) fn bring_best_forward<M>(candidates: &mut [Candidate<M>]) {
    // With the index in the low bits, the loop is one `max` and has no branch to mispredict.
    const INDEX_BITS: u32 = 10;
    let keys = candidates.iter().zip(0..).map(|(each, index)| each.promise << INDEX_BITS | index);
    if let Some(best) = keys.max() {
        candidates.swap(0, best.cast_unsigned() as usize % (1 << INDEX_BITS));
    }
}
