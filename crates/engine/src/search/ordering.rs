use super::{MAX_PLY, Searchable};

/// A move waiting to be tried.
#[derive(Clone, Copy)]
pub(super) struct Candidate<M> {
    pub mv: M,
    /// Its place in the order of generation.
    pub index: usize,
    pub gain: i32,
    pub promise: i32,
}

impl<M> Candidate<M> {
    /// Whether it has refuted other moves more often than most.
    pub fn has_good_record(&self) -> bool {
        self.promise > HISTORY_LIMIT / 8
    }
}

/// Guesses which moves will cause a cut-off, from those that did elsewhere in the tree.
pub(super) struct Ordering<G: Searchable> {
    history: Vec<i32>,
    killers: Vec<Option<G::Move>>,
}

const HISTORY_LIMIT: i32 = 1 << 14;
const KILLER: i32 = HISTORY_LIMIT + 1;

impl<G: Searchable> Ordering<G> {
    pub fn new() -> Self {
        Self { history: vec![0; G::MOVE_SLOTS], killers: vec![None; usize::from(MAX_PLY) + 1] }
    }

    /// Gains come first, then the move that refuted a sibling, then the rest by their record, and
    /// losses last.
    pub fn promise(&self, position: &G, mv: G::Move, gain: i32, ply: u8) -> i32 {
        match gain {
            0 if self.killers[usize::from(ply)] == Some(mv) => KILLER,
            0 => self.history[position.move_slot(mv)],
            _ => KILLER * gain.signum() + gain,
        }
    }

    /// Credits the last move of `tried`, which caused a cut-off, and debits the ones before it.
    pub fn learn(&mut self, position: &G, tried: &[Candidate<G::Move>], depth: u8, ply: u8) {
        let Some((best, failed)) = tried.split_last() else { return };
        if best.gain != 0 {
            return;
        }
        self.killers[usize::from(ply)] = Some(best.mv);
        let bonus = (i32::from(depth).pow(2) * 8).min(HISTORY_LIMIT / 8);
        let changes = failed.iter().map(|candidate| (candidate, -bonus)).chain([(best, bonus)]);
        for (candidate, change) in changes {
            let record = &mut self.history[position.move_slot(candidate.mv)];
            *record += change - *record * bonus / HISTORY_LIMIT;
        }
    }
}

/// Puts `candidates[tried]` in its place, given that those before it are.
pub(super) fn bring_next_forward<M>(candidates: &mut [Candidate<M>], tried: usize) {
    /// A node with no cut-off by now will probably try every move, so a long list is sorted.
    const PICKED: usize = 4;
    const LONG: usize = 32;
    if tried < PICKED || candidates.len() < LONG {
        bring_best_forward(&mut candidates[tried..]);
    } else if tried == PICKED {
        candidates[tried..].sort_unstable_by_key(|candidate| std::cmp::Reverse(candidate.promise));
    }
}

/// Brings the most promising of `candidates` to the front. Most nodes need only the first few.
pub(super) fn bring_best_forward<M>(candidates: &mut [Candidate<M>]) {
    if let Some(best) = (0..candidates.len()).max_by_key(|&index| candidates[index].promise) {
        candidates.swap(0, best);
    }
}
