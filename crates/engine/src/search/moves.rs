//! Trying one position's moves in turn.

use super::Searchable;
use super::hash_table::{Bound, Finding};
use super::ordering::{bring_best_forward, rate_gains};
use super::selection::Effort;
use super::tree::{Frame, Node, Stopped, Tree, Window};
use crate::Score;

impl<G: Searchable> Tree<'_, G> {
    /// Searches a node whose moves are on the stack, and stores what it finds.
    #[inline]
    pub(super) fn search_stacked(
        &mut self,
        position: &G,
        key: u64,
        node: &Node,
        window: Window,
    ) -> Result<Score, Stopped> {
        if node.move_count == 0 {
            return Ok(position.score_without_moves(node.ply));
        }
        let known_best = node.known.and_then(|known| known.best);
        let known_best = known_best.filter(|&index| index < node.move_count);
        if let Some(score) = self.cut_by_probing(position, node, known_best, window)? {
            return Ok(score);
        }
        let mut extension = 0;
        if let Some(bar) = known_best.and(self.singular_bar(node)) {
            let trial = Node { depth: (node.depth - 1) / 2, ..*node };
            let rest =
                self.search_copy(position, &trial, (None, known_best), Window::reaching(bar))?;
            if rest.score < bar {
                let by_far = window.is_scout()
                    && rest.score < bar - G::SELECTION.margin / 3
                    && node.ply < self.root_depth;
                extension = 1 + u8::from(by_far);
            } else if bar >= window.beta {
                // Two moves seem to reach beta, so one of them will.
                return Ok(bar);
            }
        }
        let finding = self.search_moves(position, node, (known_best, extension), window)?;
        self.memory.table.put(key, node.ply, finding);
        if let Some(standing) = node.standing {
            let quiet = finding.best.is_none() || self.stack[node.first].gain == 0;
            let decisive = finding.score.is_decisive() || standing.is_decisive();
            if quiet && !decisive && finding.settles(standing) {
                self.memory.correction.learn(position, finding.score.0 - standing.0, node.depth);
            }
        }
        Ok(finding.score)
    }

    /// A trial search of a node's moves, which leaves them in their order. One may be put first,
    /// or one left out.
    pub(super) fn search_copy(
        &mut self,
        position: &G,
        node: &Node,
        (favourite, without): (Option<usize>, Option<usize>),
        window: Window,
    ) -> Result<Finding, Stopped> {
        let first = self.stack.len();
        self.stack.extend_from_within(node.first..);
        if let Some(index) = without {
            self.stack.swap_remove(first + index);
        }
        let copy = Node { first, ..*node };
        let finding = self.search_moves(position, &copy, (favourite, 0), window)?;
        self.stack.truncate(first);
        Ok(finding)
    }

    /// Tries the node's moves, beginning with the favourite, which goes `extension` plies deeper.
    /// The best ends up first on the stack.
    fn search_moves(
        &mut self,
        position: &G,
        node: &Node,
        (favourite, extension): (Option<usize>, u8),
        mut window: Window,
    ) -> Result<Finding, Stopped> {
        let (first, ply) = (node.first, node.ply);
        let Frame { lead, killer, .. } = self.frames[usize::from(ply)];
        let mut finding = Finding {
            score: -Score::INFINITE,
            bound: Bound::AtMost,
            depth: node.depth,
            best: None,
        };
        if let Some(index) = favourite {
            self.stack.swap(first, first + index);
            self.stack[first].gain = position.gain(self.stack[first].mv);
        }
        // Each kind of move is rated only if those before it have not ended the search.
        let unrated = usize::from(favourite.is_some());
        let (mut searched, mut best, mut first_quiet) = (0, 0, usize::MAX);
        for tried in 0..self.stack.len() - first {
            let rest = &mut self.stack[first + tried..];
            if tried == unrated {
                first_quiet = tried + rate_gains(position, rest);
            }
            if tried == first_quiet {
                self.memory.ordering.rate_quiet(position, rest, lead, killer);
            }
            if tried >= unrated {
                bring_best_forward(rest);
            }
            let candidate = self.stack[first + tried];
            if finding.score > Score::LOSING && Self::is_too_late(node, &candidate, tried) {
                break;
            }
            let (child, slot) = (position.play(candidate.mv), position.move_slot(candidate.mv));
            let so_far = (searched, finding.score);
            let effort = self.effort((position, &child), node, (&candidate, slot), so_far, window);
            let Effort::Search { depth, reduction } = effort else { continue };
            // The searched moves are kept together, so that only they are blamed for failing.
            self.stack.swap(first + searched, first + tried);
            self.step(ply, slot);
            let score = if searched == 0 {
                let depth = depth.max(node.depth - 1 + extension);
                let expects_cut = window.is_scout() && !node.expects_cut;
                -self.search(&child, depth, ply + 1, window.flipped(), expects_cut)?
            } else {
                self.score_later_move(&child, (depth, reduction), ply + 1, window)?
            };
            finding.score = finding.score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, searched);
                (finding.bound, finding.best) = (Bound::Exact, Some(candidate.index));
            }
            searched += 1;
            if score >= window.beta {
                finding.bound = Bound::AtLeast;
                if candidate.gain == 0 {
                    self.frames[usize::from(ply)].killer = Some(candidate.mv);
                    let tried = &self.stack[first..first + searched];
                    self.memory.ordering.learn(position, tried, lead, node.depth);
                }
                break;
            }
        }
        self.stack.swap(first, first + best);
        Ok(finding)
    }
}
