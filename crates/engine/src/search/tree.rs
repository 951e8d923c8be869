use super::hash_table::{Bound, Finding, HashTable};
use super::ordering::{Candidate, Ordering, bring_best_forward};
use super::{MAX_PLY, Searchable};
use crate::{Monitor, Score};

/// The search ran out of nodes or time, or was cancelled.
pub(super) struct Stopped;

/// The scores between which the exact one matters.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// Asks only whether a move beats `alpha`.
    fn scout(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    fn is_scout(self) -> bool {
        self.beta == self.alpha + 1
    }
}

/// The monitor is consulted once in this many nodes.
const NODES_PER_POLL: u64 = 1024;

/// The search below the root.
pub(super) struct Tree<'a, G: Searchable> {
    pub table: &'a mut HashTable,
    pub monitor: &'a mut dyn Monitor,
    pub nodes: u64,
    /// `None` while the search may not stop.
    pub budget: Option<Budget>,
    /// The keys of the game so far and then of the line being searched.
    keys: Vec<u64>,
    ordering: Ordering<G>,
    generated: Vec<G::Move>,
    /// The moves of every node on the current line, so that no node allocates.
    stack: Vec<Candidate<G::Move>>,
}

#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub nodes: u64,
    pub time_ms: u64,
}

impl<'a, G: Searchable> Tree<'a, G> {
    pub fn new(keys: Vec<u64>, table: &'a mut HashTable, monitor: &'a mut dyn Monitor) -> Self {
        let (ordering, generated, stack) = (Ordering::new(), Vec::new(), Vec::new());
        Self { table, monitor, nodes: 0, budget: None, keys, ordering, generated, stack }
    }

    /// Scores the move that led to `child`, for the side that made it.
    ///
    /// A later move is expected to fail, so it is first tried with a scout's window and `reduction`
    /// plies fewer.
    pub fn score_move(
        &mut self,
        child: &G,
        depth: u8,
        ply: u8,
        window: Window,
        reduction: Option<u8>,
    ) -> Result<Score, Stopped> {
        if let Some(reduction) = reduction {
            let scout = window.scout().flipped();
            let mut score = -self.search(child, depth.saturating_sub(reduction), ply, scout)?;
            if score > window.alpha && reduction > 0 {
                score = -self.search(child, depth, ply, scout)?;
            }
            if score <= window.alpha || score >= window.beta {
                return Ok(score);
            }
        }
        Ok(-self.search(child, depth, ply, window.flipped())?)
    }

    fn search(
        &mut self,
        position: &G,
        depth: u8,
        ply: u8,
        window: Window,
    ) -> Result<Score, Stopped> {
        let key = position.key();
        if self.repeats(position, key) {
            self.count_node()?;
            return Ok(Score::DRAW);
        }
        if position.is_drawn() {
            let has_lost = position.legal_moves().is_empty();
            return Ok(if has_lost { position.score_without_moves(ply) } else { Score::DRAW });
        }
        if depth == 0 || ply >= MAX_PLY {
            return self.quiesce(position, ply, window);
        }
        self.count_node()?;

        let known = self.table.get(key, ply);
        if let Some(known) = known.filter(|known| window.is_scout() && known.depth >= depth) {
            match known.bound {
                Bound::AtLeast if known.score < window.beta => {}
                Bound::AtMost if known.score > window.alpha => {}
                _ => return Ok(known.score),
            }
        }

        position.generate_moves(&mut self.generated);
        if self.generated.is_empty() {
            return Ok(position.score_without_moves(ply));
        }
        let first = self.stack_generated(position, ply, known.map(|known| known.best));
        self.keys.push(key);
        let finding = self.search_moves(position, first, depth, ply, window)?;
        self.keys.pop();
        self.stack.truncate(first);
        self.table.put(key, ply, finding);
        Ok(finding.score)
    }

