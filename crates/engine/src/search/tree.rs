use super::hash_table::{Bound, Finding, HashTable};
use super::ordering::{Candidate, Ordering, bring_next_forward};
use super::selection::{Effort, Node};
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
    pub fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// Asks only whether a move beats `alpha`.
    fn scout(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    pub fn is_scout(self) -> bool {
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
    /// The depth of the iteration under way.
    pub root_depth: u8,
    /// The ply of the latest pass on the current line.
    pub passed_at: Option<u8>,
    /// The game so far, and then the line being searched.
    line: Vec<Footprint>,
    ordering: Ordering<G>,
    pub generated: Vec<G::Move>,
    /// The moves of every node on the current line, so that no node allocates.
    pub stack: Vec<Candidate<G::Move>>,
}

/// What is kept of an earlier position, to recognise a repetition.
#[derive(Clone, Copy)]
pub(super) struct Footprint {
    key: u64,
    in_check: bool,
}

impl Footprint {
    pub fn of(position: &impl Searchable) -> Self {
        Self { key: position.key(), in_check: position.is_in_check() }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub nodes: u64,
    pub time_ms: u64,
}

impl<'a, G: Searchable> Tree<'a, G> {
    pub fn new(
        line: Vec<Footprint>,
        table: &'a mut HashTable,
        monitor: &'a mut dyn Monitor,
    ) -> Self {
        let (ordering, generated, stack) = (Ordering::new(), Vec::new(), Vec::new());
        Self {
            table,
            monitor,
            nodes: 0,
            budget: None,
            root_depth: 0,
            passed_at: None,
            line,
            ordering,
            generated,
            stack,
        }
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
        let here = Footprint::of(position);
        if let Some(score) = self.repetition(position, here, ply) {
            self.count_node()?;
            return Ok(score);
        }
        if position.can_declare() {
            return Ok(-Score::lost_at(ply + 1));
        }
        if position.is_drawn() {
            let has_lost = position.legal_moves().is_empty();
            return Ok(if has_lost { position.score_without_moves(ply) } else { Score::DRAW });
        }
        if depth == 0 || ply >= MAX_PLY {
            return self.quiesce(position, ply, 0, window);
        }
        self.count_node()?;

        let known = self.table.get(here.key, ply);
        if let Some(known) = known.filter(|known| window.is_scout() && known.depth >= depth) {
            match known.bound {
                Bound::AtLeast if known.score < window.beta => {}
                Bound::AtMost if known.score > window.alpha => {}
                _ => return Ok(known.score),
            }
        }

        let standing = (G::SELECTION.is_some() && !here.in_check).then(|| position.evaluate());
        // With no move known to be good, a deep search would be badly ordered. A shallower one finds it.
        let depth = depth - u8::from(G::SELECTION.is_some() && known.is_none() && depth >= 4);
        let mut node = Node { depth, ply, move_count: 0, standing };
        self.line.push(here);
        let mut score = self.cut_early(position, &node, window)?;
        if score.is_none() {
            position.generate_moves(&mut self.generated);
            node.move_count = self.generated.len();
        }
        if node.move_count > 0 {
            let first = self.stack_generated(position, ply, known.map(|known| known.best));
            let finding = self.search_moves(position, &node, first, window)?;
            self.stack.truncate(first);
            self.table.put(here.key, ply, finding);
            score = Some(finding.score);
        }
        self.line.pop();
        Ok(score.unwrap_or_else(|| position.score_without_moves(ply)))
    }

    /// Tries the moves on the stack from `first` on.
    fn search_moves(
        &mut self,
        position: &G,
        node: &Node,
        first: usize,
        mut window: Window,
    ) -> Result<Finding, Stopped> {
        let mut finding =
            Finding { score: -Score::INFINITE, bound: Bound::AtMost, depth: node.depth, best: 0 };
        let mut searched = 0;
        for tried in 0..node.move_count {
            bring_next_forward(&mut self.stack[first..], tried);
            let candidate = self.stack[first + tried];
            let child = position.play(candidate.mv);
            let effort = self.effort(
                (position, &child),
                node,
                &candidate,
                (searched, finding.score),
                window,
            );
            let Effort::Search { depth, reduction } = effort else { continue };
            // The searched moves are kept together, so that only they are blamed for failing.
            self.stack.swap(first + searched, first + tried);
            let score = self.score_move(
                &child,
                depth,
                node.ply + 1,
                window,
                (searched > 0).then_some(reduction),
            )?;
            if score > window.alpha || searched == 0 {
                finding.best = candidate.index;
            }
            searched += 1;
            finding.score = finding.score.max(score);
            if score >= window.beta {
                finding.bound = Bound::AtLeast;
                self.ordering.learn(
                    position,
                    &self.stack[first..first + searched],
                    node.depth,
                    node.ply,
                );
                break;
            }
            if score > window.alpha {
                (window.alpha, finding.bound) = (score, Bound::Exact);
            }
        }
        Ok(finding)
    }

    /// Moves the generated moves onto the stack, and returns where they start.
    pub fn stack_generated(&mut self, position: &G, ply: u8, known_best: Option<usize>) -> usize {
        let first = self.stack.len();
        let ordering = &self.ordering;
        self.stack.extend(self.generated.drain(..).enumerate().map(|(index, mv)| {
            let (is_best, gain) = (known_best == Some(index), position.gain(mv));
            let promise =
                if is_best { i32::MAX } else { ordering.promise(position, mv, gain, ply) };
            Candidate { mv, index, gain, promise }
        }));
        first
    }

    /// One repetition settles it: whatever was best the first time would be best again.
    fn repetition(&self, position: &G, here: Footprint, ply: u8) -> Option<Score> {
        let since_pass = self.passed_at.map_or(usize::MAX, |passed| usize::from(ply - passed) - 1);
        let earlier = self.line.iter().rev().take(position.reversible_plies().min(since_pass));
        let (back, _) = earlier
            .clone()
            .enumerate()
            .skip(3)
            .step_by(2)
            .find(|(_, step)| step.key == here.key)?;
        let all_checks = |skipped| {
            earlier.clone().take(back + 1).skip(skipped).step_by(2).all(|step| step.in_check)
        };
        // Not quite a forced end, since the checker may still turn aside before the last time.
        Some(match (G::PERPETUAL_CHECK_LOSES, all_checks(1), all_checks(0)) {
            (true, true, _) => Score::ALL_BUT_WON,
            (true, _, true) => -Score::ALL_BUT_WON,
            _ => Score::DRAW,
        })
    }

    pub fn count_node(&mut self) -> Result<(), Stopped> {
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
