use crate::Score;

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact = 1,
    AtLeast = 2,
    AtMost = 3,
}

/// What an earlier search found in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Finding {
    pub score: Score,
    pub bound: Bound,
    pub depth: u8,
    /// The best move's place in the order of generation, which suits any game's moves. Two
    /// positions can share a slot, so it may be out of range.
    pub best: usize,
}

/// Findings by position, in a fixed amount of memory.
pub(crate) struct HashTable {
    /// Plain integers, so that the system hands over zeroed pages only as they are touched.
    buckets: Vec<[u64; BUCKET]>,
    generation: u64,
}

const BUCKET: usize = 4;

/// 16 MB.
const MOST_BUCKETS: usize = 1 << 19;

/// A run of bits in an entry.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

const SCORE: Field = Field { shift: 0, bits: 16 };
const BEST: Field = Field { shift: 16, bits: 10 };
const DEPTH: Field = Field { shift: 26, bits: 7 };
const BOUND: Field = Field { shift: 33, bits: 2 };
const GENERATION: Field = Field { shift: 35, bits: 3 };
const CHECK: Field = Field { shift: 38, bits: 26 };

impl Field {
    fn get(self, entry: u64) -> u64 {
        entry >> self.shift & ((1 << self.bits) - 1)
    }

    fn put(self, value: u64) -> u64 {
        (value & ((1 << self.bits) - 1)) << self.shift
    }
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "bit packing")]
impl HashTable {
    /// A table big enough for searches of this many nodes.
    pub fn for_nodes(nodes: u64) -> Self {
        let buckets = (nodes.min(MOST_BUCKETS as u64) as usize).next_power_of_two();
        Self { buckets: vec![[0; BUCKET]; buckets], generation: 0 }
    }

    /// Marks all that is stored as older than what the next search finds.
    pub(super) fn age(&mut self) {
        self.generation = GENERATION.get(GENERATION.put(self.generation + 1));
    }

    pub(super) fn get(&self, key: u64, ply: u8) -> Option<Finding> {
        let bucket = &self.buckets[self.index(key)];
        let &entry = bucket.iter().find(|&&entry| CHECK.get(entry) == CHECK.get(key))?;
        let bound = match BOUND.get(entry) {
            1 => Bound::Exact,
            2 => Bound::AtLeast,
            3 => Bound::AtMost,
            _ => return None,
        };
        let score = Score((SCORE.get(entry) as i16).into()).seen_from(-i32::from(ply));
        Some(Finding {
            score,
            bound,
            depth: DEPTH.get(entry) as u8,
            best: BEST.get(entry) as usize,
        })
    }

    /// Replaces this position's entry, or else the oldest and shallowest in its bucket.
    pub(super) fn put(&mut self, key: u64, ply: u8, finding: Finding) {
        let (index, generation) = (self.index(key), self.generation);
        let worth = |entry: u64| {
            let current = GENERATION.get(entry) == generation && entry != 0;
            (CHECK.get(entry) != CHECK.get(key), current, DEPTH.get(entry))
        };
        if let Some(slot) = self.buckets[index].iter_mut().min_by_key(|entry| worth(**entry)) {
            *slot = SCORE.put(finding.score.seen_from(ply.into()).0 as u64)
                | BEST.put(finding.best as u64)
                | DEPTH.put(finding.depth.into())
                | BOUND.put(finding.bound as u64)
                | GENERATION.put(generation)
                | CHECK.put(CHECK.get(key));
        }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forced_loss_keeps_its_distance_when_met_at_another_ply() {
        let (mut table, key) = (HashTable::for_nodes(8), 0xDEAD_BEEF_0000_0003);
        let finding =
            Finding { score: Score::lost_at(9), bound: Bound::AtMost, depth: 99, best: 592 };
        table.put(key, 4, finding);
        assert_eq!(table.get(key, 6), Some(Finding { score: Score::lost_at(11), ..finding }));
        assert_eq!(table.get(key ^ 1 << 63, 6), None);
    }
}