    /// Tries the moves on the stack from `first` on.
    fn search_moves(
        &mut self,
        position: &G,
        first: usize,
        depth: u8,
        ply: u8,
        mut window: Window,
    ) -> Result<Finding, Stopped> {
        let count = self.stack.len() - first;
        // A forced reply costs no depth: it adds nothing to the width of the tree.
        let child_depth = if count == 1 { depth } else { depth - 1 };
        let mut finding = Finding { score: -Score::INFINITE, bound: Bound::AtMost, depth, best: 0 };
        for tried in 0..count {
            bring_best_forward(&mut self.stack[first + tried..]);
            let Candidate { mv, index, .. } = self.stack[first + tried];
            let late = window.is_scout() && position.gain(mv) == 0;
            let reduction =
                (tried > 0).then(|| if late { late_reduction(depth, tried) } else { 0 });
            let score =
                self.score_move(&position.play(mv), child_depth, ply + 1, window, reduction)?;
            if score > window.alpha || tried == 0 {
                finding.best = index;
            }
            finding.score = finding.score.max(score);
            if score >= window.beta {
                finding.bound = Bound::AtLeast;
                self.ordering.learn(position, &self.stack[first..=first + tried], depth, ply);
                break;
            }
            if score > window.alpha {
                (window.alpha, finding.bound) = (score, Bound::Exact);
            }
        }
        Ok(finding)
    }

    /// Follows forcing moves to their end, so that no position is judged in mid-exchange.
    fn quiesce(&mut self, position: &G, ply: u8, mut window: Window) -> Result<Score, Stopped> {
        self.count_node()?;
        if ply >= MAX_PLY {
            return Ok(position.evaluate());
        }
        let obliged = position.generate_forcing(&mut self.generated);
        let mut best = match (obliged, self.generated.is_empty()) {
            (true, true) => return Ok(position.score_without_moves(ply)),
            (false, true) => return Ok(position.evaluate()),
            (true, false) => -Score::INFINITE,
            (false, false) => position.evaluate(),
        };
        let first = self.stack_generated(position, ply, None);
        for next in first..self.stack.len() {
            if best >= window.beta {
                break;
            }
            window.alpha = window.alpha.max(best);
            bring_best_forward(&mut self.stack[next..]);
            let child = position.play(self.stack[next].mv);
            best = best.max(-self.quiesce(&child, ply + 1, window.flipped())?);
        }
        self.stack.truncate(first);
        Ok(best)
    }

    /// Moves the generated moves onto the stack, and returns where they start.
    fn stack_generated(&mut self, position: &G, ply: u8, known_best: Option<usize>) -> usize {
        let first = self.stack.len();
        let ordering = &self.ordering;
        self.stack.extend(self.generated.drain(..).enumerate().map(|(index, mv)| {
            let is_best = known_best == Some(index);
            let promise = if is_best { i32::MAX } else { ordering.promise(position, mv, ply) };
            Candidate { mv, index, promise }
        }));
        first
    }

    /// One repetition counts as a draw: whatever was best the first time would be best again.
    fn repeats(&self, position: &G, key: u64) -> bool {
        let reachable = self.keys.iter().rev().take(position.reversible_plies());
        reachable.skip(3).step_by(2).any(|&earlier| earlier == key)
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        let Some(budget) = self.budget else { return Ok(()) };
        let told_to_stop =
            || self.monitor.is_cancelled() || self.monitor.elapsed_ms() >= budget.time_ms;
        if self.nodes >= budget.nodes || self.nodes.is_multiple_of(NODES_PER_POLL) && told_to_stop()
        {
            return Err(Stopped);
        }
        Ok(())
    }
}

/// The plies taken off a quiet move that comes late in the order.
fn late_reduction(depth: u8, tried: usize) -> u8 {
    match (depth, tried) {
        (..3, _) | (_, ..2) => 0,
        (6.., 5..) => 2,
        _ => 1,
    }
}
